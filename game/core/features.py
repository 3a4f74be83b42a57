"""Things on the map that fighters can use, break or carry."""

from __future__ import annotations

from collections.abc import Collection
from dataclasses import replace
from enum import StrEnum

from game.core.content import Schema
from game.core.map.board import Board
from game.core.map.grid import Border, Cell, border
from game.core.map.terrain import DOOR, OPEN, OPEN_DOOR, Cover, Terrain

_PLANKS, _STOUT = 4, 10
BARRED_STRENGTH = 12


class FeatureKind(StrEnum):
    DOOR = "door"
    BARREL = "barrel"
    BARRICADE = "barricade"
    IDOL = "idol"
    ENGINE = "engine"
    """A siege engine."""
    PRIZE = "prize"
    """Small enough to carry, and no obstacle."""


class Feature(Schema):
    id: str
    kind: FeatureKind
    cell: Cell
    name: str = ""
    open: bool = False
    """A door stands open; a barrel has been tipped; anything else lies in pieces."""
    strength: int = 0
    """The damage that breaks it; 0 if it is not there to be broken."""
    damage: int = 0
    side: str | None = None
    """Whose it is. They never break it, and a door is barred to everyone else."""
    carrier: str | None = None
    across: Cell | None = None
    """For a door between cells: the neighbour of `cell` on its other side."""

    @property
    def border(self) -> Border | None:
        return border(self.cell, self.across) if self.across else None

    @property
    def title(self) -> str:
        return self.name or self.kind.value

    @property
    def broken(self) -> bool:
        return 0 < self.strength <= self.damage

    @property
    def blocks(self) -> bool:
        return not self.open and self.kind is not FeatureKind.PRIZE

    def over(self, ground: Terrain) -> Terrain:
        """What this makes of the cell or the border that it stands on."""
        if not self.blocks:
            return ground
        shut = self.kind is FeatureKind.DOOR
        return replace(
            ground,
            name=self.title,
            blocks_movement=True,
            blocks_sight=shut,
            cover=Cover.FULL if shut else Cover.LOW,
            toughness=_STOUT if self.strength else _PLANKS,
        )


def furnished(board: Board, features: Collection[Feature]) -> Board:
    """The board with these features standing on it."""
    in_cells = {each.cell: each.over(board[each.cell]) for each in features if not each.border}
    return board.altered(in_cells).with_borders(
        {each.border: each.over(OPEN) for each in features if each.border}
    )


def door_between(between: Border, *, shut: bool, barred_by: str | None = None) -> Feature:
    a, b = between
    return Feature(
        id=f"door-{a[0]}-{a[1]}-{b[0]}-{b[1]}",
        kind=FeatureKind.DOOR,
        cell=a,
        across=b,
        open=not shut,
        side=barred_by,
        strength=BARRED_STRENGTH if barred_by else 0,
    )


def with_doors_hung(
    board: Board, features: Collection[Feature], sides: Collection[str] = ()
) -> tuple[Board, tuple[Feature, ...]]:
    """Each door on the board's borders becomes a feature, and each door between cells gets a doorway.

    A door keeps its bar only if that belongs to one of these `sides`.
    """
    taken = {each.border for each in features}
    bars = {between: side for between, side in board.bars.items() if side in sides}
    hung = [
        door_between((a, b), shut=each == DOOR, barred_by=bars.get((a, b)))
        for (a, b), each in board.borders.items()
        if each in (DOOR, OPEN_DOOR) and (a, b) not in taken and board.fits(a) and board.fits(b)
    ]
    board = replace(board, bars={}) if board.bars else board
    doorways = {
        each.border: OPEN for each in (*features, *hung) if each.border and each.border in board.borders
    }
    return board.with_borders(doorways), (*features, *hung)


def with_doors_drawn(board: Board, features: Collection[Feature]) -> Board:
    """The reverse of `with_doors_hung`, for a map. It keeps whether each door stands open, and its bar."""
    doors = {each.border: each for each in features if each.border}
    drawn = board.with_borders({between: OPEN_DOOR if each.open else DOOR for between, each in doors.items()})
    bars = {between: each.side for between, each in doors.items() if each.side}
    return replace(drawn, bars=bars) if bars else drawn
