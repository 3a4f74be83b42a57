"""When the computer goes for its objective, and when it fights first. It has the small letters."""

import pytest

from game.ai import hint
from game.core.events import Kind
from game.rules import SYSTEMS
from tests.ai.positions import first_victim, position, victims, watch

everywhere = pytest.mark.parametrize("rules", SYSTEMS)


def way_out(width, rounds=20):
    return {"zones": {"door": [width - 1, 0, 1, 3]}, "round_limit": rounds}


def strikes_before_it_leaves(rules, diagram, rounds):
    objective = {"kind": "escape", "zone": "door", "count": 1}
    table = position(rules, diagram, way_out(14, rounds), objective)
    blows = watch(table, lambda _: table.battle.round > 1)
    return any(victims(blows, letter) for letter in "abc")


@everywhere
def test_the_stronger_side_finishes_the_fight_in_hand_if_it_has_time(rules):
    diagram = """
        . a . . . . . . . . . . . .
        A b . . . . . . . . . . . .
        . c . . . . . . . . . . . .
    """
    assert strikes_before_it_leaves(rules, diagram, rounds=20)


@everywhere
def test_one_who_cannot_win_a_fight_goes_round_the_foes_reach_to_the_way_out(rules):
    diagram = """
        . . . . . . . . . . . . . . . .
        a . . . . . . . A B . . . . . .
        . . . . . . . . C . . . . . . .
        . . . . . . . . . . . . . . . .
        . . . . . . . . . . . . . . . .
        . . . . . . . . . . . . . . . .
    """
    table = position(rules, diagram, way_out(16), {"kind": "escape", "zone": "door", "count": 1})
    events = watch(table, lambda _: table.battle.round > 8)
    walked = [cell for e in events if e.kind is Kind.MOVE and e.actor == table["a"].id for cell in e.cells]
    assert table.battle.outcome.winners == ("red",)
    assert all(table.battle.board.grid.distance(cell, table[f].cell) > 1 for cell in walked for f in "ABC")


@everywhere
def test_of_two_who_are_wanted_it_goes_for_the_nearer(rules):
    objective = {"kind": "assassinate", "target": ["aa", "bb"]}
    table = position(rules, "A......a..B\n...........", objective=objective)
    assert first_victim(table, "a") == table["B"].id


@everywhere
def test_it_strikes_whoever_bars_the_way_to_the_one_whom_it_wants(rules):
    table = position(rules, "aB.......A", objective={"kind": "assassinate", "target": "aa"})
    assert victims(watch(table, lambda _: table.battle.round > 1), "a")[0] == table["B"].id


@pytest.mark.parametrize(
    ("rules", "situation"),
    [
        ("mythras", {"ambush": "red"}),
        ("beldora", {"surprised": "blue"}),
        ("mythus", {"surprise": {"blue": "free-turn"}}),
    ],
)
def test_it_falls_on_the_surprised_at_once(rules, situation):
    table = position(rules, "a..A\nb..B\n...C", {"situation": situation})
    watch(
        table, lambda _: table.question.side == "red" and table.question.options and hint(table.vantage).plan
    )
    assert "surprised" in hint(table.vantage).plan
    assert victims(watch(table, lambda _: table.battle.round > 1), "a")


def test_no_two_declare_a_move_to_one_cell():
    table = position("mythus", "a.#.......\nb........A\nc.#.......")
    watch(table, lambda _: all(table[letter].declared for letter in "abc"))
    cells = [table[letter].next_act.cell for letter in "abc" if table[letter].next_act.cell]
    assert len(cells) == len(set(cells)) > 1
