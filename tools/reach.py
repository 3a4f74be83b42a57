"""Measure what reach is worth in Mythras scenarios: the first side's wins with the table rule on and off.

The veteran holds every seat. Battles are seeded as `spearwall simulate` seeds them, so the figures repeat.
"""

from __future__ import annotations

import argparse
import math

from game.ai.simulation import Series, Tally, interval, play_series
from game.files.errors import BadInput
from game.files.scenario.reader import load_scenario

SEAT = "veteran"
BATTLES = 100
ABOUT_REACH = (
    "broken-ford",
    "shield-wall",
    "troll-hunt",
    "false-parley",
    "standing-stones",
    "the-turning-tide",
)


def difference(wins_with: int, wins_without: int, battles: int) -> tuple[float, float, float]:
    """The difference of two shares, and the ends of its 95% interval by Newcombe's hybrid score method."""
    first, second = wins_with / battles, wins_without / battles
    first_low, first_high = interval(wins_with, battles)
    second_low, second_high = interval(wins_without, battles)
    gain = first - second
    return (
        gain,
        gain - math.hypot(first - first_low, second_high - second),
        gain + math.hypot(first_high - first, second - second_low),
    )


def play(scenario: str, battles: int, seed: int, jobs: int, *, reach: bool) -> Tally:
    setup = load_scenario(scenario, options={"reach": reach})
    seats = [SEAT] * len(setup.sides)
    return Tally(seats, list(play_series(Series(setup, seats, seed), battles, jobs)))


def measure(scenario: str, battles: int, seed: int, jobs: int) -> str:
    on, off = (play(scenario, battles, seed, jobs, reach=reach) for reach in (True, False))
    gain, low, high = (round(100 * each) for each in difference(on.wins[0], off.wins[0], battles))
    return (
        f"{scenario}: won {on.wins[0]} of {battles} with reach and {off.wins[0]} without, "
        f"worth {gain} points ({low} to {high}); median {on.rounds_median:g} rounds with it"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("scenarios", nargs="*", help="ids or files; by default, those that turn on reach")
    parser.add_argument("-n", "--battles", type=int, default=BATTLES, help="each way")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--jobs", type=int, default=1)
    args = parser.parse_args()
    if min(args.battles, args.jobs) < 1:
        parser.error("--battles and --jobs must be at least 1")
    try:
        for scenario in args.scenarios or ABOUT_REACH:
            print(measure(scenario, args.battles, args.seed, args.jobs), flush=True)
    except BadInput as error:
        parser.error(str(error))


if __name__ == "__main__":
    main()
