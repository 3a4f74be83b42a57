import pytest

from game.core.fighter import Status
from game.core.ruleset import Harm
from tests.rules.mythcraft.positions import (
    beast,
    encounter,
    given,
    hero,
    markers,
    standing_on,
)


@pytest.mark.parametrize(("end", "hp"), [(-3, 12), (-2, 14), (-1, 14), (0, 16), (2, 16), (3, 18), (12, 24)])
def test_hit_points_follow_level_and_end(end, hp):
    assert encounter("A a", "Aa", A=hero(level=2, attributes={"END": end}))["A"].hp == hp


@pytest.mark.parametrize(("die", "shown"), [(7, []), (8, ["Bloodied"])])
def test_mc19_a_monster_is_bloodied_once_its_damage_is_half_its_hp(die, shown):
    assert markers(encounter("A a", "Aa").choose("attack").roll(10, die), "a") == shown


def test_mc19_a_monster_dies_once_its_damage_equals_its_hp():
    table = encounter("A a", "Aa").choose("attack").roll(10, 8).choose("end-turn").choose("end-turn")
    table.choose("attack").roll(10, 8)
    assert (table["a"].damage, table["a"].status) == (20, Status.DEAD)


def felled(**others):
    """A has 13 HP and takes 7 + 6."""
    table = encounter("B A a", "aAB", a=beast(weapons=["greataxe"]), **others)
    return table.choose("attack", "A").roll(15, 7).choose("attack", "A").roll(15, 6)


def test_a_fallen_hero_gains_a_death_point_each_turn_and_dies_at_eight():
    table = felled()
    assert (table["A"].status, table["A"].death_points) == (Status.DOWN, 1)
    for _ in range(2 * 7):
        assert table["A"].status is Status.DOWN
        table.choose("end-turn")
    assert table["A"].status is Status.DEAD


def test_an_int_check_at_ten_stabilises():
    table = felled().choose("stabilise").roll(10).choose("end-turn").choose("end-turn")
    assert (table["A"].death_points, markers(table, "A")) == (1, ["Stable"])


def test_healing_counts_from_zero_and_wakes():
    table = felled(B=hero(abilities=["mend"])).choose("heal", "A").roll(3)
    assert (table["A"].status, table["A"].hp) == (Status.FIGHTING, 5)


def test_the_aftermath_tallies_a_slain_monsters_damage():
    table = encounter("A a", "Aa", a="skeleton").choose("attack").roll(15, 8)
    assert list(table.rules.panels.aftermath(table.battle, table["a"])) == [
        "Took 10 damage, against 8 hit points."
    ]


def test_fire_burns_whoever_is_shoved_in_and_again_as_its_turn_starts():
    table = encounter("A a !", "Aa").choose("shove").roll(8, 4).choose("end-turn").roll(2)
    assert table["a"].damage == 6


def test_a_fall_into_a_chasm_takes_every_hit_point():
    assert encounter("A a _", "Aa").choose("shove").roll(8, 2)["a"].status is Status.DEAD


def test_a_fall_of_one_level_is_harmless():
    table = encounter("A a", "Aa")
    assert list(table.rules.play.harm(table.battle, table["a"], Harm("fall", 1))) == []


def test_a_hero_may_be_given_its_hit_points():
    assert encounter("A a", "Aa", A=hero(hp=31))["A"].hp == 31


def test_a_hit_rolls_at_least_one_damage_before_dr():
    weakling = beast(attributes={"STR": -3})
    assert encounter("A a", "aA", a=weakling).choose("attack").roll(13, 1)["A"].damage == 1
    assert (
        encounter("A a", "aA", a=weakling, A=hero(reduction=2)).choose("attack").roll(13, 1)["A"].damage == 0
    )


@pytest.mark.parametrize(("dice", "death_points"), [(11, 0), (12, 4)])
def test_a_blow_to_minus_the_maximum_gives_four_death_points(dice, death_points):
    table = encounter("B A a", "aAB", a=beast(weapons=["greataxe"], attributes={"STR": 2}))
    given(table, "A", damage=12).choose("attack", "A").roll(15, dice)  # 12 + 2 + 12 is twice 13
    assert (table["A"].status, table["A"].death_points) == (Status.DOWN, death_points)


@pytest.mark.parametrize(("natural", "stable"), [(6, False), (7, True)])
def test_stabilising_adds_int_and_takes_two_points(natural, stable):
    table = felled(B=hero(attributes={"INT": 3})).choose("stabilise").roll(natural)
    assert (table["A"].stable, table["B"].points) == (stable, 2)


def test_only_a_dying_ally_next_to_you_can_be_stabilised():
    table = encounter("B . A a", "BaA")
    assert not given(table, "A", status=Status.DOWN, damage=13).offered("stabilise")
    assert given(table, "A", cell=(1, 0)).offered("stabilise")
    assert not given(table, "A", stable=True).offered("stabilise")
    assert not given(table, "A", stable=False, side="red").offered("stabilise")


def test_hurt_while_down_gives_a_death_point_and_ends_stable():
    lava = {"name": "Lava", "initiative": 16, "damage": "1d6", "areas": [[[0, 0], [0, 0]]]}
    table = encounter("A . B . a", "BaA", {"situation": {"hazards": [lava]}})
    given(table, "A", status=Status.DOWN, damage=13, stable=True).choose("end-turn").roll(15, 1)
    assert (table["A"].stable, table["A"].death_points) == (False, 1)


def test_healing_from_far_below_zero_wakes_prone_with_all_that_was_rolled():
    table = given(encounter("B A a", "BaA", B=hero(abilities=["mend"])), "A", status=Status.DOWN, damage=20)
    assert (table.choose("heal", "A").roll(6)["A"].hp, markers(table, "A")) == (8, ["Prone"])


def test_healing_stops_at_full_and_is_not_offered_to_the_unhurt():
    table = given(encounter("B A a", "BaA", B=hero(abilities=["mend"])), "A", damage=2)
    assert [option.target for option in table.offered("heal")] == ["aa"]
    assert table.choose("heal").roll(6)["A"].damage == 0


def test_a_fall_of_two_levels_deals_a_d6_less_dr_and_leaves_prone():
    table = standing_on(encounter("A a .", "Aa", a=beast(reduction=1)), A="*", a="*").choose("shove").roll(8)
    assert table.question.dice == "1d6"
    assert (table.roll(5)["a"].damage, markers(table, "a")) == (4, ["Prone"])


def test_wear_keeps_damage_death_points_and_only_limited_uses():
    table = encounter("A a", "Aa", A=hero(abilities=["rage", "ward"]))
    given(table, "A", damage=12, death_points=3, times_used={"rage": 1, "ward": 4})
    fresh, wear = (
        encounter("A a", "Aa", A=hero(abilities=["rage"]))["A"],
        table.rules.wear.of(table.battle, table["A"]),
    )
    wear.weigh_on(fresh)
    assert (wear.used, fresh.hp, fresh.death_points, fresh.times_used) == ({"rage": 1}, 1, 3, {"rage": 1})
    with pytest.raises(ValueError, match="13 damage leaves none of its 13 HP"):
        table.rules.wear(damage=13).weigh_on(fresh)


def test_a_wound_is_called_bloodied_only_as_it_crosses_the_half():
    def calls(damage):
        return (
            "is Bloodied"
            in given(encounter("A a", "Aa"), "a", damage=damage).choose("attack").roll(10, 1).log
        )

    assert [calls(damage) for damage in (6, 7, 10)] == [False, True, False]


def test_only_the_dying_gain_death_points_and_the_fallen_keep_nothing():
    table = (
        given(encounter("B A a", "aAB"), "A", "shaken", damage=12, points=2).choose("attack", "A").roll(19, 1)
    )
    assert (table["A"].points, table["A"].special_points, table["A"].conditions) == (0, 0, {})
    assert (table.choose("end-turn")["A"].death_points, table["B"].death_points) == (1, 0)


def test_a_long_fall_deals_all_that_is_rolled_if_that_is_more_than_is_left():
    table = given(encounter("A a _", "Aa"), "a", damage=17).choose("shove").roll(8)
    assert (table.question.dice, table.roll(9)["a"].damage) == ("2d6", 17 + 9)


def test_a_trap_logs_its_dice():
    laid = {"situation": {"traps": [{"side": "red", "trap": "snare", "at": [1, 0]}]}}
    assert "1d6 = 4 sharp" in encounter("A . a", "Aa", laid).choose("move", cell=(1, 0)).roll(5, 4).log


def test_a_severe_hazard_deals_its_dice_and_no_more():
    table = encounter("A a", "Aa")
    burning = table.rules.play.harm(table.battle, table["a"], Harm("lava", 3))
    assert next(burning).dice == "3d6"
    with pytest.raises(StopIteration):
        burning.send(7)
    assert (table["a"].damage, markers(table, "a")) == (7, [])
