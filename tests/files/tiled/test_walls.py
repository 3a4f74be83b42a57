"""Lines in a map that stand between cells."""

from dataclasses import replace

import pytest

from game.cli import main
from game.core.features import furnished, with_doors_drawn
from game.core.map.grid import HexGrid, SquareGrid
from game.core.map.paths import explore
from game.core.map.sight import sight
from game.core.map.terrain import DOOR, OPEN_DOOR, WALL
from game.core.rng import Rng
from game.files.brushes import board_from_diagram, brushes
from game.files.scenario.reader import load_scenario
from game.files.tiled import read_board, read_board_report, read_map, write_picture_map
from tests.files.tiled.sample_maps import element, objects, properties, thing, write_map, write_sheet

HEXES = {"orientation": "hexagonal", "hexsidelength": 8, "staggerindex": "odd"}
SHAPES = [{}, HEXES | {"staggeraxis": "y"}, HEXES | {"staggeraxis": "x"}, {"orientation": "isometric"}]
SEAM = [((1, y), (2, y)) for y in range(4)]


def line(*points, children=(), **attributes):
    course = " ".join(f"{x},{y}" for x, y in points)
    return thing(element("polyline", points=course), *children, **attributes)


def drawn(folder, *things, terrain="wall", **shape):
    return write_map(
        folder, objects(properties(terrain=terrain), *things), **{"width": 4, "height": 4} | shape
    )


@pytest.mark.parametrize(
    "wall", [line((32, 0), (32, 64)), line((27, 0), (37, 64)), thing(x=30, y=0, width=4, height=64)]
)
def test_a_line_stands_where_it_passes_between_two_centres_and_fills_no_cell(tmp_path, wall):
    board = read_board(drawn(tmp_path, wall))
    assert board.borders == dict.fromkeys(SEAM, WALL) and all(map(board.fits, board.terrain))


@pytest.mark.parametrize("terrain", ["shallows", "tree", "chasm"])
def test_a_line_of_other_terrain_covers_cells(tmp_path, terrain):
    board = read_board(drawn(tmp_path, line((20, 0), (20, 64)), terrain=terrain))
    assert not board.borders and board[1, 2] == brushes()[terrain].terrain


@pytest.mark.parametrize("shape", SHAPES, ids=str)
@pytest.mark.parametrize("seed", range(6))
def test_a_closed_line_never_leaks_even_through_centres_and_corners(tmp_path, shape, seed):
    draw = Rng(f"ring/{seed}")
    far = [draw.choice([40, 48, 56]) if seed else 48 for _ in range(4)]
    ring = [(88 + far[0], 88), (88, 88 + far[1]), (88 - far[2], 88), (88, 88 - far[3])]
    pieces = (line(ring[n - 1], ring[n]) for n in range(4))
    path = drawn(tmp_path, *pieces, width=16, height=16, **shape)
    board, geometry = read_board(path), read_map(path).geometry
    middle = geometry.nearest(geometry.project((88, 88)))
    inside = explore(board, [middle], 99).costs
    assert 10 < len(inside) < 45
    assert not any(sight(board, a, b).clear for a in inside for b in board.terrain if b not in inside)


def test_a_thin_rectangle_over_some_hexes_centres_fills_them_and_walls_the_gaps(tmp_path):
    board = read_board(drawn(tmp_path, thing(x=22, y=0, width=4, height=64), **SHAPES[1]))
    assert [cell for cell in board.terrain if not board.fits(cell)] == [(1, 0), (1, 2)]
    assert set(explore(board, [(0, 0)], 99).costs) == {(0, y) for y in range(4)}


def test_open_ground_laid_over_a_line_makes_a_gateway(tmp_path):
    gateway = thing(properties(terrain="open"), x=32, y=16, width=16, height=16)
    board = read_board(drawn(tmp_path, line((32, 0), (32, 64)), gateway))
    assert set(board.borders) == set(SEAM) - {((1, 1), (2, 1))}


def test_a_line_between_no_centres_is_reported(tmp_path):
    assert "passes between no two" in read_board_report(drawn(tmp_path, line((1, 1), (5, 5)))).assumptions[0]


def two_rooms(folder):
    door, ajar = line((32, 16), (32, 32), type="door"), [properties(open=True)]
    zones = [
        thing(name=name, type="zone", x=x, y=0, width=32, height=64) for name, x in (("a", 0), ("b", 32))
    ]
    return drawn(
        folder, door, line((32, 0), (32, 64)), line((0, 48), (16, 48), children=ajar, type="Door"), *zones
    )


def test_a_maps_doors_are_features_and_the_sides_start_either_side_of_a_shut_one(tmp_path):
    setup = load_scenario("affair-of-honour", other_map=two_rooms(tmp_path))
    assert {door.border: door.open for door in setup.features} == {SEAM[1]: False, ((0, 2), (0, 3)): True}
    assert set(setup.board.borders) == set(SEAM) - {SEAM[1]}
    assert furnished(setup.board, setup.features).between(*SEAM[1]) == DOOR
    assert {(each.side == setup.sides[0].id, each.cell[0] < 2) for each in setup.entrants} == {
        (True, True),
        (False, False),
    }


def test_check_counts_them_and_sees_a_way_through_the_door(tmp_path, capsys):
    assert main(["check", str(two_rooms(tmp_path))]) == 0
    said = capsys.readouterr().out
    assert "wall (3), door (1), open door (1)" in said and "Nobody can walk" not in said


@pytest.mark.parametrize("grid", [SquareGrid(), HexGrid(), HexGrid("x", "even")], ids=str)
def test_a_written_map_keeps_them(tmp_path, grid):
    kinds = [WALL, brushes()["low-wall"].terrain, brushes()["fence"].terrain, DOOR, OPEN_DOOR, WALL]
    pairs = (tuple(sorted([(2, 2), other])) for other in grid.sides((2, 2)))
    board = replace(board_from_diagram(["....."] * 5, grid), borders=dict(zip(pairs, kinds, strict=False)))
    write_sheet(tmp_path / "sheet.png")
    write_picture_map(tmp_path / "out.tmx", tmp_path / "sheet.png", board, 30)
    assert read_board(tmp_path / "out.tmx").borders == board.borders


@pytest.mark.parametrize("in_the_battle", [True, False])
def test_a_written_map_keeps_a_doors_bar_for_a_battle_with_that_side(tmp_path, in_the_battle):
    setup = load_scenario("affair-of-honour", other_map=two_rooms(tmp_path))
    side = setup.sides[1].id if in_the_battle else "strangers"
    doors = [door.model_copy(update={"side": None if door.open else side}) for door in setup.features]
    write_sheet(tmp_path / "sheet.png")
    write_picture_map(tmp_path / "out.tmx", tmp_path / "sheet.png", with_doors_drawn(setup.board, doors), 30)
    again = load_scenario("affair-of-honour", other_map=tmp_path / "out.tmx")
    assert {door.border: (door.side, door.strength) for door in again.features} == {
        SEAM[1]: (side, 12) if in_the_battle else (None, 0),
        ((0, 2), (0, 3)): (None, 0),
    }
