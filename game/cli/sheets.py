"""`spearwall sheets`: character sheets to print, from a scenario, a party or a save."""

from __future__ import annotations

import argparse
from pathlib import Path

from game.api import Match
from game.cli.options import refuse_other_kinds, side_named
from game.core.content import slug
from game.core.setup import REFEREE
from game.exports.sheets import party_alone
from game.files.errors import BadInput
from game.files.file_kinds import FileKind, file_kind
from game.files.safe_write import write_safely
from game.files.scenario.parties import party_path, read_party
from game.files.scenario.reader import load_scenario, scenario_paths


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "target", metavar="TARGET", help="a scenario's id or file, a party's name or file, or a save"
    )
    parser.add_argument(
        "-o", "--output", metavar="OUT.html", type=Path, required=True, help="the page to write"
    )
    parser.add_argument("--side", metavar="SIDE", help="only this side's fighters, by its id or name")


def run(args: argparse.Namespace) -> int:
    from game.ui.handouts import sheets_html

    if args.output.suffix.lower() != ".html":
        raise BadInput(f"{args.output}: the sheets are a web page, so its name must end in .html")
    match, sides = _read(args.target)
    args.match = match
    page = sheets_html(match, REFEREE, [side_named(match.setup, args.side)] if args.side else sides)
    write_safely(args.output, page.encode())
    print(f"{args.output}: open it in a browser to print it")
    return 0


def _read(name: str) -> tuple[Match, tuple[str, ...]]:
    """A battle, and the sides to print. A name that is both a scenario's and a party's means the scenario."""
    path = Path(name)
    if not path.is_file() and slug(name) not in scenario_paths() and party_path(name).is_file():
        path = party_path(name)
    kind = file_kind(path) if path.is_file() else None
    if kind is FileKind.PARTY:
        match = Match.begin(party_alone(read_party(path)), {}, seed=0)
        return match, match.sides[:1]
    if kind is FileKind.SAVE:
        match = Match.read(path)
    else:
        refuse_other_kinds(name)
        match = Match.begin(load_scenario(name), {}, seed=0)
    return match, match.sides
