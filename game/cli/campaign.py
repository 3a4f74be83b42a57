"""`spearwall campaign`: opens the campaign, or plays whole runs of it by the suggestions."""

from __future__ import annotations

import argparse
import json
import sys
from contextlib import suppress
from pathlib import Path

from game.ai.simulation import cores, interval
from game.campaign.run import Run
from game.campaign.simulation import RunReport, play_runs, summary
from game.cli.exit_codes import INTERRUPTED
from game.cli.options import add_json_flag, whole_number
from game.cli.window import open_window
from game.files.campaign_content import Difficulty
from game.files.errors import BadInput
from game.files.mods import installed_mods


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("save", metavar="SAVE", type=Path, nargs="?", help="a saved campaign to go on with")
    parser.add_argument(
        "--simulate", metavar="N", type=whole_number(1, 10**5), help="play N runs, with no window"
    )
    parser.add_argument("--difficulty", metavar="D", help="easy, fair or hard (fair)")
    parser.add_argument("--seed", metavar="N", type=int, help="the same seed gives the same runs")
    parser.add_argument("--jobs", metavar="N", type=whole_number(1, 256), help="processes (one per core)")
    add_json_flag(parser)


def run(args: argparse.Namespace) -> int:
    if args.save and args.simulate:
        raise BadInput(f"{args.save}: --simulate plays new runs, and takes no save")
    if args.simulate:
        return _simulate(args)
    if args.json or args.jobs or args.difficulty or args.seed is not None:
        raise BadInput("--difficulty, --seed, --jobs and --json go with --simulate")
    if args.save:
        Run.read(args.save)  # So that a bad file is refused before a window opens.
    app = open_window()
    app.router.title()
    if args.save:
        app.router.campaign(args.save)
    else:
        app.router.companies()
    app.run()
    return 0


def _simulate(args: argparse.Namespace) -> int:
    try:
        difficulty = installed_mods().campaign_content.get(Difficulty, args.difficulty or "fair").id
    except ValueError as error:
        raise BadInput(f"--difficulty: {error}") from None
    reports: list[RunReport] = []
    seeds = range(args.seed or 0, (args.seed or 0) + args.simulate)
    with suppress(KeyboardInterrupt):
        reports.extend(play_runs(seeds, difficulty, jobs=args.jobs or cores()))
    if len(reports) < len(seeds):
        print(f"Stopped after {len(reports)} of {len(seeds)} runs.", file=sys.stderr)
    if reports:
        figures = summary(reports)
        print(json.dumps(figures | {"difficulty": difficulty}, indent=2) if args.json else _in_words(figures))
    return 0 if len(reports) == len(seeds) else INTERRUPTED


def _in_words(figures: dict[str, float]) -> str:
    low, high = interval(figures["won"], int(figures["runs"]))
    return (
        "Won {won} of {runs} (95% interval {low:.0%} to {high:.0%}).\n"
        "Medians: {battles_median:g} battles, {days_median:g} days, {deaths_median:g} lost for good."
    ).format(low=low, high=high, **figures)
