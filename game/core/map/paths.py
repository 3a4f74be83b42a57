"""Cheapest routes over a board."""

from __future__ import annotations

from collections.abc import Collection, Container, Iterable
from dataclasses import dataclass
from heapq import heappop, heappush

from game.core.map.board import Board, Step
from game.core.map.grid import Cell

# Among routes of equal cost, prefer fewer hazards, then fewer diagonals. All three share one integer.
_COST, _HAZARD, _DIAGONAL = 1 << 20, 1 << 10, 1
_UNREACHED = 1 << 62
SHORT_SEARCH = 6
"""The greatest budget whose routes a board remembers."""
_NOWHERE = frozenset[Cell]()

Edge = tuple[int, int, Step]
"""The number of the cell that a step leads to, its weight, and the step."""


@dataclass(frozen=True, slots=True, eq=False)
class Routes:
    costs: dict[Cell, int]
    """Every cell reached, the starts included, cheapest first."""
    previous: dict[Cell, Cell]

    def path(self, destination: Cell) -> tuple[Cell, ...]:
        """The cells entered on the way, without the start."""
        cells = []
        while destination in self.previous:
            cells.append(destination)
            destination = self.previous[destination]
        return tuple(reversed(cells))


def explore(
    board: Board,
    starts: Iterable[Cell],
    budget: int,
    *,
    size: int = 1,
    flying: bool = False,
    blocked: Collection[Cell] = (),
    shunned: Collection[Cell] = (),
    difficult: Collection[Cell] = (),
    stops: Container[Cell] = (),
    goals: Container[Cell] = (),
) -> Routes:
    """Everywhere that `budget` reaches. Every set holds anchors, for a mover of any size.

    `blocked` cells can be neither entered nor squeezed between, and `shunned` ones only not entered.
    `difficult` ones cost at least 2, and `stops` end a move. The search ends at the first of the `goals`.
    A first step is affordable whatever it costs.
    """
    # Cells go by number, since a list is read several times as fast as a dict of pairs.
    frontier = sorted({(0, _number(board, cell), cell) for cell in starts})
    # Cells that cannot be entered start out unbeatable, so that one comparison rejects most steps.
    weights = [_UNREACHED] * (board.width * board.height + 1)
    for cell in (*blocked, *shunned, *(cell for _, _, cell in frontier)):
        weights[_number(board, cell)] = 0
    costs: dict[Cell, int] = {}
    previous: dict[Cell, Cell] = {}
    edges, too_far = board.edges.setdefault((size, flying), {}), (budget + 1) * _COST
    while frontier:
        weight, number, cell = heappop(frontier)
        if weight > weights[number]:
            continue
        spent = costs[cell] = weight // _COST
        if cell in goals:
            break
        if spent >= budget or (spent and cell in stops):
            continue
        if cell not in edges:
            edges[cell] = tuple(_edge(board, step) for step in board.steps(cell, size, flying))
        for number, length, step in edges[cell]:
            if weight + length >= weights[number]:
                continue
            onward, (to, _, corners) = weight + length, step
            if blocked and corners and corners[0] in blocked and corners[-1] in blocked:
                continue
            if difficult and to in difficult and length < 2 * _COST:
                onward += _COST
            if onward >= too_far:
                if spent:
                    continue
                onward = budget * _COST + onward % _COST
            if onward < weights[number]:
                weights[number], previous[to] = onward, cell
                heappush(frontier, (onward, number, to))
    return Routes(costs, previous)


def explore_around(
    board: Board, start: Cell, budget: int, size: int, flying: bool, *hindrances: Collection[Cell]
) -> Routes:
    """`explore` from one cell, given its `blocked`, `shunned`, `difficult` and `stops` in that order.

    The board remembers short searches, since many of them come up again.
    """
    distance = board.grid.distance
    limits = budget, budget, budget, budget - 1  # A move ends at its full length, with or without a stop.
    near = [
        frozenset([cell for cell in cells if distance(cell, start) <= limit]) if cells else _NOWHERE
        for cells, limit in zip(hindrances, limits, strict=True)
    ]
    if budget > SHORT_SEARCH:
        return _explore_from(board, start, budget, size, flying, *near)
    return board.remember(_explore_from, start, budget, size, flying, *near)


def _explore_from(
    board: Board, start: Cell, budget: int, size: int, flying: bool, *near: frozenset[Cell]
) -> Routes:
    hindrances = dict(zip(("blocked", "shunned", "difficult", "stops"), near, strict=True))
    return explore(board, [start], budget, size=size, flying=flying, **hindrances)


def _edge(board: Board, step: Step) -> Edge:
    length = step.cost * _COST + bool(board[step.to].hazard) * _HAZARD + bool(step.corners) * _DIAGONAL
    return _number(board, step.to), length, step


def _number(board: Board, cell: Cell) -> int:
    """Column by column, so that numbers sort as cells do. All cells off the board share the last."""
    return cell[0] * board.height + cell[1] if cell in board.terrain else -1
