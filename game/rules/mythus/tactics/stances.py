"""A stance shifts blows given and taken alike, so it pays for whoever has more to gain by it."""

from __future__ import annotations

from collections.abc import Iterator

from game.core.questions import Question
from game.core.tactics import Appraisal
from game.rules.common.tactics import FREE_GAIN
from game.rules.mythus.play import chances
from game.rules.mythus.play.stances import GREATEST_STANCE, STANDING_STANCE
from game.rules.mythus.play.weapon_actions import SHOOT
from game.rules.mythus.tactics.exchanges import Exchanges

_LEAST_EDGE, _CLEAR_EDGE = 0.15, 0.5
"""By how much a stance's gain must outweigh what it gives away: to be taken at all, and in full."""
_LASTING = 10
"""An advantage that calls for a stance of this size will last, so the stance is left standing."""


def stances(melee: Exchanges, question: Question) -> Iterator[Appraisal]:
    standing = {option.payload: option for option in STANDING_STANCE.among(question.options)}
    if not standing:
        return
    held = melee.fighter.standing_stance
    shoots = any(map(SHOOT.matches, question.options))
    offensive, defensive = (0, 0) if shoots else (_size(melee, +1), _size(melee, -1))
    wanted = offensive or (0 if melee.is_settled else -defensive)
    harmless = held > 0 and (shoots or melee.given_per_point >= melee.taken_per_point)
    if held * wanted > 0 or (harmless and not wanted):
        return
    why = "It does more for your blows than for theirs." if wanted > 0 else "It costs them more than you."
    if abs(wanted) >= _LASTING:
        yield Appraisal(standing[GREATEST_STANCE if wanted > 0 else -GREATEST_STANCE], FREE_GAIN, why)
    elif held:
        yield Appraisal(standing[0], FREE_GAIN, "The stance no longer pays.")
    elif wanted:
        yield Appraisal(question.option("offensive" if wanted > 0 else "defensive"), FREE_GAIN, why)


def commitment(melee: Exchanges, question: Question[int]) -> Iterator[Appraisal]:
    size = _size(melee, 1 if question.options[0].payload > 0 else -1) or 1
    reason = "The advantage is clear." if size == GREATEST_STANCE else "More would gain little."
    yield from (Appraisal(o, FREE_GAIN, reason) for o in question.options if abs(o.payload) == size)


def _size(melee: Exchanges, sign: int) -> int:
    """As far as the advantage is clear, and not past the greatest FAC that there is. 0 if it does not pay."""
    gained, lost = (melee.given_per_point, melee.taken_per_point)[::sign]
    if gained <= lost * (1 + _LEAST_EDGE):
        return 0
    room = chances.HIGHEST_CHANCE - chances.bac(melee.fighter, 0) if sign > 0 else GREATEST_STANCE
    edge = gained / lost - 1 if lost else _CLEAR_EDGE
    return max(0, min(room, GREATEST_STANCE, round(GREATEST_STANCE * edge / _CLEAR_EDGE)))
