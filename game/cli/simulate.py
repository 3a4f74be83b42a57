"""`spearwall simulate`."""

from __future__ import annotations

import argparse
import json
import os
from collections import Counter
from contextlib import suppress
from typing import Any

from rich.console import Console
from rich.progress import track
from rich.table import Table

from game.ai import DEFAULT_OPPONENT, HUMAN
from game.ai.simulation import Series, Tally, interval, play_series
from game.cli import INTERRUPTED
from game.cli.options import add_battle_flags, add_json_flag, seats_by_side, setup_from, whole_number
from game.core.battle import Status
from game.core.setup import Setup

FATES = ("wounded", "downed", "killed", "surrendered", "fled")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("scenario", metavar="SCENARIO", help="an id from `spearwall list`, or a file")
    parser.add_argument("-n", metavar="N", type=whole_number(1, 10**6), default=100, help="battles (100)")
    parser.add_argument("--swap", action="store_true", help="rotate the seats among the sides each battle")
    parser.add_argument("--jobs", metavar="N", type=whole_number(1, 256), help="processes (one per core)")
    add_battle_flags(parser)
    add_json_flag(parser)


def run(args: argparse.Namespace) -> int:
    setup = setup_from(args.scenario, args)
    seats = args.seats or [DEFAULT_OPPONENT] * len(setup.sides)
    if HUMAN in seats_by_side(setup, seats).values():
        raise ValueError('--seats: simulate needs computer seats, not "human"')
    tally = Tally(seats)
    reports = play_series(
        Series(setup, seats, args.seed or 0, args.swap), args.n, args.jobs or os.cpu_count() or 1
    )
    progress = Console(stderr=True)
    with suppress(KeyboardInterrupt):
        for report in track(
            reports, "Fighting", args.n, console=progress, transient=True, disable=not progress.is_terminal
        ):
            tally.reports.append(report)
    if tally.reports:
        summary = _summary(setup, tally)
        if args.json:
            print(json.dumps(summary, indent=2))
        else:
            _print_tables(setup, summary, swapped=args.swap)
    return 0 if len(tally.reports) == args.n else INTERRUPTED


def _summary(setup: Setup, tally: Tally) -> dict[str, Any]:
    battles = len(tally.reports)
    fighters = []
    for entrant in setup.entrants:
        fates = [report.fates[entrant.id] for report in tally.reports]
        ends = Counter(status for status, _ in fates)
        counts = (
            sum(hurt for _, hurt in fates),
            ends[Status.DOWN] + ends[Status.DEAD],
            ends[Status.DEAD],
            ends[Status.SURRENDERED],
            ends[Status.FLED],
        )
        shares = {fate: count / battles for fate, count in zip(FATES, counts, strict=True)}
        fighters.append({"id": entrant.id, "name": entrant.name, "side": entrant.side, **shares})
    return {
        "scenario": setup.scenario,
        "battles": battles,
        "seats": list(tally.seats),
        "wins": tally.wins,
        "win_intervals": [interval(wins, battles) for wins in tally.wins],
        "draws": tally.draws,
        "timed_out": sum(report.timed_out for report in tally.reports),
        "rounds_median": tally.rounds_median,
        "fighters": fighters,
        "choices": tally.choices,
    }


def _print_tables(setup: Setup, summary: dict[str, Any], *, swapped: bool) -> None:
    console, battles = Console(markup=False, highlight=False), summary["battles"]
    console.print(
        f"{setup.title}: {battles} battles, lasting a median of {summary['rounds_median']:g} rounds\n"
    )
    seats = Table("Seat", "Side", "Wins", "Share", "95% interval", box=None)
    rows = zip(setup.sides, summary["seats"], summary["wins"], summary["win_intervals"], strict=True)
    for side, seat, wins, (low, high) in rows:
        name = "each in turn" if swapped else side.name
        seats.add_row(seat, name, str(wins), f"{wins / battles:.0%}", f"{low:.0%} to {high:.0%}")
    seats.add_row("draws", "", str(summary["draws"]), f"{summary['draws'] / battles:.0%}")
    fighters = Table("Fighter", "Side", *(fate.capitalize() for fate in FATES), box=None)
    for fighter in summary["fighters"]:
        fighters.add_row(
            fighter["name"], setup.side(fighter["side"]).name, *(f"{fighter[f]:.0%}" for f in FATES)
        )
    console.print(seats, "", fighters)
