"""How much a map may ask for. Each limit lies well above real use, and docs/maps.md lists them."""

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

FILE_BYTES = 32 * 2**20
ELEMENTS = 300_000
NESTING = 64

PICTURE_BYTES = 128 * 2**20
PICTURE_SIDE = 16_384
PICTURE_PIXELS = 8192 * 8192
ALL_PICTURE_PIXELS = 2 * PICTURE_PIXELS
