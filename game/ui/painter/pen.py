"""Drawing on one layer of a picture, at double size so that edges come out smooth."""

from __future__ import annotations

import math
from collections.abc import Iterable

import numpy as np
from PIL import Image, ImageDraw

from game.files.layouts.lattice import Point
from game.ui.painter.palette import Colour
from game.ui.painter.rasters import Raster

SCALE = 2
_LEAF = ((-1, 0), (-0.4, 0.9), (0.45, 0.8), (1, 0), (0.4, -0.9), (-0.45, -0.8))


class Pen:
    def __init__(self, size: tuple[int, int]) -> None:
        self.size = size
        self._image = Image.new("RGBA", (size[0] * SCALE, size[1] * SCALE))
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
        self._image.alpha_composite(sprite, corner)

    def finished(self) -> tuple[Raster, Raster]:
        """The layer at its true size: its colours, and how opaque it is."""
        pixels = np.asarray(self._image.resize(self.size, Image.Resampling.BICUBIC), np.float32)
        return pixels[..., :3], pixels[..., 3] / 255


def toward(start: Point, angle: float, distance: float) -> Point:
    return start[0] + math.cos(angle) * distance, start[1] + math.sin(angle) * distance


def moved(points: Iterable[Point], right: float, down: float) -> list[Point]:
    return [(x + right, y + down) for x, y in points]


def _scaled(points: Iterable[Point]) -> list[Point]:
    return [(x * SCALE, y * SCALE) for x, y in points]


def _ink(colour: Colour) -> tuple[int, int, int]:
    return min(255, int(colour[0])), min(255, int(colour[1])), min(255, int(colour[2]))
