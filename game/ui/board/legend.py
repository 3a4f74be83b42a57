"""The key to each overlay, drawn with the same styles as the map."""

from __future__ import annotations

from dataclasses import dataclass
from functools import lru_cache

import pygame
from pygame import Surface, Vector2

from game.core.display.overlays import Hold, Legend
from game.core.map.terrain import Cover
from game.ui import theme
from game.ui.board import signs, styles
from game.ui.board.areas import AreaStyle
from game.ui.board.labels import pill
from game.ui.board.overlay_data import Overlay
from game.ui.board.strokes import Pen, blit_stamps, line_sprite, snapped, stamps_along, tile

_SWATCH = Vector2(34, 22)
_ART_SCALE = 0.6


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
            LegendEntry(_line(styles.shot(side), "", scale), "Missile range"),
            LegendEntry(_brackets(scale), "Can be struck"),
        )
    if overlay is Overlay.ENGAGEMENT:
        names = {
            Hold.EVEN: "Evenly engaged",
            Hold.KEEPS_OFF: "Holds the foe off",
            Hold.INSIDE: "Inside the reach",
        }
        return tuple(
            LegendEntry(_line(styles.link(hold, side), styles.HOLD_ICONS[hold], scale), names[hold])
            for hold in legend.holds
        )
    return tuple(
        LegendEntry(_cover(cover, scale), f"{cover.name.capitalize()} cover") for cover in styles.COVER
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


def _line(pen: Pen, icon: str, scale: float) -> Surface:
    swatch, middle = _blank(scale)
    half = Vector2(middle.x - 2 * scale, 0)
    line_sprite([-half, half], pen, scale * _ART_SCALE).draw(swatch, middle)
    if icon:
        badge = pill("", icon, pen.colour, 0.75 * scale)
        swatch.blit(badge, badge.get_rect(center=middle))
    return swatch


def _brackets(scale: float) -> Surface:
    swatch, middle = _blank(scale)
    signs.brackets(snapped(Vector2(20, 18) * scale), theme.WHITE, 2.8, scale * _ART_SCALE).draw(
        swatch, middle
    )
    return swatch


def _cover(cover: Cover, scale: float) -> Surface:
    swatch, middle = _blank(scale)
    signs.cover_badge(cover, 0.72 * scale).draw(swatch, middle)
    return swatch
