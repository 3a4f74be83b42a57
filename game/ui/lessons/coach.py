"""The card that says what to do, and the gold mark round what it speaks of."""

from __future__ import annotations

from dataclasses import dataclass

from pygame import Rect

from game.ui import keys, theme
from game.ui.panels.layout import GAP, Layout
from game.ui.widgets.attention import Action
from game.ui.widgets.buttons import PRIMARY, QUIET, button
from game.ui.widgets.canvas import Canvas
from game.ui.widgets.terms import Span, prose

_WIDEST = 820
_BUTTON = 150
_TEXT = 17
_LEAST_HEIGHT = 92
_ARROW = 34


@dataclass(frozen=True)
class Card:
    heading: str
    words: str
    nudge: str
    label: str
    action: Action | None
    to_read: bool
    """Its button is the way on, rather than a way round."""


def draw_card(canvas: Canvas, card: Card) -> Rect:
    """Under the turn strip. Returns its place."""
    strip = Layout.of(canvas.rect).strip
    rect = Rect(0, strip.bottom + GAP, min(strip.width, _WIDEST), 0)
    rect.centerx = strip.centerx
    left, width = rect.x + 16, rect.width - _BUTTON - 42

    def write(canvas: Canvas) -> int:
        return prose(canvas, [Span(card.words)], left, rect.y + 32, width, _TEXT)

    rect.height = max(canvas.measure(write) + 12 - rect.y, _LEAST_HEIGHT)
    canvas.panel(rect, theme.BRIGHT_GOLD)
    icon, colour = ("hand-pointing-right", theme.ORANGE) if card.nudge else ("school", theme.GOLD)
    canvas.icon(icon, left + 9, rect.y + 20, 19, colour)
    heading, size = (card.nudge, 15) if card.nudge else (card.heading.upper(), 13)
    canvas.text(heading, left + 26, rect.y + 20, size, colour, "bold", room=rect.width - 58)
    write(canvas)
    place = Rect(rect.right - _BUTTON - 14, rect.bottom - 54, _BUTTON, 40)
    key, style = (keys.CONFIRM, PRIMARY) if card.to_read else (keys.SUGGESTED, QUIET)
    button(canvas, place, card.label, card.action, key=key, style=style, name="coach")
    return rect


def draw_mark(canvas: Canvas, rect: Rect, *, arrow: bool) -> None:
    """A glowing frame, and an arrow over it if it is to be clicked."""
    canvas.box(rect.inflate(14, 14), None, theme.GOLD, 13, line=5, opacity=0.4)
    canvas.box(rect.inflate(6, 6), None, theme.BRIGHT_GOLD, 9, line=3)
    if arrow:
        for size, colour in ((_ARROW + 9, theme.INK), (_ARROW, theme.BRIGHT_GOLD)):
            canvas.icon("arrow-down-bold", rect.centerx, rect.top - _ARROW // 2, size, colour)
