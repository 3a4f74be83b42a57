"""Lays a plan's walls and doors, which may run anywhere, on the borders between cells."""

from __future__ import annotations

import math
from collections.abc import Collection, Iterable, Iterator
from itertools import pairwise, product

from game.core.map.grid import Border, Cell, border
from game.core.map.terrain import DOOR, OPEN_DOOR, Terrain
from game.files.tiled.geometry import Point
from game.files.tiled.importers.floor_plan import Barrier, Effort, FloorPlan
from game.files.tiled.importers.passages import Passages
from game.files.tiled.importers.segments import Segment, Segments
from game.files.tiled.lines import clipped, crossing, partway, side_of

CRACK = 0.15
"""In cells. Walls that miss each other by no more than this were meant to meet."""
_NARROWEST_OPENING = 0.5
_HAIR = 1e-6
_THRESHOLD = 0.05
"""How far before a doorway's middle one stands to go through it."""


class Borders:
    def __init__(self, plan: FloorPlan, floor: Collection[Cell], effort: Effort) -> None:
        self._floor, self._box = floor, ((-1.0, -1.0), (plan.width + 1.0, plan.height + 1.0))
        self._walls, self._others = Segments(effort), Segments(effort)
        self._doors: list[Segment] = []
        ends = [end for each in (*plan.barriers, *map(Barrier, plan.solids)) for end in self._add(each)]
        loose = self._seal_cracks(ends)
        self._passages = Passages(self._walls, floor, effort)
        self.found: dict[Border, Terrain] = {}
        self._hung: set[Segment] = set()
        cells = {*self._walls.by_cell, *self._others.by_cell, *self._passages.moved}
        pairs = {border(a, b) for a in cells if a in floor for b in self._passages.sides(a)}
        pairs.update(*map(self._borders_round, self._passages.moved))
        for between in sorted(pairs):
            self._lay(between)
        for start, end in self._openings(loose):
            if narrow := self._way_through(start, end):
                self.found.pop(narrow, None)
        for door in self._doors:
            if door not in self._hung and (narrow := self._way_through(door.start, door.end)):
                self.found[narrow] = door.terrain

    def cell_of(self, point: Point) -> Cell | None:
        """The nearest on the same side of the walls."""
        spot = self._passages.spot
        near = sorted(self._cells_round(point), key=lambda cell: math.dist(spot(cell), point))
        return next((cell for cell in near if not self._walls.crossed(spot(cell), point)), None)

    def _add(self, barrier: Barrier) -> Iterator[tuple[Point, Segment]]:
        """Gives those of its two ends that are on the map, if it is a wall or a door."""
        is_door = barrier.terrain in (DOOR, OPEN_DOOR)
        parts = (clipped(a, b, *self._box) for a, b in pairwise(barrier.points))
        segments = [Segment(*part, barrier.terrain) for part in parts if part and math.dist(*part) > _HAIR]
        for segment in segments:
            (self._walls if barrier.terrain.blocks_movement and not is_door else self._others).add(segment)
        self._doors += segments * is_door
        if segments and (is_door or barrier.terrain.blocks_movement):
            yield from ((segments[0].start, segments[0]), (segments[-1].end, segments[-1]))

    def _seal_cracks(self, ends: Iterable[tuple[Point, Segment]]) -> list[tuple[Point, Segment]]:
        """Gives the ends of walls that meet nothing."""
        loose, patches = [], []
        for end, segment in ends:
            near = self._walls.near(end, CRACK, but=segment)
            if segment.terrain in (DOOR, OPEN_DOOR):
                near += self._others.near(end, CRACK, but=segment)
            elif not self._others.near(end, CRACK) and not (near and near[0][0] < _HAIR):
                loose.append((end, segment))
            # A little too long, so that rounding leaves no gap.
            patches += [
                Segment(end, partway(end, at, 1 + _HAIR / distance), segment.terrain)
                for distance, at in near
                if distance > _HAIR
            ]
        for patch in patches:
            (self._others if patch.terrain in (DOOR, OPEN_DOOR) else self._walls).add(patch)
        return loose

    def _lay(self, between: Border) -> None:
        a, b = map(self._passages.spot, between)
        walls, others = self._walls.crossed(a, b), self._others.crossed(a, b)
        doors = [(share, each) for share, each in others if each.terrain in (DOOR, OPEN_DOOR)]
        # Some programs leave no gap for a door, and draw it over the wall.
        walls = [(share, wall) for share, wall in walls if all(abs(share - at) > CRACK for at, _ in doors)]
        if doors and not walls:
            self._hung.update(door for _, door in doors)
        if standing := [each.terrain for _, each in walls or doors or others]:
            self.found[between] = max(standing, key=lambda terrain: terrain.opaque)

    def _openings(self, loose: Iterable[tuple[Point, Segment]]) -> Iterator[tuple[Point, Point]]:
        """Gaps that are wide enough to walk through, but lie between no two centres."""
        for end, segment in loose:
            for distance, at in self._walls.near(end, 1, but=segment):
                middle = partway(end, at)
                if distance >= _NARROWEST_OPENING and not self._walls.near(middle, _NARROWEST_OPENING / 2.1):
                    if not self._others.near(middle, distance / 2) and not self._is_crossed(end, at):
                        yield end, at
                    break

    def _is_crossed(self, start: Point, end: Point) -> bool:
        spot = self._passages.spot
        return any(
            crossing(spot(a), spot(b), start, end) is not None and (a, b) not in self.found
            for a, b in self._borders_round(partway(start, end))
        )

    def _way_through(self, start: Point, end: Point) -> Border | None:
        """The nearest two neighbours from which one can walk up to a doorway, one on each side."""
        (x, y), spot, scale = partway(start, end), self._passages.spot, _THRESHOLD / math.dist(start, end)
        dx, dy = (start[1] - end[1]) * scale, (end[0] - start[0]) * scale

        def side(cell: Cell) -> int:
            sign = 1 if side_of(start, end, spot(cell)) > 0 else -1
            return 0 if self._walls.crossed(spot(cell), (x + sign * dx, y + sign * dy)) else sign

        def distance(between: Border) -> float:
            return math.dist(partway(spot(between[0]), spot(between[1])), (x, y))

        near = sorted(self._borders_round((x, y)), key=distance)
        return next(((a, b) for a, b in near if side(a) * side(b) < 0), None)

    def _cells_round(self, point: Point) -> Iterator[Cell]:
        x, y = map(math.floor, point)
        return filter(self._floor.__contains__, product(range(x - 1, x + 2), range(y - 1, y + 2)))

    def _borders_round(self, point: Point) -> list[Border]:
        cells = list(self._cells_round(point))
        return sorted({border(a, b) for a in cells for b in self._passages.sides(a) if b in cells})
