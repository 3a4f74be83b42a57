import pytest

from game.core.fighter import Status
from game.files.errors import BadFile
from game.rules.mythus.play import timing
from tests.rules.mythus.positions import MISS, Fight, changed, duel


def test_only_the_unengaged_on_the_edge_can_flee():
    assert not duel().offered("flee")
    fight = Fight("A...b", {"A": "guard", "b": "guard"}).declare("flee", "wait").roll(1)
    assert (fight["A"].status, fight.battle.outcome.winners) == (Status.FLED, ("red",))


def test_only_the_beaten_surrender():
    fight = duel()
    assert not fight.offered("surrender")
    fight["A"].damage = 67
    assert fight.restart_step().declare("surrender", "wait").roll(1)["A"].status is Status.SURRENDERED


def test_a_door_costs_an_action():
    fight = Fight("A..b", {"A": "guard", "b": "guard"}, features=[{"kind": "door", "at": (1, 0)}])
    assert fight.find("interact").cost == "1 action · +3"
    assert fight.declare("interact", "wait").roll(1).battle.features["door-1"].open


def test_hidden_foes_do_not_count_toward_the_odds_that_allow_a_surrender():
    def outnumbered(hidden):
        third = {"is": "brigand", "hidden": hidden}
        return Fight("A...bcd", {"A": "knight", "b": "brigand", "c": "brigand", "d": third})

    assert outnumbered(False).offered("surrender") and not outnumbered(True).offered("surrender")


@pytest.mark.parametrize("diagram", ["Ab...", "......\n.A...b\n......"])
def test_nobody_flees_while_engaged_or_away_from_the_edge(diagram):
    assert not Fight(diagram, {"A": "guard", "b": "guard"}).offered("flee")


@pytest.mark.parametrize(
    ("diagram", "offered"), [("A..bc", False), ("A..bcd", True), ("AH..bcdef", False), ("AH..bcdefg", True)]
)
def test_the_unhurt_surrender_only_at_three_to_one(diagram, offered):
    fight = Fight(diagram, dict.fromkeys(filter(str.isalpha, diagram), "guard"))
    assert bool(fight.offered("surrender")) is offered


@pytest.mark.parametrize(
    ("verb", "diagram", "situation", "actions", "penalty"),
    [
        ("attack", "AH\nb.", {}, 1, 5),
        ("withdraw", "AH\nb.\n..", {}, 1, 4),
        ("await", "AH..b", {}, 1, 5),
        ("flee", "AH..b", {}, 1, 3),
        ("stand-up", "AH..b", {"prone": ["aa"]}, 2, 5),
        ("speak", "AH..b", {"surprise": {"hh": "free-turn"}}, 1, 1),
        ("surrender", "A..bcd", {}, 1, 1),
    ],
)
def test_each_act_is_priced_as_in_the_table(verb, diagram, situation, actions, penalty):
    fight = Fight(diagram, dict.fromkeys(filter(str.isalpha, diagram), "guard"), situation=situation)
    assert (fight.find(verb).price.amount, fight.find(verb).price.unit) == (actions, "action")
    act = fight.order(verb)["A"].next_act
    assert (act.actions, act.penalty) == (actions, penalty)


def test_drawing_another_weapon_gives_back_no_attacks():
    fight = duel(changed("duellist", spare=["dagger"])).declare("attack", "attack").roll(1, 10, MISS)
    fight.order("draw")
    assert (fight["A"].held[0].id, timing.attacks_left(fight.battle, fight["A"], 0)) == ("dagger", 2)


def test_a_two_handed_weapon_leaves_no_hand_for_a_shield():
    with pytest.raises(BadFile, match="the great sword takes both hands"):
        duel(changed("knight", weapons=["great-sword", "shield"]))
