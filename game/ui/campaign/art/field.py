"""A contract's field, in small."""

from __future__ import annotations

from functools import lru_cache

import pygame

from game.files.fields import FieldId, generate
from game.ui.scenery import scenery_of_field
from game.ui.scenery.paintings import QUEUE


def field_thumbnail(name: str, size: tuple[int, int]) -> pygame.Surface:
    """Its middle, filling `size`. Asking has it painted."""
    return _thumbnail(name, size, QUEUE.finished)


@lru_cache(maxsize=4)
def _thumbnail(name: str, size: tuple[int, int], _paintings: int) -> pygame.Surface:
    field = FieldId.parse(name)
    assert field
    ground = scenery_of_field(field, generate(*field).board).picture
    crop = pygame.Rect((0, 0), size).fit(ground.get_rect())
    return pygame.transform.smoothscale(ground.subsurface(crop.clip(ground.get_rect())), size)
