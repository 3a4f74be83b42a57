"""The ground on which a fighter may be placed before a battle. It goes by nothing that is secret."""

from __future__ import annotations

from collections.abc import Collection, Iterable

from game.core.map.board import Board
from game.core.map.grid import Cell
from game.core.map.terrain import Water

_STEPS_FROM_A_START = 3
_CLEAR_OF_FOES = 3


def area_around(
    board: Board, starts: tuple[Cell, ...], foes: tuple[Cell, ...], barred: tuple[Cell, ...]
) -> frozenset[Cell]:
    """The cells within a few steps of a side's places that are no nearer to a foe than its foremost."""

    def from_foes(cell: Cell) -> int:
        return min((board.grid.distance(cell, foe) for foe in foes), default=_CLEAR_OF_FOES)

    nearest = max(min(map(from_foes, starts)), _CLEAR_OF_FOES)
    area = edge = set(starts)
    for _ in range(_STEPS_FROM_A_START):
        onward = {step.to for cell in edge for step in board.steps(cell)} - area
        edge = {cell for cell in onward if cell not in barred and from_foes(cell) >= nearest}
        area = area | edge
    return frozenset(area)


def joined_to(board: Board, start: Iterable[Cell], area: Collection[Cell]) -> set[Cell]:
    """The part of an area that can be walked to from `start` without leaving it."""
    joined = edge = set(start)
    while edge:
        edge = {step.to for cell in edge for step in board.steps(cell) if step.to in area} - joined
        joined = joined | edge
    return joined


def anchors_in(board: Board, zone: Collection[Cell], start: Cell, size: int) -> list[Cell]:
    """Where in the zone a fighter fits, row by row: on safe ground, or on the kind that it starts on."""

    def suits(cell: Cell) -> bool:
        ground = board[cell]
        return cell in zone and (ground == board[start] or not (ground.hazard or ground.water is Water.DEEP))

    fitting = (
        cell for cell in zone if board.fits(cell, size) and all(map(suits, board.footprint(cell, size)))
    )
    return sorted({start, *fitting}, key=lambda cell: cell[::-1])
