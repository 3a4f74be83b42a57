"""Whatever the game saves, it opens; and whatever opens, plays."""

import json
from dataclasses import replace

import pytest

import game
from game.api import Match
from game.cli import main
from game.core.content import Profile
from game.core.sides import MOST_FIGHTERS
from game.files.content import shipped_content
from game.files.errors import BadFile
from game.rules import SYSTEMS, ruleset
from tests.match.matches import begin
from tests.support.table import setup_from


@pytest.fixture
def path(tmp_path):
    return tmp_path / "save.json"


def duel(system):
    kinds = shipped_content(ruleset(system)).all(Profile).values()
    kind = next(each.id for each in kinds if each.archetype == "spear")
    match = Match.begin(setup_from(system, ".Aa.", {"A": kind, "a": kind}, round_limit=2), {}, 3)
    match.advance()
    return json.loads(match.record().to_json())


@pytest.mark.parametrize("system", SYSTEMS)
def test_with_any_section_gone_or_empty_a_save_is_refused_or_plays_to_its_end(system, path):
    save, played = duel(system), 0
    state = save["steps"][-1]["state"]
    for holder in (save["setup"]["content"], state):
        for key, section in [(k, v) for k, v in holder.items() if v and isinstance(v, dict | list)]:
            holder[key] = type(section)()
            path.write_text(json.dumps(save))
            holder[key] = section
            try:
                match = Match.read(path)
            except BadFile:
                continue
            match.set_seats(dict.fromkeys(match.sides, "recruit"))
            match.advance()
            played += match.over
    assert played


@pytest.mark.parametrize(
    ("system", "section", "entry", "cause"),
    [
        ("beldora", "injuries", "pierce", 'it lacks the injury table "pierce"'),
        ("mythus", "acts", "flee", 'it lacks the act "flee"'),
        ("mythcraft", "abilities", "trip", 'it lacks the ability "trip"'),
    ],
)
def test_check_names_an_entry_that_the_rules_need(system, section, entry, cause, path, capsys):
    save = duel(system)
    content = save["setup"]["content"]
    content[section] = [each for each in content[section] if each["id"] != entry]
    path.write_text(json.dumps(save))
    assert main(["check", str(path)]) == 2 and cause in capsys.readouterr().err


def test_every_act_of_mythus_is_needed():
    rules = ruleset("mythus")
    assert set(rules.sections[0].needed) == set(shipped_content(rules).sections["acts"])


@pytest.mark.parametrize(
    "scenario",
    [
        {"features": [{"kind": "idol", "at": [0, 0], "strength": 999_999}]},
        {"painted": [{"terrain": {"name": "mire", "cost": 999_999}, "cells": [[0, 0]]}]},
    ],
)
def test_a_figure_that_stands_for_never_is_saved_and_opens(scenario, path):
    (match := begin(**scenario)).save(path)
    assert game.load(path).snapshot() == match.snapshot()


def test_ground_that_a_scenario_makes_free_costs_1_and_is_saved(path):
    begin(painted=[{"terrain": {"name": "ice", "cost": 0}, "cells": [[0, 0]]}]).save(path)
    match = game.load(path)
    assert match.view(match.sides[0]).board.terrain((0, 0)).cost == 1


@pytest.mark.parametrize(
    ("scenario", "cause"),
    [
        ({"briefing": "long " * 30_000}, "100,000 letters"),
        ({"painted": [{"terrain": {"name": "sky", "elevation": 10**6}, "cells": [[0, 0]]}]}, "100,000"),
    ],
)
def test_a_scenario_that_could_not_be_saved_is_refused_before_it_begins(scenario, cause):
    with pytest.raises(BadFile, match=cause):
        begin(**scenario)


def test_a_horde_stops_at_the_most_fighters_that_a_save_holds(path):
    horde = {"name": "Den", "side": "red", "fighter": "wolf", "at": [6, 0], "initiative": 99}
    setup = setup_from("mythcraft", "A....a.", {"A": "wolf", "a": "wolf"}, situation={"hordes": [horde]})
    late = [
        setup.entrants[1].model_copy(update={"id": f"w{n}", "arrives": 9}) for n in range(MOST_FIGHTERS - 2)
    ]
    match = Match.begin(replace(setup, entrants=(*setup.entrants, *late)), {}, 1)
    match.advance()
    assert "There is no room for another wolf" in [event.text for event in match.log()]
    match.save(path)
    assert len(game.load(path).battle.fighters) == MOST_FIGHTERS


def test_an_old_save_in_which_a_large_fighter_overhangs_the_edge_opens(path):
    match = begin("..A...a\n.......")
    for battle in (match.battle_before_action, match.battle):
        battle.fighters["a"].size = 2
    match.save(path)
    assert game.load(path).view("blue").fighter("a").cells == ((6, 0), (7, 0), (6, 1), (7, 1))
