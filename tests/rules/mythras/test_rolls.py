"""Levels of success, grades, opposed and differential rolls."""

import json

import pytest

from game.cli import main
from game.rules.mythras.content.ladders import Grade
from game.rules.mythras.play.rolls import (
    FACES,
    Check,
    Level,
    Skill,
    chance_to_beat,
    chance_to_withstand,
    effects_won,
    level_of,
)
from tests.support.mythras import duel, person


def rolled(skill, die):
    return Check(Skill.graded("Skill", skill), die)


@pytest.mark.parametrize(
    ("skill", "die", "level"),
    [
        (61, 7, "critical"),
        (61, 8, "success"),
        (61, 61, "success"),
        (61, 62, "failure"),
        (61, 98, "failure"),
        (61, 99, "fumble"),
        (100, 99, "fumble"),
        (101, 99, "failure"),
        (101, 100, "fumble"),
    ],
)
def test_a_roll_is_graded_against_the_skill(skill, die, level):
    assert str(level_of(die, skill)) == level


@pytest.mark.parametrize(
    ("grade", "value"), [("very easy", 130), ("easy", 98), ("hard", 44), ("formidable", 33), ("herculean", 7)]
)
def test_a_grade_multiplies_the_skill_and_rounds_up(grade, value):
    assert Skill.graded("Skill", 65, [(Grade.named(grade), "why")]).value == value


def test_only_the_worst_situation_counts():
    skill = Skill.graded("Skill", 60, [(Grade.HARD, "fog"), (Grade.FORMIDABLE, "prone"), (Grade.HARD, "mud")])
    assert (skill.value, str(skill)) == (30, "Skill 60, Formidable (prone)")


def test_caps_come_before_the_grade_and_shifts_after_it():
    assert Skill.graded("Skill", 90, [(Grade.HARD, "fog")], [("charging", 1)], [(50, "Ride")]).value == 25


def test_past_herculean_nothing_succeeds():
    assert Skill.graded("Skill", 90, [(Grade.HERCULEAN, "dark")], [("charging", 1)]).chance() == 0


def test_the_differential_table():
    levels = (Level.CRITICAL, Level.SUCCESS, Level.FAILURE, Level.FUMBLE)
    table = [[effects_won(attack, defense) for defense in levels] for attack in levels]
    assert table == [[0, 1, 2, 3], [-1, 0, 1, 2], [-2, -1, 0, 0], [-3, -2, 0, 0]]


def test_an_opposed_roll_goes_to_the_better_level_then_the_higher_die_then_the_higher_skill():
    assert rolled(50, 5).beats(rolled(90, 89))
    assert rolled(50, 41).beats(rolled(90, 40))
    assert rolled(51, 40).beats(rolled(50, 40))


def test_when_both_fail_nobody_wins():
    assert not rolled(50, 70).beats(rolled(50, 100))
    assert not rolled(50, 100).beats(rolled(50, 70))


def test_a_dead_heat_goes_to_the_one_resisting():
    assert rolled(50, 40).withstands(rolled(50, 40))


def test_a_parry_over_100_can_turn_a_hit_into_a_miss():
    fight = duel(defender=person("broadsword", skill=130)).attack(roll=50, parry=80)
    assert (
        "Aa now has a failure: a skill over 100 in the contest takes 30 off everyone’s · 50 vs 30"
        in fight.log
    )
    assert fight.question.prompt == "D wins a special effect"


def test_a_skill_over_100_loses_nothing_against_no_defence():
    fight = duel(person("broadsword", skill=130)).attack(roll=13)
    assert fight.question.prompt == "Aa wins a special effect (1 of 2)"


def test_a_skill_over_100_weighs_on_whoever_resists_it():
    fight = duel(person("broadsword", skill=130))
    fight.attack(roll=20, effects=["trip-opponent"], damage=1, location="chest").play(25)
    assert "25 vs 20" in fight.log
    assert fight["d"].prone


@pytest.mark.parametrize(("mine", "theirs"), [(50, 50), (3, 70), (130, 70), (64, 120)])
def test_the_odds_of_opposed_rolls_count_every_pair_of_dice(mine, theirs):
    own, rival, cut = Skill.graded("A", mine), Skill.graded("B", theirs), max(mine, theirs, 100) - 100
    own_rolls, rival_rolls = ([Check(skill, die, cut) for die in FACES] for skill in (own, rival))
    wins = sum(one.beats(other) for one in own_rolls for other in rival_rolls)
    assert chance_to_beat(own, rival) == pytest.approx(wins / 10_000)
    for other in rival_rolls[::7]:
        held = sum(one.withstands(other) for one in own_rolls)
        assert chance_to_withstand(own, other, cut) == pytest.approx(held / 100)


@pytest.mark.parametrize(
    ("attack", "parry", "attacker", "defender"),
    [
        # Critical, success, failure and fumble are 6, 54, 38 and 2 in 100 against 5, 45, 48 and 2.
        (60, 50, [0.0270 + 0.2592, 0.0288 + 0.0108, 0.0012], [0.0270 + 0.1710, 0.0190 + 0.0090, 0.0010]),
        # Rolled as 100 against 40: 10, 85, 3 and 2 against 4, 36, 58 and 2.
        (130, 70, [0.0360 + 0.4930, 0.0580 + 0.0170, 0.0020], [0.0340 + 0.0108, 0.0012 + 0.0072, 0.0008]),
    ],
)
def test_the_odds_command_matches_sums_done_by_hand(capsys, attack, parry, attacker, defender):
    assert main(["odds", "--attack", str(attack), "--parry", str(parry), "--json"]) == 0
    odds = json.loads(capsys.readouterr().out)["effects"]
    assert odds["attacker"] == pytest.approx(attacker)
    assert odds["defender"] == pytest.approx(defender)
    assert odds["neither"] == pytest.approx(1 - sum(attacker) - sum(defender))


def test_a_success_that_loses_an_opposed_roll_is_shown_as_a_failure():
    shown = rolled(50, 30).shown_against(rolled(60, 40))
    assert (shown.result, shown.chance) == ("failure", pytest.approx(0.05 + 0.10))


def test_the_odds_of_a_roll_count_what_a_skill_over_100_takes_off():
    assert Skill.graded("Skill", 70).chance(30) == pytest.approx(0.4)


def test_a_cap_that_takes_nothing_off_is_not_named():
    assert str(Skill.graded("Skill", 50, caps=[(50, "Ride")])) == "Skill 50"


def test_a_roll_is_shown_as_a_d100():
    mine, theirs = (Check(Skill.graded("Skill", 50), die) for die in (30, 40))
    assert (mine.shown.sides, mine.shown_against(theirs).sides) == (100, 100)


@pytest.mark.parametrize(
    ("grade", "value"),
    [("very easy", 180), ("easy", 135), ("hard", 60), ("formidable", 45), ("herculean", 9)],
)
def test_each_grade_of_a_skill_that_divides_evenly(grade, value):
    assert Skill.graded("Skill", 90, [(Grade.named(grade), "why")]).value == value
