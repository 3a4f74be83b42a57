"""Everything that a map draws, in order, each with its place in the picture."""

from __future__ import annotations

import math
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import product
from typing import NamedTuple

import pygame

from game.files.errors import BadFile
from game.files.tiled import limits
from game.files.tiled.geometry import Geometry, Hexagonal, Point
from game.files.tiled.gids import PlacedTile
from game.files.tiled.layers import ImageLayer, ObjectLayer, Style, TiledMap, TileLayer
from game.files.tiled.objects import MapObject
from game.files.tiled.tilesets import Frame
from game.ui.scenery.images import Images, Size, flipped, resized, tinted, turned

# Each blend mode's flag, and the colour that leaves the picture as it is.
_BLENDS = {
    "add": (pygame.BLEND_RGB_ADD, "black"),
    "lighten": (pygame.BLEND_RGB_MAX, "black"),
    "multiply": (pygame.BLEND_RGB_MULT, "white"),
    "darken": (pygame.BLEND_RGB_MIN, "white"),
}
_MOST_DRAWN = 32 * limits.PICTURE_PIXELS
_SMALLEST_COST = 256
"""Pixels that one blit counts for, however small it is."""


@dataclass(frozen=True, eq=False)
class TileAnimation:
    """A still image, or the frames of an animation."""

    images: tuple[pygame.Surface, ...]
    durations: tuple[int, ...] = (1,)
    flags: int = 0

    def frame_at(self, milliseconds: int) -> int:
        milliseconds %= sum(self.durations)
        frame = 0
        while milliseconds >= self.durations[frame]:
            milliseconds -= self.durations[frame]
            frame += 1
        return frame


class MapSprite(NamedTuple):
    animation: TileAnimation
    rect: pygame.Rect


class MapSprites:
    def __init__(self, tiled: TiledMap, geometry: Geometry) -> None:
        self._tiled, self._geometry, self._scale = tiled, geometry, geometry.scale
        self._on_hexes = isinstance(geometry, Hexagonal)
        self._images = Images()
        self._animations: dict[object, TileAnimation] = {}
        self._made = 0

    def __iter__(self) -> Iterator[MapSprite]:
        bounds, drawn = pygame.Rect((0, 0), self._geometry.size), 0
        for sprite in self._all():
            seen = bounds.clip(sprite.rect)
            drawn += max(seen.width * seen.height, _SMALLEST_COST)
            if drawn > _MOST_DRAWN:
                raise BadFile(f"{self._tiled.path}: its tiles and images overlap too much to be drawn")
            if seen:
                yield sprite

    def _all(self) -> Iterator[MapSprite]:
        for layer in self._tiled.layers:
            if not layer.style.visible:
                continue
            if isinstance(layer, TileLayer):
                yield from self._tiles(layer)
            elif isinstance(layer, ImageLayer):
                yield from self._backdrop(layer)
            elif isinstance(layer, ObjectLayer):
                order = sorted(layer.objects, key=lambda thing: thing.position[1] * layer.top_down)
                yield from (self._object(o, o.placed, layer.style) for o in order if o.placed and o.visible)

    def _tiles(self, layer: TileLayer) -> Iterator[MapSprite]:
        placings: dict[PlacedTile, tuple[TileAnimation, Point]] = {}
        for slot in self._geometry.slots():
            if placed := layer[slot]:
                if placed not in placings:
                    placings[placed] = self._placing(placed, layer.style)
                animation, (dx, dy) = placings[placed]
                x, y = self._geometry.box(slot)
                yield _sprite(animation, x * self._scale + dx, y * self._scale + dy)

    def _placing(self, placed: PlacedTile, style: Style) -> tuple[TileAnimation, Point]:
        """A tile's look, and its top left from that of its slot. Large tiles stick out up and right."""
        tileset, slot = placed.tile.tileset, (self._geometry.tile_width, self._geometry.tile_height)
        natural = flipped(self._images.tile(placed.tile), placed.flips, self._on_hexes).size
        box = slot if tileset.fills_cell else natural
        size = _fitted(natural, box) if tileset.keeps_shape else box
        animation = self._reel(placed, style, size, placed.flips.hex_turn * self._on_hexes, 1)
        x = style.offset[0] + tileset.offset[0] * size[0] / natural[0] + box[0] / 2
        y = style.offset[1] + tileset.offset[1] * size[1] / natural[1] + slot[1] - box[1] / 2
        width, height = animation.images[0].size
        return animation, (x * self._scale - width / 2, y * self._scale - height / 2)

    def _object(self, thing: MapObject, placed: PlacedTile, style: Style) -> MapSprite:
        size = abs(thing.size[0]), abs(thing.size[1])
        if max(size) * self._scale > limits.PICTURE_SIDE / 2:
            raise thing.node.problem(
                f"it is wider or taller than the limit of {limits.PICTURE_SIDE // 2:,} pixels"
            )
        if placed.tile.tileset.keeps_shape:
            size = _fitted(placed.tile.area[2:], size)
        turn = thing.rotation + placed.flips.hex_turn * self._on_hexes
        animation = self._reel(placed, style, size, turn, thing.opacity)
        (x, y), (width, height) = thing.centre, animation.images[0].size
        x, y = (x + style.offset[0]) * self._scale, (y + style.offset[1]) * self._scale
        return _sprite(animation, x - width / 2, y - height / 2)

    def _backdrop(self, layer: ImageLayer) -> Iterator[MapSprite]:
        size = self._scaled(layer.picture.size)
        self._spend(size)
        animation = _finished([self._images.whole(layer.picture, size)], (1,), layer.style, 1)
        places = []
        for axis in (0, 1):
            start = round((layer.position[axis] + layer.style.offset[axis]) * self._scale)
            repeated = range(start % size[axis] - size[axis], self._geometry.size[axis], size[axis])
            places.append(repeated if layer.repeats[axis] else range(start, start + 1))
        return (_sprite(animation, x, y) for x, y in product(*places))

    def _reel(
        self, placed: PlacedTile, style: Style, size: Point, turn: float, opacity: float
    ) -> TileAnimation:
        key = placed, style.tint, style.opacity, style.blend, size, turn, opacity
        if key not in self._animations:
            frames = placed.tile.frames or (Frame(placed.tile, 1),)
            images = []
            for frame in frames:
                self._spend(self._scaled(size))
                image = flipped(self._images.tile(frame.tile), placed.flips, self._on_hexes)
                images.append(turned(resized(image, self._scaled(size)), turn))
            self._animations[key] = _finished(
                images, tuple(frame.milliseconds for frame in frames), style, opacity
            )
        return self._animations[key]

    def _scaled(self, size: Point) -> Size:
        """Tiles of a shrunken map round up, so that no seam opens between them."""
        rounded = round if self._scale == 1 else math.ceil
        return max(1, rounded(size[0] * self._scale)), max(1, rounded(size[1] * self._scale))

    def _spend(self, size: Size) -> None:
        self._made += max(size[0] * size[1], _SMALLEST_COST)
        if self._made > limits.ALL_PICTURE_PIXELS:
            most = limits.ALL_PICTURE_PIXELS // 10**6
            raise BadFile(f"{self._tiled.path}: its tiles need more than the limit of {most} million pixels")


def _sprite(animation: TileAnimation, x: float, y: float) -> MapSprite:
    return MapSprite(
        animation, pygame.Rect((math.floor(x + 0.5), math.floor(y + 0.5)), animation.images[0].size)
    )


def _fitted(shape: Point, box: Point) -> Point:
    factor = min(box[0] / shape[0], box[1] / shape[1])
    return shape[0] * factor, shape[1] * factor


def _finished(
    images: list[pygame.Surface], durations: tuple[int, ...], style: Style, opacity: float
) -> TileAnimation:
    images = [tinted(image, style.tint, style.opacity * opacity) for image in images]
    if style.blend not in _BLENDS:
        return TileAnimation(tuple(images), durations)
    flags, neutral = _BLENDS[style.blend]
    flat = tuple(pygame.Surface(image.size, pygame.SRCALPHA) for image in images)
    for backing, image in zip(flat, images, strict=True):
        backing.fill(neutral)
        backing.blit(image, (0, 0))
    return TileAnimation(flat, durations, flags)
