"""Steps, pushes and doors are offered as if nobody were hidden."""

from game.core.questions import FREE
from game.core.start import begin
from game.rules.common.interact import interact, interactions
from game.rules.common.movement import free_steps, push, push_cells, walk
from tests.support.table import setup_from

FIGHTERS = {"A": "warden", "a": "bandit", "h": {"is": "bandit", "hidden": True}}


def position(diagram):
    battle = begin(setup_from("mythwatch", diagram, FIGHTERS))
    return battle, *(battle.fighters[name] for name in ("aa", "a", "h"))


def test_one_who_is_pushed_into_a_hidden_friend_reveals_it_and_takes_its_place():
    battle, pusher, victim, lurker = position("Aah.")
    assert push_cells(battle, pusher, victim) == [(2, 0)]
    assert not list(push(battle, pusher, victim, 1))
    assert (victim.cell, lurker.hidden) == ((2, 0), False) and not list(battle.faults())


def test_a_step_into_a_hidden_foe_reveals_it_and_takes_its_place():
    battle, stepper, _, lurker = position("aAh.")
    assert free_steps(battle, stepper) == [(2, 0)]
    assert not list(walk(battle, stepper, [(2, 0)], sure=True))
    assert (stepper.cell, lurker.hidden) == ((2, 0), False) and not list(battle.faults())


def test_a_door_is_offered_but_does_not_shut_on_someone_hidden():
    door = {"kind": "door", "at": [1, 0], "open": True}
    fighters = {"A": "knight", "a": "knight", "h": {"is": "knight", "hidden": True}}
    battle = begin(setup_from("mythus", "Ah...a", fighters, features=[door]))
    (shut,) = interactions(battle, battle.fighters["aa"], FREE)
    assert not list(interact(battle, battle.fighters["aa"], shut))
    assert battle.features["door-1"].open and not battle.fighters["h"].hidden
