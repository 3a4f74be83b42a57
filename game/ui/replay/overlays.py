"""Reach and engagement in a replay. A record holds neither, so the rules play up to each stop again."""

from __future__ import annotations

from functools import partial

from game.core.display.view import View
from game.core.setup import Setup
from game.match.record import Record
from game.match.resuming import vantage_at
from game.match.vantage import Vantage
from game.ui.board import OverlayData, OverlayQuery, query_overlays
from game.ui.thinking import Thought


class ReplayOverlays:
    def __init__(self, record: Record, setup: Setup) -> None:
        self._find = partial(vantage_at, record, setup)
        self._sought: tuple[int, Thought[Vantage | None]] | None = None
        self._step: int | None = None
        self._vantage: Vantage | None = None
        self._data: OverlayData | None = None

    def update(self, step: int) -> bool:
        """Work toward that step's position, off the window's thread. Says whether that is under way."""
        if step == self._step:
            return False
        self._sought = sought, thought = self._sought or (step, Thought(partial(self._find, step)))
        if thought.ready():
            self._step, self._vantage, self._sought, self._data = sought, thought.result(), None, None
        return True

    def data(self, step: int, view: View, query: OverlayQuery) -> OverlayData:
        """Only whose turn it is, until the position is known."""
        if step != self._step or not self._vantage:
            return OverlayData(query)
        if not self._data or self._data.query != query:
            self._data = query_overlays(self._vantage, view, query)
        return self._data
