"""Plays made-up battles, and reports each crash, leak and broken invariant with its battle’s number."""

from __future__ import annotations

import argparse
import sys
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from tempfile import TemporaryDirectory

from game.files.safe_write import as_yaml
from tools.made_up_battles.playing import Trial
from tools.made_up_battles.reports import play_all
from tools.made_up_battles.scenarios import made_up


def _show(number: int) -> None:
    """A fault is raised as it is, with its traceback."""
    print(as_yaml(made_up(number)[0]))
    with TemporaryDirectory() as folder:
        trial = Trial(number, Path(folder))
        try:
            trial.play()
        finally:
            print(*(f"# {event.text}" for event in trial.match.log("*") if event.text), sep="\n")


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m tools.made_up_battles", description=__doc__)
    parser.add_argument("-n", type=int, default=100, help="how many battles")
    parser.add_argument("--seed", type=int, default=0, help="the number of the first")
    parser.add_argument("--jobs", type=int, default=1, help="how many processes")
    parser.add_argument("--show", type=int, metavar="NUMBER", help="print one battle's scenario and log")
    asked = parser.parse_args()
    if asked.show is not None:
        _show(asked.show)
        return 0
    if min(asked.n, asked.jobs) < 1:
        parser.error("-n and --jobs must be at least 1")
    numbers = range(asked.seed, asked.seed + asked.n)
    shares = [numbers[job :: asked.jobs] for job in range(asked.jobs)]
    with ProcessPoolExecutor(asked.jobs) as pool:
        reports = list(pool.map(play_all, shares))
    counts = sum((each.counts for each in reports), Counter[str]())
    faults, seconds = sum(len(each.faults) for each in reports), sum(each.seconds for each in reports)
    print(f"Battles {numbers[0]} to {numbers[-1]}: {faults} faults, in {seconds:.0f} s of CPU")
    print(", ".join(f"{count:,} {name}" for name, count in counts.items()))
    for each in reports:
        print("Memory: {:,} blocks halfway, and {:,} at the end".format(*each.memory))
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
