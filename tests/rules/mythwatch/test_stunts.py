import pytest

from game.core.fighter import Status
from tests.rules.mythwatch.positions import BODY, Fight, barrel, person, warrior


def test_mw7_a_leap_costs_a_point_on_top_of_the_move_which_then_goes_on():
    fight = Fight("A._....a").choose("move", cell=(1, 0))
    assert fight.find("leap").cost == "1 action point"
    fight.choose("leap").throw(2, of=4)
    assert (fight["A"].cell, fight.points("A")) == ((3, 0), 1)
    assert fight.cells(cost="free") == {(4, 0)}


def test_mw7_a_leap_from_standing_pays_for_both_the_move_and_the_stunt():
    fight = Fight("A_....a")
    assert fight.find("leap").cost == "2 action points"
    assert fight.choose("leap").throw(2, of=4).points("A") == 1


def test_mw7_a_failed_leap_ends_the_move():
    fight = Fight("A._....a").choose("move", cell=(1, 0)).choose("leap").throw(1, of=4)
    assert (fight["A"].cell, fight["A"].resolve, fight.points("A")) == ((1, 0), 10, 1)
    assert fight.cells(cost="free") == set()


def test_mw7_a_cliff_is_climbed_with_the_better_of_body_and_agility():
    fight = Fight("A**..a", A=person(body=2, agility=5))
    assert fight.cells() == set()
    assert fight.choose("climb").throw(2, of=5)["A"].cell == (1, 0)


@pytest.mark.parametrize("gap", ["_", "$", "!", "=", "-"])
def test_mw9_one_can_leap_a_chasm_water_fire_or_a_low_wall(gap):
    fight = Fight(f"A{gap}..a").choose("leap").throw(2, of=4)
    assert (fight["A"].cell, fight["A"].resolve) == ((2, 0), 10)


@pytest.mark.parametrize("diagram", ["A#..a", "A%..a", "A___.a", "A_a..", "A_^.a", "A...a"])
def test_there_is_no_leap_over_a_wall_or_three_squares_or_without_a_landing(diagram):
    assert not Fight(diagram).offered("leap")


def test_a_gap_of_two_squares_needs_three_hits():
    assert Fight("A__..a").choose("leap").throw(2, of=4)["A"].cell == (0, 0)
    assert Fight("A__..a").choose("leap").throw(3, of=4)["A"].cell == (3, 0)


def test_mw9_sand_costs_the_next_roll_two_dice_and_no_resolve():
    fight = Fight("A.a", a=person(weapons=["sling"])).choose("throw-sand").throw(4, of=4)
    assert fight["a"].resolve == 10
    fight.choose("end-turn").attack("A", 0, of=2).attack("A", 0, of=3)
    assert "Dazzled" not in fight.conditions("a")


def test_sand_flies_two_squares_is_easy_on_sand_and_is_not_found_in_water():
    assert not Fight("A..a").offered("throw-sand")
    assert not Fight("A~a").given("A", cell=(1, 0)).offered("throw-sand")
    assert Fight("A,a").given("A", cell=(1, 0)).choose("throw-sand").throw(1, of=4)["a"].dazzled
    assert not Fight("A.a").choose("throw-sand").throw(1, of=4)["a"].dazzled


def test_a_beast_has_no_hand_to_throw_sand_with():
    assert not Fight("A.a", A="wolf").offered("throw-sand")


def test_a_trip_lowers_defence_by_one():
    fight = Fight("Aa").choose("trip").throw(2, of=4)
    assert fight["a"].resolve == 10
    assert fight.attack("a", 1, of=4)["a"].resolve == 8


def test_mw9_a_barrel_knocks_down_friend_and_foe_along_three_squares():
    fight = Fight("A.aB.b", scenario=barrel(1, 0)).choose("tip-barrel").throw(2, of=4)
    assert [fight[letter].prone for letter in "aBb"] == [True, True, False]
    assert [fight[letter].resolve for letter in "aBb"] == [10, 10, 10]
    assert (1, 0) in fight.cells() and not fight.offered("tip-barrel")


def test_a_failed_tip_leaves_the_barrel_standing():
    fight = Fight("A.a..", scenario=barrel(1, 0)).choose("tip-barrel").throw(1, of=4)
    assert not fight["a"].prone and fight.offered("tip-barrel")


def test_mw9_spilt_water_ends_the_move_of_whoever_steps_in_it():
    fight = Fight("A.....a", scenario=barrel(1, 0)).choose("tip-barrel").throw(2, of=4).choose("end-turn")
    assert fight.cells() == {(5, 0), (4, 0)}
    assert fight.choose("move", cell=(4, 0)).cells(cost="free") == set()


def test_the_tipper_picks_the_line_and_the_one_with_a_foe_is_suggested():
    fight = Fight(".....\nA....\n..a..", scenario=barrel(1, 1)).choose("tip-barrel")
    assert fight.cells("spill") == {(2, 0), (4, 1), (2, 2)}
    assert {option.label for option in fight.offered()} == {"North-east", "East", "South-east"}
    assert fight.vantage.suggest().cell == (2, 2)


@pytest.mark.parametrize(("hits", "column"), [(1, 1), (2, 2), (3, 2), (4, 3)])
def test_mw9_a_shove_pushes_one_square_or_two_and_does_no_damage(hits, column):
    fight = Fight("Aa...").choose("shove").throw(hits, of=4)
    assert (fight["a"].cell, fight["a"].resolve) == ((column, 0), 10)


@pytest.mark.parametrize(("ground", "loss"), [("_", 6), ("!", 2), ("$", 2)])
def test_mw9_a_push_off_a_bridge_costs_resolve_whatever_the_armour(ground, loss):
    fight = Fight(f"Aa{ground}.", a=warrior(armour="plate")).choose("shove").throw(4, of=4)
    assert (fight["a"].cell, fight["a"].resolve) == ((2, 0), 10 - loss)


def test_the_drop_is_the_suggested_way_to_push():
    fight = Fight("Aa.\n.._", a=person(resolve=6))
    assert fight.vantage.suggest().verb == "shove"
    fight.choose("shove").throw(2, of=4).suggested().roll(BODY)
    assert fight["a"].cell == (2, 1) and fight["a"].status is Status.FLED


def test_nobody_is_shoved_into_a_wall():
    assert not Fight("Aa#").offered("shove")


def test_a_larger_foe_takes_a_hit_more_to_trip():
    fight = Fight("Aa..\n....", a="ogre")
    assert not fight.choose("trip").throw(2, of=4)["a"].prone
    assert fight.choose("trip").throw(3, of=4)["a"].prone


def test_mw24_a_trickster_has_an_extra_die_for_stunts_against_foes():
    assert Fight("Aa", A=person(talents=["trickster"])).choose("trip").throw(2, of=5)["a"].prone


def test_a_rally_restores_two_once_for_each_ally():
    fight = Fight("A...B.a").given("B", resolve=3)
    assert fight.choose("rally", "B").throw(1, of=4)["B"].resolve == 3
    assert fight.choose("rally", "B").throw(2, of=4)["B"].resolve == 5
    assert not fight.offered("rally")


def test_a_rally_reaches_neither_the_broken_nor_past_four_squares():
    assert not Fight("AB...C.a").given("B", resolve=0).given("C", resolve=3).offered("rally")


@pytest.mark.parametrize(("before", "after"), [(3, 6), (9, 10)])
def test_mw24_inspiring_rallies_for_three_but_never_past_full(before, after):
    fight = Fight("AB.a", A=person(talents=["inspiring"])).given("B", resolve=before)
    assert fight.choose("rally", "B").throw(2, of=4)["B"].resolve == after


@pytest.mark.parametrize(("ground", "offered"), [("^", False), ("*", True)])
def test_a_drop_of_two_levels_is_a_gap_even_with_someone_in_it(ground, offered):
    fight = Fight(f"{ground}a{ground}..A").given("A", cell=(0, 0))
    assert bool(fight.offered("leap")) is offered
    assert bool(fight.given("a", cell=(4, 0)).offered("leap")) is offered


def test_there_is_no_leap_out_of_deep_water_or_through_someone():
    assert not Fight("$$.aA").given("A", cell=(0, 0)).offered("leap")
    assert not Fight("A$.a").given("a", cell=(1, 0)).offered("leap")


def test_the_prone_and_the_large_neither_leap_nor_climb():
    assert not Fight("A_..a").given("A", prone=True).offered("leap")
    assert not Fight("a.*..A\n..*...", first="a", a="ogre").offered("climb")


def test_one_level_is_a_step_and_no_climb_and_nobody_climbs_onto_someone():
    assert not Fight("A^..a").offered("climb")
    assert not Fight("A*..a").given("a", cell=(1, 0)).offered("climb")


@pytest.mark.parametrize(
    ("diagram", "verb", "squares"), [("A_....a", "leap", 2), ("A__...a", "leap", 3), ("A***..a", "climb", 2)]
)
def test_a_crossing_uses_its_squares_and_needs_a_new_move_if_fewer_are_left(diagram, verb, squares):
    def with_left(left, spent=1):
        fight = Fight(diagram)
        fight.battle.turn.spent, fight.battle.turn.squares = spent, left
        return fight.restart_step()

    assert [with_left(left).find(verb).price.amount for left in (squares - 1, squares)] == [2, 1]
    assert not with_left(squares - 1, spent=2).offered(verb)
    assert with_left(squares).choose(verb).throw(4, of=4).points("A") == 1
    assert with_left(4).choose(verb).throw(4, of=4).battle.turn.squares == 4 - squares


def test_a_sentinel_who_breaks_a_leaper_stops_the_leap():
    fight = (
        Fight("aA_..B", a=person(talents=["sentinel"])).given("A", resolve=1).choose("leap").throw(2, of=4)
    )
    assert fight.choose("sentinel").throw(2, of=4).roll(BODY)["A"].cell == (1, 0)


def test_a_stunt_is_not_offered_against_one_who_suffers_it_already():
    fight = Fight("Aa").given("a", prone=True, dazzled=True)
    assert not fight.offered("trip") and not fight.offered("throw-sand")


def test_a_shove_and_a_trip_reach_one_square():
    fight = Fight("A.a.")
    assert not fight.offered("shove") and not fight.offered("trip")


def test_sand_is_easy_on_rubble_too():
    assert Fight("A:a").given("A", cell=(1, 0)).choose("throw-sand").throw(1, of=4)["a"].dazzled


def test_a_push_within_deep_water_is_harmless_and_one_from_above_is_a_fall_alone():
    assert Fight("A$$a").given("a", cell=(1, 0)).choose("shove").throw(2, of=4)["a"].resolve == 10
    assert Fight("A^$a").given("a", cell=(1, 0)).choose("shove").throw(2, of=4)["a"].resolve == 8


@pytest.mark.parametrize(("diagram", "column"), [("A.#a", 1), ("A.^a", 1), ("A...a", 2)])
def test_a_barrel_needs_to_be_next_to_you_with_level_ground_beyond(diagram, column):
    assert not Fight(diagram, scenario=barrel(column, 0)).offered("tip-barrel")


def test_the_water_leaves_those_who_have_given_up_alone():
    fight = Fight("A.B.a", scenario=barrel(1, 0)).given("B", resolve=0).choose("tip-barrel").throw(2, of=4)
    assert (fight["B"].prone, fight["a"].prone) == (False, True)


def test_a_rally_needs_lost_resolve_and_rolls_mind_with_no_die_for_a_trickster():
    assert not Fight("AB.a").offered("rally")
    fight = Fight("A.a", A=person(talents=["trickster"], mind=3)).given("A", resolve=3)
    assert fight.choose("rally").throw(2, of=3)["A"].resolve == 5
