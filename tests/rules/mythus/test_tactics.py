"""What the veteran makes of stances and Castings, each on a small position."""

import pytest

from game.ai import hint
from game.rules.mythus.play.stances import STANCE_VERBS
from tests.rules.mythus.positions import MISS, Fight, changed, duel, hurt


def advised(fight):
    """Its first act, and the stance that it takes before that."""
    while (option := hint(fight.vantage)[0]).verb in (*STANCE_VERBS, "stance"):
        fight.choose(option.id)
    return option, fight["A"].intended_stance


@pytest.mark.parametrize(
    ("own", "foe", "stance"),
    [
        ("guard", hurt("guard", 40), 15),  # 75 PD to fall against 35.
        ("guard", hurt("guard", 16), 8),  # 75 against 59: 27% more, where 50% is a clear edge.
        (hurt("guard", 16), "guard", -8),
        ("guard", "guard", 0),
        (changed("guard", steep=85), hurt("guard", 55), 95 - 90),
    ],
)
def test_a_stance_goes_as_far_as_its_advantage_and_no_farther_than_fac_95(own, foe, stance):
    assert advised(duel(own, foe))[1] == stance


def test_an_archer_with_a_shot_does_not_spoil_it_with_a_stance():
    option, stance = advised(Fight("A....b", {"A": "archer", "b": "guard"}))
    assert (option.verb, stance) == ("shoot", 0)


@pytest.mark.parametrize(
    ("diagram", "casting"), [("A.......bc.", "forked-storm"), ("A.......b.c", "ember-dart")]
)
def test_the_storm_is_for_foes_who_stand_together(diagram, casting):
    option, _ = advised(Fight(diagram, {"A": "mage", "b": "guard", "c": "guard"}))
    assert option.payload.id == casting


@pytest.mark.parametrize(("foe", "casting"), [("ogre", "leaden-limbs"), ("duellist", "ember-dart")])
def test_leaden_limbs_is_for_the_slowest_foe_whose_delay_gives_friends_time_for_more_blows(foe, casting):
    option, _ = advised(Fight("A......Cb\n.......D.", {"A": "mage", "C": "reaver", "D": "reaver", "b": foe}))
    assert option.payload.id == casting


@pytest.mark.parametrize(("diagram", "worthwhile"), [("A...Cb..D", True), ("A...C..bD", False)])
def test_quicksilver_is_for_a_friend_with_a_foe_in_reach(diagram, worthwhile):
    fight = Fight(diagram, {"A": "priest", "C": "reaver", "b": "guard", "D": "mage"})
    quickened = [each.option.target for each in fight.vantage.appraise() if each.option.verb == "cast"]
    assert (fight["C"].id in quickened) == worthwhile


def test_a_blow_goes_where_no_attack_is_spare_to_parry_it():
    # A great sword has time for one of its three attacks, and parries with the rest. A bow parries nothing.
    bare = changed("knight", armor="leather")
    archer = changed("knight", armor="leather", weapons=["bow"], spare=[])
    fight = Fight("b\nA\nc", {"A": "guard", "b": bare, "c": archer})
    worth = {each.foe: each.worth for each in fight.vantage.appraise() if each.option.verb == "attack"}
    assert worth[fight["c"].id] > 2 * worth[fight["b"].id]


def test_a_quick_blade_gives_up_a_blow_to_get_behind_a_foe_who_must_watch_another():
    fight = Fight(".A...\nCb...\n.....", {"A": "duellist", "C": "knight", "b": "knight"})
    fight["b"].facing = fight.battle.board.grid.direction(fight["b"].cell, fight["C"].cell)
    option, _ = advised(fight.restart_step())
    assert (option.verb, option.cell[0]) == ("move", 2)


def test_an_epee_keeps_its_last_attack_to_parry_a_great_sword_that_has_yet_to_fall():
    fight = duel("duellist", "knight").declare("attack", "attack").roll(1, 10, MISS)
    fight.order("attack").roll(MISS)
    assert fight.offered("attack")
    assert hint(fight.vantage)[0].verb == "dodge"


def test_a_hidden_foe_counts_for_nothing_in_the_time_that_is_expected():
    def appraisals(lurker):
        fighters = {"A": "reaver", "b": "guard", "c": {"is": lurker, "hidden": True}}
        fight = Fight("Ab......c", fighters)
        return [(each.option.id, each.worth) for each in fight.vantage.appraise()]

    assert appraisals("ogre") == appraisals("duellist")


def test_nobody_dodges_or_awaits_a_foe_who_is_far_away():
    def considered(diagram):
        return {each.option.verb for each in Fight(diagram, {"A": "guard", "b": "guard"}).vantage.appraise()}

    assert {"dodge", "await"} <= considered("A.....b")
    assert not {"dodge", "await"} & considered("A......b")


@pytest.mark.parametrize(("diagram", "row"), [("...c\nA..b\n....", 2), ("....\nA..b\n...c", 0)])
def test_a_foe_is_met_from_where_its_friend_cannot_reach(diagram, row):
    fight = Fight(diagram, {"A": "duellist", "b": hurt("duellist", 60), "c": "knight"})
    assert advised(fight)[0].cell[1] == row


@pytest.mark.parametrize(("foes", "cautious"), [("..\nAb", True), ("cd\nAb", False)])
def test_nobody_draws_out_a_fight_that_is_settled(foes, cautious):
    guards = {name: "guard" for name in "bcd" if name in foes}
    fight = Fight(foes, {"A": hurt("guard", 16), **guards})
    assert (advised(fight)[1] < 0) is cautious


def test_one_who_has_only_to_last_does_draw_it_out():
    lasting = {"objective": {"kind": "survive", "rounds": 5}, "fighters": [{"is": "guard", "at": (0, 1)}]}
    foes = {"fighters": [{"is": "guard", "at": cell} for cell in ((0, 0), (1, 0), (1, 1))]}
    fight = Fight("..\n..", {}, sides=[{"name": "Blue", **lasting}, {"name": "Red", **foes}])
    assert hint(fight.vantage).option.id == "standing-stance:-15"


def test_a_clear_advantage_is_declared_once_and_not_in_every_turn():
    fight = duel("guard", hurt("guard", 40))
    assert hint(fight.vantage).option.id == "standing-stance:+15"
    fight.choose("standing-stance:+15").declare("attack", "attack").roll(1, 10).flail()
    assert (fight.battle.round, hint(fight.vantage).option.verb) == (2, "attack")


def test_a_standing_stance_is_dropped_once_it_no_longer_pays():
    fight = duel("guard", "guard").choose("standing-stance:-15")
    fight.declare("attack", "attack").roll(1, 10).flail()
    assert hint(fight.vantage).option.id == "standing-stance:+0"


@pytest.mark.parametrize(("diagram", "beaten"), [("A....b", False), ("A...cb", True)])
def test_a_side_gives_up_below_two_fifths_of_the_enemys_strength(diagram, beaten):
    # With 35 of its 75 PD left, it has √(35/75) = 0.68 of one guard's strength, and 0.34 of two guards'.
    foes = {name: "guard" for name in "bc" if name in diagram}
    fight = Fight(diagram, {"A": hurt("guard", 40), **foes})
    assert hint(fight.vantage).reason.startswith("The fight is lost") is beaten
