import pytest

from game.rules.mythcraft.content import Defence
from tests.rules.mythcraft.positions import beast, encounter, given, hero, markers, needs, sheet, view


def test_the_five_defences_are_ten_plus_an_attribute_and_armour():
    scores = {"DEX": 1, "END": 2, "AWR": 3, "INT": -1, "CHA": 4}
    table = encounter("A a", "Aa", A=hero(attributes=scores, armour="leather", shield=True))
    facts = dict(view(table, "blue").fighter("aa").sheet.facts)
    figures = [int(facts[each.label]) for each in Defence]
    assert figures == [12 + 1, 11 + 1, 12 + 1, 13, 9, 14]


def test_defending_adds_two_until_the_next_turn():
    table = encounter("A a", "aA").choose("defend").choose("end-turn").choose("attack").roll(11)
    assert "= 13 against Armour (AR) 14 (12 +2 Protected)" in table.log
    assert markers(table.choose("end-turn"), "a") == []


@pytest.mark.parametrize(("natural", "asked"), [(9, False), (10, True), (11, True), (12, False)])
def test_a_dodge_is_offered_only_when_two_more_would_turn_the_hit(natural, asked):
    table = encounter("A a", "Aa").choose("end-turn").choose("attack").roll(natural)
    assert (table.question.kind == "dodge") is asked


def test_a_dodge_spends_a_reactive_point():
    table = encounter("A a", "Aa").choose("end-turn").choose("attack").roll(11).choose("dodge")
    assert (table["A"].damage, table["A"].points) == (0, 3)


@pytest.mark.parametrize(("weapon", "ar"), [("longsword", 11), ("glaive", 10)])
def test_a_shield_adds_one_unless_the_weapon_takes_both_hands(weapon, ar):
    assert needs(encounter("A a", "aA", A=hero(weapons=[weapon], shield=True))) == ar


def test_a_figure_on_the_sheet_replaces_what_attributes_and_armour_give():
    assert needs(encounter("A a", "aA", A=hero(armour="leather", defences={"AR": 17}))) == 17


def test_protection_raises_the_three_physical_defences_alone():
    facts = dict(sheet(encounter("A a", "Aa").choose("defend"), "A").facts)
    assert [facts[each.label] for each in Defence] == ["12"] * 3 + ["10"] * 3


def test_the_protected_cannot_defend_again():
    assert not encounter("A a", "Aa").choose("defend").offered("defend")


@pytest.mark.parametrize(("ability", "natural"), [("miasma", 10 + 2), ("befuddle", 10)])
def test_cover_raises_fort_but_not_log(ability, natural):
    assert needs(encounter("A = . a", "aA", a=beast(abilities=[ability])), "hinder") == natural


def test_the_resistance_of_armour_adds_to_the_wearers_own():
    wearer = hero(armour="leather", resist={"blunt": 1})
    assert needs(encounter("A a", "aA", A=wearer, a=beast(weapons=["morningstar"]))) == 12 + 2 + 1


def test_taking_the_hit_keeps_the_point():
    table = encounter("A a", "Aa").choose("end-turn").choose("attack").roll(11).choose("take-the-hit").roll(5)
    assert (table["A"].damage, table["A"].points) == (5, 4)


@pytest.mark.parametrize(("points", "asked"), [(0, False), (1, True)])
def test_a_dodge_needs_one_reactive_point(points, asked):
    table = given(encounter("A a", "aA"), "A", points=points).choose("attack").roll(10)
    assert (table.question.kind == "dodge") is asked


@pytest.mark.parametrize(("attributes", "ar", "natural"), [({"LUCK": 6}, 19, 19), ({"LUCK": -1}, 19, 20)])
def test_there_is_no_dodging_a_critical_or_a_natural_twenty(attributes, ar, natural):
    table = encounter("A a", "Aa", A=hero(defences={"AR": ar}), a=beast(attributes=attributes))
    assert table.choose("end-turn").choose("attack").roll(natural).question.dice == "1d6"


def test_there_is_no_dodging_an_unseen_attacker():
    table = encounter("A a", "Aa", a=beast() | {"hidden": True}).choose("end-turn")
    assert table.choose("attack").roll(8, 1).question.dice == "1d6"


def test_there_is_no_dodging_a_trick():
    assert markers(encounter("A a", "Aa").choose("end-turn").choose("trip").roll(10), "A") == ["Prone"]


def test_there_is_no_dodging_on_ones_own_turn():
    table = encounter(". A a", "aA").choose("pursue").choose("end-turn").choose("move", cell=(0, 0))
    assert table.roll(10).question.dice == "1d6"


def test_a_monster_never_dodges():
    assert given(encounter("A a", "Aa"), "a", points=2).choose("attack").roll(10).question.dice == "1d8"
