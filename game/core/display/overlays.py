"""Reach, engagement and cover as plain values. Each system fills them with its own meaning."""

from __future__ import annotations

from dataclasses import dataclass
from enum import StrEnum

from game.core.map.grid import Cell
from game.core.map.terrain import Cover


@dataclass(frozen=True, slots=True)
class Zone:
    """Where one weapon reaches."""

    label: str
    cells: tuple[Cell, ...]
    targets: tuple[str, ...]
    """The foes whom it can strike from here."""
    ranged: bool = False


class Hold(StrEnum):
    EVEN = "even"
    KEEPS_OFF = "keeps-off"
    """The first can strike the second, who cannot strike back."""
    INSIDE = "inside"
    """The first is inside the second's weapon."""


@dataclass(frozen=True, slots=True)
class Link:
    """An engaged pair. Unless the hold is even, `first` has the better of it."""

    first: str
    second: str
    hold: Hold
    label: str
    detail: str = ""

    @property
    def pair(self) -> tuple[str, str]:
        return self.first, self.second

    @property
    def holder(self) -> str | None:
        """The one who holds the other off."""
        return self.first if self.hold is Hold.KEEPS_OFF else None


@dataclass(frozen=True, slots=True)
class Shelter:
    """What cover does for whoever stands in one cell, against one attacker."""

    cover: Cover
    label: str
    parts: tuple[str, ...] = ()
    """The ids of the body parts that it hides."""


@dataclass(frozen=True, slots=True)
class Danger:
    """Where a fighter could go on its turn, and the cells that it could then strike in melee."""

    moves: tuple[Cell, ...]
    strikes: tuple[Cell, ...]


@dataclass(frozen=True, slots=True)
class Omen:
    """What a fighter is about to do, or is ready to."""

    actor: str
    deed: str
    """Follows "will" or "can", as "charge Thais" does."""
    target: str | None = None
    path: tuple[Cell, ...] = ()
    """The cells that it would go through, as far as where it stops."""
    area: tuple[Cell, ...] = ()
    """The ground that it would strike."""
    under_way: bool = False
    """It has been begun or declared, and is not merely possible."""


@dataclass(frozen=True, slots=True)
class Legend:
    """What each overlay means under one system, in a sentence."""

    reach: str
    engagement: str
    cover: str
    holds: tuple[Hold, ...] = (Hold.EVEN, Hold.KEEPS_OFF)
    """The kinds of link that it draws."""
