import pytest

from game.core.ruleset import Harm
from game.files.errors import BadFile
from game.rules.mythus import RULES
from game.rules.mythus.play.wear import Wear
from tests.rules.mythus.positions import NON_VITAL, Fight, changed, duel, hurt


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
    fight = Fight("A.....b", {"A": "knight", "b": "guard"})
    fight["A"].damage = 75
    fight.restart_step()
    assert [option.cell for option in fight.offered("move")] == [(1, 0)]
    facts = dict(RULES.panels.sheet(fight.battle, fight["A"], "blue").facts)
    assert facts["Initiative (BIM)"].startswith("−6") and facts["Great sword"].startswith("chance 54 (BAC)")


def test_a_fall_ignores_armour_and_leaves_the_victim_prone():
    fight = duel()
    run(RULES.play.harm(fight.battle, fight["b"], Harm("fall", 2)), 30)
    assert (fight["b"].damage, fight["b"].prone) == (30, True)
    assert list(RULES.panels.aftermath(fight.battle, fight["b"])) == [
        "30 damage (PD) will heal in 10 days of rest."
    ]


def test_a_rider_is_unseated_when_the_mount_falls():
    fight = Fight("....\nA..b", {"A": {"is": "guard", "rides": "wolf"}, "b": "guard"})
    run(RULES.play.harm(fight.battle, fight.battle.fighters["aa.mount"], Harm("fire", 3)), 72)
    assert fight["A"].carried_by is None


def test_a_long_sword_hacks_at_objects_for_1d8():
    fight = duel("florentine")
    assert [str(RULES.play.object_damage(fight[letter])) for letter in "Ab"] == ["1d8", "1d12"]


@pytest.mark.parametrize(
    ("attacker", "verb", "bonus"),
    [("mage", "attack", 0), ("priest", "attack", 13 - 12), ("archer", "shoot", 0)],
)
def test_pmpow_over_12_adds_to_damage_in_melee_alone(attacker, verb, bonus):
    diagram, target = "Ab" if verb == "attack" else "A.b", changed("archer", armor="none")
    fight = Fight(diagram, {"A": attacker, "b": target}).declare(verb, "wait").roll(1, 30, 10, NON_VITAL)
    assert fight["b"].damage == 10 + bonus


@pytest.mark.parametrize(("harm", "dice"), [(Harm("fire"), "4d6"), (Harm("fall", 2), "8d6")])
def test_fire_and_each_level_of_a_fall_deal_4d6(harm, dice):
    fight = duel()
    assert next(RULES.play.harm(fight.battle, fight["b"], harm)).dice == dice


def test_fire_burns_on_entering_and_at_the_end_of_the_turn_and_fells_nobody():
    fight = Fight("A!...b", {"A": "knight", "b": "guard"})
    fight.order("move", cell=(1, 0)).order("wait").roll(1, 7).order("wait").roll(9)
    assert (fight["A"].damage, fight["A"].prone, fight.battle.round) == (16, False, 2)


@pytest.mark.parametrize(("damage", "status"), [(89, "fighting"), (90, "down")])
def test_the_critical_level_is_nine_tenths_of_p(damage, status):
    fight = duel()
    run(RULES.play.harm(fight.battle, fight["b"], Harm("fire", 4)), damage)
    assert fight["b"].status == status


def test_pd_and_spent_heka_carry_into_the_next_battle():
    fight = duel({"is": "mage", "wear": {"damage": 12, "heka_spent": 25}})
    assert (fight["A"].damage, fight["A"].heka) == (12, 110 - 25)
    assert Wear.of(fight.battle, fight["A"]) == Wear(damage=12, heka_spent=25)


def test_nobody_begins_a_battle_at_the_critical_level():
    assert duel(hurt("knight", 89))["A"].fighting
    with pytest.raises(BadFile, match="90 PD reaches its Critical Level"):
        duel(hurt("knight", 90))
