"""The geometry of square and hex grids, without edges or terrain."""

from __future__ import annotations

import math
from abc import ABC, abstractmethod
from dataclasses import dataclass
from enum import StrEnum
from functools import lru_cache
from typing import ClassVar, Literal

Cell = tuple[int, int]
"""(column, row), from (0, 0) at top left."""

Line = tuple[Cell, ...]

Border = tuple[Cell, Cell]
"""Two cells that share an edge, the lesser first: `border` makes one."""

_HAIR = 1e-6
_HEX_ROW = math.sqrt(3) / 2


def border(a: Cell, b: Cell) -> Border:
    return (a, b) if a < b else (b, a)


class Arc(StrEnum):
    FRONT = "front"
    SIDE = "side"
    BACK = "back"


class Grid(ABC):
    """A direction is an index into `neighbours`, which run clockwise."""

    kind: ClassVar[Literal["square", "hex"]]
    directions: ClassVar[int]

    @abstractmethod
    def neighbours(self, cell: Cell) -> tuple[Cell, ...]: ...

    @abstractmethod
    def distance(self, a: Cell, b: Cell) -> int:
        """Steps from `a` to `b` over open ground."""

    @abstractmethod
    def centre(self, cell: Cell) -> tuple[float, float]:
        """Where the cell lies when cells that share an edge are 1 apart; y grows downward."""

    @abstractmethod
    def lines(self, a: Cell, b: Cell) -> tuple[Line, ...]:
        """The cells strictly between two centres. A line that grazes an edge or a corner gives two."""

    @abstractmethod
    def footprint(self, anchor: Cell, size: int) -> tuple[Cell, ...]:
        """The cells that a creature `size` cells across fills."""

    def corners(self, a: Cell, b: Cell) -> tuple[Cell, ...]:
        """The two cells that a diagonal step passes between; none for any other step."""
        return ()

    def sides(self, cell: Cell) -> tuple[Cell, ...]:
        """The neighbours that share an edge with the cell."""
        return tuple(other for other in self.neighbours(cell) if not self.corners(cell, other))

    def shifts(self, column: int, rows: range) -> list[int]:
        """For each of these cells a number, which is the same for all whose neighbours lie the same way."""
        return [0] * len(rows)

    def span(self, a: Cell, b: Cell) -> float:
        """The straight distance between two centres, in cells."""
        return math.dist(self.centre(a), self.centre(b))

    def within(self, cell: Cell, radius: int) -> tuple[Cell, ...]:
        """Every other cell at most `radius` steps away, row by row."""
        return _within(self, cell, radius)

    def bearing(self, a: Cell, b: Cell) -> float:
        """The way from `a` to `b`, in directions and fractions of one."""
        (ax, ay), (bx, by), (nx, ny) = self.centre(a), self.centre(b), self.centre(self.neighbours(a)[0])
        turn = math.atan2(by - ay, bx - ax) - math.atan2(ny - ay, nx - ax)
        return round(turn / math.tau * self.directions, 6) % self.directions

    def direction(self, a: Cell, b: Cell) -> int:
        around = self.neighbours(a)
        return around.index(b) if b in around else round(self.bearing(a, b)) % self.directions

    def arc(self, cell: Cell, facing: int, other: Cell) -> Arc:
        """Where `other` lies for someone at `cell`. Squares have 3 front, 2 side, 3 back; hexes 3, 2, 1."""
        turn = (self.bearing(cell, other) - facing) % self.directions
        turn = min(turn, self.directions - turn)
        return Arc.FRONT if turn <= 1.5 else Arc.SIDE if turn <= 2.5 else Arc.BACK


@lru_cache(maxsize=4096)
def _within(grid: Grid, cell: Cell, radius: int) -> tuple[Cell, ...]:
    column, row = cell
    offsets = range(-radius, radius + 1)
    box = ((column + dx, row + dy) for dy in offsets for dx in offsets)
    return tuple(other for other in box if 0 < grid.distance(cell, other) <= radius)


@dataclass(frozen=True)
class SquareGrid(Grid):
    kind = "square"
    directions = 8

    def neighbours(self, cell: Cell) -> tuple[Cell, ...]:
        x, y = cell
        right, left, down, up = x + 1, x - 1, y + 1, y - 1
        return (right, y), (right, down), (x, down), (left, down), (left, y), (left, up), (x, up), (right, up)

    def distance(self, a: Cell, b: Cell) -> int:
        (ax, ay), (bx, by) = a, b
        across, down = ax - bx if ax > bx else bx - ax, ay - by if ay > by else by - ay  # Quicker than `abs`.
        return across if across > down else down

    def centre(self, cell: Cell) -> tuple[float, float]:
        return cell

    def corners(self, a: Cell, b: Cell) -> tuple[Cell, ...]:
        return ((a[0], b[1]), (b[0], a[1])) if a[0] != b[0] and a[1] != b[1] else ()

    def lines(self, a: Cell, b: Cell) -> tuple[Line, ...]:
        x, y = a
        return tuple(tuple([(x + i, y + j) for i, j in line]) for line in _square_lines(b[0] - x, b[1] - y))

    def footprint(self, anchor: Cell, size: int) -> tuple[Cell, ...]:
        return tuple((anchor[0] + dx, anchor[1] + dy) for dy in range(size) for dx in range(size))


@lru_cache(maxsize=8192)
def _square_lines(dx: int, dy: int) -> tuple[Line, ...]:
    columns, rows = abs(dx), abs(dy)
    lines = []
    for sideways_first in (True, False):
        x = y = 0
        cells = []
        while (x, y) != (columns, rows):
            lead = (2 * x + 1) * rows - (2 * y + 1) * columns
            if lead < 0 or (lead == 0 and sideways_first):
                x += 1
            else:
                y += 1
            cells.append((x if dx > 0 else -x, y if dy > 0 else -y))
        lines.append(tuple(cells[:-1]))
    return tuple(dict.fromkeys(lines))


_AXIAL_STEPS = ((1, 0), (0, 1), (-1, 1), (-1, 0), (0, -1), (1, -1))


@dataclass(frozen=True)
class HexGrid(Grid):
    """Hexes as Tiled numbers them: `axis` "y" shifts rows (pointy tops), "x" shifts columns."""

    axis: Literal["x", "y"] = "y"
    shifted: Literal["odd", "even"] = "odd"

    kind = "hex"
    directions = 6

    def neighbours(self, cell: Cell) -> tuple[Cell, ...]:
        q, r = self._axial(cell)
        steps = _AXIAL_STEPS if self.axis == "y" else _AXIAL_STEPS[::-1]
        return tuple(self._cell(q + dq, r + dr) for dq, dr in steps)

    def distance(self, a: Cell, b: Cell) -> int:
        (aq, ar), (bq, br) = self._axial(a), self._axial(b)
        return max(abs(aq - bq), abs(ar - br), abs(aq + ar - bq - br))

    def centre(self, cell: Cell) -> tuple[float, float]:
        q, r = self._axial(cell)
        along, across = q + r / 2, r * _HEX_ROW
        return (along, across) if self.axis == "y" else (across, along)

    def lines(self, a: Cell, b: Cell) -> tuple[Line, ...]:
        (q, r), (bq, br) = self._axial(a), self._axial(b)
        return tuple(
            tuple(self._cell(q + dq, r + dr) for dq, dr in line) for line in _hex_lines(bq - q, br - r)
        )

    def footprint(self, anchor: Cell, size: int) -> tuple[Cell, ...]:
        if size == 2:
            return (anchor, *self.neighbours(anchor)[:2])
        return (anchor, *self.within(anchor, size // 2))

    def shifts(self, column: int, rows: range) -> list[int]:
        return [(row if self.axis == "y" else column) % 2 for row in rows]

    def _axial(self, cell: Cell) -> tuple[int, int]:
        along, across = cell if self.axis == "y" else (cell[1], cell[0])
        return along - (across + (self.shifted == "even")) // 2, across

    def _cell(self, q: int, r: int) -> Cell:
        along = q + (r + (self.shifted == "even")) // 2
        return (along, r) if self.axis == "y" else (r, along)


@lru_cache(maxsize=8192)
def _hex_lines(dq: int, dr: int) -> tuple[Line, ...]:
    """Walk from hex to hex by whichever edge the line, shifted a hair, leaves through."""
    if (dq, dr) == (0, 0):
        return ((),)
    dx, dy = dq + dr / 2, dr * _HEX_ROW
    edges = [(step, step[0] + step[1] / 2, step[1] * _HEX_ROW) for step in _AXIAL_STEPS]
    onward = [(step, nx, ny, dx * nx + dy * ny) for step, nx, ny in edges if dx * nx + dy * ny > _HAIR]
    lines = []
    for hair in (_HAIR, -_HAIR):
        q = r = 0
        cells = []
        while (q, r) != (dq, dr):
            x, y = q + r / 2 + dy * hair, r * _HEX_ROW - dx * hair
            _, step = min(((x * nx + y * ny + 0.5) / speed, step) for step, nx, ny, speed in onward)
            q, r = q + step[0], r + step[1]
            cells.append((q, r))
        lines.append(tuple(cells[:-1]))
    return tuple(dict.fromkeys(lines))
