"""Battle maps that are only a picture, with a grid laid over it."""

from __future__ import annotations

import math
from dataclasses import dataclass, field, replace
from pathlib import Path

from game.core.map.board import Board
from game.core.map.grid import Grid, SquareGrid
from game.core.map.terrain import OPEN
from game.files.safe_write import write_safely
from game.files.tiled import limits, read_map, regular_geometry, write_picture_map
from game.files.tiled.geometry import Geometry, Point
from game.files.tiled.pictures import picture_size

_SMALLEST_CELL = 8
_USUAL_CELLS = (70, 100, 140, 64, 72, 50, 128, 200, 256, 300)
"""In pixels: the sizes that battle maps are commonly exported at."""
_USUAL_COLUMNS = range(8, 61)
_GUESSED_COLUMNS = 24


@dataclass(frozen=True)
class PictureGrid:
    """How a grid lies on a picture, in the picture's pixels."""

    image: Path
    size: tuple[int, int]
    cell: int
    offset: Point = (0, 0)
    grid: Grid = field(default_factory=SquareGrid)

    @classmethod
    def guessed(cls, image: Path) -> PictureGrid:
        width, height = size = picture_size(image)
        exact = (
            cell
            for cell in _USUAL_CELLS
            if not (width % cell or height % cell) and max(size) // cell in _USUAL_COLUMNS
        )
        return cls(image, size, _SMALLEST_CELL).with_cell(next(exact, max(size) // _GUESSED_COLUMNS))

    @property
    def geometry(self) -> Geometry:
        """As many cells as have their middles on the picture."""
        one = regular_geometry(Board(self.grid, 1, 1, {}), self.cell)
        x, y = one.centre((0, 0))
        across, down = (one.centre((2, 0))[0] - x) / 2, (one.centre((0, 2))[1] - y) / 2
        columns = math.ceil((self.size[0] - self.offset[0] - x) / across)
        rows = math.ceil((self.size[1] - self.offset[1] - y) / down)
        return replace(one, columns=min(max(columns, 1), limits.SIDE), rows=min(max(rows, 1), limits.SIDE))

    @property
    def board(self) -> Board:
        width, height = self.geometry.board_size
        return Board(self.grid, width, height, {(x, y): OPEN for y in range(height) for x in range(width)})

    def with_cell(self, cell: int) -> PictureGrid:
        most = min(min(self.size) // 2, limits.TILE_SIDE // 2)
        return replace(self, cell=max(min(cell, most), _SMALLEST_CELL))

    def with_columns(self, columns: int) -> PictureGrid:
        """The cell that makes this many columns fill the picture's width."""
        geometry = self.geometry
        step = (geometry.centre((2, 0))[0] - geometry.centre((0, 0))[0]) / 2
        return self.with_cell(round(self.size[0] / max(columns, 1) * self.cell / step))

    def shifted(self, dx: float, dy: float) -> PictureGrid:
        """The grid repeats, so its corner never has to leave the picture's first cells."""
        geometry = self.geometry
        (x, y), (next_x, next_y) = geometry.centre((0, 0)), geometry.centre((2, 2))
        repeats = 2 if geometry.side else 1
        across, down = (next_x - x) / 2 * repeats, (next_y - y) / 2 * repeats
        left, top = self.offset[0] + dx, self.offset[1] + dy
        return replace(self, offset=(math.remainder(left, across), math.remainder(top, down)))

    def write(self, path: Path, board: Board) -> None:
        """The map gets its own copy of the picture, unless that already lies beside it."""
        image = self.image
        if image.resolve().parent != path.resolve().parent:
            image = path.with_suffix(image.suffix.lower())
            write_safely(image, self.image.read_bytes())
        write_picture_map(path, image, board, self.cell, (round(self.offset[0]), round(self.offset[1])))


def picture_grid_of(path: Path) -> PictureGrid | None:
    """How a map lies on its picture, if one picture is all that it shows."""
    tiled = read_map(path)
    backdrop, geometry = tiled.backdrop, tiled.geometry
    if not backdrop:
        return None
    (x, y), (dx, dy) = backdrop.position, backdrop.style.offset
    cell = min(geometry.tile_width, geometry.tile_height)
    picture_grid = PictureGrid(
        backdrop.picture.path, backdrop.picture.size, cell, (-x - dx, -y - dy), geometry.grid
    )
    alike = replace(picture_grid.geometry, columns=geometry.columns, rows=geometry.rows)
    return picture_grid if alike == geometry else None
