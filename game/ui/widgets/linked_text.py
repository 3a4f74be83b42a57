"""Wrapped text in which the rules' terms are underlined, and open the reference."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache, partial

import pygame
from pygame import Rect

from game.files.rulebooks import Topic
from game.ui import lettering, theme
from game.ui.theme import Colour, Weight
from game.ui.widgets.canvas import LEADING, WORD, Canvas
from game.ui.widgets.input_state import Spot, Tip

_WORD = re.compile(WORD)
_UNDER_MIDDLE = 0.52
"""How far below a line's middle its underline runs, as a share of the text's size."""


@dataclass(frozen=True, slots=True)
class Span:
    words: str
    colour: Colour = theme.TEXT
    weight: Weight = "regular"
    linked: bool = True
    """A fighter's name is not a term, even if it is spelt like one."""


@dataclass(frozen=True, slots=True)
class _Piece:
    """The part of a span that falls on one line. `start` counts characters and `left` pixels."""

    span: Span
    words: str
    start: int
    left: int
    line: int


def prose(
    canvas: Canvas,
    spans: Sequence[Span],
    x: float,
    top: int,
    width: int,
    size: int = 15,
    *,
    known: set[Topic] | None = None,
    in_tab_order: bool = False,
) -> int:
    """Draw from `top` down, and return where it ends. A topic is linked once, and is then `known`."""
    pieces, step = _flowed(tuple(spans), canvas.px(size), canvas.px(width)), round(size * LEADING)
    for piece in pieces:
        left, y = x + piece.left / canvas.scale, top + (piece.line + 0.5) * step
        canvas.text(piece.words, left, y, size, piece.span.colour, piece.span.weight)
    known = set() if known is None else known
    for mention in canvas.glossary.mentions("".join(span.words for span in spans)):
        if mention.topic in known:
            continue
        for piece in pieces:
            first, last = max(mention.start - piece.start, 0), max(mention.end - piece.start, 0)
            if piece.span.linked and piece.words[first:last]:
                left, right = (
                    canvas.width_of(piece.words[:n], size, piece.span.weight) for n in (first, last)
                )
                place = Rect(
                    x + piece.left / canvas.scale + left, top + piece.line * step, right - left, step
                )
                _link(canvas, place, size, mention.topic, in_tab_order)
                known.add(mention.topic)
    return top + (pieces[-1].line + 1) * step if pieces else top


def rule_button(canvas: Canvas, rect: Rect, topic: Topic) -> None:
    """A small book, for a widget whose own click does something else."""
    name = _offer(canvas, rect, topic, in_tab_order=False)
    canvas.icon("book-open-variant", *rect.center, 15, theme.BRIGHT_GOLD if canvas.lit(name) else theme.FAINT)


def right_clicks_a_term(canvas: Canvas, event: pygame.event.Event) -> bool:
    """A tooltip goes when the mouse leaves its widget, so this is the mouse's way to its terms."""
    right_click = event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_RIGHT
    return right_click and bool(canvas.glossary.topics_pointed_at(canvas.inputs))


def _link(canvas: Canvas, rect: Rect, size: int, topic: Topic, in_tab_order: bool) -> None:
    name = _offer(canvas, rect, topic, in_tab_order)
    if canvas.inputs.focused == name:
        canvas.box(rect.inflate(6, 2), None, theme.WHITE, 3, line=2)
    line = Rect(rect.x, rect.centery + round(size * _UNDER_MIDDLE), rect.width, 1)
    canvas.box(line, theme.BRIGHT_GOLD if canvas.lit(name) else theme.OLD_GOLD, radius=0)


def _offer(canvas: Canvas, rect: Rect, topic: Topic, in_tab_order: bool) -> str:
    """A log holds too many terms for Tab to stop at. The keyboard finds those listed in the reference."""
    glossary = canvas.glossary
    name = f"{'' if in_tab_order else '_'}term:{topic.name}:{glossary.seen.count(topic)}"
    canvas.add(Spot(name, rect, partial(glossary.look_up, topic), Tip(topic.name, topic.summary)))
    glossary.seen.append(topic)
    glossary.subjects[name] = topic
    return name


@lru_cache(maxsize=2048)
def _flowed(spans: tuple[Span, ...], size: int, room: int) -> tuple[_Piece, ...]:
    def pieces(start: int, end: int, line: int) -> Iterator[tuple[_Piece, int]]:
        """Each with its right edge."""
        offset = left = 0
        for span in spans:
            first = max(start - offset, 0)
            if words := span.words[first : max(end - offset, 0)]:
                right = left + lettering.width_of(words, size, span.weight)
                yield _Piece(span, words, offset + first, left, line), right
                left = right
            offset += len(span.words)

    whole = "".join(span.words for span in spans)
    lines: list[tuple[int, int]] = []
    for word in _WORD.finditer(whole):
        start = lines[-1][0] if lines else 0
        unbroken = lines and "\n" not in whole[start : word.end()]
        if unbroken and all(right <= room for _, right in pieces(start, word.end(), 0)):
            lines[-1] = start, word.end()
        else:
            lines.append(word.span())
    return tuple(piece for line, bounds in enumerate(lines) for piece, _ in pieces(*bounds, line))
