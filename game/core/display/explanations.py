"""Why a position stands as it does, in plain values. Each system supplies an `Explainer` to say so."""

from __future__ import annotations

from dataclasses import dataclass
from enum import StrEnum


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
