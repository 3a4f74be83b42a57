"""What a field must be to be worth fighting on. Doors count as shut, and nobody swims or walks on fire."""

from __future__ import annotations

from collections.abc import Collection, Iterator
from heapq import heappop, heappush
from typing import NamedTuple

from game.core.map.board import Board
from game.core.map.deployment import middle
from game.core.map.grid import Cell
from game.core.map.terrain import Terrain, Water

STARTS = ("west", "east")
FLANKS = ("north", "south")
EXITS = ("west-exit", "east-exit")
CENTRE = "centre"

ROOM_TO_START = 10
LARGEST_FIGHTER = 3
"""In cells across."""
HEAD_START = 1
"""The most movement by which one side may be nearer to the centre."""
LONGEST_DETOUR = 2.5
"""How many times as long as the first way the second may be."""
_APART = 2
"""The cells that must lie between two ways at midfield, so that one wide gap does not count as both."""


class Way(NamedTuple):
    cost: int
    cells: list[Cell]


def faults(board: Board) -> Iterator[str]:
    """In words, those that are quickest to find first."""
    zones = board.zones
    for start in STARTS:
        if sum(board[cell].cost == 1 and _is_safe(board[cell]) for cell in zones[start]) < ROOM_TO_START:
            yield f"{start} has no room for {ROOM_TO_START} on firm ground"
    if len({board[cell].elevation for start in STARTS for cell in zones[start]}) > 1:
        yield "the starts are not level"
    west, east = ways = [find_way(board, zones[start], zones[CENTRE]) for start in STARTS]
    if not west or not east:
        yield "a side has no way to the centre"
        return
    if abs(west.cost - east.cost) > HEAD_START:
        yield f"the centre is {west.cost} from the west and {east.cost} from the east"
    for start, first in zip(STARTS, ways, strict=True):
        if first and not _has_second_way(board, zones[start], first):
            yield f"{start} has only one way to the centre"
    for zone in (*FLANKS, *EXITS):
        if not find_way(board, zones[CENTRE], zones[zone], haste=4):
            yield f"{zone} is cut off"
    for start in STARTS:
        if not _has_way_for_the_largest(board, zones[start]):
            yield f"a fighter {LARGEST_FIGHTER} cells across cannot get from {start} to the centre"
    if not _has_way_for_the_largest(board, zones[STARTS[0]], STARTS[1]):
        yield f"a fighter {LARGEST_FIGHTER} cells across cannot cross the field"


def find_way(
    board: Board,
    starts: Collection[Cell],
    goals: Collection[Cell],
    *,
    size: int = 1,
    shunned: Collection[Cell] = (),
    haste: int = 1,
) -> Way | None:
    """The cheapest, or with more `haste` just any. Unlike `explore` it asks the board about few cells."""
    distance, aim = board.grid.distance, middle(goals)
    spread = max(distance(goal, aim) for goal in goals)
    costs = {cell: 0 for cell in starts if board.fits(cell, size)}
    frontier = sorted((0, 0, cell) for cell in costs)
    previous: dict[Cell, Cell] = {}
    while frontier:
        _, cost, cell = heappop(frontier)
        if cell in goals:
            cells = [cell]
            while cells[-1] in previous:
                cells.append(previous[cells[-1]])
            return Way(cost, cells[::-1])
        for step in board.steps(cell, size):
            to, onward = step.to, cost + step.cost
            better = to not in costs or (haste == 1 and onward < costs[to])
            if better and to not in shunned and _is_safe(board[to]):
                costs[to], previous[to] = onward, cell
                heappush(frontier, (onward + haste * max(distance(to, aim) - spread, 0), onward, to))
    return None


def _has_second_way(board: Board, start: Collection[Cell], first: Way) -> bool:
    """One that keeps clear of the first, except where they must meet at the ends."""
    held = first.cells[_APART + 1 : -_APART - 1] or [first.cells[len(first.cells) // 2]]
    shunned = {*held, *(beside for cell in held for beside in board.grid.within(cell, _APART))}
    second = find_way(board, start, board.zones[CENTRE], shunned=shunned)
    return second is not None and second.cost <= LONGEST_DETOUR * first.cost


def _has_way_for_the_largest(board: Board, start: Collection[Cell], goal: str = CENTRE) -> bool:
    """Until it stands on part of the goal."""
    size, goals = LARGEST_FIGHTER, set(board.zones[goal])
    near = {anchor for cell in goals for anchor in (cell, *board.grid.within(cell, size - 1))}
    anchors = {anchor for anchor in near if not goals.isdisjoint(board.footprint(anchor, size))}
    inside = [cell for cell in start if set(board.footprint(cell, size)) <= set(start)]
    return find_way(board, inside[:1], sorted(anchors), size=size, haste=8) is not None


def _is_safe(ground: Terrain) -> bool:
    return not (ground.blocks_movement or ground.hazard or ground.water is Water.DEEP)
