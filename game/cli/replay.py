"""`spearwall replay`: watch a saved battle."""

from __future__ import annotations

import argparse
from pathlib import Path

from game.cli.window import open_window
from game.files.saves.records import read_record


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", type=Path, help="any save: every one holds its whole battle")


def run(args: argparse.Namespace) -> int:
    read_record(args.file)  # A bad file is refused before any window opens.

    from game.ui.replay import open_replay

    app = open_window()
    open_replay(app, args.file)
    app.run()
    return 0
