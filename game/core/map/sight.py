"""Lines of sight and the cover along them.

A line runs from eye to eye, each a level above its ground. Ground that rises above the line blocks it, and a
full obstacle stands two levels above its own ground.
"""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator
from operator import attrgetter
from typing import NamedTuple

from game.core.map.board import Board
from game.core.map.grid import Border, Cell, Line, border
from game.core.map.terrain import OPEN, WALL, Cover, Terrain

_MOST_REMEMBERED = 100_000
EYE_LEVEL, OBSTACLE_HEIGHT = 1, 2
OVERLOOKING = 2
"""From this many levels above a target, no obstacle covers it."""
_HAIR = 1e-9
_FULL = Cover.FULL
_cover = attrgetter("cover")


class Sighting(NamedTuple):
    cover: Cover
    """What the target has. FULL means that the line is blocked."""
    obstacle: Cell | None
    """The cell that gives that cover; on a blocked line, the first that blocks it.

    For an obstacle on a border, the cell on the viewer's side of that.
    """
    line: Line
    terrain: Terrain = OPEN
    """What the obstacle is."""
    border: Border | None = None

    @property
    def clear(self) -> bool:
        return self.cover is not _FULL


def sight(board: Board, origin: Cell, target: Cell) -> Sighting:
    """How `target` looks from `origin`, along the most open line. Fighters do not block sight."""
    return board.remember(_look, origin, target, most=_MOST_REMEMBERED)


def best_sight(board: Board, origins: Iterable[Cell], targets: Collection[Cell]) -> Sighting:
    """The most open line between two creatures that may each fill several cells."""
    return min([sight(board, a, b) for a in origins for b in targets], key=_cover)


def field_of_view(board: Board, origin: Cell, metres: float) -> tuple[Cell, ...]:
    """Every other cell within that distance where someone could stand and be seen."""
    ground = filter(board.fits, board.cells_around(origin, metres / board.metres_per_cell))
    in_range = (cell for cell in ground if 0 < board.metres(origin, cell) <= metres)
    return tuple(cell for cell in in_range if sight(board, origin, cell).clear)


def open_line(board: Board, origin: Cell, target: Cell, screens: Collection[Cell]) -> bool:
    """Whether some line is clear of full obstacles and of the `screens` too."""
    look = sight(board, origin, target)
    if not look.clear or not any(cell in screens for cell in look.line):
        return look.clear
    return any(
        _look_along(board, origin, line, target).clear and not any(cell in screens for cell in line)
        for line in board.grid.lines(origin, target)
    )


def _look(board: Board, origin: Cell, target: Cell) -> Sighting:
    first, *others = board.grid.lines(origin, target)
    look = _look_along(board, origin, first, target)
    if not look.cover:
        return look
    return min([look, *(_look_along(board, origin, line, target) for line in others)], key=_cover)


class _Obstacle(NamedTuple):
    terrain: Terrain
    foot: int
    """The level that it stands on."""
    cell: Cell
    border: Border | None = None

    def seen_as(self, cover: Cover, line: Line) -> Sighting:
        return Sighting(cover, self.cell, line, self.terrain, self.border)


def _look_along(board: Board, origin: Cell, line: Line, target: Cell) -> Sighting:
    viewer, viewed = board[origin].elevation, board[target].elevation
    best = Sighting(Cover.NONE, None, line)
    for obstacle in _obstacles(board, origin, line, target, min(viewer, viewed) + EYE_LEVEL):
        top = obstacle.foot + OBSTACLE_HEIGHT * obstacle.terrain.opaque
        if (
            top
            > viewer + (viewed - viewer) * _share_of_way(board, origin, obstacle, target) + EYE_LEVEL + _HAIR
        ):
            return obstacle.seen_as(_FULL, line)
        # Neither one who is overlooked nor one below an obstacle's foot is behind it; nor one high above it.
        behind = viewer - viewed < OVERLOOKING and 0 <= viewed - obstacle.foot < OBSTACLE_HEIGHT
        cover = min(obstacle.terrain.cover, Cover.HIGH)
        if behind and cover > best.cover and _is_next_to(board, obstacle, target):
            best = obstacle.seen_as(cover, line)
    return best


def _obstacles(board: Board, origin: Cell, line: Line, target: Cell, lower_eye: int) -> Iterator[_Obstacle]:
    """Whatever on the line could block it or give cover, the nearest to the viewer first."""
    ground, borders, before = board.terrain.get, board.borders, origin
    for cell in (*line, target):
        if borders and (wall := borders.get(between := border(before, cell))):
            yield _Obstacle(wall, max(board[before].elevation, board[cell].elevation), before, between)
        terrain, before = ground(cell, WALL), cell
        if cell != target and (terrain.cover or terrain.blocks_sight or terrain.elevation > lower_eye):
            yield _Obstacle(terrain, terrain.elevation, cell)


def _share_of_way(board: Board, origin: Cell, obstacle: _Obstacle, target: Cell) -> float:
    centre = board.grid.centre
    (x0, y0), (x1, y1) = centre(origin), centre(target)
    (ax, ay), (bx, by) = map(centre, obstacle.border or (obstacle.cell, obstacle.cell))
    along = ((ax + bx) / 2 - x0) * (x1 - x0) + ((ay + by) / 2 - y0) * (y1 - y0)
    return along / ((x1 - x0) ** 2 + (y1 - y0) ** 2)


def _is_next_to(board: Board, obstacle: _Obstacle, target: Cell) -> bool:
    """A border is next to the cell whose edge it is, and to those whose corner it ends at."""
    return all(board.grid.distance(cell, target) <= 1 for cell in obstacle.border or (obstacle.cell,))
