"""Plays made-up battles, and reports each crash, leak and broken invariant with its battle’s number."""

from __future__ import annotations

import argparse
import gc
import sys
import time
import traceback
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path
from tempfile import TemporaryDirectory

from game.core.map.distances import recent_searches
from game.files.safe_write import as_yaml
from tools.made_up_battles.invariants import Broken
from tools.made_up_battles.leaks import Leak
from tools.made_up_battles.playing import Trial
from tools.made_up_battles.scenarios import made_up

_FEWEST_TO_JUDGE_MEMORY = 200
_MOST_GROWTH = 0.05
"""Over the second half of a process's battles. The first half loads whatever is loaded only once."""


@dataclass
class Report:
    faults: list[str] = field(default_factory=list)
    counts: Counter[str] = field(default_factory=Counter)
    memory: list[int] = field(default_factory=list)
    """The blocks that Python holds, halfway and at the end."""
    seconds: float = 0.0


def play_all(numbers: range) -> Report:
    report, began = Report(), time.process_time()
    halfway = len(numbers) // 2
    with TemporaryDirectory() as folder:
        for half in (numbers[:halfway], numbers[halfway:]):
            for number in half:
                _play(number, Path(folder), report)
            report.memory.append(_blocks_held())
    before, after = report.memory
    if len(numbers) >= _FEWEST_TO_JUDGE_MEMORY and after > before * (1 + _MOST_GROWTH):
        _note(report, f"{numbers[halfway]} to {numbers[-1]}: memory grew from {before:,} blocks to {after:,}")
    report.seconds = time.process_time() - began
    return report


def _blocks_held() -> int:
    """Apart from caches that have a limit, which are emptied."""
    cached = type(lru_cache(len))
    for each in gc.get_objects():
        if type(each) is cached and each.cache_info().maxsize is not None:
            each.cache_clear()
    recent_searches.clear()
    gc.collect()
    return sys.getallocatedblocks()


def _play(number: int, folder: Path, report: Report) -> None:
    try:
        trial = Trial(number, folder)
        trial.play()
    except Broken as error:
        _note(report, f"{number}: broken invariant: {error}")
    except Leak as error:
        _note(report, f"{number}: leak: {error.args[0]}")
    except Exception as error:
        place = traceback.extract_tb((error.__cause__ or error).__traceback__)[-1]
        _note(report, f"{number}: crash: {error!r} at {Path(place.filename).name}:{place.lineno}")
    else:
        report.counts += trial.counts


def _note(report: Report, fault: str) -> None:
    report.faults.append(fault)
    print(fault, flush=True)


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
