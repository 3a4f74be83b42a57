"""How far places are from each other, and who can get at whom at all."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from functools import lru_cache

from game.ai.situation import Situation
from game.core.map.board import Board
from game.core.map.grid import Cell
from game.core.map.paths import explore
from game.core.tactics import Piece


def _farthest(board: Board) -> int:
    return 4 * len(board.terrain)


@lru_cache(maxsize=256)
def _steps(board: Board, ends: tuple[Cell, ...], size: int, bodies: frozenset[Cell]) -> Mapping[Cell, int]:
    return explore(board, ends, _farthest(board), size=size, shunned=bodies.difference(ends)).costs


def steps_to(situation: Situation, ends: tuple[Cell, ...]) -> Callable[[Cell], float]:
    """How far each cell is from the nearest end: as the board is, else with its doors open, else by air."""
    me, far = situation.me, _farthest(situation.board)
    bodies = situation.vantage.obstacles() if me.measure.nimble else frozenset()
    for board in (situation.board, situation.vantage.ground):
        for width in dict.fromkeys((situation.size, 1)):
            steps = _steps(board, ends, width, bodies)
            if me.cell in steps:
                return lambda cell: steps.get(cell, far)
    if me.measure.nimble and me.cell in (leaps := _leaps_to(situation, steps)):
        return lambda cell: steps.get(cell, far + leaps.get(cell, far))
    span = situation.board.grid.span
    return lambda cell: min(span(cell, end) for end in ends)


def _leaps_to(situation: Situation, shore: Mapping[Cell, int]) -> Mapping[Cell, int]:
    """How far it is, over cliffs and gaps, to a free cell of the other side."""
    taken = {cell for piece in situation.pieces.values() for cell in piece.cells}
    ground = situation.vantage.ground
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


def can_get_at(situation: Situation, piece: Piece, other: Piece) -> bool:
    """Whether it could ever come to blows with the other, leaving missiles aside."""
    regions = _regions(situation.vantage.ground)
    joined = regions.get(piece.cell) == regions.get(other.cell)
    return joined or piece.measure.nimble or bool(situation.vantage.matchup(piece.id, other.id))
