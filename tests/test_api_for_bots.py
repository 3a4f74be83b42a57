"""A bot can see what a player sees, through the public interface alone."""

import re
from pathlib import Path

import pytest

import game
from game.api import Match
from game.core.events import Kind
from game.rules import SYSTEMS
from tests.support.table import setup_from
from tools.recorded_battles import scenarios

MANUAL = (Path(__file__).parent.parent / "docs" / "python.md").read_text("utf-8")


def section(title):
    return re.search(rf"# {title}\n(.*?)(\n#|\Z)", MANUAL, re.DOTALL)[1]


def match_on(diagram, **scenario):
    match = Match.begin(
        setup_from("mythras", diagram, {"P": "spearman", "d": "cutthroat"}, **scenario), {}, 1
    )
    match.advance()
    return match


def test_the_board_tells_ground_sight_and_steps():
    board = match_on("P . # . d \n : = . * .").view("blue").board
    assert (board.grid, board.width, board.height, board.distance((0, 0), (4, 1))) == ("square", 5, 2, 4)
    assert board.sees((0, 0), (1, 0)) and not board.sees((1, 0), (3, 0))
    assert board.can_step((0, 0), (0, 1)) and not board.can_step((0, 0), (1, 1))
    assert not board.can_step((2, 1), (3, 1)), "two levels up is a cliff"
    assert not board.can_step((0, 0), (4, 0)), "they are no neighbours"
    wall, low, rubble, hill = map(board.terrain, [(2, 0), (1, 1), (0, 1), (3, 1)])
    assert (wall.blocks_movement, wall.blocks_sight, wall.cover) == (True, True, "full")
    assert (low.blocks_movement, low.blocks_sight, low.cover) == (True, False, "low")
    assert (rubble.cost, rubble.cover, hill.elevation) == (2, "none", 2)
    assert board.terrain((9, 9)).blocks_movement


def test_a_hex_board_says_so():
    assert match_on("P . . d", grid="hex").view("blue").board.grid == "hex"


def test_a_spear_holds_a_dagger_off_unless_reach_is_switched_off():
    view = match_on("P . d").view("red")
    assert [(link.first, link.second, link.holder) for link in view.links] == [("pp", "d", "pp")]
    assert max(weapon.reach for weapon in view.fighter("pp").weapons if weapon.ready) == 2
    assert [link.holder for link in match_on("P . d", options={"reach": False}).view("red").links] == [None]


@pytest.mark.parametrize("system", SYSTEMS)
def test_following_the_suggestions_is_playing_as_the_veteran(system):
    sides = game.start(f"mirror-{system}").sides
    seated = game.start(f"mirror-{system}", seed=4, seats=dict.fromkeys(sides, "veteran"))
    match = game.start(f"mirror-{system}", seed=4)
    while not match.over:
        match.answer(match.suggest().id)
    assert match.log() == seated.log()
    with pytest.raises(ValueError, match="the battle is over"):
        match.suggest()


def test_a_roll_has_no_suggestion():
    with pytest.raises(ValueError, match="total of 1d10"):
        game.start("broken-ford", dice="manual").suggest()


@pytest.mark.parametrize("system", SYSTEMS)
def test_every_system_fills_in_what_the_manual_promises(system):
    keys, conditions, turns = set(), set(), set()
    for scenario in scenarios(system)[:3]:
        match = game.start(scenario, seed=2)
        for _ in range(60):
            if (question := match.question) is None:
                break
            turns.add(question.turn)
            assert not question.turn or question.fighter
            for fighter in match.view(question.side).fighters:
                assert 0 <= fighter.sheet.points.now <= fighter.sheet.points.most
                assert all(weapon.name and weapon.reach >= 1 for weapon in fighter.weapons)
                conditions |= {condition.id for condition in fighter.sheet.conditions}
            for odds in filter(None, (match.forecast(o.id) for o in question.options if o.intent != "move")):
                keys |= {chance.key for chance in (odds.headline, *odds.outcomes, *odds.chances)}
            match.answer(match.suggest().id)
    assert turns == {True, False} and "hit" in keys and conditions
    assert [key for key in keys if f"`{re.sub(r'[0-9]+', 'N', key)}`" not in section("Forecasts")] == []
    assert [each for each in conditions if f"`{each}`" not in section("Conditions")] == []


def test_the_manual_lists_every_kind_of_event():
    assert [kind for kind in Kind if f"`{kind}`" not in section("Events")] == []
