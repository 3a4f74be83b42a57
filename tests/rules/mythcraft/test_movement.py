from game.core.fighter import Status
from tests.rules.mythcraft.positions import (
    encounter,
    given,
    hero,
)


def test_a_run_costs_a_point_for_each_speed_or_part_of_one():
    table = encounter("A . . . . . . . . . . a", "Aa")
    assert max(option.cell for option in table.offered("move")) == (4, 0)
    table.choose("run").choose("run", cell=(9, 0))
    assert (table["A"].cell, table["A"].points) == ((9, 0), 1)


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


def farthest(table):
    return max(option.cell[0] for option in table.offered("move"))


def test_armour_takes_its_cells_off_speed_and_slowed_halves_the_rest_rounding_up():
    table = encounter("A . . . . . . . a", "Aa", A=hero(speed=6, armour="mail"))
    assert (farthest(table), farthest(given(table, "A", "slowed"))) == (5, 3)


def test_an_allys_cell_costs_double_and_a_foe_blocks_the_way():
    assert farthest(encounter("A B . . . . a", "ABa")) == 3
    assert farthest(encounter("A . a . . . .", "Aa")) == 1


def test_a_cell_is_five_feet():
    assert "Aa moves 15 ft" in encounter("A . . . a", "Aa").choose("move", cell=(3, 0)).log


def test_a_run_needs_two_points_and_goes_a_speed_for_each():
    table = encounter("A . . . . . . . . . . a", "Aa")
    assert not given(table, "A", points=1).offered("run")
    prices = [option.price.amount for option in given(table, "A", points=2).choose("run").offered()]
    assert prices == [1] * 4 + [2] * 4


def test_nobody_flees_from_the_middle_or_while_halted():
    assert not encounter(". . . .\n. A . .\n. . . a", "Aa").offered("flee")
    assert not given(encounter("A . a", "Aa"), "A", "halted").offered("flee")


def test_being_knocked_prone_ends_a_move():
    laid = {"situation": {"traps": [{"side": "red", "trap": "trip", "at": [1, 0]}]}}
    assert encounter("A . . . a", "Aa", laid).choose("move", cell=(3, 0)).roll(10)["A"].cell == (1, 0)


def test_one_who_falls_in_a_fire_does_not_spring_the_trap_in_it():
    laid = {"situation": {"traps": [{"side": "red", "trap": "snare", "at": [2, 0]}]}}
    table = given(encounter("B A ! . a", "ABa", laid), "A", damage=12).choose("move", cell=(3, 0)).roll(1)
    assert (table["A"].cell, len(table.battle.traps)) == ((2, 0), 1)


def test_every_way_through_fire_says_so():
    def burning(table, verb):
        return {option.cell[0]: option.hazard for option in table.offered(verb)}

    expected = {1: "", 2: "fire", 3: "fire"}
    table = encounter("A . ! . a", "Aa", A="rogue")
    assert burning(table, "move") == burning(table.choose("run"), "run") == expected
    assert burning(encounter("a . ! . A", "aA", a="shade").choose("vanish"), "slip") == expected
