"""The lab's edits to levels and to what stands between cells."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass

from game.core.map.board import Board
from game.core.map.grid import Border, Cell, Grid, border
from game.core.map.terrain import DOOR, OPEN, OPEN_DOOR, WALL, Terrain
from game.files.brushes import brushes
from game.lab.position import Position

HIGHEST_LEVEL = 9


@dataclass(frozen=True)
class BorderBrush:
    terrain: Terrain
    """Open ground erases."""


@dataclass(frozen=True)
class LevelBrush:
    by: int


Brush = Terrain | BorderBrush | LevelBrush


def walled(position: Position, a: Cell, b: Cell, terrain: Terrain) -> Position:
    """A door painted on a door swings it."""
    board, between = position.setup.board, border(a, b)
    board.check_border(a, b)
    door = next((each for each in position.setup.features if each.border == between), None)
    others = tuple(each for each in position.setup.features if each is not door)
    if terrain == DOOR and door:
        return position.edited(
            features=(*others, door.model_copy(update={"open": not door.open, "damage": 0}))
        )
    if terrain == DOOR and not (board.fits(a) and board.fits(b)):
        raise ValueError("A door needs ground to stand on at both sides.")
    if not door and board.between(a, b) == terrain:
        return position
    return position.edited(board=board.with_borders({between: terrain}), features=others)


def raised(position: Position, cell: Cell, by: int) -> Position:
    """Whatever stands in the cell goes up or down with it."""
    board = position.setup.board
    if cell not in board:
        return position
    level = board[cell].elevation + by
    if abs(level) > HIGHEST_LEVEL and level * by > 0:
        raise ValueError(f"The brush goes {HIGHEST_LEVEL} levels up or down at most.")
    high = brushes()["rise"].terrain
    bare = board[cell].at_level(0) in (OPEN, high.at_level(0))
    ground = (high if level > 0 else OPEN) if bare else board[cell]
    return position.edited(board=board.altered({cell: ground.at_level(level)}))


def borders_on(grid: Grid, board: Board) -> Mapping[Border, Terrain]:
    """The board's borders on another grid, whose neighbours differ: whatever was closed stays closed."""
    old, walls = board.grid, board.borders
    kept = {(a, b): wall for (a, b), wall in walls.items() if b in grid.sides(a)}
    for (a, b), wall in walls.items():
        if (a, b) not in kept:
            legs = [leg for way in _ways_round(a, b) for leg in way if all(map(board.__contains__, leg))]
            walled_legs = [leg for leg in legs if leg in walls]
            if legs and (wall in (DOOR, OPEN_DOOR) or not walled_legs):
                kept[(walled_legs or legs)[0]] = wall
    ends = dict.fromkeys(cell for between in walls for cell in between)
    new_neighbours = [(a, b) for a in ends for b in grid.sides(a) if b in board and b not in old.sides(a)]
    for a, b in new_neighbours:
        ways = [[walls[leg] for leg in way if leg in walls] for way in _ways_round(a, b)]
        if all(ways):
            solid = (wall for way in ways for wall in way if wall not in (DOOR, OPEN_DOOR))
            kept[border(a, b)] = next(solid, WALL)
    return kept


def _ways_round(a: Cell, b: Cell) -> list[tuple[Border, Border]]:
    """From one cell to a diagonal neighbour by column and row."""
    return [(border(a, corner), border(corner, b)) for corner in ((a[0], b[1]), (b[0], a[1]))]
