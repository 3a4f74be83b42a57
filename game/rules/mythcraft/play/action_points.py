"""The two economies: heroes spend, hold back and bank action points; monsters count actions."""

from __future__ import annotations

from functools import cache
from math import ceil
from typing import TypeVar

from game.core.questions import FREE, Option, Price
from game.rules.common.actions import Offer
from game.rules.common.wording import counted
from game.rules.mythcraft.content import Attribute, Condition, Weapon
from game.rules.mythcraft.state import Fighter

P = TypeVar("P")

_DAZED_POINTS = 3
_DAZED_ACTIONS = 2


def allowance(fighter: Fighter) -> int:
    """What each turn brings."""
    if block := fighter.profile.monster:
        return block.actions
    coordination = fighter.score(Attribute.COR)
    return fighter.profile.action_points or (1 if coordination == -3 else 3 + coordination // 2)


def bank_limit(fighter: Fighter) -> int:
    """How many unspent points carry over into its next turn."""
    return 0 if fighter.monster or fighter.has(Condition.DAZED) else ceil(fighter.profile.level / 2) + 1


def banked(fighter: Fighter) -> int:
    return min(fighter.points, bank_limit(fighter))


def next_turn_points(fighter: Fighter) -> int:
    if fighter.has(Condition.DAZED):
        return min(allowance(fighter), _DAZED_ACTIONS if fighter.monster else _DAZED_POINTS)
    return allowance(fighter) + banked(fighter)


@cache
def _actions(amount: int) -> Price:
    return Price(amount, "action", counted(amount, "action"))


@cache
def _action_points(amount: int) -> Price:
    return Price(amount, "action-point", counted(amount, "action point"))


def in_points(fighter: Fighter, amount: int) -> Price:
    """So many of whatever this fighter spends."""
    return _actions(amount) if fighter.monster else _action_points(amount)


def price_of(fighter: Fighter, apc: int) -> Price:
    """Whatever a hero pays action points for costs a monster one action."""
    return in_points(fighter, 1 if fighter.monster else apc) if apc else FREE


def weapon_apc(fighter: Fighter, weapon: Weapon) -> int:
    if weapon.least_apc is None:
        return weapon.apc
    return max(weapon.least_apc, weapon.apc - fighter.score(Attribute.STR))


def shortfall(fighter: Fighter, price: Price) -> str:
    """Why it cannot pay; empty if it can."""
    if price.amount <= fighter.points:
        return ""
    return f"That takes {price.words}, and {fighter.name} has {fighter.points}."


def at_price(fighter: Fighter, apc: int, *options: Option[P]) -> Offer[P]:
    """The options with their price filled in, or why the fighter cannot pay it."""
    price = price_of(fighter, apc)
    for option in options:
        option.price = price
    return shortfall(fighter, price) or options


def pay(fighter: Fighter, option: Option) -> None:
    fighter.points -= option.price.amount


def can_react(fighter: Fighter) -> bool:
    """Whether it is in a state to react at all."""
    return fighter.fighting and not fighter.has(Condition.DAZED) and not fighter.has(Condition.BLINDED)


def reactive_points(fighter: Fighter) -> int:
    return fighter.points if can_react(fighter) and not fighter.monster else 0
