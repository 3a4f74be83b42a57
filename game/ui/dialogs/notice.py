"""A dialog of things that the player should read, and what can be done about them."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from pygame import Rect

from game.ui import keys, theme
from game.ui.app import App
from game.ui.dialogs.dialog import Dialog
from game.ui.widgets.buttons import PLAIN, PRIMARY, button
from game.ui.widgets.canvas import Canvas
from game.ui.widgets.fields import scrolling

_WIDTH, _TALLEST = 760, 460
_BUTTON = (210, 42)


class Choice(NamedTuple):
    label: str
    action: Callable[[], object] = lambda: None


class NoticeDialog(Dialog):
    def __init__(
        self,
        app: App,
        caption: str,
        lead: str,
        points: Sequence[str] = (),
        choices: Sequence[Choice] = (Choice("Close"),),
    ) -> None:
        """Enter takes the first choice. Each closes the dialog."""
        super().__init__(app)
        self.caption, self.lead, self.points, self._choices = caption, lead, points, choices
        app.inputs.scrolled.pop("notice", None)

    def draw(self, canvas: Canvas) -> None:
        height = canvas.measure(self._write)
        room = self.open_panel(canvas, _WIDTH, min(height, _TALLEST) + _BUTTON[1] + 16)
        window = Rect(room.topleft, (room.width, room.height - _BUTTON[1] - 12))
        with scrolling(canvas, "notice", window, height) as top:
            self._write(canvas, room.x, top)
        for column, choice in enumerate(self._choices):
            place = Rect((room.x + column * (_BUTTON[0] + 10), room.bottom - _BUTTON[1]), _BUTTON)
            style, key = (PLAIN, "") if column else (PRIMARY, keys.CONFIRM)
            button(canvas, place, choice.label, partial(self._take, choice), style=style, key=key)

    def _write(self, canvas: Canvas, x: int = 0, y: int = 0) -> int:
        y = canvas.paragraph(self.lead, x, y, _WIDTH - 8, 17) + 8
        for point in self.points:
            canvas.box(Rect(x + 3, y + 8, 5, 5), theme.GOLD, radius=2)
            y = canvas.paragraph(point, x + 18, y, _WIDTH - 26, 15, theme.DIM) + 4
        return y

    def _take(self, choice: Choice) -> None:
        self.app.pop()
        self.app.attempt(choice.action)
