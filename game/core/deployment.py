"""Finding places for fighters whom a scenario does not place itself."""

from __future__ import annotations

import math
from collections.abc import Collection, Iterable, Sequence

from game.core.board import Board
from game.core.grid import Cell
from game.core.paths import explore

_FARTHEST_START = 14
"""Steps between the sides on a map with no zones: a few moves, however large the map."""


def walking_order(board: Board, starts: Iterable[Cell]) -> dict[Cell, int]:
    """The cost of walking from `starts` to each cell that can be reached, nearest first."""
    return explore(board, starts, budget=4 * len(board.terrain)).costs


def middle(cells: Collection[Cell]) -> Cell:
    """The one of these cells that is nearest to their centre of mass."""
    centre = [sum(axis) / len(cells) for axis in zip(*cells, strict=True)]
    return min(cells, key=lambda cell: math.dist(cell, centre))


def rallying_points(board: Board, sides: int) -> list[Cell]:
    """One cell for each side, well apart, in the largest area whose cells all reach each other."""
    unvisited = {cell: None for cell in board.terrain if board.fits(cell)}
    area: list[Cell] = []
    while len(unvisited) > len(area):
        region = list(walking_order(board, [next(iter(unvisited))]))
        area = max(area, region, key=len)
        for cell in region:
            unvisited.pop(cell, None)
    if not area:
        raise ValueError("the map has no open ground")
    centre = middle(area)
    arena = [cell for cell, cost in walking_order(board, [centre]).items() if cost <= _FARTHEST_START // 2]
    points = [min(arena, key=lambda cell: (cell[0], abs(cell[1] - centre[1])))]
    while len(points) < sides:
        points.append(max(arena, key=lambda cell: min(board.grid.span(cell, point) for point in points)))
    return points


def find_place(board: Board, zone: Sequence[Cell], size: int, taken: Collection[Cell]) -> Cell:
    """A safe, free place in the zone, from its middle outward, or else the nearest one outside it."""
    ground = [cell for cell in zone if board.fits(cell)]
    if ground:
        centre = middle(ground)
        inside = sorted(ground, key=lambda cell: board.grid.span(cell, centre))
        for cells in (inside, walking_order(board, ground)):
            for cell in cells:
                parts = board.footprint(cell, size)
                if board.fits(cell, size) and not any(part in taken or board[part].hazard for part in parts):
                    return cell
    raise ValueError("there is no room left on the map")
