"""Choosing a fighter's picture among those in the user's folder, or dropping a new one."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from pathlib import Path

import pygame
from pygame import Rect

from game.files.fighter_pictures import own_pictures, pictures_folder
from game.ui import theme
from game.ui.app import App
from game.ui.dialogs.dialog import Popup
from game.ui.figures.pictures import adopt_picture, own_picture
from game.ui.widgets.buttons import CHOSEN, QUIET, plate
from game.ui.widgets.canvas import Canvas
from game.ui.widgets.fields import scrolling
from game.ui.widgets.input_state import Spot, Tip

_COLUMNS, _MOST_ROWS, _CARD = 8, 4, 96
_HOW = "Drop a picture on the window, or put some in {}"


class PicturePicker(Popup):
    caption = "Picture"

    def __init__(self, app: App, now: str | None, choose: Callable[[str], object]) -> None:
        super().__init__(app)
        self._names, self._now, self._choose = (
            ["", *(path.name for path in own_pictures())],
            now or "",
            choose,
        )

    def draw(self, canvas: Canvas) -> None:
        rows = -(-len(self._names) // _COLUMNS)
        room = self.open_panel(canvas, _COLUMNS * _CARD, 48 + min(rows, _MOST_ROWS) * _CARD)
        canvas.paragraph(
            _HOW.format(pictures_folder()), *room.topleft, room.width, 15, theme.DIM, most_lines=2
        )
        window = Rect(room.x, room.y + 48, room.width, room.height - 48)
        with scrolling(canvas, "pictures", window, rows * _CARD) as top:
            for index, name in enumerate(self._names):
                row, column = divmod(index, _COLUMNS)
                card = Rect(room.x + column * _CARD, top + row * _CARD, _CARD - 4, _CARD - 4)
                self._card(canvas, card, name, seen=card.colliderect(window))

    def drop(self, path: Path) -> bool:
        self._pick(adopt_picture(path))
        return True

    def _card(self, canvas: Canvas, card: Rect, name: str, *, seen: bool) -> None:
        """One that is out of sight is not read."""
        picture = own_picture(name) if seen else None
        damaged = bool(seen and name and not picture)
        tip = Tip(name or "No picture", warning="It cannot be read as a picture." * damaged)
        spot = Spot(f"picture:{name}", card, None if damaged else partial(self._pick, name), tip)
        plate(canvas, spot, CHOSEN if name == self._now else QUIET)
        if picture:
            canvas.picture(
                pygame.transform.smoothscale(picture, [canvas.px(card.width - 12)] * 2), *card.center
            )
        else:
            canvas.text("Damaged" if damaged else "A figure", *card.center, 14, theme.TEXT, align="centre")

    def _pick(self, name: str) -> None:
        self.close()
        self._choose(name)
