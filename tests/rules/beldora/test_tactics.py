"""Where the veteran manoeuvres, withdraws and interleaves, and the recruit does not."""

from dataclasses import replace

import pytest

from game.ai import recruit, veteran
from game.core.rng import Rng
from game.rules.beldora.state import Gait

STRONG = {"skills": {"melee": 5}, "weapons": ["greataxe"]}
NIMBLE = {"skills": {"melee": 5}, "weapons": []}
BOW = {"weapons": ["bow"], "skills": {"ranged": 4}}


def picks(game, seat=veteran):
    return seat(game.vantage, Rng("test")).id


def surrounded(fight, foe, **state):
    """Nobody has room to walk, and A, who has no weapon, acts first."""
    return fight("B a C\n# A #", A=NIMBLE, B=STRONG, C=STRONG, a=foe).set("a", **state).act("A")


def test_on_level_ground_and_alone_it_just_attacks(fight):
    assert "attack" in picks(fight("A a", A=STRONG))


def test_it_shoves_a_foe_into_a_chasm(fight):
    game = fight("A a _", a={"armor": "mail"})
    assert picks(game) == "shove:a" != picks(game, recruit)


def test_it_shoves_in_reaction_too_but_only_where_there_is_a_drop(fight):
    def reaction(diagram):
        return picks(fight(diagram, a={"armor": "mail"}).end().choose("move", cell=(1, 0)))

    assert (reaction("A . _\n# . #\n# a #"), reaction("A . . a")) == (
        "shove:a",
        "strike-first",
    )


@pytest.mark.parametrize(
    ("foe", "state", "manoeuvre"),
    [
        ({}, {"motion": Gait.DASH}, "trip:a"),
        ({"skills": {"melee": 14}}, {"prone": True}, "disarm:a"),
        ({"skills": {"defense": 12}, "weapons": []}, {"prone": True}, "feint:a"),
    ],
)
def test_it_sets_up_the_blows_of_its_friends(fight, foe, state, manoeuvre):
    game = surrounded(fight, foe, **state)
    assert picks(game) == manoeuvre != picks(game, recruit)


def test_it_lets_a_friend_trip_the_foe_before_it_strikes(fight):
    game = fight("A a B", A=NIMBLE, B=STRONG).set("a", motion=Gait.DASH).act("B")
    assert picks(game) == "switch:aa" != picks(game, recruit)
    assert picks(game.choose("switch", "A")) == "trip:a"


def test_it_leaves_a_dropped_guard_to_the_harder_hitter(fight):
    game = fight("A a B", A=NIMBLE, B=STRONG, a={"skills": {"defense": 5}}).set(
        "a", off_guard=True, prone=True
    )
    assert picks(game.act("A")) == "switch:bb"
    assert "attack" in picks(game.choose("switch", "B"))


def test_an_archer_withdraws_from_a_foe_whom_a_friend_holds_and_from_no_other(fight):
    game = fight(". . . A a B", A=BOW, a=STRONG | {"armor": "plate"}).act("A")
    assert picks(game) == "withdraw" != picks(game, recruit)
    assert picks(game.choose("withdraw")) == "withdraw:0,0"
    assert picks(fight(". . . A a", A=BOW, a=STRONG | {"armor": "plate"})) != "withdraw"


def test_it_shoves_a_foe_off_a_ledge_or_into_a_fire_but_not_across_level_ground(fight):
    def pick(behind):
        game = fight("A a .", A=NIMBLE, a={"armor": "plate"})
        board = game.battle.board
        ground = {cell: replace(board[cell], elevation=2) for cell in [(0, 0), (1, 0)]}
        game.battle.setup = replace(game.setup, board=board.altered(ground | {(2, 0): behind(ground[0, 0])}))
        game.battle.board = game.battle.setup.board
        return picks(game.restart_step())

    assert pick(lambda ground: replace(ground, elevation=0)) == "shove:a"
    assert pick(lambda ground: replace(ground, hazard="fire")) == "shove:a"
    assert pick(lambda ground: ground) != "shove:a"


def test_it_disarms_a_dangerous_foe_who_must_move_on_before_it_can_stoop(fight):
    def pick(weapon):
        foe = {"skills": {"melee": 5}, "weapons": [weapon], "armor": "plate", "size": "large"}
        return picks(fight("A a", A={"skills": {"melee": 5}}, a=foe).set("a", motion=Gait.WALK))

    assert pick("greataxe") == "disarm:a" != pick("bow")


def test_a_light_blow_goes_first_to_draw_the_last_defence_from_a_heavy_one(fight):
    light = {"skills": {"melee": 5}, "weapons": ["dagger"]}
    game = fight("A a B", A=light, B=STRONG, a={"skills": {"melee": 8, "reflex": 20}}).act("B")
    assert "attack" in picks(game)
    assert picks(game.set("a", has_exert=False)) == "switch:aa"
    assert "attack" in picks(game.choose("switch", "A"))


def test_a_foe_who_still_fights_comes_before_a_broken_one_who_is_easier_to_fell(fight):
    game = fight("a A b", A=STRONG, b={"armor": "leather"}).set("a", wounds={"chest": 6})
    assert picks(game).endswith("attack:a")
    assert picks(game.set("a", morale=0)).endswith("attack:b")
