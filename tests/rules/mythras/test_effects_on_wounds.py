"""Special effects that shape a blow or worsen its wound."""

import pytest

from game.core.fighter import Status
from tests.support.mythras import duel, person, skirmish

MAILED = person("broadsword", armor="mail")


def hit(fight, effect, damage=1, location="chest"):
    return fight.attack(roll=30, effects=[effect], damage=damage, location=location)


def test_choose_location_skips_the_roll():
    fight = duel().attack(roll=30, effects=["choose-location", "location:head"], damage=3)
    assert fight["d"].injuries.lost == {"head": 3}


def test_marksman_shifts_the_rolled_location_to_an_adjoining_one():
    fight = hit(duel("short bow", diagram="A....d"), "marksman", 3, "abdomen")
    assert set(fight.ids()) == {f"location:{name}" for name in ("abdomen", "chest", "left-leg", "right-leg")}
    assert fight.choose("location:chest")["d"].injuries.lost == {"chest": 3}


def test_a_ranged_marksman_shifts_every_shot():
    fight = hit(duel(person("short bow", traits=["ranged-marksman"]), diagram="A....d"), "rapid-reload", 3)
    assert fight.choose("location:head")["d"].injuries.lost == {"head": 3}


@pytest.mark.parametrize(
    ("picks", "lost"),
    [
        (["bypass-armor", "armor:worn", "scar-foe"], 5 - 1),
        (["bypass-armor", "armor:natural", "scar-foe"], 5 - 2),
        (["bypass-armor", "armor:worn", "bypass-armor"], 5),
    ],
)
def test_bypass_armor_ignores_worn_or_natural_armour_or_twice_over_both(picks, lost):
    fight = duel(defender=person("broadsword", armor="leather", natural_armor=1))
    assert fight.attack(roll=6, effects=picks, damage=5, location="chest").lost("d", "chest") == lost


def test_the_choice_of_location_knows_that_armour_is_bypassed():
    fight = duel(defender=MAILED).attack(roll=6, effects=["choose-location", "bypass-armor"])
    assert fight.find("location:head").hint == "5 hit points, armour 0: 50% for a Serious wound or worse."


@pytest.mark.parametrize(
    ("second", "dice", "lost"), [("scar-foe", (1, 1), 6 + 1 + 1), ("maximize-damage", (1,), 12 + 1)]
)
def test_maximize_damage_fixes_one_weapon_die_a_pick_and_never_the_modifier(second, dice, lost):
    fight = duel(person("great club", stats={"STR": 13}))
    assert (
        fight.attack(roll=6, effects=["maximize-damage", second], damage=dice, location="chest").lost(
            "d", "chest"
        )
        == lost
    )


def test_a_lone_die_is_maximized_only_once():
    assert "maximize-damage" not in duel().attack(roll=6, effects=["maximize-damage"]).ids()


def test_circumvent_parry_lets_everything_through():
    fight = duel().attack(roll=6, parry=30, effects=["circumvent-parry"], damage=5, location="chest")
    assert fight.lost("d", "chest") == 5


def test_enhance_parry_stops_everything():
    fight = duel("great axe").attack(roll=30, parry=6, effects=["enhance-parry"], damage=9, location="chest")
    assert not fight["d"].injuries.lost


@pytest.mark.parametrize(("damage", "armor", "lost"), [(11, 0, 3), (7, 1, 0), (4, 4, 0)])
def test_sunder_spends_what_passes_the_armour_on_the_armour(damage, armor, lost):
    victim = hit(duel("great axe", person("broadsword", armor="scale")), "sunder", damage - 2)["d"]
    assert (victim.armor("chest"), victim.injuries.lost.get("chest", 0), victim.armor("head")) == (
        armor,
        lost,
        4,
    )


@pytest.mark.parametrize(("endurance", "bleeds"), [(29, True), (31, False)])
def test_bleed_takes_hold_when_endurance_loses(endurance, bleeds):
    assert hit(duel(), "bleed").play(endurance)["d"].injuries.bleeding is bleeds


def test_bleeding_costs_a_level_of_fatigue_each_round_down_to_death():
    fight = hit(skirmish("Ad.....e", A="broadsword", d="dagger", e="dagger"), "bleed").play(90)
    statuses = [fight.next_round()["d"].status for _ in range(9)]
    assert statuses == [Status.FIGHTING] * 6 + [Status.DOWN] * 2 + [Status.DEAD]


@pytest.mark.parametrize(
    ("weapon", "effect"), [("broadsword", "bleed"), ("mace", "stun-location"), ("light crossbow", "drop-foe")]
)
def test_some_effects_need_a_wound(weapon, effect):
    assert (
        hit(
            duel(weapon, MAILED, "..Ad.." if weapon != "light crossbow" else "A...d"), effect, 6
        ).question.kind
        == "action"
    )


def test_the_undead_do_not_bleed():
    assert "bleed" not in duel(defender=person("club", abilities=["undead"])).attack(roll=30).ids()


def test_impale_keeps_the_better_of_two_rolls_and_the_weapon_sticks():
    fight = hit(duel(), "impale", (2, 5))
    assert fight.lost("d", "chest") == 5
    assert "parry:aa.1" not in fight.play("attack", 10).ids()
    assert "10 vs 30 · Style 60, Formidable (impaled)" in fight.log


def test_a_weapon_that_does_not_wound_does_not_stick():
    assert not hit(duel(defender=MAILED), "impale", (2, 6))["d"].injuries.impalements


@pytest.mark.parametrize(
    ("weapon", "size", "penalty"),
    [
        ("dagger", 10, "all skills are Formidable"),
        ("dagger", 20, "all skills are Hard"),
        ("dagger", 21, "too small to hinder"),
        ("longspear", 13, "all skills are Herculean"),
        ("longspear", 41, "too small to hinder"),
        ("great sword", 13, "incapacitated"),
        ("great sword", 35, "all skills are Formidable"),
    ],
)
def test_an_impaling_weapon_hinders_by_its_size_against_the_victims(weapon, size, penalty):
    fight = hit(duel(weapon, person("broadsword", stats={"SIZ": size})), "impale", (2, 2))
    assert f"chest · {penalty}" in fight.log
    assert (fight["d"].status is Status.DOWN) is (penalty == "incapacitated")


def test_an_arrow_impales_as_a_small_weapon():
    assert "all skills are Hard" in hit(duel("long bow", diagram="A....d"), "impale", (2, 2)).log


def test_a_stunned_torso_may_only_defend_for_a_turn_a_point():
    fight = hit(duel("mace"), "stun-location", 2).play(29)
    for _ in range(2):
        assert not fight.offered("attack")
        fight.play("dither", "dither")
    assert fight.offered("attack")


def test_a_stunned_head_can_do_nothing_at_all():
    fight = hit(duel("mace"), "stun-location", 3, "head").play(29)
    assert fight.question.prompt == "Aa’s turn"
    assert fight.play("attack", 30).question.kind == "effect"


def test_a_stunned_arm_drops_its_weapon_and_a_stunned_leg_gives_way():
    assert hit(duel("mace"), "stun-location", 2, "right arm").play(29).held("d") == []
    assert hit(duel("mace"), "stun-location", 2, "right leg").play(29)["d"].prone


def test_a_knockout_blow_on_the_surprised_lasts_minutes():
    fight = duel(person("mace", traits=["knockout-blow"]), situation={"ambush": "blue"})
    fight.attack(roll=30, effects=["stun-location", "scar-foe"], damage=2, location="head").play(29)
    assert f"for {2 * 12 * 3} turns" in fight.log


@pytest.mark.parametrize(
    ("endurance", "status", "minutes"), [(29, Status.DOWN, 30), (31, Status.FIGHTING, 0)]
)
def test_drop_foe_fells_with_a_minor_wound_for_an_hour_over_the_healing_rate(endurance, status, minutes):
    victim = hit(duel("light crossbow", diagram="A....d"), "drop-foe").play(endurance)["d"]
    assert (victim.status, victim.injuries.rounds_out) == (status, minutes * 12)


def test_scar_foe_is_remembered_afterwards():
    assert "Scarred for life: head." in hit(duel(), "scar-foe", 1, "head").vantage.aftermath("d")


def test_kill_silently_leaves_no_endurance_roll_and_no_outcry():
    fight = duel(person("dagger", traits=["assassination"]), situation={"ambush": "blue"})
    victim = fight.attack(roll=30, effects=["kill-silently", "scar-foe"], damage=4, location="head").play(1)[
        "d"
    ]
    assert (victim.status, victim.this_round.silenced) == (Status.DOWN, True)


@pytest.mark.parametrize(
    ("weapon", "traits", "situation"),
    [
        ("dagger", [], {"ambush": "blue"}),
        ("shortsword", ["assassination"], {"ambush": "blue"}),
        ("dagger", ["assassination"], {}),
    ],
    ids=["untaught", "too large", "expected"],
)
def test_kill_silently_needs_the_trait_a_small_weapon_and_surprise(weapon, traits, situation):
    assert (
        "kill-silently" not in duel(person(weapon, traits=traits), situation=situation).attack(roll=30).ids()
    )


def test_accidental_injury_turns_the_weapon_on_its_wielder():
    fight = duel(person("broadsword", armor="leather"))
    fight.attack(
        roll=99, parry=30, effects=["accidental-injury", "overextend-opponent"], damage=5, location="left leg"
    )
    assert fight["A"].injuries.lost == {"left-leg": 3}


def test_an_unarmed_accident_ignores_armour():
    fight = duel(person(armor="mail"), "dagger")
    fight.attack(
        roll=99, parry=30, effects=["accidental-injury", "overextend-opponent"], damage=3, location="left leg"
    )
    assert fight["A"].injuries.lost == {"left-leg": 3}


def test_select_target_hits_a_bystander_with_no_defence_and_no_effects():
    fight = skirmish(".Ad. \n ..B.", A="broadsword", d="broadsword", B="broadsword")
    fight.attack(
        roll=99, parry=30, effects=["select-target", "overextend-opponent"], damage=4, location="chest"
    )
    assert (fight["B"].injuries.lost, fight.question.kind) == ({"chest": 4}, "action")


def test_overpenetration_carries_half_the_damage_to_whoever_is_behind():
    fight = skirmish("A....de", A="short bow", d="dagger", e="dagger")
    fight.attack(roll=6, effects=["overpenetration", "scar-foe"], damage=5, location="chest", target="d")
    assert (fight.strike("head")["e"].injuries.lost, fight["d"].injuries.lost) == ({"head": 3}, {"chest": 5})


def test_overpenetration_needs_a_critical():
    assert (
        "overpenetration"
        not in skirmish("A....de", A="short bow", d="dagger", e="dagger").attack(roll=30).ids()
    )


def test_a_stunned_torso_neither_moves_nor_changes_weapons():
    fight = hit(duel("mace"), "stun-location", 2).play(29)
    verbs = {option.verb for option in fight.question.options}
    assert (verbs & {"change-range", "ready-weapon"}, "delay" in verbs) == (set(), True)


@pytest.mark.parametrize(("traits", "situation"), [(["knockout-blow"], {}), ([], {"ambush": "blue"})])
def test_a_stun_lasts_minutes_only_with_both_knockout_blow_and_surprise(traits, situation):
    fight = duel(person("club", traits=traits), situation=situation)
    fight.attack(
        roll=30, effects=["stun-location", *["scar-foe"] * bool(situation)], damage=2, location="left arm"
    )
    assert fight.play(90)["d"].injuries.stunned == {"left-arm": 2}


def test_one_who_is_bashed_over_open_ground_need_not_roll_to_stay_up():
    fight = duel("club").attack(roll=30, effects=["bash"], damage=3, location="chest").skip_details()
    assert (fight.question.kind, fight["d"].cell) == ("action", (6, 0))
