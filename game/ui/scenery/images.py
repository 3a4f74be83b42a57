"""Loads a map's pictures, and cuts, turns and tints its tiles as Tiled does."""

from __future__ import annotations

import pygame

from game.files.tiled.gids import Flip
from game.files.tiled.layers import WHITE
from game.files.tiled.nodes import Colour
from game.files.tiled.pictures import Picture
from game.files.tiled.tilesets import Tile
from game.ui.png import load_picture

Size = tuple[int, int]


class Images:
    """Decodes each file once."""

    def __init__(self) -> None:
        self._loaded: dict[tuple[Picture, Size | None], pygame.Surface] = {}

    def whole(self, picture: Picture, size: Size | None = None) -> pygame.Surface:
        if (picture, size) not in self._loaded:
            self._loaded[picture, size] = load_picture(picture, size)
        return self._loaded[picture, size]

    def tile(self, tile: Tile) -> pygame.Surface:
        return self.whole(tile.picture).subsurface(tile.area)


def flipped(image: pygame.Surface, flips: Flip, on_hexes: bool) -> pygame.Surface:
    if Flip.DIAGONAL in flips and not on_hexes:
        image = pygame.transform.flip(pygame.transform.rotate(image, 90), False, True)
    if flips & (Flip.HORIZONTAL | Flip.VERTICAL):
        image = pygame.transform.flip(image, Flip.HORIZONTAL in flips, Flip.VERTICAL in flips)
    return image


def turned(image: pygame.Surface, degrees_clockwise: float) -> pygame.Surface:
    return pygame.transform.rotate(image, -degrees_clockwise) if degrees_clockwise % 360 else image


def resized(image: pygame.Surface, size: Size) -> pygame.Surface:
    """Enlarged pixel art stays crisp."""
    if size == image.size:
        return image
    shrinking = size[0] < image.width or size[1] < image.height
    return (pygame.transform.smoothscale if shrinking else pygame.transform.scale)(image, size)


def tinted(image: pygame.Surface, tint: Colour, opacity: float) -> pygame.Surface:
    if tint == WHITE and opacity == 1:
        return image
    image = image.copy()
    image.fill((*tint[:3], round(tint[3] * opacity)), special_flags=pygame.BLEND_RGBA_MULT)
    return image
