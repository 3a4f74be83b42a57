"""Sets of cells as tints inside one rounded outline, true to the cells on any grid."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache

from pygame import Vector2

from game.core.map.grid import Cell
from game.ui.board.camera import Camera
from game.ui.board.drawing.strokes import Pen, Stamps, Tint, blit_stamps, snapped, stamps_along, tile
from game.ui.figures.art import BlitBatch
from game.ui.scenery import Geometry

Corner = tuple[float, float]

_SMALLEST_HOLE = 2.5
"""In cells. An outline round every boulder would be clutter, and the tint already leaves it out."""


@dataclass(frozen=True)
class AreaStyle:
    tint: Tint | None = None
    pen: Pen | None = None
    inset: float = 2
    """How far inside the cells the outline runs, so that two styles never lie on one another."""


def draw_tint(surface: BlitBatch, camera: Camera, cells: Iterable[Cell], style: AreaStyle) -> None:
    if style.tint:
        stamps = _tiles(frozenset(cells), style.tint, camera.geometry, camera.zoom, camera.art_scale)
        blit_stamps(surface, stamps, camera.origin)


def draw_outline(surface: BlitBatch, camera: Camera, cells: Iterable[Cell], style: AreaStyle) -> None:
    if style.pen:
        stamps = _outline(
            frozenset(cells), style.pen, style.inset, camera.geometry, camera.zoom, camera.art_scale
        )
        blit_stamps(surface, stamps, camera.origin)


def draw_area(surface: BlitBatch, camera: Camera, cells: Iterable[Cell], style: AreaStyle) -> None:
    cells = frozenset(cells)
    draw_tint(surface, camera, cells, style)
    draw_outline(surface, camera, cells, style)


@lru_cache(maxsize=64)
def _tiles(cells: frozenset[Cell], tint: Tint, geometry: Geometry, zoom: float, scale: float) -> Stamps:
    centre = Vector2(geometry.centre((0, 0)))
    sprite = tile(
        tuple(snapped((corner - centre) * zoom) for corner in geometry.corners((0, 0))), tint, scale
    )
    left, top = sprite.offset
    centres = map(geometry.centre, cells)
    return [(sprite.surface, (round(x * zoom) + left, round(y * zoom) + top)) for x, y in centres]


@lru_cache(maxsize=64)
def _outline(
    cells: frozenset[Cell], pen: Pen, inset: float, geometry: Geometry, zoom: float, scale: float
) -> Stamps:
    stamps = []
    for border in borders(cells, geometry):
        points = [Vector2(corner) * zoom for corner in border]
        if _enclosed(points) > 0 or -_enclosed(points) > _SMALLEST_HOLE * (geometry.cell_size * zoom) ** 2:
            stamps += stamps_along(_drawn_in(points, round(inset * scale)), pen, scale, closed=True)
    return stamps


def borders(cells: Iterable[Cell], geometry: Geometry) -> Iterator[list[Corner]]:
    """Each closed border of the cells: clockwise round an island and the other way round a hole."""
    edges = {edge for cell in cells for edge in _edges(cell, geometry)}
    onward: dict[Corner, list[Corner]] = {}
    for start, end in sorted(edge for edge in edges if edge[::-1] not in edges):
        onward.setdefault(start, []).append(end)
    while onward:
        border = [next(iter(onward))]
        while len(border) == 1 or border[-1] != border[0]:
            here, ways = border[-1], onward[border[-1]]
            if len(ways) > 1 and len(border) > 1:
                # Cells that touch only at a corner get a border each.
                heading = Vector2(here) - border[-2]
                ways.sort(key=lambda way: heading.cross(Vector2(way) - here))
            border.append(ways.pop())
            if not ways:
                del onward[here]
        yield border[:-1]


@lru_cache(maxsize=8192)
def _edges(cell: Cell, geometry: Geometry) -> tuple[tuple[Corner, Corner], ...]:
    corners = [(round(x, 2), round(y, 2)) for x, y in geometry.corners(cell)]
    return tuple(zip(corners, corners[1:] + corners[:1], strict=True))


def _enclosed(points: list[Vector2]) -> float:
    """The area inside, which is negative for a hole."""
    return sum(points[index - 1].cross(point) for index, point in enumerate(points)) / 2


def _drawn_in(points: list[Vector2], inset: float) -> list[Vector2]:
    moved = []
    for index, point in enumerate(points):
        before = (point - points[index - 1]).normalize().rotate(90)
        after = (points[(index + 1) % len(points)] - point).normalize().rotate(90)
        moved.append(point + (before + after) * inset / (1 + before.dot(after)))
    return moved
