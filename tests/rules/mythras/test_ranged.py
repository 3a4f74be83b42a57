"""Ranged combat."""

import pytest

from game.rules.mythras.play.ranged import distance_steps
from game.rules.mythras.state.fighter import Gait
from tests.support.mythras import duel, person, skirmish


def at(cells, shooter="short bow", target="dagger", **situation):
    return duel(shooter, target, "A" + "." * (cells - 1) + "d", situation=situation)


def chance(fight, verb="attack", target="d"):
    return round(100 * fight.vantage.forecast(fight.find(verb, target)).headline.probability)


@pytest.mark.parametrize(
    ("metres", "size", "steps"),
    [
        (20, 13, 0),
        (21, 13, 1),
        (60, 13, 1),
        (61, 13, 2),
        (101, 13, 3),
        (10, 10, 1),
        (10, 30, -1),
        (130, 200, 1),
    ],
)
def test_distance_is_weighed_against_size(metres, size, steps):
    assert distance_steps(metres, size) == steps


@pytest.mark.parametrize(
    ("situation", "skill"),
    [
        ({"wind": "light"}, 40),
        ({"wind": "strong"}, 6),
        ({"light": "dark"}, 30),
        ({"wind": "moderate", "fog": True}, 30),
    ],
)
def test_only_the_worst_of_wind_and_light_counts(situation, skill):
    assert chance(at(6, **situation)) == skill


def test_nobody_shoots_in_a_gale():
    assert not at(6, wind="gale").offered("attack")


def test_a_running_target_is_hard_and_distance_adds_to_that():
    fight = at(20)
    fight["d"].gait = Gait.RUN
    assert chance(fight.restart_step()) == 30


def test_a_round_of_aiming_eases_formidable_to_hard():
    fight = at(6, wind="moderate")
    assert fight.find("aim").repeats
    assert chance(fight.play("aim", "dither", "aim", "dither")) == 30
    assert chance(fight.play("aim", "dither")) == 40


def test_long_range_halves_the_damage_and_the_force_drops_a_step():
    fight = at(14, "javelin", "heater shield").play("throw", 30, "parry", 30)
    assert fight["d"].injuries.lost == {}
    fight = at(14, "javelin").play("throw", 30, "no-defense", "scar-foe", 7).strike("chest")
    assert fight.lost("d", "chest") == 4


def test_nothing_is_thrown_beyond_long_range():
    assert (bool(at(13, "dagger").offered("throw")), bool(at(14, "dagger").offered("throw"))) == (True, False)


def test_only_a_shield_parries_a_missile_and_against_its_force():
    assert not at(6, target="broadsword").play("attack", 30).offered("parry")
    assert at(6, target="buckler").attack(30, parry=30, damage=6, location="chest").lost("d", "chest") == 3


def test_a_short_bow_spends_an_arrow_and_takes_two_actions_to_load():
    fight = at(6).play("attack", 90).turn_of("A")
    reload = fight.find("ready-weapon:reload:aa.1")
    assert (reload.repeats, fight["A"].items[0].ammunition) == (True, 11)
    assert not fight.play(reload.id).turn_of("A").offered("attack")
    assert fight.play(reload.id).next_round().offered("attack")


def test_a_thrown_weapon_lies_where_it_fell():
    fight = at(6, "javelin").play("throw", 90)
    assert (fight.held("A"), fight.battle.loose[0].cell) == ([], (6, 0))


def test_throw_weapons_hurls_anything_for_half_damage():
    fight = at(4, person("mace", traits=["throw-weapons"])).play("throw", 30, "no-defense", "scar-foe", 8)
    assert fight.strike("chest").lost("d", "chest") == 4


@pytest.mark.parametrize(("diagram", "skill"), [("A....dB", 40), ("A...Bd.", 30), ("A.Be..d", 30)])
def test_a_crowd_is_hard_at_its_edge_and_formidable_through_it(diagram, skill):
    others = {letter: "dagger" for letter in "Bde" if letter in diagram}
    assert chance(skirmish(diagram, A="short bow", **others)) == skill


def test_a_shot_that_fails_only_for_the_crowd_hits_a_neighbour_with_no_effects():
    fight = skirmish("A....dB", A="short bow", d="dagger", B="dagger").play("attack", 50, "no-defense", 4)
    assert fight.strike("chest").lost("B", "chest") == 4


def test_only_a_skirmisher_shoots_at_a_run_and_athletics_caps_it():
    def ran(*traits):
        return (
            at(12, person("short bow", traits=traits)).play("run").choose("run", cell=(6, 0)).play("dither")
        )

    assert ran().question.fighter == "d"
    assert chance(ran("skirmishing")) == 50


@pytest.mark.parametrize(("mount", "skill"), [("horse", 45), ("cart", 35)])
def test_shooting_from_a_mount_is_capped_by_ride_and_from_a_cart_by_drive(mount, skill):
    assert chance(at(6, person("short bow", skills={"ride": 45, "drive": 35}) | {"rides": mount})) == skill


def test_anyone_in_reach_may_pull_an_arrow_out_for_half_its_damage():
    fight = skirmish("A....dB", "ABd", A="short bow", B="dagger", d="dagger")
    fight.attack(30, effects=["impale"], damage=(1, 2), location="chest")
    fight.play("ready-weapon:pull-out:d:0", 30, 90, 6)
    assert (fight.lost("d", "chest"), fight["d"].injuries.impalements) == (2 + 3, ())


def test_a_weapon_is_thrown_at_its_target():
    assert duel("javelin", diagram="A....d").find("throw").label == "Throw at D"
