"""Arithmetic on whole pictures. A raster has a number, or a colour, for each pixel, row by row."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import pairwise
from typing import Any

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageFilter

from game.files.layouts.lattice import Point
from game.ui.painter.palette import Colour, Ramp

Raster = NDArray[Any]


def smoothstep(start: float, end: float, raster: Raster) -> Raster:
    """0 at `start`, easing to 1 at `end`."""
    share: Raster = np.clip((raster - start) / (end - start), 0, 1)
    eased: Raster = share * share * (3 - 2 * share)
    return eased


def band(raster: Raster, middle: float, width: float) -> Raster:
    """1 along the contour where the raster is `middle`, fading to each side."""
    return np.asarray(np.exp(-(((raster - middle) / width) ** 2)))


def tones(ramp: Ramp, light: Raster) -> Raster:
    stops = np.linspace(0, 1, len(ramp))
    channels = [np.interp(light, stops, values).astype(np.float32) for values in zip(*ramp, strict=True)]
    return np.stack(channels, axis=-1)


def wash(picture: Raster, colour: Raster | Colour, strength: Raster) -> None:
    picture += (np.asarray(colour, np.float32) - picture) * strength[..., None]


def brighten(picture: Raster, amount: Raster) -> None:
    picture *= 1 + amount[..., None]


def blur(mask: Raster, radius: float) -> Raster:
    image = Image.fromarray((np.clip(mask, 0, 1) * 255).astype(np.uint8))
    return np.asarray(image.filter(ImageFilter.GaussianBlur(radius)), np.float32) / 255


def shifted(raster: Raster, right: int, down: int) -> Raster:
    margin = max(abs(right), abs(down))
    height, width = raster.shape
    top, left = margin - down, margin - right
    return np.pad(raster, margin, mode="edge")[top : top + height, left : left + width]


def rounded(points: Sequence[Point]) -> list[Point]:
    """A path with its corners cut until it is a curve."""
    path = list(points)
    for _ in range(3):
        cuts = [between(a, b, share) for a, b in pairwise(path) for share in (0.25, 0.75)]
        path = [path[0], *cuts, path[-1]]
    return path


def between(a: Point, b: Point, share: float) -> Point:
    return a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share


def distance_to(paths: Sequence[Sequence[Point]], size: tuple[int, int], reach: int = 120) -> Raster:
    """How far each pixel is from the nearest path, up to `reach`."""
    nearest = np.full(size[::-1], reach, np.float32)
    for (ax, ay), (bx, by) in (segment for path in paths for segment in pairwise(path)):
        left, top = max(0, int(min(ax, bx)) - reach), max(0, int(min(ay, by)) - reach)
        near = nearest[top : int(max(ay, by)) + reach, left : int(max(ax, bx)) + reach]
        y, x = np.indices(near.shape, np.float32)
        x, y, dx, dy = x + left - ax, y + top - ay, bx - ax, by - ay
        along = np.clip((x * dx + y * dy) / (dx * dx + dy * dy), 0, 1)
        np.minimum(near, np.hypot(x - along * dx, y - along * dy), out=near)
    return nearest
