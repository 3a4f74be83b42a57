"""Worked positions for walls, low walls and doors between cells."""

from dataclasses import replace
from itertools import combinations

import pytest

from game.core.features import Feature, furnished
from game.core.map.grid import HexGrid, SquareGrid, border
from game.core.map.paths import explore
from game.core.map.sight import sight
from game.core.map.step_table import step_table
from game.core.map.terrain import OPEN, WALL, Cover, Terrain
from game.core.rng import Rng
from game.files.brushes import board_from_diagram
from game.match.stored_setup import StoredBoard
from tests.core.test_sight import GRIDS

LOW_WALL = Terrain("low wall", blocks_movement=True, cover=Cover.LOW)


def field(width=4, height=3, grid=None):
    return board_from_diagram(["." * width] * height, grid or SquareGrid())


def fenced(terrain, rows, board=None):
    """Between columns 1 and 2, in these rows."""
    return (board or field()).with_borders({((1, y), (2, y)): terrain for y in rows})


def steps(board, cell, **how):
    return {step.to for step in board.steps(cell, **how)}


def test_a_wall_bars_steps_sight_and_reach_and_takes_up_no_cell():
    board = fenced(WALL, range(3))
    assert set(explore(board, [(0, 0)], 9).costs) == {(x, y) for x in (0, 1) for y in range(3)}
    for beyond in ((2, 1), (2, 0), (3, 1)):
        assert not sight(board, (1, 1), beyond).clear
    assert [board.gap((1, 1), cell) for cell in ((2, 1), (2, 0), (1, 0))] == [2, 2, 1]
    assert (2, 1) not in steps(board, (1, 1), flying=True)


def test_a_diagonal_step_is_barred_only_when_both_ways_round_it_are():
    board = fenced(WALL, [0, 1])
    assert {(2, 0), (2, 1), (2, 2)} & steps(board, (1, 1)) == {(2, 2)}
    assert board.gap((1, 1), (2, 2)) == 1 and sight(board, (1, 1), (2, 2)).clear
    assert (2, 2) not in steps(board.altered({(1, 2): WALL}), (1, 1))


def test_a_low_wall_is_struck_and_flown_over_and_covers_those_next_to_it():
    board = fenced(LOW_WALL, range(3))
    assert (2, 1) not in steps(board, (1, 1)) and (2, 1) in steps(board, (1, 1), flying=True)
    assert board.gap((1, 1), (2, 1)) == 1
    near, far = sight(board, (3, 1), (1, 1)), sight(board, (1, 1), (3, 1))
    assert (near.cover, near.terrain, near.border) == (Cover.LOW, LOW_WALL, ((1, 1), (2, 1)))
    assert far.cover is Cover.NONE
    assert sight(board, (0, 1), (1, 1)).cover is Cover.NONE, "the line does not cross it"


def test_a_parapet_on_a_border_stands_on_the_higher_ground():
    rampart = field().altered({(x, y): replace(OPEN, elevation=2) for x in (2, 3) for y in range(3)})
    board = fenced(LOW_WALL, range(3), rampart)
    assert (sight(board, (1, 1), (2, 1)).cover, sight(board, (2, 1), (1, 1)).cover) == (Cover.LOW, Cover.NONE)
    assert board.gap((1, 1), (2, 1)) == 2


def test_a_hedge_charges_its_cost_for_the_crossing():
    costs = explore(fenced(Terrain("hedge", cost=3), range(3)), [(1, 1)], 9).costs
    assert [costs[cell] for cell in ((0, 1), (2, 1), (2, 0), (3, 1))] == [1, 3, 3, 4]


def test_a_large_creature_neither_stands_astride_a_wall_nor_fits_a_narrow_gap():
    narrow, wide = fenced(WALL, [0, 2]), fenced(WALL, [0])
    assert narrow.fits((0, 0), 2) and not narrow.fits((1, 0), 2)
    assert (2, 1) not in explore(narrow, [(0, 0)], 9, size=2).costs
    assert (2, 1) in explore(wide, [(0, 0)], 9, size=2).costs


def test_a_door_is_a_wall_while_it_is_shut():
    door = Feature(id="door", kind="door", cell=(1, 1), across=(2, 1))
    shut = furnished(fenced(WALL, [0, 2]), [door])
    opened = furnished(fenced(WALL, [0, 2]), [door.model_copy(update={"open": True})])
    assert shut.fits((1, 1)) and (2, 1) not in steps(shut, (1, 1)) and not sight(shut, (0, 1), (3, 1)).clear
    assert (2, 1) in steps(opened, (1, 1)) and sight(opened, (0, 1), (3, 1)).clear


def test_on_hexes_a_wall_bars_one_edge():
    board = field(grid=HexGrid()).with_borders({((1, 1), (2, 1)): WALL})
    assert steps(field(grid=HexGrid()), (1, 1)) - steps(board, (1, 1)) == {(2, 1)}
    assert explore(board, [(1, 1)], 9).costs[2, 1] == 2 and not sight(board, (0, 1), (3, 1)).clear


def scattered(grid, seed):
    board, draw = field(7, 7, grid), Rng(f"borders/{seed}")
    pairs = [
        (a, b) for a in board.terrain for b in grid.neighbours(a) if b in board and not grid.corners(a, b)
    ]
    return board.with_borders({border(*draw.choice(pairs)): draw.choice([WALL, LOW_WALL]) for _ in range(12)})


@pytest.mark.parametrize("grid", GRIDS, ids=str)
@pytest.mark.parametrize("size", [1, 2, 3])
def test_among_scattered_walls_steps_and_sight_go_both_ways_and_searches_agree_with_the_board(grid, size):
    board = scattered(grid, size)
    table, places = step_table(board, size), [cell for cell in board.terrain if board.fits(cell, size)]
    for cell in places:
        assert all(cell in steps(board, to, size=size) for to in steps(board, cell, size=size))
        number = table.number(cell)
        assert {table.cell(number + step[0]) for step in table[number]} == steps(board, cell, size=size)
    for a, b in combinations(board.terrain, 2):
        assert (sight(board, a, b).clear, board.gap(a, b)) == (sight(board, b, a).clear, board.gap(b, a))


def test_a_save_keeps_them():
    board = scattered(SquareGrid(), 1)
    assert (
        StoredBoard.model_validate_json(StoredBoard.of(board).model_dump_json()).restore().borders
        == board.borders
    )
