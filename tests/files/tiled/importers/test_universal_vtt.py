import base64
import json

import pytest
from PIL import Image

from game.core.map.deployment import joined_zones
from game.core.map.terrain import DOOR, OPEN_DOOR
from game.files.errors import BadFile
from game.files.scenario.reader import load_scenario
from game.files.tiled import read_board, read_board_report, read_map
from game.ui.scenery import scenery_of
from tests.files.tiled.importers.plans import (
    CASES,
    REAL_MAPS,
    board_of,
    door,
    in_base64,
    light,
    lit,
    named,
    needs_real_maps,
    points,
    reached,
    write_json,
    write_uvtt,
)

ACROSS = [(6, 0), (6, 8)]


def box(left, top, right, bottom):
    return [(left, top), (right, top), (right, bottom), (left, bottom), (left, top)]


def test_two_rooms_have_a_wall_a_shut_door_and_a_light():
    board = read_board(CASES / "two-rooms.dd2vtt")
    assert (board.width, board.height) == (12, 8)
    assert named(board, "wall") == {((5, y), (6, y)) for y in range(8) if y != 3}
    assert board.between((5, 3), (6, 3)) == DOOR
    assert lit(board) == {(x, y) for x in range(5) for y in range(5) if (x - 2) ** 2 + (y - 2) ** 2 <= 4}
    assert all(map(board.fits, board.terrain))


@pytest.mark.parametrize("name", ["map.DF2VTT", "map.json", "map"])
def test_it_is_known_under_any_name_even_if_its_picture_comes_first(tmp_path, name):
    fields = json.loads((CASES / "two-rooms.dd2vtt").read_text())
    picture = base64.b64decode(fields.pop("image")) + bytes(2**20)
    fields = {"image": base64.b64encode(picture).decode(), **fields, "format": "1.0"}
    assert read_board(write_json(tmp_path / name, fields)).between((5, 3), (6, 3)) == DOOR


def test_a_fractional_origin_moves_the_picture_and_not_the_grid(tmp_path):
    path = write_uvtt(tmp_path, [(8, 0), (8, 20)], origin=(2.25, 0.75), size=(12.0, 8.0))
    assert named(read_board(path), "wall") == {((5, y), (6, y)) for y in range(8)}
    assert read_map(path).backdrop.style.offset == (2, -2)


def test_walls_far_outside_are_clipped_and_those_of_no_length_dropped(tmp_path):
    board = board_of(tmp_path, [(6, -9e6), (6, 9e6)], [(2, 2), (2, 2)], [(3, 3)], [], [(40, 0), (40, 8)])
    assert set(board.borders) == {((5, y), (6, y)) for y in range(8)}


@pytest.mark.parametrize(("top", "bottom"), [(2.5, 3.5), (2.6, 3.4), (3.1, 3.4), (3, 4)])
def test_a_door_that_fits_no_cell_is_still_one_door(tmp_path, top, bottom):
    walls = [(6, 0), (6, top)], [(6, bottom), (6, 8)]
    board = board_of(tmp_path, *walls, portals=[door((6, top), (6, bottom))])
    assert named(board, "door") in ({((5, 2), (6, 2))}, {((5, 3), (6, 3))})
    assert (len(reached(board, (0, 0))), len(reached(board, (0, 0), through_doors=True))) == (48, 96)


def test_a_door_over_an_unbroken_wall_opens_it_and_one_not_closed_stands_open(tmp_path):
    board = board_of(tmp_path, ACROSS, portals=[door((6, 1), (6, 2)), door((6, 5), (6, 6), closed=False)])
    assert (board.between((5, 1), (6, 1)), board.between((5, 5), (6, 5))) == (DOOR, OPEN_DOOR)


@pytest.mark.parametrize(("top", "bottom", "cells"), [(2.6, 3.4, 96), (2.45, 2.55, 48), (2.85, 3.15, 48)])
def test_a_gap_is_a_way_through_only_if_it_is_wide_enough(tmp_path, top, bottom, cells):
    assert len(reached(board_of(tmp_path, [(6, 0), (6, top)], [(6, bottom), (6, 8)]), (0, 0))) == cells


def test_an_outline_that_nearly_closes_is_filled(tmp_path):
    outline = [*box(3, 3, 5, 4)[:-1], (3.004, 3)]
    board = board_of(tmp_path, objects_line_of_sight=[points(*outline)])
    assert ({cell for cell in board.terrain if not board.fits(cell)}, board.borders) == ({(3, 3), (4, 3)}, {})


@pytest.mark.parametrize(
    ("more", "columns"),
    [
        ({}, {4, 5}),
        ({"shadows": False}, {4, 5, 6}),
        ({"intensity": 0}, set()),
        ({"color": "ff000000"}, set()),
    ],
)
def test_light_stops_at_a_wall(tmp_path, more, columns):
    assert {x for x, _ in lit(board_of(tmp_path, ACROSS, lights=[light(5.5, 3.5, 1.5, **more)]))} == columns


def test_a_lamp_on_a_slanting_wall_lights_its_own_side(tmp_path):
    board = board_of(tmp_path, [(0.2, 0), (8.2, 8)], lights=[light(3.8, 3.3, 3)])
    assert lit(board)
    assert all(x > y for x, y in lit(board))


@pytest.mark.parametrize("kind", ["png", "jpeg", "webp"])
@pytest.mark.parametrize("prefix", ["", "data:image/png;base64,"])
def test_the_picture_is_told_by_its_bytes_and_fills_the_map(tmp_path, kind, prefix):
    image = Image.new("RGB", (48, 32), "blue")
    image.paste("red", (24, 0, 48, 32))
    picture = scenery_of(write_uvtt(tmp_path, image=prefix + in_base64(image, kind))).picture
    assert picture.size == (96, 64)
    assert (picture.get_at((40, 60)).b > 200, picture.get_at((56, 60)).r > 200) == (True, True)


def test_the_picture_may_be_a_path_and_without_it_the_ground_is_painted(tmp_path):
    path = write_uvtt(tmp_path, ACROSS, image="C:\\Maps\\Old Mill.png")
    assert 'The picture "Old Mill.png" is not beside the map' in read_board_report(path).assumptions[0]
    assert (len(read_board(path).borders), scenery_of(path).picture.get_at((5, 5)).a) == (8, 255)
    Image.new("RGB", (96, 64)).save(tmp_path / "old mill.png")
    assert read_map(path).backdrop.picture.path.samefile(tmp_path / "old mill.png")


@pytest.mark.parametrize("portals", [[], [door((10, 12), (10, 13))]])
def test_the_sides_start_in_the_dungeon_and_not_in_the_rock_round_it(tmp_path, portals):
    path = write_uvtt(tmp_path, box(10, 10, 19, 17), size=(30, 30), portals=portals)
    cells = [each.cell for each in load_scenario("broken-ford", other_map=path).entrants]
    assert all(10 <= x < 19 and 10 <= y < 17 for x, y in cells)


def test_the_sides_do_not_start_in_a_sealed_hut(tmp_path):
    path = write_uvtt(tmp_path, box(10, 10, 14, 14), size=(24, 24))
    setup = load_scenario("broken-ford", other_map=path)
    assert {each.cell for each in setup.entrants} <= reached(setup.board, (0, 0))


def test_a_side_too_large_for_its_room_spills_through_the_door(tmp_path):
    walls = [[(x, 0), (x, 2)] for x in range(2, 14, 2)]
    path = write_uvtt(
        tmp_path, *walls, size=(14, 2), portals=[door(wall[0], (wall[0][0], 1)) for wall in walls]
    )
    assert len({each.cell for each in load_scenario("broken-ford", other_map=path).entrants}) == 10


@pytest.mark.parametrize(
    ("more", "cause"),
    [
        (
            {"line_of_sight": [[{"x": 1, "y": "north"}]]},
            'line_of_sight[0][0].y should be a number, not "north"',
        ),
        ({"portals": [{"closed": True}]}, "portals[0].bounds should be the door’s two ends"),
        ({"lights": {"a": 1}}, "lights should be a list"),
        ({"resolution": {"map_size": {"x": 3}}}, "resolution.map_size.y is missing"),
        ({"resolution": None}, "resolution is missing, so this is not a Universal VTT map"),
        ({"image": "A" * 41}, "image is damaged or cut short"),
        ({"image": "A" * 44}, "its image is not a PNG, JPEG"),
    ],
)
def test_a_fault_is_named_with_its_place(tmp_path, more, cause):
    with pytest.raises(BadFile) as refusal:
        board_of(tmp_path, **more)
    assert f"map.uvtt: {cause}" in str(refusal.value)


@needs_real_maps
@pytest.mark.parametrize(
    ("name", "size", "inside", "outside"),
    [("blue-tower", (10, 12), (5, 5), (0, 0)), ("headmasters-quarters", (10, 10), (5, 5), (0, 0))],
)
def test_real_exports_are_closed_and_the_sides_start_inside(name, size, inside, outside):
    path = REAL_MAPS / f"{name}.dd2vtt"
    board = read_board(path)
    assert (board.width, board.height) == size
    assert outside not in reached(board, inside)
    assert joined_zones(board, 2)
    assert {each.cell for each in load_scenario("broken-ford", other_map=path).entrants} <= reached(
        board, inside
    )
