"""`spearwall list`."""

from __future__ import annotations

import argparse
import json
import shutil
import sys
from pathlib import Path

from rich.cells import cell_len, set_cell_size

from game.cli.options import add_json_flag
from game.files.errors import BadFile
from game.files.scenario.difficulty import difficulty_of
from game.files.scenario.reader import load_scenario, scenario_paths

_GAP = 2
_DISPENSABLE = ("title", "sides")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_json_flag(parser)


def run(args: argparse.Namespace) -> int:
    rows = []
    for path in scenario_paths().values():
        try:
            rows.append(_row(path))
        except BadFile as error:
            print(error, file=sys.stderr)
    if args.json:
        print(json.dumps(rows, indent=2))
        return 0
    print(_table(rows, shutil.get_terminal_size().columns))
    return 0


def _table(rows: list[dict[str, str | int]], width: int) -> str:
    """A line for each scenario, and no word cut short: a narrow terminal goes without some columns."""
    columns = {name: [name.capitalize(), *(str(row[name]) for row in rows)] for name in rows[0]}
    widths = {name: max(map(cell_len, cells)) + _GAP for name, cells in columns.items()}
    for name in _DISPENSABLE:
        if sum(widths.values()) - _GAP > width:
            del widths[name]
    padded = ([set_cell_size(cell, size) for cell in columns[name]] for name, size in widths.items())
    return "\n".join("".join(line).rstrip() for line in zip(*padded, strict=True))


def _row(path: Path) -> dict[str, str | int]:
    setup, difficulty = load_scenario(path), difficulty_of(path)
    return {
        "id": setup.scenario,
        "title": setup.title,
        "rules": setup.rules.id,
        "grid": setup.board.grid.kind,
        "objective": setup.sides[0].objective.kind,
        "sides": len(setup.sides),
        "fighters": len(setup.entrants),
        "difficulty": difficulty.label if difficulty else "",
    }
