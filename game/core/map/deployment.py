"""Finding places for fighters whom a scenario does not place itself."""

from __future__ import annotations

import math
from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import replace

from game.core.map.board import Board
from game.core.map.grid import Cell
from game.core.map.paths import explore
from game.core.map.terrain import DOOR, OPEN, Terrain, Water

UNPAINTED = Terrain("unpainted ground")
"""Where a map draws nothing. It is open ground, but nobody starts there if there is room elsewhere."""

_FARTHEST_START = 14
"""Steps between the sides on a map with no zones: a few moves, however large the map."""
_ROOM_FOR_A_SIDE = 12
_ROOM_FOR_A_FIGHTER = 4
_ROOMY = 300
_MOST_SEARCHED = 20_000


def middle(cells: Collection[Cell]) -> Cell:
    """The one of these cells that is nearest to their centre of mass."""
    centre = [sum(axis) / len(cells) for axis in zip(*cells, strict=True)]
    return min(cells, key=lambda cell: math.dist(cell, centre))


def with_room_for(board: Board, fighters: int) -> Board:
    """The board, with open ground added to the east and south if it is too small for them to move on."""
    width, height = board.width, board.height
    if width * height >= 2 * fighters:
        return board
    while width * height < _ROOM_FOR_A_FIGHTER * fighters:
        width, height = (width + 1, height) if width <= height else (width, height + 1)
    terrain = {(x, y): board.terrain.get((x, y), OPEN) for y in range(height) for x in range(width)}
    return replace(board, width=width, height=height, terrain=terrain)


def joined_zones(board: Board, sides: int) -> list[Sequence[Cell]]:
    """The first zones, one for each side, if one can walk between them all; else none."""
    board = _with_doors_open(board)
    zones = [[cell for cell in zone if board.fits(cell)] for zone in list(board.zones.values())[:sides]]
    if len(zones) < sides or not all(zones):
        return []
    areas = [_largest_area(board, zone) for zone in zones]
    for area in areas[1:]:
        goals = set(area)
        if goals.isdisjoint(explore(board, areas[0][:1], _anywhere(board), goals=goals).costs):
            return []
    return [
        [cell for cell in zone if cell in area] for zone, area in zip(zones, map(set, areas), strict=True)
    ]


def rallying_points(board: Board, sides: int) -> list[Cell]:
    """One cell for each side, well apart, in a large area whose cells all reach each other."""
    board = _with_doors_open(board)
    wishes: list[Callable[[Terrain], bool]] = [
        lambda ground: _is_safe(ground) and ground != UNPAINTED,
        _is_safe,
        lambda ground: True,
    ]
    area: list[Cell] = []
    for wish in wishes:
        wanted = [
            cell for cell, ground in board.terrain.items() if not ground.blocks_movement and wish(ground)
        ]
        area = _largest_area(board, wanted)
        if len(area) >= _ROOM_FOR_A_SIDE * sides:
            break
    if not area:
        raise ValueError("the map has no open ground")
    centre, inside = middle(area), set(area)
    arena = [cell for cell in explore(board, [centre], _FARTHEST_START // 2).costs if cell in inside]
    points = [min(arena, key=lambda cell: (cell[0], abs(cell[1] - centre[1])))]
    while len(points) < sides:
        points.append(max(arena, key=lambda cell: min(board.grid.span(cell, point) for point in points)))
    return points


def largest_arena(board: Board, cells: Sequence[Cell]) -> list[Cell]:
    """The most of these cells that one can stand in and walk between, or at least a few hundred of them."""
    return _largest_area(_with_doors_open(board), [cell for cell in cells if board.fits(cell)])


def find_place(board: Board, zone: Sequence[Cell], size: int, taken: Collection[Cell]) -> Cell:
    """A safe, free place in the zone, from its middle outward, or else the nearest one outside it."""
    ground = [cell for cell in zone if board.fits(cell)]
    if ground:
        all_water = all(board[cell].water is Water.DEEP for cell in ground)
        for swimming in (all_water, True):
            for cell in _outward(board, ground):
                parts = board.footprint(cell, size)
                free = board.fits(cell, size) and not any(
                    part in taken or board[part].hazard for part in parts
                )
                if free and (swimming or _is_safe(board[cell])):
                    return cell
    raise ValueError("there is no room left on the map")


def _with_doors_open(board: Board) -> Board:
    return board.with_borders({between: OPEN for between, each in board.borders.items() if each == DOOR})


def _is_safe(ground: Terrain) -> bool:
    return not ground.hazard and ground.water is not Water.DEEP


def _anywhere(board: Board) -> int:
    return 100 * len(board.terrain)


def _outward(board: Board, zone: Sequence[Cell]) -> Iterator[Cell]:
    """The zone from its middle, the ground round it, and last what lies behind doors, each only if needed."""
    centre = middle(zone)
    yield from sorted(zone, key=lambda cell: board.grid.span(cell, centre))
    for budget in (_FARTHEST_START, _anywhere(board)):
        yield from explore(board, zone, budget).costs
    yield from explore(_with_doors_open(board), zone, _anywhere(board)).costs


def _largest_area(board: Board, cells: Sequence[Cell]) -> list[Cell]:
    """The most of these cells that lie within a short walk of one, the nearer to their middle the better."""
    if not cells:
        return []
    centre, wanted = middle(cells), set(cells)
    seen: set[Cell] = set()
    largest: list[Cell] = []
    for start in sorted(cells, key=lambda cell: math.dist(cell, centre)):
        if len(largest) >= _ROOMY or len(seen) > _MOST_SEARCHED:
            break
        if start not in seen:
            reached = explore(board, [start], 2 * _FARTHEST_START).costs
            seen.update(reached)
            largest = max(largest, [cell for cell in reached if cell in wanted], key=len)
    return largest
