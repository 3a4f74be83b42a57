"""Cheapest routes over a board."""

from __future__ import annotations

from collections.abc import Container, Iterable
from dataclasses import dataclass
from heapq import heappop, heappush

from game.core.board import Board
from game.core.grid import Cell

# Among routes of equal cost, prefer fewer hazards, then fewer diagonals. All three share one integer.
_COST, _HAZARD, _DIAGONAL = 1 << 20, 1 << 10, 1
_UNREACHED = 1 << 62


@dataclass(frozen=True, slots=True)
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
    blocked: Container[Cell] = (),
    shunned: Container[Cell] = (),
    difficult: Container[Cell] = (),
    stops: Container[Cell] = (),
    goals: Container[Cell] = (),
) -> Routes:
    """Everywhere that `budget` reaches. Every set holds anchors, for a mover of any size.

    `blocked` cells can be neither entered nor squeezed between, and `shunned` ones only not entered.
    `difficult` ones cost at least 2, and `stops` end a move. The search ends at the first of the `goals`.
    A first step is affordable whatever it costs.
    """
    weights = dict.fromkeys(starts, 0)
    frontier = sorted((0, cell) for cell in weights)
    costs: dict[Cell, int] = {}
    previous: dict[Cell, Cell] = {}
    terrain = board.terrain
    while frontier:
        weight, cell = heappop(frontier)
        if cell in costs:
            continue
        spent = costs[cell] = weight // _COST
        if cell in goals:
            break
        if spent >= budget or (spent and cell in stops):
            continue
        for to, cost, corners in board.steps(cell, size, flying):
            if to in costs or to in blocked or to in shunned:
                continue
            if cost < 2 and to in difficult:
                cost = 2
            if spent + cost > budget:
                if spent:
                    continue
                cost = budget
            onward = weight + cost * _COST
            if corners:
                if corners[0] in blocked and corners[-1] in blocked:
                    continue
                onward += _DIAGONAL
            if terrain[to].hazard:
                onward += _HAZARD
            if onward < weights.get(to, _UNREACHED):
                weights[to], previous[to] = onward, cell
                heappush(frontier, (onward, to))
    return Routes(costs, previous)
