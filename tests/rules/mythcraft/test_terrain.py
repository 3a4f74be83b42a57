import pytest

from game.core.display.overlays import Hold
from tests.rules.mythcraft.positions import ARCHER, beast, encounter, hero, markers, needs, standing_on


@pytest.mark.parametrize(("between", "bonus"), [(".", 0), ("=", 2), ("&", 3)])
def test_mc10_a_low_wall_or_a_tree_covers_against_missiles(between, bonus):
    table = encounter(f"A . {between} a", "Aa", A=ARCHER)
    assert needs(table) == 12 + bonus
    assert table.vantage.shelter("aa", (3, 0)).label == (f"Partial cover +{bonus}" if bonus else "No cover")
    assert table.choose("attack").roll(12 + bonus, 4)["a"].damage == 4


def test_total_cover_stops_a_shot_and_partial_cover_does_nothing_in_melee():
    assert not encounter("A . # a", "Aa", A=ARCHER).offered("attack")
    assert needs(encounter("A = a", "Aa", A=hero(weapons=["glaive"]))) == 10


def test_mc10_high_ground_gives_one_ta():
    table = standing_on(encounter("A a", "Aa"), A="^")
    assert table.choose("attack").roll(9, 1)["a"].damage == 3


def test_ta_does_not_help_a_spell():
    assert needs(standing_on(encounter("A . a", "Aa", A=hero(weapons=["grave-bolt"])), A="^")) == 10


def test_mc10_undergrowth_halves_a_move():
    table = encounter('A " " " " a', "Aa")
    assert [option.cell for option in table.offered("move")] == [(1, 0), (2, 0)]


def test_mc10_mc11_undergrowth_conceals_for_one_ta_and_one_td():
    assert needs(standing_on(encounter("A a", "Aa"), A='"')) == 9
    table = standing_on(encounter("A a", "Aa"), a='"')
    assert (markers(table, "a"), table.choose("attack").roll(10)["a"].damage) == (["Concealed"], 0)


def test_mc10_roots_give_two_ta_to_a_trip():
    assert needs(encounter("A a", "Aa"), "trip") == 10
    assert markers(standing_on(encounter("A a", "Aa"), a=";").choose("trip").roll(8), "a") == ["Prone"]


def test_mc10_a_foe_shoved_into_roots_falls_prone():
    table = encounter("A a ;", "Aa").choose("shove").roll(8)
    assert (table["a"].cell, markers(table, "a")) == ((2, 0), ["Prone"])


def test_mc11_ta_and_td_stack_and_cancel():
    table = standing_on(encounter("A a B", "AaB"), A="^", a='"').choose("attack").roll(9, 1)
    assert "+1 flanking (TA) +1 high ground (TA) −1 Concealed target (TD) = 12" in table.log


def test_each_adjacent_foe_gives_a_shot_one_td():
    assert needs(encounter("a A b", "Aab", A=ARCHER)) == 12 + 2


@pytest.mark.parametrize("grid", ["square", "hex"])
def test_only_an_ally_on_the_opposite_side_flanks(grid):
    assert needs(encounter("A a B", "AaB", {"grid": grid})) == 9
    assert needs(encounter("A a .\n. B .", "AaB", {"grid": grid})) == 10


def test_mc12_sand_needs_sand():
    assert encounter("A a", "aA").vantage.why_not("a", "kick-sand") == "There is no sand underfoot."


@pytest.mark.parametrize(("natural", "shown"), [(8, []), (9, ["Blinded"])])
def test_mc12_kicked_sand_is_dex_against_ant(natural, shown):
    table = encounter("A a", "aA", A=hero(attributes={"AWR": 2}), a="sailor")  # DEX 3 against ANT 12
    assert markers(standing_on(table, a=",").choose("kick-sand").roll(natural), "A") == shown


def test_the_overlays_show_a_glaive_outreaching_a_monster():
    table = encounter("A . a .", "Aa", A=hero(weapons=["glaive"]), a=beast(speed=1))
    (zone,), (link,) = table.vantage.reach("aa"), table.vantage.links()
    assert (zone.cells, zone.targets) == (((1, 0), (2, 0)), ("a",))
    assert (link.first, link.hold) == ("aa", Hold.KEEPS_OFF)
    assert set(table.vantage.danger("a").moves) == {(1, 0), (3, 0)}


def test_roots_help_no_trick_but_a_trip():
    assert needs(standing_on(encounter("A a .", "Aa"), a=";"), "shove") == 10 - 2
