from game.core.fighter import Status
from game.core.questions import FREE, Option, Price
from game.core.ruleset import Verb
from game.rules.common.actions import Action, ActionTable
from game.rules.common.interact import interact, interactions
from game.rules.common.mounts import free_steeds, get_off, get_on, mount_of
from game.rules.common.rounds import next_round
from game.rules.common.zones import cells_in_reach, danger_from
from tests.rules.common.plain import LARGE, play, position

POINT = Price(1, "action-point", "1 AP")
DOOR = {"features": [{"kind": "door", "at": (1, 0)}]}


def test_an_action_table_gathers_offers_gives_reasons_and_performs_by_verb():
    table = ActionTable(
        Action(Verb("wave", "Wave", "", ""), lambda *_: [Option("wave:left", "")], lambda *call: call),
        Action(Verb("fly", "Fly", "", ""), lambda *_: "You have no wings.", None),
    )
    (wave,) = table.options("battle", "fighter")
    assert [table.why_not("battle", "fighter", verb) for verb in ("wave", "fly")] == [
        "",
        "You have no wings.",
    ]
    assert table.play("battle", "fighter", wave) == ("battle", "fighter", wave)


def test_the_last_round_is_played_in_full_and_then_the_battle_is_drawn():
    battle, *_ = position("A.a", {"round_limit": 2})
    for number in (1, 2):
        play(next_round(battle))
        assert (battle.round, battle.outcome) == (number, None)
    play(next_round(battle))
    assert (battle.round, battle.outcome.winners) == (2, ())


def test_a_reinforcement_arrives_in_its_round_beside_whoever_took_its_place():
    battle, early, _, late = position("A.a#.b", b={"arrives": 2})
    play(next_round(battle))
    assert late.status is Status.AWAITED
    early.cell = late.cell
    play(next_round(battle))
    assert late.fighting and late.cell == (4, 0)
    assert battle.setup.rules.calls == [("b", "admitted"), "settled"]


def test_a_shut_door_blocks_movement_and_sight_until_it_is_opened():
    battle, hero, foe = position("A..a", DOOR)
    assert not battle.board.fits((1, 0)) and not battle.sight(hero, foe).clear
    assert isinstance(interactions(battle, foe, POINT), str)
    (option,) = interactions(battle, hero, POINT, door_price=FREE)
    play(interact(battle, hero, option))
    assert option.cost == "free" and battle.board.fits((1, 0)) and battle.sight(hero, foe).clear


def test_a_door_cannot_be_shut_on_someone_lying_in_it():
    battle, hero, foe = position("A..a", {"features": [{"kind": "door", "at": (1, 0), "open": True}]})
    foe.cell, foe.status = (1, 0), Status.DOWN
    assert isinstance(interactions(battle, hero, POINT), str)


def test_reach_crosses_a_low_wall_but_not_a_full_one_or_a_screen():
    battle, fighter, _ = position(".#A=.a")
    assert cells_in_reach(battle, fighter, 2) == ((4, 0),)
    battle, fighter, foe = position("..Aa.")
    assert set(cells_in_reach(battle, fighter, 2, screens=[foe.cell])) == {(0, 0), (1, 0), (3, 0)}


def test_a_large_creature_reaches_from_its_nearest_cell():
    battle, ogre, foe = position("A...a\n.....", A=LARGE)
    assert set(cells_in_reach(battle, ogre, 1)) == {(2, 0), (2, 1)}
    assert battle.gap(ogre, foe) == 3


def test_danger_is_the_reach_from_every_place_that_one_could_move_to():
    battle, fighter, _ = position("A.....a")
    assert max(danger_from(battle, fighter, [(1, 0), (2, 0)], reach=2).strikes) == (4, 0)


def test_a_rider_and_its_mount_share_a_place_until_it_gets_off():
    battle, rider, _ = position("A...a\n.....", A={"rides": "wolf"})
    steed = mount_of(battle, rider)
    battle.place(rider, (1, 0))
    assert steed.cell == (1, 0) and battle.occupant((1, 0)) is rider
    get_off(battle, rider)
    assert battle.occupant((1, 0)) is steed and free_steeds(battle, rider) == [steed]
    get_on(battle, rider, steed)
    assert rider.cell == (1, 0) and mount_of(battle, rider) is steed
