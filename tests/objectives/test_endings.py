from dataclasses import replace

import pytest

from game.core.fighter import Status
from game.core.objectives import Kidnap, Outcome
from game.core.start import begin
from game.core.victory.endings import Ending, ending_of, is_maimed
from game.rules import SYSTEMS
from game.rules.mythwatch.content import Stat
from tests.rules.common.test_quarter import PEOPLE
from tests.support.table import setup_from

DOWN, FLED, STANDING, YIELDED = Status.DOWN, Status.FLED, Status.FIGHTING, Status.SURRENDERED


def lost_to(foe, system="mythus", own=DOWN, friend=DOWN, **red):
    """Blue's two have lost to one foe, who still stands."""
    setup = setup_from(
        system, "P Q . a", {"P": PEOPLE[system], "Q": PEOPLE[system], "a": foe or PEOPLE[system]}
    )
    battle = begin(replace(setup, sides=(setup.sides[0], setup.sides[1].model_copy(update=red))))
    battle.fighters["pp"].status, battle.fighters["qq"].status = own, friend
    battle.outcome = Outcome(("red",), "")
    return battle, battle.fighters["pp"]


@pytest.mark.parametrize("system", SYSTEMS)
def test_the_helpless_are_finished_off_by_beasts_and_by_a_side_that_gives_no_quarter(system):
    assert ending_of(*lost_to("wolf", system)) is Ending.FINISHED_OFF
    assert ending_of(*lost_to(None, system, gives_quarter=False)) is Ending.FINISHED_OFF
    assert ending_of(*lost_to(None, system, own=YIELDED)) is Ending.CAPTURED


@pytest.mark.parametrize(
    ("foe", "own", "friend", "ending"),
    [
        ("guard", DOWN, DOWN, Ending.CAPTURED),
        ("guard", DOWN, STANDING, Ending.FREE),
        ("guard", YIELDED, STANDING, Ending.CAPTURED),
        ("wolf", DOWN, STANDING, Ending.FREE),
        ("wolf", DOWN, FLED, Ending.FINISHED_OFF),
        ("wolf", YIELDED, DOWN, Ending.FINISHED_OFF),
        ("wolf", FLED, DOWN, Ending.FREE),
        ("wolf", Status.DEAD, DOWN, Ending.KILLED),
    ],
)
def test_an_ending_depends_on_who_is_left_standing(foe, own, friend, ending):
    assert ending_of(*lost_to(foe, own=own, friend=friend)) is ending


def test_a_win_frees_those_who_surrendered():
    battle, prisoner = lost_to("guard", own=YIELDED, friend=STANDING)
    battle.outcome = Outcome(("blue",), "")
    assert ending_of(battle, prisoner) is Ending.FREE


def test_kidnappers_who_give_no_quarter_keep_their_prize_even_once_they_have_left():
    battle, prize = lost_to("guard", own=YIELDED, gives_quarter=False, objective=Kidnap(target="pp"))
    assert ending_of(battle, battle.fighters["qq"]) is Ending.FINISHED_OFF
    assert ending_of(battle, prize) is Ending.CAPTURED
    battle.fighters["a"].status = FLED
    assert ending_of(battle, prize) is Ending.CAPTURED


def test_a_major_wound_maims_the_dying_but_not_those_who_are_finished_off():
    for foe, ending, maimed in (("swordsman", Ending.DYING, True), ("wolf", Ending.FINISHED_OFF, False)):
        battle, fighter = lost_to(foe, "mythras")
        full = fighter.profile.full_hit_points["left-arm"]
        fighter.injuries.lost["left-arm"] = 2 * full - 1
        assert not is_maimed(battle, fighter)
        fighter.injuries.lost["left-arm"], fighter.injuries.dies_in = 2 * full, 100
        assert (ending_of(battle, fighter), is_maimed(battle, fighter)) == (ending, maimed)


def test_one_major_setback_maims_a_mythmaker_and_a_second_is_the_end():
    battle, fighter = lost_to("warden", "mythwatch", own=YIELDED)
    fighter.major_setbacks = [Stat.BODY]
    assert (ending_of(battle, fighter), is_maimed(battle, fighter)) == (Ending.CAPTURED, True)
    fighter.major_setbacks = [Stat.BODY, Stat.MIND]
    assert (ending_of(battle, fighter), is_maimed(battle, fighter)) == (Ending.KILLED, False)


def test_a_ruined_part_maims_in_beldora():
    battle, fighter = lost_to("soldier", "beldora", own=STANDING)
    fighter.wounds["left-arm"] = 4
    assert not is_maimed(battle, fighter)
    fighter.wounds["left-arm"] = 5
    assert is_maimed(battle, fighter)
