"""How Mythus writes its figures."""

from collections.abc import Iterable
from typing import NamedTuple


class Modifier(NamedTuple):
    name: str
    amount: int


def number(value: int) -> str:
    return str(value).replace("-", "−")


def signed(value: int) -> str:
    return f"{value:+}".replace("-", "−")


def counted(amount: int, noun: str) -> str:
    return f"{amount} {noun}{'' if amount == 1 else 's'}"


def listed(modifiers: Iterable[Modifier]) -> list[str]:
    return [f"{name} {signed(amount)}" for name, amount in modifiers]


def stance_name(stance: int) -> str:
    return f"{'Offensive' if stance > 0 else 'Defensive'} {signed(stance)}" if stance else "Neutral"
