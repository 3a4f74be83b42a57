"""What to paint for a board: a generated field's own layout, or one worked out from the terrain."""

from __future__ import annotations

from collections import defaultdict
from contextlib import suppress

from game.core.map.board import Board
from game.core.map.grid import Cell, HexGrid, SquareGrid
from game.files.brushes import brushes
from game.files.fields import FieldId, generate
from game.files.folders import MAPS
from game.files.layouts.layout import Block, Layout, diagram_of
from game.files.layouts.props import SOLID_PROPS
from game.files.tiled.layers import ObjectLayer, TiledMap, TileLayer
from game.files.tiled.pictures import Picture
from game.ui.scenery.terrain_painter import brush_for

MOST_CELLS = 1800
"""Beyond this, painting would take too much memory."""
_MOST_LEVELS = 9
"""Higher or deeper ground is painted as if it were this far from the plain."""
_STILL_THE_FIELD = 0.9
"""The share of a field's cells that must be unchanged for its roads and floors to make sense."""
_BRUSH_SHEETS = ("terrain.png", "terrain-hex.png", "walls.png")


def layout_of(board: Board, palette: str = "meadow") -> Layout | None:
    """None for a board that the painter cannot paint."""
    if len(board.terrain) > MOST_CELLS or board.grid not in (SquareGrid(), HexGrid()):
        return None
    cells = {cell: brush_for(terrain) for cell, terrain in board.terrain.items()}
    heights: defaultdict[int, list[Cell]] = defaultdict(list)
    for cell, terrain in board.terrain.items():
        if terrain.elevation != brushes()[cells[cell]].terrain.elevation:
            heights[min(max(terrain.elevation, -_MOST_LEVELS), _MOST_LEVELS)].append(cell)
    diagram, props = diagram_of(cells), _props_on(board)
    return Layout(
        title="", palette=palette, grid=board.grid.kind, diagram=diagram, heights=heights, props=props
    )


def layout_of_field(name: FieldId, board: Board) -> Layout | None:
    """The board is the truth. A scenario may have changed it, or a save brought it from another release."""
    field = generate(*name)
    alike = sum(board.terrain.get(cell) == terrain for cell, terrain in field.board.terrain.items())
    same_shape = (board.grid, board.width, board.height) == (
        field.board.grid,
        field.board.width,
        field.board.height,
    )
    if same_shape and alike == len(board.terrain):
        return field.layout
    layout = layout_of(board, field.layout.palette)
    if layout and same_shape and alike >= _STILL_THE_FIELD * len(board.terrain):
        return layout.model_copy(update={"roads": field.layout.roads, "floors": field.layout.floors})
    return layout


def is_drawn_with_brushes(tiled: TiledMap) -> bool:
    """Whether it shows only the shipped brush tiles, each in its cell. Other art is never painted over."""
    shown: set[Picture] = set()
    for layer in (layer for layer in tiled.layers if layer.style.visible):
        if isinstance(layer, TileLayer) and layer.style.offset == (0, 0):
            shown.update(placed.tile.picture for row in layer.rows for placed in row if placed)
        elif not isinstance(layer, ObjectLayer) or any(thing.placed for thing in layer.objects):
            return False
    return bool(shown) and not tiled.geometry.diamonds and all(map(_is_brush_sheet, shown))


def _is_brush_sheet(picture: Picture) -> bool:
    with suppress(OSError):
        size = picture.path.stat().st_size
        sheets = (MAPS / name for name in _BRUSH_SHEETS)
        return any(
            each.stat().st_size == size and each.read_bytes() == picture.path.read_bytes() for each in sheets
        )
    return False


def _props_on(board: Board) -> dict[str, list[Block]]:
    """An obstacle that is called a cart, and is as wide as one, is painted as one."""
    props: defaultdict[str, list[Block]] = defaultdict(list)
    used: set[Cell] = set()
    for cell, terrain in board.terrain.items():
        if terrain.name in SOLID_PROPS and terrain.blocks_movement and cell not in used:
            block = Block(*cell, SOLID_PROPS[terrain.name].width)
            if all(board[each] == terrain for each in block.cells()):
                props[terrain.name].append(block)
                used.update(block.cells())
    return props
