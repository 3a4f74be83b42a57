"""Forecasts against a full walk of the real rule, and what the screen needs of the panels."""

import re
from collections import Counter
from functools import partial
from itertools import pairwise

import pytest
from fonticon_mdi7 import MDI7

from game.rules import beldora
from game.rules.beldora.state import Gait
from tests.support.table import every_outcome

STOPPED = {"Parried", "Blocked", "Dodged"}
DAZED = {"dazed": 1}
POSITIONS = {
    "worn mail": ("A a", "attack", {"a": {"armor": "mail"}}, DAZED | {"armor": {"chest": 2}}),
    "a parry": ("A a", "attack", {"a": {"skills": {"melee": 12, "defense": 5}}}, {}),
    "an Exerted block": ("A a", "attack", {"a": {"shield": "shield"}}, {"reactions": 0}),
    "a shot past cover": ("A . = a", "attack", {"A": {"weapons": ["bow"]}}, DAZED),
    "two damage types": ("A a", "attack", {"A": {"weapons": ["flaming-longsword"]}}, DAZED),
    "reckless": ("A a", "reckless-attack", {}, DAZED),
    "a charge": ("A . . . a", "charge", {"A": {"skills": {"tactics": 2}}}, DAZED),
}


ROWS = {"Slash": (2, 5, 8, 11, 12), "Pierce": (2, 5, 8, 11, 12), "Fire": (4, 7, 10, 12)}
"""The highest face in each row of the tables, for these weapons. On a bare part a row's faces are alike."""


def faces(question, bare):
    """Advantage is walked as its best die and then ones. None of these positions has net disadvantage."""
    sides, place = question.rolls.sides, re.search(r"\((\d) of (\d)\)", question.prompt)
    die, dice = map(int, place.groups()) if place else (1, 1)
    if sides == 4 or die > 1 or question.prompt == "Wear on the shield":
        return {1: 1.0}
    tops = (bare and ROWS.get(question.prompt.split()[0])) or range(1, sides + 1)
    return {top: (top**dice - below**dice) / sides**dice for below, top in pairwise((0, *tops))}


def walk_the_rule(game):
    """The chance of each outcome, and the mean wounds, with every choice left to the suggestion."""
    before, bare = game["a"].total_wounds, not game["a"].profile.armor

    def callouts(timeline):
        return {event.callout for event in timeline.steps[0].events}

    def decided(timeline):
        return len(timeline.steps) > 1 or callouts(timeline) & {"Stumble", *STOPPED}

    def advised(timeline):
        return game.rules.tactics.suggest(timeline.battle, timeline.question).id

    found, wounds = Counter(), 0.0
    for chance, end in every_outcome(game.timeline, advised, decided, partial(faces, bare=bare)):
        seen, target = callouts(end), end.battle.fighters["a"]
        results = {
            "stumble": "Stumble" in seen,
            "miss": "Miss" in seen,
            "defended": seen & STOPPED,
            "down": not target.fighting,
            "wounded": target.total_wounds > before,
            "no-wound": True,
        }
        found[next(key for key, happened in results.items() if happened)] += chance
        wounds += chance * (target.total_wounds - before)
    return found, wounds


@pytest.mark.parametrize("position", POSITIONS)
def test_a_forecast_matches_a_walk_of_the_rule(fight, position):
    diagram, verb, fighters, state = POSITIONS[position]
    game = fight(diagram, **fighters).set("a", wounds={"chest": 5, "left-leg": 3}, **state)
    forecast = game.vantage.forecast(game.find(verb))
    found, wounds = walk_the_rule(game.choose(verb))
    assert {each.key: each.probability for each in forecast.outcomes} == pytest.approx(
        {each.key: found[each.key] for each in forecast.outcomes}
    )
    assert forecast.expected_damage == pytest.approx(wounds)


def test_a_forecast_names_its_target_number_and_the_defence_it_assumes(fight):
    game = fight("A a", A={"skills": {"melee": 4}}, a={"shield": "shield"}).choose("attack")
    forecast = game.vantage.forecast(game.find("part:chest"))
    assert (forecast.headline.probability, forecast.headline.note) == (
        pytest.approx(0.7),
        "d20 +4 Melee over armour class (AC) 10",
    )
    assert forecast.assumes == "Assumes a block (Reaction)"


def test_a_forecast_shows_what_would_come_of_taking_the_hit(fight):
    game = fight("A a").choose("attack")
    odds = game.vantage.forecast(game.find("part:chest"))
    assert odds.chance("hurt-undefended") == pytest.approx(0.45 * 10 / 12 + 0.05 * (1 - (2 / 12) ** 4))
    assert odds.chance("wounded") + odds.chance("down") < odds.chance("hurt-undefended")


def test_behind_cover_a_forecast_leads_with_the_chance_to_wound(fight):
    def odds(diagram):
        game = fight(diagram, A={"weapons": ["bow"]}).set("a", dazed=1).choose("attack")
        return game.vantage.forecast(game.find("part:chest"))

    covered = odds("A . = a")
    assert covered.foremost.probability == pytest.approx(0.35 * 10 / 12 + 0.05 * (1 - (2 / 12) ** 4))
    assert covered.chance("hit") == covered.headline.probability == pytest.approx(0.4)
    assert odds("A . . a").lead is None


def test_every_verb_has_a_real_icon_and_the_bar_is_not_crowded():
    assert all(hasattr(MDI7, verb.icon) for verb in beldora.RULES.play.verbs)
    slots = [verb.slot for verb in beldora.RULES.play.verbs if verb.slot]
    assert len(set(slots)) == len(slots) and max(slots) <= 10


def test_every_condition_has_a_real_icon(fight):
    flags = ("rage", "holding", "ward", "crouched", "bleed", "dazed", "prone", "off_guard", "reckless")
    game = fight("A a").set("a", **dict.fromkeys(flags, True), motion=Gait.DASH, aiming_at="aa")
    view = game.set("a", burning="head", vigor=1, morale=0, healing=[1]).vantage.view()
    conditions = view.fighter("a").sheet.conditions
    assert len(conditions) == 15
    assert all(hasattr(MDI7, condition.icon) for condition in (*conditions, *view.surroundings))
    assert len({condition.id for condition in conditions} - {""}) == 15
    assert {"prone", "crouched", "bleeding", "aiming"} < {condition.id for condition in conditions}


def test_a_sheet_lists_the_weapons_still_carried(fight):
    game = fight("A . . a", A={"weapons": ["dagger", "spear", "bow"]})
    game["A"].wielded.dropped_at = 1, 0
    weapons = game.restart_step().vantage.view().fighter("aa").weapons
    assert [(each.name, each.reach, each.ready, each.ranged) for each in weapons] == [
        ("Spear", 2, True, False),
        ("Bow", 20, False, True),
        ("Fist", 1, False, False),
    ]
