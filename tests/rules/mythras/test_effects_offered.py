"""Who may pick which special effect, and when."""

import pytest

from game.rules.mythras.play.effects.catalogue import EFFECTS, Who
from game.rules.mythras.state.fighter import Grasp, Posture, Restraint
from tests.support.mythras import duel, person, skirmish

ATTACKERS = """
    bash bleed bypass-armor choose-location circumvent-parry drop-foe duck-back entangle flurry grip impale
    kill-silently marksman maximize-damage overpenetration pin-down pin-weapon press-advantage rapid-reload
    remise scar-foe stun-location sunder take-weapon"""
DEFENDERS = """
    accidental-injury arise blind-opponent enhance-parry overextend-opponent prepare-counter select-target
    slip-free stand-fast weapon-malfunction withdraw"""
EITHERS = "close-range compel-surrender damage-weapon disarm-opponent force-failure open-range trip-opponent"

ANY_MELEE = {"close-range", "disarm-opponent", "trip-opponent"}
ANY_HIT = ANY_MELEE | {"choose-location", "press-advantage", "scar-foe"}
ANY_PARRY = ANY_MELEE | {"damage-weapon", "overextend-opponent", "prepare-counter", "withdraw"}
ANY_SHOT = {"impale", "marksman", "pin-down", "rapid-reload", "scar-foe"}


@pytest.mark.parametrize(
    ("who", "names"), [(Who.ATTACKER, ATTACKERS), (Who.DEFENDER, DEFENDERS), (Who.EITHER, EITHERS)]
)
def test_each_of_the_42_effects_belongs_to_its_side(who, names):
    assert sorted(effect.id for effect in EFFECTS.values() if effect.who is who) == names.split()
    assert len(EFFECTS) == 42


def test_seven_effects_stack():
    stacking = "bypass-armor flurry maximize-damage overextend-opponent pin-down prepare-counter rapid-reload"
    assert sorted(effect.id for effect in EFFECTS.values() if effect.stacks) == stacking.split()


@pytest.mark.parametrize(
    ("weapon", "own"),
    [
        ("broadsword", {"bleed", "impale"}),
        ("battleaxe", {"bleed"}),
        ("ball and chain", {"bash", "entangle", "stun-location"}),
    ],
)
def test_a_plain_hit_offers_the_common_effects_and_the_weapons_own(weapon, own):
    assert set(duel(weapon).attack(roll=30).ids()) == ANY_HIT | own


def test_a_critical_against_a_parry_in_armour_adds_the_critical_effects():
    fight = duel("battleaxe", person("broadsword", armor="mail")).attack(roll=6, parry=30)
    critical = {"bypass-armor", "circumvent-parry", "maximize-damage", "pin-weapon"}
    assert set(fight.ids()) == ANY_HIT | critical | {"bleed", "sunder", "damage-weapon"}


def test_bare_hands_have_effects_of_their_own():
    offered = set(duel(person(), "dagger").attack(roll=30).ids())
    assert offered == ANY_HIT | {"flurry", "grip", "remise", "take-weapon"}


def test_a_parried_miss_offers_the_defenders_common_effects():
    assert set(duel().attack(roll=80, parry=30).ids()) == ANY_PARRY


def test_a_fumble_adds_accidental_injury():
    assert set(duel().attack(roll=99, parry=30).ids()) == ANY_PARRY | {"accidental-injury"}


def test_a_critical_parry_of_a_larger_weapon_adds_the_critical_effects():
    offered = set(duel("battleaxe two handed").attack(roll=30, parry=6).ids())
    assert offered == ANY_PARRY | {"blind-opponent", "enhance-parry", "stand-fast"}


@pytest.mark.parametrize(("cells", "roll", "chooses"), [(10, 30, True), (11, 30, False), (11, 6, True)])
def test_a_shot_chooses_its_location_only_on_a_critical_or_at_close_range(cells, roll, chooses):
    offered = set(duel("short bow", diagram=f"A{'.' * (cells - 1)}d").attack(roll=roll).ids())
    assert offered - {"maximize-damage"} == ANY_SHOT | ({"choose-location"} if chooses else set())


def test_an_effect_that_does_not_stack_is_not_offered_twice():
    fight = duel().attack(roll=6, effects=["press-advantage"])
    assert (fight.question.kind, "press-advantage" in fight.ids()) == ("effect", False)


def test_three_effects_are_all_picked_before_any_damage_is_rolled():
    fight = duel().attack(roll=6, parry=100, effects=["bleed", "scar-foe", "press-advantage"])
    assert fight.question.dice == "1d8"


def test_the_short_list_has_twelve():
    assert sum(effect.basic for effect in EFFECTS.values()) == 12
    offered = set(duel(options={"short_effect_list": True}).attack(roll=30).ids())
    assert offered == ANY_HIT - {"scar-foe"} | {"bleed", "impale"}


def test_the_first_hit_on_the_surprised_wins_an_extra_effect():
    fight = duel(situation={"ambush": "blue"}).attack(roll=30)
    assert fight.question.prompt == "Aa wins a special effect (1 of 2)"


def test_a_resisted_effect_shows_its_chance():
    # Of Brawn 50, the criticals 01 to 05 and the rolls 41 to 50 beat a success on 40.
    assert duel().attack(roll=40).find("trip-opponent").hint.endswith("85% to work.")


def test_the_prone_and_the_legless_are_not_tripped():
    fight = duel()
    fight["d"].posture = Posture.PRONE
    assert not fight.restart_step().attack(roll=30).offered("trip-opponent")
    assert not duel(defender=person("club", body="serpent")).attack(roll=30).offered("trip-opponent")


def test_the_lamed_do_not_arise():
    fight = duel()
    fight["d"].posture, fight["d"].injuries.useless = Posture.PRONE, ("left-leg",)
    assert not fight.restart_step().attack(roll=90, parry=20).offered("arise")


def test_a_beast_compels_nobody_to_surrender():
    fight = duel(person("club", abilities=["beast"]))
    fight["d"].posture = Posture.PRONE
    assert not fight.restart_step().attack(roll=30).offered("compel-surrender")


def test_bare_hands_are_not_disarmed():
    assert not duel(defender=person()).attack(roll=30).offered("disarm-opponent")


def test_a_blow_at_the_weapon_earns_no_effect_that_needs_the_body():
    offered = duel("dagger", "shortspear").attack(roll=30).ids()
    assert {"bleed", "impale", "remise"}.isdisjoint(offered)


def test_a_grapple_has_no_dice_to_maximize():
    assert not duel(person(), "dagger").play("grapple", 1, "no-defense").offered("maximize-damage")


def test_nobody_is_gripped_twice():
    fight = duel(person(), "dagger")
    fight["d"].melee.holds = (Restraint(Grasp.GRIP, "aa"),)
    assert not fight.restart_step().attack(roll=30).offered("grip")


@pytest.mark.parametrize("diagram", ["Ad.B", "AdB."])
def test_a_fumbled_blow_strays_only_to_a_neighbour_of_the_defender_whom_it_could_reach(diagram):
    fight = skirmish(diagram, A="broadsword", d="broadsword", B="dagger").attack(roll=99, parry=30)
    assert not fight.offered("select-target")
