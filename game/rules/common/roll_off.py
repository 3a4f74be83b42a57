"""Putting rivals in order by a die, which those who tie roll again."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any, TypeVar

from game.core.battle import Battle
from game.core.events import Kind
from game.core.questions import Flow

T = TypeVar("T")

MOST_ROLLS = 10
"""House rule: a rule that rolls again stops at so many, which only dice that never differ will reach."""


def roll_off(
    battle: Battle[Any], rivals: Sequence[T], roll_for: Callable[[T], Flow[int]], rolls_left: int = MOST_ROLLS
) -> Flow[list[T]]:
    """Highest first."""
    if len(rivals) < 2:
        return list(rivals)
    if not rolls_left:
        battle.tell(Kind.NOTE, f"Tied {MOST_ROLLS} times running", "House rule: they go in the order listed")
        return list(rivals)
    rolled = []
    for rival in rivals:
        rolled.append((yield from roll_for(rival)))
    ordered: list[T] = []
    for result in sorted(set(rolled), reverse=True):
        tied = [rival for rival, own in zip(rivals, rolled, strict=True) if own == result]
        ordered += yield from roll_off(battle, tied, roll_for, rolls_left - 1)
    return ordered
