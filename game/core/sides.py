"""Who takes part in a battle: its sides, their fighters, and what one system alone says of them."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from enum import Enum, StrEnum
from typing import Annotated, Any, Literal

from pydantic import Field

from game.core.content import Id, Profile, Ref, Schema
from game.core.map.grid import Cell
from game.core.objectives import Bonus, Defeat, Objective
from game.core.vocabulary import ROUNDS

MOST_FIGHTERS = 200


class Alarm(Schema):
    """House rule: what calls in those who arrive on the alarm. It is raised as a round ends."""

    raised_by: Literal["sight", "casualty", "trespass"] = "sight"
    """One of the side sees an enemy; one of them falls or yields; or an enemy stands in the zone."""
    zone: Id = ""
    """The ground on which an enemy trespasses."""
    delay: Annotated[int, Field(ge=1, le=1000), ROUNDS] = 1
    """They join so many rounds after the one in which it is raised."""


class Side(Schema):
    id: str
    name: str
    allies: tuple[str, ...] = ()
    objective: Objective = Defeat()
    bonus: tuple[Annotated[Bonus, Field(discriminator="kind")], ...] = ()
    hopeless: str = ""
    """Why it cannot win by force, if it cannot, in words for its player."""
    gives_quarter: bool = True
    """Whether it accepts a surrender, and spares the helpless."""
    alarm: Alarm = Alarm()


class Post(StrEnum):
    """A fighter's part in its side's plan, when the computer plays it. No rule reads it."""

    LINE = "line"
    HOLD = "hold"
    """Stays where it began, and fights whoever comes."""
    GUARD = "guard"
    SHOOT = "shoot"
    FLANK = "flank"
    RESERVE = "reserve"
    """Keeps behind the line until that is in trouble."""


class Entrant(Schema):
    """A fighter with a name, a side and a place."""

    id: str
    name: str
    side: str
    profile: Ref[Profile]
    cell: Cell
    facing: int = 0
    hero: bool = False
    hidden: bool = False
    carrying: str | None = None
    """The id of its rider."""
    arrives: int = 0
    """The round at whose start it joins the fight; 0 if it is there from the first."""
    on_alarm: bool = False
    """Whether `arrives` counts from the round in which its side's alarm is raised."""
    deploys: bool | None = None
    """Whether its player may place it; if not given, unless its side is caught unawares."""
    zones: tuple[str, ...] = ()
    """The names of the zones where it may be placed, if not just round its side's cells."""
    post: Post | None = None
    """If not given, the side's plan chooses."""
    guards: str | None = None
    """The id of the fighter whom it guards, if not the one whom the objective names."""
    wear: dict[str, Any] | None = None
    """What an earlier battle left it with: the fields of `Ruleset.wear`."""


class Naming(Enum):
    """Marks a field of a situation or of wear with what its text names, for the builder to offer."""

    SIDES = "side"
    SIDES_OR_FIGHTERS = "side or fighter"
    LOCATIONS = "location"


class BaseSituation(Schema):
    def unawares(self, sides: Sequence[Side], entrants: Sequence[Entrant]) -> list[str]:
        """The ids of the sides that an ambush or treachery may catch off guard."""
        return []

    def misfits(self, sides: Sequence[Side], entrants: Sequence[Entrant]) -> Iterable[str]:
        """What it gets wrong about the rest of its scenario, such as a side that is not there."""
        return ()


def mount_entrant(rider: Entrant, mount: Profile, wear: dict[str, Any] | None = None) -> Entrant:
    name = f"{rider.name}’s {mount.name.lower()}"
    own = {"id": f"{rider.id}.mount", "name": name, "profile": mount, "wear": wear}
    return rider.model_copy(update=own | {"carrying": rider.id})
