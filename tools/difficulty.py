"""Measure how hard each shipped scenario is, and write assets/difficulty.yaml.

The veteran holds every seat, and the label comes from the share of battles that the first side wins.
"""

from __future__ import annotations

import argparse

import yaml

from game.ai.simulation import Series, Tally, interval, play_series
from game.files.folders import SCENARIOS
from game.files.scenario.difficulty import DIFFICULTIES, Difficulty, difficulties
from game.files.scenario.reader import load_scenario

SEAT = "veteran"
BATTLES = 40
HEADING = f"# Written by tools/difficulty.py: the first side's results with `{SEAT}` in every seat.\n"


def measure(scenario: str, battles: int, jobs: int) -> Difficulty:
    setup = load_scenario(scenario)
    seats = [SEAT] * len(setup.sides)
    tally = Tally(seats, list(play_series(Series(setup, seats), battles, jobs)))
    low, high = interval(tally.wins[0], battles)
    return Difficulty(
        battles=battles,
        wins=tally.wins[0],
        draws=tally.draws,
        interval=(round(100 * low), round(100 * high)),
        rounds=round(tally.rounds_median),
    )


def write(found: dict[str, Difficulty]) -> None:
    rows = (
        f"  {name}: {yaml.safe_dump(each.model_dump(mode='json'), default_flow_style=True, sort_keys=False)}"
        for name, each in sorted(found.items())
    )
    DIFFICULTIES.write_text(f"{HEADING}scenarios:\n{''.join(rows)}", encoding="utf-8")


def main() -> None:
    shipped = sorted(path.stem for path in SCENARIOS.glob("*/*.yaml"))
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("scenarios", nargs="*", help="the ids to measure again; all, if none is given")
    parser.add_argument("-n", "--battles", type=int, default=BATTLES)
    parser.add_argument("--jobs", type=int, default=1)
    args = parser.parse_args()
    if strangers := [name for name in args.scenarios if name not in shipped]:
        parser.error(f"not a shipped scenario: {', '.join(strangers)}")
    if min(args.battles, args.jobs) < 1:
        parser.error("--battles and --jobs must be at least 1")
    found = {name: each for name, each in difficulties().items() if name in shipped}
    for name in args.scenarios or shipped:
        each = found[name] = measure(name, args.battles, args.jobs)
        print(f"{name}: {each.label}; {each.basis}, drew {each.draws}, {each.rounds} rounds", flush=True)
        write(found)


if __name__ == "__main__":
    main()
