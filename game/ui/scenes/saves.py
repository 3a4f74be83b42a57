"""The list of saved battles."""

from __future__ import annotations

import time
from functools import partial

from pygame import Rect

from game.ui import theme
from game.ui.app import App
from game.ui.play.shelf import saved_battles, saves_folder
from game.ui.scenes import goto
from game.ui.scenes.dialog import Dialog
from game.ui.widgets.attention import Spot
from game.ui.widgets.buttons import QUIET, plate
from game.ui.widgets.canvas import Canvas
from game.ui.widgets.fields import scrolling

_ROW = 44


class SavesDialog(Dialog):
    caption = "Load a battle"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._saves = {path: time.localtime(path.stat().st_mtime) for path in saved_battles()}

    def draw(self, canvas: Canvas) -> None:
        room = self.open_panel(canvas, 600, min(max(len(self._saves), 2), 10) * _ROW + 44)
        where = f"Saves are kept in {saves_folder()}"
        canvas.paragraph(where, room.x, room.bottom - 34, room.width, 13, theme.DIM, most_lines=2)
        room.height -= 44
        if not self._saves:
            canvas.text("No battle has been saved yet.", *room.center, 17, theme.DIM, align="centre")
        with scrolling(canvas, "saves", room, len(self._saves) * _ROW) as top:
            for row, (path, when) in enumerate(self._saves.items()):
                place = Rect(room.x, top + row * _ROW, room.width, _ROW - 4)
                plate(
                    canvas,
                    Spot(f"save:{path.stem}", place, partial(goto.saved_battle, self.app, path)),
                    QUIET,
                )
                name = path.stem.replace("-", " ").capitalize()
                canvas.text(name, place.x + 12, place.centery, 16, weight="semibold", room=place.width - 170)
                date = time.strftime("%d %b %Y, %H:%M", when)
                canvas.text(date, place.right - 12, place.centery, 14, theme.DIM, align="right")
