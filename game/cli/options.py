"""Flags that several commands share."""

from __future__ import annotations

import argparse
import sys
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any

from game.ai import SEATS
from game.core.content import slug, unknown
from game.core.ruleset import Ruleset
from game.core.setup import REFEREE, Setup
from game.files.errors import BadFile, BadInput
from game.files.file_kinds import FileKind, file_kind
from game.files.map_names import map_called
from game.files.scenario.parties import find_party, read_party
from game.files.scenario.party_swap import with_party
from game.files.scenario.reader import load_scenario
from game.rules import ruleset

_NO_SCENARIO = {
    FileKind.TILED: "a map or a part of one. To fight on a map, give it to play or simulate with --map.",
    FileKind.SAVE: "a saved battle, which play, replay, render, log and sheets take.",
    FileKind.CAMPAIGN: "a saved campaign, which spearwall campaign opens.",
    FileKind.EXPORT: "an Encounter Generator export. Convert it first, with spearwall import.",
    FileKind.PARTY: "a party. Give it to play or simulate with --party, or drop it on the window.",
}
_SWITCHES = {"on": True, "true": True, "yes": True, "off": False, "false": False, "no": False}


def add_battle_flags(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--map", metavar="FILE", help="place the sides on this map instead: a name or a file")
    parser.add_argument(
        "--party",
        metavar="NAME",
        action="append",
        default=[],
        help="a saved party, or its file, in place of the first side; given again, of the next",
    )
    parser.add_argument("--seats", metavar="A,B", type=_seats, help=f"one per side, from: {', '.join(SEATS)}")
    parser.add_argument("--seed", metavar="N", type=int, help="the same seed gives the same dice")
    parser.add_argument(
        "--option",
        metavar="NAME[=on|off]",
        type=_table_rule,
        action="append",
        default=[],
        help="switch a table rule; may be given several times",
    )


def add_json_flag(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print JSON and nothing else")


def add_viewer_flags(parser: argparse.ArgumentParser, for_referee: str) -> None:
    viewer = parser.add_mutually_exclusive_group()
    viewer.add_argument("--side", metavar="SIDE", help="as this side knows it, by its id or name")
    viewer.add_argument("--referee", action="store_true", help=for_referee)


def viewer_from(args: argparse.Namespace, setup: Setup) -> str | None:
    return REFEREE if args.referee else side_named(setup, args.side) if args.side else None


def side_named(setup: Setup, name: str) -> str:
    ids = {slug(side.name): side.id for side in setup.sides} | {side.id: side.id for side in setup.sides}
    if slug(name) not in ids:
        raise BadInput(f"--side: {unknown('side', name, [side.id for side in setup.sides])}")
    return ids[slug(name)]


def rule_system(text: str) -> Ruleset[Any, Any]:
    try:
        return ruleset(text)
    except ValueError as error:
        raise argparse.ArgumentTypeError(str(error)) from None


def refuse_other_kinds(name: str) -> None:
    """Say what to do with a file that stands where a scenario should."""
    if Path(name).is_file() and (advice := _NO_SCENARIO.get(file_kind(Path(name)))):
        raise BadFile(f"{name}: this is not a scenario but {advice}")


def _tell(notes: Iterable[str]) -> None:
    for note in notes:
        print(note, file=sys.stderr)


def setup_from(scenario: str, args: argparse.Namespace) -> Setup:
    refuse_other_kinds(scenario)
    setup = load_scenario(
        scenario, other_map=map_called(args.map) if args.map else None, options=dict(args.option)
    )
    _tell(setup.notes)
    if len(args.party) > len(setup.sides):
        raise BadInput(f"--party is given {len(args.party)} times, but there are {len(setup.sides)} sides")
    for name, side in zip(args.party, setup.sides, strict=False):
        setup = with_party(setup, party := read_party(find_party(name)), side.id)
        _tell(party.notes)
    return setup


def seats_by_side(setup: Setup, seats: list[str]) -> dict[str, str]:
    sides = [side.id for side in setup.sides]
    if len(seats) != len(sides):
        raise BadInput(
            f"--seats names {len(seats)}, but {setup.title} has {len(sides)} sides: {', '.join(sides)}"
        )
    return dict(zip(sides, seats, strict=True))


def whole_number(least: int, most: int) -> Callable[[str], int]:
    def parse(text: str) -> int:
        digits = text.strip().removesuffix("%")
        if not digits.isdecimal() or not least <= int(digits) <= most:
            raise argparse.ArgumentTypeError(
                f'expected a whole number from {least} to {most:,}, not "{text}"'
            )
        return int(digits)

    return parse


def _seats(text: str) -> list[str]:
    seats = [seat.strip().lower() for seat in text.split(",")]
    for seat in seats:
        if seat not in SEATS:
            raise argparse.ArgumentTypeError(unknown("seat", seat, list(SEATS)))
    return seats


def _table_rule(text: str) -> tuple[str, bool]:
    name, _, switch = text.partition("=")
    if (switch.lower() or "on") not in _SWITCHES:
        raise argparse.ArgumentTypeError(f'"{text}" should end in =on or =off')
    return name, _SWITCHES[switch.lower() or "on"]
