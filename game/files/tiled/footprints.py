"""The cells that an object covers, and the borders that a line makes."""

from __future__ import annotations

import math
from bisect import bisect
from collections.abc import Iterator
from itertools import pairwise

from game.core.map.grid import Border, Cell, border
from game.files.tiled import limits
from game.files.tiled.geometry import Geometry, Point
from game.files.tiled.lines import NUDGE, crossing, level_crossings, partway
from game.files.tiled.objects import MapObject, Shape

_HAIR = 1e-6
_THIN = 3
"""A rectangle this many times as long as it is wide is a line, if it misses every centre."""
_WORK_OF_CROSSING = 16


class Footprints:
    def __init__(self, geometry: Geometry) -> None:
        self._geometry = geometry
        self._work = 0

    def of(self, thing: MapObject, offset: Point) -> list[Cell]:
        """Those whose centres it holds, row by row, or those along a line. At least the one under it."""
        outline = _moved(thing.outline, offset)
        cells: list[Cell] = []
        if thing.shape is Shape.POLYLINE:
            cells = [cell for start, end in pairwise(outline) for cell in self._along(thing, start, end)]
        elif thing.shape is not Shape.TILE or not self._geometry.diamonds:
            cells = sorted(self._inside(thing, outline), key=lambda cell: cell[::-1])
        if not cells and _is_slender(thing):
            cells = list(self._along(thing, *_spine(outline)))
        if not cells:
            standing = thing.shape is Shape.TILE and self._geometry.diamonds
            x, y = thing.centre
            y = max(y, y + (thing.size[1] - self._geometry.tile_height) / 2) if standing else y
            cells = [self._geometry.nearest((x + offset[0], y + offset[1]))]
        return [cell for cell in dict.fromkeys(cells) if cell in self._geometry]

    def is_line(self, thing: MapObject) -> bool:
        """A polyline, or a slender rectangle that is less than half a cell wide."""
        cell = min(self._geometry.tile_width, self._geometry.tile_height)
        return thing.shape is Shape.POLYLINE or (_is_slender(thing) and min(thing.size) < cell / 2)

    def held_by(self, line: MapObject, offset: Point) -> list[Cell]:
        """The cells whose centres lie within a line's own width."""
        inside = () if line.shape is Shape.POLYLINE else self._inside(line, _moved(line.outline, offset))
        return [cell for cell in inside if cell in self._geometry]

    def crossed_by(self, line: MapObject, offset: Point) -> dict[Border, Cell]:
        """Each two neighbours whose centres it passes between, with the cell that it runs through."""
        geometry, crossed = self._geometry, {}
        outline = _moved(_moved(line.outline, offset), NUDGE)
        for start, end in pairwise(outline) if line.shape is Shape.POLYLINE else [_spine(outline)]:
            cells = [cell for cell in dict.fromkeys(self._along(line, start, end)) if cell in geometry]
            self.spend(line, _WORK_OF_CROSSING * len(cells))
            for cell in cells:
                for other in filter(geometry.__contains__, geometry.grid.sides(cell)):
                    share = crossing(geometry.centre(cell), geometry.centre(other), start, end)
                    if share is not None:
                        crossed[border(cell, other)] = cell if share < 0.5 else other
        return crossed

    def spend(self, thing: MapObject, work: int) -> None:
        self._work += work
        if self._work > limits.SHAPE_WORK:
            raise thing.node.problem(f"shapes span more than the limit of {limits.SHAPE_WORK:,} cells in all")

    def _along(self, thing: MapObject, start: Point, end: Point) -> Iterator[Cell]:
        steps = 1 + int(
            4 * math.dist(start, end) / min(self._geometry.tile_width, self._geometry.tile_height)
        )
        self.spend(thing, steps)
        for step in range(steps + 1):
            share = min(max(step / steps, _HAIR), 1 - _HAIR)
            yield self._geometry.nearest(partway(start, end, share))

    def _inside(self, thing: MapObject, outline: list[Point]) -> Iterator[Cell]:
        xs, ys = zip(*map(self._geometry.nearest, outline), strict=True)
        width, height = self._geometry.board_size
        columns = range(max(0, min(xs) - 1), min(width, max(xs) + 2))
        rows = range(max(0, min(ys) - 1), min(height, max(ys) + 2))
        self.spend(thing, len(columns) * len(rows) + 2 * (len(columns) + len(rows)) * len(outline))
        crossings: dict[float, list[float]] = {}
        for cell in ((column, row) for row in rows for column in columns):
            x, y = self._geometry.centre(cell)
            if y not in crossings:
                crossings[y] = level_crossings(outline, y + _HAIR)
            if bisect(crossings[y], x + _HAIR) % 2:
                yield cell


def _is_slender(thing: MapObject) -> bool:
    return thing.shape is Shape.RECTANGLE and max(thing.size) > _THIN * min(thing.size)


def _moved(points: list[Point], by: Point) -> list[Point]:
    return [(x + by[0], y + by[1]) for x, y in points]


def _spine(corners: list[Point]) -> tuple[Point, Point]:
    a, b, c, d = corners
    spines = (partway(a, b), partway(c, d)), (partway(b, c), partway(d, a))
    return max(spines, key=lambda ends: math.dist(*ends))
