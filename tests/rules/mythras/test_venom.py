"""Venom: a wound, Potency against Endurance, and then a level of fatigue each round."""

import pytest

from game.core.fighter import Status
from game.rules.mythras.play.wear import Wear
from tests.support.mythras import duel, person
from tests.support.table import every_outcome


def bitten(victim="dagger", damage=2, **venom):
    biter = person("serpent fangs", "dagger", venom={"potency": 70} | venom)
    fight = duel(biter, victim).choose("attack").play("weapon:aa.1", 30)
    return fight.play("no-defense", "press-advantage", damage).strike("chest")


def conditions(fight):
    return [each.id for each in fight.rules.panels.sheet(fight.battle, fight["d"], "red").conditions]


@pytest.mark.parametrize(
    ("rolls", "rounds"), [((71,), 0), ((40, 45), 0), ((40, 35), 3), ((40, 51), 3), ((70, 5), 0)]
)
def test_it_takes_hold_only_if_potency_beats_endurance(rolls, rounds):
    fight = bitten().roll(*rolls)
    assert (fight["d"].injuries.venom, "poisoned" in conditions(fight)) == (rounds, bool(rounds))
    assert not fight.question.rolls


@pytest.mark.parametrize(
    "victim", [person("dagger", natural_armor=2), person("dagger", abilities=["undead"])]
)
def test_it_needs_a_wound_and_a_living_victim(victim):
    assert not bitten(victim).question.rolls


def test_it_costs_a_level_of_fatigue_as_each_round_begins_until_it_is_spent():
    fight = bitten().roll(40, 90)
    levels = [str(fight.next_round().battle.fatigue(fight["d"])) for _ in range(4)]
    assert levels == ["Winded", "Tired", "Wearied", "Wearied"]
    assert "poisoned" not in conditions(fight)


def test_nine_levels_kill():
    fight = bitten(rounds=9).roll(40, 90)
    assert Wear.is_mortal(fight["d"])
    fight["d"].injuries.sickness, fight["d"].injuries.venom = 8, 1
    assert fight.next_round()["d"].status is Status.DEAD and "from venom" in fight.log


def test_what_is_left_of_it_runs_its_course_before_the_next_fight():
    fight = bitten().roll(40, 90).next_round()
    assert Wear.of(fight.battle, fight["d"]).blood_loss == 3


def test_the_giant_serpents_is_in_its_fangs_and_as_potent_as_its_endurance():
    fight = duel({"is": "giant-serpent"})
    assert ("Venom (fangs)", "Potency 56, for 3 rounds") in fight.rules.panels.sheet(
        fight.battle, fight["A"], "blue"
    ).facts
    sheet = bitten()["A"].profile
    assert [each.name for each in sheet.weapons if sheet.venom_of(each)] == ["Fangs"]


@pytest.mark.parametrize(("potency", "endurance", "best"), [(20, 12, 12), (120, 23, 5)])
def test_the_forecast_is_the_chance_to_hurt_times_what_the_rule_gives(potency, endurance, best):
    """`best` is the highest roll on which Endurance succeeds, once a Potency over 100 has cut it."""
    victim = person("dagger", skills={"endurance": endurance})

    def faces(question):
        highest = best if "throw off" in question.prompt else min(potency, 95)
        return dict.fromkeys(range(1, highest + 1), 0.01) | {highest + 1: 1 - highest / 100}

    def poisoned(timeline):
        return bool(timeline.battle.fighters["d"].injuries.venom)

    fight = duel(person("serpent fangs", venom={"potency": potency}), victim)
    told = {each.key: each.probability for each in fight.vantage.forecast(fight.find("attack")).chances}
    ends = every_outcome(
        bitten(victim, potency=potency).timeline, None, lambda now: not now.question.rolls, faces
    )
    assert told["poisoned"] == pytest.approx(
        told["hurt"] * sum(chance for chance, end in ends if poisoned(end))
    )
