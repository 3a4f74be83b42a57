"""An effect's worth follows from the position, and the picker shows what the computer goes by."""

import pytest

from game.ai.veteran import ranking
from game.core.dice import Formula
from game.rules.mythras.content.ladders import Size
from game.rules.mythras.odds.bout import Bout
from game.rules.mythras.odds.effects import worths as priced_effects
from game.rules.mythras.odds.wounds import second_wound_worth
from game.rules.mythras.state.fighter import Impalement
from tests.support.mythras import PLAIN, duel, person, skirmish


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


def held_off_beast():
    """It has no parry to weaken, and no blow to lose while it stays at the spear's point."""
    return duel("longspear", {"is": "wolf"}, "...A.d...")


def test_a_foe_who_is_held_off_is_worth_hindering_since_it_will_try_to_get_inside():
    assert worths(held_off_beast(), 45)["trip-opponent"] > 0.02


def test_the_rule_of_thumb_takes_the_range_to_stand():
    options = held_off_beast().attack(45).question.options
    assert {option.id: worth for option, worth in priced_effects(options, Bout)}["trip-opponent"] == 0


def test_pressing_a_foe_who_is_held_off_spares_a_friend_whom_it_can_strike():
    fight = skirmish("A.dB", A="longspear", d="dagger", B="dagger")
    assert worths(fight)["press-advantage"] > 0


def test_a_disarm_is_no_gift_to_a_foe_who_carries_something_better():
    assert worths(duel("dagger", person("knife", "great axe")))["disarm-opponent"] >= 0


def test_pulling_a_weapon_out_is_worth_the_wound_that_it_can_make():
    victim = duel()["d"]

    def worth(damage):
        stuck = Impalement("point", Size.SMALL, "chest", Formula(bonus=damage), barbed=False, item=None)
        return second_wound_worth(victim, stuck)

    # 2 and then 1 leave every location above 0. 4 and then 2 are a Serious wound anywhere but the chest.
    assert worth(2) == pytest.approx(0.1)
    assert worth(4) > 0.3
