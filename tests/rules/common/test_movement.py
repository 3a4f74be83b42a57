import pytest

from game.core.fighter import Status
from game.core.room import make_room
from game.rules.common.movement import cell_options, destinations, free_steps, push, routes, step_toward, walk
from tests.rules.common.plain import HIDDEN, LARGE, play, position


def columns(battle, mover, budget=4, **more):
    return [x for x, _ in destinations(battle, mover, routes(battle, mover, budget, **more))]


def test_a_mover_passes_through_friends_but_stops_only_on_a_free_cell():
    battle, mover, *_ = position("A.B...a")
    assert columns(battle, mover) == [1, 3, 4]


def test_a_system_can_make_friends_difficult_or_impassable():
    battle, mover, *_ = position("A.B...a")
    assert columns(battle, mover, friends=2) == [1, 3]
    assert columns(battle, mover, friends=None) == [1]


def test_a_foe_bars_the_way_until_it_is_helpless_and_then_is_difficult_ground():
    battle, mover, foe = position("A.a...")
    assert columns(battle, mover) == [1]
    foe.status = Status.DOWN
    assert columns(battle, mover) == [1, 2, 3]
    foe.status = Status.FLED
    assert columns(battle, mover) == [1, 2, 3, 4]


def test_a_diagonal_passes_between_friends_but_not_between_foes():
    battle, mover, *_ = position("AB\nC.\n.a")
    assert free_steps(battle, mover) == [(1, 1)]
    battle, mover, *_ = position("Aa\nb.")
    assert free_steps(battle, mover) == []


def test_a_flier_passes_over_foes_and_low_walls_but_lands_on_neither():
    battle, mover, _ = position("Aa=..")
    assert columns(battle, mover, flying=True) == [3, 4]


def test_a_large_creature_needs_room_for_all_of_itself():
    battle, mover, _ = position("A.....\n....a.", A=LARGE)
    assert columns(battle, mover) == [1, 2]


def test_a_large_creature_does_not_walk_into_a_cliff_or_out_over_a_chasm():
    for ground in "*_":
        battle, mover, _ = position(f"A..{ground}a\n...{ground}.", A=LARGE)
        assert columns(battle, mover) == [1]


def test_a_move_option_knows_its_path():
    battle, mover, _ = position("A...a")
    (option,) = cell_options(battle, mover, "move", [(2, 0)], routes(battle, mover, 4))
    assert (option.id, option.verb, option.path) == ("move:2,0", "move", ((1, 0), (2, 0)))


def test_a_hidden_foe_does_not_show_in_the_routes_and_is_found_by_walking_into_it():
    battle, mover, lurker = position("A.a..", a=HIDDEN)
    assert columns(battle, mover) == [1, 2, 3, 4]
    assert play(walk(battle, mover, [(1, 0), (2, 0), (3, 0)])) == 1
    assert mover.cell == (1, 0) and not lurker.hidden


def test_a_walk_goes_cell_by_cell_and_each_hazard_hurts():
    battle, mover, _ = position("A!!.a")
    assert play(walk(battle, mover, [(1, 0), (2, 0), (3, 0)])) == 3
    assert [event.cells[-1] for event in battle.events] == [(1, 0), (2, 0), (3, 0)]
    assert battle.setup.rules.calls == [("aa", "fire", 1)] * 2


def test_a_mover_halted_in_a_friends_cell_shifts_to_a_free_one():
    battle, mover, *_ = position("AB..a")

    def halt_at_the_second_step(cell):
        yield from ()
        return cell == (1, 0)

    play(walk(battle, mover, [(1, 0), (2, 0)], halt_at_the_second_step))
    assert mover.cell in [(0, 0), (2, 0)]


def test_one_who_recovers_under_another_gets_up_in_the_nearest_free_cell():
    battle, fallen, friend, _ = position("#AB.a")
    friend.cell = fallen.cell
    make_room(battle, fallen)
    assert fallen.cell == (2, 0)


@pytest.mark.parametrize(
    ("diagram", "column", "stopped"),
    [("Aa...", 3, False), ("Aa.#.", 2, True), ("Aa.b.", 2, True), ("Aa^..", 1, True), ("Aa=..", 1, True)],
)
def test_a_push_goes_away_from_the_pusher_until_no_cell_is_free(diagram, column, stopped):
    battle, pusher, victim, *_ = position(diagram)
    assert play(push(battle, pusher, victim, 2)) is stopped
    assert victim.cell == (column, 0)


def test_the_pusher_chooses_among_the_farther_cells_with_the_straightest_first():
    battle, pusher, victim = position("...\nAa.\n...")
    question = next(push(battle, pusher, victim, 1))
    assert question.fighter == pusher.id and question.options[0].cell == (2, 1)
    assert {option.cell for option in question.options} == {(2, 0), (2, 1), (2, 2)}


def test_a_push_over_a_drop_is_a_fall_and_ends_there():
    battle, pusher, victim = position("Aa___")
    play(push(battle, pusher, victim, 3))
    assert (victim.cell, battle.setup.rules.calls) == ((2, 0), [("a", "fall", 3)])


def test_a_step_toward_a_foe_goes_round_a_wall_rather_than_up_to_it():
    battle, mover, foe = position("A.#a\n..#.\n..#.\n....")
    steps = cell_options(battle, mover, "step", free_steps(battle, mover))
    assert step_toward(battle.board, [foe.cell], steps).cell == (1, 1)


def test_there_is_no_step_toward_a_foe_who_is_walled_off_or_best_awaited_here():
    battle, mover, foe = position("A.#a")
    assert step_toward(battle.board, [foe.cell], cell_options(battle, mover, "step", [(1, 0)])) is None
    battle, mover, foe = position(".Aa")
    back = cell_options(battle, mover, "step", [(0, 0)])
    assert step_toward(battle.board, [foe.cell], back) is back[0]
    assert step_toward(battle.board, [foe.cell], back, staying=mover.cell) is None
