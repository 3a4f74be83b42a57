"""`spearwall list`."""

from __future__ import annotations

import argparse
import json
import sys
from pathlib import Path

from rich.console import Console
from rich.table import Table

from game.cli.options import add_json_flag
from game.files.difficulty import difficulty_of
from game.files.problems import BadFile
from game.files.scenarios import load_scenario, scenario_paths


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
    table = Table(*(heading.capitalize() for heading in rows[0]), box=None)
    table.columns[0].no_wrap = True
    for row in rows:
        table.add_row(*map(str, row.values()))
    Console(markup=False, emoji=False, highlight=False).print(table)
    return 0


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
