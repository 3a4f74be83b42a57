"""The harness again, with a referee who amends and rewinds at random."""

from collections import Counter
from dataclasses import replace

import pytest

import game
from game.api import Match
from game.core import storage
from game.core.amendments.table import CHANGES
from game.core.events import Kind
from game.core.rng import Rng
from game.files.scenario.reader import load_scenario, scenario_paths
from tests.rules.test_random_play import (
    RAMPART,
    RAMPART_WORKS,
    check_panels,
    check_position,
    every_system,
    skirmish,
)
from tools.made_up_battles.playing import whim
from tools.random_amendments import FIELDS, random_amendment

QUIET = ("ease", "roll", "light", "add", "reveal")
"""Whatever these do, the same fighter is asked next and has as many points."""


def position(match):
    return match.snapshot(), match.question, len(match.history), storage.dump(match.battle)


def amend(match, change, fields):
    """Returns whether it was made. One that is refused must leave no trace."""
    before, asked = position(match), match.question
    points = match.view(asked.side).fighter(asked.fighter).sheet.points
    secrets = [fighter for fighter in match.battle.fighters.values() if fighter.hidden]
    logs = {side: match.log(side) for side in match.sides}
    try:
        match.amend(change, **fields)
    except ValueError:
        assert position(match) == before
        return False
    if change in QUIET and match.question.turn:
        assert match.question.fighter == asked.fighter
        assert match.view(asked.side).fighter(asked.fighter).sheet.points == points
    for side in match.sides:
        still = [f.id for f in secrets if f.hidden and not match.battle.known(f, side)]
        told = [event for event in match.log(side)[len(logs[side]) :] if event.kind is Kind.REFEREE]
        assert not [event for event in told if event.actor in still or event.target in still]
    return True


def refereed(match, seed, most):
    """Play on, pausing before each command, which is given as a function of a match."""
    rng = Rng(f"referee/{seed}")
    match.advance()
    for _ in range(most):
        if match.over:
            return
        if match.question.turn and rng.below(2) == 0:
            change, fields = random_amendment(match.battle, match.question.fighter, rng)
            yield change, lambda each: amend(each, change, fields)  # noqa: B023
        elif rng.below(15) == 0:
            yield "rewind", Match.rewind
        else:
            answer = whim(match.question, rng)
            yield "answer", lambda each: each.answer(answer)  # noqa: B023


def shake(match, seed, most):
    """Returns how often each command was carried out."""
    made, earlier = Counter(), []
    for number, (name, command) in enumerate(refereed(match, seed, most)):
        check_position(match)
        if number % 10 == 0:
            check_panels(match)
            assert match.imagine(match.question.side).question.kind == match.question.kind
        before = position(match)
        result = command(match)
        if name == "rewind":
            assert result == bool(earlier)
            assert position(match) == (earlier.pop() if result else before)
        elif result is not False:
            earlier.append(before)
        made[name] += result is not False
    assert not list(match.battle_before_action.faults())
    return made


def test_the_generator_knows_every_change():
    assert set(FIELDS) == set(CHANGES)


@every_system
def test_random_amendments_of_every_kind_break_no_invariant(system):
    made = Counter()
    for seed in range(40):
        grid, works = (
            ("square", "hex")[seed % 2],
            {"field": RAMPART, **RAMPART_WORKS} if seed % 3 == 2 else {},
        )
        made += shake(skirmish(system, grid, seed, **works), seed, most=60)
        if set(made) >= {*CHANGES, "rewind"}:
            return
    pytest.fail(f"never made: {set(CHANGES) - set(made)}")


@pytest.mark.parametrize("scenario", list(scenario_paths())[::14])
def test_shipped_scenarios_bear_amendment(scenario):
    made = shake(Match.begin(replace(load_scenario(scenario), round_limit=4), {}, 1), 1, most=20)
    assert made.keys() & CHANGES.keys()


def check_twin(match, seed, path, most):
    twin = match.copy()
    twin.advance()
    for _, command in refereed(match, seed, most):
        twin.save(path)
        twin = game.load(path)
        assert (position(twin), twin.notices) == (position(match), [])
        assert command(twin) == command(match)
    assert (twin.history, twin.log("blue")) == (match.history, match.log("blue"))
    assert twin.record().views == match.record().views


@every_system
def test_a_twin_saved_and_reloaded_at_every_amendment_and_rewind_matches(system, tmp_path):
    check_twin(skirmish(system, "square", 12), 12, tmp_path / "twin.json", most=10)
