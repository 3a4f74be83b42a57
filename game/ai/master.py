"""The veteran, with search: it plays options out on imagined copies, and values the positions that result.

A playout is noisy and dear, so the master holds a belief about how much better than the veteran's choice each
rival is, and throws the dice again only while that could be worth the work. Playouts to the end of the
fighter's own turn sift the rivals. Playouts through everyone's reply, past the end of the round, decide.
"""

from __future__ import annotations

from contextlib import suppress
from dataclasses import dataclass, field
from itertools import product
from math import sqrt
from statistics import NormalDist, fmean

from game.ai.search.candidates import Candidate, candidates, neighbourhood
from game.ai.search.playouts import Imagination, OutOfWorkError, Playout
from game.ai.veteran import ranking
from game.core.questions import Option, Role
from game.core.rng import Rng
from game.match.vantage import Vantage

WORK = 9000
"""Its budget for one decision, where playing one answer in a small battle is 1."""

# The rest are in chances to win an even battle, and come from playing options out many times over.
_TURN_TELLS = 0.7
"""How much of a lead at the end of the fighter's turn is left after the round."""
_PLACE_TELLS = 0.3
"""How much of that counts when no die has been thrown, so that the lead is only a better place to stand."""
_VALUE_ERROR = 0.025
"""What no number of throws would mend, since the value of a position is itself a guess."""
_TURN_SPREAD, _TURN_NOISE, _ROUND_NOISE = 0.035, 0.04, 0.085
_UNSEEN, _UNSEEN_IN_A_BLOW = 0.045, 0.01
"""The spread of what the round shows and the turn does not. The veteran knows a blow's exact odds."""
_UNSEEN_BY_JUDGEMENT = 0.02
"""A learned judgement has allowed for most of that already."""
_WORTH_A_TURN, _WORTH_A_ROUND = 0.001, 0.002
"""What one more playout must be expected to gain."""
_SETTLED = 0.12
"""At lower stakes, where an even battle has 1, the battle is as good as decided."""
_FEWEST_THROWS, _MOST_THROWS = 4, 14
_LOOKING_AHEAD, _THROWS_TAKEN_ON_TRUST = 4, 2
_SHARE_FOR_ROUNDS = 0.6
_NORMAL = NormalDist()


@dataclass
class _Line:
    """A candidate, and the side's chance to win after each throw of the dice."""

    candidate: Candidate
    playouts: list[Playout] = field(default_factory=list)
    after_turn: list[float] = field(default_factory=list)
    after_round: list[float] = field(default_factory=list)

    @property
    def certain(self) -> bool:
        return not self.playouts[0].diced_in_turn

    def turn(self, throw: int) -> float:
        return self.after_turn[0 if self.certain else throw]


class _Search:
    def __init__(self, imagination: Imagination, tried: list[Candidate], stakes: float) -> None:
        self.imagination, self.stakes = imagination, stakes
        self.usual, *self.rivals = (_Line(candidate) for candidate in tried)
        usual = self.usual.candidate
        self.unseen = (
            _UNSEEN_IN_A_BLOW if usual.immediate else _UNSEEN_BY_JUDGEMENT if usual.judged else _UNSEEN
        )

    def best(self) -> Option:
        with suppress(OutOfWorkError):
            self._sift()
            self._play_rounds()
        leader = max(filter(self._is_proven, self.rivals), key=lambda r: self._belief(r).mean, default=None)
        return (leader if leader and self._belief(leader).mean > 0 else self.usual).candidate.option

    def _is_proven(self, rival: _Line) -> bool:
        """No lucky throw decides. Only one blow against another may be judged without the enemy's reply."""
        blows = rival.candidate.immediate and self.usual.candidate.immediate
        sifted = (
            min(_FEWEST_THROWS if line.certain else len(line.after_turn) for line in (self.usual, rival))
            if rival.after_turn
            else 0
        )
        return len(rival.after_round) >= _FEWEST_THROWS or (blows and sifted >= _FEWEST_THROWS)

    def _sift(self) -> None:
        """Throw for the turn alone, as long as a rival has hope and enough is left for the rounds."""
        kept_back = self.imagination.work_left * _SHARE_FOR_ROUNDS
        for throw, rival in product(range(_MOST_THROWS), self.rivals):
            if self.imagination.work_left < kept_back:
                return
            if not throw or self._promise(rival, _TURN_TELLS * self._lead(rival).stdev) >= _WORTH_A_TURN:
                for line in (self.usual, rival):
                    if len(line.after_turn) <= throw and not (throw and line.certain):
                        self._play_turn(line)

    def _play_rounds(self) -> None:
        sifted, dearest = [rival for rival in self.rivals if rival.after_turn], 0.0
        while sifted and (before := self.imagination.work_left) > dearest:
            rival = max(sifted, key=self._worth_a_round)
            if self._worth_a_round(rival) < _WORTH_A_ROUND:
                return
            throw = len(rival.after_round)
            if (_FEWEST_THROWS - throw) * dearest / 2 > before and not self._is_proven(rival):
                return
            for line in (self.usual, rival):
                if len(line.playouts) == throw:
                    self._play_turn(line)
                if len(line.after_round) == throw:
                    line.after_round.append(line.playouts[throw].finish_round())
            dearest = max(dearest, before - self.imagination.work_left)

    def _play_turn(self, line: _Line) -> None:
        playout = Playout(self.imagination, line.candidate, len(line.playouts))
        line.after_turn.append(playout.finish_turn())
        line.playouts.append(playout)

    def _lead(self, rival: _Line) -> NormalDist:
        """How far it is ahead of the veteran's choice at the end of the turn."""
        diced = [line for line in (self.usual, rival) if not line.certain]
        throws = min((len(line.after_turn) for line in diced), default=1)
        lead = fmean(rival.turn(n) - self.usual.turn(n) for n in range(throws)) / self.stakes
        if not diced:
            return NormalDist(lead * _PLACE_TELLS, 0)
        return _updated(NormalDist(-rival.candidate.handicap, _TURN_SPREAD), lead, _TURN_NOISE / sqrt(throws))

    def _belief(self, rival: _Line) -> NormalDist:
        """How far it is ahead in truth."""
        unseen = NormalDist(-rival.candidate.handicap, self.unseen)
        if gaps := self._gaps(rival):
            unseen = _updated(unseen, fmean(gaps), _noise(gaps, len(gaps)))
        return _TURN_TELLS * self._lead(rival) + unseen

    def _gaps(self, rival: _Line) -> list[float]:
        """How far ahead it ended each round. The luck of each throw's own turn is taken out."""
        usual = self.usual
        tells = _TURN_TELLS * (_PLACE_TELLS if usual.certain and rival.certain else 1)
        return [
            (ended - usual.after_round[n] - tells * (rival.turn(n) - usual.turn(n))) / self.stakes
            for n, ended in enumerate(rival.after_round)
        ]

    def _worth_a_round(self, rival: _Line) -> float:
        """Looks some throws ahead, since one alone seldom changes its mind."""
        throws = len(rival.after_round)
        makes_no_odds = throws and rival.after_round == self.usual.after_round[:throws]
        if throws >= _MOST_THROWS or makes_no_odds:
            return 0.0
        prior, gaps = NormalDist(0, self.unseen), self._gaps(rival)
        now, then = (
            _updated(prior, 0, _noise(gaps, n)).variance if n else prior.variance
            for n in (throws, throws + _LOOKING_AHEAD)
        )
        unclaimed = 0.0 if self._is_proven(rival) else max(0.0, self._margin(rival))
        return self._promise(rival, sqrt(now - then)) + self.stakes * unclaimed

    def _margin(self, rival: _Line) -> float:
        """How far it is believed to be ahead of what would otherwise be chosen."""
        others = (self._belief(each).mean for each in self.rivals if each is not rival and each.after_round)
        return self._belief(rival).mean - max([0.0, *others])

    def _promise(self, rival: _Line, shift: float) -> float:
        """What news that moves the belief by about so much is expected to gain, by changing the choice."""
        if not shift:
            return 0.0
        gap = abs(self._margin(rival)) / shift
        return self.stakes * shift * (_NORMAL.pdf(gap) - gap * _NORMAL.cdf(-gap))


def _noise(gaps: list[float], throws: int) -> float:
    """In the mean of so many throws. It is the usual noise until those so far show how they scatter."""
    mean = fmean(gaps or [0])
    scatter = sum((gap - mean) ** 2 for gap in gaps)
    each = (_THROWS_TAKEN_ON_TRUST * _ROUND_NOISE**2 + scatter) / (
        _THROWS_TAKEN_ON_TRUST + max(0, len(gaps) - 1)
    )
    return sqrt(_VALUE_ERROR**2 + each / throws)


def _updated(belief: NormalDist, seen: float, noise: float) -> NormalDist:
    weight = belief.variance / (belief.variance + noise**2)
    return NormalDist(belief.mean + weight * (seen - belief.mean), belief.stdev * sqrt(1 - weight))


def master(vantage: Vantage, rng: Rng, work: int = WORK) -> Option:
    question = vantage.question
    pieces = {} if question.role in (Role.DETAIL, Role.FOLLOW_UP) else vantage.pieces()
    me = pieces.get(question.fighter or "")
    if me is None or all(each.friendly for each in pieces.values()):
        return ranking(vantage)[0].option
    imagination = Imagination(vantage, rng, pieces, neighbourhood(vantage, pieces, me), work)
    stakes = 4 * imagination.chance * (1 - imagination.chance)
    if stakes < _SETTLED:
        return ranking(vantage)[0].option
    tried = candidates(vantage, pieces, me, rng)
    return _Search(imagination, tried, stakes).best()
