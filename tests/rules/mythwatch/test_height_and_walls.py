"""Worked positions for height and for walls between cells, on both grids."""

import pytest

from tests.rules.mythwatch.positions import Fight, barrel, warrior

pytestmark = pytest.mark.parametrize("grid", ["square", "hex"])

ARCHER = warrior(weapons=["longbow"])
SPEAR = warrior(weapons=["spear"])


def raised(grid, level, *columns):
    return {"grid": grid, "painted": [{"level": level, "cells": [[x, 0] for x in columns]}]}


def walled(grid, terrain, x):
    return {"grid": grid, "walls": [{"terrain": terrain, "between": [[x, 0], [x + 1, 0]]}]}


@pytest.mark.parametrize(
    ("weapon", "level", "reaches"),
    [("sword", 1, True), ("sword", 2, False), ("spear", 2, True), ("spear", 3, False)],
)
def test_reach_counts_levels(grid, weapon, level, reaches):
    fight = Fight("Aa", scenario=raised(grid, level, 1), A=warrior(weapons=[weapon]))
    (zone,) = fight.rules.overlays.reach(fight.battle, fight["A"])
    assert bool(fight.targets()) == ((1, 0) in zone.cells) == reaches


@pytest.mark.parametrize(("level", "targets"), [(1, []), (2, ["a"])])
def test_a_longbow_on_a_rampart_can_shoot_at_its_foot(grid, level, targets):
    assert Fight("Aa", scenario=raised(grid, level, 0), A=ARCHER).targets() == targets


@pytest.mark.parametrize(("level", "chance"), [(0, 5 / 16), (1, 16 / 32), (2, 26 / 32)])
def test_height_adds_a_die_and_from_two_levels_looks_over_cover(grid, level, chance):
    fight = Fight("A..=a", scenario=raised(grid, level, 0), A=ARCHER)
    odds, reasons = fight.odds("attack"), fight.rules.explainer.reasons(fight.battle, fight["A"], fight["a"])
    assert odds.chance("hit") == pytest.approx(chance)
    assert any("one more die" in note for note in odds.notes) == (level > 0)
    assert any("higher: one more die" in reason.text for reason in reasons) == (level > 0)


def test_a_hill_hides_a_target(grid):
    assert not Fight("A...a", scenario=raised(grid, 2, 2), A=ARCHER).targets()


def test_a_wall_between_cells_stops_spear_sand_shove_and_leap(grid):
    fight = Fight("Aa.", scenario=walled(grid, "wall", 0), A=SPEAR)
    assert [option.verb for option in fight.offered() if option.intent != "give-up"] == ["end-turn"]
    assert not Fight("A.a", scenario=walled(grid, "wall", 0)).offered("leap")


def test_a_low_wall_between_cells_is_cover_against_a_shot_but_not_a_blow(grid):
    assert Fight("A.a", scenario=walled(grid, "low-wall", 1), A=ARCHER).odds("attack").chance("hit") == 5 / 16
    assert Fight("Aa", scenario=walled(grid, "low-wall", 0)).odds("attack").chance("hit") == 11 / 16


def test_a_leap_clears_a_low_wall_between_cells_for_two_squares(grid):
    fight = Fight("A....a", scenario=walled(grid, "low-wall", 0))
    assert not fight.cells() and fight.cells("leap") == {(1, 0)}
    fight.choose("leap").throw(2, of=4)
    assert (fight["A"].cell, fight.points("A")) == ((1, 0), 1)
    assert fight.cells(cost="free") == {(2, 0), (3, 0)}


def test_a_low_wall_on_higher_ground_is_climbed_and_leapt_down_from(grid):
    ground = walled(grid, "low-wall", 0) | raised(grid, 1, 1)
    fight = Fight("A..a", scenario=ground)
    assert (fight.cells("leap"), fight.cells("climb")) == (set(), {(1, 0)})
    assert Fight(".A.a", scenario=ground).cells("leap") == {(0, 0)}


def test_an_ally_behind_a_wall_does_not_flank(grid):
    assert Fight("AaB", scenario=walled(grid, "low-wall", 1)).odds("attack").chance("hit") == 26 / 32
    assert Fight("AaB", scenario=walled(grid, "wall", 1)).odds("attack").chance("hit") == 11 / 16


def test_a_low_wall_stops_a_shove_and_a_spill(grid):
    assert not Fight("Aa.", scenario=walled(grid, "low-wall", 1)).offered("shove")
    fight = Fight("A..a.", scenario=walled(grid, "low-wall", 2) | barrel(1, 0))
    fight.choose("tip-barrel").throw(2, of=4)
    assert fight.battle.spills == [(2, 0)] and not fight["a"].prone
