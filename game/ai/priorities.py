"""Which of a fighter's goals count as the fight stands, and how much."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace

from game.ai.survey import Survey
from game.core.victory.goals import MAJOR, URGENT, Aim, Goal

_CHAMPION = 1.2
_A_MATCH, _NO_MATCH = 0.9, 0.7
"""A side's strength, as a share of the enemy's."""
_ROUNDS_TO_SPARE = 4


def priorities(survey: Survey, goals: Iterable[Goal]) -> list[Goal]:
    """The things to do, in the order given."""
    return [
        replace(goal, weight=URGENT) if _is_the_only_hope(survey, goal) else goal
        for goal in goals
        if goal.aim not in (Aim.AVOID, Aim.SPARE)
        and not (_is_needless(survey, goal) or _can_wait(survey, goal))
    ]


def _is_needless(survey: Survey, goal: Goal) -> bool:
    """A side's champion is not kept behind the others, though the enemy is after it."""
    ward = survey.pieces.get(goal.fighter or "") if goal.aim is Aim.PROTECT else None
    others = [each.measure.strength for each in survey.side if each is not ward]
    return bool(ward and others and ward.measure.strength >= _CHAMPION * max(others))


def _can_wait(survey: Survey, goal: Goal) -> bool:
    """With time to spare, a side that can win the fight in hand finishes it before it goes on."""
    me, vantage, distance = survey.me, survey.vantage, survey.board.grid.distance
    ground = goal.weight >= MAJOR if goal.aim is Aim.REACH else goal.aim is Aim.HOLD
    if not ground or goal.weight >= URGENT or vantage.time_favours():
        return False
    way = min((distance(me.cell, cell) for cell in goal.cells), default=0)
    at_hand = me.measure.stride if goal.aim is Aim.REACH else 0
    if way <= at_hand or vantage.rounds_left() < way / me.measure.stride + _ROUNDS_TO_SPARE:
        return False
    return bool(survey.engaged) and survey.odds >= _A_MATCH


def _is_the_only_hope(survey: Survey, goal: Goal) -> bool:
    """A side that is no match for one of its enemies stakes everything on getting there."""
    if goal.aim is not Aim.REACH or goal.weight < MAJOR:
        return False
    enemies = defaultdict[str, float](float)
    for foe in survey.foes:
        enemies[foe.side] += foe.measure.strength
    return sum(each.measure.strength for each in survey.side) < _NO_MATCH * max(enemies.values(), default=0)
