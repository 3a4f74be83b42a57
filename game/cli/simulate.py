"""`spearwall simulate`."""

from __future__ import annotations

import argparse
import json
import sys
from contextlib import suppress
from dataclasses import asdict, astuple
from pathlib import Path

from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress
from rich.table import Column, Table

from game.ai import DEFAULT_OPPONENT, HUMAN
from game.ai.simulation import Fate, Series, Tally, cores, play_series
from game.api import Match
from game.cli.exit_codes import INTERRUPTED
from game.cli.options import add_battle_flags, add_json_flag, seats_by_side, setup_from, whole_number
from game.core.start import encounter_budget
from game.files.errors import BadInput
from game.skirmish.findings import Findings, headline, risk_notes, seat_labels


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("scenario", metavar="SCENARIO", help="an id from `spearwall list`, or a file")
    parser.add_argument("-n", metavar="N", type=whole_number(1, 10**6), default=100, help="battles (100)")
    parser.add_argument("--swap", action="store_true", help="rotate the seats among the sides each battle")
    parser.add_argument("--jobs", metavar="N", type=whole_number(1, 256), help="processes (one per core)")
    parser.add_argument("--plot", metavar="OUT.png", type=Path, help="also draw the results as a chart")
    add_battle_flags(parser)
    add_json_flag(parser)


def run(args: argparse.Namespace) -> int:
    if args.plot and (args.plot.suffix.lower() != ".png" or args.plot.is_dir()):
        raise BadInput(f"--plot {args.plot}: the chart is a PNG, so name a file that ends in .png")
    series = _series(args)
    for assumption in series.setup.assumptions:
        print(assumption, file=sys.stderr)
    tally = Tally(series.seats)
    try:
        _fight(series, tally, args.n, args.jobs or cores())
    except Exception:
        args.match = _played_again(series, len(tally.reports))
        raise
    if len(tally.reports) < args.n:
        print(f"Stopped after {len(tally.reports)} of {args.n} battles.", file=sys.stderr)
    if tally.reports:
        findings = Findings.of(series, tally)
        if args.json:
            print(json.dumps(asdict(findings), indent=2))
        else:
            _print_tables(series, findings)
        if args.plot:
            from game.ui.chart import write_chart

            write_chart(args.plot, series, findings)
    return 0 if len(tally.reports) == args.n else INTERRUPTED


def _series(args: argparse.Namespace) -> Series:
    setup = setup_from(args.scenario, args)
    seats = args.seats or [DEFAULT_OPPONENT] * len(setup.sides)
    if HUMAN in seats_by_side(setup, seats).values():
        raise BadInput('--seats: simulate needs computer seats, not "human"')
    return Series(setup, seats, args.seed or 0, args.swap)


def _fight(series: Series, tally: Tally, battles: int, jobs: int) -> None:
    """Add all the battles to the tally, or the first so many if Ctrl-C comes."""
    console = Console(stderr=True)
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    # Without auto_refresh there is no second thread, so the workers can be forked safely.
    bar = Progress(
        *columns, console=console, auto_refresh=False, transient=True, disable=not console.is_terminal
    )
    with suppress(KeyboardInterrupt), bar:
        task = bar.add_task("Fighting", total=battles)
        for report in play_series(series, battles, jobs):
            tally.reports.append(report)
            bar.update(task, advance=1, refresh=True)


def _played_again(series: Series, number: int) -> Match:
    """The battle that failed, perhaps in another process, as far as the same dice take it."""
    seats = {side: series.seats[seat] for side, seat in series.seating(number).items()}
    match = Match.begin(series.setup, seats, series.seed_of(number))
    with suppress(Exception):
        match.advance()
    return match


def _print_tables(series: Series, findings: Findings) -> None:
    setup, battles = series.setup, findings.battles
    seats = _table(["Side", "Seat"], ["Wins", "Share", "95% interval"])
    rows = zip(seat_labels(series), findings.seats, findings.wins, findings.win_intervals, strict=True)
    for label, seat, wins, (low, high) in rows:
        seats.add_row(label, seat, str(wins), f"{wins / battles:.0%}", f"{low:.0%} to {high:.0%}")
    seats.add_row("Draws", "", str(findings.draws), f"{findings.draws / battles:.0%}")
    sides = _table(["Side"], ["Any downed", "Any dying or killed", "Any killed", "All downed"])
    fighters = _table(["Fighter"], [fate.capitalize() for fate in Fate])
    for side in findings.sides:
        shares = (side.any_downed, side.any_dying_or_killed, side.any_killed, side.all_downed)
        sides.add_row(side.name, *map(_risk, shares))
        fighters.add_row(side.name, style="bold")
        for fighter in findings.fighters:
            if fighter.side == side.id:
                fighters.add_row(f"  {fighter.name}", *(_risk(getattr(fighter, fate)) for fate in Fate))
    top = "\n".join(filter(None, (f"{setup.title}: {headline(series, findings)}", encounter_budget(setup))))
    notes = (
        f"Each chance is within {findings.margin * 100:.0f} points, at 95%. A larger -n narrows that.",
        "The dying are alive when the battle ends, but will die unless they are tended.",
        *risk_notes(setup),
    )
    for part in (top, "", seats, "", sides, "", fighters, "", _risks(series, findings), "", *notes):
        Console(markup=False, emoji=False, highlight=False).print(part)


def _risks(series: Series, findings: Findings) -> Table:
    def row(name: str, death: float, maimed: float, captured: float, *causes: float) -> list[str]:
        maiming = _risk(maimed) if series.setup.rules.wear.maiming else "-"
        return [name, _risk(death), maiming, _risk(captured), *map(_risk, causes)]

    causes = ["Killed\nin battle", "Left\ndying", "Finished\noff"]
    table = _table(["In the end"], ["Death", "Maiming", "Capture", *causes])
    for side in findings.sides:
        anyone = row(f"Any of {side.name}", side.any_death, side.any_maimed, side.any_captured)
        table.add_row(*anyone, style="bold")
        for each in findings.fighters:
            if each.side == side.id:
                shares = (each.death, each.maimed, each.captured, *astuple(each.death_by))
                table.add_row(*row(f"  {each.name}", *shares))
    return table


def _table(names: list[str], figures: list[str]) -> Table:
    columns = [Column(each, overflow="fold") for each in names]
    columns += [Column(each, justify="right", no_wrap=True) for each in figures]
    return Table(*columns, box=None, pad_edge=False)


def _risk(share: float) -> str:
    """A death in a thousand battles must not read as none."""
    return "<1%" if 0 < share < 0.01 else ">99%" if 0.99 < share < 1 else f"{share:.0%}"
