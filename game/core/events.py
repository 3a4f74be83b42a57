"""What happened. The log and the animations are built from these alone."""

from __future__ import annotations

from dataclasses import dataclass
from enum import StrEnum
from typing import ClassVar

from game.core.fighter import Status
from game.core.map.grid import Cell


class Kind(StrEnum):
    ROUND = "round"
    MOVE = "move"
    """`actor` goes through `cells`, of which the first is where it stood."""
    PUSH = "push"
    """As MOVE, but against its will."""
    STRIKE = "strike"
    """`actor` attacks `target` in melee."""
    SHOOT = "shoot"
    CAST = "cast"
    PARRY = "parry"
    DODGE = "dodge"
    WOUND = "wound"
    """`target` takes `amount`, perhaps none, on `part`."""
    HEAL = "heal"
    EFFECT = "effect"
    """Something named by `callout` happens to `target`, or to `actor` if there is none."""
    STATUS = "status"
    """`actor` arrives, falls, dies, flees, surrenders or recovers."""
    REVEAL = "reveal"
    """A secret comes out. Undo stops here."""
    REFEREE = "referee"
    """The referee amends the battle. What the rules make of that follows as usual."""
    NOTE = "note"
    END = "end"


class Moment(StrEnum):
    """Something dramatic, which gets a pause on the map and one line in the log."""

    FALL = "fall"
    """`actor` drops from a height."""
    MAIMING = "maiming"
    """`target` loses the limb that is `part`."""
    BREATH = "breath"
    """`actor` breathes fire over `cells`."""


class Result(StrEnum):
    FUMBLE = "fumble"
    FAILURE = "failure"
    SUCCESS = "success"
    CRITICAL = "critical"


@dataclass(slots=True)
class Rolled:
    """The roll that a log line shows as a die."""

    total: int
    sides: int
    result: Result | None = None
    chance: float | None = None
    """How likely a success was, so that luck can be told from skill."""


@dataclass(slots=True)
class Event:
    kind: Kind
    text: str = ""
    """The log's headline. An event without one is only animated."""
    detail: str = ""
    """The log's second line: the roll, its target number and every modifier."""
    actor: str | None = None
    target: str | None = None
    roll: Rolled | None = None
    cells: tuple[Cell, ...] = ()
    amount: int = 0
    part: str = ""
    callout: str = ""
    """A word or two to show over the fighter."""
    only_for: str | None = None
    """The one side, with its allies, that may know of this."""
    status: Status | None = None
    """What the actor of a STATUS event has become."""
    moment: Moment | None = None
    """Set on the event that opens one."""
    folded: bool = False
    """One of the details of the last moment, which the log keeps beneath that line."""
    deed: str = ""
    """What a recap says after the actor's name, where the kind does not tell it: "closed on Kleon"."""

    counted: ClassVar[bool] = True
    """Of a foe's wound, the players' view keeps only whether it had an `amount`."""

    @property
    def passed(self) -> bool:
        return self.roll is not None and self.roll.result in (Result.SUCCESS, Result.CRITICAL)
