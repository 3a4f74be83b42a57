"""The record of a battle, which is both its save and its replay."""

from __future__ import annotations

from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import cache, cached_property
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field, TypeAdapter

from game.core import storage
from game.core.battle import Battle
from game.core.content import Schema
from game.core.events import Event
from game.core.view import View
from game.match.json_diff import Change, changed, changes
from game.match.standing_orders import Order
from game.match.stored_setup import StoredSetup
from game.match.timeline import Answer, Step, Timeline
from game.match.views import view_of

FORMAT = "spearwall-record"
VERSION = 2


def _known_part(answer: Any) -> Any:
    """An answer is stored as a list, to which a later release may add."""
    return answer[: len(Answer._fields)] if isinstance(answer, list) else answer


class StoredStep(Schema):
    answered: int
    rolled: int
    view: list[Change]
    """How an onlooker's view at this step's start differs from that at the start of the step before."""
    state: dict[str, Any] | None = None
    """The rules' state at the step's start: only for a round's first step and the step in progress."""
    answers: list[Annotated[Answer, BeforeValidator(_known_part)]]
    events: list[Event]


class Record(Schema):
    format: Literal["spearwall-record"] = "spearwall-record"
    version: int = VERSION
    round: int = 0
    round_name: str = "Round"
    """How far it has come, for a list of saves."""
    seed: int | str
    manual_dice: bool
    seats: dict[str, str]
    names: dict[str, str]
    orders: dict[str, dict[str, Order]]
    errands: dict[str, Any] = Field(default_factory=dict)
    """Long moves and other running orders, by fighter."""
    setup: StoredSetup
    steps: list[StoredStep]
    """The last is the one in progress."""

    @cached_property
    def views(self) -> list[View]:
        """An onlooker's view at the start of each step, as it was recorded."""
        views: list[View] = []
        stored: list[Any] = []
        for view in _unfold(self.steps):
            # Most steps change one fighter or two. The others are shared with the view before.
            known = dict(zip(map(id, stored), views[-1].fighters, strict=True)) if views else {}
            fighters = [known.get(id(fighter), fighter) for fighter in view["fighters"]]
            views.append(_views().validate_python(view | {"fighters": fighters}, extra="ignore"))
            stored = view["fighters"]
        return views


@dataclass
class _Draft:
    """A step with its start, which the timeline lets go of once the step is over."""

    step: Step
    start: Battle[Any]

    @cached_property
    def view(self) -> Any:
        return _views().dump_python(view_of(self.start, None), mode="json")

    @cached_property
    def state(self) -> dict[str, Any]:
        return storage.dump(self.start)

    def stored(self, view_before: Any, *, with_state: bool) -> StoredStep:
        return StoredStep.model_construct(
            answered=self.step.answered,
            rolled=self.step.rolled,
            view=changes(view_before, self.view),
            state=self.state if with_state else None,
            answers=list(self.step.answers),
            events=list(self.step.events),
        )


@dataclass
class Recorder:
    """Writes a timeline's steps down, each only once however often the match is saved."""

    earlier: list[StoredStep] = field(default_factory=list)
    """Steps from before the match was loaded, which today's rules never play again."""
    _written: list[tuple[Step, StoredStep]] = field(default_factory=list)
    _view: Any = None
    """That of the last step written."""
    _open: _Draft | None = None

    def copy(self) -> Recorder:
        return replace(self, _written=list(self._written))

    def steps(self, timeline: Timeline) -> list[StoredStep]:
        self._strike_undone(timeline)
        done = len(self._written)
        known = self._open.start if self._open and self._open.step is timeline.steps[done] else None
        for step, start in timeline.finished_steps(done, known):
            draft = self._draft(step, start)
            first_of_round = self._view is None or self._view["round"] != start.round
            self._written.append((step, draft.stored(self._view, with_state=first_of_round)))
            self._view = draft.view
        self._open = self._draft(timeline.steps[-1], timeline.start)
        return [*self._finished(), self._open.stored(self._view, with_state=True)]

    def _finished(self) -> list[StoredStep]:
        return [*self.earlier, *(stored for _, stored in self._written)]

    def _draft(self, step: Step, start: Battle[Any]) -> _Draft:
        return self._open if self._open and self._open.step is step else _Draft(step, start)

    def _strike_undone(self, timeline: Timeline) -> None:
        written, count = self._written, len(self._written)
        del written[len(timeline.steps) - 1 :]
        while written and written[-1][0] is not timeline.steps[len(written) - 1]:
            written.pop()
        if self._view is None or len(written) < count:
            self._view = next(iter(deque(_unfold(self._finished()), maxlen=1)), None)


def _unfold(steps: list[StoredStep]) -> Iterator[Any]:
    view = None
    for step in steps:
        for path, value in step.view:
            view = changed(view, path, value)
        yield view


@cache
def _views() -> TypeAdapter[View]:
    return TypeAdapter(View)
