"""Deployment in the systems where a fighter holds one weapon at a time."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from functools import partial
from typing import Protocol

from game.core.content import Entry
from game.core.ruleset import Kit


class Wielder(Protocol):
    in_hand: int


def one_of(fighter: Wielder, weapons: Mapping[int, Entry], hint: str) -> Iterator[Kit]:
    """`weapons` are by the number that `in_hand` gives them."""

    def take(number: int) -> None:
        fighter.in_hand = number

    for number, weapon in weapons.items():
        yield Kit(str(number), weapon.name, hint, number == fighter.in_hand, partial(take, number))
