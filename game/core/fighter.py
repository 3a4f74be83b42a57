"""What a fighter has in every system. Each extends `Fighter` with its own state."""

from __future__ import annotations

from dataclasses import dataclass
from enum import StrEnum

from game.core.content import Profile, Ref
from game.core.map.grid import Cell


class Status(StrEnum):
    FIGHTING = "fighting"
    DOWN = "down"
    """Helpless, but alive."""
    DEAD = "dead"
    SURRENDERED = "surrendered"
    FLED = "fled"
    AWAITED = "awaited"
    """A reinforcement that has yet to arrive."""


FIGHTING = Status.FIGHTING
"""For the hottest tests: reading a member off its enum costs several times as much."""


@dataclass(kw_only=True, eq=False)
class Fighter:
    id: str
    name: str
    side: str
    profile: Ref[Profile]
    cell: Cell
    """Its anchor, if it fills several."""
    size: int = 1
    facing: int = 0
    status: Status = Status.FIGHTING
    hero: bool = False
    hidden: bool = False
    """Foes do not know where it is."""
    steed: bool = False
    """It came as a mount or a cart, so its side cannot hold the field with it alone."""
    carrying: str | None = None
    carried_by: str | None = None
    """A rider takes its mount's size and holds the ground for both; the mount goes where it goes."""
    kept_hidden: bool = False
    """The referee hid it, so it is not seen merely for standing in the open or beside a foe."""
    removed: bool = False
    """The referee took it off the table. Its status is FLED, but it has not got away, and no view has it."""
    ease: int = 0
    """By how many steps the referee has made its next roll easier, or if negative harder."""

    @property
    def public_name(self) -> str:
        """For the start of a line that everyone reads."""
        return "Someone unseen" if self.hidden else self.name

    @property
    def fighting(self) -> bool:
        return self.status is FIGHTING

    @property
    def down(self) -> bool:
        return self.status is Status.DOWN

    @property
    def dead(self) -> bool:
        return self.status is Status.DEAD

    @property
    def fled(self) -> bool:
        return self.status is Status.FLED and not self.removed

    @property
    def in_contention(self) -> bool:
        """Whether it is fighting, or has yet to arrive."""
        return self.status is FIGHTING or self.status is Status.AWAITED

    @property
    def on_board(self) -> bool:
        return self.status is FIGHTING or self.status not in (Status.FLED, Status.AWAITED)

    @property
    def holds_ground(self) -> bool:
        """Whether it keeps others out of its cells. Those who do not are difficult ground."""
        return self.status is FIGHTING and self.carrying is None
