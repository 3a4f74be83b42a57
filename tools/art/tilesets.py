"""Tiles for people who make their own maps, each cut from a small painting of its brush."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from pathlib import Path
from typing import NamedTuple

from PIL import Image, ImageDraw

from game.files.brushes import brushes
from game.files.layouts.lattice import CELL, Lattice
from game.files.layouts.layout import Layout, diagram_of
from game.files.layouts.tiled_files import (
    JOINED,
    JOINTS,
    VARIANTS,
    tileset_name,
    write_project,
    write_tileset,
    write_wall_tileset,
)
from game.ui.painter.picture import paint
from game.ui.painter.site import Site

AREAS = ("sand", "shallows", "deep-water", "chasm", "firelight", "rise", "height")
"""Painted in the midst of more of themselves, so that their tiles have no shore."""
SURROUNDINGS = {"fire": "firelight"} | {brush: brush for brush in AREAS}
MARGINS = {"tree": 7}
"""How many pixels round its cell a tile takes in, to show a whole crown."""
GRID_LINE = (6, 8, 16, 44)
PALETTE = "meadow"
PATCHINESS = 0.1
_SPACING = 4


class Piece(NamedTuple):
    brush: str
    sides: Collection[int] = ()
    """Which of the touching cells, clockwise from the east, have the same brush."""


def make_tilesets(folder: Path) -> None:
    for lattice in (Lattice(False, 1, 1), Lattice(True, 1, 1)):
        rows = [[_plain_piece(brush, lattice)] * VARIANTS for brush in brushes()]
        _sheet(lattice, rows).save(folder / f"{tileset_name(lattice)}.png", optimize=True)
        write_tileset(folder, lattice, tileset_name(lattice))
    rows = [[Piece(brush, sides) for sides in JOINTS] for brush in JOINED]
    _sheet(Lattice(False, 1, 1), rows).save(folder / "walls.png", optimize=True)
    write_wall_tileset(folder)
    write_project(folder)


def _plain_piece(brush: str, lattice: Lattice) -> Piece:
    """A thin wall is a cross, which joins its neighbours whichever way it runs."""
    if brush not in JOINED:
        return Piece(brush)
    east_and_west = 0, len(lattice.touching((0, 0))) // 2
    return Piece(brush, east_and_west if lattice.hexagonal or brush == "wall" else range(4))


def _sheet(lattice: Lattice, rows: Sequence[Sequence[Piece]]) -> Image.Image:
    sheet = Image.new("RGBA", (len(rows[0]) * CELL, len(rows) * lattice.tile_height))
    for row, pieces in enumerate(rows):
        for column, tile in enumerate(_tiles(lattice, pieces)):
            sheet.paste(tile, (column * CELL, row * lattice.tile_height))
    return sheet


def _tiles(shape: Lattice, pieces: Sequence[Piece]) -> list[Image.Image]:
    brush = pieces[0].brush
    lattice = Lattice(shape.hexagonal, len(pieces) * _SPACING + 1, _SPACING + 1)
    middles = [(number * _SPACING + 2, 2) for number in range(len(pieces))]
    cells = dict.fromkeys(lattice.cells(), SURROUNDINGS.get(brush, "open"))
    for middle, piece in zip(middles, pieces, strict=True):
        cells |= dict.fromkeys([middle, *(lattice.touching(middle)[side] for side in piece.sides)], brush)
    layout = Layout(title=brush, palette=PALETTE, grid=lattice.grid.kind, diagram=diagram_of(cells))
    picture = paint(Site(layout, PATCHINESS), grid=False)
    across, down = CELL / 2 + MARGINS.get(brush, 0), shape.tile_height / 2 + MARGINS.get(brush, 0)
    boxes = ((x - across, y - down, x + across, y + down) for x, y in map(lattice.centre, middles))
    tiles = (picture.resize((CELL, shape.tile_height), Image.Resampling.LANCZOS, box) for box in boxes)
    return [_framed(tile, shape) for tile in tiles]


def _framed(tile: Image.Image, shape: Lattice) -> Image.Image:
    """The tile with its grid line, and nothing outside the cell."""
    outline = shape.outline((0, 0))
    ImageDraw.Draw(tile, "RGBA").line([*outline, outline[0]], GRID_LINE)
    inside = Image.new("L", tile.size)
    ImageDraw.Draw(inside).polygon(outline, 255)
    return Image.composite(tile.convert("RGBA"), Image.new("RGBA", tile.size), inside)
