"""A bounded grid of terrain. Boards never change, so every copy of a battle shares one and its caches."""

from __future__ import annotations

import math
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple, TypeVar

from game.core.map.grid import Cell, Grid
from game.core.map.terrain import WALL, Terrain

CLIMB_COST = 2
_MOST_ALTERED = 4

T = TypeVar("T")


class CellStep(NamedTuple):
    """A step from one cell to the next."""

    to: Cell
    cost: int
    corners: tuple[Cell, ...]
    """For a diagonal step, those of the two cells beside it that terrain leaves open."""


@dataclass(frozen=True, eq=False)
class Board:
    grid: Grid
    width: int
    height: int
    terrain: Mapping[Cell, Terrain]
    """Every cell of the board, row by row. Whatever lies beyond is wall."""
    metres_per_cell: float = 1.5
    zones: Mapping[str, tuple[Cell, ...]] = field(default_factory=dict)
    """Named places: where sides deploy, and what objectives point at."""

    _caches: defaultdict[Hashable, dict[Hashable, Any]] = field(
        default_factory=lambda: defaultdict(dict), init=False, repr=False
    )

    def __getitem__(self, cell: Cell) -> Terrain:
        return self.terrain.get(cell, WALL)

    def __contains__(self, cell: Cell) -> bool:
        return cell in self.terrain

    def remember(self, work: Callable[..., T], *arguments: Hashable, most: int = 4096) -> T:
        """`work(board, *arguments)`, kept with the board. Each function has a cache of `most` results."""
        cache = self._caches[work]
        known: T | None = cache.get(arguments)
        if known is None:
            if len(cache) >= most:
                cache.clear()
            known = cache[arguments] = work(self, *arguments)
        return known

    def altered(self, changes: Mapping[Cell, Terrain]) -> Board:
        """The board with other terrain in these cells. The rest is shared, and not copied."""
        return self.remember(_altered, tuple(changes.items()), most=_MOST_ALTERED) if changes else self

    def footprint(self, anchor: Cell, size: int) -> tuple[Cell, ...]:
        return (anchor,) if size == 1 else self.grid.footprint(anchor, size)

    def fits(self, anchor: Cell, size: int = 1) -> bool:
        if size == 1:
            return not self.terrain.get(anchor, WALL).blocks_movement
        return all(map(self.fits, self.footprint(anchor, size)))

    def on_edge(self, cell: Cell) -> bool:
        return not (0 < cell[0] < self.width - 1 and 0 < cell[1] < self.height - 1)

    def edge_cells(self) -> tuple[Cell, ...]:
        """The cells `on_edge` where someone could stand, row by row."""
        return self.remember(_edge_cells)

    def cells_around(self, cell: Cell, span: float) -> Iterator[Cell]:
        """The board's cells at a straight distance of at most `span` cells, and some beyond, row by row."""
        (x, y), radius = cell, math.ceil(span * 1.2) + 1  # Rows of hexes lie less than a cell apart.
        columns = range(max(0, x - radius), min(self.width, x + radius + 1))
        rows = range(max(0, y - radius), min(self.height, y + radius + 1))
        return ((column, row) for row in rows for column in columns)

    def metres(self, a: Cell, b: Cell) -> float:
        return self.grid.span(a, b) * self.metres_per_cell

    def steps(self, cell: Cell, size: int = 1, flying: bool = False) -> tuple[CellStep, ...]:
        """The single steps that terrain allows from `cell`. Fliers ignore all but what blocks sight too.

        Searches count on two things. Only the `going` of the cell and of the places stepped to matters
        (`StepTable`). And between two places that can both be entered, a step goes both ways (`Regions`).
        """
        return self.remember(_steps, cell, size, flying)


class Going(NamedTuple):
    """All that a step takes into account of a cell's terrain."""

    passable: bool
    cost: int
    elevation: int
    hazardous: bool


def going(terrain: Terrain, flying: bool) -> Going:
    if flying:
        return Going(not (terrain.blocks_movement and terrain.blocks_sight), 1, 0, bool(terrain.hazard))
    return Going(not terrain.blocks_movement, terrain.cost, terrain.elevation, bool(terrain.hazard))


def _steps(board: Board, cell: Cell, size: int, flying: bool) -> tuple[CellStep, ...]:
    passable = {}
    for to in board.grid.neighbours(cell):
        ground = [going(board[part], flying) for part in board.footprint(to, size)]
        if all(part.passable for part in ground):
            passable[to] = ground
    level, steps = going(board[cell], flying).elevation, []
    for to, ground in passable.items():
        corners = board.grid.corners(cell, to)
        open_corners = tuple(filter(passable.__contains__, corners))
        if (open_corners or not corners) and (cost := _step_cost(level, ground)):
            steps.append(CellStep(to, cost, open_corners))
    return tuple(steps)


def _step_cost(level: int, ground: list[Going]) -> int | None:
    """From that level onto the ground under a footprint, anchor first. None if it is too steep."""
    anchor, *others = ground
    if abs(anchor.elevation - level) > 1:
        return None
    cost = max(anchor.cost, CLIMB_COST) if anchor.elevation > level else anchor.cost
    for part in others:
        if abs(part.elevation - anchor.elevation) > 1:
            return None
        cost = max(cost, part.cost)
    return cost


def _edge_cells(board: Board) -> tuple[Cell, ...]:
    right, bottom = board.width - 1, board.height - 1
    whole_row, row_ends = range(board.width), sorted({0, right})
    rim = ((x, y) for y in range(board.height) for x in (row_ends if 0 < y < bottom else whole_row))
    return tuple(filter(board.fits, rim))


def _altered(board: Board, changes: tuple[tuple[Cell, Terrain], ...]) -> Board:
    return replace(board, terrain=_AlteredTerrain(board.terrain, dict(changes)))


class _AlteredTerrain(Mapping[Cell, Terrain]):
    """A few changes over a board's terrain. It is several times as quick as a `ChainMap`."""

    def __init__(self, base: Mapping[Cell, Terrain], changes: dict[Cell, Terrain]) -> None:
        if isinstance(base, _AlteredTerrain):
            changes, base = base._changes | changes, base._base
        self._base: Mapping[Cell, Terrain] = base
        self._changes: dict[Cell, Terrain] = changes

    def __getitem__(self, cell: Cell) -> Terrain:
        return self._changes.get(cell) or self._base[cell]

    def get(self, cell: Cell, default: Any = None) -> Any:
        return self._changes.get(cell) or self._base.get(cell, default)

    def __contains__(self, cell: object) -> bool:
        return cell in self._base

    def __iter__(self) -> Iterator[Cell]:
        return iter(self._base)

    def __len__(self) -> int:
        return len(self._base)
