"""Worked positions on one row, where squares and hexes lie alike. A plain hero needs 10, or 12 with a bow."""

import pytest

from game.core.display.explanations import Source
from game.core.fighter import Status
from tests.rules.mythcraft.positions import ARCHER, encounter, given, hero, needs

pytestmark = pytest.mark.parametrize("grid", ["square", "hex"])

GLAIVE = hero(weapons=["glaive"], action_points=6)


def laid(grid, diagram, order="Aa", levels=(), walls=None, **fighters):
    """`levels` gives each column's height, and `walls` what stands east of a column."""
    painted = [{"level": level, "cells": [[x, 0]]} for x, level in enumerate(levels) if level]
    borders = [{"terrain": kind, "between": [[x, 0], [x + 1, 0]]} for x, kind in (walls or {}).items()]
    return encounter(diagram, order, {"grid": grid, "painted": painted, "walls": borders}, **fighters)


def notes(table):
    return table.vantage.forecast(table.find("attack")).notes


def reasons(table):
    return list(table.rules.explainer.reasons(table.battle, table["A"], table["a"]))


@pytest.mark.parametrize(("level", "sword", "glaive"), [(1, True, True), (2, False, True), (3, False, False)])
def test_a_sword_strikes_one_level_up_or_down_and_a_glaive_two(grid, level, sword, glaive):
    for levels in ((0, level), (level, 0)):
        assert bool(laid(grid, "A a", levels=levels).offered("attack")) == sword
        assert bool(laid(grid, "A a", levels=levels).offered("shove")) == sword
        table = laid(grid, "A a", levels=levels, A=GLAIVE)
        assert bool(table.offered("attack")) == bool(table.vantage.reach("aa")[0].targets) == glaive


def test_a_hill_hides_those_on_either_side(grid):
    assert laid(grid, "A . . . a", levels=(0, 0, 1), A=ARCHER).offered("attack")
    table = laid(grid, "A . . . a", levels=(0, 0, 2), A=ARCHER)
    assert not table.offered("attack")
    assert table.vantage.shelter("aa", (4, 0)).label == "Total cover"


def test_a_parapet_covers_the_one_behind_it_and_not_the_one_below(grid):
    rampart = {"levels": (0, 0, 0, 2), "walls": {2: "low-wall"}}
    up, down = laid(grid, "A . . a", A=ARCHER, **rampart), laid(grid, ". . a A", A=ARCHER, **rampart)
    assert (needs(up), needs(down)) == (12 + 2, 12 - 1), "two levels apart, neither is adjacent"
    assert notes(up) == ("A stands 2 levels higher, and has +1 (TA) in striking back.",)
    assert notes(down) == (
        "Higher ground gives +1 to hit (TA).",
        "From 2 levels above, no obstacle covers A.",
    )
    assert (Source.HOUSE, "Higher ground gives +1 to hit (TA).") in [
        (r.source, r.text) for r in reasons(down)
    ]
    assert notes(laid(grid, "A . a", A=ARCHER)) == ()


def test_a_wall_between_neighbours_stops_blows_tricks_and_help(grid):
    table = laid(grid, "B A a", "AaB", walls={0: "wall", 1: "wall"}, A=GLAIVE)
    given(table, "B", status=Status.DOWN, damage=13)
    assert not any(table.offered(verb) for verb in ("attack", "shove", "trip", "menace", "stabilise"))
    assert table.vantage.links() == ()


def test_a_low_wall_between_neighbours_covers_against_a_shot_but_not_a_blow(grid):
    table = laid(grid, "A a", walls={0: "low-wall"})
    assert needs(table) == 10
    assert any("no help against a melee attack" in reason.text for reason in reasons(table))
    assert needs(laid(grid, "A . a", walls={1: "low-wall"}, A=ARCHER)) == 12 + 2


def test_an_ally_who_cannot_reach_does_not_flank(grid):
    assert needs(laid(grid, "A a B", "AaB", levels=(0, 0, 1))) == 9
    assert needs(laid(grid, "A a B", "AaB", levels=(0, 0, 2))) == 10
    assert needs(laid(grid, "A a B", "AaB", walls={1: "wall"})) == 10


def test_a_foe_behind_a_wall_does_not_spoil_a_shot(grid):
    assert needs(laid(grid, "b A . a", "Aab", walls={0: "wall"}, A=ARCHER)) == 12


def test_nobody_is_shoved_over_a_low_wall_nor_advised_to_try(grid):
    assert laid(grid, "A a !").vantage.suggest().verb == "shove"
    table = laid(grid, "A a !", walls={1: "low-wall"})
    assert table.vantage.suggest().verb == "attack"
    assert table.choose("shove").roll(20)["a"].cell == (1, 0)


def test_climbing_out_of_reach_provokes(grid):
    table = given(laid(grid, "a A .", levels=(0, 1, 3)), "a", "pursuing")
    assert not table.offered("move"), "two levels are a cliff"
    table = given(laid(grid, "a A . .", levels=(0, 1, 2, 3), a="bosun"), "a", "pursuing")
    assert [(option.cell, option.provokes) for option in table.offered("move")] == [
        ((2, 0), ()),
        ((3, 0), ("a",)),
    ]


def test_flanking_is_not_passed_off_as_the_books(grid):
    (flanking,) = (r for r in reasons(laid(grid, "A a B", "AaB")) if "that is flanking" in r.text)
    assert flanking.source is Source.HOUSE
