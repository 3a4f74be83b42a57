"""A sum that remembers its reasons. A rule rolls it and its forecast reads it, so the two cannot differ."""

from __future__ import annotations

from typing import Self

from game.rules.common.wording import signed

Modifier = tuple[str, int]
"""A reason in words, and what it is worth."""


class Modifiers:
    """Those worth nothing are left out. A system with its own way of adding or wording them extends it."""

    __slots__ = ("terms", "total")

    def __init__(self, *terms: Modifier) -> None:
        self.terms = tuple([term for term in terms if term[1]])
        self.total: int = sum([amount for _, amount in self.terms])

    def plus(self, *terms: Modifier) -> Self:
        return type(self)(*self.terms, *terms)

    def __str__(self) -> str:
        """To follow a die: " +2 Might −1 prone"."""
        return "".join(f" {signed(amount)} {reason}" for reason, amount in self.terms)

    def listed(self) -> list[str]:
        """Each as "prone −1"."""
        return [f"{reason} {signed(amount)}" for reason, amount in self.terms]
