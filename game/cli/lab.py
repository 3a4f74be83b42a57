"""`spearwall lab`: the reach lab."""

from __future__ import annotations

import argparse

from game.files.kinds import Kind, kind_of
from game.files.scenarios import find_map
from game.files.tiled import read_board
from game.files.tiled.pictures import picture_size
from game.rules import SYSTEMS, ruleset


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--rules", metavar="ID", help=f"the system to start under: {', '.join(SYSTEMS)}")
    parser.add_argument("--map", metavar="FILE", help="a Tiled map, or a picture to lay a grid on")


def run(args: argparse.Namespace) -> int:
    rules = ruleset(args.rules) if args.rules else None
    path = find_map(args.map) if args.map else None
    if path:  # A bad file is refused before any window opens.
        (picture_size if kind_of(path) is Kind.PICTURE else read_board)(path)

    from game.ui.app import open_app
    from game.ui.lab import open_lab

    app = open_app()
    open_lab(app, rules=rules, map_path=path)
    app.run()
    return 0
