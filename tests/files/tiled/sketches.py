"""Other games' maps, with each layer drawn as rows of letters."""

from pathlib import Path

from PIL import Image

from game.core.map.terrain import Water
from tests.files.tiled.sample_maps import element, layer, thing, tileset, write_map

CASES = Path(__file__).parent / "cases"
POST = {(5, 2), (5, 3), (5, 4)}
TILES = " _gwsmf123"
"""No tile; then clear, grass, water, stone, a translucent marker, a small flower, and three more of art."""
CLEAR, GRASS, WATER, STONE, MARKER, FLOWER = range(6)


def gid(letter):
    return TILES.index(letter)


def write_art(path):
    sheet = Image.new("RGBA", (16 * (len(TILES) - 1), 16))
    for number in (GRASS, WATER, STONE, 6, 7, 8):
        for y in range(16):
            sheet.paste((28 * number, 100 + 4 * y, 60, 255), (16 * number, y, 16 * number + 16, y + 1))
    sheet.paste((255, 0, 0, 128), (16 * MARKER, 0, 16 * MARKER + 16, 16))
    sheet.paste("yellow", (16 * FLOWER + 6, 6, 16 * FLOWER + 10, 10))
    sheet.save(path)


def drawn(name, rows, *children, **attributes):
    """Rows are parted by slashes."""
    return layer([[*map(gid, row)] for row in rows.split("/")], *children, name=name, **attributes)


def sketch(folder, *layers, tiles=(), size=(4, 1), **attributes):
    write_art(folder / "art.png")
    art = tileset(*tiles, image="art.png", name="art")
    return write_map(folder, art, *layers, width=size[0], height=size[1], **attributes)


def shaped(number, *shapes):
    return element("tile", element("objectgroup", *shapes), id=number)


def box(x, y, width, height, *children, **attributes):
    return thing(*children, x=x, y=y, width=width, height=height, **attributes)


def diagram(board):
    """ "#" is wall and "+" any other obstacle, "~" is water, and "." all else."""

    def symbol(terrain):
        if terrain.blocks_movement:
            return "#" if terrain.blocks_sight else "+"
        return "." if terrain.water is Water.NONE else "~"

    return "/".join("".join(symbol(board[x, y]) for x in range(board.width)) for y in range(board.height))
