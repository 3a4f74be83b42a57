"""The row of things to do in camp."""

from __future__ import annotations

from typing import NamedTuple

from pygame import Rect

from game.ui import keys, theme
from game.ui.widgets.buttons import keycap, plate
from game.ui.widgets.canvas import Canvas
from game.ui.widgets.input_state import Action, Spot
from game.ui.widgets.kept import kept


class Errand(NamedTuple):
    title: str
    icon: str
    note: str
    open: Action
    urgent: bool = False


@kept
def draw_camp_bar(canvas: Canvas, rect: Rect, errands: list[Errand]) -> None:
    canvas.panel(rect)
    width = (rect.width - 8) // len(errands)
    for place, errand in enumerate(errands):
        box, key = (
            Rect(rect.x + 7 + place * width, rect.y + 6, width - 5, rect.height - 12),
            keys.number(place),
        )
        plate(canvas, Spot(errand.title, box, errand.open, key=key))
        canvas.icon(errand.icon, box.x + 20, box.centery, 24, theme.BAD if errand.urgent else theme.GOLD)
        canvas.text(errand.title, box.x + 39, box.centery - 8, 17, weight="semibold")
        ink = theme.BAD if errand.urgent else theme.DIM
        canvas.text(errand.note, box.x + 39, box.centery + 10, 13, ink, room=box.width - 43)
        keycap(canvas, key, box.right - 4, box.y + 13, right=True)
