"""The page that asks who wins, and the fights behind it, which other processes play."""

from __future__ import annotations

from pygame import Rect

from game.lab.duel import DUELS, DuelResult, Share, duel_result, duel_series
from game.lab.position import Position
from game.skirmish.background_odds import BackgroundOdds
from game.ui import theme
from game.ui.panels.common import caption, side_index
from game.ui.widgets.canvas import Canvas

_PAUSE = 0.25
"""Seconds for which a position must stand, so that a drag starts no fight at each cell."""
_BAR = 12
_METHOD = (
    "The veteran plays every side from this position, wounds and all, and chooses its own tactics. "
    "Each range is a 95% interval. Nobody wins if both sides fall, or time runs out."
)


class Duel:
    """One system's. It works only while it is given a position."""

    def __init__(self) -> None:
        self.odds = BackgroundOdds(DUELS)
        self._position: Position | None = None
        self._result: DuelResult | None = None
        self._waited: float | None = None
        """None once the fights have been asked for."""
        self._failed = False

    def update(self, seconds: float, position: Position | None) -> bool:
        """Returns whether there is something new to draw."""
        if position is not self._position:
            self._position, self._result, self._waited, self._failed = position, None, 0.0, False
            self.odds.ask(None)
            return True
        if position is None:
            return False
        if self._waited is not None:
            self._waited += seconds
            if self._waited >= _PAUSE:
                self._waited = None
                self.odds.ask(duel_series(position))
        tally, before = self.odds.tally, (self._result, self._failed)
        if tally and len(tally.reports) > (self._result.fights if self._result else 0):
            self._result = duel_result(position, tally)
        self._failed = self.odds.failed
        return (self._result, self._failed) != before

    def write(self, position: Position, room: Rect, canvas: Canvas, top: int) -> int:
        result = self._result if position is self._position else None
        y = canvas.paragraph("Who wins this duel?", room.x, top, room.width, 15, theme.GOLD, "semibold") + 2
        if self._failed:
            y = canvas.paragraph("The fights broke off.", room.x, y, room.width, 15, theme.BAD)
        if result is None:
            return (
                y
                if self._failed
                else canvas.paragraph("Fighting it out…", room.x, y, room.width, 15, theme.DIM)
            )
        y = canvas.paragraph(result.verdict, room.x, y, room.width, 17, weight="semibold") + 6
        for share in result.wins:
            y = _share(canvas, room, y, share, position)
        fights = f"{result.fights} of {DUELS} fights so far" if result.fights < DUELS else f"{DUELS} fights"
        y = canvas.paragraph(f"{fights}. Half are over by round {result.rounds}.", room.x, y, room.width, 14)
        caption(canvas, "Left dead or dying", room.x, y + 16)
        canvas.rule(room.x, y + 26, room.width)
        y += 40
        for name, chance in result.deaths.items():
            canvas.text(name, room.x, y, 14, room=room.width - 50)
            canvas.text(f"{chance:.0%}", room.right, y, 14, theme.TEXT, "semibold", "right")
            y += 19
        return canvas.paragraph(_METHOD, room.x, y - 2, room.width, 13, theme.DIM)


def _share(canvas: Canvas, room: Rect, top: int, share: Share, position: Position) -> int:
    colour = theme.side_colour(side_index(position.setup, share.side)) if share.side else theme.DIM
    canvas.text(share.name, room.x, top + 10, 16, weight="semibold", room=room.width - 140)
    spread = f"{share.least * 100:.0f} to {share.most:.0%}"
    canvas.text(spread, room.right - 56, top + 11, 13, theme.DIM, align="right")
    canvas.text(f"{share.share:.0%}", room.right, top + 10, 19, theme.TEXT, "bold", "right")
    track = Rect(room.x, top + 24, room.width, _BAR)
    canvas.box(track, theme.RAISED, radius=3)
    if filled := round(track.width * share.share):
        canvas.box(Rect(track.topleft, (filled, _BAR)), colour, radius=3)
    least, most = (round(track.width * each) for each in (share.least, share.most))
    canvas.box(Rect(track.x + least, track.centery - 1, max(most - least, 2), 2), theme.WHITE, radius=0)
    return track.bottom + 8
