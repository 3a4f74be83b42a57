"""How Mythus writes its modifiers and stances."""

from collections.abc import Iterable
from typing import NamedTuple

from game.rules.common.wording import signed


class Modifier(NamedTuple):
    name: str
    amount: int


def listed(modifiers: Iterable[Modifier]) -> list[str]:
    return [f"{name} {signed(amount)}" for name, amount in modifiers]


def stance_name(stance: int) -> str:
    return f"{'Offensive' if stance > 0 else 'Defensive'} {signed(stance)}" if stance else "Neutral"
