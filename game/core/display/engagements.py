"""How one fighter stands toward each foe that it faces, as plain values for the engagement panel."""

from __future__ import annotations

from dataclasses import dataclass

from game.core.display.overlays import Link


@dataclass(frozen=True, slots=True)
class Threat:
    """What one of a pair can do to the other, were it its turn."""

    weapon: str
    rung: int | None
    """The farthest that the weapon reaches on the ladder. None for a missile, which outranges them all."""
    hit: float | None
    """The chance that its usual attack hits. None if it has none that can get at the body."""
    crowded: str = ""
    """What the weapon is reduced to, if the other is inside it."""
    hindrance: str = ""
    """Why it cannot attack anyone just now."""
    odds_known: bool = True
    """In the players' view, `hit` tells only whether there is an attack."""


@dataclass(frozen=True, slots=True)
class Engagement:
    foe: str
    state: str
    """What follows the foe's name, such as "is held off"."""
    range: int | None
    """The rung at which the two fight. None if they are beyond the ladder."""
    mine: Threat
    theirs: Threat
    link: Link | None
    """The map's link between the two, if it has one."""


@dataclass(frozen=True, slots=True)
class Engagements:
    rungs: tuple[str, ...]
    """The system's ladder of reach, shortest first."""
    foes: tuple[Engagement, ...]
    """Each foe that it is linked with, can strike or can be struck by."""
