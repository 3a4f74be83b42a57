"""Nothing that a side is given names someone whom it cannot know of."""

import re
from dataclasses import replace

import pytest

import game
from game.ai import PLAYERS
from game.api import Match
from game.core.setup import REFEREE
from game.files.scenario.features import fighters_named
from game.files.scenario.reader import load_scenario
from game.rules import SYSTEMS
from tests.ui.positions import position

AMBUSH = """
. . . . . # . . . .
A . . . . # q . r .
B . . p . . . . . .
. . . . . # s . . .
"""
KINDS = {"A": "spear", "B": "archer", "p": "sword-and-shield", "q": "spear", "r": "archer", "s": "dagger"}


def ambush(system, **scenario):
    """Three of red's four are hidden."""
    setup = position(system, AMBUSH, KINDS, **scenario)
    lurking = {"q": "Quill", "r": "Rook", "s": "Sloe"}
    entrants = (
        each.model_copy(update={"hidden": True, "name": lurking[each.id]}) if each.id in lurking else each
        for each in setup.entrants
    )
    return replace(setup, entrants=tuple(entrants))


def words_of(question):
    return [question.prompt, question.purpose, *(o.label + " " + o.hint for o in question.options)]


def leaks(match, side, answers):
    """Someone is unknown until first seen: a foe who hides again has still been met."""
    unknown, found = dict(match.battle.fighters), []
    for _ in range(answers):
        if not (question := match.question):
            break
        given = []
        if not match.automatic and (question.rolls or question.side == side):
            given += words_of(question)
            assert question.fighter not in unknown or match.battle.known(unknown[question.fighter], side)
        unknown = {id: f for id, f in unknown.items() if not match.battle.known(f, side)}
        names, told = [f.name for f in unknown.values()], len(match.log(side))
        found += [words for words in given for name in names if re.search(rf"\b{name}\b", words)]
        match.step(
            match.decide()
            if question.rolls or match.automatic
            else match.runner.consult(PLAYERS["recruit"]).id
        )
        names = [f.name for f in unknown.values() if not match.battle.known(f, side)]
        given = [f"{e.text} {e.detail} {e.callout} {e.deed}" for e in match.log(side)[told:]]
        found += [words for words in given for name in names if re.search(rf"\b{name}\b", words)]
        if not names:
            break
    return found


@pytest.mark.parametrize("system", SYSTEMS)
@pytest.mark.parametrize("seed", range(2))
def test_no_prompt_or_log_line_names_a_hidden_foe(system, seed):
    setup = ambush(system)
    match = Match.begin(setup, {"red": "random" if seed % 2 else "recruit"}, seed, manual_dice=True)
    assert leaks(match, "blue", 150) == []


@pytest.mark.parametrize("scenario", ["night-ambush", "false-parley", "troll-hunt", "harpy-shore"])
def test_nor_in_a_shipped_ambush(scenario):
    setup = load_scenario(scenario)
    hiding = next(each.side for each in setup.entrants if each.hidden)
    other = next(side.id for side in setup.sides if side.id not in setup.camps[hiding])
    assert leaks(Match.begin(setup, {hiding: "recruit"}, 1, manual_dice=True), other, 50) == []


@pytest.mark.parametrize("system", SYSTEMS)
def test_the_referee_sees_the_hidden_and_the_other_side_does_not(system):
    match = Match.begin(ambush(system), {}, 1)
    assert {f.id for f in match.view(REFEREE).fighters} == {"aa", "bb", *"pqrs"}
    assert {f.id for f in match.view("blue").fighters} == {"aa", "bb", "p"}


def test_a_hidden_fighters_roll_is_nameless_unless_the_caller_holds_its_side():
    def first_hidden_roll(seats):
        match = Match.begin(ambush("mythras"), seats, 1, manual_dice=True)
        while match.runner.timeline.question.fighter != "q":
            match.step(match.decide() if match.question.rolls else match.suggest().id)
        return match.question

    nameless, named = first_hidden_roll({"red": "recruit"}), first_hidden_roll({})
    assert (nameless.fighter, nameless.purpose, nameless.needs) == (None, "A secret roll", None)
    assert nameless.dice == named.dice and "Quill" in named.purpose


def test_with_the_players_dice_an_ambush_asks_only_for_their_rolls():
    setup = load_scenario("night-ambush")
    hiding = next(each.side for each in setup.entrants if each.hidden)
    match = game.start("night-ambush", seed=1, seats={hiding: "recruit"}, dice="players")
    assert match.question.kind == "roll" and match.question.side != hiding


@pytest.mark.parametrize("secret", ["hidden: true", "arrives: 2", "arrives: alarm"])
@pytest.mark.parametrize(
    ("in_view", "names"), [(1, ["Goblin 2", "Goblin"]), (2, ["Goblin 3", "Goblin 1", "Goblin 2"])]
)
def test_numbers_betray_nobody_and_ids_keep_the_files_order(tmp_path, secret, in_view, names):
    (path := tmp_path / "camp.yaml").write_text(f"""
title: Camp
rules: mythras
map: mirror-field
sides:
  - {{name: Them, fighters: [{{is: goblin, {secret}}}, {{is: goblin, count: {in_view}}}]}}
  - {{name: Us, fighters: [wolf]}}
""")
    entrants = load_scenario(path).entrants
    goblins = list(entrants[:-1])
    assert [each.name for each in goblins] == names
    assert [each.id for each in goblins] == ["goblin-1", "goblin-2", "goblin-3"][: len(names)]
    assert fighters_named("Goblin 1", entrants) == goblins[:1]
    assert fighters_named("Goblin", entrants) == goblins
