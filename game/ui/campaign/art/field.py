"""A contract's field, in small."""

from __future__ import annotations

from functools import lru_cache

import pygame
from pygame import Vector2

from game.files.fields import FieldId, generate
from game.ui import theme
from game.ui.scenery import scenery_of_field
from game.ui.scenery.paintings import QUEUE

_MARKS = 5


def field_thumbnail(name: str, size: tuple[int, int], starts: tuple[str, ...]) -> pygame.Surface:
    """Its middle, filling `size`, with marks in the zone where each side starts. Asking has it painted."""
    return _thumbnail(name, size, starts, QUEUE.finished)


@lru_cache(maxsize=4)
def _thumbnail(name: str, size: tuple[int, int], starts: tuple[str, ...], _paintings: int) -> pygame.Surface:
    field = FieldId.parse(name)
    assert field
    board = generate(*field).board
    scenery = scenery_of_field(field, board)
    ground = scenery.picture.copy()
    for side, zone in enumerate(starts):
        places = [Vector2(scenery.geometry.centre(cell)) for cell in board.zones[zone]]
        middle = sum(places, Vector2()) / len(places)
        for place in sorted(places, key=middle.distance_to)[:_MARKS]:
            for radius, colour in ((0.019, theme.INK), (0.014, theme.side_colour(side))):
                _mark(ground, place, radius * ground.width, colour, diamond=bool(side))
    crop = pygame.Rect((0, 0), size).fit(ground.get_rect())
    return pygame.transform.smoothscale(ground.subsurface(crop.clip(ground.get_rect())), size)


def _mark(
    ground: pygame.Surface, place: Vector2, radius: float, colour: theme.Colour, *, diamond: bool
) -> None:
    corners = 4 if diamond else 16
    points = [
        place + Vector2(radius * (1.2 if diamond else 0.95), 0).rotate(360 * n / corners)
        for n in range(corners)
    ]
    pygame.draw.polygon(ground, colour, points)
