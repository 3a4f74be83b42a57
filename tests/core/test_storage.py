import json
from dataclasses import dataclass, field

import pytest

from game.core import storage
from game.core.events import Kind
from game.core.fighter import Status
from game.core.start import begin
from game.core.victory.judging import judge
from tests.support.table import setup_from


@dataclass
class Wound:
    notes: list[str] = field(default_factory=list)


@dataclass
class Body:
    worst: Wound | None = None
    by_part: dict[str, list[Wound]] = field(default_factory=dict)


@dataclass
class Unordered:
    names: set[str]


def new_battle(**scenario):
    setup = setup_from("mythwatch", "A.a.b", {"A": "warden", "a": "bandit", "b": "wolf"}, **scenario)
    return begin(setup)


def three_sides(**allies):
    sides = [
        {"name": n, "allies": allies.get(n, []), "fighters": [{"is": "bandit", "name": n}]} for n in "xyz"
    ]
    return new_battle(sides=sides)


def test_a_clone_is_independent_at_every_depth():
    body = Body(Wound(["deep"]), {"arm": [Wound(["cut"])]})
    twin = storage.clone(body)
    twin.worst.notes.clear()
    twin.by_part["arm"][0].notes.clear()
    twin.by_part["leg"] = []
    assert body == Body(Wound(["deep"]), {"arm": [Wound(["cut"])]})
    assert storage.clone(Body()) == Body()


def test_a_set_in_the_state_is_refused_because_its_order_varies():
    with pytest.raises(TypeError, match="order"):
        storage.clone(Unordered({"a"}))


def test_a_cloned_battle_shares_board_and_content_but_not_fighters_doors_or_events():
    battle = new_battle(features=[{"kind": "door", "at": (1, 0)}])
    before, twin = storage.dump(battle), storage.clone(battle)
    assert twin.board is battle.board and twin.fighters["a"].profile is battle.fighters["a"].profile
    twin.set_status(twin.fighters["a"], Status.FLED)
    twin.change_feature(twin.features["door-1"], open=True)
    assert twin.board.fits((1, 0)) and not battle.board.fits((1, 0))
    assert (storage.dump(battle), battle.events) == (before, [])


def test_a_battle_comes_back_from_json_with_its_types_and_its_doors():
    battle = new_battle(features=[{"kind": "door", "at": (1, 0)}])
    battle.fighters["a"].status = Status.DOWN
    stored = json.loads(json.dumps(storage.dump(battle)))
    assert stored["fighters"]["a"]["profile"] == "bandit"
    restored = storage.restore(battle.setup, stored)
    fighter = restored.fighters["a"]
    assert fighter.status is Status.DOWN and fighter.cell == (2, 0)
    assert fighter.profile is battle.fighters["a"].profile
    assert not restored.board.fits((1, 0))


def test_what_a_hidden_fighter_does_is_told_only_to_its_side():
    battle = new_battle()
    lurker = battle.fighters["a"]
    lurker.hidden = True
    battle.tell(Kind.MOVE, actor=lurker)
    assert [battle.visible(lurker, side) for side in ("red", "blue", None)] == [True, False, False]
    battle.reveal(lurker)
    assert [event.only_for for event in battle.events] == ["red", None]


@pytest.mark.parametrize("status", [Status.DOWN, Status.DEAD, Status.FLED, Status.SURRENDERED])
def test_a_side_wins_when_no_enemy_is_fighting_or_still_to_come(status):
    battle = new_battle()
    battle.fighters["a"].status, battle.fighters["b"].status = status, Status.AWAITED
    assert judge(battle) is None
    battle.fighters["b"].status = status
    assert judge(battle).winners == ("blue",)
    battle.fighters["aa"].status = status
    assert judge(battle).winners == ()


def test_an_alliance_that_one_side_declares_holds_for_both_and_they_win_together():
    battle = three_sides(z=["x"])
    assert not battle.hostile(battle.fighters["x"], battle.fighters["z"])
    battle.fighters["y"].status = battle.fighters["x"].status = Status.DOWN
    assert judge(battle).winners == ("x", "z")
