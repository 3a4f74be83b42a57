import pytest

from tests.rules.mythcraft.positions import ARCHER, beast, encounter, given, hero, needs, sheet


@pytest.mark.parametrize(("dice", "damage"), [((9,), 0), ((10, 5), 7)])
def test_an_attack_hits_by_meeting_ar_and_adds_its_attribute_to_damage(dice, damage):
    assert encounter("A a", "Aa").choose("attack").roll(*dice)["a"].damage == damage


def test_the_log_shows_the_roll_its_modifiers_and_its_target():
    table = encounter("A a B", "AaB").choose("attack").roll(9, 1)
    assert (
        "Aa hits A (longsword) · d20 9 +2 Strength +1 flanking (TA) = 12 against Armour (AR) 12" in table.log
    )


def test_a_natural_one_misses_whatever_the_bonus():
    table = encounter("A a", "Aa", A=hero(attributes={"STR": 12})).choose("attack").roll(1)
    assert (table.question.kind, table["a"].damage) == ("action", 0)


def test_a_natural_twenty_deals_the_maximum_the_dice_again_and_luck():
    table = encounter("A a", "Aa", A=hero(attributes={"LUCK": 1}), a=beast(monster={"ar": 30}))
    assert table.choose("attack").roll(20, 3)["a"].damage == (8 + 2) + 3 + 1


def test_against_a_defence_out_of_reach_only_a_natural_twenty_hits():
    table = encounter("A a", "Aa", a=beast(defences={"AR": 40}))
    assert table.vantage.forecast(table.find("attack")).chance("hit") == pytest.approx(1 / 20)
    assert table.choose("attack").roll(19)["a"].damage == 0 and not table.question.rolls


def test_negative_luck_forbids_criticals():
    table = encounter("A a", "Aa", A=hero(attributes={"LUCK": -1}))
    assert table.choose("attack").roll(20, 3)["a"].damage == 3 + 2


def test_vulnerability_lowers_the_defence_and_widens_the_critical_range():
    table = encounter("A a", "Aa", a=beast(vulnerable={"sharp": 2}, resist={"sharp": 5}))
    assert table.vantage.forecast(table.find("attack")).chance("hit") == pytest.approx(13 / 20)
    assert table.choose("attack").roll(18, 1)["a"].damage == 10 + 1


def test_resistance_raises_the_defence_and_reduction_cuts_the_damage():
    table = encounter("A a", "Aa", a=beast(resist={"sharp": 2}, reduction=3))
    assert table.vantage.forecast(table.find("attack")).chance("hit") == pytest.approx(9 / 20)
    assert table.choose("attack").roll(12, 5)["a"].damage == 7 - 3


@pytest.mark.parametrize(
    ("luck", "vulnerable", "lowest"),
    [(0, 0, 20), (5, 0, 20), (6, 0, 19), (11, 0, 19), (12, 0, 18), (12, 1, 17), (12, 5, 16)],
)
def test_the_critical_range_widens_at_luck_six_and_twelve_but_never_past_sixteen(luck, vulnerable, lowest):
    table = encounter(
        "A a",
        "Aa",
        A=hero(attributes={"LUCK": luck}),
        a=beast(vulnerable={"sharp": vulnerable} if vulnerable else {}),
    )
    assert table.vantage.forecast(table.find("attack")).chance("critical") == pytest.approx(
        (21 - lowest) / 20
    )


def test_negative_luck_comes_off_the_roll_and_positive_luck_adds_nothing():
    assert needs(encounter("A a", "Aa", A=hero(attributes={"LUCK": -2}))) == 10 + 2
    assert needs(encounter("A a", "Aa", A=hero(attributes={"LUCK": 2}))) == 10


def test_a_shot_at_the_prone_has_one_td_and_none_has_ta_for_flanking():
    assert needs(given(encounter("A . a", "Aa", A=ARCHER), "a", "prone")) == 12 + 1
    assert needs(encounter("A . a B", "AaB", A=ARCHER)) == 12


def test_a_foe_two_cells_off_does_not_hamper_a_shot():
    assert needs(encounter("A . a", "Aa", A=ARCHER)) == 12


@pytest.mark.parametrize(("ally", "natural"), [("glaive", 9), ("longsword", 10), ("crossbow", 10)])
def test_an_ally_flanks_only_from_where_its_melee_weapon_reaches(ally, natural):
    assert needs(encounter("A a . B", "AaB", B=hero(weapons=[ally]))) == natural


@pytest.mark.parametrize(("diagram", "natural"), [("A . .\n. a .\n. . B", 9), ("A . .\n. a B\n. . .", 10)])
def test_a_corner_is_flanked_from_the_opposite_corner_alone(diagram, natural):
    assert needs(encounter(diagram, "AaB")) == natural


@pytest.mark.parametrize(("weapon", "cells"), [("longsword", 1), ("glaive", 2), ("sling", 8)])
def test_a_weapon_carries_as_far_as_its_reach_or_range(weapon, cells):
    def offered(gap):
        return encounter(f"A{'.' * (gap - 1)}a", "Aa", A=hero(weapons=[weapon])).offered("attack")

    assert offered(cells) and not offered(cells + 1)


def test_the_weapon_that_deals_most_for_its_price_comes_first():
    table = encounter("A a", "Aa", A=hero(weapons=["dagger", "longsword"])).choose("attack")
    assert [(o.id, o.price.amount) for o in table.offered()] == [
        ("weapon:longsword", 4),
        ("weapon:dagger", 2),
    ]
    assert table.vantage.forecast(table.find("weapon:dagger")).chance("hit") == pytest.approx(9 / 20)


def test_a_bot_sees_a_heros_weapon_in_hand_as_ready_and_all_of_a_monsters():
    both = {"weapons": ["glaive", "crossbow"]}
    table = encounter("A . . a", "Aa", A=hero(**both), a=beast(**both))
    seen = [(w.name, w.reach, w.ready, w.ranged) for w in sheet(table, "A").weapons]
    assert seen == [("Glaive", 2, True, False), ("Crossbow", 16, False, True)]
    assert [w.ready for w in sheet(table.choose("swap-weapon"), "A").weapons] == [False, True]
    assert [w.ready for w in sheet(table, "a").weapons] == [True, True]
    assert [w.ready for w in sheet(given(table, "a", "prone"), "a").weapons] == [False, False]
