import pytest

from game.core.display.view import Tone
from game.core.fighter import Status
from game.rules.mythcraft.content import Condition
from game.rules.mythcraft.play.conditions import MARKERS
from tests.rules.mythcraft.positions import (
    ARCHER,
    beast,
    encounter,
    given,
    hero,
    markers,
    needs,
    sheet,
    standing_on,
    view,
)


def test_mc20_sickened_keeps_the_worse_die_and_wears_a_marker_until_its_turn_ends():
    table = encounter("A . a", "aA", a=beast(abilities=["miasma"]))
    table.choose("hinder").roll(10).choose("move", cell=(1, 0))
    (marker,) = view(table, "red").fighter("aa").sheet.conditions
    assert (marker.name, marker.tone) == ("Sickened", Tone.BAD)
    table.choose("attack").roll(19, 9).choose("end-turn")
    assert (table["a"].damage, markers(table, "A")) == (0, [])


def test_mc20_every_condition_has_a_marker_of_its_own():
    assert len({MARKERS[condition].icon for condition in Condition}) == len(Condition)


def test_mc11_menace_is_cha_against_will_and_shaken_takes_two_off_the_d20():
    table = encounter("A a", "aA", a=beast(attributes={"CHA": 1})).choose("menace").roll(9).choose("end-turn")
    table.choose("attack").roll(11)
    assert "d20 11 +2 Strength −2 Shaken = 11 against Armour (AR) 12" in table.log


def test_mc20_the_dazed_have_three_points_and_neither_react_nor_bank():
    table = encounter("A a", "Aa", a=beast(abilities=["befuddle"])).choose("end-turn")
    table.choose("hinder").roll(11).choose("attack").roll(10, 1)  # 11 - 1 TD meets LOG 10
    assert (markers(table, "A"), table["A"].damage, table["A"].points) == (["Dazed"], 1, 3)
    table.choose("end-turn").choose("end-turn")
    assert (markers(table, "A"), table["A"].points) == ([], 4)


def test_the_prone_are_easier_to_strike_attack_worse_and_must_stand_to_move():
    table = encounter("A a .", "Aa", A=hero(weapons=["dagger"])).choose("trip").roll(10)
    assert needs(table) == 11
    table.choose("attack").roll(2)
    assert (needs(table), table.offered("move")) == (11, [])
    assert table.choose("stand-up").offered("move")


def test_mc11_mc12_everyone_is_unseen_to_the_blinded_until_a_point_rinses_its_eyes():
    table = standing_on(encounter("A a", "aA"), a=",").choose("kick-sand").roll(10)
    table.choose("attack").roll(2, 8, 1)  # The better die, with 2 TA, meets AR 10.
    assert (table["A"].damage, needs(table)) == (1, 11)
    table.choose("end-turn").choose("end-turn")
    assert markers(table, "A") == ["Blinded"]
    table.choose("rinse-eyes")
    assert (markers(table, "A"), table["A"].points, needs(table)) == ([], 6 - 1, 10)


def test_a_dazed_monster_has_two_actions_at_most():
    table = encounter("A a", "Aa", a=beast(monster={"actions": 4}))
    assert given(table, "a", "dazed").choose("end-turn")["a"].points == 2


@pytest.mark.parametrize("condition", ["dazed", "shaken", "sickened", "slowed"])
def test_a_hindrance_lasts_through_the_victims_next_turn(condition):
    table = given(encounter("A a", "aA"), "A", condition).choose("end-turn")
    assert table["A"].has(condition) and not table.choose("end-turn")["A"].has(condition)


def test_a_hindrance_taken_on_ones_own_turn_outlasts_that_turn():
    content = {"situation": {"traps": [{"side": "red", "trap": "miasma", "at": [1, 0]}]}}
    table = encounter("A . . a", "Aa", content).choose("move", cell=(1, 0)).roll(10).choose("end-turn")
    assert markers(table, "A") == ["Sickened"]


@pytest.mark.parametrize("condition", ["halted", "pursuing"])
def test_halted_and_pursuing_end_as_the_bearers_turn_starts(condition):
    table = given(encounter("A B a", "ABa"), "a", condition).choose("end-turn")
    assert table["a"].has(condition) and not table.choose("end-turn")["a"].has(condition)


def test_the_better_die_of_the_unseen_and_the_worse_of_the_sickened_cancel():
    table = given(encounter("A a", "Aa", A=hero() | {"hidden": True}), "A", "sickened")
    assert table.choose("attack").roll(8).question.dice == "1d8"


def test_the_prone_cannot_use_a_two_handed_weapon():
    assert not given(encounter("A a", "Aa", A=hero(weapons=["glaive"])), "A", "prone").offered("attack")


def test_the_blinded_shoot_no_farther_than_they_reach_and_do_not_react():
    table = given(encounter("A b . a", "Aab", A=ARCHER), "A", "blinded")
    assert [option.target for option in table.offered("attack")] == ["b"]
    table = given(encounter("A a . .", "Aa"), "A", "blinded").choose("end-turn")
    assert table.choose("move", cell=(3, 0)).question.kind == "action"


def test_a_bot_sees_each_condition_by_its_id():
    table = given(encounter("A a", "Aa"), "A", "prone", "slowed", damage=7, hidden=True)
    assert [each.id for each in sheet(table, "A").conditions] == ["bloodied", "hidden", "prone", "slowed"]
    assert [each.id for each in sheet(given(table, "A", status=Status.DOWN), "A").conditions] == ["dying"]
