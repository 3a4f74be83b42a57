import pytest

from game.ai.recruit import recruit
from game.ai.veteran import veteran
from game.core.fighter import Status
from game.core.rng import Rng
from tests.rules.mythcraft.positions import FIELD, beast, encounter, given, hero


def test_mc2_a_clever_monster_is_advised_to_counter_each_heros_style():
    def advised(ability):
        table = encounter(
            "A . . . a . . . B", "aAB", A=hero(weapons=["crossbow"]), a=beast(abilities=[ability])
        )
        return table.vantage.suggest().target

    assert advised("grasping-roots") == "bb", "slow the swordsman who has yet to close"
    assert advised("miasma") == "aa", "spoil the aim of the one who can already shoot"


def test_the_advice_uses_each_roles_ability():
    roles = {"shade": "vanish", "trapper": "set-trap", "bosun": "hinder", "bonecaller": "summon"}
    assert {name: encounter(FIELD, "aA", a=name).vantage.suggest().verb for name in roles} == roles
    assert encounter("A b . a", "abA", a="hedge-witch").vantage.suggest().verb == "bolster"


def test_with_no_foe_in_sight_and_no_clue_only_points_that_cannot_be_banked_go_on_searching():
    table = encounter("A . . . . . . . a", "Aa", a={"is": "shade", "hidden": True})
    for _ in range(4 - 2):
        assert table.vantage.suggest().verb == "search"
        table.choose("search").roll(1)
    assert table.vantage.suggest().verb == "end-turn"


def choices(table):
    """What the veteran and the recruit would do."""
    return tuple(seat(table.vantage, Rng("test")).verb for seat in (veteran, recruit))


def fallen(diagram, death_points, points=4):
    table = encounter(diagram, "A" + "".join(c for c in diagram if c.isalpha() and c != "A"))
    given(table, "B", status=Status.DOWN, damage=13, death_points=death_points)
    return given(table, "A", points=points)


def test_in_a_melee_the_veteran_stabilises_with_points_that_buy_no_blow():
    assert choices(fallen("B A a", death_points=1)) == ("attack", "attack")
    assert choices(fallen("B A a", death_points=1, points=2)) == ("stabilise", "end-turn")


def test_the_veteran_gives_up_a_blow_for_a_friend_about_to_die_or_once_the_fight_is_won():
    assert choices(fallen("B A a", death_points=5)) == ("stabilise", "attack")
    two_to_one = fallen("B A a C", death_points=1)
    assert choices(two_to_one) == ("attack", "attack"), "26 HP against 20 is no sure thing"
    assert choices(given(two_to_one, "a", damage=7)) == ("stabilise", "attack")


def test_the_veteran_walks_to_a_friend_about_to_die():
    table = fallen("B . . A a", death_points=5)
    assert veteran(table.vantage, Rng("test")).cell == (1, 0)


def rockslide(*corners):
    hazard = {"name": "Rockslide", "initiative": 1, "bonus": 6, "damage": "2d8", "areas": [corners]}
    return {"situation": {"hazards": [hazard]}}


ROCKSLIDE = rockslide([1, 0], [2, 1])


def picks(table):
    return veteran(table.vantage, Rng("test"))


def test_the_veteran_spends_its_last_point_on_leaving_the_marked_ground():
    table = encounter(". . A a .\n. . . . .", "Aa", ROCKSLIDE)
    leaving = picks(given(table, "A", points=1))
    assert leaving.cell[0] not in (1, 2)
    assert choices(table)[1] == "end-turn"


def test_it_gives_up_a_blow_that_would_leave_it_under_the_rockslide():
    table = given(encounter(". . A a .\n. . . . .", "Aa", ROCKSLIDE), "A", points=3)
    assert choices(table) == ("move", "attack")


def test_its_last_move_does_not_end_on_the_marked_ground():
    def would_rather_wait(scenario):
        table = given(encounter("a" + " ." * 20 + " A", "aA", scenario), "a", points=1)
        return any(each.worth > 0 for each in table.vantage.appraise() if each.option.verb == "end-turn")

    assert would_rather_wait(rockslide([1, 0], [9, 0]))
    assert not would_rather_wait(rockslide([12, 0], [13, 0]))


def test_an_archers_spare_point_goes_on_a_step_that_costs_a_monster_one_of_its_two_actions():
    table = encounter(". . . . A a", "Aa", A=hero(weapons=["crossbow"]), a=beast(weapons=["greataxe"]))
    assert choices(given(table, "A", points=1)) == ("move", "end-turn")


def test_a_leg_sweep_takes_a_spare_point_but_not_the_place_of_a_finishing_blow():
    sentinel = hero(abilities=["leg-sweep"])
    assert picks(given(encounter("A a", "Aa", A=sentinel), "A", points=1)).verb == "hinder"
    weak = given(encounter("A a", "Aa", A=sentinel), "a", damage=17)
    assert picks(given(weak, "A", points=3)).verb == "attack"


@pytest.mark.parametrize(("points", "closes"), [(7, True), (4, False)])
def test_banked_points_buy_two_moves_if_a_blow_is_left_after_them(points, closes):
    table = given(encounter("A" + " ." * 6 + " a", "Aa"), "A", points=points)
    assert (
        any(each.option.cell and each.foe and each.worth > 0 for each in table.vantage.appraise()) == closes
    )
