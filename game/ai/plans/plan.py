"""What a plan is."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from enum import Enum, auto

from game.core.map.grid import Cell
from game.core.sides import Post


class Stance(Enum):
    ADVANCE = auto()
    RUSH = auto()
    """An advance that does not pause outside the enemy's reach."""
    HOLD = auto()
    FALL_BACK = auto()


@dataclass(frozen=True)
class Ground:
    """A place to make a stand."""

    name: str
    front: tuple[Cell, ...]
    """Where the front rank stands."""
    merit: float = 0.0
    """From 0 for open ground to 1 for a doorway."""
    narrow: bool = False
    """Whether the enemy must come through the front, and cannot go round."""


@dataclass(frozen=True)
class Plan:
    stance: Stance
    words: str
    """The plan in a line, for a hint."""
    merit: float
    posts: Mapping[str, Post]
    """By fighter."""
    ground: Ground | None = None
    """What it holds or falls back on."""
