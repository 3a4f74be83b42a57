"""Lines of sight and the cover along them."""

from __future__ import annotations

from collections.abc import Collection, Iterable
from operator import attrgetter
from typing import NamedTuple

from game.core.map.board import Board
from game.core.map.grid import Cell, Line
from game.core.map.terrain import WALL, Cover

_MOST_REMEMBERED = 100_000
_FULL = Cover.FULL
_cover = attrgetter("cover")


class Sighting(NamedTuple):
    cover: Cover
    """What the target has. FULL means that the line is blocked."""
    obstacle: Cell | None
    """The cell that gives that cover; on a blocked line, the first that blocks it."""
    line: Line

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
        _look_along(board, line, target).clear and not any(cell in screens for cell in line)
        for line in board.grid.lines(origin, target)
    )


def _look(board: Board, origin: Cell, target: Cell) -> Sighting:
    first, *others = board.grid.lines(origin, target)
    look = _look_along(board, first, target)
    if not look.cover:
        return look
    return min([look, *(_look_along(board, line, target) for line in others)], key=_cover)


def _look_along(board: Board, line: Line, target: Cell) -> Sighting:
    for cell in line:
        ground = board.terrain.get(cell, WALL)
        if ground.blocks_sight or ground.cover is _FULL:
            return Sighting(_FULL, cell, line)
    cover, obstacle = Cover.NONE, None
    for cell in line[-2:]:  # No earlier cell of a line is next to its end.
        if board[cell].cover > cover and board.grid.distance(cell, target) == 1:
            cover, obstacle = board[cell].cover, cell
    return Sighting(cover, obstacle, line)
