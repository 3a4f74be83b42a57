"""Walls, doors and height on the battle's map."""

import pygame
import pytest

from game.api import Match
from game.core.map.terrain import OPEN
from game.ui.board import still_of
from game.ui.board.terrain.relief import light_by_height
from game.ui.scenery import scenery_for
from tests.support.table import setup_from
from tests.ui.hands import Hands

YARD = """
    . . . . . . . .
    . . A . . . . .
    . . . . . . * b
    . . . . . . . .
"""
DOOR = {"kind": "door", "at": [3, 1], "across": [2, 1]}
both_grids = pytest.mark.parametrize("grid", ["square", "hex"])


def yard(grid, diagram=YARD, **works):
    return setup_from(
        "mythras", diagram, {"A": "spearman", "b": "archer"}, grid=grid, opening={"turn": "aa"}, **works
    )


def labels(hands):
    return [placed.label.words for placed in hands.battle.board.labels]


def picture_of(setup):
    return pygame.image.tobytes(
        pygame.transform.grayscale(still_of(Match.begin(setup, {}, 1)).picture), "RGB"
    )


@both_grids
def test_a_door_is_named_and_a_click_opens_it(grid):
    hands = Hands.in_battle(yard(grid, features=[DOOR]), seats=("human", "human"))
    hands.rest()
    door = tuple((pygame.Vector2(hands.place_on_map((2, 1))) + hands.place_on_map((3, 1))) / 2)
    hands.point(door)
    assert "Door · shut" in labels(hands) and "Open the door" in hands.words
    hands.click_at(door)
    assert hands.battle.match.runner.timeline.battle.board.between((2, 1), (3, 1)) == OPEN


@both_grids
def test_pointing_at_a_cell_gives_its_level_against_the_fighters(grid):
    hands = Hands.in_battle(yard(grid), seats=("human", "human"))
    hands.point(hands.place_on_map((6, 2)))
    assert "Level 2 · 2 above Aa" in labels(hands)


@both_grids
def test_every_wall_and_every_state_of_a_door_looks_different_without_colour(grid):
    walls = ("wall", "high-wall", "low-wall", "planks", "fence")
    works = [{"walls": [{"terrain": each, "between": [[4, 1], [4, 2]]}]} for each in walls]
    door = {"kind": "door", "at": [4, 1], "across": [4, 2]}
    works += [{"features": [door | state]} for state in ({}, {"open": True}, {"side": "red"})]
    assert len({picture_of(yard(grid, **each)) for each in ({}, *works)}) == len(works) + 1


def test_higher_ground_is_paler_and_casts_a_shadow():
    setup = yard("square", painted=[{"level": 2, "cells": [[4, 1]]}, {"level": -2, "cells": [[0, 3]]}])
    geometry = scenery_for(setup).geometry
    picture = pygame.Surface(geometry.size, depth=32)
    picture.fill((100, 100, 100))
    light_by_height(picture, setup.board, geometry)
    high, level, low = (picture.get_at(geometry.centre(cell)).g for cell in ((4, 1), (1, 0), (0, 3)))
    shadow = picture.get_at(pygame.Vector2(geometry.centre((4, 1))).lerp(geometry.centre((5, 1)), 0.7)).g
    assert high - 20 > level > max(low, shadow) + 20


def test_a_level_shows_on_a_picture_that_does_not_show_it():
    levels = ([{"level": level, "cells": [[12, 8]]}] for level in (0, 1, 2, -1))
    at = {"A": {"is": "spearman", "at": [9, 8]}, "b": {"is": "archer", "at": [15, 8]}}
    setups = (setup_from("mythras", "Ab", at, map="mirror-field", painted=each) for each in levels)
    assert len(set(map(picture_of, setups))) == 4
