"""A scenario's own walls, doors and levels."""

import re

import pytest

from game.core.map.sight import sight
from game.core.map.terrain import WALL, Cover
from game.core.start import begin
from game.files.errors import BadFile
from game.files.scenario.reader import load_scenario
from tests.support.table import setup_from

YARD = """
    A..=.
    ...=.
    ....b
"""


def yard(**scenario):
    return setup_from("mythras", YARD, {"A": "brawler", "b": "archer"}, **scenario)


def test_a_level_lifts_whatever_stands_in_the_cells():
    board = yard(
        painted=[{"level": 2, "area": [3, 0, 2, 2]}, {"terrain": "tree", "level": 1, "cells": [[1, 1]]}]
    ).board
    assert [board[x, 0].elevation for x in range(5)] == [0, 0, 0, 2, 2]
    assert (board[3, 1].cover, board[3, 2].elevation) == (Cover.LOW, 0)
    assert (board[1, 1].name, board[1, 1].elevation) == ("tree", 1)


def test_walls_go_between_pairs_and_along_the_sides_of_a_rectangle():
    walls = [
        {"around": [0, 0, 2, 2], "sides": ["east", "north"]},
        {"terrain": "open", "between": [[2, 1], [1, 1]]},
        {"terrain": "Low wall", "between": [[[0, 2], [1, 2]], [[4, 2], [4, 1]]]},
    ]
    assert {between: wall.name for between, wall in yard(walls=walls).board.borders.items()} == {
        ((1, 0), (2, 0)): "wall",
        ((0, 2), (1, 2)): "low wall",
        ((4, 1), (4, 2)): "low wall",
    }


@pytest.mark.parametrize(("grid", "edges"), [("square", 4), ("hex", 6)])
def test_a_cell_that_is_walled_in_has_no_way_out(grid, edges):
    board = yard(grid=grid, walls=[{"around": [1, 1, 1, 1]}]).board
    assert list(board.borders.values()) == [WALL] * edges and not board.steps((1, 1))


def test_a_door_takes_the_place_of_the_wall():
    door = {"kind": "door", "at": [0, 0], "across": [1, 0]}
    shut, opened = (
        begin(yard(walls=[{"around": [0, 0, 1, 1]}], features=[door | {"open": state}])).board
        for state in (False, True)
    )
    assert not shut.steps((0, 0)) and {step.to for step in opened.steps((0, 0))} == {(1, 0), (1, 1)}


@pytest.mark.parametrize(
    ("scenario", "message"),
    [
        ({"walls": [{"between": [[0, 0], [1, 1]]}]}, "share no edge; the first has one with (0, 1), (1, 0)"),
        ({"walls": [{"between": [[4, 0], [5, 0]]}]}, "(5, 0) is off the map, which is 5 by 3 cells"),
        ({"walls": [{"around": [3, 0, 3, 1]}]}, "(5, 0) is off the map"),
        ({"walls": [{"terrain": "wal", "around": [0, 0, 1, 1]}]}, 'Did you mean "wall"'),
        ({"walls": [{"terrain": "fire", "around": [0, 0, 1, 1]}]}, "fire cannot stand between cells"),
        ({"walls": [{"terrain": "wall"}]}, "a wall needs a place"),
        ({"painted": [{"cells": [[0, 0]]}]}, 'needs a "terrain", a "level" or both'),
        ({"painted": [{"level": 1}]}, "paint needs a place"),
        ({"features": [{"kind": "door", "at": [0, 0], "across": [2, 0]}]}, "share no edge"),
        ({"features": [{"kind": "door", "at": [2, 0], "across": [3, 0]}]}, "opens on low wall at (3, 0)"),
        ({"features": [{"kind": "idol", "at": [1, 0], "across": [2, 0]}]}, "only a door can stand between"),
        ({"features": [{"kind": "door", "at": [1, 0], "across": [2, 0]}] * 2}, "a door is already between"),
    ],
)
def test_a_mistake_is_named(scenario, message):
    with pytest.raises(BadFile, match=re.escape(message)):
        yard(**scenario)


@pytest.mark.parametrize(
    ("scenario", "north", "crown", "south"),
    [
        ("the-salt-road", (16, 12), (16, 14), (16, 16)),
        ("cavalry-charge", (16, 12), (16, 14), (16, 16)),
        ("wreckers-beach", (16, 2), (16, 4), (16, 6)),
        ("harpy-shore", (16, 2), (16, 4), (16, 6)),
    ],
)
def test_a_shipped_hill_hides_those_either_side_and_can_be_climbed(scenario, north, crown, south):
    board = load_scenario(scenario).board
    assert board.fits(north) and board.fits(south) and not sight(board, north, south).clear
    assert sight(board.altered({c: t.at_level(0) for c, t in board.terrain.items()}), north, south).clear
    assert sight(board, crown, north).clear and sight(board, crown, south).clear
    assert crown in {second.to for first in board.steps(north) for second in board.steps(first.to)}
