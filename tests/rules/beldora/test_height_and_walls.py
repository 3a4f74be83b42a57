"""Worked positions for height and for walls between cells, each on both grids."""

import pytest

from game.core.display.explanations import Source
from game.core.map.terrain import Cover
from game.core.storage import clone

BOW, SPEAR = {"weapons": ["bow"]}, {"weapons": ["spear"]}


@pytest.fixture(params=["square", "hex"])
def row(request, fight):
    """One row of cells. `levels` go by column, and `walls` by the column that each stands east of."""

    def position(diagram, levels=None, walls=None, features=(), **fighters):
        scenario = {
            "grid": request.param,
            "painted": [{"level": level, "cells": [[x, 0]]} for x, level in (levels or {}).items()],
            "walls": [
                {"terrain": kind, "between": [[x, 0], [x + 1, 0]]} for x, kind in (walls or {}).items()
            ],
            "features": list(features),
        }
        return fight(diagram, scenario, **fighters)

    return position


@pytest.mark.parametrize(
    ("weapon", "level", "reaches"), [({}, 1, True), ({}, 2, False), (SPEAR, 2, True), (SPEAR, 3, False)]
)
def test_reach_counts_levels_for_attacks_manoeuvres_and_the_overlay(row, weapon, level, reaches):
    game = row(". A a", {2: level}, A=weapon)
    assert bool(game.offered("attack")) is bool(game.offered("trip")) is reaches
    assert ((2, 0) in game.vantage.reach("aa")[0].cells) is reaches


def test_nobody_threatens_from_the_top_of_a_cliff(row):
    assert row(". A a", {2: 1}).find("move").provokes == ("a",)
    assert row(". A a", {2: 2}).find("move").provokes == ()


def test_a_hill_between_two_blocks_the_shot(row):
    assert row("A . . . a", {2: 1}, A=BOW).offered("attack")
    assert not row("A . . . a", {2: 2}, A=BOW).offered("attack")


def test_a_parapet_covers_whoever_is_behind_it_and_not_whoever_is_below(row):
    game = row("A . . = a", {3: 2, 4: 2}, A=BOW, a=BOW)
    assert game.vantage.shelter("aa", (4, 0)).cover is Cover.LOW
    assert game.vantage.shelter("a", (0, 0)).cover is Cover.NONE
    assert "A is 2 levels above, and has the high ground" in game.vantage.matchup("aa", "a").notes


def test_be_22_high_ground_gives_advantage_and_from_two_levels_overlooks_cover(row):
    assert row("A . = a", {0: 1}, A=BOW).edge("a").endswith("partial cover −1")
    game = row("A . = a", {0: 2}, A=BOW)
    assert game.edge("a") == "Advantage 2: high ground +1, standing still +1"
    reasons = game.rules.explainer.reasons(game.battle, game["A"], game["a"])
    assert any(each.source is Source.BOOK and "high ground" in each.text for each in reasons)


def test_a_wall_between_cells_stops_blows_manoeuvres_and_healing(row):
    game = row("A a", walls={0: "wall"}, A=SPEAR)
    assert not any(game.offered(verb) for verb in ("attack", "trip", "shove", "smash"))
    assert not game.vantage.links()
    game = row("A B . a", walls={0: "wall"}).set("B", bleed=1).act("A")
    assert not game.offered("medicine")


def test_a_low_wall_between_cells_is_cover_in_melee_and_can_be_crouched_behind(row):
    game = row("A a .", walls={0: "low-wall"})
    assert game.edge("a") == "Disadvantage 1: partial cover −1"
    assert game.choose("crouch").roll(10).vantage.shelter("a", (0, 0)).cover is Cover.HIGH


def test_nobody_crouches_behind_smashes_or_picks_up_what_is_beyond_a_wall_or_up_a_cliff(row):
    def offered(**ground):
        game = row("A - . a", **ground)
        game["A"].wielded.dropped_at = 1, 0
        return [bool(game.restart_step().offered(verb)) for verb in ("crouch", "smash", "pick-up")]

    assert offered() == [True] * 3
    assert offered(walls={0: "wall"}) == offered(levels={1: 2}) == [False] * 3


def test_nobody_is_shoved_through_a_low_wall(row):
    assert row("A a .").offered("shove") and not row("A a .", walls={1: "low-wall"}).offered("shove")


@pytest.mark.parametrize("ground", [{"walls": {1: "low-wall"}}, {"levels": {2: 2}}])
def test_be_22_whoever_has_a_wall_or_a_cliff_at_its_back_is_not_in_the_open(row, ground):
    assert row("A a .", A={"size": "large"}).edge("a") == "Advantage 1: larger in the open +1"
    assert row("A a .", A={"size": "large"}, **ground).edge("a") == ""


def test_be_41_planks_between_cells_are_total_cover_until_they_are_smashed(row):
    game = row("A a", walls={0: "planks"})
    assert not game.offered("attack")
    assert game.vantage.forecast(game.find("smash")).chance("success") == pytest.approx(5 / 8)
    assert game.choose("smash").roll(4).edge("a") == ""
    assert not clone(game.battle).board.borders


def test_smashing_a_door_between_cells_leaves_the_others_of_that_cell(row):
    doors = [{"kind": "door", "at": [1, 0], "across": [x, 0]} for x in (0, 2)]
    game = row(". A . a", features=doors).choose("smash", cell=(2, 0)).roll(4)
    assert [door.across for door in game.battle.features.values()] == [(0, 0)]
    assert [option.cell for option in game.offered("move")] == [(2, 0)]
