"""The shapes of Tiled's collision editor."""

import pytest

from game.files.tiled import read_board, read_board_report
from tests.files.tiled.sample_maps import (
    DIAGONAL,
    FLIP_X,
    FLIP_Y,
    element,
    layer,
    objects,
    properties,
    thing,
    tile,
    tileset,
)
from tests.files.tiled.sketches import STONE, box, diagram, drawn, gid, shaped, sketch

MIDDLE = (1, 1)
TOP_STRIP = box(0, 0, 16, 3)
HEXES = {"orientation": "hexagonal", "hexsidelength": 8, "staggeraxis": "y"}


def in_the_middle(folder, *shapes, flips=0, name="Props"):
    rows = layer([[0, 0, 0], [0, gid("s") | flips, 0], [0, 0, 0]], name=name)
    return read_board(sketch(folder, rows, tiles=[shaped(STONE, *shapes)], size=(3, 3)))


def blocked(board):
    return {cell for cell in board.terrain if not board.fits(cell)}


@pytest.mark.parametrize(
    ("shape", "blocks"),
    [
        (box(0, 0, 16, 8), True),
        (box(0, 8, 16, 8), True),
        (box(2, 2, 12, 12, element("ellipse")), True),
        (thing(element("polygon", points="0,0 16,0 0,16")), True),
        (thing(element("polyline", points="0,0 16,0 16,16 0,16 0,0")), True),
        (box(4, 10, 8, 6), True),
        (box(0, 0, 4, 4), False),
        (thing(element("point"), x=8, y=8), False),
        (box(0, 0, 16, 16, type="trigger"), False),
        (box(0, 0, 16, 16, properties(isSensor=True)), False),
    ],
)
@pytest.mark.parametrize("flips", [0, FLIP_X | FLIP_Y])
def test_a_shape_blocks_its_cell_unless_it_is_a_pebble_or_a_trigger(tmp_path, shape, blocks, flips):
    board = in_the_middle(tmp_path, shape, flips=flips)
    assert (blocked(board), board.borders) == ({MIDDLE} if blocks else set(), {})


@pytest.mark.parametrize(
    ("flips", "beyond"), [(0, (1, 0)), (FLIP_Y, (1, 2)), (DIAGONAL, (0, 1)), (DIAGONAL | FLIP_X, (2, 1))]
)
@pytest.mark.parametrize(
    "strip",
    [
        TOP_STRIP,
        thing(element("polyline", points="0,0 16,0")),
        thing(element("polygon", points="0,0 16,0 16,2 0,3")),
    ],
)
def test_a_strip_along_an_edge_bars_only_that_crossing_and_turns_with_its_tile(
    tmp_path, strip, flips, beyond
):
    board = in_the_middle(tmp_path, strip, flips=flips)
    assert (blocked(board), set(board.borders)) == (set(), {tuple(sorted([MIDDLE, beyond]))})


def wide_tiles(*shapes):
    return tileset(shaped(0, *shapes), image="art.png", name="wide", firstgid=20, tilewidth=32)


@pytest.mark.parametrize(("flips", "expected"), [(0, "..#."), (FLIP_X, ".#..")])
def test_a_wide_tile_blocks_only_where_its_shape_is(tmp_path, flips, expected):
    path = sketch(tmp_path, wide_tiles(box(16, 0, 16, 16)), layer([[0, 20 | flips, 0, 0]]))
    assert diagram(read_board(path)) == expected


@pytest.mark.parametrize(
    ("placed", "expected"),
    [
        (thing(gid=20, x=0, y=16), ".+../...."),
        (thing(gid=20 | FLIP_X, x=0, y=16), "+.../...."),
        (thing(gid=20, x=0, y=32, width=64, height=32), "..++/..++"),
        (thing(gid=20, x=16, y=0, rotation=90), "..../.+.."),
    ],
)
def test_a_tile_object_blocks_by_its_shape_as_it_is_flipped_stretched_and_turned(tmp_path, placed, expected):
    path = sketch(tmp_path, wide_tiles(box(16, 0, 16, 16)), objects(placed, name="Trees"), size=(4, 2))
    assert diagram(read_board(path)) == expected


@pytest.mark.parametrize(
    "shape",
    [HEXES, HEXES | {"staggeraxis": "x"}, {"orientation": "isometric"}, {"orientation": "staggered"}],
    ids=str,
)
def test_shapes_block_the_same_cells_as_a_property_would_on_any_grid(tmp_path, shape):
    rows, ways = drawn("Props", "s  s/ s  /s s "), (shaped(STONE, box(5, 5, 6, 6)), tile(STONE, solid=True))
    by_shape, by_property = (
        read_board(sketch(tmp_path, rows, tiles=[way], size=(4, 3), **shape)) for way in ways
    )
    assert by_shape.terrain == by_property.terrain
    assert sum(each.name == "wall" for each in by_shape.terrain.values()) >= 5


def test_shapes_overhead_are_in_nobodys_way(tmp_path):
    assert not blocked(in_the_middle(tmp_path, box(0, 0, 16, 16), name="Above player"))


def test_a_map_that_is_painted_with_the_brushes_goes_by_them_alone(tmp_path):
    tiles = [shaped(STONE, box(0, 0, 16, 16)), tile(6, terrain="wall")]
    path = sketch(tmp_path, drawn("Art", "ss  "), drawn("Brushes", "1   ", visible=0), tiles=tiles)
    assert diagram(read_board(path)) == "#..."


def test_a_broken_shape_is_noted(tmp_path):
    report = read_board_report(sketch(tmp_path, drawn("A", "s   "), tiles=[shaped(STONE, thing(x="left"))]))
    assert any("collision shapes are passed over" in note for note in report.assumptions)
