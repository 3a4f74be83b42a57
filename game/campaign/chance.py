"""The ways in which a campaign draws lots."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TypeVar

from game.core.content import Content, Entry
from game.core.rng import Rng

T = TypeVar("T")
E = TypeVar("E", bound=Entry)

_GRAIN = 10_000


def happens(rng: Rng, chance: float) -> bool:
    return rng.below(_GRAIN) < chance * _GRAIN


def between(rng: Rng, low: float, high: float) -> float:
    return low + (high - low) * rng.below(_GRAIN) / _GRAIN


def shuffled(rng: Rng, items: Iterable[T]) -> list[T]:
    return sorted(items, key=lambda _: rng.below(2**32))


def any_of(rng: Rng, content: Content, kind: type[E]) -> E:
    return rng.choice(list(content.all(kind).values()))


def fresh(rng: Rng, items: Iterable[T], used: Iterable[object]) -> T:
    """One that has not been used, while there is any."""
    pool, taken = list(items), list(used)
    return rng.choice([each for each in pool if each not in taken] or pool)
