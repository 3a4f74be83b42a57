"""A random stream that a key and a count determine, so that a battle copies, saves and rewinds for free."""

from __future__ import annotations

from collections.abc import Sequence
from hashlib import blake2b
from typing import TypeVar

from game.core.dice import Dice

T = TypeVar("T")


class Rng:
    """Draw number `drawn` is a hash of the key and `drawn`: the same in every process and version.

    Only the hash is kept. A seat's key holds the battle's seed, from which it could work out every roll.
    """

    __slots__ = ("_hash", "drawn")

    def __init__(self, key: str, drawn: int = 0) -> None:
        self._hash, self.drawn = blake2b(key.encode(), digest_size=8), drawn

    def fork(self, name: str) -> Rng:
        """An independent stream, which depends on this one's key and the name alone."""
        stream = Rng("")
        stream._hash = self._hash.copy()
        stream._hash.update(f"/{name}".encode())
        return stream

    def below(self, bound: int) -> int:
        self.drawn += 1
        draw = self._hash.copy()
        draw.update(b"#%d" % self.drawn)
        return int.from_bytes(draw.digest()) % bound

    def choice(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]

    def roll(self, dice: Dice) -> int:
        return sum(self.below(dice.sides) + 1 for _ in range(dice.number))
