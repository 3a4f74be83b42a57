"""A record as a row of stops, with one action between each and the next."""

from __future__ import annotations

from bisect import bisect_left, bisect_right
from itertools import pairwise

from game.core.events import Event
from game.core.setup import Setup
from game.core.view import View
from game.match.record import Record
from game.match.views import known_to
from game.ui.play.sitting import Stage

_BREATH = 0.35
"""Seconds between two actions, in which the log can be read."""


class Reel:
    def __init__(self, record: Record, setup: Setup, stage: Stage) -> None:
        self._views, self._stage = record.views, stage
        told = [known_to(setup, step.events, []) for step in record.steps[:-1]]
        self._steps = [*(index for index, events in enumerate(told) if events), len(told)]
        """For each stop, the step that starts there. Those that show nothing are passed over."""
        self._actions = [told[index] for index in self._steps[:-1]]
        rounds = [self._views[index].round for index in self._steps]
        self.round_starts = [stop for stop, (a, b) in enumerate(pairwise(rounds), 1) if a != b]
        self.last = len(self._actions)
        self.playing = False
        self._rested = 0.0
        self.go_to(0)

    @property
    def step(self) -> int:
        return self._steps[self.stop]

    def go_to(self, stop: int) -> None:
        self.stop = min(max(stop, 0), self.last)
        self.view: View = self._views[self.step]
        self.log = [event for action in self._actions[: self.stop] for event in action if event.text]
        self._untold: list[Event] = []
        self._stage.skip()
        self._stage.show(self.view)

    def scrub(self, stop: int) -> None:
        self.playing = False
        self.go_to(stop)

    def back(self) -> None:
        self.scrub(self.stop - 1)

    def forward(self) -> None:
        self.playing = False
        self._act()

    def turn_round(self, way: int) -> None:
        """Go to the start of the next round, or back to the last start."""
        marks = [0, *self.round_starts, self.last]
        index = bisect_right(marks, self.stop) if way > 0 else bisect_left(marks, self.stop) - 1
        self.scrub(marks[min(max(index, 0), len(marks) - 1)])

    def play_or_pause(self) -> None:
        self.playing = not self.playing
        if self.playing and self.stop == self.last:
            self.go_to(0)

    def update(self, seconds: float) -> bool:
        """Let the log and the panels keep pace with the stage, and say whether anything is under way."""
        if self._stage.busy:
            shown = next((i + 1 for i, e in enumerate(self._untold) if e is self._stage.playing), 0)
        else:
            shown, self.view = len(self._untold), self._views[self.step]
        self.log += [event for event in self._untold[:shown] if event.text]
        del self._untold[:shown]
        if self.playing and not self._stage.busy:
            self._rested += seconds
            if self.stop == self.last:
                self.playing = False
            elif self._rested >= _BREATH:
                self._act()
            return True
        return shown > 0

    def _act(self) -> None:
        if self._stage.busy or self._untold:
            self.go_to(self.stop)
        if self.stop < self.last:
            self._untold, self._rested = list(self._actions[self.stop]), 0
            self.stop += 1
            self._stage.play(list(self._untold), self._views[self.step])
