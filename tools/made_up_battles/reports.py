"""One process’s share of the battles. A worker that is not forked could not import this from `__main__`."""

from __future__ import annotations

import gc
import sys
import time
import traceback
from collections import Counter
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path
from tempfile import TemporaryDirectory

from game.core.map.distances import recent_searches
from tools.made_up_battles.invariants import Broken
from tools.made_up_battles.leaks import Leak
from tools.made_up_battles.playing import Trial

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
