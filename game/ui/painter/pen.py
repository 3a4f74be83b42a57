"""Drawing on one layer of a picture, at double size so that edges come out smooth."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterable
from functools import lru_cache

import numpy as np
from PIL import Image, ImageDraw

from game.files.layouts.lattice import Point
from game.ui.painter.palette import Colour, Ramp
from game.ui.painter.rasters import Raster, shades

SCALE = 2
_MIDDLE_GREY, _GREYS = 64, 128
_LEAF = ((-1, 0), (-0.4, 0.9), (0.45, 0.8), (1, 0), (0.4, -0.9), (-0.45, -0.8))


class Pen:
    def __init__(self, size: tuple[int, int]) -> None:
        self.size = size
        # Colours are multiplied by their opacity, which makes shrinking and laying the layer quick.
        # With no colour given it is clear, and memory is spent only where something is drawn.
        self._image = Image.new("RGBa", (size[0] * SCALE, size[1] * SCALE), None)
        self._draw = ImageDraw.Draw(self._image)

    def polygon(self, points: Iterable[Point], colour: Colour, edge: Colour | None = None) -> None:
        self._draw.polygon(_scaled(points), _ink(colour), edge and _ink(edge))

    def line(self, points: Iterable[Point], colour: Colour, width: float = 1) -> None:
        self._draw.line(_scaled(points), _ink(colour), max(1, round(width * SCALE)), "curve")

    def box(self, corner: Point, size: Point, colour: Colour, edge: Colour | None = None) -> None:
        (x, y), (width, height) = corner, size
        self.polygon([(x, y), (x + width, y), (x + width, y + height), (x, y + height)], colour, edge)

    def oval(self, at: Point, across: float, down: float, colour: Colour, edge: Colour | None = None) -> None:
        x, y = at
        corners = _scaled([(x - across, y - down), (x + across, y + down)])
        self._draw.ellipse(corners, _ink(colour), edge and _ink(edge))

    def dab(self, at: Point, length: float, width: float, angle: float, colour: Colour) -> None:
        """One leaf-shaped touch of the brush."""
        (x, y), cos, sin = at, math.cos(angle), math.sin(angle)
        ax, ay, bx, by = cos * length, sin * length, -sin * width, cos * width
        self.polygon([(x + ax * p + bx * q, y + ay * p + by * q) for p, q in _LEAF], colour)

    def stamp(self, sprite: Image.Image, middle: Point) -> None:
        corner = int(middle[0] * SCALE - sprite.width / 2), int(middle[1] * SCALE - sprite.height / 2)
        self._image.paste(sprite, corner, sprite)

    def finished(self) -> Image.Image:
        """The layer at its true size."""
        return self._image.reduce(SCALE)

    def opacity(self) -> Raster:
        return np.asarray(np.asarray(self._image.getchannel(3).reduce(SCALE)) * np.float32(1 / 255))

    @classmethod
    def sprite(cls, radius: float, draw: Callable[[Pen, Point], object]) -> Image.Image:
        """What is drawn round a point, to be stamped many times."""
        half = math.ceil(radius)
        pen = cls((2 * half, 2 * half))
        draw(pen, (half, half))
        return pen._image


def grey(light: float) -> Colour:
    """A light to draw a sprite in, so that `coloured` can give it any ramp."""
    value = max(1, _MIDDLE_GREY + light * _GREYS)
    return value, value, value


def coloured(sprite: Image.Image, ramp: Ramp, light: float) -> Image.Image:
    """A sprite drawn in `grey`, in a ramp's colours and this much lighter."""
    indexed = sprite.getchannel(0)
    indexed.putpalette(_colour_table(tuple(ramp), round(light, 2)), "RGBA")
    return Image.frombytes("RGBa", sprite.size, indexed.convert("RGBA").tobytes())


@lru_cache(maxsize=1024)
def _colour_table(ramp: tuple[Colour, ...], light: float) -> bytes:
    table = np.full((256, 4), 255, np.uint8)
    table[:, :3] = shades(ramp, (np.arange(256) - _MIDDLE_GREY) / _GREYS + light).T
    table[0] = 0
    return table.tobytes()


def toward(start: Point, angle: float, distance: float) -> Point:
    return start[0] + math.cos(angle) * distance, start[1] + math.sin(angle) * distance


def moved(points: Iterable[Point], right: float, down: float) -> list[Point]:
    return [(x + right, y + down) for x, y in points]


def _scaled(points: Iterable[Point]) -> list[Point]:
    return [(x * SCALE, y * SCALE) for x, y in points]


def _ink(colour: Colour) -> tuple[int, int, int, int]:
    red, green, blue = colour
    return (
        int(red) if red < 255 else 255,
        int(green) if green < 255 else 255,
        int(blue) if blue < 255 else 255,
        255,
    )
