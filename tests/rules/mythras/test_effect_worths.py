"""An effect's worth follows from the position, and the picker shows what the computer goes by."""

import pytest

from game.ai.veteran import ranking
from tests.support.mythras import PLAIN, duel, person


def worths(fight, roll=30):
    """Of each effect that a hit with no defence wins."""
    return {each.option.id: each.worth for each in fight.attack(roll).vantage.appraise()}


def skilled(**skills):
    return person("broadsword", skills=PLAIN["skills"] | skills)


def test_every_card_shows_the_worth_that_the_computer_goes_by():
    vantage = duel().attack(30).vantage
    ranked = ranking(vantage)
    assert len(ranked) == len(vantage.question.options) > 5
    for each in ranked:
        assert vantage.forecast(each.option).foremost.probability == pytest.approx(max(0, each.worth))


def test_a_trip_is_worth_less_against_one_who_will_soon_be_up():
    assert worths(duel(defender=skilled(athletics=95)))["trip-opponent"] < worths(duel())["trip-opponent"]


def test_a_disarm_is_worth_less_against_one_with_a_spare():
    spare = duel(person("broadsword", damage_modifier="1d8"), person("broadsword", "broadsword"))
    alone = duel(person("broadsword", damage_modifier="1d8"))
    assert worths(spare)["disarm-opponent"] < worths(alone)["disarm-opponent"]


def test_pressing_matters_most_with_no_point_left_to_parry():
    spent = duel()
    spent["A"].points = 1
    assert worths(spent.restart_step())["press-advantage"] > 2 * worths(duel())["press-advantage"]


def test_pressing_a_foe_who_is_held_off_is_worth_nothing_and_closing_on_it_does_harm():
    priced = worths(duel("longspear", "dagger", "...A.d..."))
    assert priced["press-advantage"] == 0
    assert priced["close-range"] < 0


def test_an_effect_that_needs_a_wound_is_worth_nothing_against_armour_that_stops_the_blow():
    priced = worths(duel(defender=person("broadsword", natural_armor=8)))
    assert priced["bleed"] == priced["choose-location"] == 0 < priced["trip-opponent"]


def test_a_demand_to_surrender_is_worth_its_chance_when_the_blow_could_do_nothing():
    fight = duel(defender=person("broadsword", natural_armor=8))
    fight["d"].injuries.lost["left-arm"] = 4
    # Willpower 50 withstands a 30 on 1 to 5, a critical, and on 31 to 50.
    assert worths(fight.restart_step())["compel-surrender"] == pytest.approx(0.75)
