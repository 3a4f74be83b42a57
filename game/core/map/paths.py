"""Cheapest routes over a board, within a budget. For how far off a distant place is, see `distances`."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Collection, Container, Iterable
from dataclasses import dataclass
from heapq import heappop, heappush
from itertools import repeat

from game.core.map.board import Board
from game.core.map.grid import Cell
from game.core.map.step_table import COST, step_table

_UNREACHED = 1 << 62
_SMALL_BOARD = 4096
_SHORT_SEARCH = 6
"""The greatest budget whose routes a board remembers."""


@dataclass(frozen=True, slots=True, eq=False)
class Routes:
    costs: dict[Cell, int]
    """Every cell reached, the starts included, cheapest first."""
    previous: dict[Cell, Cell]
    flying: bool = False
    """If so, some of the cells may be ones that nobody can stand in."""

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
    steps, too_far = step_table(board, size, flying), (budget + 1) * COST
    first, walls, rough = steps.numbers(starts), steps.numbers(blocked), steps.numbers(difficult)
    frontier: list[tuple[int, int, Cell | None]] = [(0, number, None) for number in sorted(first)]
    weights = _all_unreached(board)
    for number in first | walls | steps.numbers(shunned):
        weights[number] = 0  # Unbeatable, so that one comparison rejects most steps.
    costs: dict[Cell, int] = {}
    previous: dict[Cell, Cell] = {}
    while frontier:
        weight, number, before = heappop(frontier)
        if weight > weights[number]:
            continue
        cell = steps.shared_cell(number)
        spent = costs[cell] = weight // COST
        if before:
            previous[cell] = before
        if cell in goals:
            break
        if spent >= budget or (spent and cell in stops):
            continue
        for offset, length, corners in steps[number]:
            if weight + length >= weights[number + offset]:
                continue
            to, onward = number + offset, weight + length
            if corners and number + corners[0] in walls and number + corners[-1] in walls:
                continue
            if to in rough and length < 2 * COST:
                onward += COST
            if onward >= too_far:
                if spent:
                    continue
                onward = budget * COST + onward % COST
            if onward < weights[to]:
                weights[to] = onward
                heappush(frontier, (onward, to, cell))
    return Routes(costs, previous, flying)


def _all_unreached(board: Board) -> list[int] | dict[int, int]:
    """A weight for each cell by its number. A list is quicker to read, but on a large board slow to make."""
    cells = board.width * board.height
    return [_UNREACHED] * cells if cells <= _SMALL_BOARD else defaultdict(repeat(_UNREACHED).__next__)


def explore_around(
    board: Board, start: Cell, budget: int, size: int, flying: bool, *hindrances: Collection[Cell]
) -> Routes:
    """`explore` from one cell, given its `blocked`, `shunned`, `difficult` and `stops` in that order.

    The board remembers short searches by the hindrances within their reach, since many come up again.
    """
    if budget > _SHORT_SEARCH:
        return _explore_from(board, start, budget, size, flying, *hindrances)
    *others, stops = hindrances
    within = board.remember(_cells_within, start, budget)
    inside = board.remember(_cells_within, start, budget - 1)  # A move ends at its full length in any case.
    near = *map(within.intersection, others), inside.intersection(stops)
    return board.remember(_explore_from, start, budget, size, flying, *near)


def _cells_within(board: Board, cell: Cell, steps: int) -> frozenset[Cell]:
    return frozenset((cell, *board.grid.within(cell, steps)))


def _explore_from(
    board: Board, start: Cell, budget: int, size: int, flying: bool, *hindrances: Collection[Cell]
) -> Routes:
    named = dict(zip(("blocked", "shunned", "difficult", "stops"), hindrances, strict=True))
    return explore(board, [start], budget, size=size, flying=flying, **named)
