"""Natural shapes, as lists of cells. A place is a column and a row, either of which may be a fraction."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterable, Sequence
from itertools import pairwise
from random import Random

from game.core.map.grid import Cell
from game.files.layouts.lattice import Lattice, Point


class Shapes:
    def __init__(self, lattice: Lattice, chance: Random) -> None:
        self.lattice, self.chance, self.grid = lattice, chance, lattice.grid
        shifts = (-0.25, 0.25) if lattice.hexagonal else (0, 0)
        self.places = {(x, y): (x + shifts[y % 2], float(y)) for x, y in lattice.cells()}

    def where(self, test: Callable[[float, float], bool]) -> list[Cell]:
        return [cell for cell, place in self.places.items() if test(*place)]

    def blob(self, middle: Point, across: float, down: float = 0) -> list[Cell]:
        """A lumpy oval with these radii."""
        (x, y), down, lumps = middle, down or across, self.wave(0.2, math.tau / 3)
        cells = []
        for row in range(round(y - down * 1.3), round(y + down * 1.3) + 1):
            for column in range(round(x - across * 1.3) - 1, round(x + across * 1.3) + 2):
                if place := self.places.get((column, row)):
                    dx, dy = (place[0] - x) / across, (place[1] - y) / down
                    if math.hypot(dx, dy) <= 1 + lumps(math.atan2(dy, dx)):
                        cells.append((column, row))
        return cells

    def wave(self, height: float, length: float) -> Callable[[float], float]:
        """An uneven one, which stays within `height` of zero."""
        long, short = self.chance.uniform(0, math.tau), self.chance.uniform(0, math.tau)
        rate = math.tau / length
        return lambda at: (
            height * (0.68 * math.sin(at * rate + long) + 0.32 * math.sin(at * rate * 2.3 + short))
        )

    def clouds(self, grain: float) -> Callable[[float, float], float]:
        """Smooth noise from 0 to 1, with features about `grain` cells across."""
        columns, rows = int(self.lattice.columns / grain) + 3, int(self.lattice.rows / grain) + 3
        knots = [[self.chance.random() for _ in range(columns)] for _ in range(rows)]

        def height(x: float, y: float) -> float:
            (column, across), (row, down) = divmod(x / grain + 0.6, 1), divmod(y / grain + 0.3, 1)
            (a, b), (c, d) = (line[int(column) : int(column) + 2] for line in knots[int(row) : int(row) + 2])
            return (a + (b - a) * across) * (1 - down) + (c + (d - c) * across) * down

        return height

    def along(self, places: Sequence[Point]) -> list[Cell]:
        """An unbroken line through these places, each cell of which shares an edge with the next."""
        cells = [(round(places[0][0]), round(places[0][1]))]
        for (ax, ay), (bx, by) in pairwise(places):
            steps = math.ceil(math.hypot(bx - ax, by - ay)) or 1
            for step in range(1, steps + 1):
                aim = round(ax + (bx - ax) * step / steps), round(ay + (by - ay) * step / steps)
                while cells[-1] != aim:
                    cells.append(min(self.lattice.touching(cells[-1]), key=lambda c: self.grid.span(c, aim)))
        return [cell for cell in dict.fromkeys(cells) if cell in self.places]

    def widened(self, cells: Iterable[Cell]) -> list[Cell]:
        """With all their neighbours."""
        near = (other for cell in cells for other in (cell, *self.grid.neighbours(cell)))
        return [cell for cell in dict.fromkeys(near) if cell in self.places]

    def rim(self, cells: Iterable[Cell]) -> list[Cell]:
        """Those outside that share an edge with one of them."""
        inside = dict.fromkeys(cells)
        near = (other for cell in inside for other in self.lattice.touching(cell))
        return [cell for cell in dict.fromkeys(near) if cell in self.places and cell not in inside]

    def margin(self, depth: float) -> list[Cell]:
        """A ragged band round the edge, thick in the corners."""
        ragged, right, bottom = self.clouds(2.6), self.lattice.columns - 1, self.lattice.rows - 1

        def is_outer(x: float, y: float) -> bool:
            across, down = min(x, right - x), min(y, bottom - y)
            inward = min(across + 0.4, down, (across + down) / 2 - 1.3)
            return inward < depth + (ragged(x, y) - 0.5) * 2.4 - 0.5

        return self.where(is_outer)

    def some(self, cells: Iterable[Cell], share: float) -> list[Cell]:
        return [cell for cell in cells if self.chance.random() < share]

    def near(self, place: Point, across: float, down: float | None = None) -> Point:
        down = across if down is None else down
        return place[0] + self.chance.uniform(-across, across), place[1] + self.chance.uniform(-down, down)
