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
    assert choices(fallen("B A a C", death_points=1)) == ("stabilise", "attack")


def test_the_veteran_walks_to_a_friend_about_to_die():
    table = fallen("B . . A a", death_points=5)
    assert veteran(table.vantage, Rng("test")).cell == (1, 0)
