"""Where things lie in a map's picture, by the formulas of Tiled's renderer.

A *slot* is a (column, row) of the map file, and a *cell* one of the board. They differ only on staggered
maps, whose zigzag rows are renumbered so that diamonds which share an edge are neighbouring squares.
"""

from __future__ import annotations

import math
from abc import ABC, abstractmethod
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import product
from typing import ClassVar, Literal

from game.core.map.grid import Cell, Grid, HexGrid, SquareGrid

Point = tuple[float, float]
Slot = tuple[int, int]


@dataclass(frozen=True)
class Geometry(ABC):
    columns: int
    rows: int
    tile_width: int
    tile_height: int
    side: int = 0
    axis: Literal["x", "y"] = "y"
    shifted: Literal["odd", "even"] = "odd"
    render_order: str = "right-down"
    scale: float = 1
    """Pixels of the picture to each of Tiled's; under 1 for a map too large to draw at full size."""

    orientation: ClassVar[str]
    diamonds: ClassVar[bool] = False

    @property
    def grid(self) -> Grid:
        return SquareGrid()

    @property
    def board_size(self) -> tuple[int, int]:
        return self.columns, self.rows

    @property
    def size(self) -> tuple[int, int]:
        """The picture's width and height."""
        width, height = self._extent()
        return math.ceil(width * self.scale), math.ceil(height * self.scale)

    @property
    def cell_size(self) -> float:
        """Pixels across a cell: what a figure standing in it should be scaled to."""
        return math.sqrt(self.tile_width * self.tile_height) * self.scale

    def centre(self, cell: Cell) -> Point:
        x, y = self.box(self.slot_of(cell))
        return (x + self.tile_width / 2) * self.scale, (y + self.tile_height / 2) * self.scale

    def corners(self, cell: Cell) -> tuple[Point, ...]:
        """Clockwise."""
        x, y = self.box(self.slot_of(cell))
        return tuple(((x + dx) * self.scale, (y + dy) * self.scale) for dx, dy in self._outline())

    def edge(self, a: Cell, b: Cell) -> tuple[Point, Point]:
        """The ends of the edge that two neighbours share, from left to right."""
        theirs = self.corners(b)
        shared = sorted(self.corners(a), key=lambda own: min(math.dist(own, other) for other in theirs))
        start, end = sorted(shared[:2])
        return start, end

    def cell_at(self, point: Point) -> Cell | None:
        cell = self.nearest(point)
        return cell if cell in self else None

    def nearest(self, point: Point) -> Cell:
        """The cell that would lie under a point if the map went on for ever."""
        return self._locate(point[0] / self.scale, point[1] / self.scale)

    def __contains__(self, cell: Cell) -> bool:
        column, row = self.slot_of(cell)
        return 0 <= column < self.columns and 0 <= row < self.rows

    def cell_of(self, slot: Slot) -> Cell:
        return slot

    def slot_of(self, cell: Cell) -> Slot:
        return cell

    def slots(self) -> Iterator[Slot]:
        """In the order in which tiles are drawn."""
        return ((column, row) for row in range(self.rows) for column in range(self.columns))

    def project(self, point: Point) -> Point:
        """Where an object's coordinates lie, in Tiled's pixels."""
        return point

    @abstractmethod
    def box(self, slot: Slot) -> Point:
        """The top left of the rectangle round a slot, in Tiled's pixels."""

    @abstractmethod
    def _extent(self) -> Point: ...

    @abstractmethod
    def _outline(self) -> tuple[Point, ...]: ...

    @abstractmethod
    def _locate(self, x: float, y: float) -> Cell: ...


class Orthogonal(Geometry):
    orientation = "orthogonal"

    def slots(self) -> Iterator[Slot]:
        columns = range(self.columns)[:: -1 if self.render_order.startswith("left") else 1]
        rows = range(self.rows)[:: -1 if self.render_order.endswith("up") else 1]
        return ((column, row) for row in rows for column in columns)

    def box(self, slot: Slot) -> Point:
        return slot[0] * self.tile_width, slot[1] * self.tile_height

    def _extent(self) -> Point:
        return self.box((self.columns, self.rows))

    def _outline(self) -> tuple[Point, ...]:
        return (0, 0), (self.tile_width, 0), (self.tile_width, self.tile_height), (0, self.tile_height)

    def _locate(self, x: float, y: float) -> Cell:
        return math.floor(x / self.tile_width), math.floor(y / self.tile_height)


class _Diamonds(Geometry):
    diamonds = True

    def _outline(self) -> tuple[Point, ...]:
        width, height = self.tile_width, self.tile_height
        return (width / 2, 0), (width, height / 2), (width / 2, height), (0, height / 2)

    def _locate(self, x: float, y: float) -> Cell:
        left, top = self.box(self.slot_of((0, 0)))
        across, down = (x - left) / self.tile_width - 0.5, (y - top) / self.tile_height
        return math.floor(down + across), math.floor(down - across)


class Isometric(_Diamonds):
    orientation = "isometric"

    def slots(self) -> Iterator[Slot]:
        return iter(sorted(super().slots(), key=lambda slot: (sum(slot), slot[0])))

    def project(self, point: Point) -> Point:
        column, row = point[0] / self.tile_height, point[1] / self.tile_height
        return (column - row + self.rows) * self.tile_width / 2, (column + row) * self.tile_height / 2

    def box(self, slot: Slot) -> Point:
        column, row = slot
        return (column - row + self.rows - 1) * self.tile_width / 2, (column + row) * self.tile_height / 2

    def _extent(self) -> Point:
        return (self.columns + self.rows) * self.tile_width / 2, (
            self.columns + self.rows
        ) * self.tile_height / 2


class _Staggering(Geometry):
    """Every other line of slots is shifted by half a tile. A line is a row if `axis` is "y"."""

    def slots(self) -> Iterator[Slot]:
        if self.axis == "y":
            return super().slots()
        columns = sorted(range(self.columns), key=self._is_shifted)
        return ((column, row) for row in range(self.rows) for column in columns)

    def box(self, slot: Slot) -> Point:
        place, line = slot if self.axis == "y" else slot[::-1]
        length, slope = self._measures
        return self._xy(place * length + self._is_shifted(line) * length // 2, line * (slope + self.side))

    def _extent(self) -> Point:
        places, lines = self._xy(self.columns, self.rows)
        length, slope = self._measures
        overhang = length // 2 if lines > 1 or self._is_shifted(0) else 0
        return self._xy(places * length + overhang, lines * (slope + self.side) + slope)

    @cached_property
    def _measures(self) -> tuple[int, int]:
        """A tile's length along its line, and how far each sloping end reaches across it."""
        length, breadth = map(int, self._xy(self.tile_width, self.tile_height))
        return length - length % 2, (breadth - self.side) // 2

    def _is_shifted(self, line: int) -> bool:
        return line % 2 == (self.shifted == "odd")

    def _xy(self, along: float, across: float) -> Point:
        """Swaps the two if lines are columns, so it is its own inverse."""
        return (along, across) if self.axis == "y" else (across, along)


class Hexagonal(_Staggering):
    orientation = "hexagonal"

    @property
    def grid(self) -> Grid:
        return HexGrid(self.axis, self.shifted)

    @property
    def cell_size(self) -> float:
        return self._measures[0] * self.scale

    def _outline(self) -> tuple[Point, ...]:
        length, slope = self._measures
        step = slope + self.side
        ring = (
            (length / 2, 0),
            (length, slope),
            (length, step),
            (length / 2, step + slope),
            (0, step),
            (0, slope),
        )
        return tuple(self._xy(*point) for point in ring[:: 1 if self.axis == "y" else -1])

    def _locate(self, x: float, y: float) -> Cell:
        along, across = self._xy(x, y)
        length, slope = self._measures
        line, depth = divmod(across, slope + self.side)
        place, inset = divmod(along - self._is_shifted(int(line)) * length / 2, length)
        if depth < slope * abs(2 * inset / length - 1):
            line -= 1
            place = (along - self._is_shifted(int(line)) * length / 2) // length
        column, row = self._xy(place, line)
        return int(column), int(row)


class Staggered(_Diamonds, _Staggering):
    orientation = "staggered"

    @property
    def board_size(self) -> tuple[int, int]:
        xs, ys = zip(*map(self.cell_of, self._outer_slots()), strict=True)
        return max(xs) + 1, max(ys) + 1

    def cell_of(self, slot: Slot) -> Cell:
        (x, y), (left, top) = self._diagonals(slot), self._least
        return (x - left) // 2, (y - top) // 2

    def slot_of(self, cell: Cell) -> Slot:
        x, y = 2 * cell[0] + self._least[0], 2 * cell[1] + self._least[1]
        across, down = (x - y) // 2, (x + y) // 2
        return (across // 2, down) if self.axis == "y" else (across, down // 2)

    def _diagonals(self, slot: Slot) -> tuple[int, int]:
        """How far a slot lies down to the right and down to the left, in half cells."""
        across, down = slot
        if self.axis == "y":
            across = 2 * across + self._is_shifted(down)
        else:
            down = 2 * down + self._is_shifted(across)
        return down + across, down - across

    @cached_property
    def _least(self) -> tuple[int, int]:
        xs, ys = zip(*map(self._diagonals, self._outer_slots()), strict=True)
        return min(xs), min(ys)

    def _outer_slots(self) -> Iterator[Slot]:
        columns, rows = range(self.columns), range(self.rows)
        return product([*columns[:2], *columns[-2:]], [*rows[:2], *rows[-2:]])


ORIENTATIONS: dict[str, type[Geometry]] = {
    "orthogonal": Orthogonal,
    "hexagonal": Hexagonal,
    "isometric": Isometric,
    "staggered": Staggered,
}
