import pytest

from tests.rules.mythcraft.positions import beast, encounter, given, hero


@pytest.mark.parametrize(("cor", "points"), [(-3, 1), (-2, 2), (-1, 2), (0, 3), (1, 3), (2, 4), (5, 5)])
def test_a_hero_has_three_points_plus_half_its_cor(cor, points):
    assert encounter("A . a", "Aa", A=hero(attributes={"COR": cor}))["A"].points == points


@pytest.mark.parametrize(("level", "points"), [(1, 4 + 2), (3, 4 + 3), (7, 4 + 4)])
def test_unspent_points_carry_over_up_to_half_the_level_plus_one(level, points):
    table = encounter("A . a", "Aa", A=hero(level=level)).choose("end-turn").choose("end-turn")
    assert table["A"].points == points


def test_banking_pays_for_a_weapon_that_costs_more_than_a_turn():
    table = encounter("A . a", "Aa", A=hero(weapons=["arbalest"]))
    assert table.vantage.why_not("aa", "attack") == "An attack takes 5 action points, and Aa has 4."
    table.choose("end-turn").choose("end-turn").choose("attack").roll(2)
    assert table["A"].points == 1


def test_a_monster_pays_one_action_for_anything_and_banks_nothing():
    table = encounter("A a", "aA", a=beast(weapons=["greataxe"])).choose("attack").roll(2)
    assert table["a"].points == 1
    table.choose("end-turn").choose("end-turn")
    assert table["a"].points == 2


def test_attacking_with_another_weapon_includes_the_point_to_draw_it():
    table = encounter("A . a", "Aa", A=hero(weapons=["dagger", "crossbow"]))
    assert table.find("attack").cost == "4 action points"
    table.choose("attack").roll(2)
    assert (table["A"].weapon.id, table["A"].points) == ("crossbow", 0)


def test_rage_gives_two_points_for_this_turns_melee_attacks():
    table = encounter("A a", "Aa", A=hero(abilities=["rage"]))
    table.choose("rage").choose("attack").roll(2).choose("attack").roll(2)  # 4 + 2 pays 3 twice
    assert (table.question.fighter, table["A"].points, table["A"].special_points) == ("a", 0, 0)


def test_a_door_costs_a_hero_one_point():
    table = encounter("A . a", "Aa", {"features": [{"kind": "door", "at": [1, 0]}]}).choose("interact")
    assert (table["A"].points, table.battle.board.fits((1, 0))) == (3, True)


def test_the_reach_overlay_says_when_the_attack_cannot_be_paid_for():
    table = encounter("A a .", "Aa")
    assert [zone.label for zone in table.vantage.reach("aa")] == ["Longsword, 3 action points"]
    table.choose("attack").roll(2)
    assert [zone.label for zone in table.vantage.reach("aa")] == ["Longsword, 3 action points: only 1 left"]


@pytest.mark.parametrize(("level", "banked"), [(1, 2), (2, 2), (3, 3), (4, 3), (9, 6)])
def test_half_the_level_rounds_up_in_the_limit_on_banking(level, banked):
    table = encounter("A . a", "Aa", A=hero(level=level, action_points=9)).choose("end-turn")
    assert table.choose("end-turn")["A"].points == 9 + banked


@pytest.mark.parametrize(
    ("verb", "points"),
    [("move", 1), ("swap-weapon", 1), ("search", 1), ("defend", 2), ("shove", 2), ("trip", 2), ("menace", 2)],
)
def test_each_action_costs_what_the_table_says_and_is_not_offered_for_less(verb, points):
    def with_points(left):
        table = encounter(". A a .", "Aa", A=hero(weapons=["longsword", "dagger"]))
        return given(table, "A", points=left, special_points=3)

    assert with_points(4).choose(verb)["A"].points == 4 - points
    assert with_points(points).offered(verb) and not with_points(points - 1).offered(verb)


def test_standing_up_costs_one_point():
    assert given(encounter("A . a", "Aa"), "A", "prone").choose("stand-up")["A"].points == 3


def test_hacking_at_a_barricade_costs_two_points_and_deals_a_blow():
    table = encounter("A . a", "Aa", {"features": [{"kind": "barricade", "at": [1, 0]}]})
    assert not given(table, "A", points=1).offered("interact")
    assert given(table, "A", points=2).offered("interact")
    given(table, "A", points=4).choose("interact").roll(1)
    assert (table["A"].points, [each.damage for each in table.battle.features.values()]) == (2, [1 + 2])


@pytest.mark.parametrize(("strength", "points"), [(-1, 6), (0, 5), (2, 3), (3, 2), (5, 2)])
def test_str_comes_off_a_longswords_five_points_down_to_two(strength, points):
    table = encounter("A a", "Aa", A=hero(attributes={"STR": strength}, action_points=9))
    assert table.find("attack").price.amount == points


def test_a_price_is_in_points_for_a_hero_and_in_actions_for_a_monster():
    prices = [encounter("A a", order).find("attack").price for order in ("Aa", "aA")]
    assert [(price.amount, price.unit) for price in prices] == [(3, "action-point"), (1, "action")]


@pytest.mark.parametrize(("weapons", "left"), [(["crossbow"], (1, 4)), (["crossbow", "dagger"], (3, 2))])
def test_special_points_pay_neither_for_a_shot_nor_for_drawing(weapons, left):
    table = given(encounter("A a", "Aa", A=hero(weapons=weapons)), "A", special_points=4).choose("attack")
    if table.offered("weapon"):
        table.choose("weapon:dagger")
    assert (table["A"].points, table["A"].special_points) == left


def test_special_points_keep_a_turn_open_and_end_with_it():
    table = given(encounter("A a", "Aa"), "A", points=2, special_points=3)
    assert table.choose("defend").question.fighter == "aa"
    assert table.choose("end-turn")["A"].special_points == 0
