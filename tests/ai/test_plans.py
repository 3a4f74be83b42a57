"""Each thing that a side's plan promises, on a small position. The computer has the small letters."""

import pytest

import game
from game.ai import hint
from game.ai.veteran import ranking
from game.core.events import Kind
from game.files.errors import BadInput
from game.rules import SYSTEMS
from tests.ai.positions import idle, position, stock, victims, watch

everywhere = pytest.mark.parametrize("rules", SYSTEMS)
SURVIVE = {"kind": "survive", "rounds": 9}


def posted(rules, **fields):
    return stock(rules, "sword-and-shield") | fields


def play_rounds(table, rounds, **seats):
    return watch(table, lambda _: table.battle.round > rounds, **seats)


def cells(table, letters):
    return {table[letter].cell for letter in letters}


def plan_of(table):
    """The computer's plan at its next turn."""
    watch(
        table, lambda _: table.question.side == "red" and table.question.options and hint(table.vantage).plan
    )
    return hint(table.vantage).plan


@everywhere
def test_a_side_that_has_only_to_last_plugs_the_gap_that_the_enemy_must_come_through(rules):
    diagram = """
        . . . . # . . . . . . . . . . . . . . . .
        . a . . # . . . . . . . . . . . . . . . .
        . . . . . . . . . . . . . . . . . . . . A
        . . . . . . . . . . . . . . . . . . . . B
        . b . . # . . . . . . . . . . . . . . . C
        . . . . # . . . . . . . . . . . . . . . .
    """
    table = position(rules, diagram, objective=SURVIVE)
    assert "the gap" in plan_of(table)
    play_rounds(table, 4)
    assert cells(table, "ab") == {(4, 2), (4, 3)}


def test_spears_stand_in_a_second_rank_behind_the_swords():
    diagram = """
        . c . . # . . . . . . . . . . . . . . . .
        . a . . . . . . . . . . . . . . . . . . A
        . b . . . . . . . . . . . . . . . . . . B
        . d . . # . . . . . . . . . . . . . . . C
    """
    table = position("mythras", diagram, objective=SURVIVE, c="spear", d="spear")
    play_rounds(table, 3)
    assert cells(table, "ab") == {(4, 1), (4, 2)}
    assert {x for x, _ in cells(table, "cd")} == {3}


def test_spearmen_on_foot_keep_their_rank_against_riders():
    rows = ["." * 40] * 3 + [f"..{p}{'.' * 34}{r}.." for p, r in ("aA", "b.", "cB", "d.")] + ["." * 40] * 3
    rider = {"is": "lancer", "rides": "horse"}
    table = position("mythras", "\n".join(rows), A=rider, B=rider, **dict.fromkeys("abcd", "spear"))
    assert plan_of(table).startswith("Hold")
    play_rounds(table, 1)
    assert {x for x, _ in cells(table, "abcd")} == {2}


@everywhere
def test_it_takes_the_high_ground_beside_it(rules):
    diagram = """
        . . . . . . . . . . . . . . . . . . . . .
        a . . ^ ^ . . . . . . . . . . . . . . . A
        b . . ^ ^ . . . . . . . . . . . . . . . B
        . . . . . . . . . . . . . . . . . . . . C
        . . . . . . . . . . . . . . . . . . . . .
    """
    table = position(rules, diagram, objective=SURVIVE)
    play_rounds(table, 4)
    assert [table.battle.board[cell].elevation for cell in cells(table, "ab")] == [1, 1]


@everywhere
def test_it_shuts_its_own_door_on_an_enemy_whom_it_has_only_to_outlast(rules):
    diagram = """
        . b # . . . . . . . . . . . . . . . A
        . a . . . . . . . . . . . . . . . . B
        . . # . . . . . . . . . . . . . . . C
    """
    door = {"kind": "door", "at": [2, 1], "side": "red", "open": True}
    table = position(rules, diagram, {"features": [door]}, objective=SURVIVE)
    play_rounds(table, 4)
    assert not table.battle.board.fits((2, 1))


@everywhere
def test_guards_stay_by_the_one_whom_the_enemy_is_after(rules):
    diagram = """
        . . . . . . . . . . . . . . . . . .
        . . a . . . . . . . . . . . . . . A
        q . b . . . . . . . . . . . . . . B
        . . c . . . . . . . . . . . . . . .
    """
    table = position(rules, diagram, blue_objective={"kind": "assassinate", "target": "q"})
    assert "Q" in plan_of(table)
    play_rounds(table, 4)
    assert sum(table.battle.gap(table[each], table["q"]) <= 2 for each in "abc") >= 2


@everywhere
def test_the_foremost_waits_for_the_others_before_it_takes_on_three(rules):
    row = "." * 30
    diagram = f"{row}\nb{row[:28]}A\n{row[:13]}a{row[:15]}B\nc{row[:28]}C\n{row}"
    table = position(rules, diagram)
    events = watch(table, lambda events: any(victims(events, each) for each in "abc"))
    assert any(victims(events, each) for each in "abc")
    behind = sorted(table["B"].cell[0] - x for x, _ in cells(table, "abc"))
    assert behind[1] <= behind[0] + table.rules.tactics.measure(table.battle, table["b"]).lunge + 2


@everywhere
def test_an_archer_is_never_ahead_of_the_line_that_screens_it(rules):
    diagram = """
        . . . . . . . . . # . . . . . . . . . . . . . . .
        . a b . . . . . . . . . . . . . . . . . . . # . .
        . . c . . . . . . . . . . . . . . . . . . . # A B
        . . . . . . . . . # . . . . . . . . . . . . # . .
        . . . . . . . . . . . . . . . . . . . . . . . . .
    """
    table, leads = position(rules, diagram, a="archer"), []

    def met(events):
        leads.append(table["a"].cell[0] - max(x for x, _ in cells(table, "bc")))
        return victims(events, "b") or victims(events, "c")

    assert met(watch(table, met))
    assert max(leads) <= 1


def test_the_line_strikes_first_at_the_foe_who_has_reached_its_archer():
    table = position("mythcraft", ". . . . .\n. A a B b\n. . . . .", b="archer")

    watch(table, lambda _: table.question.turn and table.question.fighter == "a", red=idle)
    assert next(each.foe for each in ranking(table.vantage) if each.option.verb == "attack") == "bb"


@everywhere
def test_a_flanker_goes_round_the_line_to_the_archer_behind_it(rules):
    diagram = """
        . . . . . . . . . . . . . . .
        . . . . . . . . . . . . . . .
        . . . . . . . . . . . . . . .
        . . . . . . . . a A . . . . .
        . . . . . . . . b B . . . C .
        k . . . . . . . . . . . . . .
        . . . . . . . . . . . . . . .
        . . . . . . . . . . . . . . .
    """
    table = position(rules, diagram, k=posted(rules, post="flank"), C="archer")

    def there(events):
        return any((e.kind, e.actor, e.target) == (Kind.STRIKE, "k", "cc") for e in events)

    def only_the_flanker(vantage, rng):
        if vantage.question.fighter is None and (
            pick := next((o for o in vantage.question.options if o.target == "k"), None)
        ):
            return pick
        return hint(vantage).option if vantage.question.fighter == "k" else idle(vantage, rng)

    events = watch(table, there, red=only_the_flanker)
    assert table["A"].fighting and table["B"].fighting and table.battle.round <= 5
    assert there(events) and table["k"].cell[0] > 10


def test_some_seeds_send_the_knife_round_and_some_do_not():
    def plan(seed):
        match = game.start("mirror-mythras", seed=seed)
        while not match.question.turn:
            match.answer(match.suggest().id)
        return match.hint().plan

    assert {"flank" in plan(seed) for seed in range(12)} == {True, False}


@everywhere
def test_the_outnumbered_fall_back_together_toward_their_reinforcements(rules):
    diagram = """
        . . . . . . . . . . . . . . . . . . . . . . . . . A C E
        z . . . . . . . . . . . . a . . . . . . . . . . . B D F
        . . . . . . . . . . . . . b . . . . . . . . . . . . . .
    """
    table = position(rules, diagram, z=posted(rules, arrives=8))
    assert plan_of(table).startswith("Fall back")
    play_rounds(table, 4)
    assert max(x for x, _ in cells(table, "ab")) <= 4


def test_a_side_against_the_clock_does_not_wait_for_its_reinforcements():
    diagram = "z . . . a . . . . . . A C\n. . . . . . . . . . . B D"
    table = position("mythras", diagram, blue_objective=SURVIVE, z=posted("mythras", arrives=8))
    assert not plan_of(table).startswith("Fall back")


@everywhere
def test_a_side_that_must_win_by_force_leaves_good_ground_when_the_enemy_will_not_come(rules):
    diagram = """
        . . # . . . . . . . . . . . . .
        a . . . . . . . . . . . . . . A
        b . # . . . . . . . . . . . . B
    """
    table = position(rules, diagram, a="spear", b="spear")
    assert plan_of(table).startswith("Hold")
    events = watch(table, lambda events: victims(events, "a") or victims(events, "b"))
    assert (victims(events, "a") or victims(events, "b")) and table.battle.round <= 8


def test_it_gives_up_good_ground_when_it_is_outshot():
    diagram = """
        . . # . . . . . . . . . . A
        a . . . . . . . . . . . . B
        b . # . . . . . . . . . . .
    """
    assert plan_of(position("mythras", diagram, a="spear", b="spear")).startswith("Hold")
    outshot = position("mythras", diagram, a="spear", b="spear", A="archer", B="archer")
    assert plan_of(outshot).startswith("Close quickly")


@everywhere
def test_posts_from_the_scenario_keep_a_sentry_a_guard_and_a_reserve_out_of_the_advance(rules):
    diagram = """
        h . g . . . . . . . . . . . . . . . . .
        . . . a . . . . . . . . . . . . . . . A
        . . r b . . . . . . . . . . . . . . . B
    """
    given = {
        "h": posted(rules, post="hold"),
        "g": posted(rules, guards="H"),
        "r": posted(rules, post="reserve"),
    }
    table = position(rules, diagram, **given)
    watch(table, lambda events: victims(events, "a") or victims(events, "b"))
    assert table["h"].cell == (0, 0)
    assert table.battle.gap(table["g"], table["h"]) <= 2
    assert table["r"].cell[0] <= max(x for x, _ in cells(table, "ab")) - 3


def test_a_guard_of_nobody_is_refused_with_the_names_that_would_do():
    with pytest.raises(BadInput, match='unknown friend "Aa"'):
        position("mythras", "a b . A", a=posted("mythras", guards="Aa"))


def test_arrows_go_at_different_foes_on_different_seeds():
    def first_shot(seed):
        match = game.start("mirror-mythras", seed=seed)
        while not (shots := [e for e in match.log() if e.kind is Kind.SHOOT]):
            match.answer(match.suggest().id)
        return shots[0].target.partition("-")[2]

    assert len(set(map(first_shot, range(10)))) >= 3


def test_the_hint_is_the_suggestion_at_every_question():
    match = game.start("broken-ford", seed=4)
    for _ in range(25):
        assert match.hint().option is match.suggest()
        match.answer(match.suggest().id)


@everywhere
def test_nobody_is_advised_to_step_in_among_four(rules):
    diagram = """
        . . . . A B .
        a . . . . . .
        . . . . C D .
    """
    table = position(rules, diagram)
    assert victims(watch(table, lambda events: victims(events, "a")), "a")
    assert sum(table.battle.gap(table["a"], table[each]) == 1 for each in "ABCD") <= 2
