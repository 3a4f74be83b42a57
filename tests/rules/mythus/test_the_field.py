"""Wounds, movement, and what the rest of the game asks of the system."""

import pytest
from fonticon_mdi7 import MDI7

from game.core.fighter import Status
from game.core.ruleset import Harm
from game.files.errors import BadFile
from game.rules.mythus import RULES
from tests.rules.mythus.bout import MISS, NON_VITAL, Bout, changed, duel


def run(flow, *totals):
    next(flow)
    with pytest.raises(StopIteration):
        for total in totals:
            flow.send(total)


@pytest.mark.parametrize(("location", "times"), [(50, 1), (51, 2), (80, 2), (81, 3), (95, 3), (96, 4)])
def test_the_location_multiplies_what_gets_through_the_armour(location, times):
    fight = duel("knight", "archer").declare("attack", "wait").roll(1, 50, 10, location)
    assert fight["b"].damage == (10 + 6 - 3) * times


def test_a_weapon_with_an_edge_and_a_point_uses_whichever_the_armour_stops_less():
    fight = (
        duel("reaver", changed("archer", armor="mail")).declare("attack", "wait").roll(1, 50, 10, NON_VITAL)
    )
    assert fight["b"].damage == 10 + 6 - 5


@pytest.mark.parametrize(
    ("damage", "status", "dazed"),
    [
        (74, "fighting", False),
        (75, "fighting", True),
        (90, "down", True),
        (99, "down", True),
        (100, "dead", True),
    ],
)
def test_pd_dazes_at_three_quarters_fells_at_nine_tenths_and_kills_at_p(damage, status, dazed):
    fight = duel()
    fight["b"].damage = damage - 10
    run(RULES.play.harm(fight.battle, fight["b"], Harm("fire")), 10)
    assert (fight["b"].status, fight["b"].dazed) == (status, dazed)


def test_the_dazed_are_clumsy_late_and_slow():
    fight = Bout("A.....b", {"A": "knight", "b": "guard"})
    fight["A"].damage = 75
    fight.restart_step()
    assert [option.cell for option in fight.offered("move")] == [(1, 0)]
    facts = dict(RULES.panels.sheet(fight.battle, fight["A"], "blue").facts)
    assert facts["BIM"].startswith("−6") and facts["Great sword"].startswith("BAC 54")


def test_a_fumble_ends_the_turn_and_delays_the_next():
    fight = duel().declare("attack", "attack").roll(1, 10, 99, MISS)
    assert fight.blows("A") == 1
    assert fight.declare("attack", "attack").roll(1, 10).strip()[0] == ("aa", "−9")  # 1 − 17 + 5 + 2


def test_a_dodge_counts_only_from_its_place_on_the_count():
    early = duel().declare("dodge", "attack").roll(1, 10).order("wait")
    late = duel("knight", "duellist").declare("dodge", "attack").roll(10, 1)
    assert early.question.prompt.endswith(f"FAC {73 - 15}")
    assert late.question.prompt.endswith("FAC 71")


def test_leaving_a_foes_reach_lets_it_spend_an_attack_for_no_action():
    fight = duel().order("move", cell=(0, 1)).order("attack").roll(1, 10)
    fight.choose("parting-blow").roll(MISS)
    assert (fight["A"].cell, fight["b"].attacks_spent, fight["b"].actions) == ((0, 1), [1, 0], 3)


def test_a_withdrawal_provokes_nothing_and_wastes_the_foes_attack():
    fight = duel().order("withdraw", cell=(1, 1)).order("attack").roll(1, 10).order("wait")
    assert fight.blows("b") == 0
    assert "B loses the act: Attack Aa · Count 8 · No foe is within reach." in fight.log


def test_an_attack_whose_target_has_gone_falls_on_another():
    fight = Bout(".Ab\n.C.", {"A": "duellist", "C": "guard", "b": "knight"})
    fight.order("withdraw", cell=(0, 0)).order("wait").order("attack", "A").roll(1, 10).order("wait").roll(
        MISS
    )
    assert fight.events("strike")[0].target == "cc"


def test_a_mover_who_has_been_engaged_meanwhile_chooses_again():
    fight = Bout("..A...b", {"A": "guard", "b": "duellist"})
    fight.order("move", cell=(0, 0)).order("charge").roll(10, 1, MISS).order("wait")
    assert fight.asks("A", "re-aim")
    assert fight.choose("wait")["A"].cell == (2, 0)


@pytest.mark.parametrize(
    ("diagram", "offered"),
    [
        ("A.b", False),
        ("A..b", True),
        ("A.....b", True),
        ("A......b", False),
        ("A.:.b", False),
        ("A.!.b", False),
    ],
)
def test_a_charge_needs_two_to_five_clear_cells(diagram, offered):
    assert bool(Bout(diagram, {"A": "guard", "b": "guard"}).offered("charge")) is offered


def test_of_two_charges_only_the_first_gets_its_bonus():
    fight = Bout("A...b", {"A": "brigand", "b": "brigand"}).declare("charge", "charge").roll(1, 2)
    assert fight.question.prompt.endswith("FAC 50")
    assert fight.roll(MISS).question.prompt.endswith("FAC 40")


def test_an_awaited_foe_is_struck_if_it_has_come_within_reach():
    fight = Bout("A....b", {"A": "billman", "b": "brigand"})
    fight.order("await").order("move", cell=(2, 0)).roll(10, 1).order("wait").roll(MISS)
    assert fight.blows("A") == 1


def test_a_runner_goes_twelve_cells_and_cannot_parry():
    fight = Bout("A" + "." * 14 + "b", {"A": "guard", "b": "archer"}).declare("run", "shoot").roll(1, 10)
    assert max(option.cell for option in fight.offered()) == (12, 0)
    fight.choose("run", cell=(12, 0)).roll(30, 10, NON_VITAL)
    assert fight["A"].damage == 10 - 5


def test_a_pole_arm_holds_a_shorter_weapon_in_its_reach():
    fight = Bout("A.b", {"A": "billman", "b": "archer"})
    (link,) = fight.vantage.links()
    assert (link.first, link.hold) == ("aa", "keeps-off")
    assert fight.vantage.reach("aa")[0].targets == ("b",)
    assert not fight.order("attack").offered("shoot")


def test_the_cover_overlay_names_the_penalty_that_the_shot_takes():
    fight = Bout("A..%b#.", {"A": "archer", "b": "guard"})
    assert fight.vantage.shelter("aa", (4, 0)).label == "Three-quarter cover −30"
    assert fight.vantage.shelter("aa", (6, 0)).label == "Full cover: no attack"


def test_only_the_unengaged_on_the_edge_can_flee():
    assert not duel().offered("flee")
    fight = Bout("A...b", {"A": "guard", "b": "guard"}).declare("flee", "wait").roll(1)
    assert (fight["A"].status, fight.battle.outcome.winners) == (Status.FLED, ("red",))


def test_only_the_beaten_surrender():
    fight = duel()
    assert not fight.offered("surrender")
    fight["A"].damage = 67
    assert fight.restart_step().declare("surrender", "wait").roll(1)["A"].status is Status.SURRENDERED


def test_a_door_costs_an_action():
    fight = Bout("A..b", {"A": "guard", "b": "guard"}, features=[{"kind": "door", "at": (1, 0)}])
    assert fight.find("interact").cost == "1 action · +3"
    assert fight.declare("interact", "wait").roll(1).battle.features["door-1"].open


def test_a_reinforcement_declares_in_the_turn_that_it_arrives():
    fight = Bout("AC..b", {"A": "guard", "C": {"is": "guard", "arrives": 2}, "b": "guard"})
    assert fight.declare("wait", "wait", "wait").asks("C", "declare")


def test_a_fall_ignores_armour_and_leaves_the_victim_prone():
    fight = duel()
    run(RULES.play.harm(fight.battle, fight["b"], Harm("fall", 2)), 30)
    assert (fight["b"].damage, fight["b"].prone) == (30, True)
    assert list(RULES.panels.aftermath(fight.battle, fight["b"])) == ["30 PD will heal in 10 days of rest."]


def test_a_rider_is_unseated_when_the_mount_falls():
    fight = Bout("....\nA..b", {"A": {"is": "guard", "rides": "wolf"}, "b": "guard"})
    run(RULES.play.harm(fight.battle, fight.battle.fighters["aa.mount"], Harm("fire", 3)), 72)
    assert fight["A"].carried_by is None


def test_a_long_sword_hacks_at_objects_for_1d8():
    fight = duel("florentine")
    assert [str(RULES.play.object_damage(fight[letter])) for letter in "Ab"] == ["1d8", "1d12"]


def test_a_two_handed_weapon_leaves_no_hand_for_a_shield():
    with pytest.raises(BadFile, match="the great sword takes both hands"):
        duel(changed("knight", weapons=["great-sword", "shield"]))


def test_every_icon_exists_and_the_bar_is_not_crowded():
    fight = duel(
        situation={"dark": True, "weather": "fog", "surprise": {"Red": "free-turn"}, "prone": ["Red"]}
    )
    victim = fight["b"]
    victim.damage, victim.off_balance, victim.magick, victim.magick_ends = 80, 2, 6, 2
    victim.dodging = victim.running = True
    conditions = [
        *RULES.panels.sheet(fight.battle, victim, "red").conditions,
        *RULES.panels.surroundings(fight.battle),
    ]
    assert len(conditions) == 9
    assert all(hasattr(MDI7, each.icon) for each in (*RULES.play.verbs, *conditions))
    assert sum(verb.common for verb in RULES.play.verbs) <= 7


def test_a_run_warns_of_a_foe_whose_reach_it_passes_through():
    fight = Bout("A......\n##b####", {"A": "duellist", "b": "knight"}).declare("run", "wait").roll(1)
    warned = [option.cell for option in fight.offered("run") if "B may strike" in option.hint]
    assert warned == [(4, 0), (5, 0), (6, 0)]
