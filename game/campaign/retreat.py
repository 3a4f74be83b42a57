"""When to give a battle up, and what that means for the fallen."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any

from game.campaign.state import COMPANY, Contract
from game.core.battle import Battle
from game.core.fighter import Fighter, Status
from game.core.questions import Option, Question

RETREAT: Option[None] = Option(
    "retreat",
    "Sound the retreat",
    hint="The contract is lost, but not the company. Those still standing get away, and carry whom they can.",
)
_HOPELESS, _HOPELESS_WITHOUT_QUARTER = 0.38, 0.5
"""The company's strength on the field, as a share of the enemy's."""
_FEWEST_LOST = 2
_LEFT_DYING, _LEFT_WITHOUT_QUARTER = 0.5, 0.3


def peril(*, dying: bool, quarter: bool) -> float:
    """The chance of death for one of the fallen who is left on the field."""
    return _LEFT_DYING * dying + _LEFT_WITHOUT_QUARTER * (not quarter)


def should_retreat(contract: Contract, battle: Battle[Any], question: Question) -> bool:
    """At one of the company's turns. It goes only by what the company can see."""
    if not (question.turn and question.side == COMPANY and question.fighter):
        return False
    ours = [each for each in battle.fighters.values() if each.side in battle.setup.camps[COMPANY]]
    standing, objective = (
        [each for each in ours if each.status is Status.FIGHTING],
        battle.setup.side(COMPANY).objective,
    )
    nearly_there = (
        objective and objective.kind in ("defend", "survive") and battle.round >= (objective.rounds or 0)
    )
    if len(ours) - len(standing) < _FEWEST_LOST or nearly_there:
        return False
    theirs = _strength(battle, battle.known_foes(battle.fighters[question.fighter]))
    return _strength(battle, standing) < theirs * (
        _HOPELESS if contract.quarter else _HOPELESS_WITHOUT_QUARTER
    )


def _strength(battle: Battle[Any], fighters: Iterable[Fighter]) -> float:
    return sum(
        battle.setup.rules.tactics.measure(battle, each).strength for each in fighters if not each.steed
    )
