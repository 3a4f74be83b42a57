"""Each kind of objective, won through each system's own turns and prices."""

import json

import pytest

import game
from game.ai import hint
from game.api import Match
from game.core import storage
from game.core.content import Profile
from game.core.objectives import KINDS
from game.core.questions import Intent, Role
from game.files.content import shipped_content
from game.rules import SYSTEMS, ruleset
from tests.objectives.field import setup_of

YARD = "........... .AB........ .........a. .........b."
GARDEN = "........... .AB........ ..a........ .........b."
EVENTS = [
    {"round": 2, "name": "Fire", "zone": "corner", "becomes": "fire"},
    {"round": 2, "name": "Rocks", "zone": "corner", "harm": 1},
]
CASES = {
    "kidnap": (GARDEN, {"target": "a", "zone": "west"}, [], "is carried off"),
    "conquer": (YARD, {"zone": "west"}, [], "has fallen"),
    "defend": (YARD, {"zone": "west", "rounds": 2}, [], "held out"),
    "survive": (YARD, {"rounds": 1}, [], "held out"),
    "destroy": (YARD, {}, [{"kind": "idol", "at": (3, 0), "strength": 8}], "is destroyed"),
    "escape": (YARD, {"zone": "west", "count": 2}, [], "got away"),
    "escort": (YARD, {"zone": "west"}, [], "safely through"),
    "steal": (YARD, {"zone": "west"}, [{"kind": "prize", "at": (4, 0)}], "got away with"),
    "assassinate": (GARDEN, {"target": "a"}, [], "is beaten"),
    "cut-supply": (GARDEN, {"target": "a", "zone": "east"}, [], "route is cut"),
}


def begun(system, kind, grid="square"):
    diagram, fields, features, _ = CASES[kind]
    profiles = shipped_content(ruleset(system)).all(Profile).values()
    setup = setup_of(
        diagram,
        {"kind": kind, **fields},
        rules=system,
        profile=next(each.id for each in profiles if each.archetype == "sword-and-shield"),
        grid=grid,
        zones={"west": [0, 0, 1, 4], "east": [10, 0, 1, 1], "corner": [10, 3, 1, 1]},
        features=features,
        events=EVENTS,
    )
    match = Match.begin(setup, {}, 1)
    match.runner.advance()
    return match


def answer(match):
    """Blue plays as the veteran would, and red lets it."""
    question = match.question
    vantage = match.vantage(question.side)
    if question.side == "blue":
        return hint(vantage)[0].id
    idle = question.role in (Role.ACTION, Role.REACTION) and question.first(Intent.PASS)
    return (idle or vantage.suggest()).id


def test_every_kind_has_a_case():
    assert {*CASES, "defeat"} == set(KINDS)


@pytest.mark.parametrize("system", SYSTEMS)
@pytest.mark.parametrize("kind", CASES)
def test_the_veteran_wins_each_objective_against_an_idle_enemy(system, kind):
    match = begun(system, kind, "hex" if kind in ("escape", "steal") else "square")
    while not match.over:
        start = match.runner.timeline.start
        assert not list(start.faults())
        match.answer(answer(match))
    battle = match.runner.timeline.battle
    assert match.winners == ["blue"] and CASES[kind][-1] in battle.outcome.reason
    stored = json.loads(json.dumps(storage.dump(battle)))
    assert storage.restore(match.setup, stored).board.terrain == battle.board.terrain


@pytest.mark.parametrize(("kind", "system"), list(zip(CASES, [*SYSTEMS, *SYSTEMS], strict=True)))
def test_an_objective_goes_the_same_way_when_saved_and_loaded_as_it_is_played(kind, system, tmp_path):
    match, twin = begun(system, kind), begun(system, kind)
    asked = 0
    while not match.over:
        if (asked := asked + 1) < 8 or asked % 8 == 0:
            twin.save(tmp_path / "twin.json")
            twin = game.load(tmp_path / "twin.json")
            assert (twin.snapshot(), twin.view("blue")) == (match.snapshot(), match.view("blue"))
        chosen = answer(match)
        match.answer(chosen)
        twin.answer(chosen)
    assert twin.winners == match.winners == ["blue"]


@pytest.mark.parametrize("system", SYSTEMS)
def test_every_system_charges_for_work_at_an_objective(system):
    match = begun(system, "destroy")
    while not (option := match.question.first(Intent.OBJECTIVE)):
        match.answer(answer(match))
    assert option.verb == "interact" and option.hint and option.cost.lower() not in ("", "free")
