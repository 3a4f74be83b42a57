import pytest

from game.core.fighter import Status
from tests.rules.mythwatch.positions import BODY, Fight, door, person, warrior
from tests.support.table import Table


def row(*columns):
    return {(column, 0) for column in columns}


@pytest.mark.parametrize("grid", ["square", "hex"])
def test_mw1_a_fight_on_either_grid_ends_without_a_death(grid):
    fight = Fight("Aa", scenario={"grid": grid}, a=person(resolve=2))
    fight.attack("a", hits=2, of=4).roll(BODY)
    assert fight.battle.outcome.winners == ("blue",)
    assert fight["a"].status is Status.SURRENDERED


def test_mw2_everyone_rolls_agility_and_most_hits_go_first():
    table = Table(
        "mythwatch", "A.a.b", {"A": person(agility=2), "a": person(agility=3), "b": person(agility=2)}
    )
    table.roll(4, 3).roll(1, 2, 3).roll(6, 5)
    assert table.battle.order == ["b", "aa", "a"]
    assert table.question.fighter == "b"


def test_mw2_ties_go_to_agility_then_to_mythmakers_then_by_lot():
    slow = person(agility=1)
    table = Table("mythwatch", "a.b.A.c", {"A": slow, "a": slow, "b": slow, "c": person(agility=2)})
    table.roll(1, 1, 1, 1, 1)
    assert table.question.dice == "1d2"
    table.roll(2)
    assert table.battle.order == ["c", "aa", "b", "a"]


def test_mw2_the_order_is_rolled_once_and_holds_in_later_rounds():
    fight = Fight("A...a").choose("end-turn").choose("end-turn")
    assert fight.battle.round == 2 and fight.acting("A")


def test_a_reinforcement_rolls_into_the_order_when_it_arrives():
    fight = Fight("A...a.b", b=person() | {"arrives": 2}).choose("end-turn").choose("end-turn")
    fight.throw(hits=1, of=4)
    assert fight.battle.order == ["b", "aa", "a"] and fight.acting("b")


def test_mw3_three_points_buy_a_move_an_attack_and_a_stunt():
    fight = Fight("A....a")
    assert fight.points("A") == 3
    fight.choose("move", cell=(4, 0)).attack("a", hits=0, of=4)
    assert fight.points("A") == 1
    fight.choose("trip").throw(hits=0, of=4)
    assert fight.acting("a")


def test_mw3_points_are_not_saved_for_the_next_turn():
    assert Fight("A...a").choose("end-turn").choose("end-turn").points("A") == 3


def test_mw4_a_move_is_four_squares_diagonals_included():
    fight = Fight("A.....\n......\n......\n......\n......\n.....a")
    assert fight.cells() == {(x, y) for x in range(5) for y in range(5)} - {(0, 0)}


def test_difficult_ground_costs_two_squares_even_at_the_tail_of_a_move():
    fight = Fight("A...::..a").choose("move", cell=(3, 0))
    assert fight.cells(cost="free") == row(2)
    assert fight.cells(cost="1 action point") == row(0, 1, 4, 5)


@pytest.mark.parametrize("diagram", ["A.B...a", "A.a...b", "A.=...a"])
def test_mw5_nobody_passes_through_a_friend_a_foe_or_a_thing(diagram):
    assert Fight(diagram).cells() == row(1)


@pytest.mark.parametrize("diagram", ["AB.\nC..\n..a", "Aa.\nb..", "A#.\na.."])
def test_mw4_a_diagonal_step_between_two_fighters_passes_through_neither(diagram):
    assert Fight(diagram).find("move", cell=(1, 1)).path == ((1, 1),)


def test_nobody_steps_diagonally_between_two_walls():
    assert Fight("A#.\n#..\n..a").cells() == set()


def test_mw5_someone_who_surrendered_still_fills_a_square_until_you_change_places():
    fight = Fight("Aa....b").given("a", status=Status.SURRENDERED)
    assert fight.cells() == set()
    assert fight.vantage.suggest().verb == "change-places"
    fight.choose("change-places")
    assert (fight["A"].cell, fight["a"].cell, fight.points("A")) == ((1, 0), (0, 0), 2)


def test_mw6_unused_squares_last_until_the_next_point_is_spent():
    fight = Fight("aA........").given("A", cell=(2, 0)).choose("move", cell=(1, 0))
    assert fight.cells(cost="free") == row(2, 3, 4)
    fight.attack("a", hits=0, of=4)
    assert fight.cells(cost="free") == set()
    assert fight.cells() == row(2, 3, 4, 5)


def test_mw6_a_longer_walk_uses_up_the_old_move_before_paying_for_a_new_one():
    fight = Fight("A..........a").choose("move", cell=(1, 0)).choose("move", cell=(6, 0))
    assert (fight.points("A"), fight.battle.turn.squares) == (1, 2)


def test_mw10_a_door_is_free_and_the_move_goes_on_through_it():
    fight = Fight("A......a", scenario=door(2, 0)).choose("move", cell=(1, 0)).choose("interact")
    assert fight.points("A") == 2
    assert fight.cells(cost="free") == row(0, 2, 3, 4)


def test_mw10_a_door_can_be_shut_behind_you_but_not_flapped_for_ever():
    fight = Fight("A....a", scenario=door(1, 0)).choose("interact").choose("move", cell=(2, 0))
    fight.choose("interact")
    assert not fight.battle.board.fits((1, 0))
    assert not fight.offered("interact")
    assert fight.choose("end-turn").choose("end-turn").offered("interact")


def test_mw10_standing_up_takes_a_point_but_no_roll():
    fight = Fight("A...a").given("A", prone=True)
    assert fight.cells() == set()
    fight.choose("stand")
    assert fight.points("A") == 2 and fight.cells() == row(1, 2, 3)


def test_mw12_becoming_worn_in_a_fire_takes_the_third_point_away_at_once():
    fight = Fight("A!......a").given("A", resolve=7).choose("move", cell=(4, 0))
    assert (fight["A"].resolve, fight.points("A")) == (5, 1)


def test_fire_hurts_again_when_a_turn_begins_in_it():
    fight = Fight("A!..a").choose("move", cell=(1, 0)).choose("end-turn").choose("end-turn")
    assert fight["A"].resolve == 10 - 2 - 2


def test_mw23_a_fighter_flees_only_from_the_edge():
    fight = Fight("....\n.A..\n...a")
    assert not fight.offered("flee")
    fight.choose("move", cell=(0, 1)).choose("flee")
    assert fight["A"].status is Status.FLED
    assert fight.battle.outcome.winners == ("red",)
    assert fight.aftermath("A") == "Got away."


def test_mw24_fleet_moves_five():
    assert Fight("A.......a", A=person(talents=["fleet"])).cells() == row(1, 2, 3, 4, 5)


def test_walking_away_from_an_ordinary_foe_is_free():
    fight = Fight("aA....").choose("move", cell=(5, 0))
    assert fight.acting("A") and fight["A"].cell == (5, 0)


def test_mw24_a_sentinel_strikes_one_who_leaves_its_reach_once_a_round():
    fight = Fight("aA....", a=person(talents=["sentinel"])).choose("move", cell=(2, 0))
    fight.choose("sentinel").throw(hits=2, of=4)
    assert (fight["A"].resolve, fight["A"].cell) == (8, (2, 0))
    fight.choose("move", cell=(1, 0)).choose("move", cell=(2, 0))
    assert fight.acting("A")
    fight.choose("move", cell=(1, 0)).choose("end-turn").choose("end-turn").choose("move", cell=(2, 0))
    assert fight.question.kind == "sentinel"


def test_a_sentinel_lets_a_foe_move_about_within_a_spears_reach():
    fight = Fight("aA....", a=warrior("sentinel", weapons=["spear"])).choose("move", cell=(2, 0))
    assert fight.acting("A")
    assert fight.choose("move", cell=(3, 0)).question.kind == "sentinel"


def test_a_move_warns_of_sentinels_and_fire_on_the_way():
    fight = Fight("!.A.a", a=warrior("sentinel", weapons=["spear"]))
    assert fight.find("move", cell=(3, 0)).hint == ""
    assert "may strike" in fight.find("move", cell=(1, 0)).hint
    assert "fire" in Fight("A!..a").find("move", cell=(3, 0)).hint


def test_being_broken_by_a_sentinel_ends_the_move():
    fight = Fight("aA....", a=person(talents=["sentinel"])).given("A", resolve=1).choose("move", cell=(4, 0))
    fight.choose("sentinel").throw(hits=2, of=4).roll(BODY)
    assert fight["A"].cell == (1, 0)


def test_the_hidden_are_seen_once_a_foe_is_next_to_them():
    fight = Fight("....\nA.=a", a=person() | {"hidden": True})
    assert fight["a"].hidden
    fight.choose("move", cell=(3, 0))
    assert not fight["a"].hidden


def test_a_beaten_rider_leaves_the_saddle():
    fight = Fight("Aa.\n..b", a=person(resolve=2) | {"rides": "wolf"})
    assert fight.targets() == ["a"]
    fight.attack("a", hits=2, of=4).roll(BODY)
    assert fight["a"].carried_by is None and fight["a"].cell != fight.battle.fighters["a.mount"].cell


def test_a_mount_has_no_turn_of_its_own():
    fight = Fight("A..a.\n.....", a=person() | {"rides": "wolf"})
    assert [fight.choose("end-turn").question.fighter for _ in range(2)] == ["a", "aa"]


def test_a_step_up_one_level_takes_two_squares():
    assert Fight("A^^^^^a").cells() == row(1, 2, 3)


def test_a_route_counts_the_squares_in_hand_and_those_of_the_new_move():
    fight = Fight("A.........a").choose("move", cell=(1, 0))
    assert [fight.find("move", cell=(x, 0)).routes.costs[x, 0] for x in (2, 4, 5, 8)] == [1, 3, 4, 7]


def test_a_move_provokes_a_sentinel_only_by_leaving_its_own_reach():
    fight = Fight("a.A...", a=person(talents=["sentinel"]))
    assert not any(option.risky for option in fight.offered("move"))
    assert fight.given("A", cell=(1, 0)).find("move", cell=(2, 0)).provokes == ("a",)
    assert Fight("A!..a").find("move", cell=(3, 0)).hazard == "fire"


def test_a_sentinel_lets_the_broken_go_and_a_broken_sentinel_strikes_nobody():
    sentinel = person(talents=["sentinel"])
    fight = Fight("aA...B", a=sentinel).given("A", resolve=0)
    assert not fight.find("move", cell=(3, 0)).risky and fight.choose("move", cell=(3, 0)).acting("A")
    fight = Fight("Aa...B", first="a", A=sentinel).given("A", resolve=0)
    assert fight.choose("move", cell=(3, 0)).acting("a")


def test_a_sentinel_who_lets_one_go_keeps_its_attack():
    fight = Fight("aA....", a=person(talents=["sentinel"])).choose("move", cell=(2, 0)).choose("pass")
    assert fight.choose("move", cell=(1, 0)).choose("move", cell=(2, 0)).question.kind == "sentinel"


def test_places_are_changed_only_with_a_neighbour_of_ones_size_who_has_given_up():
    assert not Fight("aAB").offered("change-places")
    assert not Fight("A.a.b").given("a", status=Status.SURRENDERED).offered("change-places")
    assert not Fight("Aa..b").given("a", status=Status.FLED).offered("change-places")
    assert not Fight("Aa..b\n.....", a="ogre").given("a", status=Status.SURRENDERED).offered("change-places")


def test_being_broken_by_a_sentinel_prevents_a_change_of_places():
    fight = Fight("bAa.B", b=person(talents=["sentinel"])).given("a", status=Status.SURRENDERED)
    fight.given("A", resolve=1).choose("change-places").choose("sentinel").throw(2, of=4).roll(BODY)
    assert fight["A"].cell == (1, 0)


def test_the_hidden_are_seen_without_cover():
    assert not Fight("A..a", a=person() | {"hidden": True})["a"].hidden


def test_hacking_at_a_barricade_takes_a_point():
    fight = Fight("A..a", scenario={"features": [{"kind": "barricade", "at": (1, 0)}]})
    assert fight.choose("interact").roll(1).points("A") == 2
