"""Why a position stands as it does, in plain values. Each system supplies a `Explainer` to say so."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum
from typing import Any, Generic, TypeVar

from game.core.battle import Battle, Fighter

B = TypeVar("B", bound=Battle[Any])
F = TypeVar("F", bound=Fighter)


class Source(StrEnum):
    BOOK = "Book"
    HOUSE = "House rule"


@dataclass(frozen=True, slots=True)
class Reason:
    source: Source
    text: str


def book(text: str) -> Reason:
    return Reason(Source.BOOK, text)


def house(text: str) -> Reason:
    return Reason(Source.HOUSE, text)


@dataclass(frozen=True, slots=True)
class Rung:
    """Where one fighter's weapon stands on a reach ladder."""

    weapon: str
    index: int


@dataclass(frozen=True, slots=True)
class ReachLadder:
    rungs: tuple[str, ...]
    """The shortest first."""
    mine: Rung | None
    theirs: Rung | None
    held: int | None
    """The rung at which the two fight, if they do."""


@dataclass(frozen=True, slots=True)
class OddsRow:
    label: str
    chances: tuple[float, ...]


@dataclass(frozen=True, slots=True)
class OddsTable:
    title: str
    columns: tuple[str, ...]
    rows: tuple[OddsRow, ...]


class Explainer(ABC, Generic[B, F]):
    """Explains by asking the functions that the rules themselves use."""

    @abstractmethod
    def reasons(self, battle: B, fighter: F, foe: F) -> Iterable[Reason]:
        """The chain of rules that decides what the fighter can do to this foe."""

    @abstractmethod
    def ladder(self, battle: B, fighter: F, foe: F) -> ReachLadder: ...

    def verdict(self, battle: B, fighter: F, foe: F) -> str:
        """Whether the fighter can get at the foe, in a sentence."""
        if odds := battle.setup.rules.matchup(battle, fighter, foe):
            return f"{fighter.name} can attack {foe.name}: {odds.headline.probability:.0%} to hit."
        return f"{fighter.name} cannot attack {foe.name} from here."

    def tables(self, battle: B, fighter: F, foe: F) -> Iterable[OddsTable]:
        """The usual attack's odds in more detail than its forecast gives, against the same defence."""
        return ()

    def hidden_parts(self, battle: B, fighter: F, foe: F) -> tuple[str, ...]:
        """The foe's body parts that cover hides from the fighter."""
        return battle.setup.rules.shelter(battle, fighter, foe.cell).parts
