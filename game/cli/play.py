"""`spearwall play`: straight into a battle, new or saved."""

from __future__ import annotations

import argparse
from pathlib import Path

from game.ai import DEFAULT_OPPONENT, HUMAN
from game.api import Match
from game.cli.options import add_battle_flags, rule_system, seats_by_side, setup_from
from game.cli.window import open_window
from game.core.content import unknown
from game.core.setup import Deployment
from game.files.creature_import import is_export
from game.files.errors import BadFile, BadInput
from game.files.map_names import map_called
from game.files.saves.records import is_record
from game.files.scenario.reader import DEFAULT_SCENARIO
from game.files.tiled import read_board_report
from game.files.tiled.importers.formats import is_other_map
from game.files.tiled.other_games.playability import faults_of_board
from game.match.real_dice import DiceMode
from game.match.record import PlayersView
from game.rules import SYSTEMS
from game.ui.play.seating import dice_for


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "scenario",
        nargs="?",
        metavar="SCENARIO or SAVE",
        help=f"a scenario's id or file, or a saved battle (default: {DEFAULT_SCENARIO})",
    )
    parser.add_argument(
        "--rules",
        metavar="ID",
        type=rule_system,
        help=f"with no scenario, fight this system's mirror: {', '.join(SYSTEMS)}",
    )
    add_battle_flags(parser)
    parser.add_argument(
        "--dice",
        choices=[each.value for each in DiceMode],
        help="players: people roll real dice for their own fighters; manual: for every roll",
    )
    parser.add_argument(
        "--referee", action="store_true", help="run it as its referee, who sees and may change all"
    )
    parser.add_argument("--hide-numbers", action="store_true", help="show foes without their numbers")
    parser.add_argument(
        "--players-window", action="store_true", help="open a second window for the table’s screen"
    )
    parser.add_argument("--players", metavar="SIDE", help="the players’ side, where a referee holds others")
    parser.add_argument(
        "--deploy",
        choices=[each.value for each in Deployment],
        help=f"how people take their places before a new battle (default: {Deployment.IN_TURN})",
    )


def run(args: argparse.Namespace) -> int:
    doubtful = _map_to_review(args)
    match = args.match = None if doubtful else match_from(args)
    app = open_window()

    def begin() -> None:
        args.match = match or _after_review(args)
        app.router.battle(args.match)
        if args.players_window:
            app.router.players_window()

    if doubtful:
        app.router.review_map(doubtful, "To battle", begin)
    else:
        begin()
    app.run()
    return 0


def _map_to_review(args: argparse.Namespace) -> Path | None:
    """A bad command is still refused before any window opens, unless a correction to the map may mend it."""
    if not args.map or (args.seats and HUMAN not in args.seats):
        return None
    report = read_board_report(path := map_called(args.map))
    if not report.needs_review:
        return None
    if not faults_of_board(report.board, afloat=False):
        match_from(args)
    return path


def _after_review(args: argparse.Namespace) -> Match:
    """The window tells of a bad file, and stays open."""
    try:
        return match_from(args)
    except BadInput as error:
        raise BadFile(str(error)) from None


def match_from(args: argparse.Namespace) -> Match:
    name: str = args.scenario or (f"mirror-{args.rules.id}" if args.rules else DEFAULT_SCENARIO)
    saved = is_record(Path(name)) or (name.lower().endswith(".json") and not is_export(Path(name)))
    match = _saved(Path(name), args) if saved and not is_other_map(Path(name)) else _new(name, args)
    if args.rules and args.rules is not match.setup.rules:
        raise BadInput(
            f"{name} is fought under {match.setup.rules.title}, not {args.rules.title}. "
            "Leave out either it or --rules."
        )
    _lay_table(match, args)
    return match


def _lay_table(match: Match, args: argparse.Namespace) -> None:
    if args.players and args.players not in match.sides:
        raise BadInput(f"--players: {unknown('side', args.players, list(match.sides))}")
    saved = match.players_view
    match.players_view = PlayersView(
        hides_numbers=args.hide_numbers or saved.hides_numbers, side=args.players or saved.side
    )
    match.seat_referee(args.referee or match.refereed)
    if args.dice:
        match.real_dice = dice_for(match, DiceMode(args.dice))


def _new(name: str, args: argparse.Namespace) -> Match:
    setup = setup_from(name, args)
    seats = args.seats or [HUMAN, *[DEFAULT_OPPONENT] * (len(setup.sides) - 1)]
    deployment = Deployment(args.deploy or (Deployment.IN_TURN if HUMAN in seats else Deployment.OFF))
    return Match.begin(
        setup,
        seats_by_side(setup, seats),
        args.seed,
        deployment=deployment,
    )


def _saved(path: Path, args: argparse.Namespace) -> Match:
    flags = {
        "--map": args.map,
        "--seed": args.seed is not None,
        "--option": args.option,
        "--party": args.party,
        "--deploy": args.deploy,
    }
    for flag, given in flags.items():
        if given:
            raise BadInput(f"{path}: {flag} is for a new battle; a saved one keeps its own")
    match = Match.read(path)
    if args.seats:
        match.set_seats(seats_by_side(match.setup, args.seats))
    return match
