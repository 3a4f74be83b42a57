"""The shipped maps and tilesets: fit to fight on, and true to the layouts that they are made from."""

from dataclasses import replace
from functools import cache
from xml.etree import ElementTree

import numpy as np
import pytest
from PIL import Image

from game.core.map.sight import sight
from game.core.map.terrain import Cover, Water
from game.files.brushes import brushes
from game.files.folders import MAPS
from game.files.layouts.layout import Layout
from game.files.layouts.tiled_files import write_map
from game.files.tiled import read_board_report, read_tileset
from game.ui.painter.picture import paint
from game.ui.painter.site import Site
from tests.support.table import Table
from tools.art.shipped import layout_names, read_layout

HEX_MAPS = {"standing-stones", "beach", "long-plain"}
FLAT_PROPS = {"bedroll", "bones", "rug", "straw"}

every_map = pytest.mark.parametrize("name", layout_names())


@cache
def board_of(name):
    return read_board_report(MAPS / f"{name}.tmx").board


def reachable(board, start):
    found = {cell for cell in start if board.fits(cell)}
    frontier = list(found)
    while frontier:
        fresh = {step.to for step in board.steps(frontier.pop())} - found
        found |= fresh
        frontier += fresh
    return found


def small_layout(diagram):
    return Layout(title="A test", palette="meadow", diagram=diagram)


def test_every_shipped_map_has_a_layout():
    assert sorted(path.stem for path in MAPS.glob("*.tmx")) == layout_names()


@every_map
def test_a_map_is_what_its_layout_makes(name, tmp_path):
    write_map(tmp_path / "again.tmx", read_layout(name), f"pictures/{name}.jpg")
    assert (tmp_path / "again.tmx").read_text() == (MAPS / f"{name}.tmx").read_text()


@every_map
def test_the_game_reads_the_terrain_and_zones_of_the_layout_without_guessing(name):
    layout, report = read_layout(name), read_board_report(MAPS / f"{name}.tmx")
    assert report.assumptions == ()
    assert report.board.grid.kind == ("hex" if name in HEX_MAPS else "square")
    for cell, brush in layout.cells.items():
        terrain = brushes()[brush].terrain
        elevation = layout.levels.get(cell, terrain.elevation)
        assert report.board[cell] == replace(terrain, name=report.board[cell].name, elevation=elevation)
    zones = {zone: set(cells) for zone, cells in report.board.zones.items()}
    assert zones == {zone: set(block.cells()) for zone, block in layout.zones.items()}


@every_map
def test_the_picture_covers_the_map_exactly(name):
    with Image.open(MAPS / "pictures" / f"{name}.jpg") as picture:
        assert picture.size == read_layout(name).lattice.size


@every_map
def test_the_first_two_zones_are_west_and_east_with_safe_room_for_ten(name):
    board = board_of(name)
    assert list(board.zones)[:2] == ["west", "east"]
    for zone in ("west", "east"):
        assert sum(board.fits(cell) and not board[cell].hazard for cell in board.zones[zone]) >= 10


@every_map
def test_every_zone_and_an_edge_to_flee_by_can_be_reached_on_foot(name):
    board = board_of(name)
    found = reachable(board, board.zones["west"])
    assert [zone for zone, cells in board.zones.items() if not found & set(cells)] == []
    assert any(board.on_edge(cell) for cell in found)


@every_map
def test_a_solid_prop_stands_only_where_nobody_can(name):
    for prop, block in read_layout(name).placed_props():
        solid = prop not in FLAT_PROPS and prop != "brazier"
        assert {board_of(name)[cell].blocks_movement for cell in block.cells()} == {solid}, (prop, block)


def test_the_raiders_cart_is_called_a_cart_and_gives_low_cover():
    cart = board_of("broken-ford")[22, 11]
    assert (cart.name, cart.cover) == ("cart", Cover.LOW)


def test_the_mirror_field_is_the_same_from_either_side():
    board = board_of("mirror-field")
    last = board.width - 1
    assert all(board[x, y] == board[last - x, y] for x, y in board.terrain)
    assert {(last - x, y) for x, y in board.zones["west"]} == set(board.zones["east"])


def test_the_bridge_stands_too_high_above_deep_water_to_climb():
    board = board_of("bridge")
    for deck in board.zones["bridge"]:
        water = [board[cell] for cell in board.grid.neighbours(deck) if board[cell].water is Water.DEEP]
        assert water
        assert all(board[deck].elevation - below.elevation > 1 for below in water)


@every_map
def test_nobody_on_high_ground_sees_over_masonry_or_rock(name):
    board = board_of(name)
    places = list(filter(board.fits, board.terrain))
    looks = (sight(board, a, b) for a in places if board[a].elevation > 0 for b in places)
    assert {cell for look in looks if look.clear for cell in look.line if board[cell].name == "wall"} == set()


@pytest.mark.parametrize("row", [6, 13])
def test_the_strongholds_parapet_covers_the_wall_walk_and_not_the_foot_of_the_wall(row):
    board, foot, walk = board_of("stronghold"), (9, row), (11, row)
    assert board[10, row].elevation == board[walk].elevation == 2
    assert (sight(board, foot, walk).cover, sight(board, walk, foot).cover) == (Cover.HIGH, Cover.NONE)
    assert board.gap(foot, walk) == 2


def test_a_trident_at_the_foot_of_the_wall_stabs_at_a_covered_crossbowman_and_is_shot_in_the_open():
    fighters = {"A": {"is": "crossbowman", "at": [11, 6]}, "b": {"is": "lizard-warrior", "at": [9, 6]}}
    table = Table("mythras", "Ab", fighters, map="stronghold")
    shelter = table.rules.overlays.shelter
    assert "chest" in shelter(table.battle, table["b"], (11, 6)).parts
    assert shelter(table.battle, table["A"], (9, 6)).parts == ()


def test_a_monster_three_cells_across_fits_in_the_lair():
    board = board_of("cave")
    assert any(board.fits(cell, 3) for cell in board.zones["lair"])


@pytest.mark.parametrize("file", ["terrain.tsx", "terrain-hex.tsx"])
def test_a_brush_tileset_has_every_brush(file):
    tiles = read_tileset(MAPS / file).tiles.values()
    assert {tile.properties["terrain"].value for tile in tiles} == set(brushes())


def test_each_wall_set_has_every_end_corner_and_crossing():
    sets = ElementTree.parse(MAPS / "walls.tsx").findall("wangsets/wangset")
    assert [len({tile.get("wangid") for tile in each.iter("wangtile")}) for each in sets] == [2**4 - 1] * 5


def test_a_layout_is_painted_the_same_every_time():
    layout = small_layout('&".=\n~$^#\n-|@!')
    assert paint(Site(layout)).tobytes() == paint(Site(layout)).tobytes()


def test_no_canopy_hides_the_middle_of_a_clearing():
    site = Site(small_layout("&&&&&\n&&&&&\n&&.&&\n&&&&&\n&&&&&"))
    paint(site)
    leaves = site.foliage.opacity()
    assert np.mean(leaves[140:180, 140:180]) < 0.05
    assert np.mean(leaves[:128]) > 0.7


def test_a_ragged_diagram_is_refused():
    with pytest.raises(ValueError, match=r"rows \[2\]"):
        _ = small_layout("...\n..").cells
