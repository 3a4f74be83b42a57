import pytest

from game.rules.mythus.play import timing
from tests.rules.mythus.positions import MISS, Fight, changed, duel


def test_a_fumble_ends_the_turn_and_delays_the_next():
    fight = duel().declare("attack", "attack").roll(1, 10, 99, MISS)
    assert fight.blows("A") == 1
    assert fight.declare("attack", "attack").roll(1, 10).strip()[0] == ("aa", "−9")  # 1 − 17 + 5 + 2


def test_a_dodge_counts_only_from_its_place_on_the_count():
    early = duel().declare("dodge", "attack").roll(1, 10).order("wait")
    late = duel("knight", "duellist").declare("dodge", "attack").roll(10, 1)
    assert early.question.needs.totals[-1] == 73 - 15
    assert late.question.needs.totals[-1] == 71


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
    assert bool(Fight(diagram, {"A": "guard", "b": "guard"}).offered("charge")) is offered


def test_of_two_charges_only_the_first_gets_its_bonus():
    fight = Fight("A...b", {"A": "brigand", "b": "brigand"}).declare("charge", "charge").roll(1, 2)
    assert fight.question.needs.totals[-1] == 50
    assert fight.roll(MISS).question.needs.totals[-1] == 40


def test_an_awaited_foe_is_struck_if_it_has_come_within_reach():
    fight = Fight("A....b", {"A": "billman", "b": "brigand"})
    fight.order("await").order("move", cell=(2, 0)).roll(10, 1).order("wait").roll(MISS)
    assert fight.blows("A") == 1


@pytest.mark.parametrize(
    ("diagram", "situation", "fac"),
    [
        ("A...b", {}, 60),
        ("A..=b", {}, 60 - 15),
        ("A..%b", {}, 60 - 30),
        ("A=..b", {}, 60),
        ("A...b", {"dark": True}, 60 - 20),
        ("A...b", {"weather": "rain"}, 60 - 10),
        ("A...b", {"weather": "fog"}, 60 - 20),
        ("A" + "." * 11 + "b", {}, 60),
        ("A" + "." * 12 + "b", {}, 60 - 15),
    ],
)
def test_mu3_cover_light_weather_and_range_change_the_fac(diagram, situation, fac):
    fight = Fight(diagram, {"A": "archer", "b": "brigand"}, situation=situation)
    assert fight.fac("shoot") == fac
    fight.declare("shoot", "wait").roll(1, MISS)
    assert f"98 against chance {fac} (FAC)" in fight.log


@pytest.mark.parametrize("diagram", ["A.#.b", "A" + "." * 24 + "b"])
def test_nobody_shoots_through_a_wall_or_past_the_range(diagram):
    assert not Fight(diagram, {"A": "archer", "b": "brigand"}).offered("shoot")


@pytest.mark.parametrize(
    ("steep", "rolled", "result"),
    [
        (63, 6, "critical"),
        (63, 7, "success"),
        (64, 7, "critical"),
        (63, 69, "success"),
        (63, 70, "failure"),
        (1, 1, "critical"),
        (1, 2, "success"),
        (100, 95, "success"),
        (100, 96, "failure"),
        (100, 98, "failure"),
        (100, 99, "fumble"),
    ],
)
def test_a_tenth_of_the_fac_is_special_95_is_the_most_and_99_fumbles(steep, rolled, result):
    fight = duel(changed("duellist", steep=steep)).declare("attack", "wait").roll(1, rolled)  # Epee +6.
    assert fight.events("strike")[0].roll.result == result


def test_the_fac_is_never_below_1():
    assert duel(changed("duellist", steep=1), situation={"dark": True}).fac() == 1


@pytest.mark.parametrize(
    ("diagram", "blue", "red", "fac"),
    [("A^b", (1, 0), (2, 0), 50 + 5), ("A^b", (0, 0), (1, 0), 50), ("A^^b", (1, 0), (2, 0), 50)],
)
def test_only_higher_ground_gives_5(diagram, blue, red, fac):
    assert Fight(diagram, {"A": {"is": "guard", "at": blue}, "b": {"is": "guard", "at": red}}).fac() == fac


def test_a_blow_reaches_no_farther_up_than_across():
    def under_a_height(profile):
        return Fight("A*b", {"A": profile, "b": {"is": "guard", "at": (1, 0)}}).offered("attack")

    assert under_a_height("spearman") and not under_a_height("guard")


@pytest.mark.parametrize(("profile", "cells"), [("knight", 1), ("spearman", 2), ("billman", 2)])
def test_a_weapon_reaches_a_cell_for_every_two_yards_rounded_up(profile, cells):
    fights = (Fight(f"A{'.' * (gap - 1)}b", {"A": profile, "b": "guard"}) for gap in (cells, cells + 1))
    assert [bool(fight.offered("attack")) for fight in fights] == [True, False]


@pytest.mark.parametrize(
    ("diagram", "situation", "verb", "fac"),
    [
        ("A..+b", {"dark": True}, "shoot", 60),
        ('A.."b', {}, "shoot", 60 - 10),
        ("A...b", {"prone": ["b"]}, "shoot", 60 + 15),
        ("A...b", {"prone": ["b"], "surprise": {"b": "free-turn"}}, "shoot", 60 + 15),
        ("A" + "." * 24 + "b", {}, "shoot", 60 - 15),
        ('A"b', {"weather": "fog"}, "attack", 50),
    ],
)
def test_where_and_how_the_target_lies_changes_the_fac(diagram, situation, verb, fac):
    target = {"is": "brigand", "at": (len(diagram) - 2, 0)}
    fight = Fight(diagram, {"A": "archer" if verb == "shoot" else "guard", "b": target}, situation=situation)
    assert fight.fac(verb) == fac


def test_a_fumble_delays_one_turn_only():
    fight = duel().declare("attack", "wait").roll(1, 99).declare("wait", "wait")
    assert timing.bim(fight.battle, fight["A"]).total == -17


def test_a_dodge_ends_with_the_turn():
    assert duel().declare("wait", "dodge").roll(1).fac() == 71


def test_the_prone_cannot_charge():
    assert not Fight("A..b", {"A": "guard", "b": "guard"}, situation={"prone": ["Blue"]}).offered("charge")


def test_the_engaged_cannot_charge_even_without_leaving_the_foes_reach():
    diagram = "..c..\n.....\nA..b."
    assert Fight(diagram, {"A": "guard", "b": "guard", "c": "guard"}).offered("charge")
    assert not Fight(diagram, {"A": "guard", "b": "guard", "c": "billman"}).offered("charge")


def test_a_charge_says_whose_reach_it_passes_through():
    fight = Fight("A.....b\n##c####", {"A": "guard", "b": "guard", "c": "guard"})
    assert fight.find("charge", "b").provokes == ("c",)


def test_nobody_turns_to_meet_a_hidden_attacker_or_while_surprised():
    turned = {"is": "knight", "faces": (5, 1)}
    assert duel({"is": "guard", "hidden": True}, turned).fac() == 50 + 15
    ambush = duel("guard", turned, situation={"surprise": {"b": "free-action"}})
    assert ambush.order("attack").roll(MISS)["b"].facing == 0


def test_a_parting_blow_counts_toward_the_three_blows_of_a_turn():
    fight = duel("knight", "florentine").order("move", cell=(0, 1)).order("wait")
    fight["b"].strikes = 3
    assert fight.restart_step().roll(1).battle.round == 2
    assert (fight["A"].cell, fight.blows("b")) == ((0, 1), 0)
