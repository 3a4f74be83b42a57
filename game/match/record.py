"""The record of a battle, which is both its save and its replay."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache
from typing import Any, Literal

from pydantic import TypeAdapter

from game.core import state
from game.core.battle import Battle
from game.core.content import Schema
from game.core.events import Event
from game.core.view import View
from game.match.changes import Change, changed, changes
from game.match.runner import Order, Runner
from game.match.stored_setup import StoredSetup
from game.match.timeline import Answer, Step, Timeline
from game.match.views import view_of

FORMAT = "spearwall-record"
VERSION = 1


class StoredStep(Schema):
    answered: int
    rolled: int
    view: list[Change]
    """How an onlooker's view at this step's start differs from that at the start of the step before."""
    state: dict[str, Any] | None = None
    """The rules' state at the step's start: only for a round's first step and the step in progress."""
    answers: list[Answer]
    events: list[Event]


class Record(Schema):
    format: Literal["spearwall-record"] = "spearwall-record"
    version: int = VERSION
    seed: int | str
    manual_dice: bool
    seats: dict[str, str]
    names: dict[str, str]
    orders: dict[str, dict[str, Order]]
    setup: StoredSetup
    steps: list[StoredStep]
    """The last is the one in progress."""

    def views(self) -> Iterator[View]:
        """An onlooker's view at the start of each step, as it was recorded."""
        return (_views().validate_python(view) for view in _unfold(self.steps))


@dataclass
class Chronicle:
    """Writes a timeline's steps down, each only once however often the match is saved."""

    earlier: list[StoredStep] = field(default_factory=list)
    """Steps from before the match was loaded, which today's rules never play again."""
    _written: list[tuple[Step, StoredStep, Any]] = field(default_factory=list)

    def copy(self) -> Chronicle:
        return Chronicle(self.earlier, list(self._written))

    def steps(self, timeline: Timeline) -> list[StoredStep]:
        written = self._written
        del written[len(timeline.steps) - 1 :]
        while written and written[-1][0] is not timeline.steps[len(written) - 1]:
            written.pop()
        view = written[-1][2] if written else [None, *_unfold(self.earlier)][-1]
        for step, start in timeline.finished_steps(len(written)):
            first_of_round = view is None or view["round"] != start.round
            stored, view = _store(step, start, view, with_state=first_of_round)
            written.append((step, stored, view))
        current = timeline.steps[-1]
        assert current.start
        in_progress, _ = _store(current, current.start, view, with_state=True)
        return [*self.earlier, *(stored for _, stored, _ in written), in_progress]


def resume(record: Record) -> tuple[Runner, Chronicle, bool]:
    """The match where the record left it, without its seats, and whether the last step's answers still fit.

    If a corrected rule no longer asks what they answered, the match stands at that step's start.
    """
    setup, current = record.setup.restore(), record.steps[-1]

    def at_start() -> Timeline:
        return Timeline(state.restore(setup, current.state or {}), current.answered, current.rolled)

    timeline = at_start()
    try:
        timeline.replay(current.answers)
        fits = len(timeline.steps[-1].answers) == len(current.answers)
    except ValueError:
        fits = False
    if not fits:
        timeline = at_start()
    runner = Runner(timeline, record.seed, {}, record.manual_dice, record.orders)
    return runner, Chronicle(record.steps[:-1]), fits


def _store(step: Step, start: Battle[Any], before: Any, *, with_state: bool) -> tuple[StoredStep, Any]:
    view = _views().dump_python(view_of(start, None), mode="json")
    stored = StoredStep.model_construct(
        answered=step.answered,
        rolled=step.rolled,
        view=changes(before, view),
        state=state.dump(start) if with_state else None,
        answers=list(step.answers),
        events=list(step.events),
    )
    return stored, view


def _unfold(steps: list[StoredStep]) -> Iterator[Any]:
    view = None
    for step in steps:
        for path, value in step.view:
            view = changed(view, path, value)
        yield view


@cache
def _views() -> TypeAdapter[View]:
    return TypeAdapter(View)
