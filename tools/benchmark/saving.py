"""What the autosave costs in a crowded battle."""

from __future__ import annotations

from collections.abc import Iterator
from statistics import median
from time import process_time

from game.api import Match
from game.files.folders import user_folder
from game.files.saves.journal import Journal
from tools.benchmark.fields import crowded_ford
from tools.benchmark.figures import Figure, percentile

_FIGHTERS = 40
_FRAME_MS = 16.7


def autosave() -> Iterator[Figure]:
    setup = crowded_ford(_FIGHTERS)
    match = Match.begin(setup, dict.fromkeys(setup.camps, "recruit"), seed=1)
    runner, journal = match.runner, Journal(user_folder() / "autosave.json")
    journal.write(match.record())
    costs = []
    while not match.over:
        step = runner.timeline.steps[-1]
        while runner.timeline.steps[-1] is step:
            runner.timeline.answer(runner.decide())
        began = process_time()
        journal.write(match.record())
        costs.append(1000 * (process_time() - began))
    size, began = journal.path.stat().st_size, process_time()
    Match.read(journal.path)
    method = (
        f"CPU time over {len(costs)} actions; 95th percentile {percentile(costs, 0.95):.1f} ms. "
        f"The file ends at {size / 1e6:.1f} MB, and loads in {process_time() - began:.2f} s"
    )
    yield Figure(
        f"Autosave of one action, {_FIGHTERS} fighters, median", median(costs), "ms", _FRAME_MS, method
    )
