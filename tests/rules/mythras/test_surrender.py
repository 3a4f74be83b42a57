"""Who may be made to give up, and who may be dropped by a shot."""

from pathlib import Path

import pytest

import game
from game.core.fighter import Status
from game.files.saves.records import read_record
from game.rules.mythras.state.fighter import Posture
from tests.support.mythras import duel, person

FIRST_RELEASE = Path(__file__).parents[2] / "saves" / "version-1" / "mythras.json"


def compellable(fight):
    fight["A"].points = 3
    return bool(fight.turn_of("A").attack(roll=20).offered("compel-surrender"))


def hurt(fight, lost=4):
    """An arm has 4 hit points."""
    fight["d"].injuries.lost["left-arm"] = lost
    return fight.restart_step()


@pytest.mark.parametrize(("willpower", "status"), [(29, Status.SURRENDERED), (31, Status.FIGHTING)])
def test_compel_surrender_does_no_damage_and_is_resisted_by_willpower(willpower, status):
    victim = hurt(duel()).attack(roll=30, effects=["compel-surrender"]).play(willpower)["d"]
    assert (victim.status, victim.injuries.lost) == (status, {"left-arm": 4})


@pytest.mark.parametrize(("lost", "offered"), [(3, False), (4, True)])
def test_a_serious_wound_is_enough(lost, offered):
    assert compellable(hurt(duel(), lost)) is offered


def test_a_fall_is_enough_only_after_a_failure_to_get_up():
    def fallen():
        fight = duel()
        fight["d"].posture = Posture.PRONE
        return fight.turn_of("d")

    assert not compellable(fallen())
    assert compellable(fallen().play("regain-footing", 80, 20))
    again = fallen().play("regain-footing", 80, 20).turn_of("d").play("regain-footing", 20, 80)
    again["d"].posture = Posture.PRONE
    assert not compellable(again)


def test_one_who_cannot_get_up_need_not_have_tried():
    fight = duel()
    fight["d"].posture, fight["d"].injuries.stunned["left-leg"] = Posture.PRONE, 2
    assert compellable(fight)


def test_empty_hands_count_only_if_a_foe_emptied_them_and_nothing_has_been_drawn():
    def disarmed():
        fight = duel(defender=person("broadsword", "dagger"))
        return fight.attack(roll=30, effects=["disarm-opponent"], damage=1, location="chest").play(90)

    assert compellable(disarmed())
    assert not compellable(disarmed().turn_of("d").play("ready-weapon:draw:d.2"))
    assert not compellable(duel(defender=person()))
    assert not compellable(duel().turn_of("d").play("drop-weapon"))


def test_a_weapon_that_a_foe_breaks_counts_too():
    fight = duel("broadsword", "club").attack(roll=30, parry=90, effects=["damage-weapon"], damage=8)
    assert fight.held("d") == [] and compellable(fight)


@pytest.mark.parametrize("ability", ["beast", "undead"])
def test_beasts_and_the_mindless_neither_ask_nor_yield(ability):
    creature = person("broadsword", abilities=[ability])
    assert not compellable(hurt(duel(defender=creature)))
    assert not compellable(hurt(duel(attacker=creature)))


@pytest.mark.parametrize(
    ("weapon", "any_missile", "offered"),
    [
        ("heavy crossbow", False, True),
        ("long bow", False, False),
        ("sling", False, False),
        ("sling", True, True),
    ],
)
def test_drop_foe_needs_a_crossbow_unless_the_table_gives_it_to_every_missile(weapon, any_missile, offered):
    fight = duel(weapon, diagram="A....d", options={"drop-foe-any-missile": any_missile})
    assert bool(fight.attack(roll=30).offered("drop-foe")) is offered


def test_that_table_rule_is_on_in_a_save_from_before_it_and_off_in_a_new_battle(tmp_path):
    def rule_in(path):
        return read_record(path).setup.restore().table_rules.drop_foe_any_missile

    assert "drop_foe_any_missile" not in FIRST_RELEASE.read_text("utf-8")
    game.load(FIRST_RELEASE).save(tmp_path / "old.json")
    game.start("broken-ford").save(tmp_path / "new.json")
    assert [rule_in(path) for path in (FIRST_RELEASE, tmp_path / "old.json", tmp_path / "new.json")] == [
        True,
        True,
        False,
    ]
