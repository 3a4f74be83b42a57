from dataclasses import replace

import pytest

from game.core.map.grid import HexGrid, SquareGrid
from game.core.map.terrain import OPEN, WALL, Cover, Terrain, Water
from game.files.brushes import brushes
from game.files.errors import BadFile
from game.files.tiled import read_board, read_board_report
from tests.files.tiled.sample_maps import element, layer, objects, properties, thing, tile, tileset, write_map

GRASS = layer([[1, 1, 1], [1, 1, 1]])
CORNER = [[2, 0, 0], [0, 0, 0]]


def brush(name):
    return brushes()[name].terrain


def walls(board):
    return {cell for cell, terrain in board.terrain.items() if terrain.blocks_movement}


def test_a_map_without_terrain_is_open_ground_and_says_so(tmp_path):
    report = read_board_report(write_map(tmp_path, tileset(), GRASS))
    assert list(report.board.terrain.items()) == [((x, y), OPEN) for y in range(2) for x in range(3)]
    assert (report.board.grid, report.board.metres_per_cell) == (SquareGrid(), 1.5)
    assert report.assumptions == ("The map names no terrain, so all of it is open ground.",)


def test_a_tile_names_a_brush_and_single_properties_override_it(tmp_path):
    tiles = tileset(tile(1, terrain="Low Wall", toughness=2, cover="HIGH"))
    report = read_board_report(write_map(tmp_path, tiles, GRASS, layer(CORNER, visible=0)))
    assert report.board[0, 0] == replace(brush("low-wall"), toughness=2, cover=Cover.HIGH)
    assert (report.board[1, 0], report.assumptions) == (OPEN, ())


def test_later_layers_add_to_earlier_ones_and_open_ground_clears_them(tmp_path):
    tiles = tileset(tile(0, terrain="rise"), tile(1, terrain="undergrowth"), tile(2, terrain="open"))
    board = read_board(write_map(tmp_path, tiles, GRASS, layer([[2, 3, 0], [0, 0, 0]])))
    assert [board[x, 0] for x in range(3)] == [
        replace(brush("undergrowth"), elevation=1),
        OPEN,
        brush("rise"),
    ]


def test_a_layer_or_its_group_outranks_its_tiles_and_touches_no_empty_cell(tmp_path):
    group = element("group", properties(elevation=2), layer(CORNER))
    board = read_board(write_map(tmp_path, tileset(tile(1, terrain="open")), GRASS, group))
    assert [board[x, 0].elevation for x in range(3)] == [2, 0, 0]


def test_a_layer_moved_by_a_cell_takes_its_walls_along(tmp_path):
    assert walls(read_board(write_map(tmp_path, tileset(), layer(CORNER, name="Walls", offsetx=16)))) == {
        (1, 0)
    }


@pytest.mark.parametrize(
    ("written", "expected"),
    [
        ({"blocksMovement": "yes"}, Terrain("obstacle", blocks_movement=True)),
        ({"Cost": " 3 ", "name": "mud"}, Terrain("mud", cost=3)),
        ({"cover": 1, "elevation": -1.0}, Terrain(cover=Cover.LOW, elevation=-1)),
        ({"water": True}, Terrain(water=Water.DEEP)),
        ({"terrain": "grass"}, OPEN),
        ({"terrain": "walls"}, WALL),
        ({"name": "Zoë"}, OPEN),
    ],
)
def test_properties_are_read_as_people_type_them(tmp_path, written, expected):
    assert read_board(write_map(tmp_path, tileset(tile(0, **written)), GRASS))[0, 0] == expected


@pytest.mark.parametrize(
    ("written", "message"),
    [
        ({"terrain": "wal"}, 'map.tmx:3: property "terrain": unknown terrain "wal". Did you mean "wall"'),
        ({"cover": "lots"}, 'should be one of none, low, high, full, not "lots"'),
        ({"cost": 0}, "should be a whole number from 1 to 99"),
        ({"lit": "maybe"}, "should be true or false"),
    ],
)
def test_a_wrong_value_is_refused_in_a_map_made_for_this_game(tmp_path, written, message):
    with pytest.raises(BadFile, match=message):
        read_board(write_map(tmp_path, tileset(tile(0, **written), tile(1, terrain="wall")), GRASS))


def test_a_misspelt_property_is_pointed_out(tmp_path):
    report = read_board_report(write_map(tmp_path, tileset(tile(0, elevaton=1)), GRASS))
    assert 'The property "elevaton" is ignored. Did you mean "elevation"?' in report.assumptions


@pytest.mark.parametrize(
    ("name", "meant"),
    [
        ("Walls", "wall"), ("collision", "wall"), ("StoneWalls_2", "wall"), ("Low walls", "low-wall"),
        ("Water", "deep-water"), ("Shallow water", "shallows"), ("Trees", "tree"), ("Bushes", "undergrowth"),
        ("Wall shadows", "open"), ("No collision", "open"), ("Wallpaper", "open"), ("Tile Layer 1", "open"),
    ],
)  # fmt: skip
def test_a_layers_name_means_what_it_says(tmp_path, name, meant):
    report = read_board_report(write_map(tmp_path, tileset(), GRASS, layer(CORNER, name=name)))
    assert (report.board[0, 0], report.board[1, 0]) == (brush(meant), OPEN)
    said = f'The layer "{name}" counts as {brush(meant).name} (1 cell), by its name'
    assert report.assumptions[0].startswith(said) == (meant != "open")


def test_properties_outrank_a_name(tmp_path):
    scenery = layer(CORNER, properties(terrain="none"), name="Walls")
    assert not walls(read_board(write_map(tmp_path, tileset(), scenery)))


def test_other_games_marks_for_solid_tiles_and_shapes_are_understood(tmp_path):
    shapes = objects(thing(x=32, y=16, width=16, height=16), name="Collisions")
    report = read_board_report(write_map(tmp_path, tileset(tile(1, collides=True)), layer(CORNER), shapes))
    assert walls(report.board) == {(0, 0), (2, 1)}
    assert 'The layer "Ground" counts as wall (1 cell), by the property "collides".' in report.assumptions


def test_a_caller_assigns_terrain_by_layer_and_by_tile_over_whatever_the_map_says(tmp_path):
    path = write_map(
        tmp_path, tileset(tile(1, terrain="wall")), layer([[1, 2, 3], [0, 0, 0]], name="Odd things")
    )
    board = read_board(path, assign={"odd things": "rubble", "sheet:1": "fence"})
    assert [board[x, 0] for x in range(3)] == [brush("rubble"), brush("fence"), brush("rubble")]


@pytest.mark.parametrize(
    ("assign", "message"),
    [
        ({"grund": "wall"}, 'Did you mean "ground"'),
        ({"sheet:4": "wall"}, "sheet:4"),
        ({"Ground": "wal"}, '"wall"'),
    ],
)
def test_an_assignment_that_fits_nothing_is_refused(tmp_path, assign, message):
    with pytest.raises(BadFile, match=message):
        read_board(write_map(tmp_path, tileset(), GRASS), assign)


@pytest.mark.parametrize(
    ("shape", "cells"),
    [
        (thing(x=14, y=2, width=36, height=12), {(1, 0), (2, 0)}),
        (thing(x=16, y=0, width=32, height=16, rotation=90), {(0, 0), (0, 1)}),
        (thing(x=17, y=17, width=3, height=3), {(1, 1)}),
        (thing(x=0, y=17, width=48, height=3), {(0, 1), (1, 1), (2, 1)}),
        (thing(element("point"), x=33, y=1), {(2, 0)}),
        (thing(element("polygon", points="0,0 40,0 0,40")), {(0, 0), (1, 0), (0, 1)}),
        (thing(element("polyline", points="0,0 32,0 32,16"), x=8, y=8), {(0, 0), (1, 0), (2, 0), (2, 1)}),
        (thing(element("ellipse"), x=-40, y=-40, width=80, height=80), {(0, 0), (1, 0), (0, 1), (1, 1)}),
        (thing(gid=1, x=16, y=32), {(1, 1)}),
    ],
)
def test_an_object_covers_the_cells_whose_centres_it_holds_or_else_those_under_it(tmp_path, shape, cells):
    path = write_map(tmp_path, tileset(), objects(properties(terrain="boulder"), shape), width=4, height=4)
    assert walls(read_board(path)) == cells


def test_zones_come_in_document_order_and_those_of_one_name_join(tmp_path):
    zones = objects(
        thing(name="West Bank", type="zone", x=0, y=0, width=16, height=32),
        thing(element("point"), name="Camp", class_="Zone", x=20, y=4),
        thing(element("point"), name="west bank", type="zone", x=40, y=4),
        thing(name="not one", x=0, y=0, width=16, height=16),
    )
    board = read_board(write_map(tmp_path, properties(metres_per_cell=2.5), zones))
    assert list(board.zones.items()) == [("west-bank", ((0, 0), (0, 1), (2, 0))), ("camp", ((1, 0),))]
    assert board.metres_per_cell == 2.5


def test_a_zone_off_the_map_is_refused(tmp_path):
    with pytest.raises(BadFile, match='object "camp": this zone lies outside the map'):
        zone = objects(thing(name="camp", type="zone", x=900, y=0))
        read_board(write_map(tmp_path, properties(metres_per_cell=2), zone))


def test_a_hex_map_keeps_its_stagger(tmp_path):
    path = write_map(tmp_path, orientation="hexagonal", hexsidelength=8, staggeraxis="x", staggerindex="even")
    assert read_board(path).grid == HexGrid("x", "even")


def test_isometric_objects_are_measured_in_tile_heights_along_the_diagonals(tmp_path):
    zone = objects(thing(name="camp", type="zone", x=16, y=0, width=32, height=16))
    board = read_board(write_map(tmp_path, zone, orientation="isometric", tilewidth=32))
    assert board.zones["camp"] == ((1, 0), (2, 0))


def test_a_staggered_map_is_a_board_of_squares_with_wall_beyond_its_zigzag_edge(tmp_path):
    board = read_board(write_map(tmp_path, orientation="staggered", tilewidth=32, width=3, height=4))
    assert len(board.terrain) == board.width * board.height
    assert len(board.terrain) - len(walls(board)) == 12


def test_an_accent_names_the_same_zone_however_it_is_stored(tmp_path):
    zones = objects(*(thing(name=name, type="zone") for name in ("For\u00eat", "Fore\u0302t")))
    assert list(read_board(write_map(tmp_path, zones)).zones) == ["forêt"]


def test_another_games_terrain_is_ignored_and_said_to_be(tmp_path):
    report = read_board_report(write_map(tmp_path, tileset(tile(0, terrain="snow")), GRASS))
    assert report.board[0, 0] == OPEN
    assert 'There is no brush "snow", so that terrain is ignored.' in report.assumptions
