import pytest

from game.core.fighter import Status
from tests.rules.mythcraft.positions import beast, encounter, hero, markers


@pytest.mark.parametrize(("cor", "points"), [(-3, 1), (-2, 2), (-1, 2), (0, 3), (1, 3), (2, 4), (5, 5)])
def test_a_hero_has_three_points_plus_half_its_cor(cor, points):
    assert encounter("A . a", "Aa", A=hero(attributes={"COR": cor}))["A"].points == points


@pytest.mark.parametrize(("level", "points"), [(1, 4 + 2), (3, 4 + 3), (7, 4 + 4)])
def test_unspent_points_carry_over_up_to_half_the_level_plus_one(level, points):
    table = encounter("A . a", "Aa", A=hero(level=level)).choose("end-turn").choose("end-turn")
    assert table["A"].points == points


def test_banking_pays_for_a_weapon_that_costs_more_than_a_turn():
    table = encounter("A . a", "Aa", A=hero(weapons=["arbalest"]))
    assert table.vantage.why_not("aa", "attack") == "An attack takes 5 AP, and Aa has 4."
    table.choose("end-turn").choose("end-turn").choose("attack").roll(2)
    assert table["A"].points == 1


def test_a_monster_pays_one_action_for_anything_and_banks_nothing():
    table = encounter("A a", "aA", a=beast(weapons=["greataxe"])).choose("attack").roll(2)
    assert table["a"].points == 1
    table.choose("end-turn").choose("end-turn")
    assert table["a"].points == 2


def test_a_run_costs_a_point_for_each_speed_or_part_of_one():
    table = encounter("A . . . . . . . . . . a", "Aa")
    assert max(option.cell for option in table.offered("move")) == (4, 0)
    table.choose("run").choose("run", cell=(9, 0))
    assert (table["A"].cell, table["A"].points) == ((9, 0), 1)


def test_attacking_with_another_weapon_includes_the_point_to_draw_it():
    table = encounter("A . a", "Aa", A=hero(weapons=["dagger", "crossbow"]))
    assert table.find("attack").cost == "4 AP"
    table.choose("attack").roll(2)
    assert (table["A"].weapon.id, table["A"].points) == ("crossbow", 0)


def test_rage_gives_two_points_for_this_turns_melee_attacks():
    table = encounter("A a", "Aa", A=hero(abilities=["rage"]))
    table.choose("rage").choose("attack").roll(2).choose("attack").roll(2)  # 4 + 2 pays 3 twice
    assert (table.question.fighter, table["A"].points, table["A"].special_points) == ("a", 0, 0)


def test_reactive_points_pay_to_exploit_a_foe_who_leaves():
    table = encounter("A a . .", "Aa").choose("end-turn").choose("move", cell=(3, 0))
    table.choose("exploit").roll(10, 4)
    assert (table["a"].damage, table["a"].cell, table["A"].points) == (6, (3, 0), 1)


def test_a_hero_with_too_few_points_is_not_asked_to_exploit():
    table = encounter("A a . .", "Aa").choose("defend").choose("end-turn").choose("move", cell=(3, 0))
    assert table.question.kind == "action"


def test_a_step_cannot_be_exploited():
    table = encounter("A a . .", "Aa").choose("end-turn")
    assert table.find("move", cell=(2, 0)).hint == "Aa may attack as you leave."
    table.choose("step", cell=(2, 0))
    assert (table.question.kind, table["a"].cell) == ("action", (2, 0))


def test_a_monster_exploits_once_and_only_after_pursuing():
    table = encounter(". . A a", "aA").choose("pursue").choose("end-turn")
    table.choose("move", cell=(1, 0)).roll(15, 3).choose("move", cell=(2, 0)).choose("move", cell=(0, 0))
    assert (table.question.kind, table["A"].damage) == ("action", 3)


@pytest.mark.parametrize(("natural", "asked"), [(9, False), (10, True), (11, True), (12, False)])
def test_a_dodge_is_offered_only_when_two_more_would_turn_the_hit(natural, asked):
    table = encounter("A a", "Aa").choose("end-turn").choose("attack").roll(natural)
    assert (table.question.kind == "dodge") is asked


def test_a_dodge_spends_a_reactive_point():
    table = encounter("A a", "Aa").choose("end-turn").choose("attack").roll(11).choose("dodge")
    assert (table["A"].damage, table["A"].points) == (0, 3)


def test_mc20_the_dazed_have_three_points_and_neither_react_nor_bank():
    table = encounter("A a", "Aa", a=beast(abilities=["befuddle"])).choose("end-turn")
    table.choose("hinder").roll(11).choose("attack").roll(10, 1)  # 11 - 1 TD meets LOG 10
    assert (markers(table, "A"), table["A"].damage, table["A"].points) == (["Dazed"], 1, 3)
    table.choose("end-turn").choose("end-turn")
    assert (markers(table, "A"), table["A"].points) == ([], 4)


def test_mc17_retreat_is_possible_from_the_edge_once_out_of_reach():
    table = encounter(". A a", "Aa")
    assert table.vantage.why_not("aa", "flee") == "Get out of A’s reach first."
    table.choose("move", cell=(0, 0)).choose("flee")
    assert (table["A"].status, table.battle.outcome.winners) == (Status.FLED, ("red",))


def test_mc13_the_default_objective_is_met_when_the_last_foe_surrenders():
    table = encounter("A a", "Aa")
    assert not table.offered("surrender")
    table.choose("attack").roll(15, 8).choose("end-turn").choose("surrender")
    assert table.battle.outcome.winners == ("blue",)


def test_a_door_costs_a_hero_one_point():
    table = encounter("A . a", "Aa", {"features": [{"kind": "door", "at": [1, 0]}]}).choose("interact")
    assert (table["A"].points, table.battle.board.fits((1, 0))) == (3, True)


def test_the_reach_overlay_says_when_the_attack_cannot_be_paid_for():
    table = encounter("A a .", "Aa")
    assert [zone.label for zone in table.vantage.reach("aa")] == ["Longsword, 3 AP"]
    table.choose("attack").roll(2)
    assert [zone.label for zone in table.vantage.reach("aa")] == ["Longsword, 3 AP: only 1 left"]


def test_a_move_warns_of_a_pursuer_whose_reach_it_passes_through():
    table = encounter("A . . . .\n# # a # #", "aA").choose("pursue").choose("end-turn")
    assert [option.cell for option in table.offered("move") if option.hint] == [(4, 0)]
