"""Potions, medicine, death and magic."""

import pytest

from game.core.fighter import Status

DRINKER = {"potions": ["healing-potion"], "skills": {"defense": 3}}
MAGE = {"spells": ["firebolt", "ward", "mend"], "skills": {"will": 2}}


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
    assert "AC 10 (10, flat-footed)" in game.choose("opportunity-attack").detail().roll(2).log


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
    text = felled(fight, b={**MAGE, "skills": {"will": 5}}).end(7).aftermath("a")
    assert "DC 22 (B: 20%)" in text and "enters the body" in text and "corrupts the caster" in text
    assert "nobody returns" in felled(fight, {"options": {"resurrection": False}}).end(7).aftermath("a")


def test_be_46_a_firebolt_is_an_attack_with_will(fight):
    game = fight("A . . a", A=MAGE).choose("cast:firebolt/a").detail().roll(9, 2).take().roll(6, 1)
    assert (game["a"].wounds["chest"], game["a"].morale) == (2, 7)


@pytest.mark.parametrize(("spell", "dice"), [("firebolt/a", (1, 1)), ("ward/aa", (1,))])
def test_be_46_a_natural_1_burns_the_caster(fight, spell, dice):
    game = fight("A . . a", A=MAGE).choose(f"cast:{spell}").detail().roll(*dice, 6)
    assert game["A"].wounds["right-arm"] == 2


def test_be_46_casting_in_a_threat_range_draws_an_attack(fight):
    assert fight("A a", A=MAGE).choose("cast:ward/aa").question.kind == "opportunity-attack"


def test_be_9_be_46_a_ward_lasts_while_it_is_sustained(fight):
    game = fight("A . . a", A=MAGE).choose("cast:ward/aa").roll(8).end(2).choose("sustain").end(2)
    assert game["A"].ward == 2
    assert game.end()["A"].ward == 0


def test_be_46_a_ward_adds_to_ac_until_its_caster_is_wounded(fight):
    game = fight("A . a", A=MAGE).choose("cast:ward/aa").roll(8).end().choose("move", cell=(1, 0))
    assert "AC 12 (10 +2 ward)" in game.aim("A").hit(3).log
    assert game["A"].ward == 0


def test_be_43_a_healing_spell_takes_the_turn_too(fight):
    game = fight("A . . a", A=MAGE).set("A", wounds={"chest": 4}).choose("cast:mend/aa").roll(10)
    assert game.question.side == "red"
    assert game.end(7)["A"].total_wounds == 1
