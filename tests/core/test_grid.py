import math
from collections import Counter
from itertools import pairwise, product

import pytest

from game.core.map.grid import Arc, HexGrid, SquareGrid

SQUARES = SquareGrid()
HEXES = [HexGrid(axis, shifted) for axis in "xy" for shifted in ("odd", "even")]
PATCH = list(product(range(-2, 4), repeat=2))

every_grid = pytest.mark.parametrize("grid", [SQUARES, *HEXES], ids=str)


@pytest.mark.parametrize(
    ("grid", "around"),
    [
        (HexGrid("y", "odd"), {(0, 1), (2, 1), (1, 0), (2, 0), (1, 2), (2, 2)}),
        (HexGrid("y", "even"), {(0, 1), (2, 1), (0, 0), (1, 0), (0, 2), (1, 2)}),
        (HexGrid("x", "odd"), {(1, 0), (1, 2), (0, 1), (0, 2), (2, 1), (2, 2)}),
        (HexGrid("x", "even"), {(1, 0), (1, 2), (0, 0), (0, 1), (2, 0), (2, 1)}),
    ],
)
def test_each_stagger_shifts_its_rows_right_or_its_columns_down(grid, around):
    assert set(grid.neighbours((1, 1))) == around


@every_grid
def test_neighbours_run_clockwise_and_each_direction_has_its_opposite(grid):
    assert grid.directions == (8 if grid is SQUARES else 6)
    for cell in PATCH:
        for direction, neighbour in enumerate(grid.neighbours(cell)):
            assert grid.direction(cell, neighbour) == direction
            assert grid.neighbours(neighbour)[(direction + grid.directions // 2) % grid.directions] == cell


@every_grid
@pytest.mark.parametrize("start", [(0, 0), (1, 1), (-1, 2)])
def test_distance_is_the_fewest_steps(grid, start):
    seen, ring = {start}, {start}
    for steps in range(1, 5):
        ring = {neighbour for cell in ring for neighbour in grid.neighbours(cell)} - seen
        seen |= ring
        assert {grid.distance(start, cell) for cell in ring} == {steps}
        assert set(grid.within(start, steps)) == seen - {start}


def test_range_is_measured_from_centre_to_centre():
    assert SQUARES.span((0, 0), (3, 4)) == 5
    for grid in HEXES:
        assert [grid.span((1, 1), cell) for cell in grid.neighbours((1, 1))] == pytest.approx([1] * 6)
    assert HexGrid().span((0, 0), (0, 2)) == pytest.approx(math.sqrt(3))


@every_grid
def test_arcs_divide_the_neighbours_however_one_faces(grid):
    for facing in range(grid.directions):
        arcs = Counter(grid.arc((1, 1), facing, cell) for cell in grid.neighbours((1, 1)))
        assert arcs == {Arc.FRONT: 3, Arc.SIDE: 2, Arc.BACK: 3 if grid is SQUARES else 1}
        assert grid.arc((1, 1), facing, grid.neighbours((1, 1))[facing]) is Arc.FRONT


@every_grid
def test_a_line_is_unbroken_hugs_the_straight_line_and_is_the_same_from_both_ends(grid):
    corner = math.sqrt(1 / 2) if grid is SQUARES else math.sqrt(1 / 3)
    for a, b in product([(0, 0), (1, 1)], PATCH):
        if a == b:
            continue
        assert {line[::-1] for line in grid.lines(b, a)} == set(grid.lines(a, b))
        (ax, ay), (bx, by) = grid.centre(a), grid.centre(b)
        for line in grid.lines(a, b):
            assert a not in line and b not in line
            assert all(grid.span(*pair) == pytest.approx(1) for pair in pairwise((a, *line, b)))
            for x, y in map(grid.centre, line):
                assert abs((x - ax) * (by - ay) - (y - ay) * (bx - ax)) / grid.span(a, b) <= corner + 1e-9


def test_a_line_that_grazes_a_corner_or_an_edge_is_shifted_to_each_side():
    assert SQUARES.lines((0, 0), (3, 0)) == (((1, 0), (2, 0)),)
    assert SQUARES.lines((0, 0), (2, 1)) == (((1, 0), (1, 1)),)
    assert set(SQUARES.lines((0, 0), (1, 1))) == {((1, 0),), ((0, 1),)}
    assert set(HexGrid().lines((1, 0), (1, 2))) == {((0, 1),), ((1, 1),)}


@every_grid
@pytest.mark.parametrize("anchor", [(2, 2), (3, 3)])
def test_a_large_creature_fills_a_compact_patch(grid, anchor):
    for size, cells in ((2, 4), (3, 9)) if grid is SQUARES else ((2, 3), (3, 7)):
        patch = grid.footprint(anchor, size)
        assert anchor in patch and len(set(patch)) == cells
        assert max(grid.distance(a, b) for a, b in product(patch, patch)) == size - 1
