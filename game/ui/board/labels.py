"""Words on the map, in dark pills that keep clear of figures and of each other."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache

import pygame
from pygame import Rect, Surface, Vector2

from game.ui import theme
from game.ui.figures.art import rasterise
from game.ui.theme import Colour

_TEXT, _HEIGHT, _ICON, _PADDING = 14, 24, 16, 10
_SHIFTS = sorted(
    (
        (across, down)
        for across in (0, -0.55, 0.55, -0.9, 0.9)
        for down in (0, 1, -1, 1.7, 2.6, -2.2, 3.6, -3.4, -4.4)
    ),
    key=lambda shift: abs(shift[0]) * 3.2 + abs(shift[1]) + (shift[1] < 0) * 0.6,
)
"""The places to try, in the label's own widths and heights, nearest first."""


@dataclass(frozen=True)
class Label:
    words: str
    icon: str
    colour: Colour
    anchors: Sequence[Vector2]
    """Points of the window that it may stand at, the best first."""
    tethered: bool = True
    """Whether it may stand a little way off, on a line."""


@dataclass(frozen=True)
class PlacedLabel:
    label: Label
    picture: Surface
    rect: Rect
    anchor: Vector2

    def moved(self, dx: int, dy: int) -> PlacedLabel:
        return PlacedLabel(self.label, self.picture, self.rect.move(dx, dy), self.anchor + Vector2(dx, dy))

    def draw_tether(self, surface: Surface) -> None:
        if not self.rect.collidepoint(self.anchor):
            inner = self.rect.inflate(-self.rect.height, 0)
            end = min(max(self.anchor.x, inner.left), inner.right), self.rect.centery
            pygame.draw.aaline(surface, theme.INK, self.anchor, end, 4)
            pygame.draw.aaline(surface, self.label.colour, self.anchor, end, 2)


@lru_cache(maxsize=256)
def pill(words: str, icon: str, colour: Colour, scale: float) -> Surface:
    """With no words, a round badge."""
    height = round(_HEIGHT * scale)
    text = theme.text(words, round(_TEXT * scale), theme.TEXT, "semibold")
    indent = round((_PADDING + (_ICON + 3 if icon else 0)) * scale)
    width = indent + text.width + round(_PADDING * scale) if words else height
    picture = rasterise(
        f'<rect x="1" y="1" width="{width - 2}" height="{height - 2}" rx="{height / 2 - 1}" '
        f'fill="{theme.INK}" fill-opacity=".92" stroke="{colour}" stroke-width="{1.4 * scale}"/>',
        (0, 0, width, height),
        1,
    )
    if icon:
        glyph = theme.icon(icon, round(_ICON * scale), colour)
        picture.blit(glyph, glyph.get_rect(center=(round(16 * scale) if words else height // 2, height // 2)))
    picture.blit(text, text.get_rect(midleft=(indent, height // 2)))
    return picture


def place(
    labels: Iterable[Label], obstacles: Sequence[Rect], within: Rect, scale: float
) -> list[PlacedLabel]:
    """Give each label in turn the nearest free place. One that has none is left out."""
    taken, placed = list(obstacles), []
    for label in labels:
        picture = pill(label.words, label.icon, label.colour, scale)
        width, height = picture.size
        places = (
            (picture.get_rect(center=(anchor.x + across * width, anchor.y + down * height)), anchor)
            for across, down in (_SHIFTS if label.tethered else _SHIFTS[:1])
            for anchor in label.anchors
            if within.collidepoint(anchor)
        )
        for rect, anchor in places:
            if within.contains(rect) and rect.collidelist(taken) < 0:
                taken.append(rect.inflate(6, 4))
                placed.append(PlacedLabel(label, picture, rect, anchor))
                break
    return placed
