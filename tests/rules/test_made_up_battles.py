"""A few of the harness's made-up battles, and proof that it notices what it looks for."""

from random import Random

import pytest

from game.api import Match
from game.core.battle import Battle
from game.match import vantage
from tests.support.table import setup_from
from tools.made_up_battles import leaks, reports
from tools.made_up_battles.playing import Trial
from tools.made_up_battles.scenarios import made_up

FIGHTERS = {"A": "wolf", "a": "wolf", "b": {"is": "wolf", "hidden": True}}
ONCE_FAULTY = (10548, 10791, 10940, 14405, 21009)
"""Changing places with the hidden, a lost Casting on one, deploying on a full map, charging past one, and an
ogre astride a fence."""


@pytest.mark.parametrize("number", [*range(10), *ONCE_FAULTY])
def test_a_made_up_battle_ends_with_no_fault(number, tmp_path):
    (trial := Trial(number, tmp_path)).play()
    assert trial.match.over


def test_a_number_gives_one_battle(tmp_path):
    first, second = Trial(3, tmp_path), Trial(3, tmp_path)
    first.play(), second.play()
    assert first.match.history == second.match.history


def hidden_fighter_battles():
    return (n for n in range(100) if any(e.hidden and not e.arrives for e in made_up(n)[1].entrants))


def first_fault(numbers):
    return next(fault for number in numbers for fault in reports.play_all(range(number, number + 1)).faults)


@pytest.fixture
def no_weighing(monkeypatch):
    """It would empty the caches that other tests share."""
    monkeypatch.setattr(reports, "_blocks_held", lambda: 0)


def test_a_log_that_tells_everyone_everything_is_reported(monkeypatch, no_weighing):
    monkeypatch.setattr(leaks, "known_to", lambda _, events, sides: list(events))
    assert "leak" in first_fault(hidden_fighter_battles())


def test_an_overlay_that_goes_round_the_hidden_is_reported(monkeypatch):
    monkeypatch.setattr(vantage, "without", lambda battle, _: battle)
    match = Match.begin(setup_from("mythcraft", "A...a.b...", FIGHTERS, opening={"turn": "aa"}), {}, 1)
    with pytest.raises(leaks.Leak, match="depends on where the hidden are"):
        for seed in range(10):
            leaks.Secrets(match).check_screen(match, "blue", Random(seed))


def test_a_broken_invariant_is_reported_with_its_number(monkeypatch, no_weighing):
    monkeypatch.setattr(Battle, "faults", lambda _: iter(["the sky fell"]))
    assert first_fault([7]) == "7: broken invariant: the sky fell"


@pytest.mark.parametrize(("blocks", "grew"), [([1000, 1040], False), ([1000, 1060], True)])
def test_growth_of_memory_is_reported(monkeypatch, blocks, grew):
    monkeypatch.setattr(reports, "_play", lambda *_: None)
    monkeypatch.setattr(reports, "_blocks_held", iter(blocks).__next__)
    assert bool(reports.play_all(range(200)).faults) is grew
