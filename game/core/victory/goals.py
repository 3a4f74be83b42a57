"""What one fighter should do about the objectives, as plain values for players that know no objective."""

from __future__ import annotations

from dataclasses import dataclass
from enum import StrEnum

from game.core.map.grid import Cell


class Aim(StrEnum):
    REACH = "reach"
    """End a move on one of `cells`, and there take the option whose intent is OBJECTIVE, if one comes."""
    HOLD = "hold"
    """Get onto `cells` and stay, fighting whoever comes."""
    ATTACK = "attack"
    """Bring down `fighter`, who stands in `cells`."""
    PROTECT = "protect"
    """Stay by `fighter` and fight whoever threatens it. One told to protect itself keeps out of harm."""
    SPARE = "spare"
    """Do not harm `fighter`, who is wanted alive."""
    AVOID = "avoid"
    """Do not end a move on `cells`, for something is about to strike them."""


@dataclass(frozen=True, slots=True)
class Goal:
    aim: Aim
    weight: float
    """Against 1 for fighting the nearest foe: at 2 worth turning down a fight, at 3 worth taking blows."""
    reason: str
    """A few words for a hint, such as "carry the idol to the boat"."""
    cells: tuple[Cell, ...] = ()
    fighter: str | None = None


MINOR, MAJOR, URGENT = 1.5, 2.0, 3.0
"""The weights that objectives give."""
