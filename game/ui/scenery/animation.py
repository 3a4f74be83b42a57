"""The parts of a map that move, each redrawn with whatever lies under and over it."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import product

import pygame

from game.files.tiled.nodes import Colour
from game.ui.scenery.sprites import MapSprite

_BUCKET = 64
MOST_PATCHES = 20_000
"""Any animated tiles beyond these stand still."""


@dataclass
class AnimatedPatch:
    rect: pygame.Rect
    background: Colour
    sprites: list[MapSprite] = field(default_factory=list)
    _shown: tuple[list[int], pygame.Surface] | None = None

    def image_at(self, milliseconds: int) -> pygame.Surface:
        """The same surface for as long as the frames stay the same."""
        frames = [sprite.animation.frame_at(milliseconds) for sprite in self.sprites]
        if self._shown is None or self._shown[0] != frames:
            image = pygame.Surface(self.rect.size, pygame.SRCALPHA)
            image.fill(self.background)
            for (animation, rect), frame in zip(self.sprites, frames, strict=True):
                place = rect.x - self.rect.x, rect.y - self.rect.y
                image.blit(animation.images[frame], place, special_flags=animation.flags)
            self._shown = frames, image
        return self._shown[1]


def patches_at(
    moving: Iterable[pygame.Rect], sprites: Iterable[MapSprite], background: Colour
) -> list[AnimatedPatch]:
    distinct = {tuple(rect): rect for rect in moving}
    patches = [AnimatedPatch(rect, background) for rect in distinct.values()]
    buckets: dict[tuple[int, int], list[AnimatedPatch]] = {}
    for patch in patches:
        for bucket in _buckets(patch.rect):
            buckets.setdefault(bucket, []).append(patch)
    for sprite in sprites if patches else ():
        near = {id(patch): patch for bucket in _buckets(sprite.rect) for patch in buckets.get(bucket, ())}
        for patch in near.values():
            if patch.rect.colliderect(sprite.rect):
                patch.sprites.append(sprite)
    return patches


def _buckets(rect: pygame.Rect) -> Iterator[tuple[int, int]]:
    columns = range(rect.left // _BUCKET, (rect.right - 1) // _BUCKET + 1)
    return product(columns, range(rect.top // _BUCKET, (rect.bottom - 1) // _BUCKET + 1))
