"""Floating text: the tip of whatever has the focus or the mouse, and toasts."""

from __future__ import annotations

from pygame import Rect

from game.ui import keys, theme
from game.ui.widgets.buttons import key_label
from game.ui.widgets.canvas import Canvas
from game.ui.widgets.input_state import Tip

_WIDEST = 300
_WIDEST_TOAST = 556
"""It stays between the battle's two columns."""
_PADDING = 10


def draw_tip(canvas: Canvas, tip: Tip, about: Rect) -> None:
    """Above the thing that it is about, or below if there is no room."""
    topics = canvas.glossary.topics_pointed_at(canvas.inputs)
    more = (
        f"Right-click or {key_label(canvas, keys.LOOK_UP)}: {topics[0].name} in the rules" if topics else ""
    )
    widths = [canvas.width_of(words, 15, "semibold") for words in (tip.title, tip.body, tip.warning)]
    width = min(max(*widths, canvas.width_of(more, 13)) + 2, _WIDEST)

    def write(canvas: Canvas, x: int = 0, y: int = 0) -> int:
        y = canvas.paragraph(tip.title, x, y, width, 15, theme.GOLD, "semibold")
        y = canvas.paragraph(tip.body, x, y, width, 14)
        y = canvas.paragraph(tip.warning, x, y, width, 14, theme.WARNING, "semibold")
        return canvas.paragraph(more, x, y + 3 * bool(more), width, 13, theme.DIM)

    frame = Rect(0, 0, width + 2 * _PADDING, canvas.measure(write) + 2 * _PADDING - 4)
    frame.midbottom = (about.centerx, about.top - 8)
    if frame.top < 0:
        frame.top = about.bottom + 8
    frame.clamp_ip(canvas.rect.inflate(-8, -8))
    canvas.box(frame, theme.INK, theme.OLD_GOLD)
    canvas.frame(frame, floating=True)
    write(canvas, frame.x + _PADDING, frame.y + _PADDING - 2)


def draw_toast(canvas: Canvas, words: str) -> None:
    width = min(max(canvas.width_of(line, 16) for line in words.split("\n")) + 2, _WIDEST_TOAST)
    height = canvas.measure(lambda dry_run: dry_run.paragraph(words, 0, 0, width, 16, most_lines=8))
    frame = Rect(0, 112, width + 32, height + 16)
    frame.centerx = canvas.rect.centerx
    canvas.box(frame, theme.INK, theme.GOLD, 12, opacity=0.95)
    canvas.frame(frame, floating=True)
    canvas.paragraph(words, frame.x + 16, frame.y + 8, width, 16, most_lines=8)
