"""The two economies: heroes spend, hold back and bank action points; monsters count actions."""

from __future__ import annotations

from math import ceil

from game.rules.common.wording import counted
from game.rules.mythcraft.content import Attribute, Condition, Weapon
from game.rules.mythcraft.state import Fighter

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


def price(fighter: Fighter, apc: int) -> int:
    """Whatever a hero pays action points for costs a monster one action."""
    return min(apc, 1) if fighter.monster else apc


def weapon_apc(fighter: Fighter, weapon: Weapon) -> int:
    if weapon.least_apc is None:
        return weapon.apc
    return max(weapon.least_apc, weapon.apc - fighter.score(Attribute.STR))


def amount(fighter: Fighter, points: int) -> str:
    return counted(points, "action") if fighter.monster else f"{points} AP"


def cost(fighter: Fighter, apc: int) -> str:
    return amount(fighter, price(fighter, apc)) if apc else "free"


def shortfall(fighter: Fighter, apc: int) -> str:
    """Why it cannot pay; empty if it can."""
    if price(fighter, apc) <= fighter.points:
        return ""
    return f"That takes {cost(fighter, apc)}, and {fighter.name} has {fighter.points}."


def spend(fighter: Fighter, apc: int) -> None:
    fighter.points -= price(fighter, apc)


def alert(fighter: Fighter) -> bool:
    """Whether it is in a state to react at all."""
    return fighter.fighting and not fighter.has(Condition.DAZED) and not fighter.has(Condition.BLINDED)


def reactive_points(fighter: Fighter) -> int:
    return fighter.points if alert(fighter) and not fighter.monster else 0
