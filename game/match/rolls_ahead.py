"""The rolls that a side would go on to make if this one succeeded, found by playing a copy."""

from __future__ import annotations

from typing import NamedTuple

from game.core.dice import Dice
from game.core.questions import Intent, Question
from game.core.rng import Rng
from game.match.timeline import Timeline
from game.match.views import keeps_secret

MOST_ROLLS = 12
_MOST_OPTIONS_TRIED = 6


class Roll(NamedTuple):
    """What tells one roll of an action from another."""

    side: str | None
    fighter: str | None
    purpose: str
    dice: Dice

    @classmethod
    def of(cls, question: Question) -> Roll:
        assert question.rolls
        return cls(question.side, question.fighter, question.purpose, question.rolls)


def rolls_ahead(timeline: Timeline, viewer: str | None) -> list[Roll]:
    """The roll that is being asked for, and those of its side that usually follow within the action.

    No real die is looked at: the side's rolls succeed, others' fail, and whoever may decline does.
    """
    assert timeline.question
    first = Roll.of(timeline.question)
    return _Rehearsal(first, viewer).play(_twin(timeline), [], weigh_options=True)


def _twin(timeline: Timeline) -> Timeline:
    twin = timeline.copy()
    twin.halt_after_step()
    return twin


class _Rehearsal(NamedTuple):
    first: Roll
    viewer: str | None

    def play(self, timeline: Timeline, rolls: list[Roll], *, weigh_options: bool) -> list[Roll]:
        while (question := timeline.question) and not question.turn and len(rolls) < MOST_ROLLS:
            own = question.side == self.first.side
            if question.rolls:
                known = not keeps_secret(timeline.battle, question, [self.viewer])
                total = self._total(question, opening=not rolls, number=timeline.rolled)
                rolls = [*rolls, Roll.of(question)] if own and known else rolls
                timeline.answer(total)
            elif declined := question.first(Intent.PASS):
                timeline.answer(declined.id)
            elif own and weigh_options:
                return self._usual(timeline, question, rolls)
            else:
                timeline.answer(question.options[0].id)
        return rolls

    def _usual(self, timeline: Timeline, question: Question, rolls: list[Roll]) -> list[Roll]:
        """A few special effects add a roll or spare one, so go by the first two options that agree."""
        ways: list[list[Roll]] = []
        for option in question.options[:_MOST_OPTIONS_TRIED]:
            twin = _twin(timeline)
            twin.answer(option.id)
            if (way := self.play(twin, rolls, weigh_options=False)) in ways:
                return way
            ways.append(way)
        return ways[0]

    def _total(self, question: Question, *, opening: bool, number: int) -> int:
        assert question.rolls
        totals, own = question.rolls.totals, question.side == self.first.side
        if needs := question.needs:
            fitting = [
                each for each in totals if (each in needs.totals) == own and each not in needs.critical
            ]
            if fitting:
                return fitting[len(fitting) // 2]
        if own and question.fighter == self.first.fighter and not opening:
            return totals[-1]  # Some systems roll for a place only if the damage is enough.
        return Rng(f"rehearsal/{number}").roll(question.rolls)  # Equal totals would tie for ever.
