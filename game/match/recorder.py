"""Writes a timeline's steps down, each only once however often the match is saved."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable
from copy import copy
from dataclasses import dataclass, field, replace
from functools import cache, partial
from typing import Any, NamedTuple

from pydantic import TypeAdapter

from game.core import storage
from game.core.battle import Battle
from game.core.display.view import FighterView
from game.match.json_diff import changes
from game.match.record import Pause, StoredStep, unfold, view_adapter
from game.match.timeline import Step, Timeline
from game.match.views import fighter_views, view_of


@dataclass(frozen=True)
class _Start:
    """How a step began, which the timeline lets go of once the step is over."""

    step: Step
    battle: Battle[Any]
    view: dict[str, Any]
    fighters: dict[str, tuple[FighterView, Any]]
    """By id: each one in the view, and its part of the JSON."""
    state: dict[str, Any] | None = None

    @classmethod
    def of(cls, step: Step, battle: Battle[Any], before: _Start | None, pause: Pause) -> _Start:
        """Most steps change one fighter or two. The others share their JSON with the step before."""
        if before and before.step is step:
            return before
        fighters = {}
        for fighter in fighter_views(battle, None):
            known = before.fighters.get(fighter.id) if before else None
            same = known and known[0] == fighter
            fighters[fighter.id] = known if known and same else (fighter, _as_json(fighter))
            pause()
        view = view_of(battle, None, tuple(fighter for fighter, _ in fighters.values()))
        stored = view_adapter().dump_python(replace(view, fighters=()), mode="json")
        pause()
        return cls(step, battle, stored | {"fighters": [each for _, each in fighters.values()]}, fighters)

    def with_state(self) -> _Start:
        return self if self.state else replace(self, state=storage.dump(self.battle))


class _Progress(NamedTuple):
    written: tuple[tuple[Step, StoredStep], ...] = ()
    view: Any = None
    """That of the last step written."""
    latest: _Start | None = None


@dataclass
class Recorder:
    """Any thread may use it, since its progress is only ever replaced whole."""

    earlier: tuple[StoredStep, ...] = ()
    """Steps from before the match was loaded, which today's rules never play again."""
    _progress: _Progress = field(default_factory=_Progress)

    def copy(self) -> Recorder:
        return replace(self)

    def steps_later(self, timeline: Timeline) -> Callable[[Pause], list[StoredStep]]:
        """What gives the steps as they are now, however far play has gone on by the time it is called."""
        step = timeline.steps[-1]
        current = replace(step, start=timeline.start, answers=list(step.answers), events=list(step.events))
        past = copy(timeline)
        past.steps = list(timeline.steps)
        return partial(self._steps, past, current)

    def _steps(self, past: Timeline, current: Step, pause: Pause) -> list[StoredStep]:
        pause()
        written, view, start = self._not_undone(past)
        done = len(written)
        known = start.battle if start and start.step is past.steps[done] else None
        for step, battle in past.finished_steps(done, known) if done < len(past.steps) - 1 else ():
            start = _Start.of(step, battle, start, pause)
            first_of_round = view is None or view["round"] != battle.round
            state = start.with_state().state if first_of_round else None
            written, view = (*written, (step, _stored(step, view, start.view, state))), start.view
            pause()
        assert current.start
        start = _Start.of(past.steps[-1], current.start, start, pause).with_state()
        self._progress = _Progress(written, view, start)
        pause()
        return [*self._finished(written), _stored(current, view, start.view, start.state)]

    def _finished(self, written: tuple[tuple[Step, StoredStep], ...]) -> list[StoredStep]:
        return [*self.earlier, *(stored for _, stored in written)]

    def _not_undone(self, timeline: Timeline) -> _Progress:
        written, view, latest = self._progress
        count = min(len(written), len(timeline.steps) - 1)
        while count and written[count - 1][0] is not timeline.steps[count - 1]:
            count -= 1
        if view is None or count < len(written):
            view = next(iter(deque(unfold(self._finished(written[:count])), maxlen=1)), None)
        return _Progress(written[:count], view, latest)


def _stored(step: Step, view_before: Any, view: Any, state: dict[str, Any] | None) -> StoredStep:
    return StoredStep.model_construct(
        answered=step.answered,
        rolled=step.rolled,
        view=changes(view_before, view),
        state=state,
        answers=list(step.answers),
        events=list(step.events),
    )


def _as_json(fighter: FighterView) -> Any:
    return _fighter_adapter().dump_python(fighter, mode="json")


@cache
def _fighter_adapter() -> TypeAdapter[FighterView]:
    return TypeAdapter(FighterView)
