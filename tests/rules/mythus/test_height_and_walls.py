"""Worked positions for height and for walls between cells, on both grids."""

import pytest

from tests.rules.mythus.positions import Fight

pytestmark = pytest.mark.parametrize("grid", ["square", "hex"])


def raised(level, *columns):
    return [{"level": level, "cells": [[x, 0] for x in columns]}]


def walled(terrain, x):
    return [{"terrain": terrain, "between": [[x, 0], [x + 1, 0]]}]


def reasons(fight):
    return " ".join(each.text for each in fight.rules.explainer.reasons(fight.battle, fight["A"], fight["b"]))


@pytest.mark.parametrize(
    ("attacker", "level", "reaches"),
    [("knight", 1, True), ("knight", 2, False), ("billman", 2, True), ("billman", 3, False)],
)
def test_reach_counts_levels(grid, attacker, level, reaches):
    fight = Fight("Ab", {"A": attacker, "b": "archer"}, grid=grid, painted=raised(level, 1))
    (zone,) = fight.rules.overlays.reach(fight.battle, fight["A"])
    assert bool(fight.offered("attack")) == bool(zone.targets) == ((1, 0) in zone.cells) == reaches
    assert bool(fight.order("wait").offered("shoot")) != reaches


@pytest.mark.parametrize(("level", "fac"), [(0, 60 - 15), (1, 60 - 15 + 5), (2, 60 + 5)])
def test_height_adds_5_and_from_two_levels_looks_over_cover(grid, level, fac):
    fight = Fight("A..=b", {"A": "archer", "b": "brigand"}, grid=grid, painted=raised(level, 0))
    notes = " ".join(fight.vantage.forecast(fight.find("shoot")).notes)
    assert fight.fac("shoot") == fac
    assert (
        ("higher: +5 to hit (FAC)" in notes) == ("higher: +5 to hit (FAC)" in reasons(fight)) == (level > 0)
    )


def test_a_hill_stops_arrows_and_castings(grid):
    for shooter in ("archer", "mage"):
        fight = Fight("A...b", {"A": shooter, "b": "guard"}, grid=grid, painted=raised(2, 2))
        assert not fight.offered("shoot") and not fight.offered("cast")


def test_a_charge_runs_down_a_hill_but_not_up(grid):
    slope = raised(2, 0) + raised(1, 1)
    fight = Fight("A..b", {"A": "knight", "b": "knight"}, grid=grid, painted=slope)
    assert fight.find("charge").path == ((1, 0), (2, 0))
    assert not fight.order("wait").offered("charge")


def test_a_wall_between_cells_stops_even_a_pole_arm_and_engages_nobody(grid):
    fight = Fight(".Ab", {"A": "billman", "b": "billman"}, grid=grid, walls=walled("wall", 1))
    assert not fight.offered("attack") and not fight.offered("withdraw")
    assert not fight.find("move").provokes


def test_a_low_wall_between_cells_is_half_cover_against_a_blow_and_stops_a_charge(grid):
    fight = Fight("Ab", {"A": "knight", "b": "guard"}, grid=grid, walls=walled("low-wall", 0))
    assert fight.fac() == 65 + 8 - 15
    far = Fight("A...b", {"A": "knight", "b": "guard"}, grid=grid, walls=walled("low-wall", 1))
    assert not far.offered("charge")


def test_a_storm_does_not_spread_through_a_wall(grid):
    fight = Fight("A..bc", {"A": "mage", "b": "guard", "c": "guard"}, grid=grid, walls=walled("wall", 3))
    fight.declare("cast:forked-storm/b", "wait", "wait").roll(5)
    fight.declare("wait", "wait", "wait").roll(5, 40, 30)
    assert (fight["b"].damage, fight["c"].damage) == (30, 0)
