"""Measuring and drawing one line. Sizes are in pixels."""

from __future__ import annotations

import re

import pygame

from game.ui.lettering.fonts import OWN_FONTS, Weight, load_font
from game.ui.lettering.runs import Run, runs_of

IN_EVERY_FONT = "·’“”–—−×…½é"
IN_THE_SANS = "→←↑↓≤≥▲▼"
"""The interface's own signs, for which no font need be asked."""
_PLAIN_TITLE = re.compile(f"[\x01-\x7e{IN_EVERY_FONT}]*")
_PLAIN = re.compile(f"[\x01-\x7e{IN_EVERY_FONT}{IN_THE_SANS}]*")


def width_of(words: str, size: int, weight: Weight = "regular") -> int:
    if _is_plain(words, weight):
        return load_font(OWN_FONTS[weight], size).size(words)[0]
    return sum(_width(run, size) for run in runs_of(words, weight))


def ascent(words: str, size: int, weight: Weight = "regular") -> int:
    """From the top of the drawn line to its baseline."""
    return load_font(OWN_FONTS[weight], size).get_ascent() + (
        0 if _is_plain(words, weight) else _margin(size)
    )


def end_of(words: str, size: int, weight: Weight = "regular") -> int:
    """How far from the line's left edge the next letter would go."""
    if _is_plain(words, weight):
        return width_of(words, size, weight)
    left = 0
    for run in runs_of(words, weight):
        if run.is_last:
            return left if run.right_to_left else left + _width(run, size)
        left += _width(run, size)
    return left


def drawn_line(words: str, size: int, colour: str, weight: Weight = "regular") -> pygame.Surface:
    own = load_font(OWN_FONTS[weight], size)
    if _is_plain(words, weight):
        line = own.render(words, True, colour)
    else:
        height = own.get_height() + 2 * _margin(size)
        line = pygame.Surface((width_of(words, size, weight), height), pygame.SRCALPHA)
        left, baseline = 0, ascent(words, size, weight)
        for run in runs_of(words, weight):
            if width := _width(run, size):
                font = _font(run, size)
                line.blit(font.render(run.letters, True, colour), (left, baseline - font.get_ascent()))
                left += width
    if weight == "title":
        # The serif comes in one thin weight; a second coat gives it body.
        line.blit(line.copy(), (0, 0))
    return line


def _is_plain(words: str, weight: Weight) -> bool:
    return bool((_PLAIN_TITLE if weight == "title" else _PLAIN).fullmatch(words))


def _margin(size: int) -> int:
    """Other scripts reach higher and lower than Latin. It is added at both ends, so the middle stays."""
    return size // 4


def _font(run: Run, size: int) -> pygame.font.Font:
    return load_font(run.font, size, run.script, run.right_to_left)


def _width(run: Run, size: int) -> int:
    return _font(run, size).size(run.letters)[0]
