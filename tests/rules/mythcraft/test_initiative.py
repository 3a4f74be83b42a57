import pytest

from game.core.fighter import Status
from game.files.errors import BadFile
from tests.rules.mythcraft.positions import (
    beast,
    encounter,
    hero,
    seated,
    view,
)

ROCKSLIDE = {
    "name": "Rockslide",
    "initiative": 16,
    "bonus": 4,
    "damage": "1d8",
    "areas": [[[0, 0], [1, 0]], [[4, 0], [5, 0]]],
}
HORDE = {"name": "Crypt", "initiative": 5, "side": "red", "fighter": "skeleton", "at": [5, 0]}


def order(table, side="blue"):
    return [slot.fighter or slot.label for slot in view(table, side).order]


def test_mc21_initiative_is_d20_plus_awr_highest_first():
    table = seated("A . B . a", A=hero(attributes={"AWR": 3})).roll(10, 12, 14)
    assert [(s.fighter, s.note) for s in view(table, "blue").order] == [
        ("a", "14"),
        ("aa", "13"),
        ("bb", "12"),
    ]


def test_mc21_the_order_repeats_without_a_new_roll():
    table, turns = encounter("A . B . a", "aBA"), []
    for _ in range(6):
        turns.append((table.battle.round, table.question.fighter))
        table.choose("end-turn")
    assert turns == [(1, "a"), (1, "bb"), (1, "aa"), (2, "a"), (2, "bb"), (2, "aa")]


def test_mc22_a_tie_goes_to_the_higher_awr_without_a_roll():
    table = seated("A . . a", a=beast(attributes={"AWR": 2})).roll(12, 10)
    assert order(table) == ["a", "aa"]
    assert table.question.kind == "action"


def test_mc22_equal_awr_rolls_off_and_those_who_tie_again_roll_again():
    table = seated("A B . a").roll(9, 9, 9).roll(4, 15, 4).roll(2, 3)
    assert order(table) == ["bb", "a", "aa"]


def test_mc18_both_sides_see_the_order_with_the_environment_in_it():
    table = encounter("A . . a . .", "Aa", {"situation": {"hazards": [ROCKSLIDE], "hordes": [HORDE]}})
    assert order(table, "blue") == order(table, "red") == ["aa", "Rockslide", "a", "Crypt"]


def test_mc18_a_rockslide_strikes_its_marked_ground_in_its_slot_every_round():
    table = encounter("A . . . a .", "Aa", {"situation": {"hazards": [ROCKSLIDE]}})
    assert view(table, "blue").marks[0].cells == ((0, 0), (1, 0))
    table.choose("end-turn").roll(6, 5)  # 6 + 4 meets REF 10
    assert (table["A"].damage, table["a"].damage) == (5, 0)
    assert view(table, "blue").marks[0].cells == ((4, 0), (5, 0))
    table.choose("end-turn").choose("end-turn").roll(6, 7)
    assert (table["A"].damage, table["a"].damage) == (5, 7)


def test_mc16_a_hazard_leaves_alone_the_side_that_it_spares():
    table = encounter("A a . . . .", "Aa", {"situation": {"hazards": [ROCKSLIDE | {"spares": ["red"]}]}})
    table.choose("end-turn").roll(6, 5)
    assert (table.question.kind, table["a"].damage) == ("action", 0)


def test_mc18_a_horde_replaces_its_fallen_until_the_reserve_is_spent():
    table = encounter("A . a . . .", "Aa", {"situation": {"hordes": [HORDE | {"most": 1, "reserve": 2}]}})

    def play_round():
        number = table.battle.round
        while table.battle.round == number:
            table.roll(20) if table.question.rolls else table.choose("end-turn")
        return [f.id for f in table.battle.fighters.values() if f.called_by and f.fighting]

    def slay(name):
        table.battle.set_status(table.battle.fighters[name], Status.DEAD)
        table.restart_step()

    assert play_round() == play_round() == ["skeleton-1"]
    slay("skeleton-1")
    while "skeleton-2" not in table.battle.fighters or table.question.rolls:
        table.roll(19) if table.question.rolls else table.choose("end-turn")
    slay("skeleton-2")
    assert play_round() == []


def test_a_reinforcement_rolls_initiative_and_rolls_off_a_tie():
    table = encounter("A . a b", "Aa", b={"is": "beast", "arrives": 2})
    table.choose("end-turn").choose("end-turn").roll(15).roll(3, 11)
    assert order(table) == ["aa", "b", "a"]


def test_a_situation_that_names_a_missing_side_is_refused():
    with pytest.raises(BadFile, match=r'unknown side "redd"\. Did you mean "red"'):
        seated("A . a", {"situation": {"hordes": [HORDE | {"side": "redd"}]}})


def test_the_environment_loses_ties():
    table = encounter(
        "A . . a . .",
        "Aa",
        {"situation": {"hordes": [HORDE | {"initiative": 15}]}},
        a=beast(attributes={"AWR": -3}),
    )
    assert order(table) == ["aa", "a", "Crypt"]


@pytest.mark.parametrize(("natural", "turns"), [(19, ["aa", "skeleton-1"]), (16, ["skeleton-1", "aa"])])
def test_a_newcomer_first_acts_when_its_place_next_comes_up(natural, turns):
    table = encounter("A . . a . .", "aA", a="bonecaller").choose("summon").roll(natural)
    assert [table.choose("end-turn").question.fighter for _ in turns] == turns
