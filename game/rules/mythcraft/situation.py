"""What a scenario may add: hazards and hordes with initiative slots, and traps laid beforehand."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import Annotated

from pydantic import Field

from game.core.content import Ref, Schema, unknown
from game.core.map.board import Board
from game.core.map.grid import Cell
from game.core.sides import BaseSituation, Entrant, Side
from game.rules.mythcraft.content import Ability, Character, Count, Defence, Positive, Strike


class Hazard(Strike):
    """A rockslide or the like, which attacks everyone in one of its areas each round."""

    initiative: int = 10
    against: Defence = Defence.REF
    areas: Annotated[tuple[tuple[Cell, Cell], ...], Field(min_length=1)]
    """Rectangles, each by two opposite corners, struck in turn."""
    spares: tuple[str, ...] = ()
    """The ids of the sides that it does not harm."""

    def area(self, board: Board, round_number: int) -> tuple[Cell, ...]:
        (left, top), (right, bottom) = self.areas[(round_number - 1) % len(self.areas)]
        return tuple(
            (x, y)
            for x, y in board.terrain
            if min(left, right) <= x <= max(left, right) and min(top, bottom) <= y <= max(top, bottom)
        )


class Horde(Schema):
    """Sends in one more fighter each round, while it has any in reserve and too few standing."""

    name: str
    initiative: int = 10
    side: str
    fighter: Ref[Character]
    at: Cell
    most: Positive = 3
    reserve: Count = 6


class LaidTrap(Schema):
    side: str
    trap: Ref[Ability]
    at: Cell


class Situation(BaseSituation):
    hazards: tuple[Hazard, ...] = ()
    hordes: tuple[Horde, ...] = ()
    traps: tuple[LaidTrap, ...] = ()

    @property
    def phenomena(self) -> tuple[Hazard | Horde, ...]:
        """Whatever has a slot in the initiative order."""
        return (*self.hazards, *self.hordes)

    def misfits(self, sides: Sequence[Side], entrants: Sequence[Entrant]) -> Iterable[str]:
        """Sides named here that the scenario lacks, and hordes that cannot be told apart."""
        known = [side.id for side in sides]
        placed: tuple[Horde | LaidTrap, ...] = (*self.hordes, *self.traps)
        for side in (*(each.side for each in placed), *(s for hazard in self.hazards for s in hazard.spares)):
            if side not in known:
                yield unknown("side", side, known)
        if len({horde.name for horde in self.hordes}) < len(self.hordes):
            yield "two hordes have the same name"
