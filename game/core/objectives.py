"""What a side may fight for, as scenarios and saves state it. `victory` holds the rules of each kind."""

from __future__ import annotations

from dataclasses import dataclass, field
from enum import StrEnum
from typing import Annotated, ClassVar, Literal, get_args

from pydantic import BeforeValidator, Field

from game.core.content import Schema
from game.core.map.grid import Cell
from game.core.vocabulary import ROUNDS

Positive = Annotated[int, Field(ge=1)]
Rounds = Annotated[Positive, ROUNDS]
Names = Annotated[
    tuple[str, ...], BeforeValidator(lambda names: [names] if isinstance(names, str) else names)
]
"""One name, or a list of them."""


class BaseObjective(Schema):
    kind: str
    text: str = ""
    """What the player is told to do."""
    rounds: Rounds | None = None
    """How long it may take, or has to last. The scenario's round limit, if not given."""

    endures: ClassVar[bool] = False
    """Whether the end of its rounds wins it, rather than loses it."""


class Placed(BaseObjective):
    """An objective with a piece of ground to reach or hold."""

    zone: str = ""


class Contest(Placed):
    hold: Rounds = 2


class Defeat(BaseObjective):
    """Leave no enemy fighting, whether they fall, flee or surrender."""

    kind: Literal["defeat"] = "defeat"
    text: str = "Defeat or rout the enemy"


class Assassinate(BaseObjective):
    """Put every target out of the fight. One that flees from the edge of the map has got away."""

    kind: Literal["assassinate"] = "assassinate"
    target: Names = ()


class Kidnap(Placed):
    """Seize the target alive, and lead it off the field by the zone."""

    kind: Literal["kidnap"] = "kidnap"
    target: str = ""


class Conquer(Contest):
    kind: Literal["conquer"] = "conquer"


class CutSupply(Placed):
    """Stop `count` of the enemy's carriers before they leave the field by the zone."""

    kind: Literal["cut-supply"] = "cut-supply"
    target: Names = ()
    count: Positive | None = None


class Defend(Contest):
    kind: Literal["defend"] = "defend"

    endures = True


class Destroy(BaseObjective):
    """Break every target before the rounds are over."""

    kind: Literal["destroy"] = "destroy"
    target: Names = ()


class Escape(Placed):
    """Get `count` of the side's fighters off the field by the zone."""

    kind: Literal["escape"] = "escape"
    count: Positive | None = None


class Escort(Placed):
    """Get one fighter, or a prize that someone carries, off the field by the zone."""

    kind: Literal["escort"] = "escort"
    target: str = ""


class Steal(Placed):
    """Carry the prize off the field by the zone. Whoever falls, or leaves another way, drops it."""

    kind: Literal["steal"] = "steal"
    target: str = ""


class Survive(BaseObjective):
    """Have someone still fighting on the field when the rounds are over. Help on its way does not count."""

    kind: Literal["survive"] = "survive"

    endures = True


AnyKind = (
    Defeat | Assassinate | Kidnap | Conquer | CutSupply | Defend | Destroy | Escape | Escort | Steal | Survive
)
Objective = Annotated[AnyKind, Field(discriminator="kind")]
KINDS: dict[str, type[AnyKind]] = {kind.model_fields["kind"].default: kind for kind in get_args(AnyKind)}


class BaseBonus(Schema):
    kind: str
    text: str = ""
    """What the player is told to try for."""


class Protect(BaseBonus):
    """Win with no target dead, down or surrendered. Without a target, that is the whole side."""

    kind: Literal["protect"] = "protect"
    target: Names = ()


class BringDown(BaseBonus):
    """Win with every target dead, down, surrendered or routed."""

    kind: Literal["bring-down"] = "bring-down"
    target: Annotated[Names, Field(min_length=1)]


class Hurry(BaseBonus):
    """Win before so many rounds are over."""

    kind: Literal["hurry"] = "hurry"
    rounds: Rounds


class Take(BaseBonus):
    """Win with the prize in the hands of the side or an ally."""

    kind: Literal["take"] = "take"
    target: str


Bonus = Protect | BringDown | Hurry | Take
BONUS_KINDS: dict[str, type[Bonus]] = {kind.model_fields["kind"].default: kind for kind in get_args(Bonus)}


class BonusState(StrEnum):
    OPEN = "open"
    EARNED = "earned"
    MISSED = "missed"


@dataclass(frozen=True, slots=True)
class BonusProgress:
    kind: str
    text: str
    state: BonusState


@dataclass(frozen=True, slots=True)
class Outcome:
    winners: tuple[str, ...]
    """A side and its allies; nobody, in a draw; all who were left, after a concession."""
    reason: str


@dataclass(frozen=True, slots=True)
class Progress:
    side: str
    kind: str
    text: str
    status: str
    cells: tuple[Cell, ...] = ()
    """Places to mark on the map."""
    fighters: tuple[str, ...] = ()
    """Fighters to mark: targets, wards and carriers."""
    warning: str = ""
    """Why this side should think of retreating. Only its own camp is told."""
    bonus: tuple[BonusProgress, ...] = ()
    how: str = ""
    """The next thing to do for it, where the text leaves that unsaid."""


@dataclass
class Ledger:
    """What objectives have to remember."""

    rounds_over: int = 0
    held: dict[str, int] = field(default_factory=dict)
    """By side: the rounds running at whose end the attackers had its objective's ground to themselves."""
    captors: dict[str, str] = field(default_factory=dict)
    """Who leads each captive."""
    alarms: dict[str, int] = field(default_factory=dict)
    """By side: the round at whose end its alarm was raised."""
