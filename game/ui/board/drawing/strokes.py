"""Smooth lines and tinted cells, built from small cached pictures so that a frame rasterises nothing."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import pairwise

import pygame
from pygame import Vector2

from game.ui import theme
from game.ui.figures.art import BlitBatch, Sprite, rasterise
from game.ui.theme import Colour

Offset = tuple[int, int]
Stamps = list[tuple[pygame.Surface, Offset]]

_DASH = 11
_DASH_ANGLE = 5
"""Degrees. So short a stroke shows no finer slant."""
_HATCHES_A_CELL = 4


@dataclass(frozen=True)
class Pen:
    """Widths are in the units of the art. Every line has a dark under-stroke, to read on any ground."""

    colour: Colour
    width: float
    dashed: bool = False
    glow: Colour | None = None
    under: float = 0.6
    opacity: float = 1


@dataclass(frozen=True)
class Tint:
    colour: Colour
    opacity: float
    hatch: float = 0
    """The opacity of diagonal lines across it."""


def snapped(point: pygame.typing.Point) -> Offset:
    return round(point[0]), round(point[1])


def inked(course: str, pen: Pen, scale: float, cap: str = "round") -> str:
    """An SVG path drawn with a pen."""
    width = max(pen.width * scale, 1.3)

    def coat(colour: Colour, width: float, opacity: float, cap: str) -> str:
        return (
            f'<path d="{course}" fill="none" stroke="{colour}" stroke-width="{width}" '
            f'stroke-opacity="{opacity}" stroke-linecap="{cap}"/>'
        )

    glow = coat(pen.glow, width + 8 * scale, 0.22, cap) if pen.glow else ""
    return (
        glow
        + coat(theme.INK, width + max(2.6 * scale, 1.6), pen.under, cap)
        + coat(pen.colour, width, pen.opacity, "round" if pen.opacity == 1 else cap)
    )


def course_through(points: Sequence[Vector2], dash: float = 0) -> str:
    """An SVG path through the points. The loader's own dashes are unreliable, so these are separate lines."""
    if not dash:
        return "M" + "L".join([f"{point.x:.1f} {point.y:.1f}" for point in points])
    fine = [points[0]]
    for start, end in pairwise(points):
        steps = max(round(start.distance_to(end)), 1)
        fine += [start.lerp(end, (step + 1) / steps) for step in range(steps)]
    period = len(fine) / max(round(len(fine) / dash), 1)
    dashes = (
        fine[round((count + 0.25) * period) : round((count + 0.75) * period) + 1]
        for count in range(round(len(fine) / period))
    )
    return "".join(course_through([run[0], run[len(run) // 2], run[-1]]) for run in dashes if run)


def curve(start: Vector2, control: Vector2, end: Vector2, steps: int = 8) -> list[Vector2]:
    shares = (step / steps for step in range(steps + 1))
    return [start.lerp(control, share).lerp(control.lerp(end, share), share) for share in shares]


def sprite_around(points: Sequence[Vector2], markup: str, margin: float, scale: float) -> Sprite:
    """A drawing that keeps within `margin` of the box that holds the points."""
    xs, ys = [point.x for point in points], [point.y for point in points]
    box = (min(xs) - margin, min(ys) - margin, max(xs) - min(xs) + 2 * margin, max(ys) - min(ys) + 2 * margin)
    return Sprite.of(markup, box, scale)


def line_sprite(points: Sequence[Vector2], pen: Pen, scale: float, cap: str = "round") -> Sprite:
    course = course_through(points, max(_DASH, 3 * pen.width) * scale if pen.dashed else 0)
    markup = inked(course, pen, scale, "round" if pen.dashed else cap)
    return sprite_around(points, markup, (pen.width / 2 + 6) * scale + 2, 1)


@lru_cache(maxsize=768)
def _bend(before: Offset, after: Offset, pen: Pen, scale: float) -> Sprite:
    """A line that comes from `before`, rounds the origin and goes on to `after`."""
    start, end, radius = Vector2(before), Vector2(after), 14 * scale
    middle = curve(Vector2().move_towards(start, radius), Vector2(), Vector2().move_towards(end, radius))
    return line_sprite([start, *middle, end], pen, scale, "butt").cropped()


def stamps_along(points: Sequence[Vector2], pen: Pen, scale: float, *, closed: bool) -> Stamps:
    """A line through the points with its corners rounded."""
    stamps = []
    around = [points[-1], *points, points[0]] if closed else [points[0], *points, points[-1]]
    halfway = [snapped((one + other) / 2) for one, other in pairwise(around)]
    for (x, y), ((bx, by), (ax, ay)) in zip(map(snapped, points), pairwise(halfway), strict=True):
        bend = _bend((bx - x, by - y), (ax - x, ay - y), pen, scale)
        stamps.append((bend.surface, (x + bend.offset[0], y + bend.offset[1])))
    return stamps


def dashes_between(start: Vector2, end: Vector2, pen: Pen, scale: float) -> Stamps:
    """A straight dashed line at any angle, as one small picture over and over."""
    length, angle = (end - start).as_polar()
    dash = _dash(_DASH_ANGLE * round(angle / _DASH_ANGLE) % 180, pen, scale)
    count = round(length / (_DASH * scale))
    first, step = start + dash.offset, (end - start) / max(count, 1)
    return [(dash.surface, snapped(first + step * (index + 0.5))) for index in range(count)]


@lru_cache(maxsize=128)
def _dash(angle: int, pen: Pen, scale: float) -> Sprite:
    half = Vector2(_DASH * scale / 4, 0).rotate(angle)
    return line_sprite([-half, half], replace(pen, dashed=False), scale).cropped()


@lru_cache(maxsize=64)
def tile(corners: tuple[Offset, ...], tint: Tint, scale: float) -> Sprite:
    """One tinted cell, a little smaller than its corners and rounded, about its centre."""
    width, height = (2 * max(corner[axis] for corner in corners) for axis in (0, 1))
    points = [Vector2(corner) * (1 - 1.2 * scale / width) for corner in corners]
    rounded = [
        step
        for before, point, after in zip([points[-1], *points], points, [*points[1:], points[0]], strict=False)
        for step in curve(
            point.move_towards(before, 7 * scale), point, point.move_towards(after, 7 * scale), 4
        )
    ]
    box = (-width / 2, -height / 2, width, height)
    wash = f'<rect x="{box[0]}" y="{box[1]}" width="{width}" height="{height}" fill="{tint.colour}" '
    wash += f'fill-opacity="{tint.opacity}"/>'
    if tint.hatch:
        step = width / _HATCHES_A_CELL
        lines = "".join(f"M{i * step - height} {height}l{2 * height} {-2 * height}" for i in range(-12, 13))
        for colour, opacity, thickness in ((theme.INK, tint.hatch / 3, 4.2), (tint.colour, tint.hatch, 1.8)):
            wash += f'<path d="{lines}" stroke="{colour}" stroke-opacity="{opacity}" '
            wash += f'stroke-width="{thickness * scale}"/>'
    picture = rasterise(wash, box, 1)
    stencil = rasterise(f'<path d="{course_through(rounded)}Z" fill="#ffffff"/>', box, 1)
    picture.blit(stencil, (0, 0), special_flags=pygame.BLEND_RGBA_MULT)
    return Sprite(picture, snapped(box[:2]))


def blit_stamps(surface: pygame.Surface | BlitBatch, stamps: Stamps, origin: Offset = (0, 0)) -> None:
    left, top = origin
    surface.fblits([(picture, (left + x, top + y)) for picture, (x, y) in stamps])
