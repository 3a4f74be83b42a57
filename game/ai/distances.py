"""How far places are from a fighter's point of view, and who can get at whom at all."""

from __future__ import annotations

import math
from collections.abc import Callable
from functools import cache, partial

from game.ai.situation import Situation
from game.core.map.distances import Distances, distances
from game.core.map.grid import Cell, Grid
from game.core.map.regions import regions
from game.core.tactics import Piece

_LONGEST_WAY_ROUND = 8


def steps_to(situation: Situation, ends: tuple[Cell, ...]) -> Callable[[Cell], float]:
    """How far each cell is from the nearest end: as the board is, else with its doors open, else by air."""
    me, far = situation.me, 4 * len(situation.board.terrain)
    bodies = situation.vantage.obstacles().difference(ends) if me.measure.nimble else ()
    for board in (situation.board, situation.vantage.ground):
        for size in dict.fromkeys((situation.size, 1)):
            walk = distances(board, ends, size, bodies)
            if walk.cost(me.cell) is not None:
                return cache(partial(_cost, walk, without_a_route=far))
    if me.measure.nimble and (leaps := _leaps_to(situation, walk)).cost(me.cell) is not None:
        return cache(lambda cell: _cost(walk, cell, far + _cost(leaps, cell, far)))
    return _straight_to(situation.board.grid, ends)


def steps_past_foes(situation: Situation, ends: tuple[Cell, ...]) -> Callable[[Cell], float] | None:
    """The same by a way that keeps out of every foe's reach, if there is one that is not much longer."""
    me, grid, plain = situation.me, situation.board.grid, steps_to(situation, ends)
    blades = (foe for foe in situation.foes if not foe.measure.range)
    guarded = {near for foe in blades for cell in foe.cells for near in grid.within(cell, foe.measure.reach)}
    way = distances(situation.board, {*ends} - guarded, situation.size, guarded)
    left = way.cost(me.cell)
    if left is None or left > plain(me.cell) + _LONGEST_WAY_ROUND:
        return None
    return cache(partial(_cost, way, without_a_route=4 * len(situation.board.terrain)))


def _cost(search: Distances, cell: Cell, without_a_route: int) -> int:
    cost = search.cost(cell)
    return without_a_route if cost is None else cost


def _leaps_to(situation: Situation, other_side: Distances) -> Distances:
    """How far it is, over cliffs and gaps, to a free cell of the other side."""
    taken = {cell for piece in situation.pieces.values() for cell in piece.cells}
    landings = (cell for cell in other_side.everywhere() if cell not in taken)
    return Distances(situation.vantage.ground, landings, flying=True)


def _straight_to(grid: Grid, ends: tuple[Cell, ...]) -> Callable[[Cell], float]:
    centres = [grid.centre(end) for end in ends]
    return cache(lambda cell: min(map(partial(math.dist, grid.centre(cell)), centres)))


def can_get_at(situation: Situation, piece: Piece, other: Piece) -> bool:
    """Whether it could ever come to blows with the other, leaving missiles aside."""
    ground = situation.vantage.ground
    both_aloft = not ground.fits(piece.cell) and not ground.fits(other.cell)
    return (
        piece.measure.nimble
        or both_aloft
        or regions(ground).joined(piece.cell, other.cell)
        or bool(situation.vantage.matchup(piece.id, other.id))
    )
