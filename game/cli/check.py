"""`spearwall check`: validates any file that the game reads."""

from __future__ import annotations

import argparse
import json
import sys

from game.api import Match
from game.campaign.run import Run
from game.cli.exit_codes import BAD_INPUT
from game.cli.options import add_json_flag
from game.files.checking import Checker, CheckReport
from game.files.errors import printable
from game.ui.png import check_picture


def add_arguments(parser: argparse.ArgumentParser) -> None:
    kinds = "a map, tileset, picture, scenario, mod, party, lesson, export, save or the settings"
    parser.add_argument("files", metavar="FILE", nargs="+", help=kinds)
    add_json_flag(parser)


def run(args: argparse.Namespace) -> int:
    checker = Checker(
        open_save=lambda path: Match.read(path).notices, open_campaign=Run.read, open_picture=check_picture
    )
    reports = []
    for file in args.files:
        report = checker.check(file)
        reports.append(report)
        if report.ok and not args.json:
            print(*map(printable, (_summary(report), *report.notes)), sep="\n  ", flush=True)
        for problem in report.problems:
            print(problem, file=sys.stderr)
        if report.notes and not (report.ok or args.json):
            print(
                "Assumed, or passed over:" if report.kind == "map" else "Not faults:",
                *map(printable, report.notes),
                sep="\n  ",
                flush=True,
            )
    if args.json:
        print(json.dumps([_as_json(report) for report in reports], indent=2))
    return 0 if all(report.ok for report in reports) else BAD_INPUT


def _summary(report: CheckReport) -> str:
    facts = (
        f"{name.replace('_', ' ')} {value}" for name, value in report.facts.items() if name != "infinite"
    )
    return f"{report.file}: good {report.kind}" + (f" ({', '.join(facts)})" if report.facts else "")


def _as_json(report: CheckReport) -> dict[str, object]:
    verdict = {"file": report.file, "ok": report.ok, "problems": report.problems}
    return {**verdict, "kind": report.kind, "notes": report.notes, **report.facts}
