"""The referee's changes go by Mythras's own rules."""

import pytest

from game.core.amendments.table import read_amendment
from game.core.fighter import Status
from game.rules.mythras.state.fighter import Grasp, Restraint
from tests.support.mythras import duel, person, skirmish


def amend(fight, change, **fields):
    fight.timeline.amend(read_amendment(change, fields, {}))
    return fight


def test_a_hurt_ignores_armour_and_a_serious_wound_calls_for_endurance():
    fight = amend(
        duel(defender=person("broadsword", natural_armor=6)), "hurt", fighter="d", amount=4, part="right arm"
    )
    fight.roll(2, 80)
    assert fight["d"].hit_points("right-arm") == 0
    assert fight["d"].injuries.useless == ("right-arm",)
    assert (fight.question.fighter, fight["A"].points) == ("aa", 3)
    amend(fight, "heal", fighter="d", amount=1, part="right-arm")
    assert not fight["d"].injuries.useless


def test_a_hurt_with_no_part_rolls_its_location():
    fight = amend(duel(), "hurt", fighter="d", amount=2).roll(20)
    assert fight["d"].injuries.lost == {"head": 2}


def test_a_hurt_does_not_wait_for_a_tied_initiative():
    fight = skirmish("Ad.e", A="broadsword", d="broadsword", e="broadsword")
    fight.battle.tied = ("d",)
    amend(fight, "hurt", fighter="d", amount=10, part="head").roll(90)
    assert fight["d"].status is Status.DEAD


@pytest.mark.parametrize(("steps", "needs"), [(1, 90), (-1, 40), (-2, 30)])
def test_a_step_of_ease_is_a_grade_and_lasts_one_roll(steps, needs):
    fight = amend(duel(), "ease", fighter="aa", steps=steps)
    fight.attack(roll=95)
    assert f"95 vs {needs}" in fight.log
    assert fight["A"].ease == 0


@pytest.mark.parametrize(
    ("dice", "verdict"),
    [((20, 45), "D wins"), ((3, 45), "Aa wins"), ((20, 70), "Aa wins"), ((60, 70), "Neither wins")],
)
def test_an_opposed_roll_goes_to_the_better_success_and_then_the_higher_die(dice, verdict):
    fight = amend(duel(), "roll", fighter="aa", skill="brawn", against="d", against_skill="evade").roll(*dice)
    assert f"{verdict} the opposed roll" in fight.log


def test_an_action_spent_ends_the_turn():
    fight = amend(duel(), "spend", fighter="aa", note="Kicks the table over")
    assert (fight.question.fighter, fight["A"].points) == ("d", 2)


def test_luck_comes_back_up_to_the_full_share():
    fight = duel(attacker=person("broadsword", luck_points=2))
    fight["A"].luck = 0
    assert amend(fight, "restore", fighter="aa", pool="luck", amount=5)["A"].luck == 2


@pytest.mark.parametrize("change", ["move", "remove"])
def test_a_grip_is_broken_and_an_impaled_weapon_is_let_go_when_the_two_are_parted(change):
    fight = skirmish("Ad......e", A="shortspear", d="broadsword", e="broadsword")
    fight.attack(roll=30, effects=["impale"]).play(2, 2, 11)
    spear = fight["A"].items[0]
    assert spear.stuck_in == "d"
    fight["A"].melee.holds = (Restraint(Grasp.GRIP, "d"),)
    amend(fight.turn_of("A"), change, fighter="d", **({"cell": (6, 0)} if change == "move" else {}))
    assert not fight["A"].melee.holds and not fight["A"].engaged
    assert spear not in fight["A"].items


def interrupting():
    fight = skirmish("Ad...e", A="broadsword", d="broadsword", e="broadsword").play("delay")
    return fight.play("attack", "interrupt")


def test_an_interrupt_is_asked_afresh_and_the_action_that_it_broke_into_goes_on():
    fight = amend(interrupting(), "light", light="dim")
    assert fight.question.prompt == "Aa interrupts"
    fight.play("dither").skip_details()
    assert (fight.question.rolls.sides, fight.question.fighter, fight["d"].points) == (100, "d", 2)


def test_removing_the_one_who_interrupts_leaves_the_attack_without_its_target():
    fight = amend(interrupting(), "remove", fighter="aa")
    assert fight.battle.outcome.winners == ("red",)


def test_a_hero_who_is_healed_during_a_last_action_does_not_fall():
    fight = skirmish("Ad", A=person("broadsword", luck_points=1), d="broadsword")
    amend(fight, "hurt", fighter="aa", amount=8, part="left-arm").play("use-luck:last-action", 10)
    assert fight.question.prompt == "Aa’s last action"
    amend(fight, "heal", fighter="aa", amount=8).play("dither")
    assert fight["A"].fighting


def test_nobody_hides_with_a_held_spear_in_them():
    fight = duel("shortspear").attack(roll=30, effects=["impale"], damage=(3, 3), location="chest")
    assert fight["d"].injuries.impalements
    assert not amend(fight, "hide", fighter="d")["d"].hidden
