"""A concession is a command like any other: it saves, replays and counts as a loss."""

import pytest

import game
from game.api import Match
from game.core.events import Kind
from game.match.timeline import CONCEDE
from game.rules import SYSTEMS
from tests.match.matches import begin
from tests.ui.positions import position


def duel(system):
    setup = position(system, ". P p .", {"P": "spear", "p": "spear"})
    match = Match.begin(setup, {}, seed=1, manual_dice=True)
    while not match.question.turn:
        match.answer(
            match.question.rolls.totals[0] + len(match.history)
            if match.question.rolls
            else match.suggest().id
        )
    return match


@pytest.mark.parametrize("system", SYSTEMS)
def test_a_concession_is_a_loss_that_saves_and_replays(system, tmp_path):
    match = duel(system)
    end = match.concede("blue")[-1]
    assert (match.winners, end.kind, end.detail) == (["red"], Kind.END, "Blue conceded")
    assert not any(event.kind is Kind.STRIKE for event in match.log())
    match.save(tmp_path / "given-up.json")
    loaded = game.load(tmp_path / "given-up.json")
    assert (loaded.over, loaded.winners, loaded.history) == (True, ["red"], match.history)
    assert [(each.side, each.by_hand) for each in loaded.history if each.value == CONCEDE] == [("blue", True)]
    timeline = match.runner.timeline
    assert timeline.rewound(0).question and timeline.copy().battle.outcome == match.battle.outcome


def test_in_the_middle_of_an_attack_its_dice_still_fall():
    match = begin("..Aa..", manual=False)
    match.choose(next(option.id for option in match.question.options if option.verb == "attack"))
    assert match.question.rolls
    events = match.concede("red")
    assert match.winners == ["blue"] and Kind.STRIKE in [event.kind for event in events]


def test_a_side_may_concede_while_deploying():
    match = game.start("broken-ford", seed=1, deploy=True)
    match.concede(match.sides[0])
    assert (match.over, match.winners) == (True, [match.sides[1]])


def test_allies_lose_together():
    match = game.start("the-grand-melee", seed=1)
    side = max(match.sides, key=lambda each: len(match.setup.camps[each]))
    match.concede(side)
    assert len(match.setup.camps[side]) == 2
    assert set(match.winners) == set(match.sides) - set(match.setup.camps[side])


def test_a_wrong_concession_changes_nothing():
    match = begin()
    with pytest.raises(ValueError, match="side"):
        match.concede("green")
    with pytest.raises(ValueError, match="not on offer"):
        match.choose(CONCEDE)
    match.concede("blue")
    with pytest.raises(ValueError, match="over"):
        match.concede("red")
    assert match.winners == ["red"] and not match.undo()
