"""What stands in the forecast's place while there is nothing to forecast: advice, and a fighter's figures."""

from __future__ import annotations

from pygame import Rect

from game.core.view import FighterView
from game.ui import theme
from game.ui.panels.marks import caption
from game.ui.widgets.canvas import Canvas
from game.ui.widgets.fields import scrolling

_LABEL_SHARE = 0.4


def draw_advice(canvas: Canvas, room: Rect, title: str, advice: str, colour: theme.Colour) -> int:
    canvas.text(title, room.x, room.y + 12, 20, colour, "title", room=room.width)
    return canvas.paragraph(advice, room.x, room.y + 29, room.width, 14) + 6


def draw_facts(canvas: Canvas, room: Rect, fighter: FighterView) -> None:
    def write(canvas: Canvas, y: int = 0) -> int:
        widest = max((canvas.width_of(label, 14) for label, _ in fighter.sheet.facts), default=0)
        split = min(widest + 12, round(room.width * _LABEL_SHARE))
        for label, value in fighter.sheet.facts:
            left = canvas.paragraph(label, room.x, y, split - 6, 14, theme.DIM)
            y = max(left, canvas.paragraph(value, room.x + split, y, room.width - split, 14)) + 3
        return y

    canvas.rule(room.x, room.y, room.width)
    caption(canvas, fighter.name, room.x, room.y + 15, room.width)
    window = Rect(room.x, room.y + 28, room.width, room.height - 28)
    with scrolling(canvas, f"facts:{fighter.id}", window, canvas.measure(write)) as top:
        write(canvas, top)
