"""Riders who are larger than their mounts, and riders in hiding."""

from pathlib import Path

import pytest

import game
from game.api import Match
from game.core.content import Profile
from game.core.fighter import Status
from game.core.map.terrain import WALL
from game.core.questions import Intent
from game.core.room import make_room
from game.core.start import begin
from game.core.timed_events import GroundChange
from game.files.content import shipped_content
from game.files.scenario.reader import load_scenario
from game.rules import SYSTEMS, ruleset
from game.rules.common.mounts import get_off, get_on
from game.rules.common.rounds import next_round
from game.rules.mythras.play.engagement import settle
from tests.support.table import setup_from

CASES = Path(__file__).parent / "cases"


def small_kind(system):
    return next(p.id for p in shipped_content(ruleset(system)).all(Profile).values() if p.cells == 1)


def riding(system, diagram, **rider):
    """Blue's rider fills two cells across, and its mount one."""
    kind = small_kind(system)
    return setup_from(
        system, diagram, {"A": {"is": kind, "rides": kind, "with": {"cells": 2}, **rider}, "a": kind}
    )


def test_an_ogre_who_surrenders_on_horseback_in_a_corner_stays_on_the_board(tmp_path):
    battle = begin(load_scenario(CASES / "big-rider.yaml"))
    ogre = battle.fighters["ogre"]
    battle.set_status(ogre, Status.SURRENDERED)
    settle(battle)
    assert battle.cells(ogre) == ((4, 1), (5, 1), (4, 2), (5, 2))
    Match.from_state(battle, {}).save(tmp_path / "save.json")
    assert game.load(tmp_path / "save.json").battle.fighters["ogre"].cell == (4, 1)


@pytest.mark.parametrize(("diagram", "size"), [("a...\n....\n...A", 2), ("a..A", 1)])
def test_a_large_rider_gets_down_where_it_fits_or_else_squeezes(diagram, size):
    battle = begin(riding("mythras", diagram))
    get_off(battle, battle.fighters["aa"])
    settle(battle)
    assert battle.fighters["aa"].size == size and not list(battle.faults())


@pytest.mark.parametrize("system", SYSTEMS)
def test_a_large_rider_whose_mount_the_referee_removes_stays_on_the_board(system):
    match = Match.begin(riding(system, "a.....\n......\n.....A"), {}, 1)
    match.advance()
    while not match.question.turn:
        match.answer(match.suggest().id)
    match.amend("remove", fighter="aa.mount")
    assert match.view("blue").fighter("aa").cells == ((4, 1), (5, 1), (4, 2), (5, 2))


def test_a_rider_and_her_horse_come_into_view_together():
    battle = begin(load_scenario(CASES / "hidden-rider.yaml"))
    battle.place(battle.fighters["ann"], (3, 1))
    settle(battle)
    assert [each.id for each in battle.known_foes(battle.fighters["bo"])] == ["ann", "ann.mount"]


@pytest.mark.parametrize("found", ["aa", "aa.mount"])
def test_when_either_falls_both_are_seen(found):
    battle = begin(riding("mythus", "a......A", hidden=True))
    battle.set_status(battle.fighters[found], Status.DOWN)
    assert not any(each.hidden for each in battle.fighters.values())


def test_to_mount_a_horse_in_plain_sight_is_to_be_seen():
    battle = begin(riding("mythras", "a......A"))
    rider = battle.fighters["aa"]
    get_off(battle, rider)
    rider.hidden = True
    get_on(battle, rider, battle.fighters["aa.mount"])
    assert not rider.hidden


def test_a_mount_whose_rider_falls_while_passing_a_friend_steps_aside():
    fighters = {"A": {"is": "knight", "rides": "wolf"}, "B": "knight", "a": "knight"}
    battle = begin(setup_from("mythus", "AB...a", fighters))
    rider = battle.fighters["aa"]
    battle.place(rider, (1, 0))
    battle.set_status(rider, Status.DOWN)
    get_off(battle, rider)
    assert battle.gap(battle.fighters["aa.mount"], battle.fighters["bb"]) == 1


def test_a_mythus_mount_that_loses_its_rider_on_the_count_waits_for_the_next_turn():
    fighters = {"A": {"is": "knight", "rides": "wolf"}, "B": "knight", "a": "knight"}
    match = Match.begin(setup_from("mythus", "AB.........a", fighters), {}, 1)
    match.advance()
    while not (match.battle.beats and match.question.turn):
        match.answer((match.question.first(Intent.MOVE) or match.question.options[0]).id)
    match.amend("remove", fighter="aa")
    while match.battle.round == 1:
        assert match.question.fighter != "aa.mount"
        match.answer(match.suggest().id)


def test_a_rider_who_is_due_on_a_full_board_waits_with_its_mount():
    fighters = {"A": "warden", "B": {"is": "warden", "rides": "warden", "arrives": 1}, "a": "warden"}
    battle = begin(setup_from("mythwatch", "ABa", fighters))
    battle.change_ground(GroundChange(0, (1, 0), WALL))
    assert not list(next_round(battle))
    assert [f.id for f in battle.fighters.values() if f.fighting] == ["aa", "a"]


def on_a_full_board(system):
    kind = small_kind(system)
    match = Match.begin(setup_from(system, "Aa", {"A": {"is": kind, "rides": kind}, "a": kind}), {}, 1)
    match.advance()
    while not (match.question.turn and match.question.fighter == "aa"):
        match.answer((match.question.first(Intent.PASS) or match.suggest()).id)
    return match


def cells_held(battle):
    return {each.id: each.cell for each in battle.fighters.values() if each.holds_ground}


@pytest.mark.parametrize("system", SYSTEMS)
def test_a_rider_who_is_unseated_on_a_full_board_keeps_the_place_and_the_mount_leaves(system):
    battle = on_a_full_board(system).battle
    get_off(battle, battle.fighters["aa"])
    assert cells_held(battle) == {"aa": (0, 0), "a": (1, 0)} and battle.fighters["aa.mount"].fled


@pytest.mark.parametrize("system", SYSTEMS)
def test_a_rider_who_is_brought_back_on_a_full_board_fights_on_and_the_battle_saves(system, tmp_path):
    kind = small_kind(system)
    fighters = {"A": {"is": kind, "rides": kind}, "B": kind, "a": kind}
    match = Match.begin(setup_from(system, "ABa", fighters), {}, 1)
    match.advance()
    for surrendered in (True, False):
        while not match.question.turn:
            match.answer(match.suggest().id)
        match.amend("condition", fighter="aa", condition="surrendered", on=surrendered)
    assert cells_held(match.battle) == {"aa": (0, 0), "bb": (1, 0), "a": (2, 0)}
    match.save(tmp_path / "save.json")
    match = game.load(tmp_path / "save.json")
    for _ in range(30):
        if match.question:
            assert not (match.question.turn and list(match.battle.faults()))
            match.answer(match.suggest().id)


@pytest.mark.parametrize("system", ["mythras", "beldora"])
def test_nobody_is_offered_to_get_down_without_room(system):
    options = on_a_full_board(system).question.options
    assert [option.id for option in options if option.verb in ("mount", "dismount")] == []


def test_one_who_comes_round_under_another_on_a_full_board_is_crowded_off_it():
    battle = begin(setup_from("mythus", "ABa", {"A": "knight", "B": "knight", "a": "knight"}))
    battle.change_ground(GroundChange(0, (1, 0), WALL))
    battle.place(battle.fighters["bb"], (0, 0))
    make_room(battle, battle.fighters["aa"])
    assert cells_held(battle) == {"bb": (0, 0), "a": (2, 0)} and battle.fighters["aa"].fled
