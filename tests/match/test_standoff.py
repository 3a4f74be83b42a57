from dataclasses import replace

import pytest

import game
from game.api import Match
from game.core.events import Kind
from game.core.questions import Intent
from game.files.folders import SCENARIOS
from game.files.scenario.reader import load_scenario
from game.rules import SYSTEMS

SHIPPED = sorted(path.stem for path in SCENARIOS.glob("*/*.yaml"))
BLOWS = (Kind.STRIKE, Kind.SHOOT, Kind.CAST, Kind.WOUND)
FACE_TO_FACE = """
title: Face to face
rules: {rules}
diagram: |
  ......
  ......
sides:
  - {{name: Red, fighters: [{{is: {fighter}, at: [2, 0]}}]}}
  - {{name: Blue, fighters: [{{is: {fighter}, at: [3, 0], arrives: {arrives}}}]}}
"""


def face_to_face(tmp_path, rules, more="standoff: true", arrives=0):
    fighter = load_scenario(f"mirror-{rules}").entrants[0].profile.id.partition("#")[0]
    path = tmp_path / "duel.yaml"
    path.write_text(FACE_TO_FACE.format(rules=rules, fighter=fighter, arrives=arrives) + more)
    return path


def attacks(match):
    return [option for option in match.question.options if option.intent is Intent.ATTACK]


def eager(match):
    """Whatever strikes, or else the usual answer."""
    hostile = attacks(match) if match.question.turn else []
    return (hostile[0] if hostile else match.suggest()).id


@pytest.mark.parametrize("scenario", SHIPPED)
def test_nobody_is_struck_before_giving_an_order_unless_it_is_an_ambush(scenario):
    setup = load_scenario(scenario)
    assert setup.standoff or setup.unawares
    for seed in () if setup.unawares else range(3):
        match = Match.begin(setup, {}, seed)
        events, waiting = match.advance(), {e.side for e in setup.entrants if not e.arrives}
        while waiting:
            fighters = match.battle.fighters
            blows = [e for e in events if e.kind in BLOWS and e.actor and e.target and e.actor != e.target]
            hostile = [e for e in blows if match.battle.hostile(fighters[e.actor], fighters[e.target])]
            assert not [e.text for e in hostile if fighters[e.target].side in waiting]
            waiting -= {match.question.side} if match.question.turn else set()
            events = match.choose(eager(match)) + match.advance()


@pytest.mark.parametrize("rules", [each for each in SYSTEMS if each != "mythus"])
def test_the_first_to_act_is_told_why_it_cannot_attack_and_the_second_can(tmp_path, rules):
    match = game.start(face_to_face(tmp_path, rules), seed=1)
    first = match.question.side
    assert not attacks(match)
    assert "Standoff" in match.vantage(first).why_not(match.question.fighter, "attack")
    while match.question.side == first:
        match.answer(match.question.first(Intent.PASS).id)
    assert attacks(match)


def test_a_secret_declaration_may_be_an_attack_since_all_declare_before_it_falls(tmp_path):
    assert attacks(game.start(face_to_face(tmp_path, "mythus"), seed=1))


@pytest.mark.parametrize("rules", SYSTEMS)
def test_a_scenario_that_does_not_ask_for_a_standoff_has_none(tmp_path, rules):
    assert attacks(game.start(face_to_face(tmp_path, rules, more=""), seed=1))


def test_an_ambush_overrides_the_standoff(tmp_path):
    ambush = "standoff: true\nsituation: {surprised: [blue]}"
    assert attacks(game.start(face_to_face(tmp_path, "beldora", ambush), seed=1))


@pytest.mark.parametrize("rules", SYSTEMS)
def test_a_side_that_arrives_late_does_not_stall_the_battle(tmp_path, rules):
    seats = {"red": "recruit", "blue": "recruit"}
    match = game.start(face_to_face(tmp_path, rules, arrives=2), seed=1, seats=seats)
    assert any(event.kind in BLOWS for event in match.log())


def test_the_standoff_survives_a_save(tmp_path):
    game.start(face_to_face(tmp_path, "mythcraft"), seed=1).save(tmp_path / "save.json")
    assert not attacks(game.load(tmp_path / "save.json"))


def test_the_computer_does_not_walk_up_to_a_foe_whom_it_may_not_strike():
    setup = replace(load_scenario("mirror-beldora"), standoff=True)
    match = Match.begin(setup, {}, 1)
    match.advance()
    first = match.question.side
    while match.question.side == first:
        match.answer(match.suggest().id)
    battle = match.battle
    assert min(battle.gap(each, foe) for each in battle.fighters.values() for foe in battle.foes(each)) > 2
