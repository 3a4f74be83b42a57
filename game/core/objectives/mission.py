"""What every kind of objective has in common."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from enum import StrEnum
from typing import TYPE_CHECKING, Annotated, Any, ClassVar, NamedTuple

from pydantic import BeforeValidator, Field

from game.core.content import Schema
from game.core.map.grid import Cell
from game.core.objectives.goals import Goal

if TYPE_CHECKING:
    from game.core.battle import Battle, Fighter

Positive = Annotated[int, Field(ge=1)]
Names = Annotated[
    tuple[str, ...], BeforeValidator(lambda names: [names] if isinstance(names, str) else names)
]
"""One name, or a list of them."""


@dataclass(frozen=True, slots=True)
class Outcome:
    winners: tuple[str, ...]
    """A side and its allies; nobody, in a draw."""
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


@dataclass
class Ledger:
    """What objectives have to remember."""

    rounds_over: int = 0
    held: dict[str, int] = field(default_factory=dict)
    """By side: the rounds running at whose end the attackers had its objective's ground to themselves."""
    captors: dict[str, str] = field(default_factory=dict)
    """Who leads each captive."""


class Verdict(NamedTuple):
    won: bool
    reason: str


class Act(StrEnum):
    LEAVE = "leave"
    TAKE = "take"
    SEIZE = "seize"
    BREAK = "break"


class Deed(NamedTuple):
    """Something that a fighter can do for an objective, here and now."""

    act: Act
    subject: str = ""
    """The id of the feature or fighter that it is done to."""
    hint: str = ""


class Mission(Schema):
    """`side` is always the side whose objective this is. Nothing but `close_round` changes the battle."""

    kind: str
    text: str = ""
    """What the player is told to do."""
    rounds: Positive | None = None
    """How long it may take, or has to last. The scenario's round limit, if not given."""

    endures: ClassVar[bool] = False
    """Whether the end of its rounds wins it, rather than loses it."""

    def about(self, battle: Battle[Any]) -> Mission:
        """The rules that it is played by, which are another kind's if its target calls for them."""
        return self

    def settled(self, battle: Battle[Any], side: str) -> Verdict | None:
        """Whether it has been won or lost, leaving time aside."""
        return None

    def status(self, battle: Battle[Any], side: str, viewer: str | None) -> str:
        """How far it has got, as far as the viewer may know."""
        return ""

    def ground(self, battle: Battle[Any]) -> tuple[Cell, ...]:
        return ()

    def marked(self, battle: Battle[Any]) -> Iterable[str]:
        return ()

    def pursue(self, battle: Battle[Any], side: str, fighter: Fighter) -> Iterable[Goal]:
        """Goals for a fighter of this side or its allies."""
        return ()

    def foil(self, battle: Battle[Any], side: str, fighter: Fighter) -> Iterable[Goal]:
        """Goals for any other fighter."""
        return ()

    def deeds(self, battle: Battle[Any], side: str, fighter: Fighter) -> Iterable[Deed]:
        """What a fighter of any side can do about it that is to its own side's good."""
        return ()

    def close_round(self, battle: Battle[Any], side: str) -> None:
        """Keep count of whatever is counted at the end of a round."""

    def verdict(self, battle: Battle[Any], side: str) -> Verdict | None:
        verdict = self.settled(battle, side)
        if verdict or self.rounds_left(battle) > 0:
            return verdict
        name = battle.setup.side(side).name
        return (
            Verdict(True, f"{name} held out") if self.endures else Verdict(False, f"{name} ran out of time")
        )

    def rounds_left(self, battle: Battle[Any]) -> int:
        """The one in progress included."""
        limit = battle.setup.round_limit
        return min(self.rounds or limit, limit) - battle.ledger.rounds_over

    def progress(self, battle: Battle[Any], side: str, viewer: str | None) -> Progress:
        left = self.rounds_left(battle)
        clock = f"{left} {battle.setup.rules.round_name.lower()}{'s' * (left != 1)} left"
        timed = self.rounds is not None or self.endures
        status = " · ".join(filter(None, (self.status(battle, side, viewer), clock * timed)))
        marked = tuple(each for each in self.marked(battle) if battle.visible(battle.fighters[each], viewer))
        return Progress(side, self.kind, self.text, status, self.ground(battle), marked)


class Placed(Mission):
    """An objective with a piece of ground to reach or hold."""

    zone: str = ""

    def ground(self, battle: Battle[Any]) -> tuple[Cell, ...]:
        return battle.board.zones[self.zone]

    def within(self, battle: Battle[Any], fighter: Fighter) -> bool:
        return any(cell in self.ground(battle) for cell in battle.cells(fighter))

    def got_out(self, battle: Battle[Any], fighter: Fighter) -> bool:
        """Whether it left the field by this ground, in good order or not."""
        return fighter.fled and self.within(battle, fighter)


def in_camp(battle: Battle[Any], side: str, fighter: Fighter) -> bool:
    return fighter.side in battle.setup.camps[side]


def in_sight(battle: Battle[Any], ids: Iterable[str], fighter: Fighter) -> Iterator[Fighter]:
    """Those of these who are fighting where the fighter's side can see them."""
    others = (battle.fighters[each] for each in ids)
    return (other for other in others if other.fighting and battle.visible(other, fighter.side))


def around(battle: Battle[Any], cells: Iterable[Cell]) -> tuple[Cell, ...]:
    """Where someone could stand next to these cells."""
    board, inner = battle.board, tuple(cells)
    beside = dict.fromkeys(near for cell in inner for near in board.grid.neighbours(cell))
    return tuple(cell for cell in beside if cell not in inner and board.fits(cell))


def is_beside(battle: Battle[Any], fighter: Fighter, cell: Cell) -> bool:
    """Whether the cell is within arm's reach: next to the fighter, and not up or down a cliff."""
    board = battle.board
    return any(
        board.grid.distance(own, cell) <= 1 and abs(board[own].elevation - board[cell].elevation) <= 1
        for own in battle.cells(fighter)
    )
