from dataclasses import replace
from types import SimpleNamespace

import pygame
import pytest

from game.core.map.deployment import with_room_for
from game.core.map.grid import HexGrid, SquareGrid
from game.core.map.terrain import WALL, Terrain
from game.files.brushes import board_from_diagram, brushes
from game.files.folders import MAPS
from game.files.tiled import read_board
from game.ui.scenery import scenery_for, scenery_from_board, scenery_of
from game.ui.scenery.terrain_painter import brush_for
from tests.files.tiled.sample_maps import RED, layer, tile, tileset, write_map


def pixels(scenery):
    return pygame.image.tobytes(scenery.picture, "RGBA")


def at(scenery, cell):
    return tuple(scenery.picture.get_at(tuple(map(int, scenery.geometry.centre(cell)))))


def shown(board, scenery, assigned=()):
    return scenery_for(SimpleNamespace(board=board, scenery=str(scenery), assigned=assigned))


@pytest.fixture
def path(tmp_path):
    return write_map(tmp_path, tileset(tile(0, terrain="open")), layer([[1, 1, 1], [1, 1, 1]]))


def test_a_shipped_map_is_found_by_its_id():
    path = MAPS / "duelling-ring.tmx"
    assert pixels(shown(read_board(path), "duelling-ring")) == pixels(scenery_of(path))


@pytest.mark.parametrize("name", ["", "gone.tmx", "sheet.png", "map.tmx"])
def test_without_a_map_that_fits_the_board_is_painted_from_its_terrain(path, name):
    board = board_from_diagram([".#"], SquareGrid())
    assert pixels(shown(board, name and path.with_name(name))) == pixels(scenery_from_board(board))


def test_a_wall_that_the_map_has_since_lost_is_still_shown(path):
    scenery = shown(read_board(path).altered({(1, 1): WALL}), path)
    assert [at(scenery, (x, 1)) == (*RED, 255) for x in range(3)] == [True, False, True]


def test_on_a_map_that_names_no_terrain_only_what_is_painted_is_drawn_over_its_tiles(tmp_path):
    path = write_map(tmp_path, tileset(), layer([[1, 1, 1], [1, 1, 1]]))
    for assigned in ((), (("sheet:0", "rubble"),)):
        scenery = shown(read_board(path, dict(assigned)).altered({(1, 1): WALL}), path, assigned)
        assert [at(scenery, (x, 1)) == (*RED, 255) for x in range(3)] == [True, False, True]


def test_ground_added_to_a_tiny_map_is_painted_beside_it(path):
    board = with_room_for(read_board(path), fighters=8)
    scenery = shown(board, path)
    assert at(scenery, (0, 0)) == (*RED, 255)
    assert at(scenery, (board.width - 1, board.height - 1))[3] == 255


@pytest.mark.parametrize("grid", [SquareGrid(), HexGrid("y", "odd"), HexGrid("x", "even")], ids=repr)
def test_every_brush_paints_its_cell_in_its_own_way(grid):
    looks = set()
    for brush in brushes().values():
        scenery = scenery_from_board(board_from_diagram([brush.symbol], grid))
        assert at(scenery, (0, 0))[3] == 255
        looks.add(pixels(scenery))
    assert len(looks) == len(brushes())


def test_repainting_a_cell_changes_only_the_part_that_it_names():
    scenery = scenery_from_board(board_from_diagram(["...", "..."], SquareGrid()))
    assert scenery.paint({(1, 1): WALL}) == (64, 64, 64, 64)
    assert pixels(scenery) == pixels(scenery_from_board(board_from_diagram(["...", ".#."], SquareGrid())))


def test_walls_join_up_whether_painted_together_or_one_by_one():
    scenery = scenery_from_board(board_from_diagram(["#.."], SquareGrid()))
    alone = pygame.image.tobytes(scenery.picture.subsurface((0, 0, 64, 64)), "RGBA")
    assert scenery.paint({(1, 0): WALL}) == (0, 0, 128, 64)
    assert pygame.image.tobytes(scenery.picture.subsurface((0, 0, 64, 64)), "RGBA") != alone
    assert pixels(scenery) == pixels(scenery_from_board(board_from_diagram(["##."], SquareGrid())))


def test_terrain_that_is_no_brush_borrows_the_most_similar():
    assert brush_for(replace(brushes()["undergrowth"].terrain, elevation=1)) == "undergrowth"
    assert brush_for(Terrain(elevation=5)) == "height"
    assert brushes()[brush_for(Terrain("obstacle", blocks_movement=True))].terrain.blocks_movement
