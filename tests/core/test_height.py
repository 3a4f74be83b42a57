"""Worked positions for height. A level is one cell high, and eyes are a level above their ground."""

from dataclasses import replace
from itertools import combinations

import pytest

from game.core.map.grid import SquareGrid
from game.core.map.sight import sight
from game.core.rng import Rng
from game.files.brushes import board_from_diagram
from tests.core.test_sight import GRIDS


def strip(ground, levels):
    """One row of terrain, with each cell's level."""
    board = board_from_diagram([ground], SquareGrid())
    return board.altered({(x, 0): replace(board[x, 0], elevation=int(n)) for x, n in enumerate(levels)})


def covers(ground, levels):
    """What the last cell has against the first, and the first against the last."""
    board, ends = strip(ground, levels), [(0, 0), (len(ground) - 1, 0)]
    return sight(board, *ends).cover.name.lower(), sight(board, *ends[::-1]).cover.name.lower()


@pytest.mark.parametrize(
    ("levels", "clear"),
    [
        ("010", True),  # The rise only touches the line.
        ("020", False),
        ("121", True),
        ("220", True),  # One back from a cliff's edge: the line is at 2 as it passes the edge.
        ("2220", False),  # Two back: it has sunk to 1.67.
        ("22000", True),
        ("20020", False),  # At three quarters of the way it is at 1.5.
        ("02002", False),
    ],
)
def test_ground_above_the_line_from_eye_to_eye_blocks_it(levels, clear):
    assert covers("." * len(levels), levels) == (("none", "none") if clear else ("full", "full"))


def test_a_full_obstacle_stands_two_levels_above_its_own_ground():
    assert covers("..#..", "00000") == ("full", "full")
    assert covers("..#..", "10001") == ("none", "none")
    assert covers("..#..", "10101") == ("full", "full")
    assert covers(".#...", "20000") == ("none", "none"), "the line is at 2.5 there"
    assert covers("...#.", "20000") == ("full", "full"), "and at 1.5 here"


def test_a_parapet_covers_those_behind_it_and_not_those_below_it():
    assert covers(".=.", "022") == ("low", "none")
    assert covers(".=.", "011") == ("low", "none")


def test_an_obstacle_gives_no_cover_against_someone_two_levels_above_the_target():
    assert covers("...=.", "10000")[0] == "low"
    assert covers("...=.", "20000")[0] == "none"


def test_a_wall_that_is_looked_over_is_still_high_cover_to_whoever_stands_right_behind_it():
    assert covers("..#.", "1001") == ("high", "none")


def test_an_obstacle_at_the_foot_of_a_cliff_does_not_cover_whoever_is_on_top():
    assert covers("..=.", "0002")[0] == "none"


@pytest.mark.parametrize(
    ("levels", "gap"), [("00", 1), ("01", 1), ("02", 2), ("30", 3), ("002", 2), ("0001", 3)]
)
def test_reach_counts_the_greater_of_cells_and_levels(levels, gap):
    assert strip("." * len(levels), levels).gap((0, 0), (len(levels) - 1, 0)) == gap


@pytest.mark.parametrize("grid", GRIDS, ids=str)
@pytest.mark.parametrize("seed", range(3))
def test_sight_is_symmetric_among_hills(grid, seed):
    draw = Rng(f"hills/{seed}")
    board = board_from_diagram(["".join(draw.choice("#^^**_....") for _ in range(7)) for _ in range(7)], grid)
    looks = [(sight(board, a, b).clear, sight(board, b, a).clear) for a, b in combinations(board.terrain, 2)]
    assert set(looks) == {(True, True), (False, False)}
