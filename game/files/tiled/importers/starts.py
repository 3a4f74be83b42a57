"""Where the sides start on a plan. Its walls do not say which side of them is floor, and which is rock."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterator
from dataclasses import replace

from game.core.map.board import Board
from game.core.map.deployment import rallying_points
from game.core.map.grid import Border, Cell, border
from game.core.map.paths import explore
from game.core.map.terrain import DOOR, OPEN_DOOR, WALL

_SIDES = 4
_STEPS_FROM_A_START = 2
_ROOM_FOR_A_SIDE, _ROOM_TO_FIGHT = 12, 40
_WALLS_TO_A_WAY_OUT = 3


def start_zones(board: Board) -> dict[str, tuple[Cell, ...]]:
    if not (arena := _arena(board)):
        return {}
    rooms = _areas(board, sorted(arena), board.borders.__contains__)
    roomy = sorted(cell for room in rooms if len(room) >= _ROOM_FOR_A_SIDE for cell in room)
    without_closets = max(_areas(board, roomy, _walls(board).__contains__), key=len, default=arena)
    arena = without_closets if len(without_closets) >= 2 * _ROOM_FOR_A_SIDE else arena
    ground = {cell: each if cell in arena else WALL for cell, each in board.terrain.items()}
    within = replace(board, terrain=ground)
    points = list(dict.fromkeys(rallying_points(within, _SIDES)))
    zones = {}
    for number, point in enumerate(points, 1):
        rivals = points[: max(number, 2)]
        near = explore(within, [point], _STEPS_FROM_A_START).costs
        own = (cell for cell in near if min(rivals, key=lambda at: board.grid.span(at, cell)) == point)
        zones[f"start-{number}"] = tuple(own)
    return zones


def _arena(board: Board) -> set[Cell]:
    """The building or cave with the most walls; if there is none, the largest stretch of ground."""
    floor = [cell for cell in board.terrain if board.fits(cell)]
    walls = _walls(board)
    doors = {between for between, each in board.borders.items() if each in (DOOR, OPEN_DOOR)}

    def rim(area: set[Cell]) -> int:
        return sum(map(board.on_edge, area))

    def walled(area: set[Cell]) -> int:
        return sum(border(cell, other) in walls for cell in area for other in board.grid.sides(cell))

    rooms = _areas(board, floor, (walls | doors).__contains__)
    outside = set[Cell]().union(*(room for room in rooms if 3 * rim(room) > len(board.edge_cells())))
    furnished = {cell for door in doors for cell in door} | {cell for cell in floor if board[cell].lit}
    insides = [
        area
        for area in _areas(board, [cell for cell in floor if cell not in outside], walls.__contains__)
        if len(area) >= _ROOM_TO_FIGHT
        and walled(area) >= _WALLS_TO_A_WAY_OUT * rim(area)
        and (area & furnished or 20 * len(area) >= len(floor))
    ]
    if insides:
        return max(insides, key=lambda area: (walled(area), len(area)))
    return max(_areas(board, floor, walls.__contains__), key=len, default=set())


def _walls(board: Board) -> set[Border]:
    return {between for between, each in board.borders.items() if each.blocks_movement and each != DOOR}


def _areas(board: Board, cells: Collection[Cell], parted: Callable[[Border], bool]) -> Iterator[set[Cell]]:
    left, sides = set(cells), board.grid.sides
    for start in filter(left.__contains__, cells):
        area, edge = set(), {start}
        while edge:
            area |= edge
            left -= edge
            edge = {to for cell in edge for to in sides(cell) if to in left and not parted(border(cell, to))}
        yield area
