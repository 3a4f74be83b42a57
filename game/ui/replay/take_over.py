"""Who sits where, when a replay becomes a battle again."""

from __future__ import annotations

from functools import partial

from pygame import Rect

from game.ai import HUMAN, SEATS
from game.api import Match
from game.ui import keys, theme
from game.ui.app import App
from game.ui.dialogs.dialog import Dialog
from game.ui.widgets.buttons import PRIMARY, button
from game.ui.widgets.canvas import Canvas
from game.ui.widgets.fields import choice_row
from game.ui.widgets.input_state import Tip

_WIDTH, _ROW = 640, 42
_SEATS = {seat: Tip("Person" if seat == HUMAN else seat.capitalize()) for seat in SEATS}
_ABOUT = "This starts a battle of its own. The same orders will meet the same dice as in the record."


class TakeOverDialog(Dialog):
    caption = "Take over"

    def __init__(self, app: App, match: Match) -> None:
        super().__init__(app)
        self._match = match
        if HUMAN not in match.seats.values():
            match.seats[match.sides[0]] = HUMAN

    def draw(self, canvas: Canvas) -> None:
        match, sides = self._match, self._match.setup.sides
        words = "\n".join((_ABOUT, *match.notices))
        height = canvas.measure(lambda trial: trial.paragraph(words, 0, 0, _WIDTH)) + 12
        room = self.open_panel(canvas, _WIDTH, height + len(sides) * _ROW + 52)
        canvas.paragraph(words, room.x, room.y, room.width, 15, theme.DIM)
        for index, side in enumerate(sides):
            row = Rect(room.x + 200, room.y + height + index * _ROW, room.width - 197, _ROW - 6)
            canvas.text(side.name, room.x, row.centery, 17, theme.side_colour(index), "semibold", room=190)
            seat = partial(match.seats.__setitem__, side.id)
            choice_row(canvas, f"seat:{side.id}", row, _SEATS, match.seats[side.id], seat)
        place = Rect(room.centerx - 120, room.bottom - 42, 240, 42)
        button(canvas, place, "Play on", self._begin, icon="sword-cross", key=keys.CONFIRM, style=PRIMARY)

    def _begin(self) -> None:
        self._match.set_seats(self._match.seats)
        self.app.router.battle(self._match)
