"""The veteran, with search: it plays its best few options out on imagined copies, over many throws.

A playout runs to the end of the action in hand, reactions and special effects included, and is scored by the
system's valuation. Every option meets the same spread of dice, and one that falls clearly behind is dropped.
"""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass, field
from math import sqrt
from statistics import fmean
from typing import Any

from game.ai.veteran import ranking
from game.core.battle import Battle
from game.core.dice import Dice, Formula
from game.core.questions import Option, Role
from game.core.rng import Rng
from game.core.tactics import Appraisal
from game.match.vantage import Vantage

NODES = 1400
"""Its budget for one decision. A node is one question answered or one die rolled, in imagination."""

_WIDTH = 4
_OUT_OF_THE_RUNNING = 0.25
"""An option that the veteran rates at less than this share of its best is not searched."""
_TRUST = 0.3
"""What the veteran's own appraisal counts for, beside the playouts' average."""
_FEWEST_PLAYOUTS = 6
_CLEARLY_BEHIND = 1.2
"""In standard errors."""
_DOUBT = 0.2
"""The spread that it assumes of two options' difference before playouts show any."""
_COPY_NODES = 2
_STRIDES = tuple(sqrt(prime) % 1 for prime in (2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37, 41))


@dataclass
class _Candidate:
    appraisal: Appraisal
    values: list[float] = field(default_factory=list)
    """What each playout came to, in fighters of average strength."""

    @property
    def promise(self) -> float:
        return fmean(self.values) + _TRUST * min(1.0, self.appraisal.worth)

    def is_clearly_behind(self, leader: _Candidate) -> bool:
        gaps = [ahead - own for ahead, own in zip(leader.values, self.values, strict=True)]
        mean = fmean(gaps)
        error = sqrt(_DOUBT**2 + sum((gap - mean) ** 2 for gap in gaps)) / len(gaps)
        return len(gaps) >= _FEWEST_PLAYOUTS and leader.promise - self.promise > _CLEARLY_BEHIND * error


def master(vantage: Vantage, rng: Rng, nodes: int = NODES) -> Option:
    candidates = [_Candidate(appraisal) for appraisal in _shortlist(vantage)]
    if len(candidates) == 1:
        return candidates[0].appraisal.option
    unit = fmean([piece.measure.strength for piece in vantage.pieces().values()] or [1]) or 1.0
    while len(candidates) > 1 and nodes > 0:
        for each in candidates:
            value, cost = _play_out(vantage, each.appraisal.option, rng, len(each.values))
            each.values.append(value / unit)
            nodes -= cost
        leader, *others = sorted(candidates, key=lambda each: -each.promise)
        candidates = [leader, *(each for each in others if not each.is_clearly_behind(leader))]
    return candidates[0].appraisal.option


def _shortlist(vantage: Vantage) -> list[Appraisal]:
    """The veteran's best few. Marches and objectives show their worth too late for a search to judge them."""
    ranked, question = ranking(vantage), vantage.question
    best = ranked[0]
    if question.role in (Role.DETAIL, Role.FOLLOW_UP) or not best.immediate:
        return [best]
    distinct: dict[tuple[str, str, str | None], Appraisal] = {}
    for each in ranked:
        if each.immediate and each.worth >= _OUT_OF_THE_RUNNING * best.worth:
            distinct.setdefault((each.option.verb, each.option.intent, each.foe), each)
    return list(distinct.values())[:_WIDTH] or [best]


def _play_out(vantage: Vantage, option: Option, rng: Rng, number: int) -> tuple[float, int]:
    """What the option comes to with the dice of playout `number`, and how many nodes that took."""
    assert vantage.side
    timeline = vantage.try_option(option, rng.fork(f"guesses/{number}"))
    start, thrown = timeline.answered - 1, Counter[Dice]()
    while question := timeline.question:
        if question.rolls:
            thrown[question.rolls] += 1
            timeline.answer(_spread_roll(question.rolls, thrown[question.rolls], rng, number))
        else:
            timeline.answer(ranking(Vantage(timeline, question.side))[0].option.id)
    return _lead(timeline.battle, vantage.side), timeline.answered - start + _COPY_NODES


def _lead(imagined: Battle[Any], side: str) -> float:
    """The side's strength less its enemies'."""
    camp, lead = imagined.setup.camps[side], 0.0
    for fighter in imagined.fighters.values():
        if fighter.fighting and not fighter.steed:
            measure = imagined.setup.rules.tactics.measure(imagined, fighter)
            lead += measure.strength * measure.poise * (1 if fighter.side in camp else -1)
    return lead


def _spread_roll(dice: Dice, nth: int, rng: Rng, number: int) -> int:
    """The nth roll of these dice. Over successive playouts it covers their range evenly, not at random."""
    offset = rng.fork(f"{dice}/{nth}").below(1000) / 1000
    left = (offset + number * _STRIDES[(nth + dice.sides) % len(_STRIDES)]) % 1
    for total, chance in Formula((dice,)).distribution.items():
        left -= chance
        if left < 0:
            return total
    return dice.totals[-1]
