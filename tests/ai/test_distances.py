"""No pacing and no stand-offs: the veteran finds a way to its foe, or gives up."""

import pytest

from game.core.events import Kind
from game.core.fighter import Status
from game.rules import SYSTEMS
from tests.ai.positions import first_victim, position, stock, victims, watch

everywhere = pytest.mark.parametrize("rules", SYSTEMS)

GULF = """
    . . . . _ _ _ _ _ _ . . . .
    . a . . _ _ _ _ _ _ . . A B
    . . . . _ _ _ _ _ _ . . . .
"""


def stops(events, fighter):
    return [event.cells[-1] for event in events if event.kind is Kind.MOVE and event.actor == fighter]


def test_it_climbs_down_to_a_foe_at_the_foot_of_a_cliff():
    diagram = """
        * * * * . .
        a * * * A .
        * * * * . .
    """
    assert first_victim(position("mythwatch", diagram), "a") == "aa"


def test_it_leaps_past_a_surrendered_giant_who_plugs_the_bridge():
    diagram = """
        . . . . _ _ . . . .
        . a . . B . . . . A
        . . . . . . . . . .
        . . . . _ _ . . . .
    """
    table = position("mythwatch", diagram, B={"is": "ogre"})
    table["B"].status = Status.SURRENDERED
    assert first_victim(table, "a") == "aa"


@pytest.mark.parametrize("rules", [rules for rules in SYSTEMS if rules != "mythwatch"])
def test_the_weaker_side_leaves_when_nobody_can_cross(rules):
    table = position(rules, GULF)
    watch(table, lambda _: False, blue="veteran")
    assert table["a"].status in (Status.FLED, Status.SURRENDERED)
    assert table.battle.outcome.winners == ("blue",)


@everywhere
def test_an_archer_beyond_a_gulf_stays_and_shoots(rules):
    assert first_victim(position(rules, GULF, a="archer"), "a")


@everywhere
def test_it_does_not_pace_in_and_out_of_a_fire_that_lies_before_its_foe(rules):
    diagram = """
        # # # # # # # #
        a . . ! ! ! A #
        # # # # # # # #
    """
    events = watch(table := position(rules, diagram), lambda _: table.battle.round == 4)
    assert stops(events, "a")
    assert not any(table.battle.board[cell].hazard for cell in stops(events, "a"))


def test_one_who_has_walked_up_to_an_archer_strikes_it_rather_than_walk_back_to_its_quarry():
    table = position(
        "mythwatch",
        "B . . . . . a A",
        a=stock("mythwatch", "beast", temperament="beast"),
        A="archer",
        B="brute",
    )
    events = watch(table, lambda events: victims(events, "a"))
    assert (victims(events, "a"), stops(events, "a")) == (["aa"], [])
