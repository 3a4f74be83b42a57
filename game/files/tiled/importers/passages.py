"""Where in its cell a fighter is taken to stand, so that a slanting or narrow passage stays open.

Two neighbours are joined unless a wall lies between their spots, so no choice of spots can make a wall leak.
A spot is the centre. Where that would close a passage, it is given a cell that a wall nearly halves.
"""

from __future__ import annotations

import math
from collections import deque
from collections.abc import Collection, Iterator
from functools import cache
from itertools import combinations

from game.core.map.grid import Cell, SquareGrid
from game.files.tiled.geometry import Point
from game.files.tiled.importers.floor_plan import Effort
from game.files.tiled.importers.segments import Segments
from game.files.tiled.lines import NUDGE, partway

_NEARLY_HALVED = 0.36
"""From a cell's centre to a wall: just over half the way from one diagonal row of centres to the next."""
_BEYOND_THE_WALL, _ELBOW_ROOM = 0.25, 0.2
_CORNER, _ASIDE = 0.65, 0.4
_DETOUR = 6
"""Steps. A way round that is no longer than this makes a passage needless."""

_Place = tuple[Cell, Point]
_Route = tuple[_Place, ...]


class Passages:
    def __init__(self, walls: Segments, floor: Collection[Cell], effort: Effort) -> None:
        self._walls, self._floor, self._effort = walls, floor, effort
        self._is_clear = cache(lambda a, b: not walls.crossed(a, b))
        self.moved: dict[Cell, Point] = {}
        needed: dict[Cell, Point] = {}
        for route in sorted(filter(self._is_needed, self._routes()), key=len):
            ends_stand = all(self.spot(cell) == spot for cell, spot in (route[0], route[-1]))
            is_free = all(needed.get(cell, spot) == spot for cell, spot in route)
            if ends_stand and is_free and self._is_needed(route) and self._give(route[1:-1]):
                needed.update(route)

    def spot(self, cell: Cell) -> Point:
        return self.moved.get(cell) or (cell[0] + 0.5 - NUDGE[0], cell[1] + 0.5 - NUDGE[1])

    def sides(self, cell: Cell) -> Iterator[Cell]:
        return filter(self._floor.__contains__, SquareGrid().sides(cell))

    def _spare_spots(self, cell: Cell) -> list[Point]:
        """Beyond each wall that nearly halves the cell, and a step aside from a corner that juts into it."""
        (x, y) = centre = self.spot(cell)
        near, spots = self._walls.near(centre, _CORNER), list[Point]()
        wanted = [
            partway(centre, wall, 1 + _BEYOND_THE_WALL / distance)
            for distance, wall in near
            if 0 < distance <= _NEARLY_HALVED
        ]
        if near and self._walls.turn_near(centre, _CORNER):
            wanted += [(x + dx * _ASIDE, y + dy * _ASIDE) for dx, dy in SquareGrid().sides((0, 0))]
        for spot in wanted:
            is_new = all(math.dist(spot, other) > _BEYOND_THE_WALL for other in spots)
            if is_new and not self._walls.near(spot, _ELBOW_ROOM):
                spots.append(spot)
        return spots

    def _routes(self) -> Iterator[_Route]:
        """From one cell's centre to another's by spare spots alone, searched from every centre at once."""
        spare = {cell: self._spare_spots(cell) for cell in self._walls.by_cell if cell in self._floor}
        reached: dict[_Place, _Route] = {}
        for cell, spot in ((cell, spot) for cell, spots in spare.items() for spot in spots):
            centres = ((other, self.spot(other)) for other in self.sides(cell))
            if seen := [centre for centre in centres if self._is_clear(spot, centre[1])]:
                reached[cell, spot] = seen[0], (cell, spot)
                yield from ((one, (cell, spot), other) for one, other in combinations(seen, 2))
        queue = deque(reached)
        while queue:
            cell, spot = place = queue.popleft()
            self._effort.spend(len(route := reached[place]))
            for onward in ((other, at) for other in self.sides(cell) for at in spare.get(other, ())):
                if not self._is_clear(spot, onward[1]):
                    continue
                if onward not in reached:
                    reached[onward] = *route, onward
                    queue.append(onward)
                elif place < onward:
                    yield *route, *reversed(reached[onward])

    def _is_needed(self, route: _Route) -> bool:
        """One that comes to a cell twice would need two spots there."""
        is_possible = len(dict(route)) == len(route)
        return is_possible and not self._reached(route[0][0], {route[-1][0]}, len(route) + _DETOUR)

    def _give(self, places: _Route) -> bool:
        """Move these cells' spots, unless that would close the way on the side that they leave."""
        moves = {cell: spot for cell, spot in places if cell not in self.moved}
        beside = {other for cell in moves for other in self._joined(cell)} - moves.keys()
        groups, steps = [], len(moves) + _DETOUR
        while beside:
            groups.append(self._reached(min(beside), beside, steps))
            beside -= groups[-1]
        self.moved |= moves
        if all(self._reached(min(group), group, steps + _DETOUR) == group for group in groups):
            return True
        for cell in moves:
            del self.moved[cell]
        return False

    def _joined(self, cell: Cell) -> Iterator[Cell]:
        return (other for other in self.sides(cell) if self._is_clear(self.spot(cell), self.spot(other)))

    def _reached(self, start: Cell, goals: set[Cell], steps: int) -> set[Cell]:
        seen, edge = {start}, {start}
        for _ in range(steps):
            if goals <= seen:
                break
            self._effort.spend(4 * len(edge))
            edge = {other for cell in edge for other in self._joined(cell)} - seen
            seen |= edge
        return goals & seen
