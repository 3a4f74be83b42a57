"""Grades from the ground, the light and posture; caps; and reach."""

import pytest

from game.core.fighter import Status
from game.rules.mythras.content.ladders import Fatigue
from game.rules.mythras.state.fighter import Posture
from tests.support.mythras import duel, person, skirmish


def on(ground, attacker="broadsword", under="A", **scenario):
    """A duel in which one of the two has been moved onto this terrain."""
    fight = duel(attacker, diagram=f"{ground}... \n .Ad.", **scenario)
    other = "d" if under == "A" else "A"
    fight[under].cell, fight[other].cell = (0, 0), (1, 0)
    fight[under].facing, fight[other].facing = (
        fight.battle.board.grid.direction(*cells) for cells in (((0, 0), (1, 0)), ((1, 0), (0, 0)))
    )
    return fight.restart_step()


def target_numbers(fight):
    """The attacker's and then the parrying defender's, both from a skill of 60."""
    attack = fight.vantage.forecast(fight.find("attack")).chance("hit")
    parry = fight.play("attack", 1).vantage.forecast(fight.find("parry")).chance("success")
    return round(attack * 100), round(parry * 100)


@pytest.mark.parametrize(
    ("ground", "under", "numbers"),
    [
        (":", "A", (40, 60)),
        (":", "d", (60, 40)),
        ("'", "A", (40, 60)),
        ("'", "d", (60, 60)),
        ("^", "A", (60, 40)),
    ],
    ids=[
        "attack from rubble",
        "parry on rubble",
        "attack when cramped",
        "parry when cramped",
        "parry uphill",
    ],
)
def test_the_ground_sets_a_grade(ground, under, numbers):
    assert target_numbers(on(ground, under=under)) == numbers


@pytest.mark.parametrize(
    ("situation", "value"), [({"fog": True}, 40), ({"light": "dim"}, 30), ({"light": "dark"}, 6)]
)
def test_fog_and_poor_light_hinder_both_sides(situation, value):
    assert target_numbers(duel(situation=situation)) == (value, value)


@pytest.mark.parametrize(
    ("gift", "value"),
    [
        ({"abilities": ["night-sight"]}, 30),
        ({"abilities": ["dark-sight"]}, 60),
        ({"traits": ["blind-fighting"]}, 60),
    ],
)
def test_some_fight_well_in_the_dark(gift, value):
    assert target_numbers(duel(person("broadsword", **gift), situation={"light": "dark"})) == (value, 6)


def test_a_foe_in_firelight_is_plain_to_see():
    assert target_numbers(on("+", under="d", situation={"light": "dark"})) == (60, 6)


def test_fighting_prone_is_formidable_and_nothing_lesser_adds_to_it():
    fight = duel(situation={"fog": True})
    fight["A"].posture = fight["d"].posture = Posture.PRONE
    assert target_numbers(fight.restart_step()) == (30, 30)


def test_defending_from_a_crouch_is_hard():
    fight = duel(defender=person("broadsword", "heater shield")).turn_of("d").play("take-cover").turn_of("A")
    assert target_numbers(fight) == (60, 40)


@pytest.mark.parametrize(("faces", "value"), [((0, 1), 60), ((2, 0), 60), ((3, 0), 30), ((3, 1), 30)])
def test_defending_against_a_blow_from_behind_is_formidable(faces, value):
    fight = duel(defender={**person("broadsword"), "faces": faces}, diagram=".... \n .Ad. \n ....")
    assert target_numbers(fight) == (60, value)


@pytest.mark.parametrize(("ground", "cap"), [("/", 50), ("$", 24)])
def test_athletics_caps_a_climber_and_swim_a_swimmer(ground, cap):
    assert target_numbers(on(ground, "shortsword"))[0] == cap


def test_a_runners_parry_is_not_capped():
    fight = duel(defender="dagger")
    fight["d"].this_round.running = True
    assert target_numbers(fight.restart_step()) == (60, 60)


def test_the_helpless_are_hit_where_one_chooses_and_without_a_roll_even_by_the_tired():
    fight = skirmish("Ad...e", A="broadsword", d="dagger", e="dagger")
    fight["d"].status, fight["d"].injuries.rounds_out, fight["A"].injuries.exertion = Status.DOWN, 50, 1
    assert fight.restart_step().play("finish-off", "location:chest", 4).lost("d", "chest") == 4


@pytest.mark.parametrize(("weapon", "label"), [("broadsword", "Attack D"), ("dagger", "Attack D’s weapon")])
def test_a_weapon_two_steps_shorter_than_the_range_reaches_only_the_other_weapon(weapon, label):
    assert duel(weapon, "shortspear").find("attack").label == label


def test_a_blow_that_is_held_off_damages_the_weapon():
    fight = duel("mace", "shortspear").attack(roll=30, effects=["close-range"], damage=7)
    assert (fight["d"].items[0].hit_points, fight["d"].injuries.lost) == (5 - (7 - 4), {})


def test_with_reach_off_nothing_is_held_off_and_nobody_closes():
    fight = duel("dagger", "longspear", options={"reach": False})
    assert (fight.find("attack").label, fight.ids("change-range")) == ("Attack D", ["change-range:leave"])


def test_the_surprised_hold_nobody_off():
    assert duel("dagger", "longspear", situation={"ambush": "blue"}).find("attack").label == "Attack D"


def test_a_thrust_does_half_in_deep_water_and_a_cut_nothing():
    fight = on("$", "shortsword").play("attack", 20, "no-defense", "scar-foe", 6).strike("chest")
    assert fight.lost("d", "chest") == 3
    assert on("$").play("attack", 20).question.prompt.endswith("bare hand: size Small, damage 1d3)")


@pytest.mark.parametrize(
    ("level", "grade", "move", "initiative", "points"),
    [
        (Fatigue.WINDED, "Hard", 6, 0, 0),
        (Fatigue.TIRED, "Hard", 5, 0, 0),
        (Fatigue.WEARIED, "Formidable", 4, -2, 0),
        (Fatigue.EXHAUSTED, "Formidable", 3, -4, -1),
        (Fatigue.DEBILITATED, "Herculean", 3, -6, -2),
        (Fatigue.INCAPACITATED, "Herculean", 0, -8, -3),
    ],
)
def test_the_fatigue_table(level, grade, move, initiative, points):
    assert (str(level.grade), level.move(6), level.initiative, level.action_points) == (
        grade,
        move,
        initiative,
        points,
    )


def riding(**changes):
    rider = {**person("broadsword", **changes), "rides": "nag"}
    nag = {"like": "plain", "body": "horse", "stats": {"SIZ": 30}, "abilities": ["beast"]}
    return duel(rider, content={"fighters": {"nag": nag}})


@pytest.mark.parametrize(("traits", "value"), [([], 45), (["mounted-combat"], 60)])
def test_ride_caps_a_riders_skill_and_defending_against_one_is_hard(traits, value):
    assert target_numbers(riding(skills={"ride": 45}, traits=traits)) == (value, 40)


def test_a_rider_strikes_only_the_upper_body_of_someone_on_foot():
    assert riding().attack(roll=20, effects=["scar-foe"], damage=3).play(1)["d"].injuries.lost == {"chest": 3}
    chosen = riding().attack(roll=20, effects=["choose-location"]).ids()
    assert chosen == [f"location:{name}" for name in ("chest", "right-arm", "left-arm", "head")]
