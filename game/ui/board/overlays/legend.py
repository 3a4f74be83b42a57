"""The key to each overlay, drawn with the same styles as the map."""

from __future__ import annotations

from dataclasses import dataclass
from functools import lru_cache

import pygame
from pygame import Surface, Vector2

from game.core.display.overlays import Hold, Legend
from game.ui import theme
from game.ui.board.drawing import signs, styles
from game.ui.board.drawing.areas import AreaStyle
from game.ui.board.drawing.badges import hold_badge
from game.ui.board.drawing.strokes import Pen, blit_stamps, line_sprite, snapped, stamps_along, tile
from game.ui.board.overlays.links import Arrows, link_sprite, tie_sprite
from game.ui.board.overlays.query import Overlay
from game.ui.board.tokens import Rim, base_sprite, dying_badge
from game.ui.figures.art import Sprite

_SWATCH = Vector2(34, 22)
_ART_SCALE = 0.6
_HOLDS = {Hold.EVEN: "Evenly engaged", Hold.KEEPS_OFF: "Holds the foe off", Hold.INSIDE: "Inside the reach"}


@dataclass(frozen=True)
class LegendEntry:
    swatch: Surface
    label: str


@lru_cache(maxsize=32)
def legend_entries(
    legend: Legend, overlay: Overlay, scale: float = 1, side: int = 0, foe: int = 1
) -> tuple[LegendEntry, ...]:
    """Swatches are 34 by 22 pixels times `scale`, in the colours of the two sides given by index."""
    if overlay is Overlay.REACH:
        return (
            LegendEntry(_area(styles.reach(side), scale), "Weapon's reach"),
            LegendEntry(_area(styles.threat(foe), scale), "Enemy's threat"),
            LegendEntry(_line(styles.shot(side), scale), "Missile range"),
            LegendEntry(_swatch(base_sprite(foe, 0.38 * scale, 180, rim=Rim.TARGET), scale), "Can be struck"),
        )
    if overlay is Overlay.ENGAGEMENT:
        half = Vector2(_SWATCH.x / 2 - 1, 0) / _ART_SCALE
        arrow = Arrows(Hold.EVEN, side, theme.side_colour(side), None)
        link = link_sprite(snapped(2 * half), 0, 16, arrow, (0.01, 0.01), _ART_SCALE * scale)
        tie = tie_sprite(snapped(2 * half), _ART_SCALE * scale)
        return (
            *(LegendEntry(_badge(hold, side, scale), _HOLDS[hold]) for hold in legend.holds),
            LegendEntry(_swatch(link, scale, half.x * _ART_SCALE), "Can strike that way"),
            LegendEntry(_swatch(tie, scale, half.x * _ART_SCALE), "Others engaged"),
            LegendEntry(_swatch(dying_badge(0.75 * scale), scale), "Dying"),
        )
    return tuple(
        LegendEntry(
            _swatch(signs.cover_badge(cover, 0.72 * scale), scale), f"{cover.name.capitalize()} cover"
        )
        for cover in styles.COVER
    )


def _blank(scale: float) -> tuple[Surface, Vector2]:
    return Surface(_SWATCH * scale, pygame.SRCALPHA), _SWATCH * scale / 2


def _area(style: AreaStyle, scale: float) -> Surface:
    swatch, middle = _blank(scale)
    half = middle - Vector2(2, 2) * scale
    corners = [Vector2(half.x * x, half.y * y) for x, y in ((-1, -1), (1, -1), (1, 1), (-1, 1))]
    if style.tint:
        tile(tuple(map(snapped, corners)), style.tint, scale * _ART_SCALE).draw(swatch, middle)
    if style.pen:
        blit_stamps(
            swatch, stamps_along(corners, style.pen, scale * _ART_SCALE, closed=True), snapped(middle)
        )
    return swatch


def _swatch(sprite: Sprite, scale: float, left: float = 0) -> Surface:
    swatch, middle = _blank(scale)
    sprite.draw(swatch, middle - Vector2(left * scale, 0))
    return swatch


def _badge(hold: Hold, side: int, scale: float) -> Surface:
    size = round(_SWATCH.y * scale)
    return _swatch(Sprite(hold_badge(hold, side, size), (-size // 2, -size // 2)), scale)


def _line(pen: Pen, scale: float) -> Surface:
    half = Vector2(_SWATCH.x / 2 - 2, 0) * scale
    return _swatch(line_sprite([-half, half], pen, scale * _ART_SCALE), scale)
