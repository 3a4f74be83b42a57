"""What a system's `Editor` offers to set by hand, as plain values."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass

from game.core.looks import WeaponArt

NO, YES = "No", "Yes"
CHARGE_KNOB = "charge"
"""While it is on, the lab asks about the action of the same id."""


@dataclass(frozen=True, slots=True)
class WeaponChoice:
    """A weapon or a shield that can be handed to a fighter."""

    id: str
    name: str
    art: WeaponArt
    length: int
    """Its place on the system's reach ladder; missiles have none, and count as -1."""
    cells: int = 1
    """How far it reaches in melee."""
    two_handed: bool = False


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

    @property
    def at_rest(self) -> bool:
        """Whether it is at a first choice that means nothing special, as a count's or a range's does not."""
        return self.value == self.choices[0] and not self.toward and not self.value.isdecimal()


def count_knob(knob_id: str, label: str, now: int, most: int, turn: Callable[[int], None]) -> Knob:
    return Knob(knob_id, label, str(now), tuple(map(str, range(max(most, now) + 1))), turn)


def switch_knob(knob_id: str, label: str, on: bool, switch: Callable[[bool], None]) -> Knob:
    return Knob(knob_id, label, YES if on else NO, (NO, YES), lambda index: switch(bool(index)))
