"""Where cells lie in a picture, by Tiled's own geometry."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass

from game.core.map.grid import Cell, Grid, HexGrid, SquareGrid
from game.files.tiled.geometry import Geometry, Hexagonal, Orthogonal

Point = tuple[float, float]

CELL = 64
HEX_HEIGHT = 74
HEX_SIDE = 38
HEX_STEP = (HEX_HEIGHT + HEX_SIDE) // 2


@dataclass(frozen=True)
class Lattice:
    """Squares, or pointy-topped hexes with the odd rows shifted right."""

    hexagonal: bool
    columns: int
    rows: int

    @property
    def grid(self) -> Grid:
        return HexGrid() if self.hexagonal else SquareGrid()

    @property
    def geometry(self) -> Geometry:
        if self.hexagonal:
            return Hexagonal(self.columns, self.rows, CELL, HEX_HEIGHT, HEX_SIDE, "y", "odd")
        return Orthogonal(self.columns, self.rows, CELL, CELL)

    @property
    def tile_height(self) -> int:
        return HEX_HEIGHT if self.hexagonal else CELL

    @property
    def row_step(self) -> int:
        return HEX_STEP if self.hexagonal else CELL

    @property
    def size(self) -> tuple[int, int]:
        width = self.columns * CELL + (CELL // 2 if self.hexagonal else 0)
        return width, (self.rows - 1) * self.row_step + self.tile_height

    def cells(self) -> Iterator[Cell]:
        return ((column, row) for row in range(self.rows) for column in range(self.columns))

    def centre(self, cell: Cell) -> Point:
        column, row = cell
        shift = CELL / 2 if self.hexagonal and row % 2 else 0
        return (column + 0.5) * CELL + shift, row * self.row_step + self.tile_height / 2

    def point(self, place: Point) -> Point:
        """A place given in cells and fractions of them, where whole numbers are the middles of cells."""
        shift = CELL / 4 if self.hexagonal else 0
        return (place[0] + 0.5) * CELL + shift, place[1] * self.row_step + self.tile_height / 2

    def outline(self, cell: Cell) -> list[Point]:
        x, y = self.centre(cell)
        half = CELL / 2
        if not self.hexagonal:
            return [(x - half, y - half), (x + half, y - half), (x + half, y + half), (x - half, y + half)]
        tip, side = HEX_HEIGHT / 2, HEX_SIDE / 2
        corners = (0, -tip), (half, -side), (half, side), (0, tip), (-half, side), (-half, -side)
        return [(x + dx, y + dy) for dx, dy in corners]

    def touching(self, cell: Cell) -> tuple[Cell, ...]:
        """The cells that share an edge with this one."""
        neighbours = self.grid.neighbours(cell)
        return neighbours if self.hexagonal else neighbours[::2]
