"""Damage, hit locations, knockback and falls."""

from contextlib import suppress
from dataclasses import replace

import pytest

from game.core.fighter import Status
from game.core.ruleset import Harm
from game.rules.mythras.play.damage import suffer_harm
from game.rules.mythras.state.fighter import Posture
from tests.support.mythras import duel, person, skirmish

PLATED = person("broadsword", natural_armor=20)


def heavy_blow(fight, damage):
    """A great axe's 2d6+2 for this much, parried to no purpose."""
    return fight.attack(roll=30, parry=20, damage=damage - 2, location="chest")


def test_damage_is_the_weapon_and_the_modifier_less_the_armour():
    fight = duel(person("broadsword", stats={"STR": 18}), person("dagger", armor="leather"))
    fight.attack(roll=30, effects=["press-advantage"], damage=(5, 3), location="chest")
    assert fight.lost("d", "chest") == 6
    assert (
        "1d8 = 5, damage modifier 1d4 = 3 · location 1d20 = 10 · 8 − 2 armour = 6 · 1 of 7 left" in fight.log
    )


def test_a_weak_blow_never_heals():
    fight = duel(person("broadsword", stats={"STR": 2}))
    assert not fight.attack(roll=30, effects=["press-advantage"], damage=(1, 4), location="chest")[
        "d"
    ].injuries.lost


def test_a_pulled_blow_does_half():
    fight = duel().play("pull-blow", 30, "no-defense", "press-advantage", 7).strike("chest")
    assert fight.lost("d", "chest") == 4


def test_the_humanoid_hit_location_table():
    body = duel()["d"].body
    limbs = ("right-leg", "left-leg", "abdomen", "chest", "right-arm", "left-arm")
    assert [body.struck(face) for face in range(1, 21)] == [limb for limb in limbs for _ in range(3)] + [
        "head"
    ] * 2


@pytest.mark.parametrize(("weapon", "dice"), [("mace", "1d10"), ("broadsword", "1d6"), ("rapier", "1d4")])
def test_bones_fear_a_club_and_not_a_point(weapon, dice):
    fight = duel(weapon, person("broadsword", abilities=["bony"]))
    assert fight.attack(roll=30, effects=["press-advantage"]).question.dice == dice


def test_damage_equal_to_siz_knocks_nobody_back():
    assert heavy_blow(duel("great axe", PLATED), 13).question.kind == "action"


@pytest.mark.parametrize(("athletics", "cell", "prone"), [(50, (5, 0), False), (51, (6, 0), True)])
def test_more_than_siz_before_armour_knocks_back_unless_athletics_holds(athletics, cell, prone):
    fight = heavy_blow(duel("great axe", PLATED), 14).play(athletics)
    assert (fight["d"].cell, fight["d"].prone) == (cell, prone)


@pytest.mark.parametrize(
    ("over", "metres", "cells"), [(1, 1, 1), (5, 1, 1), (6, 2, 2), (10, 2, 2), (11, 3, 2)]
)
def test_knockback_goes_a_metre_for_every_five_points_over(over, metres, cells):
    fight = duel("great axe", person("broadsword", natural_armor=20, stats={"SIZ": 14 - over}))
    assert heavy_blow(fight, 14).play(90)["d"].cell == (5 + cells, 0)
    assert f"knocked back {metres} m" in fight.log


def test_acrobatics_against_knockback_is_easy():
    fight = duel("great axe", person("broadsword", natural_armor=20, skills={"acrobatics": 40}))
    assert not heavy_blow(fight, 14).play(60)["d"].prone


def test_a_blow_that_is_wholly_parried_still_knocks_back():
    assert heavy_blow(duel("great axe", "kite shield"), 14).play(90)["d"].prone


@pytest.mark.parametrize(("damage", "staggers"), [(12, False), (13, True)])
def test_the_braced_count_half_as_large_again(damage, staggers):
    fight = duel("great axe", person("broadsword", natural_armor=20, stats={"SIZ": 8}))
    heavy_blow(fight.turn_of("d").play("brace").turn_of("A"), damage)
    assert (fight.question.kind == "roll") is staggers


def test_a_wall_stops_knockback():
    fight = heavy_blow(duel("great axe", PLATED, "..Ad#"), 14).play(90)
    assert fight["d"].cell == (3, 0)
    assert "D is driven into an obstacle" in fight.log


def test_a_fall_of_four_and_a_half_metres_does_1d6_to_one_location_past_armour():
    fight = heavy_blow(duel("great axe", PLATED, "..Ad_"), 14).play(90)
    assert fight.question.dice == "1d6"
    assert fight.play(4).strike("left leg").lost("d", "left leg") == 4


def test_a_fall_of_seven_and_a_half_metres_does_2d6_to_two_locations():
    fight = duel("great axe", PLATED, "Ad. \n **_")
    fight["A"].cell, fight["d"].cell = (0, 1), (1, 1)
    heavy_blow(fight.restart_step(), 14).play(90, "push:2,1")
    assert fight.question.dice == "2d6"
    assert fight.play(4).strike("left leg").play(3).strike("head")["d"].injuries.lost == {
        "left-leg": 4,
        "head": 3,
    }


def test_a_flier_shot_senseless_falls():
    fight = skirmish(
        "A....d.e", A="short bow", d=person("dagger", body="winged-humanoid", fly=12), e="dagger"
    )
    fight["d"].posture = Posture.ALOFT
    fight.restart_step().attack(roll=30, effects=["rapid-reload"], damage=5, location="head", target="d")
    fight.play(1, 90, 2).strike("chest")
    assert (fight["d"].status, fight.lost("d", "chest")) == (Status.DOWN, 2)


def test_a_flier_whose_wing_fails_falls():
    fight = duel("short bow", person("dagger", body="winged-humanoid", fly=12), "A....d")
    fight["d"].posture = Posture.ALOFT
    fight.restart_step().attack(roll=30, effects=["rapid-reload"], damage=4, location="left wing")
    assert fight.play(1, 90, 2).strike("chest")["d"].prone


@pytest.mark.parametrize(("abilities", "lost"), [([], {"left-leg": 3}), (["fireproof"], {})])
def test_fire_does_1d6_to_one_location_less_armour(abilities, lost):
    fight = duel(person("dagger", armor="leather", abilities=abilities), diagram="A!.....d").play("move:1,0")
    assert (fight.play(5).strike("left leg") if lost else fight)["A"].injuries.lost == lost


def test_a_ride_roll_adds_the_mounts_siz_against_knockback():
    nag = {"like": "plain", "body": "horse", "stats": {"SIZ": 30}}
    fight = duel("great axe", {**PLATED, "rides": "nag"}, content={"fighters": {"nag": nag}})
    heavy_blow(fight, 14).play(23)
    assert (fight.question.kind, fight["d"].carried_by) == ("action", "d.mount")


def test_a_stray_blow_knocks_back_like_any_other():
    fight = skirmish(".Ad.. \n ..B.. \n .....", A="great axe", d="broadsword", B=PLATED)
    fight.attack(
        roll=99, parry=30, effects=["select-target", "overextend-opponent"], damage=12, location="chest"
    )
    assert fight.play(90)["B"].prone


def test_a_blow_that_a_natural_weapon_holds_off_hurts_the_limb():
    claws = {"weapons": {"claws": {"damage": "1d8", "size": "huge", "limb": "arm"}}}
    fight = duel("dagger", "claws", content=claws).attack(roll=30, effects=["close-range"], damage=2)
    assert fight["d"].injuries.lost == {"right-arm": 3}


def test_a_grapplers_hit_holds_the_location_and_a_parry_gets_the_weapon_pinned():
    crocodile = person("wolf bite", abilities=["grappler"])
    bitten = duel(crocodile).attack(roll=30, effects=["scar-foe"], damage=1, location="left leg")
    assert [(hold.grasp, hold.location) for hold in bitten["d"].melee.holds] == [("grappled", "left-leg")]
    assert [hold.grasp for hold in duel(crocodile).attack(roll=30, parry=20)["d"].melee.holds] == [
        "weapon pinned"
    ]


def flier_overhead(attacker):
    fight = skirmish("A....d.e", A=attacker, d=person("dagger", body="winged-humanoid", fly=12), e="dagger")
    fight["d"].posture = Posture.ALOFT
    return fight.restart_step()


@pytest.mark.parametrize(("location", "status"), [("head", Status.DOWN), ("left wing", Status.FIGHTING)])
def test_a_flier_stricken_on_a_tied_initiative_falls_once_it_has_acted(location, status):
    fight = flier_overhead("short bow")
    fight["d"].initiative, fight.battle.turn = fight["A"].initiative, None
    fight.restart_step().attack(roll=30, effects=["rapid-reload"], damage=5, location=location, target="d")
    assert fight.play(1, 90)["d"].aloft
    fight.play("dither", 2).strike("chest")
    assert (fight["d"].status, fight["d"].prone, fight.lost("d", "chest")) == (status, True, 2)


def test_a_flier_whose_wing_a_spell_cripples_falls():
    fight = flier_overhead(person("dagger", spells=["disruption"], skills={"magic": 60}))
    fight["d"].injuries.lost["left-wing"] = 2
    fight.restart_step().choose("cast-magic", "d").play(30, "no-defense", 90, 3).strike("left wing").play(
        1, 90
    )
    assert fight.play(2).strike("chest")["d"].prone


def test_a_flier_that_faints_from_loss_of_blood_falls():
    fight = flier_overhead("dagger")
    fight["d"].injuries.bleeding, fight["d"].injuries.blood_loss = True, 6
    fight.next_round().play(2).strike("chest")
    assert (fight["d"].status, fight["d"].prone, fight.lost("d", "chest")) == (Status.DOWN, True, 2)


@pytest.mark.parametrize("effect", ["bash", "scar-foe"])
def test_a_blow_that_solid_cover_takes_does_nothing_to_the_one_behind_it(effect):
    fight = duel("great club", person("longspear", stats={"SIZ": 8}), "A=d....")
    fight.attack(roll=30, effects=[effect], damage=12, location="left leg")
    assert (fight.question.kind, fight["d"].cell, fight["d"].injuries.scars) == ("action", (2, 0), ())


def test_a_whip_that_solid_cover_takes_entangles_nothing():
    fight = duel("whip", diagram="A=d").attack(roll=30, effects=["entangle"], damage=2, location="left leg")
    assert fight["d"].melee.holds == ()


@pytest.mark.parametrize(("horse", "staggers"), [(6, False), (5, True)])
def test_a_rider_staggers_only_from_more_than_both_their_sizes(horse, staggers):
    nag = {"like": "plain", "body": "horse", "stats": {"SIZ": horse}}
    rider = person("broadsword", natural_armor=20, stats={"SIZ": 8}) | {"rides": "nag"}
    fight = heavy_blow(duel("great axe", rider, content={"fighters": {"nag": nag}}), 14).play(20)
    assert (fight.question.kind == "roll") is staggers


@pytest.mark.parametrize(
    ("metres", "dice", "places"),
    [(1, "", 0), (2, "1d6", 1), (5, "1d6", 1), (6, "2d6", 2), (20, "4d6", 4), (21, "5d6", 4)],
)
def test_each_five_metres_of_a_fall_add_a_die_and_a_location_up_to_four(metres, dice, places):
    fight = duel(person("dagger", hit_points={"all": 50}))
    fight.battle.board = replace(fight.battle.board, metres_per_cell=1)
    falling, asked = suffer_harm(fight.battle, fight["A"], Harm("fall", metres)), []
    with suppress(StopIteration):
        while True:
            asked.append(falling.send(6 if asked else None).dice)
    assert asked == [dice, "1d20"] * places


def test_the_log_names_a_wound_from_serious_up_and_subtracts_only_what_was_stopped():
    fight = duel().attack(roll=30, effects=["press-advantage"], damage=7, location="chest")
    assert "takes 7 to the chest: a Serious wound · 1d8 = 7 · location 1d20 = 10 · 7 damage" in fight.log


def test_sundered_armour_is_that_much_less_to_bypass():
    fighter = duel(person("dagger", armor="leather"))["A"]
    fighter.injuries.sundered["chest"] = 1
    assert (fighter.worn_armor("chest"), fighter.armor("chest")) == (1, 1)


def test_a_blow_at_a_weapon_that_is_wholly_parried_rolls_no_damage():
    assert duel("mace", "shortspear").attack(roll=30, parry=20).question.kind == "action"


@pytest.mark.parametrize(("size", "rolled"), [(8, False), (7, True)])
def test_a_wholly_parried_blow_is_rolled_only_if_it_could_knock_back(size, rolled):
    fight = duel(defender=person("broadsword", stats={"SIZ": size})).attack(roll=30, parry=20)
    assert (fight.question.dice == "1d8") is rolled


def test_an_object_takes_the_best_weapons_damage_and_the_modifier():
    fight = duel(person("broadsword", stats={"STR": 18}))
    assert fight.rules.play.object_damage(fight["A"]).maximum == 8 + 4


def test_a_failed_ride_roll_adds_nothing_against_knockback():
    nag = {"like": "plain", "body": "horse", "stats": {"SIZ": 30}}
    fight = duel("great axe", {**PLATED, "rides": "nag"}, content={"fighters": {"nag": nag}})
    assert "14 damage against size 13 (SIZ)" in heavy_blow(fight, 14).play(90).log


def test_the_fireproof_are_hurt_by_other_hazards():
    fight = duel(person("dagger", abilities=["fireproof"]))
    assert next(suffer_harm(fight.battle, fight["A"], Harm("spikes"))).dice == "1d6"
