"""What a system's `Editor` offers to set by hand, as plain values."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass

from game.core.looks import WeaponArt


@dataclass(frozen=True, slots=True)
class WeaponChoice:
    """A weapon that can be handed to a fighter."""

    id: str
    name: str
    art: WeaponArt
    length: int
    """Its place on the system's reach ladder; missiles have none, and count as -1."""


@dataclass(frozen=True, slots=True)
class Rating:
    """A figure on the character sheet."""

    label: str
    path: tuple[str, ...]
    """Its field in the profile, within any groups."""
    value: int
    least: int
    most: int
    step: int = 1


@dataclass(frozen=True, slots=True)
class Knob:
    """Something about a fighter, or a pair, that changes in the course of a fight."""

    id: str
    label: str
    value: str
    choices: tuple[str, ...]
    turn: Callable[[int], None]
    """Sets it to the choice at this index, in the battle that it was read from."""
    toward: str = ""
    """The other fighter of a pair."""


def count_knob(knob_id: str, label: str, now: int, most: int, turn: Callable[[int], None]) -> Knob:
    return Knob(knob_id, label, str(now), tuple(map(str, range(max(most, now) + 1))), turn)
