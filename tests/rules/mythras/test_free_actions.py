"""What costs no point: pulling one's blows, and free actions outside one's own turn."""

import pytest

from game.rules.mythras.state.fighter import Gait
from tests.support.mythras import duel, skirmish


def test_a_shot_can_be_pulled():
    fight = duel("short bow", diagram="A....d").play("pull-blow:every:on")
    assert fight["A"].points == 3
    assert fight.attack(roll=30, effects=["scar-foe"], damage=5, location="chest").lost("d", "chest") == 3


def test_the_attack_that_ends_a_walk_can_be_pulled():
    fight = duel(diagram="A...d").play("pull-blow:every:on").choose("move", cell=(3, 0))
    assert fight.attack(roll=30, effects=["scar-foe"], damage=6, location="chest").lost("d", "chest") == 3


def test_a_charge_can_be_pulled():
    """6 and 2 for the charge, halved."""
    fight = duel(diagram="A.....d")
    fight["A"].gait = Gait.RUN
    fight.restart_step().play("pull-blow:every:on", "charge", "contact:into", "await-charge")
    assert fight.play(30, "no-defense", "scar-foe", 6, 2).strike("chest").lost("d", "chest") == 4


def test_blows_are_pulled_until_their_owner_says_otherwise():
    fight = duel().play("pull-blow:every:on", "dither", "dither", "pull-blow:every:off")
    assert fight.attack(roll=30, effects=["scar-foe"], damage=6, location="chest").lost("d", "chest") == 6


def test_a_fighter_with_no_points_drops_a_weapon_in_a_friends_turn():
    fight = skirmish("A.B.d", A="club", B="shortspear", d="club")
    fight["B"].points = 0
    assert fight.restart_step().play("out-of-turn").vantage.suggest().id == "nothing"
    fight.play("drop-weapon:bb.1")
    assert (fight.held("B"), fight.range("B", "d")) == ([], None)
    assert (fight.question.fighter, fight["A"].points) == ("aa", 3)


@pytest.mark.parametrize(("answer", "flat_footed"), [("signal", False), ("nothing", True)])
def test_a_signal_need_not_wait_for_its_givers_turn(answer, flat_footed):
    fight = skirmish("ABC....d", A="club", B="club", C="club", d="club")
    fight["C"].this_round.flat_footed = True
    assert fight.restart_step().play("out-of-turn", answer)["C"].this_round.flat_footed is flat_footed


def test_one_who_is_alone_has_no_friend_to_act():
    assert not duel().offered("out-of-turn")
