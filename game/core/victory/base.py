"""What every kind of objective has in common."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from enum import StrEnum
from typing import Any, Generic, NamedTuple, TypeVar

from game.core.battle import Battle
from game.core.fighter import Fighter
from game.core.map.grid import Cell
from game.core.objectives import BaseObjective, Placed, Progress
from game.core.victory.goals import Goal

K = TypeVar("K", bound=BaseObjective)
P = TypeVar("P", bound=Placed)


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
    bonus: bool = False
    """Whether it only earns a bonus, and decides nothing."""


@dataclass(frozen=True)
class ObjectiveRules(Generic[K]):
    """`side` is always the side whose objective this is. Nothing but `close_round` changes the battle."""

    objective: K

    def settled(self, battle: Battle[Any], side: str) -> Verdict | None:
        """Whether it has been won or lost, leaving time aside."""
        return None

    def status(self, battle: Battle[Any], side: str, viewer: str | None) -> str:
        """How far it has got, as far as the viewer may know."""
        return ""

    def how(self, battle: Battle[Any]) -> str:
        """What its side has to do next."""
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
            Verdict(True, f"{name} held out")
            if self.objective.endures
            else Verdict(False, f"{name} ran out of time")
        )

    def rounds_left(self, battle: Battle[Any]) -> int:
        """The one in progress included."""
        limit = battle.setup.round_limit
        return min(self.objective.rounds or limit, limit) - battle.ledger.rounds_over

    def progress(self, battle: Battle[Any], side: str, viewer: str | None) -> Progress:
        left = self.rounds_left(battle)
        clock = f"{left} {battle.setup.rules.round_name.lower()}{'s' * (left != 1)} left"
        timed = self.objective.rounds is not None or self.objective.endures
        status = " · ".join(filter(None, (self.status(battle, side, viewer), clock * timed)))
        marked = tuple(each for each in self.marked(battle) if battle.visible(battle.fighters[each], viewer))
        kind, text = self.objective.kind, self.objective.text
        return Progress(side, kind, text, status, self.ground(battle), marked, how=self.how(battle))


class PlacedRules(ObjectiveRules[P]):
    def ground(self, battle: Battle[Any]) -> tuple[Cell, ...]:
        return battle.board.zones[self.objective.zone]

    def within(self, battle: Battle[Any], fighter: Fighter) -> bool:
        return any(cell in self.ground(battle) for cell in battle.cells(fighter))

    def got_out(self, battle: Battle[Any], fighter: Fighter) -> bool:
        """Whether it left the field by this ground, in good order or not."""
        return fighter.fled and self.within(battle, fighter)


def in_camp(battle: Battle[Any], side: str, fighter: Fighter) -> bool:
    return fighter.side in battle.setup.camps[side]


def escaped(battle: Battle[Any], fighter: Fighter) -> bool:
    """Some systems show a beaten fighter as fleeing from where it stands, and that is no escape."""
    return fighter.fled and any(map(battle.board.on_edge, battle.cells(fighter)))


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
    """Whether the cell is within arm's reach: next to the fighter, and not up a cliff or behind a wall."""
    return any(battle.board.gap(own, cell) <= 1 for own in battle.cells(fighter))
