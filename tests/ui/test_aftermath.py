"""The aftermath: turning points, luck, and where its buttons lead."""

from types import SimpleNamespace

import pytest

from game.core.events import Event, Kind, Result, Rolled
from game.core.fighter import Status
from game.files.settings import read_settings
from game.rules import SYSTEMS
from game.ui.battle.aftermath import luck
from game.ui.battle.turning_points import turning_points
from tests.ui.hands import Hands
from tests.ui.positions import position


def cast(*fallen):
    """Blue has a and b, and red has x and y."""
    return [
        SimpleNamespace(
            id=name,
            name=name.upper(),
            side="blue" if name in "ab" else "red",
            status=Status.DOWN if name in fallen else Status.FIGHTING,
            got_away=False,
        )
        for name in "abxy"
    ]


def falls(name):
    return Event(Kind.STATUS, f"{name.upper()} is down", actor=name, status=Status.DOWN)


def begins(number):
    return Event(Kind.ROUND, amount=number)


def attack(chance, result):
    return Event(Kind.STRIKE, "A attacks", actor="a", roll=Rolled(1, 100, result, chance))


def told(log, fighters, winners=("blue",)):
    return [(point.title, point.round, point.words) for point in turning_points(log, fighters, winners)]


def test_winners_who_lost_the_first_fighter_are_ahead_only_once_they_have_lost_fewer():
    wound = Event(Kind.WOUND, "A takes 9", actor="x", target="a", amount=9)
    log = [begins(1), wound, falls("a"), begins(2), falls("x"), begins(3), falls("y")]
    assert told(log, cast("a", "x", "y")) == [
        ("Heaviest blow", 1, "A takes 9."),
        ("First to fall", 1, "A is down, after a blow from X."),
        ("Ahead for good", 3, "Y is down."),
    ]


def test_a_fighter_who_got_up_again_did_not_fall():
    log = [begins(1), falls("a"), Event(Kind.STATUS, "A is in the fight", actor="a"), begins(2), falls("b")]
    assert told(log, cast("b"), winners=()) == [("First to fall", 2, "B is down.")]


def test_the_least_likely_roll_is_told_whether_it_hit_or_missed():
    log = [attack(0.2, Result.SUCCESS), attack(0.9, Result.FAILURE), attack(0.05, Result.FAILURE)]
    assert told(log, cast()) == [("Against the odds", 1, "A attacks: one chance in 10.")]


@pytest.mark.parametrize(("made", "verdict"), [(5, "Unlucky"), (7, "Fair dice"), (11, "Lucky")])
def test_luck_is_more_than_one_standard_deviation_from_what_was_expected(made, verdict):
    # Sixteen even chances: 8 are expected, with a deviation of 2.
    log = [attack(0.5, Result.SUCCESS if roll < made else Result.FAILURE) for roll in range(16)]
    assert luck(log, {"a"}) == f"{verdict}: passed {made} of 16 rolls, against 8.0 expected."


def fought(system):
    setup = position(system, "P p\nQ .", {"P": "spear", "Q": "spear", "p": "dagger"})
    return Hands.in_battle(setup, seats=("recruit",))


@pytest.mark.parametrize("system", SYSTEMS)
def test_a_real_battles_aftermath_names_the_deciding_fall(system):
    words = fought(system).words
    assert "Ahead for good" in words or "First to fall" in words


def test_fight_on_leads_straight_to_deploying_for_another_battle():
    hands = fought("mythwatch")
    before = hands.battle.match
    hands.click("Fight On")
    assert hands.app.scenes == [hands.battle] and hands.battle.match is not before
    assert hands.controller.deployment


def test_the_replay_starts_by_itself():
    hands = fought("mythwatch")
    hands.click("Watch the replay")
    hands.rest()
    assert hands.app.scene.playback.stop > 0


def test_a_win_against_the_computer_is_remembered():
    setup = position("mythwatch", "P p\nQ R", {"P": "spear", "Q": "spear", "R": "spear", "p": "dagger"})
    hands = Hands.in_battle(setup)
    hands.play_until(lambda: not hands.question)
    assert hands.battle.match.winners == ["blue"]
    assert read_settings().won == [setup.scenario]
