"""Playing an option out on an imagined copy: to the end of the fighter's turn, and on for a whole round."""

from __future__ import annotations

from bisect import bisect
from collections import Counter
from collections.abc import Hashable, Iterable
from functools import cache
from itertools import accumulate
from math import sqrt

from game.ai.search.candidates import Candidate
from game.ai.search.value import Standing, chance_to_win, features, weights_of
from game.ai.veteran import ranking
from game.core.dice import Dice, Formula
from game.core.questions import Intent, Option, Question, Role
from game.core.rng import Rng
from game.core.tactics import Piece
from game.match.imagining import play_on
from game.match.vantage import Vantage

_ANSWER, _OFFER, _THOUGHT = 1, 8, 25
"""The work of playing an answer, building a turn's options, and asking the veteran."""
_CROWD, _ONLOOKERS = 100, 50
"""So many fighters in the battle, or so many left out of the playout, add as much work again."""
_SURVEY, _COPY = 5, 0.3
"""The work, for each fighter, of finding the candidates, and of copying the battle."""
_GUESS = 40
"""And for each onlooker, of guessing its secrets: an order in mid-step is imagined with everyone."""
_HOSTILE = (Intent.ATTACK, Intent.HINDER)
_STEADY = (*_HOSTILE, Intent.READY)
_GOLDEN = (sqrt(5) - 1) / 2
_STRIDES = tuple(sqrt(prime) % 1 for prime in (2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37, 41))


class OutOfWorkError(Exception):
    """The decision's budget is spent, so the playout in hand counts for nothing."""


class Imagination:
    """What the playouts of one decision share: who takes part, the dice, the answers given, the work done."""

    def __init__(
        self, vantage: Vantage, rng: Rng, pieces: dict[str, Piece], among: list[str], budget: int
    ) -> None:
        self.vantage, self.rng, self.among = vantage, rng, among
        self.side = str(vantage.side)
        self.crowd = len(pieces)
        self.everyone = len(among) == len(pieces)
        self.answers: dict[Hashable, str] = {}
        self.work_left: float = budget - _SURVEY * len(pieces)
        self._toil = 1 + len(pieces) / _CROWD + (len(pieces) - len(among)) / _ONLOOKERS
        near = (Standing(pieces[name].friendly, pieces[name].cell, pieces[name].measure) for name in among)
        self.chance = self.value(near, our_turn=True)
        """The side's chance to win as things stand."""

    def value(self, fighters: Iterable[Standing], *, our_turn: bool) -> float:
        found = features(fighters, our_turn, self.vantage.board.grid.distance)
        return chance_to_win(weights_of(self.vantage.system), found)

    def spend(self, work: float) -> None:
        self.work_left -= work * self._toil
        if self.work_left < 0:
            raise OutOfWorkError

    def roll(self, dice: Dice, occasion: str, blow: int, throw: int) -> int:
        """Every option meets the same roll on the same occasion.

        Luck evens out sooner than it would by chance: over a fighter's blows, and over each pair of throws.
        """
        stream = self.rng.fork(f"{occasion}/{dice}")
        place = stream.below(1000) / 1000 + blow * _GOLDEN + throw // 2 * stream.choice(_STRIDES)
        place = (place + throw / 2) % 1
        totals, bounds = _spread(dice)
        return totals[min(bisect(bounds, place), len(totals) - 1)]


@cache
def _spread(dice: Dice) -> tuple[list[int], list[float]]:
    chances = Formula((dice,)).distribution
    return list(chances), list(accumulate(chances.values()))


class Playout:
    """One option under one throw of the dice. Everyone after it does as the veteran would."""

    def __init__(self, imagination: Imagination, candidate: Candidate, throw: int) -> None:
        self._shared, self._throw, self._plan = imagination, throw, candidate.plan
        vantage, option = imagination.vantage, candidate.option
        self._mover, self._round = vantage.question.fighter, vantage.round
        self._blows: Counter[str | None] = Counter()
        self._rolls: Counter[tuple[str, int, Dice]] = Counter()
        self._note(vantage.question, option)
        self._had_turn = {self._mover}
        self.diced_in_turn = False
        imagination.spend(_COPY * imagination.crowd)
        if vantage.question.role is Role.ACTION and not vantage.question.turn:
            imagination.spend(_GUESS * (imagination.crowd - len(imagination.among)))
        self._timeline = vantage.try_option(
            option, imagination.rng.fork(f"guesses/{throw}"), imagination.among
        )
        while question := self._timeline.question:
            self._answer(question)
        self._timeline = play_on(self._timeline, imagination.side, imagination.among)

    def finish_turn(self) -> float:
        """Play on until it is another fighter's turn, and return the side's chance to win there."""
        while (question := self._next_turn()) and question.fighter == self._mover:
            if self._timeline.battle.round > self._round:
                break
            self._answer(question)
        self.diced_in_turn = bool(self._rolls)
        return self._value()

    def finish_round(self) -> float:
        """Play on past the end of the round, until everyone has had a turn in which to reply.

        Where a round begins with secret declarations, nobody has replied until it is over. So a declaration
        is followed to the end of its own round, and any later choice to the end of the next.
        """
        declared, replied = False, set(self._had_turn)
        while question := self._next_turn():
            later = self._timeline.battle.round - self._round
            declared |= bool(later and question.secret and not self._shared.vantage.question.secret)
            if later > 1 or (later and not declared and self._has_come_round(question, replied)):
                break
            replied.add(question.fighter)
            if not later:
                self._had_turn.add(question.fighter)
            self._answer(question)
        return self._value()

    def _has_come_round(self, question: Question, replied: set[str | None]) -> bool:
        """It ends before any friend's turn once all foes have replied, since a side may act in any order."""
        battle, side = self._timeline.battle, self._shared.side
        fighters = map(battle.fighters.__getitem__, self._shared.among)
        foes = (each.id for each in fighters if each.fighting and each.side not in battle.setup.camps[side])
        return question.fighter in self._had_turn or (question.side == side and replied.issuperset(foes))

    def _next_turn(self) -> Question | None:
        while (question := self._timeline.question) and not question.turn:
            self._answer(question)
        return question

    def _answer(self, question: Question) -> None:
        self._shared.spend(_OFFER if question.turn else _ANSWER)
        if question.rolls:
            self._timeline.answer(self._roll(question, question.rolls))
            return
        option = self._choice(question)
        if question.role is Role.ACTION:
            self._note(question, option)
        self._timeline.answer(option.id)

    def _roll(self, question: Question, dice: Dice) -> int:
        """A defender's roll belongs to the attacker's blow, whoever the defender is."""
        blow = self._blows[self._actor] if self._striking else 0
        whose = f"{self._actor}/{question.fighter == self._actor}" if blow else str(question.fighter)
        self._rolls[whose, blow, dice] += 1
        return self._shared.roll(dice, f"{whose}/{self._rolls[whose, blow, dice]}", blow, self._throw)

    def _note(self, question: Question, option: Option) -> None:
        fighter, secret = question.fighter, question.secret
        self._actor, self._order = fighter, option.id
        self._striking = option.intent in _HOSTILE and not secret
        self._blows[fighter] += self._striking

    def _choice(self, question: Question) -> Option:
        """The veteran's answer, which it works out only once for like questions."""
        if question.role is Role.REACTION:
            return ranking(Vantage(self._timeline, question.side))[0].option
        answers, battle = self._shared.answers, self._timeline.battle
        offered = {option.id: option for option in question.options}
        fighter = battle.fighters.get(question.fighter or "")
        alike: Hashable = (
            question.fighter,
            fighter and question.turn and round(battle.setup.rules.tactics.measure(battle, fighter).poise, 2),
            question.kind,
            tuple(option.id for option in question.options if not option.cell),
            None if question.role is Role.ACTION else (self._actor, self._order),
        )
        same, plan = alike, self._plan if question.side == self._shared.side else None
        if fighter:
            distance = battle.board.grid.distance
            foes = sorted((distance(fighter.cell, foe.cell), foe.cell) for foe in battle.known_foes(fighter))
            same = (alike, plan and plan.words, fighter.cell, battle.round, len(offered), *foes[:2])
        if known := offered.get(answers.get(same) or answers.get(alike, "")):
            return known
        self._shared.spend(_THOUGHT)
        option = ranking(Vantage(self._timeline, question.side), plan)[0].option
        steady = not option.cell and (option.intent in _STEADY or question.role is not Role.ACTION)
        answers[alike if steady else same] = option.id
        return option

    def _value(self) -> float:
        battle, shared, question = self._timeline.battle, self._shared, self._timeline.question
        if battle.outcome and shared.everyone:
            return float(shared.side in battle.outcome.winners) if battle.outcome.winners else 0.5
        camp, rules = battle.setup.camps[shared.side], battle.setup.rules
        fighters = [
            Standing(each.side in camp, each.cell, rules.tactics.measure(battle, each))
            for each in map(battle.fighters.__getitem__, shared.among)
            if each.fighting
        ]
        return shared.value(fighters, our_turn=bool(question and question.side in camp))
