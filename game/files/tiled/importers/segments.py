"""The straight pieces of a plan's walls and doors, filed by the cells that they run through."""

from __future__ import annotations

import math
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise, product

from game.core.map.grid import Cell
from game.core.map.terrain import Terrain
from game.files.tiled.geometry import Point
from game.files.tiled.importers.floor_plan import Effort
from game.files.tiled.lines import crossing, nearest_on, partway

_MARGIN = 0.01
_SHARP = math.sin(math.radians(60))
_WORK_OF_FILING, _WORK_OF_LOOKING = 8, 4


@dataclass(frozen=True, slots=True, eq=False)
class Segment:
    start: Point
    end: Point
    terrain: Terrain


class Segments:
    def __init__(self, effort: Effort) -> None:
        self._effort = effort
        self.by_cell: dict[Cell, dict[Segment, None]] = {}

    def add(self, segment: Segment) -> None:
        pieces = math.ceil(math.dist(segment.start, segment.end))
        self._effort.spend(_WORK_OF_FILING * pieces)
        for a, b in pairwise(partway(segment.start, segment.end, n / pieces) for n in range(pieces + 1)):
            for cell in _cells_round(a, b, _MARGIN):
                self.by_cell.setdefault(cell, {})[segment] = None

    def crossed(self, a: Point, b: Point) -> list[tuple[float, Segment]]:
        """Those between two points that are near each other, each with its share of the way."""
        found = ((crossing(a, b, each.start, each.end), each) for each in self._round(a, b, 0))
        return [(share, each) for share, each in found if share is not None]

    def near(self, point: Point, within: float, but: Segment | None = None) -> list[tuple[float, Point]]:
        """The distance and the nearest point of each that comes so close, the nearest first."""
        others = [each for each in self._round(point, point, within) if each is not but]
        self._effort.spend(2 * len(others))
        nearest = (nearest_on(each.start, each.end, point) for each in others)
        return sorted((distance, at) for at in nearest if (distance := math.dist(at, point)) <= within)

    def turn_near(self, point: Point, within: float) -> bool:
        """Whether those that come so close run in clearly different directions."""
        headings = [
            math.atan2(each.end[1] - each.start[1], each.end[0] - each.start[0])
            for each in self._round(point, point, within)
            if math.dist(nearest_on(each.start, each.end, point), point) <= within
        ]
        return any(abs(math.sin(heading - headings[0])) > _SHARP for heading in headings)

    def _round(self, a: Point, b: Point, margin: float) -> dict[Segment, None]:
        found: dict[Segment, None] = {}
        for cell in _cells_round(a, b, margin):
            found.update(self.by_cell.get(cell, ()))
        self._effort.spend(_WORK_OF_LOOKING + len(found))
        return found


def _cells_round(a: Point, b: Point, margin: float) -> Iterator[Cell]:
    (left, right), (top, bottom) = sorted((a[0], b[0])), sorted((a[1], b[1]))
    columns = range(math.floor(left - margin), math.floor(right + margin) + 1)
    return product(columns, range(math.floor(top - margin), math.floor(bottom + margin) + 1))
