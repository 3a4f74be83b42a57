"""Worked positions for levels and for walls between cells, on both grids. `^` is one level up, `*` two."""

import pytest

from game.core.display.explanations import Source
from game.rules.mythras.play.actions.breathe import scorched
from game.rules.mythras.play.melee import Aim
from tests.support.mythras import duel, person, skirmish

pytestmark = pytest.mark.parametrize("grid", ["square", "hex"])


def on_a_ledge(grid, level, attacker, defender="dagger", diagram="..Ad..", start=3):
    """The ground from column `start` on is so many levels up."""
    painted = [{"level": level, "area": [start, 0, len(diagram) - start, 1]}]
    return duel(attacker, defender, diagram, grid=grid, painted=painted)


def parted(grid, terrain, attacker, defender="dagger", diagram="..Ad..", column=2):
    """With that between the column and the next."""
    walls = [{"terrain": terrain, "between": [[column, 0], [column + 1, 0]]}]
    return duel(attacker, defender, diagram, grid=grid, walls=walls)


def forecast(fight):
    return fight.vantage.forecast(fight.find("attack"))


def reasons(fight):
    return list(fight.rules.explainer.reasons(fight.battle, fight["A"], fight["d"]))


@pytest.mark.parametrize(
    ("weapon", "level", "distance"),
    [("broadsword", 1, "Medium"), ("broadsword", 2, None), ("trident", 2, "Long"), ("longspear", 3, None)],
)
def test_a_sword_strikes_one_level_up_and_a_spear_two(grid, weapon, level, distance):
    fight = on_a_ledge(grid, level, weapon)
    assert (fight.range("A", "d"), bool(fight.offered("attack"))) == (distance, bool(distance))


def test_nobody_steps_in_or_closes_down_a_drop(grid):
    fight = on_a_ledge(grid, 2, "shortspear", "broadsword").turn_of("d")
    assert {way.aim for way in fight.find("attack").payload} == {Aim.WEAPON}
    assert fight.ids("change-range") == ["change-range:leave"] and not fight.offered("leap")


def test_a_sword_steps_in_up_one_level(grid):
    fight = on_a_ledge(grid, 1, "broadsword", "shortspear", ".A.d..", start=2).play("attack", 90)
    assert fight["A"].cell == (2, 0)


def test_the_forecast_and_the_lab_say_that_height_matters(grid):
    fight = on_a_ledge(grid, 2, "trident", "shortspear")
    assert any("2 levels higher" in note for note in forecast(fight).notes)
    assert any("2 levels" in each.text and each.source is Source.HOUSE for each in reasons(fight))
    assert any("2 levels lower" in note for note in forecast(fight.turn_of("d")).notes)


def test_a_parapet_covers_the_one_behind_it_and_not_the_one_below(grid):
    scene = {"painted": [{"level": 2, "area": [2, 0, 3, 1]}], "grid": grid}
    fight = duel("trident", "shortspear", ".A=d.", **scene)
    assert set(forecast(fight).covered) == {"right-leg", "left-leg", "abdomen"}
    assert forecast(fight.turn_of("d")).covered == ()


def test_nobody_shoots_through_a_hill(grid):
    assert not duel("short bow", diagram="A...*d", grid=grid).offered("attack")
    assert duel("short bow", diagram="A...^d", grid=grid).offered("attack")


def test_a_shot_from_a_rampart_passes_over_a_melee(grid):
    """The crowd round the target still makes it Hard, but it is not Formidable."""

    def chance(level):
        from_above = {"painted": [{"level": level, "cells": [[0, 0]]}], "grid": grid}
        fight = skirmish("A...Bd", scenario=from_above, A="short bow", B="club", d="club")
        return forecast(fight).headline.probability

    assert (chance(0), chance(2)) == pytest.approx((0.3, 0.4))


def test_neighbours_with_a_wall_between_them_are_not_engaged(grid):
    fight = parted(grid, "wall", "shortspear")
    assert fight.range("A", "d") is None and not fight.offered("attack") and not fight.offered("leap")


def test_a_sword_strikes_over_a_low_wall_which_covers_both(grid):
    fight = parted(grid, "low-wall", "broadsword")
    assert len(forecast(fight).covered) == len(forecast(fight.turn_of("d")).covered) == 3


def test_nobody_steps_in_or_closes_across_a_low_wall(grid):
    fight = parted(grid, "low-wall", "broadsword", "shortspear", "..A.d.")
    assert {way.aim for way in fight.find("attack").payload} == {Aim.WEAPON}
    assert fight.ids("change-range") == ["change-range:leave"]


@pytest.mark.parametrize(("terrain", "offered"), [("low-wall", True), ("open", False)])
def test_a_low_wall_on_the_border_is_cover_at_hand(grid, terrain, offered):
    assert bool(parted(grid, terrain, "short bow", diagram="..A..d").offered("take-cover")) is offered


def test_a_parapet_overhead_is_no_cover_at_hand(grid):
    assert not on_a_ledge(grid, 2, "short bow", diagram="..A=..d").offered("take-cover")


def test_planks_on_a_border_are_struck_through_a_grade_harder_and_stop_four(grid):
    fight = parted(grid, "planks", "broadsword")
    assert forecast(fight).headline.probability == pytest.approx(0.4)
    assert fight.attack(roll=30, effects=["scar-foe"], damage=7, location="chest").lost("d", "chest") == 3


@pytest.mark.parametrize(
    ("weapon", "diagram", "offered"),
    [
        ("broadsword", ".A.d..", False),
        ("shortspear", ".A.d..", True),
        ("short bow", "A..d..", True),
        ("short bow", "A...d.", False),
    ],
)
def test_the_target_must_be_right_behind_the_planks_and_in_reach(grid, weapon, diagram, offered):
    assert bool(parted(grid, "planks", weapon, diagram=diagram).offered("attack")) is offered


@pytest.mark.parametrize(("terrain", "burnt"), [("wall", ["d"]), ("low-wall", ["d", "e"])])
def test_a_wall_stops_flames(grid, terrain, burnt):
    walls = {"walls": [{"terrain": terrain, "between": [[3, 0], [4, 0]]}], "grid": grid}
    drake = person("club", breath={"damage": "1d6", "skill": 60})
    fight = skirmish("A..d.e", scenario=walls, A=drake, d="club", e="club")
    assert [victim.id for victim in scorched(fight.battle, fight["A"], fight["d"])] == burnt


def test_a_weapon_is_not_picked_up_through_a_wall(grid):
    def can_pick_up(terrain):
        fight = parted(grid, terrain, "club").turn_of("d").play("drop-weapon").turn_of("A")
        return bool(fight.offered("ready-weapon:pick-up:d.1"))

    assert (can_pick_up("low-wall"), can_pick_up("wall")) == (True, False)


def test_a_move_names_the_delaying_foe_that_it_provokes_and_the_fire_on_its_way(grid):
    fight = duel("club", "shortspear", "A.!...d", grid=grid).turn_of("d").play("delay")
    moves = [(option.hazard, option.provokes) for option in fight.offered("move")]
    assert moves == [("", ()), ("fire", ()), ("fire", ()), ("fire", ("d",))]


def test_the_lab_marks_a_shot_in_melee_and_an_unfamiliar_weapon_as_ours(grid):
    def sources(attacker, diagram):
        lines = reasons(duel(attacker, "shortspear", diagram, grid=grid))
        return {each.source for each in lines if "engaged)" in each.text or "unfamiliar" in each.text}

    swordsman = person("battleaxe", styles={"Style": {"skill": 60, "weapons": ["broadsword"]}})
    assert sources("short bow", "A.d") == sources(swordsman, "Ad") == {Source.HOUSE}
