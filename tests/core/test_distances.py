import pytest

from game.core.map.board import Board
from game.core.map.distances import Distances
from game.core.map.grid import HexGrid, SquareGrid
from game.core.map.paths import explore
from game.core.map.regions import regions
from game.core.map.sight import field_of_view, sight
from game.core.map.step_table import COST, step_table
from game.core.map.terrain import OPEN, WALL
from game.core.rng import Rng
from game.files.brushes import board_from_diagram

grids = pytest.mark.parametrize("grid", [SquareGrid(), HexGrid("y", "odd"), HexGrid("x", "even")], ids=str)
movers = pytest.mark.parametrize(("size", "flying"), [(1, False), (1, True), (2, False), (3, False)])


def rough_ground(grid, symbols="###_=:^*!.........", width=14, height=11):
    draw = Rng(f"ground/{grid}")
    rows = ["".join(draw.choice(symbols) for _ in range(width)) for _ in range(height)]
    return board_from_diagram(rows, grid)


class EndlessPlain(dict):
    """Open ground wherever nothing else is put. It counts the cells that are looked at."""

    looks = 0

    def get(self, cell, default=None):
        self.looks += 1
        return super().get(cell, OPEN)

    def __iter__(self):
        raise AssertionError("the whole board is being gone through")

    items = values = keys = __iter__


@grids
@movers
def test_the_step_table_says_what_the_board_says_of_every_cell(grid, size, flying):
    board = rough_ground(grid, "#_:^!" + "." * 60, width=37, height=35)
    table = step_table(board, size, flying)
    for cell in board.terrain:
        number = table.number(cell)
        told = [
            (table.cell(number + offset), weight // COST, tuple(table.cell(number + c) for c in corners))
            for offset, weight, corners in table[number]
        ]
        assert told == list(board.steps(cell, size, flying))


@grids
@movers
def test_distances_agree_with_a_whole_search_in_whatever_order_they_are_asked(grid, size, flying):
    board, draw = rough_ground(grid, "##_=:^*!" + "." * 9 * size**2), Rng("cells")
    cells = list(board.terrain)
    for _ in range(8):
        ends, shunned = [draw.choice(cells) for _ in range(2)], [draw.choice(cells) for _ in range(3)]
        limits = {"size": size, "flying": flying, "shunned": shunned}
        whole, search = explore(board, ends, 9999, **limits).costs, Distances(board, ends, **limits)
        for _ in range(10):
            some = [draw.choice(cells) for _ in range(4)]
            assert search.nearest(some) == next((cell for cell in whole if cell in some), None)
            assert search.cost(some[0]) == whole.get(some[0])
        assert set(search.everywhere()) == set(whole)


@grids
def test_cells_are_joined_just_where_one_can_walk_between_them(grid):
    board, draw = rough_ground(grid), Rng("pairs")
    ground = [cell for cell in board.terrain if board.fits(cell)]
    pairs = [(draw.choice(ground), draw.choice(ground)) for _ in range(60)]
    walkable = [b in explore(board, [a], 9999).costs for a, b in pairs]
    assert set(walkable) == {True, False}
    assert [regions(board).joined(a, b) for a, b in pairs] == walkable


def test_a_wall_does_not_join_the_rooms_on_either_side_of_it():
    board = board_from_diagram(["..#.."], SquareGrid())
    assert not regions(board).joined((2, 0), (0, 0))
    assert not regions(board).joined((0, 0), (4, 0))
    assert Distances(board, [(2, 0)]).cost((4, 0)) == 2


def test_work_on_a_vast_board_stays_near_the_question():
    plain, here, there = EndlessPlain(), (5000, 5000), (5010, 5000)
    open_board = Board(SquareGrid(), 10_000, 10_000, plain)
    shut_in = open_board.altered(dict.fromkeys(open_board.grid.neighbours(here), WALL))
    assert Distances(open_board, [there]).cost(here) == 10
    assert Distances(shut_in, [there]).cost(here) is None
    assert Distances(shut_in, [here]).cost(there) is None
    assert not regions(shut_in).joined(there, here)
    assert len(explore(open_board, [here], 2).costs) == 25
    assert len(field_of_view(open_board, here, 1.5)) == 4
    assert not sight(shut_in, here, there).clear
    assert plain.looks < 20_000


@grids
def test_the_cells_around_one_include_all_within_the_span(grid):
    board = rough_ground(grid, width=30, height=30)
    near = [cell for cell in board.terrain if grid.span((12, 13), cell) <= 12]
    assert [cell for cell in board.cells_around((12, 13), 12) if cell in near] == near


@grids
def test_a_cell_is_on_the_edge_if_a_neighbour_is_off_the_board(grid):
    board = rough_ground(grid)
    rim = [cell for cell in board.terrain if any(other not in board for other in grid.neighbours(cell))]
    assert list(filter(board.on_edge, board.terrain)) == rim
    assert list(board.edge_cells()) == list(filter(board.fits, rim))


def test_an_altered_board_reads_like_one_drawn_that_way():
    board = board_from_diagram(["...", ".#."], SquareGrid())
    altered = board.altered({(0, 0): WALL, (2, 0): WALL}).altered({(2, 0): board[0, 0]})
    drawn = board_from_diagram(["#..", ".#."], SquareGrid())
    assert list(altered.terrain.values()) == [WALL, *list(drawn.terrain.values())[1:]]
    assert list(altered.terrain) == list(drawn.terrain)
    assert board.fits((0, 0)) and not altered.fits((0, 0)) and (3, 0) not in altered
