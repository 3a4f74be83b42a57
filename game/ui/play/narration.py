"""What the screen has been told of a battle, which lags behind the battle while blows are acted out."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Protocol

from game.core.display.view import View
from game.core.events import Event


class Animator(Protocol):
    """Whatever acts events out."""

    @property
    def busy(self) -> bool: ...
    @property
    def playing(self) -> Event | None: ...
    def show(self, view: View) -> None: ...
    def play(self, events: Sequence[Event], view_after: View) -> None: ...
    def skip(self) -> None: ...


class Narration:
    view: View
    log: list[Event]

    def __init__(self, animator: Animator) -> None:
        self._animator = animator
        self._unshown: list[Event] = []

    def start_over(self, past: Sequence[Event], view: View) -> None:
        self.log, self._unshown = [event for event in past if event.text], []
        self.show(view)

    def show(self, view: View) -> None:
        self.view = self._view_after = view
        self._animator.show(view)

    def play(self, events: Sequence[Event], view_after: View) -> None:
        self._unshown, self._view_after = list(events), view_after
        self._animator.play(events, view_after)

    def catch_up(self) -> None:
        """Let the log and the view know as much as the animator has shown."""
        if self._animator.busy:
            playing = self._animator.playing
            told = next((i + 1 for i, event in enumerate(self._unshown) if event is playing), 0)
        else:
            told, self.view = len(self._unshown), self._view_after
        self.log += [event for event in self._unshown[:told] if event.text]
        del self._unshown[:told]

    def skip(self) -> None:
        self._animator.skip()
        self.catch_up()
