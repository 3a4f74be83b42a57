"""Bolts, wards and healing spells."""

import pytest

MAGE = {"spells": ["firebolt", "ward", "mend"], "skills": {"will": 2}}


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
    assert "(AC) 12 (10 +2 ward)" in game.aim("A").hit(3).log
    assert game["A"].ward == 0


def test_be_43_a_healing_spell_takes_the_turn_too(fight):
    game = fight("A . . a", A=MAGE).set("A", wounds={"chest": 4}).choose("cast:mend/aa").roll(10)
    assert game.question.side == "red"
    assert game.end(7)["A"].total_wounds == 1


@pytest.mark.parametrize(("d20", "ward"), [(7, 0), (8, 2)])
def test_a_ward_takes_will_dc_10(fight, d20, ward):
    assert fight("A . . a", A=MAGE).choose("cast:ward/aa").roll(d20)["A"].ward == ward


def test_a_ward_carries_six_tiles_and_a_bolt_eight(fight):
    game = fight("A.....BCab", A=MAGE).act("A")
    assert [option.id for option in game.offered("cast")] == [
        "cast:firebolt/a",
        "cast:ward/aa",
        "cast:ward/bb",
    ]


def test_a_caster_has_one_ward_at_a_time_and_sustains_it_only_in_a_later_turn(fight):
    game = fight("A B . . a", A=MAGE).act("A").choose("cast:ward/aa").roll(8)
    assert not game.offered("sustain") and not game.offered("cast:ward/aa")
    game.choose("cast:ward/bb").roll(8)
    assert (game["A"].ward, game["B"].ward) == (0, 2)


def test_a_scratch_does_not_end_a_ward(fight):
    game = fight("A . a", A=MAGE).choose("cast:ward/aa").roll(8).end().choose("move", cell=(1, 0))
    assert game.aim("A").hit(2)["A"].ward == 2


def test_nobody_casts_in_a_rage_or_heals_by_spell_once_the_turn_has_begun(fight):
    game = fight("A . . a", A=MAGE).set("A", wounds={"chest": 1})
    assert not game.choose("move", cell=(1, 0)).offered("cast:mend/aa") and game.offered("cast")
    assert not game.choose("rage").offered("cast")


def test_a_caster_who_is_cut_down_casts_nothing(fight):
    game = fight("A a B", A=MAGE).set("A", wounds={"chest": 7}).act("A").choose("cast:ward/bb")
    game.choose("opportunity-attack").detail().hit(3)
    assert (game["B"].ward, game.question.fighter, game.question.kind) == (0, "bb", "action")
