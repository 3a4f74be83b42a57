"""Words on the map, in dark pills that keep clear of figures and of each other."""

from __future__ import annotations

import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import product

import pygame
from pygame import Rect, Surface, Vector2

from game.ui import theme
from game.ui.figures.art import rasterise
from game.ui.theme import Colour

_TEXT, _HEIGHT, _ICON, _PADDING = 15, 24, 16, 10
MOST_LABELS = 2
_WAYS = [
    Vector2(way)
    for way in ((1, 0), (-1, 0), (0, 1), (0, -1), (0.8, 0.6), (-0.8, 0.6), (0.8, -0.6), (-0.8, -0.6))
]
_TETHERS = (28, 50, 76, 106, 140, 180, 230, 290)
"""The lengths of line to try, in pixels at a scale of 1."""
_CROSSING = 200
"""How much longer a line may be, for each figure that it then need not pass behind."""


@dataclass(frozen=True)
class Label:
    words: str
    icon: str
    colour: Colour
    anchors: Sequence[Vector2]
    """Points of the window that it may stand at, the best first."""
    tethered: bool = True
    """Whether it may stand a little way off, on a line."""
    fill: Colour = theme.INK
    name: tuple[str, Colour] | None = None
    """A fighter's name that the words may begin with, and its side's colour."""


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
            pygame.draw.aacircle(surface, theme.INK, self.anchor, self.rect.height / 6)
            pygame.draw.aacircle(surface, self.label.colour, self.anchor, self.rect.height / 6 - 1.5)


@lru_cache(maxsize=256)
def pill(
    words: str,
    icon: str,
    colour: Colour,
    scale: float,
    fill: Colour = theme.INK,
    name: tuple[str, Colour] | None = None,
) -> Surface:
    """With no words, a round badge."""
    height = round(_HEIGHT * scale)
    text = theme.text(words, round(_TEXT * scale), theme.TEXT, "semibold")
    indent = round((_PADDING + (_ICON + 3 if icon else 0)) * scale)
    width = indent + text.width + round(_PADDING * scale) if words else height
    picture = rasterise(
        f'<rect x="1" y="1" width="{width - 2}" height="{height - 2}" rx="{height / 2 - 1}" '
        f'fill="{fill}" fill-opacity=".94" stroke="{colour}" stroke-width="{1.4 * scale}"/>',
        (0, 0, width, height),
        1,
    )
    if icon:
        glyph = theme.icon(icon, round(_ICON * scale), colour if fill == theme.INK else theme.WHITE)
        picture.blit(glyph, glyph.get_rect(center=(round(16 * scale) if words else height // 2, height // 2)))
    at = text.get_rect(midleft=(indent, height // 2))
    named = 0
    if name and words.startswith(name[0]):
        named = picture.blit(theme.text(name[0], round(_TEXT * scale), name[1], "semibold"), at).width
    picture.blit(text, at.move(named, 0), (named, 0, text.width, text.height))
    return picture


def place(
    labels: Iterable[Label], obstacles: Sequence[Rect], within: Rect, scale: float
) -> list[PlacedLabel]:
    """The first `MOST_LABELS` that have a free place, each in its best."""
    taken, placed = list(obstacles), list[PlacedLabel]()
    for label in labels:
        picture = pill(label.words, label.icon, label.colour, scale, label.fill, label.name)
        best, least = None, math.inf
        for length, rect, anchor in _places(label, picture, within, scale):
            if length >= least:
                break
            if within.contains(rect) and rect.collidelist(taken) < 0:
                crossed = _crossed(anchor, Rect(anchor, (1, 1)).clamp(rect).topleft, taken)
                if (cost := length + _CROSSING * crossed) < least:
                    best, least = PlacedLabel(label, picture, rect, anchor), cost
        if best:
            taken.append(best.rect.inflate(6, 6))
            placed.append(best)
        if len(placed) == MOST_LABELS:
            break
    return placed


def _crossed(start: Vector2, end: tuple[int, int], taken: Sequence[Rect]) -> int:
    """How many things a line passes behind, apart from the one that it starts at."""
    near = [
        taken[each].scale_by(0.85) for each in Rect(start, (1, 1)).union((end, (1, 1))).collidelistall(taken)
    ]
    return sum(bool(rect.clipline(start, end)) for rect in near) - any(
        rect.collidepoint(start) for rect in near
    )


def _places(
    label: Label, picture: Surface, within: Rect, scale: float
) -> Iterator[tuple[int, Rect, Vector2]]:
    """Each with the length of its line, the shortest first."""
    anchors = [anchor for anchor in label.anchors if within.collidepoint(anchor)]
    for anchor in anchors:
        yield 0, picture.get_rect(center=anchor), anchor
    for length, anchor, way in product(_TETHERS if label.tethered else (), anchors[:3], _WAYS):
        centre = anchor + way * length * scale + (way.x * picture.width / 2, 0)
        yield length, picture.get_rect(center=centre), anchor
