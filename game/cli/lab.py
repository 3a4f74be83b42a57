"""`spearwall lab`: the reach lab."""

from __future__ import annotations

import argparse

from game.cli.options import rule_system
from game.cli.window import open_window
from game.files.file_kinds import FileKind, file_kind
from game.files.map_names import map_called
from game.files.scenario.parties import find_party, read_party
from game.files.tiled.pictures import picture_size
from game.lab.starting_positions import first_position, is_prepared_first, on_map
from game.rules import SYSTEMS


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--rules", metavar="ID", type=rule_system, help=f"the system to start under: {', '.join(SYSTEMS)}"
    )
    parser.add_argument("--map", metavar="FILE", help="a map, or a picture to lay a grid on")
    parser.add_argument("--party", metavar="NAME", help="a saved party, or its file, as the first side")


def run(args: argparse.Namespace) -> int:
    path = map_called(args.map) if args.map else None
    party = read_party(find_party(args.party)) if args.party else None
    # A bad file is refused before any window opens.
    if path and file_kind(path) is FileKind.PICTURE:
        picture_size(path)
    elif path and not is_prepared_first(path):
        on_map(first_position(), path)

    from game.ui.lab import open_lab

    app = open_window()
    open_lab(app, rules=args.rules, map_path=path, party=party)
    app.run()
    return 0
