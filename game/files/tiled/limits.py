"""How much a map may ask for. Each limit lies well above real use, and docs/limits.md lists them."""

SIDE = 512
"""Cells along either side of a map."""
LAYERS = 256
LAYER_CELLS = 16 * SIDE * SIDE
"""Cells in all tile layers together."""
OBJECTS = 20_000
SHAPE_WORK = 16 * SIDE * SIDE
"""Cells that the shapes of zones and terrain may span together."""
TILESETS = 256
TILE_SIDE = 4096
COORDINATE = 10_000_000
METRES = 0.1, 100
"""The least and most that a cell may stand for."""

FILE_BYTES = 32 * 2**20
ELEMENTS = 300_000
NESTING = 64

PLAN_BYTES = 128 * 2**20
"""Of another program's map, which may hold its picture."""
PLAN_VALUES = 1_000_000
PLAN_WORK = 6_000_000
"""Steps of laying its walls and lights on the grid, each like testing one line against another."""

PICTURE_BYTES = 128 * 2**20
PICTURE_SIDE = 16_384
PICTURE_PIXELS = 8192 * 8192
ALL_PICTURE_PIXELS = 2 * PICTURE_PIXELS
SCALED_SIDE = 32_768
SCALED_PIXELS = 200_000_000
"""Of a picture that is scaled down as it is read. A format that has to be decoded whole may have half."""
DRAWN_PIXELS = 6144 * 6144
"""A larger map is drawn at a smaller size."""


def misfit(width: int, height: int) -> str:
    """Why a map cannot have so many cells; empty if it can."""
    if max(width, height) > SIDE:
        return f"it is {width:,} by {height:,} cells; the limit is {SIDE} by {SIDE}"
    return f"it is {width} by {height} cells, so there is nowhere to stand" if min(width, height) < 1 else ""
