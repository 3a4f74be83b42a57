"""A fighter at full length, for the screens between battles."""

from __future__ import annotations

from functools import lru_cache

import pygame

from game.ui import theme
from game.ui.figures.art import rasterise
from game.ui.figures.doll import Doll
from game.ui.figures.sprites import figure_sprite

_ROOM = (-80, -145, 160, 160)
ABOVE_FEET = -(_ROOM[1] + _ROOM[3] / 2)
"""How far the middle of the picture lies above the feet, in the units of the art."""


@lru_cache(maxsize=64)
def standing(doll: Doll, scale: float, leftward: bool = False, base: bool = True) -> pygame.Surface:
    ring = (
        f'<ellipse rx="27" ry="8" fill="{theme.side_shade(doll.side)}" '
        f'stroke="{theme.side_colour(doll.side)}" stroke-width="1.6"/>'
    )
    picture = rasterise(ring if base else "", _ROOM, scale)
    sprite = figure_sprite(doll, scale, leftward)
    sprite.draw(picture, (-_ROOM[0] * scale, -_ROOM[1] * scale))
    return picture
