"""How far places are from each other, and who can get at whom at all."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from functools import lru_cache

from game.ai.bearings import Bearings
from game.core.board import Board
from game.core.grid import Cell
from game.core.paths import explore
from game.core.tactics import Piece


def _farthest(board: Board) -> int:
    return 4 * len(board.terrain)


@lru_cache(maxsize=256)
def _steps(board: Board, ends: tuple[Cell, ...], size: int, bodies: frozenset[Cell]) -> Mapping[Cell, int]:
    return explore(board, ends, _farthest(board), size=size, shunned=bodies.difference(ends)).costs


def steps_to(bearings: Bearings, ends: tuple[Cell, ...]) -> Callable[[Cell], float]:
    """How far each cell is from the nearest end: as the board is, else with its doors open, else by air."""
    me, far = bearings.me, _farthest(bearings.board)
    bodies = bearings.vantage.obstacles() if me.measure.nimble else frozenset()
    for board in (bearings.board, bearings.vantage.ground):
        for width in dict.fromkeys((bearings.size, 1)):
            steps = _steps(board, ends, width, bodies)
            if me.cell in steps:
                return lambda cell: steps.get(cell, far)
    if me.measure.nimble and me.cell in (leaps := _leaps_to(bearings, steps)):
        return lambda cell: steps.get(cell, far + leaps.get(cell, far))
    span = bearings.board.grid.span
    return lambda cell: min(span(cell, end) for end in ends)


def _leaps_to(bearings: Bearings, shore: Mapping[Cell, int]) -> Mapping[Cell, int]:
    """How far it is, over cliffs and gaps, to a free cell of the other side."""
    taken = {cell for piece in bearings.pieces.values() for cell in piece.cells}
    ground = bearings.vantage.ground
    return explore(
        ground, (cell for cell in shore if cell not in taken), _farthest(ground), flying=True
    ).costs


@lru_cache(maxsize=16)
def _regions(ground: Board) -> Mapping[Cell, Cell]:
    """Cells between which one can walk share a value."""
    regions: dict[Cell, Cell] = {}
    for cell in ground.terrain:
        if cell not in regions and ground.fits(cell):
            regions |= dict.fromkeys(explore(ground, [cell], _farthest(ground)).costs, cell)
    return regions


def can_get_at(bearings: Bearings, piece: Piece, other: Piece) -> bool:
    """Whether it could ever come to blows with the other, leaving missiles aside."""
    regions = _regions(bearings.vantage.ground)
    joined = regions.get(piece.cell) == regions.get(other.cell)
    return joined or piece.measure.nimble or bool(bearings.vantage.matchup(piece.id, other.id))
