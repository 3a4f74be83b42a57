"""Whose each roll is, what it needs, and which come to the caller."""

import pytest

import game
from game.api import Match
from game.core.dice import D6, D20, D100
from game.core.events import Kind
from game.core.needs import Target
from game.core.questions import Intent
from game.rules import SYSTEMS
from game.rules.mythras.play.checks import target_of
from game.rules.mythras.play.rolls import Check, Skill
from tests.ui.positions import position

DUEL = {"P": "sword-and-shield", "p": "sword-and-shield"}


def duel(system, seats, dice, seed=1):
    match = Match.begin(position(system, "P p", DUEL), seats, seed)
    match.set_dice(dice)
    return match


def play(match, answers):
    """Returns the rolls that came to the caller."""
    asked = []
    while (question := match.question) and (answers := answers - 1):
        if question.rolls:
            asked.append(question)
            match.roll_for_me()
        else:
            match.answer((question.first(Intent.ATTACK) or match.suggest()).id)
    return asked


@pytest.mark.parametrize("system", SYSTEMS)
def test_only_the_rolls_of_a_side_without_a_seat_come_to_the_caller(system):
    match, twin = (duel(system, {"red": "recruit"}, dice) for dice in ("players", "manual"))
    own, everyones = play(match, 40), play(twin, 120)
    assert {(each.side, each.fighter) for each in own} <= {("blue", "pp"), ("blue", None)}
    assert own and own == [each for each in everyones if each.side == "blue"][: len(own)]
    assert any(each.side == "red" for each in everyones)


@pytest.mark.parametrize("system", SYSTEMS)
def test_an_attack_hits_on_just_the_totals_that_its_prompt_names(system):
    match = duel(system, {}, "manual")
    while not (match.question.turn and match.question.first(Intent.ATTACK)):
        play(match, 2)
    while not match.question.needs:
        play(match, 2)
    needs = match.question.needs
    inside, outside = needs.totals, [each for each in needs.dice.totals if each not in needs.totals]
    for total, hits in ((inside[0], True), (inside[-1], True), (outside[0], False), (outside[-1], False)):
        twin, events = match.copy(), []
        while not (blow := next((e for e in events if e.kind is Kind.STRIKE and e.roll), None)):
            asked = twin.question
            events += twin.answer(total if asked.rolls else (asked.first(Intent.PASS) or asked.options[0]).id)
        assert blow.passed is hits


@pytest.mark.parametrize("system", [each for each in SYSTEMS if each != "mythwatch"])
def test_the_harm_that_the_field_does_is_nobodys_roll(system):
    """MythWatch's hazards roll no dice."""
    events = [{"round": 2, "name": "Fire", "harm": 3, "zone": "hearth"}]
    setup = position(system, "P . . . . . . . . p", DUEL, events=events, zones={"hearth": [0, 0, 1, 1]})
    match = Match.begin(setup, {}, 1, manual_dice=True)
    rolls = []
    while not any(event.kind is Kind.WOUND for event in match.log()):
        asked = match.question
        rolls += [asked] * bool(asked.rolls)
        match.answer(match.decide() if asked.rolls else (asked.first(Intent.PASS) or asked.options[0]).id)
    harm = next(each for each in rolls if each.befalls)
    assert (harm.side, harm.fighter, harm.befalls) == (None, None, "pp")


def test_a_parry_is_the_defenders_roll_and_the_damage_the_attackers():
    match = Match.begin(position("mythras", "P p", DUEL, opening={"turn": "pp"}), {}, 1, manual_dice=True)
    rollers = []
    while not any(event.kind is Kind.WOUND for event in match.log()):
        asked = match.question
        if asked.rolls:
            rollers.append(asked.fighter)
            match.answer({1: 30, 2: 95}.get(len(rollers), 1))
        else:
            wanted = (o for o in asked.options if o.verb in ("attack", "parry", "bypass-armor", "bash"))
            match.answer((next(wanted, None) or asked.first(Intent.PASS) or asked.options[0]).id)
    assert rollers[:2] == ["pp", "p"] and set(rollers[2:]) == {"pp"}


def test_the_game_rolls_for_a_side_that_is_played_by_hand_and_a_save_keeps_that(tmp_path):
    match = duel("mythcraft", {}, "players")
    match.set_dice("players", roll_for=["red"])
    match.save(tmp_path / "save.json")
    assert {each.side for each in play(game.load(tmp_path / "save.json"), 30)} == {"blue"}
    assert {each.side for each in play(duel("mythcraft", {}, "players"), 30)} == {"blue", "red"}


def test_wrong_dice_are_refused():
    with pytest.raises(ValueError, match='"auto", "players" or "manual"'):
        game.start(dice="loaded")
    match = duel("mythras", {}, "auto")
    with pytest.raises(ValueError, match="unknown side"):
        match.set_dice("players", roll_for=["green"])
    with pytest.raises(ValueError, match="no roll"):
        match.roll_for_me()


def test_a_target_number_in_words():
    skill = Skill("Brawn", 62, 62)
    theirs = Check(Skill("Brawn", 50, 50), 34)
    assert str(target_of(skill, 0).on(D100)) == "Needs 62 or less; critical on 7 or less"
    opposed = target_of(skill, 0, lambda check: check.withstands(theirs))
    assert str(opposed.on(D100)) == "Needs 1 to 7 or 34 to 62; critical on 7 or less"
    assert str(Target(lambda n: n > 12, lambda n: n == 20).on(D20)) == "Needs 13 or more; critical on 20"
    assert str(Target(lambda n: n > 3, hits=2).on(D6)) == "Needs 4 or more on 2 of the dice"
