from itertools import combinations

import pytest

from game.core.map.grid import HexGrid, SquareGrid
from game.core.map.sight import best_sight, open_line, sight
from game.core.map.terrain import WALL, Cover
from game.core.rng import Rng
from game.files.brushes import board_from_diagram

GRIDS = [SquareGrid(), *(HexGrid(axis, shifted) for axis in "xy" for shifted in ("odd", "even"))]


def squares(*rows):
    return board_from_diagram(rows, SquareGrid())


@pytest.mark.parametrize("grid", GRIDS, ids=str)
@pytest.mark.parametrize("seed", range(3))
def test_sight_is_symmetric_among_scattered_walls(grid, seed):
    draw = Rng(f"walls/{seed}")
    board = board_from_diagram(["".join(draw.choice("#=....") for _ in range(7)) for _ in range(7)], grid)
    looks = [(sight(board, a, b).clear, sight(board, b, a).clear) for a, b in combinations(board.terrain, 2)]
    assert set(looks) == {(True, True), (False, False)}


def test_the_end_cells_of_a_line_do_not_count():
    assert sight(squares("#.#"), (0, 0), (2, 0)).cover is Cover.NONE


def test_a_full_obstacle_anywhere_on_the_line_blocks_it():
    look = sight(squares(".#.#.."), (0, 0), (5, 0))
    assert (look.clear, look.obstacle) == (False, (1, 0))


def test_a_grazing_line_takes_the_more_open_side():
    assert sight(squares(".#", ".."), (0, 0), (1, 1)).cover is Cover.NONE
    assert sight(squares(".#", "=."), (0, 0), (1, 1)).cover is Cover.LOW
    assert not sight(squares(".#", "#."), (0, 0), (1, 1)).clear


def test_cover_serves_only_the_one_next_to_it_and_only_from_that_side():
    board = squares("...=..")
    assert sight(board, (0, 0), (4, 0))[:2] == (Cover.LOW, (3, 0))
    assert sight(board, (4, 0), (0, 0)).cover is Cover.NONE
    assert sight(board, (0, 0), (5, 0)).cover is Cover.NONE
    assert sight(board, (5, 0), (4, 0)).cover is Cover.NONE


@pytest.mark.parametrize("rows", [(".=.", ".%."), (".%.", ".=.")])
def test_the_best_obstacle_that_the_line_crosses_counts(rows):
    assert sight(squares(*rows), (0, 0), (2, 1)).cover is Cover.HIGH


@pytest.mark.parametrize(("other", "cover"), [(".", Cover.NONE), ("=", Cover.LOW), ("#", Cover.FULL)])
def test_a_line_along_a_hex_edge_goes_by_the_more_open_hex(other, cover):
    board = board_from_diagram(["...", f"#{other}.", "..."], HexGrid())
    assert sight(board, (1, 0), (1, 2)).cover is sight(board, (1, 2), (1, 0)).cover is cover


def test_the_ragged_edge_of_a_hex_map_does_not_block_sight():
    assert sight(board_from_diagram([".."] * 5, HexGrid()), (0, 0), (0, 4)).clear


def test_a_large_creature_takes_its_most_open_line():
    board = squares("..#..", ".....")
    assert not sight(board, (1, 0), (3, 0)).clear
    assert best_sight(board, [(1, 0), (1, 1)], [(3, 0), (3, 1)]).cover is Cover.NONE


def test_a_screen_blocks_a_line_unless_the_other_side_of_a_graze_is_open():
    assert not open_line(squares("..."), (0, 0), (2, 0), [(1, 0)])
    assert open_line(squares("..", ".."), (0, 0), (1, 1), [(1, 0)])
    assert not open_line(squares("..", "#."), (0, 0), (1, 1), [(1, 0)])


def test_an_altered_board_does_not_remember_what_was_seen_on_the_old_one():
    board = squares("...")
    assert sight(board, (0, 0), (2, 0)).clear
    assert not sight(board.altered({(1, 0): WALL}), (0, 0), (2, 0)).clear
    assert sight(board, (0, 0), (2, 0)).clear
