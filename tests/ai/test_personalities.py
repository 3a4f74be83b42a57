"""Roles, temperaments and morale (MC-8, MC-9), each on a small position under all five systems."""

from importlib.resources import files
from typing import get_args

import pytest
import yaml

from game.core.content import CombatRole, Temperament
from game.core.fighter import Status
from game.core.rng import Rng
from game.core.ruleset import Harm
from game.match.vantage import Vantage
from game.rules import SYSTEMS
from tests.ai.positions import first_victim, position, stock, victims, watch

everywhere = pytest.mark.parametrize("rules", SYSTEMS)

FORK = """
    B . . . . . . . . . . . . . . . .
    . . . . . . . . . . . a . . . A .
    . . . . . . . . . . . . . . . . .
"""


def sword(rules, **personality):
    return stock(rules, "sword-and-shield", **personality)


def measures(table):
    return {name: piece.measure for name, piece in Vantage(table.timeline, "red").pieces().items()}


def test_every_role_and_temperament_has_its_figures():
    figures = yaml.safe_load(files("game.ai").joinpath("personalities.yaml").read_text())
    assert set(figures["roles"]) == set(get_args(CombatRole))
    assert set(figures["temperaments"]) == set(get_args(Temperament))


@everywhere
def test_a_fighter_with_no_character_takes_the_foe_at_hand(rules):
    assert first_victim(position(rules, FORK, A="sword-and-shield", B="sword-and-shield"), "a") == "aa"


@everywhere
def test_mc8_a_bandit_passes_a_nearer_foe_for_the_one_who_deals_most_damage(rules):
    table = position(rules, FORK, a=sword(rules, temperament="bandit"), A="sword-and-shield", B="brute")
    assert measures(table)["bb"].might > measures(table)["aa"].might
    assert first_victim(table, "a") == "bb"


@pytest.mark.parametrize("striker", ["rogue", "ranger"])
@pytest.mark.parametrize("other", ["soldier", "berserker"])
def test_mc8_mythcraft_bandits_go_for_the_rogue_or_ranger_first(striker, other):
    table = position("mythcraft", FORK, a={"is": "bandit"}, A={"is": other}, B={"is": striker})
    assert first_victim(table, "a") == "bb"


def test_mc8_a_bandit_leaves_the_soldier_beside_it_for_the_rogue():
    diagram = """
        . . . . . . . . . .
        B . . . . . . . A a
    """
    table = position("mythcraft", diagram, a={"is": "bandit"}, A={"is": "soldier"}, B={"is": "rogue"})
    assert first_victim(table, "a") == "bb"


def test_mc6_a_summoner_is_taken_out_before_its_minions():
    table = position("mythcraft", FORK, a={"is": "soldier"}, A={"is": "skeleton"}, B={"is": "bonecaller"})
    assert first_victim(table, "a") == "bb"


@pytest.mark.parametrize(("temperament", "victim"), [("villain", "bb"), (None, "aa")])
def test_mc2_a_villain_rushes_the_shooters_of_a_party_that_relies_on_them(temperament, victim):
    diagram = """
        C B . . . . . . . . . . . . . . .
        D . . . . . . . . . . a . . . A .
        . . . . . . . . . . . . . . . . .
    """
    archers = dict.fromkeys("BCD", "archer")
    table = position("mythcraft", diagram, a=sword("mythcraft", temperament=temperament), **archers)
    assert first_victim(table, "a") == victim


@pytest.mark.parametrize(("party", "stands_off"), [("sword-and-shield", True), ("archer", False)])
def test_mc2_a_villain_with_a_bow_stands_off_only_from_those_who_fight_hand_to_hand(party, stands_off):
    diagram = """
        A . . a . . . . . .
        B . b . . . . . . .
    """
    table = position("mythcraft", diagram, a={"is": "bandit-captain"}, A=party, B=party)
    watch(table, lambda _: table.battle.round == 3)
    assert (table.battle.gap(table["a"], table["A"]) >= 6) == stands_off


@everywhere
def test_mc8_a_beast_goes_for_the_biggest_threat(rules):
    table = position(rules, FORK, a=stock(rules, "beast", temperament="beast"), A="dagger", B="brute")
    assert first_victim(table, "a") == "bb"


@everywhere
def test_mc8_a_pack_works_one_victim_where_others_would_spread_out(rules):
    def first_victims(**personality):
        diagram = """
            a . . . . . A
            . . . . . . .
            . . . . . . .
            . . . . . . .
            . . . . . . .
            . . . . . . .
            . . . . . . .
            . . . . . . .
            b . . . . . B
            . . . . . . .
            . . . . . . .
            . . . . . . .
            . . . . . . .
            . . . . . . .
            . . . . . . .
            . . . . . . .
            c . . . . . C
        """
        wolves = dict.fromkeys("abc", stock(rules, "beast", **personality))
        # A longer weapon would stop a wolf's leap before it had a victim.
        table = position(rules, diagram, **wolves, **dict.fromkeys("ABC", "dagger"))
        events = watch(table, lambda events: all(victims(events, wolf) for wolf in "abc"))
        return {victims(events, wolf)[0] for wolf in "abc"}

    assert len(first_victims()) > 1
    assert first_victims(temperament="pack") == {"bb"}


@everywhere
def test_an_assassin_passes_a_fresh_foe_for_a_wounded_one(rules):
    table = position(rules, FORK, a=stock(rules, "dagger", role="assassin"), A="sword-and-shield")
    hurt(table, "bb", 0.9)
    assert first_victim(table, "a") == "bb"


@everywhere
def test_a_beefcake_takes_on_the_foe_who_menaces_its_frail_friend(rules):
    diagram = """
        B . . . . . . . . . . . .
        . . . . . . . . . . . . .
        b . . . . . . a . . . . A
    """
    table = position(rules, diagram, a=sword(rules, role="beefcake"), b="dagger")
    assert first_victim(table, "a") == "bb"


@everywhere
def test_minions_swarm_the_same_foe(rules):
    diagram = """
        . . . . . . . . . . . . .
        B . . . b . . a . . . . A
        . . . . c . . . . . . . .
    """
    table = position(rules, diagram, **dict.fromkeys("abc", sword(rules, role="minion")))
    assert first_victim(table, "a") == "bb"


@everywhere
@pytest.mark.parametrize(("role", "cells"), [("summoner", 6), ("support", 4)])
def test_summoners_and_supports_stay_behind_those_who_fight_for_them(rules, role, cells):
    diagram = """
        . . . . . . . . . . . . . .
        . . . . . . . . a . . b . A
        . . . . . . . . . . . . . .
    """
    table = position(rules, diagram, a=sword(rules, role=role))
    events = watch(table, lambda events: table.battle.round == 3 or not table["A"].fighting)
    assert victims(events, "b")
    assert table.battle.gap(table["a"], table["A"]) >= cells


@everywhere
def test_a_support_joins_in_when_only_one_friend_is_left_to_hold_the_line(rules):
    table = position(rules, "c . a . . . . b A", a=sword(rules, role="support"))
    table["c"].status = Status.DEAD
    watch(table, lambda _: table.battle.gap(table["a"], table["A"]) < 4)
    assert table.battle.gap(table["a"], table["A"]) < 4


def test_a_beast_charges_its_quarry_across_open_ground():
    diagram = "B . . . . . . . a . . . . . . A"
    table = position(
        "mythus", diagram, a=stock("mythus", "beast", temperament="beast"), A="dagger", B="brute"
    )
    assert first_victim(table, "a") == "bb"
    assert "charge" in table.log.lower()


def test_a_summoner_raises_others_to_fight_for_it():
    table = position("mythcraft", "a . . . . . . . . A", a={"is": "bonecaller"})
    watch(table, lambda _: table.battle.round == 3)
    assert sum(each.side == "red" and each.fighting for each in table.battle.fighters.values()) > 1


def test_a_support_strengthens_the_friend_who_does_the_fighting():
    table = position("mythcraft", "a . . . b A", a={"is": "hedge-witch"})
    events = watch(table, lambda _: table.battle.round == 2)
    assert any((event.actor, event.target) == ("a", "b") for event in events)


def hurt(table, letter, fitness):
    """Singe a fighter until so little of it is left."""
    dice = Rng("singed")
    while measures(table)[letter].fitness > fitness:
        flow = table.rules.play.harm(table.battle, table.battle.fighters[letter], Harm("fire"))
        question = next(flow, None)
        while question:
            try:
                roll = question.rolls and min(dice.roll(question.rolls), 20, question.rolls.sides // 2 + 1)
                question = flow.send(max(roll, question.rolls.number) if roll else question.options[-1])
            except StopIteration:
                break


OPEN_GROUND = """
    . . . . . . . . . . . .
    . . . . . . . . . . . .
    . . a . . . . . . . . A
    . . . . . . . . . . . .
    . . . . . . . . . . . .
"""


@everywhere
@pytest.mark.parametrize(("temperament", "flees"), [("cautious", True), (None, False)])
def test_mc9_the_cautious_leave_the_field_when_badly_hurt_and_others_fight_on(rules, temperament, flees):
    table = position(rules, OPEN_GROUND, a=stock(rules, "brute", temperament=temperament))
    hurt(table, "a", 0.49)
    events = watch(table, lambda events: victims(events, "a"))
    assert (table["a"].status in (Status.FLED, Status.SURRENDERED)) == flees
    assert bool(victims(events, "a")) != flees


@everywhere
def test_mc9_a_villain_falls_back_behind_hidden_friends_who_lie_still_until_the_foe_comes(rules):
    diagram = """
        . . . . . . # . . . . . . . . . . . . . . . . .
        . . . . . b # . . . . . . . . . . . . . . . . .
        . . . . . # # . . . . . . . . . . . . . . . . .
        . . . . . . . . . . a . . . . . . . . . . . . A
    """
    table = position(rules, diagram, a=sword(rules, temperament="villain"), b=sword(rules, hidden=True))
    watch(table, lambda _: table.battle.round == 4)
    assert table["a"].cell[0] < table["b"].cell[0]
    assert (table["b"].cell, table["b"].hidden) == ((5, 1), True)
    events = watch(table, lambda events: victims(events, "b"), blue="recruit")
    assert victims(events, "b") == ["aa"]


@everywhere
def test_a_villain_whose_bait_is_not_taken_comes_out_to_fight(rules):
    diagram = """
        . . . b # . . . . . . . . .
        . . . # # . . . . . . . . .
        . . . . . . a . . . . . . A
    """
    table = position(rules, diagram, a=sword(rules, temperament="villain"), b=sword(rules, hidden=True))
    events = watch(table, lambda events: victims(events, "a") or victims(events, "b"))
    assert victims(events, "a") or victims(events, "b")


ROUT = """
    . . . . . . . . . . A B
    . . . . . . . . . . C D
    . . a . . . . . . . E F
    . . . . . . . . . . G H
    b . . . . . . . . . . .
"""


@everywhere
def test_the_last_of_a_beaten_side_gives_up_but_a_beast_does_not(rules):
    def fate(**personality):
        table = position(rules, ROUT, a=sword(rules, **personality))
        table["b"].status = Status.DEAD
        events = watch(table, lambda events: victims(events, "a"))
        return "fights" if victims(events, "a") else table["a"].status

    assert fate() in (Status.FLED, Status.SURRENDERED)
    assert fate(temperament="pack") is Status.FLED
    assert fate(temperament="beast") == "fights"


@pytest.mark.parametrize(("vigor", "fights"), [(0, False), (1, True)])
def test_of_two_brawlers_in_beldora_the_weaker_leaves_once_it_is_exhausted(vigor, fights):
    table = position("beldora", ". . . . .\n. a . A .\n. . . . .")
    for letter in "aA":
        table[letter].vigor = vigor
        for armament in table[letter].armaments[:-1]:
            armament.durability = 0
    hurt(table, "a", 0.8)
    events = watch(table, lambda events: victims(events, "a"))
    assert bool(victims(events, "a")) is fights and table["a"].fighting is fights


@everywhere
def test_a_side_that_has_lost_nobody_fights_whatever_the_odds(rules):
    assert first_victim(position(rules, ROUT), "a")


@everywhere
def test_one_who_is_beaten_and_walled_in_surrenders(rules):
    diagram = """
        # # # # # # #
        # a . A B C #
        # . . D E F #
        # b . G H I #
        # # # # # # #
    """
    table = position(rules, diagram, a=stock(rules, "brute", temperament="bandit"))
    table["b"].status = Status.DEAD
    hurt(table, "a", 0.24)
    watch(table, lambda _: table.battle.round == 3)
    assert table["a"].status is Status.SURRENDERED
