"""Battle maps that are only a picture, with a grid laid over it."""

from __future__ import annotations

import math
import re
from dataclasses import dataclass, field, replace
from itertools import chain
from pathlib import Path

from game.core.map.board import Board
from game.core.map.grid import Grid, HexGrid, SquareGrid
from game.core.map.terrain import OPEN
from game.files.picture_pixels import decoded, encoded
from game.files.safe_write import write_safely
from game.files.tiled import limits, read_map, regular_geometry, write_picture_map
from game.files.tiled.geometry import Geometry, Point
from game.files.tiled.pictures import Picture, header_of, open_picture

_SMALLEST_CELL, _SMALLEST_SAVED = 8, 4
_COUNT_IN_NAME = re.compile(r"(?<!\d)([1-9]\d{0,2}) ?[xX×] ?([1-9]\d{0,2})(?!\d)")
_USUAL_CELLS = (70, 100, 140, 64, 72, 50, 128, 200, 256, 300)
"""In pixels: the sizes that battle maps are commonly exported at."""
_USUAL_COLUMNS = range(8, 61)
_GUESSED_COLUMNS = 24


@dataclass(frozen=True)
class PictureGrid:
    """How a grid lies on a picture, in the picture's pixels."""

    picture: Picture
    cell: float
    offset: Point = (0, 0)
    grid: Grid = field(default_factory=SquareGrid)

    @classmethod
    def guessed(cls, image: Path) -> PictureGrid:
        """By a count of cells in its name, as in "Mill 30x20", or else by the usual sizes of a cell."""
        picture = open_picture(image)
        width, height = size = picture.size
        named = (
            width / int(columns)
            for columns, rows in _COUNT_IN_NAME.findall(image.stem)
            if abs(height * int(columns) / width - int(rows)) < 0.5 and width / int(columns) >= _SMALLEST_CELL
        )
        exact = (
            cell
            for cell in _USUAL_CELLS
            if not (width % cell or height % cell) and max(size) // cell in _USUAL_COLUMNS
        )
        return cls(picture, _SMALLEST_CELL).with_cell(
            next(chain(named, exact), max(size) // _GUESSED_COLUMNS)
        )

    @property
    def size(self) -> tuple[int, int]:
        return self.picture.size

    @property
    def saved_cell(self) -> int:
        """Tiled's cells are whole pixels, and even for hexes. A very large picture is saved smaller."""
        shrunk = self.cell / math.ceil(math.sqrt(self.size[0] * self.size[1] / limits.DRAWN_PIXELS))
        step = 2 if isinstance(self.grid, HexGrid) else 1
        return max(step * round(shrunk / step), _SMALLEST_SAVED)

    @property
    def geometry(self) -> Geometry:
        """As many cells as have their middles on the picture."""
        saved = regular_geometry(Board(self.grid, 1, 1, {}), self.saved_cell)
        one = replace(saved, scale=self.cell / self.saved_cell)
        x, y = one.centre((0, 0))
        across, down = (one.centre((2, 0))[0] - x) / 2, (one.centre((0, 2))[1] - y) / 2
        columns = math.ceil((self.size[0] - self.offset[0] - x) / across)
        rows = math.ceil((self.size[1] - self.offset[1] - y) / down)
        return replace(one, columns=min(max(columns, 1), limits.SIDE), rows=min(max(rows, 1), limits.SIDE))

    @property
    def board(self) -> Board:
        width, height = self.geometry.board_size
        return Board(self.grid, width, height, {(x, y): OPEN for y in range(height) for x in range(width)})

    def with_cell(self, cell: float) -> PictureGrid:
        most = min(min(self.size) // 2, limits.TILE_SIDE // 2)
        return replace(self, cell=max(min(cell, most), _SMALLEST_CELL))

    def with_columns(self, columns: int) -> PictureGrid:
        """The cell that makes this many columns fill the picture's width."""
        geometry = self.geometry
        step = (geometry.centre((2, 0))[0] - geometry.centre((0, 0))[0]) / 2
        return self.with_cell(round(self.size[0] / max(columns, 1) * self.cell / step, 4))

    def shifted(self, dx: float, dy: float) -> PictureGrid:
        """The grid repeats, so its corner never has to leave the picture's first cells."""
        geometry = self.geometry
        (x, y), (next_x, next_y) = geometry.centre((0, 0)), geometry.centre((2, 2))
        repeats = 2 if geometry.side else 1
        across, down = (next_x - x) / 2 * repeats, (next_y - y) / 2 * repeats
        left, top = self.offset[0] + dx, self.offset[1] + dy
        return replace(self, offset=(math.remainder(left, across), math.remainder(top, down)))

    def write(self, path: Path, board: Board) -> None:
        """The map gets its own copy of the picture, unless that already lies beside it as Tiled needs it."""
        scale, picture, header = self.saved_cell / self.cell, self.picture, header_of(self.picture)
        size = max(round(self.size[0] * scale), 1), max(round(self.size[1] * scale), 1)
        if not header_of(replace(picture, as_stored=False)).is_shown_as_stored(size):
            pixels = decoded(picture, size)
            suffix = ".jpg" if header.suffix in (".jpg", ".webp") and pixels.mode == "RGB" else ".png"
            image = path.with_suffix(suffix)
            if image.resolve() == picture.path.resolve():
                image = path.with_name(f"{path.stem}-fitted{suffix}")
            write_safely(image, encoded(pixels, suffix))
        elif picture.embedded is None and picture.path.resolve().parent == path.resolve().parent:
            image = picture.path
        else:
            with picture.open() as file:
                write_safely(image := path.with_suffix(header.suffix), file.read())
        offset = round(self.offset[0] * scale), round(self.offset[1] * scale)
        write_picture_map(path, image, board, self.saved_cell, offset)


def picture_grid_of(path: Path) -> PictureGrid | None:
    """How a map lies on its picture, if one picture is all that it shows."""
    tiled = read_map(path)
    backdrop, geometry = tiled.backdrop, tiled.geometry
    if not backdrop:
        return None
    (x, y), (dx, dy) = backdrop.position, backdrop.style.offset
    cell = min(geometry.tile_width, geometry.tile_height)
    regular = regular_geometry(Board(geometry.grid, geometry.columns, geometry.rows, {}), cell)
    return (
        PictureGrid(backdrop.picture, cell, (-x - dx, -y - dy), geometry.grid)
        if regular == geometry
        else None
    )
