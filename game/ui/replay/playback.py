"""A record as a row of stops, with one action between each and the next."""

from __future__ import annotations

from bisect import bisect_left, bisect_right
from itertools import pairwise

from game.core.display.view import View
from game.core.events import Event
from game.core.setup import Setup
from game.match.record import Record
from game.match.views import known_to
from game.ui.play.narration import Animator

_BREATH = 0.35
"""Seconds between two actions, in which the log can be read."""


class Playback:
    def __init__(self, record: Record, setup: Setup, animator: Animator) -> None:
        self._views, self._animator = record.views, animator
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
        self._unshown: list[Event] = []
        self._animator.skip()
        self._animator.show(self.view)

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
        """Let the log and the panels keep pace with the animator, and say whether anything is under way."""
        if self._animator.busy:
            shown = next((i + 1 for i, e in enumerate(self._unshown) if e is self._animator.playing), 0)
        else:
            shown, self.view = len(self._unshown), self._views[self.step]
        self.log += [event for event in self._unshown[:shown] if event.text]
        del self._unshown[:shown]
        if self.playing and not self._animator.busy:
            self._rested += seconds
            if self.stop == self.last:
                self.playing = False
            elif self._rested >= _BREATH:
                self._act()
            return True
        return shown > 0

    def _act(self) -> None:
        if self._animator.busy or self._unshown:
            self.go_to(self.stop)
        if self.stop < self.last:
            self._unshown, self._rested = list(self._actions[self.stop]), 0
            self.stop += 1
            self._animator.play(list(self._unshown), self._views[self.step])
