"""A random stream whose whole state is two numbers, so that it copies, saves and rewinds for free."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from hashlib import blake2b
from typing import TypeVar

from game.core.dice import Dice

T = TypeVar("T")


@dataclass(slots=True)
class Rng:
    """Draw number `drawn` is a hash of `key` and `drawn`: the same in every process and version."""

    key: str
    drawn: int = 0

    def below(self, bound: int) -> int:
        self.drawn += 1
        return int.from_bytes(blake2b(f"{self.key}#{self.drawn}".encode(), digest_size=8).digest()) % bound

    def choice(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]

    def roll(self, dice: Dice) -> int:
        return sum(self.below(dice.sides) + 1 for _ in range(dice.number))
