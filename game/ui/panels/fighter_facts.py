"""A heading with advice under it, and the list of a fighter's figures."""

from __future__ import annotations

from pygame import Rect

from game.core.display.view import FighterView
from game.files.rulebooks import Topic
from game.ui import theme
from game.ui.panels.common import caption
from game.ui.widgets.canvas import LEADING, Canvas
from game.ui.widgets.fields import scrolling
from game.ui.widgets.kept import kept
from game.ui.widgets.linked_text import Span, prose

_LABEL_SHARE = 0.4
_SIZE = 14
_LINE = round(_SIZE * LEADING)


@kept
def draw_advice(canvas: Canvas, room: Rect, title: str, advice: str, colour: theme.Colour) -> int:
    canvas.text(title, room.x, room.y + 12, 20, colour, "title", room=room.width)
    return canvas.paragraph(advice, room.x, room.y + 29, room.width, 14) + 6


@kept
def draw_facts(canvas: Canvas, room: Rect, fighter: FighterView) -> None:
    facts = fighter.sheet.facts
    widest = max((canvas.width_of(label, _SIZE) for label, _ in facts), default=0)
    split = min(widest + 12, round(room.width * _LABEL_SHARE))
    left, right = split - 6, room.width - split
    lines = (max(len(canvas.wrap(a, left, _SIZE)), len(canvas.wrap(b, right, _SIZE))) for a, b in facts)
    heights = [count * _LINE + 3 for count in lines]
    canvas.rule(room.x, room.y, room.width)
    caption(canvas, fighter.name, room.x, room.y + 15, room.width)
    window = Rect(room.x, room.y + 28, room.width, room.height - 28)
    known: set[Topic] = set()
    with scrolling(canvas, f"facts:{fighter.id}", window, sum(heights)) as y:
        for (label, value), height in zip(facts, heights, strict=True):
            if window.top - height < y < window.bottom:
                _write(canvas, label, Rect(room.x, y, left, 0), theme.DIM, known)
                _write(canvas, value, Rect(room.x + split, y, right, 0), theme.TEXT, known)
            y += height


def _write(canvas: Canvas, words: str, place: Rect, colour: theme.Colour, known: set[Topic]) -> None:
    """Abbreviations, such as AR, are underlined and open their rule."""
    mentions = canvas.glossary.mentions(words)
    if any(words[each.start : each.end].isupper() and each.topic not in known for each in mentions):
        prose(canvas, [Span(words, colour)], *place.topleft, place.width, _SIZE, known=known)
    else:
        canvas.paragraph(words, *place.topleft, place.width, _SIZE, colour)
