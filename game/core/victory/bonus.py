"""Bonus goals: aims beside the objective, which count only with a victory and never decide one."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from game.core.battle import Battle
from game.core.fighter import Fighter
from game.core.objectives import Bonus, BonusProgress, BonusState, BringDown, Hurry, Protect, Take
from game.core.questions import Option
from game.core.victory.base import Act, Deed, escaped, in_camp, is_beside


def bonus_progress(battle: Battle[Any], side: str) -> tuple[BonusProgress, ...]:
    return tuple(
        BonusProgress(each.kind, each.text, _state(battle, side, each))
        for each in battle.setup.side(side).bonus
    )


def bonus_deeds(battle: Battle[Any], fighter: Fighter) -> Iterator[Deed]:
    for side in battle.setup.sides:
        for bonus in side.bonus:
            if isinstance(bonus, Take) and in_camp(battle, side.id, fighter):
                prize = battle.features[bonus.target]
                if not prize.carrier and is_beside(battle, fighter, prize.cell):
                    yield Deed(Act.TAKE, prize.id, "A bonus, if you still have it when you win.", bonus=True)


def is_bonus(option: Option[Any]) -> bool:
    return isinstance(option.payload, Deed) and option.payload.bonus


def _state(battle: Battle[Any], side: str, bonus: Bonus) -> BonusState:
    if _is_past_hope(battle, side, bonus):
        return BonusState.MISSED
    if battle.outcome is None:
        return BonusState.OPEN
    earned = side in battle.outcome.winners and _is_met(battle, side, bonus)
    return BonusState.EARNED if earned else BonusState.MISSED


def _is_past_hope(battle: Battle[Any], side: str, bonus: Bonus) -> bool:
    """Those who are down may yet be helped up, and a dropped prize picked up again."""
    match bonus:
        case Hurry():
            return battle.round > bonus.rounds
        case Protect():
            return any(each.dead for each in _protected(battle, side, bonus))
        case BringDown():
            return any(escaped(battle, battle.fighters[each]) for each in bonus.target)
    return False


def _is_met(battle: Battle[Any], side: str, bonus: Bonus) -> bool:
    match bonus:
        case Protect():
            return all(each.in_contention or each.fled for each in _protected(battle, side, bonus))
        case BringDown():
            return not any(battle.fighters[each].in_contention for each in bonus.target)
        case Take():
            carrier = battle.fighters.get(battle.features[bonus.target].carrier or "")
            return bool(carrier and in_camp(battle, side, carrier) and (carrier.fighting or carrier.fled))
    return True


def _protected(battle: Battle[Any], side: str, bonus: Protect) -> list[Fighter]:
    everyone = (each for each in battle.fighters.values() if each.side == side and not each.steed)
    return [battle.fighters[each] for each in bonus.target] or list(everyone)
