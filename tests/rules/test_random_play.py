"""One harness for every system: seeded random battles, on both grids and in every shipped scenario."""

import hashlib
import json
import os
import subprocess
import sys
from dataclasses import replace
from itertools import pairwise

import pytest

import game
from game.api import Match
from game.core import storage
from game.core.content import Profile
from game.core.map.sight import sight
from game.core.questions import Intent, Role
from game.core.rng import Rng
from game.files.content import shipped_content
from game.files.scenario.reader import load_scenario, scenario_paths
from game.rules import SYSTEMS, ruleset
from tests.support.table import setup_from
from tools.made_up_battles import invariants
from tools.made_up_battles.playing import whim

FIELD = """
    A . . = . . a
    B . : . . " b
    . . # . & . .
    C . ~ . ^ . c
"""
RAMPART = """
    A . . . . = a
    B . . . . = .
    . . . b . . .
    C . . . . ^ c
"""
RAMPART_WORKS = {
    "painted": [{"level": 2, "area": [5, 0, 2, 3]}, {"level": 1, "cells": [[1, 3], [2, 3]]}],
    "walls": [{"around": [0, 0, 2, 2]}, {"terrain": "low-wall", "around": [3, 1, 1, 3], "sides": ["west"]}],
    "features": [
        {"kind": "door", "at": [1, 0], "across": [2, 0]},
        {"kind": "door", "at": [0, 1], "across": [0, 2], "side": "red", "strength": 3},
    ],
}
ARCHETYPES = ("spear", "dagger", "sword-and-shield", "archer", "beast", "brute")

every_system = pytest.mark.parametrize("system", SYSTEMS)
both_grids = pytest.mark.parametrize("grid", ["square", "hex"])


def skirmish(system, grid, seed, round_limit=8, field=FIELD, **works):
    """Three a side, drawn from all of the system's fighters who fill one cell."""
    profiles = [p.id for p in shipped_content(ruleset(system)).all(Profile).values() if p.cells == 1]
    draw = Rng(f"roster/{seed}")
    fighters = {letter: draw.choice(profiles) for letter in "ABCabc"}
    return Match.begin(
        setup_from(system, field, fighters, grid=grid, round_limit=round_limit, **works), {}, seed
    )


def questions(match, seed):
    """Play to the end, pausing at each choice."""
    rng = Rng(f"whims/{seed}")
    match.runner.advance()
    while not match.over:
        answer = whim(match.question, rng)
        yield answer
        match.answer(answer)


def check_position(match):
    invariants.check_position(match)
    invariants.check_advice(match, match.question)


def check_panels(match):
    invariants.check_panels(match, match.question.side)


@every_system
@both_grids
@pytest.mark.parametrize("seed", range(6))
def test_random_battles_end_and_keep_their_invariants(system, grid, seed):
    match = skirmish(system, grid, seed)
    for number, _ in enumerate(questions(match, seed)):
        check_position(match)
        if number % 10 == 0:
            check_panels(match)
    assert set(match.winners) <= set(match.sides)


@every_system
@both_grids
@pytest.mark.parametrize("seed", range(3))
def test_among_walls_doors_and_levels_nobody_goes_or_strikes_through_a_wall(system, grid, seed):
    match = skirmish(system, grid, seed, field=RAMPART, **RAMPART_WORKS)
    for number, _ in enumerate(questions(match, seed)):
        check_position(match)
        check_walls(match)
        if number % 10 == 0:
            check_panels(match)
    assert set(match.winners) <= set(match.sides)


def check_walls(match):
    question, battle = match.question, match.runner.timeline.battle
    if question.role is not Role.ACTION or not question.fighter:
        return
    board, fighter = battle.board, battle.fighters[question.fighter]
    for option in question.options:
        if option.intent is Intent.MOVE and option.cell and option.routes:
            for cell, to in pairwise(dict.fromkeys((fighter.cell, *option.path))):
                assert to in {step.to for step in board.steps(cell, flying=True)}, option.id
    for zone in match.vantage(question.side).reach(fighter.id):
        assert all(sight(board, fighter.cell, cell).clear for cell in zone.cells if not zone.ranged), (
            zone.label
        )


@pytest.mark.parametrize("scenario", scenario_paths())
def test_every_shipped_scenario_plays(scenario):
    setup = load_scenario(scenario)
    match = Match.begin(replace(setup, round_limit=min(setup.round_limit, 6)), {}, 1)
    for number, _ in enumerate(questions(match, 1)):
        check_position(match)
        if number % 50 == 0:
            check_panels(match)
    assert match.log()[-1].kind == "end"


@every_system
@both_grids
def test_a_twin_saved_and_reloaded_at_every_question_matches(system, grid, tmp_path):
    match, twin = skirmish(system, grid, 11, round_limit=2), skirmish(system, grid, 11, round_limit=2)
    twin.runner.advance()
    for answer in questions(match, 11):
        twin.save(tmp_path / "twin.json")
        twin = game.load(tmp_path / "twin.json")
        assert (twin.snapshot(), twin.question, twin.notices) == (match.snapshot(), match.question, [])
        twin.answer(answer)
    assert (twin.winners, twin.log("blue")) == (match.winners, match.log("blue"))


@every_system
@pytest.mark.parametrize("seed", range(20, 23))
def test_all_state_survives_json_and_copying(system, seed):
    match = skirmish(system, "square", seed)
    for _ in questions(match, seed):
        stored = json.loads(json.dumps(match.snapshot()["state"]))
        assert storage.dump(storage.restore(match.setup, stored)) == stored
        twin = match.copy()
        assert storage.dump(twin.runner.timeline.battle) == storage.dump(match.runner.timeline.battle)


@every_system
def test_advice_does_not_depend_on_others_secrets(system):
    match = skirmish(system, "square", 31)
    for number, _ in enumerate(questions(match, 31)):
        side = match.question.side
        imagined = match.imagine(side, seed=number)
        assert imagined.question == match.question
        assert imagined.view(side) == match.view(side)
        assert imagined.vantage(side).suggest() == match.vantage(side).suggest()


@every_system
def test_every_archetype_has_a_fighter(system):
    profiles = shipped_content(ruleset(system)).all(Profile).values()
    assert {profile.archetype for profile in profiles} >= set(ARCHETYPES)


def fingerprints():
    found = {}
    for system in SYSTEMS:
        for grid in ("square", "hex"):
            match = skirmish(system, grid, 5)
            story = repr([list(questions(match, 5)), match.log("red"), match.snapshot()])
            found[f"{system}/{grid}"] = hashlib.sha256(story.encode()).hexdigest()
    return found


def test_a_seed_gives_the_same_battle_in_another_process():
    program = "import json, tests.rules.test_random_play as t; print(json.dumps(t.fingerprints()))"
    output = subprocess.check_output(
        [sys.executable, "-c", program], env=os.environ | {"PYTHONHASHSEED": "77"}
    )
    assert json.loads(output) == fingerprints()


@every_system
@pytest.mark.parametrize("seed", [41, 42])
def test_searchs_way_in_leads_where_answering_does(system, seed):
    match, direct = skirmish(system, "square", seed, round_limit=3), 0
    for number, answer in enumerate(questions(match, seed)):
        vantage = match.vantage(match.question.side)
        tried = vantage.try_option(match.question.option(answer), Rng("guesses"))
        answered = vantage.imagine(Rng("guesses"))
        answered.halt_after_step()
        answered.answer(answer)
        for timeline in (tried, answered):
            rng = Rng(f"onward/{number}")
            while asked := timeline.question:
                timeline.answer(rng.roll(asked.rolls) if asked.rolls else rng.choice(asked.options).id)
        assert storage.dump(tried.battle) == storage.dump(answered.battle)
        direct += tried.battle.silent and not tried.battle.events
    assert direct > 5
