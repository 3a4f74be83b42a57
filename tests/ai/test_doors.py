"""The computer and walls between cells."""

import pytest

from game.api import Match
from game.core.questions import Intent
from game.files.content import shipped_content
from game.lab.translation import archetype_profile
from game.rules import SYSTEMS, ruleset
from tests.support.table import setup_from

HALL = """
    A.......
    ........
    ........
    ........
    ......b.
"""
PARTITION = [{"around": [0, 0, 3, 5], "sides": ["east"]}]


def comes_to_blows(system, seat, **works):
    """Whether the seat strikes a foe who only ever waits."""
    swordsman = archetype_profile(shipped_content(ruleset(system)), "sword-and-shield").id
    setup = setup_from(system, HALL, {"A": swordsman, "b": swordsman}, round_limit=14, **works)
    match = Match.begin(setup, {"blue": seat, "red": "human"}, 1)
    match.advance()
    while not match.over:
        battle = match.runner.timeline.battle
        if match.vantage("blue").matchup("aa", "b") and battle.fighters["aa"].cell[0] > 2:
            return True
        match.answer((match.question.first(Intent.PASS) or match.vantage("red").suggest()).id)
        match.advance()
    return False


@pytest.mark.parametrize("system", SYSTEMS)
@pytest.mark.parametrize("grid", ["square", "hex"])
@pytest.mark.parametrize("seat", ["veteran", "recruit"])
@pytest.mark.parametrize(
    "door", [{"at": [2, 2], "across": [3, 2]}, {"at": [3, 1], "across": [2, 1], "side": "red", "strength": 5}]
)
def test_it_opens_or_breaks_the_only_door(system, grid, seat, door):
    assert comes_to_blows(system, seat, grid=grid, walls=PARTITION, features=[{"kind": "door", **door}])


@pytest.mark.parametrize("system", SYSTEMS)
@pytest.mark.parametrize("seat", ["veteran", "recruit"])
def test_it_goes_from_room_to_room_and_round_a_wall_that_its_foe_is_just_behind(system, seat):
    walls = [*PARTITION, {"around": [0, 0, 2, 2]}, {"around": [6, 1, 1, 4], "sides": ["west"]}]
    doors = [
        {"kind": "door", "at": [0, 1], "across": [0, 2]},
        {"kind": "door", "at": [2, 4], "across": [3, 4]},
    ]
    assert comes_to_blows(system, seat, walls=walls, features=doors)
