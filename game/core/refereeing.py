"""What a system supplies so that a referee can overrule it. `core/amendments` has the changes themselves."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import Generic, NamedTuple, TypeVar

from game.core.fighter import Fighter, Status
from game.core.questions import Flow

B = TypeVar("B")
F = TypeVar("F", bound=Fighter)

BY_THE_REFEREE = "by the referee’s ruling"
EASE = "the referee"
"""What the log calls `Fighter.ease` among a roll's modifiers."""


class Lighting(StrEnum):
    BRIGHT = "bright"
    DIM = "dim"
    DARK = "dark"


class Amended(Exception):
    """Raised in a rule that has asked for a turn, once the referee has changed the position instead.

    Left alone it ends the step, and the next asks afresh. A rule that could not be taken up again catches it.
    """

    def __init__(self, spent_by: str | None = None) -> None:
        self.spent_by = spent_by
        """The fighter whose action the referee has spent, if that was the change."""


@dataclass(frozen=True)
class Affliction(Generic[B, F]):
    """A condition that can be set or cleared by hand. Its id is that of its badge on the sheet."""

    id: str
    holds: Callable[[F], object]
    put: Callable[[B, F, bool], None]
    bar: Callable[[F, bool], str] = lambda *_: ""
    """Why it cannot be set, or cleared; empty if it can."""
    stacks: bool = False
    """Whether setting it again makes it worse."""


@dataclass(frozen=True)
class Pool:
    """Something that a fighter spends, and the referee may give back."""

    id: str
    label: str
    now: int
    most: int
    put: Callable[[int], None]
    """Sets it, in the battle that it was read from."""


class Trial(NamedTuple, Generic[F]):
    """One fighter's part in a skill roll that the referee calls."""

    fighter: F
    skill: str
    rating: int


Rank = tuple[int, ...]
"""How well a roll went. Of two opposed, the greater wins; a roll that cannot win has none: ()."""


@dataclass(frozen=True, kw_only=True)
class Refereeing(Generic[B, F]):
    hurt: Callable[[B, F, int, str], Flow[None]]
    """So much past armour, by the system's wound rules. With no part named, it rolls one if it has them."""
    heal: Callable[[B, F, int, str], None]
    """With no part named, the worst hurt first."""
    unfit: Callable[[B, F], bool]
    """Whether its hurts keep it out of the fight."""
    rouse: Callable[[B, F], None]
    """Brings back into the fight one who is not `unfit`."""
    put_out: Callable[[B, F, Status], None]
    join: Callable[[B, F], Flow[None]]
    """Gives one who is added in mid-round a place in the order, and leaves the turn where it is."""
    conditions: tuple[Affliction[B, F], ...]
    pools: Callable[[B, F], Iterable[Pool]]
    """The first is what it acts with, and has the id "points"."""
    can_spend: Callable[[B, F], bool]
    spend: Callable[[B, F], None]
    """One action, as if on something that has no effect."""
    skills: Callable[[F], Mapping[str, int]]
    """Each one's rating, by its name on the sheet."""
    roll: Callable[[B, Sequence[Trial[F]], int], Flow[list[Rank]]]
    """Rolls and logs one trial against the target number, or two against each other."""
    step_of_ease: str
    """What each step of `Fighter.ease` is worth, as in "a grade"."""

    usual_target: int = 0
    """For a plain roll; 0 where the skill is itself the number to roll under."""
    parts: Callable[[F], Sequence[str]] = lambda _: ()
    """The ids of the hit locations that keep their own count."""
    light: Callable[[B], Lighting] | None = None
    """None if no rule turns on the light, which is then only shown."""
    lights: tuple[Lighting, ...] = tuple(Lighting)
