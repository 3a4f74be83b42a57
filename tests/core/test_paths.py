from itertools import pairwise

import pytest

from game.core.map.grid import HexGrid, SquareGrid
from game.core.map.paths import explore
from game.core.rng import Rng
from game.files.brushes import board_from_diagram


def walk(rows, budget=20, start=(0, 0), **limits):
    return explore(board_from_diagram(rows.split(), SquareGrid()), [start], budget, **limits)


def costs_along(row, **more):
    return list(walk(row, **more).costs.values())


def test_a_step_costs_one_and_difficult_ground_two():
    assert costs_along("..:.") == [0, 1, 3, 4]
    assert costs_along("....", difficult={(1, 0)}) == [0, 2, 3, 4]
    assert walk(".. ..").costs[1, 1] == 1


def test_climbing_a_level_costs_two_and_going_down_one():
    assert costs_along(".^*^.") == [0, 2, 4, 5, 6]


@pytest.mark.parametrize("row", [".*.", "._.", ".#.", ".=."])
def test_cliffs_and_obstacles_bar_a_walker(row):
    assert costs_along(row) == [0]


def test_a_flier_is_stopped_only_by_what_blocks_sight_too():
    assert costs_along(".*_=:#.", flying=True) == [0, 1, 2, 3, 4]


def test_the_budget_rounds_down_but_always_buys_a_first_step():
    assert costs_along("..:.", budget=2) == [0, 1]
    assert costs_along(".:.", budget=1) == [0, 1]
    assert costs_along("..", budget=0) == [0]


def test_no_diagonal_passes_between_two_cells_that_are_each_a_wall_or_a_foe():
    assert (1, 1) in walk(".# ..").costs
    assert (1, 1) not in walk(".# =.").costs
    assert (1, 1) not in walk(".# ..", blocked={(0, 1)}).costs
    assert (1, 1) not in walk(".. ..", blocked={(0, 1), (1, 0)}).costs


def test_shunned_cells_are_not_entered_but_can_be_passed_between():
    assert list(walk(".. ..", shunned={(0, 1), (1, 0)}).costs) == [(0, 0), (1, 1)]


def test_a_stop_ends_a_move_unless_it_starts_there():
    assert costs_along(".....", stops={(0, 0), (2, 0)}) == [0, 1, 2]


def test_the_search_ends_at_the_nearest_goal():
    assert list(walk("......", start=(2, 0), goals={(0, 0), (5, 0)}).costs)[-1] == (0, 0)


def test_of_equal_routes_the_safe_and_then_the_straight_one_is_taken():
    assert walk("... ... ...", start=(0, 1)).path((2, 1)) == ((1, 1), (2, 1))
    assert walk(".!. ...").path((2, 0)) == ((1, 1), (2, 0))


def test_a_large_creature_does_not_fit_a_door():
    assert list(walk("..#.. ..... ..#..", size=2).costs) == [(0, 0), (0, 1)]
    assert (3, 0) in walk("..#.. ..... .....", size=2).costs


@pytest.mark.parametrize("grid", [SquareGrid(), HexGrid("y", "odd"), HexGrid("x", "even")], ids=str)
@pytest.mark.parametrize("seed", range(4))
def test_every_route_costs_what_its_steps_cost_and_none_can_be_bettered(grid, seed):
    draw = Rng(f"ground/{seed}")
    board = board_from_diagram(["".join(draw.choice("#:^!.....") for _ in range(8)) for _ in range(8)], grid)
    routes = explore(board, [(4, 4)], 200)
    assert len(routes.costs) > 20
    for cell, cost in routes.costs.items():
        steps = pairwise(((4, 4), *routes.path(cell)))
        assert cost == sum(next(step.cost for step in board.steps(a) if step.to == b) for a, b in steps)
        assert all(routes.costs[step.to] <= cost + step.cost for step in board.steps(cell))


@pytest.mark.parametrize("grid", [SquareGrid(), HexGrid()])
def test_a_path_runs_straight_wherever_the_straight_one_is_as_short(grid):
    rng, straight = Rng("straight"), 0
    for _ in range(20):
        board = board_from_diagram(
            ["".join(rng.choice("......:#") for _ in range(11)) for _ in range(11)], grid
        )
        routes = explore(board, [(5, 5)], 12)
        for direction in range(grid.directions):
            here, line, cost = (5, 5), (), 0
            while step := next(
                (s for s in board.steps(here) if s.to == grid.neighbours(here)[direction]), None
            ):
                here, line, cost = step.to, (*line, step.to), cost + step.cost
                if routes.costs[here] == cost:
                    straight += 1
                    assert routes.path(here) == line
    assert straight > 200
