"""Potions, medicine, bleeding and death."""

import pytest

from game.core.fighter import Status

DRINKER = {"potions": ["healing-potion"], "skills": {"defense": 3}}


def felled(fight, scenario=None, **fighters):
    """In round 1 `a` has gone down beside `b`, and it is their side's turn."""
    game = fight("A a b", scenario, **fighters).set("a", wounds={"chest": 7}).aim("a").hit(3)
    return game.end()


def test_be_43_a_potion_takes_the_turn_and_heals_over_three_rounds_worst_part_first(fight):
    game = fight("A . . a", A=DRINKER).set("A", wounds={"chest": 3, "head": 5}, bleed=1).choose("potion")
    assert (game.question.side, game["A"].total_wounds, game["A"].bleed) == ("red", 8, 0)
    assert game.end()["A"].wounds["head"] == 3
    assert game.end(4)["A"].total_wounds == game.end(2)["A"].total_wounds == 2


def test_be_43_a_potion_is_not_offered_once_the_turn_has_begun(fight):
    game = fight("A . . a", A=DRINKER).set("A", wounds={"chest": 3}).choose("move", cell=(1, 0))
    assert "whole turn" in game.vantage.why_not("aa", "potion")


def test_be_43_drinking_draws_an_attack_and_leaves_the_drinker_flat_footed(fight):
    game = fight("A a", A=DRINKER).set("A", wounds={"chest": 3}).choose("potion")
    assert "(AC) 10 (10, flat-footed)" in game.choose("opportunity-attack").detail().roll(2).log


def test_be_43_a_potion_brings_a_fallen_ally_round(fight):
    game = felled(fight, b=DRINKER).choose("potion", "a")
    assert (game["a"].status, game["a"].prone, game["a"].wounds["chest"]) == (Status.FIGHTING, True, 6)


def test_a_severe_slash_bleeds_as_each_of_the_victims_turns_ends(fight):
    assert fight("A a").aim("a").hit(9).end(4)["a"].total_wounds == 3 + 2


@pytest.mark.parametrize(("d20", "fate"), [(9, Status.DEAD), (10, Status.DOWN)])
def test_be_44_the_fallen_die_after_three_more_rounds_unless_medicine_makes_dc_12(fight, d20, fate):
    game = felled(fight, b={"skills": {"medicine": 2}}).choose("medicine", "a").roll(d20)
    assert game.end(5)["a"].status is Status.DOWN
    assert game.end()["a"].status is fate


def test_be_44_natural_healing_takes_downtime(fight):
    game = fight("A a").set("A", wounds={"left-leg": 5, "chest": 1})
    assert "6 wounds: 26 days of downtime" in game.aftermath("A")


def test_be_45_resurrection_is_harsh_risky_and_optional(fight):
    text = felled(fight, b={"spells": ["ward"], "skills": {"will": 5}}).end(7).aftermath("a")
    assert "DC 22 (B: 20%)" in text and "enters the body" in text and "corrupts the caster" in text
    assert "nobody returns" in felled(fight, {"options": {"resurrection": False}}).end(7).aftermath("a")


@pytest.mark.parametrize("begun", [{"acted": True}, {"walked": 1}, {"actions": 0}, {"movement": 0}])
def test_be_43_healing_needs_the_whole_turn(fight, begun):
    game = fight("A . . a", A=DRINKER).set("A", wounds={"chest": 3}, bleed=1)
    assert game.offered("potion") and game.offered("medicine")
    game.set("A", **begun)
    assert not game.offered("potion") and not game.offered("medicine")


def test_a_potion_is_for_a_wounded_ally_next_to_you_who_is_not_already_healing(fight):
    game = fight("B A C E\nD a . .", A=DRINKER)
    for letter in "BCEa":
        game.set(letter, wounds={"chest": 1})
    assert [option.target for option in game.set("C", healing=[1]).act("A").offered("potion")] == ["bb"]


def test_bleed_stacks_to_two_and_can_bring_a_fighter_down(fight):
    game = fight("A a b").set("a", bleed=2, blood_lost=13).aim("a").hit(9)
    assert (game["a"].bleed, game["a"].fighting) == (2, True)
    assert game.end(2)["a"].status is Status.DOWN
    assert fight("A a").set("a", bleed=1).aim("a").hit(9)["a"].bleed == 2


def test_a_potion_restores_lost_blood_last_and_wakes_nobody_who_is_still_past_a_limit(fight):
    game = fight("A . a").set("A", wounds={"chest": 1}, blood_lost=3, healing=[2]).end(2)
    assert (game["A"].wounds["chest"], game["A"].blood_lost) == (0, 2)
    game = felled(fight, b=DRINKER).set("a", wounds={"chest": 10}).choose("potion", "a")
    assert (game["a"].status, game["a"].wounds["chest"], game["a"].death_round) == (Status.DOWN, 8, 0)
