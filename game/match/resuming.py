"""From a record back to a battle that can be played: at its end, or at any earlier step."""

from __future__ import annotations

from typing import Any

from game.core import storage
from game.core.battle import Battle
from game.core.display.view import View
from game.core.setup import Setup
from game.match.record import Record, StoredStep
from game.match.timeline import Timeline
from game.match.vantage import Vantage
from game.match.views import view_of


def resume(record: Record, setup: Setup) -> tuple[Timeline, bool]:
    """Where the record left off, and whether the last step's answers still fit.

    If a corrected rule no longer asks what they answered, the timeline stands at that step's start.
    """
    current = record.steps[-1]
    timeline = _played(setup, [current])
    if timeline and len(timeline.steps[-1].answers) == len(current.answers):
        return timeline, True
    return _at_start(setup, current), False


def cut(record: Record, setup: Setup, index: int) -> tuple[Record, bool]:
    """The record as it stood at that step's start, and whether today's rules still lead there.

    If they do not, it is cut at the start of that round, whose state it holds.
    """
    steps = record.steps
    if index == len(steps) - 1:
        return record, True
    first = max(i for i in range(index + 1) if steps[i].state)
    start = steps[index].state
    if start is None and (battle := _state_after(setup, steps[first:index])):
        same = _outline(view_of(battle, None)) == _outline(record.views[index])
        start = storage.dump(battle) if same else None
    last = index if start else first
    current = steps[last].model_copy(
        update={"state": start or steps[first].state, "answers": [], "events": []}
    )
    fields = {name: getattr(record, name) for name in Record.model_fields}
    fields.update(steps=[*steps[:last], current], errands={})
    return Record.model_construct(**fields), last == index


def vantage_at(record: Record, setup: Setup, index: int) -> Vantage | None:
    """An onlooker's, at that step's start; or none if today's rules do not lead to what was recorded."""
    try:
        shorter, reached = cut(record, setup, index)
        start = shorter.steps[-1]
        vantage = Vantage(_at_start(setup, start), None, storage.restore(setup, start.state or {}))
        return vantage if reached and _outline(vantage.view()) == _outline(record.views[index]) else None
    except Exception:  # A record is watched even if its states are beyond repair.
        return None


def _at_start(setup: Setup, step: StoredStep) -> Timeline:
    return Timeline(storage.restore(setup, step.state or {}), step.answered, step.rolled)


def _played(setup: Setup, steps: list[StoredStep]) -> Timeline | None:
    timeline = _at_start(setup, steps[0])
    try:
        timeline.replay(answer for step in steps for answer in step.answers)
    except Exception:  # A record written after an error ends with the very answer that raised it.
        return None
    return timeline


def _state_after(setup: Setup, steps: list[StoredStep]) -> Battle[Any] | None:
    timeline = _played(setup, steps)
    if timeline is None or len(timeline.steps) <= len(steps):
        return None
    # Steps that ask nothing follow at once, so the timeline may have gone past the one that is wanted.
    return next((start for _, start in timeline.finished_steps(len(steps))), timeline.start)


def _outline(view: View) -> object:
    """What must be as it was recorded. The wording on a sheet may differ."""
    return view.round, [(f.id, f.status, f.cell, f.sheet.health) for f in view.fighters]


def rewound(record: Record, setup: Setup, index: int, answered: int) -> Timeline | None:
    """Where it stood after that many answers, within that step; None if today's rules do not lead there."""
    earlier, reached = cut(record, setup, index)
    step, state = record.steps[index], earlier.steps[-1].state
    part = step.model_copy(update={"state": state, "answers": step.answers[: answered - step.answered]})
    return _played(setup, [part]) if reached else None
