"""Arithmetic on whole pictures.

A raster has a number for each pixel, row by row. A picture is three of them: red, green and blue.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Any

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageFilter

from game.files.layouts.lattice import Point
from game.ui.painter.palette import Colour, Ramp

Raster = NDArray[Any]

_STRIP = 24
"""Rows that are worked on together: few enough to stay in the processor's cache."""
_SHADES = 256


def smoothstep(start: float, end: float, raster: Raster) -> Raster:
    """0 at `start`, easing to 1 at `end`."""
    eased = np.empty(raster.shape, np.float32)
    for rows in _strips(raster):
        share = np.clip((raster[rows] - start) * (1 / (end - start)), 0, 1)
        eased[rows] = share * share * (3 - 2 * share)
    return eased


def band(raster: Raster, middle: float, width: float) -> Raster:
    """1 along the contour where the raster is `middle`, fading to each side."""
    fading = np.empty(raster.shape, np.float32)
    for rows in _strips(raster):
        # Numbers too small for a float's usual form would slow every later step.
        fading[rows] = np.exp(-np.minimum(((raster[rows] - middle) / width) ** 2, 20))
    return fading


def shades(ramp: Ramp, lights: Raster) -> Raster:
    """The red, green and blue of each of these lights, from 0 to 1, along a ramp."""
    stops = np.linspace(0, 1, len(ramp))
    return np.array([np.interp(lights, stops, values) for values in zip(*ramp, strict=True)], np.float32)


def tones(ramp: Ramp, light: Raster) -> Raster:
    table, picture = shades(ramp, np.linspace(0, 1, _SHADES)), np.empty((3, *light.shape), np.float32)
    for rows in _strips(light):
        numbers = (light[rows] * (_SHADES - 1) + 0.5).astype(np.intp)
        for values, channel in zip(table, picture, strict=True):
            values.take(numbers, out=channel[rows], mode="clip")
    return picture


def channels(colour: Colour) -> Raster:
    """A colour that can be added to a picture, or multiply one."""
    return np.array(colour, np.float32).reshape(3, 1, 1)


def wash(picture: Raster, colour: Raster | Colour, strength: Raster) -> None:
    paint = np.broadcast_to(colour if isinstance(colour, np.ndarray) else channels(colour), picture.shape)
    for rows in _strips(strength):
        picture[:, rows] += (paint[:, rows] - picture[:, rows]) * strength[rows]


def brighten(picture: Raster, amount: Raster, tint: Colour = (1, 1, 1)) -> None:
    """`tint` is each channel's share of the amount."""
    for rows in _strips(amount):
        for channel, share in zip(picture, tint, strict=True):
            channel[rows] *= 1 + amount[rows] * np.float32(share)


def overlay(picture: Raster, layer: Image.Image, light: Raster | None = None) -> None:
    """Lay a pen's finished layer over the picture, brightened by `light`."""
    *colours, opacity = (np.asarray(channel) for channel in layer.split())
    for rows in _strips(opacity):
        if opacity[rows].any():
            clear = 1 - opacity[rows] * np.float32(1 / 255)
            for channel, colour in zip(picture, colours, strict=True):
                channel[rows] *= clear
                channel[rows] += colour[rows] if light is None else colour[rows] * (1 + light[rows])


def blur(mask: Raster, radius: float) -> Raster:
    """A wide blur is made on a small copy, which looks the same."""
    whole = mask * np.uint8(255) if mask.dtype == bool else (np.clip(mask, 0, 1) * 255).astype(np.uint8)
    image, shrink = Image.fromarray(whole), min(max(int(radius / 2.5), 1), 8)
    small = image.reduce(shrink).filter(ImageFilter.GaussianBlur(radius / shrink))
    box = 0, 0, image.width / shrink, image.height / shrink
    return np.asarray(
        np.asarray(small.resize(image.size, Image.Resampling.BILINEAR, box)) * np.float32(1 / 255)
    )


def resized(raster: Raster, size: tuple[int, int], smooth: bool = True) -> Raster:
    filtering = Image.Resampling.BICUBIC if smooth else Image.Resampling.BILINEAR
    return np.asarray(Image.fromarray(raster).resize(size, filtering))


def stamp(raster: Raster, mark: Raster, spots: Raster, strengths: Raster) -> None:
    """Add a small mark at many spots, each a column and a row, as strongly as each is told to."""
    (height, width), (rows, columns) = raster.shape, np.nonzero(mark)
    offsets = (rows - mark.shape[0] // 2) * width + columns - mark.shape[1] // 2
    places = (spots[:, 1] * width + spots[:, 0])[:, None] + offsets
    raster.ravel()[np.clip(places, 0, height * width - 1)] += strengths[:, None] * mark[rows, columns]


def coordinates(shape: Sequence[int]) -> tuple[Raster, Raster]:
    """Each pixel's row and column, as two thin rasters that spread to the whole shape when combined."""
    return np.arange(shape[0], dtype=np.float32)[:, None], np.arange(shape[1], dtype=np.float32)[None, :]


def _strips(raster: Raster) -> Iterator[slice]:
    return (slice(top, top + _STRIP) for top in range(0, len(raster), _STRIP))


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
        y, x = coordinates(near.shape)
        x, y, dx, dy = x + left - ax, y + top - ay, bx - ax, by - ay
        along = np.clip((x * dx + y * dy) / (dx * dx + dy * dy or 1), 0, 1)
        np.minimum(near, np.sqrt((x - along * dx) ** 2 + (y - along * dy) ** 2), out=near)
    return nearest
