"""A bounded grid of terrain. Boards never change, so every copy of a battle shares one and its caches."""

from __future__ import annotations

import math
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import combinations
from typing import Any, NamedTuple, TypeVar

from game.core.map.grid import Border, Cell, Grid, border
from game.core.map.terrain import OPEN, WALL, Terrain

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
    borders: Mapping[Border, Terrain] = field(default_factory=dict)
    """Walls, low walls and doors between cells. Each stands on the higher of its two cells' ground."""
    bars: Mapping[Border, str] = field(default_factory=dict)
    """The side that a map gives each of its barred doors to, until they are hung."""

    _caches: defaultdict[Hashable, dict[Hashable, Any]] = field(
        default_factory=lambda: defaultdict(dict), init=False, repr=False
    )

    def __getitem__(self, cell: Cell) -> Terrain:
        return self.terrain.get(cell, WALL)

    def __contains__(self, cell: Cell) -> bool:
        return cell in self.terrain

    def check_cell(self, cell: Cell) -> None:
        if cell not in self:
            raise ValueError(f"{cell} is off the map, which is {self.width} by {self.height} cells")

    def check_border(self, a: Cell, b: Cell) -> None:
        """Raises a ValueError unless something could stand between these two."""
        self.check_cell(a)
        self.check_cell(b)
        if b not in self.grid.sides(a):
            sides = ", ".join(str(cell) for cell in sorted(self.grid.sides(a)) if cell in self)
            raise ValueError(f"{a} and {b} share no edge; the first has one with {sides or 'no cell'}")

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

    def with_borders(self, changes: Mapping[Border, Terrain]) -> Board:
        """The board with other things between these cells. `OPEN` takes away what was there."""
        return self.remember(_with_borders, tuple(changes.items()), most=_MOST_ALTERED) if changes else self

    def between(self, a: Cell, b: Cell) -> Terrain:
        """What stands on the border of two neighbours."""
        return self.borders.get(border(a, b), OPEN)

    def gap(self, a: Cell, b: Cell) -> int:
        """How far a weapon or a hand must reach: the greater of cells and levels.

        Neighbours with a full wall between them are not next to each other, and count as 2.
        """
        steps, ground = self.grid.distance(a, b), self.terrain.get
        levels = abs(ground(a, WALL).elevation - ground(b, WALL).elevation)
        if levels > steps:
            return levels
        return 2 if steps == 1 and self.borders and _walled_off(self, a, b) else steps

    def footprint(self, anchor: Cell, size: int) -> tuple[Cell, ...]:
        return (anchor,) if size == 1 else self.grid.footprint(anchor, size)

    def fits(self, anchor: Cell, size: int = 1) -> bool:
        if size == 1:
            return not self.terrain.get(anchor, WALL).blocks_movement
        return all(map(self.fits, self.footprint(anchor, size))) and not _straddles(self, anchor, size, False)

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

        Searches count on two things. Away from borders, only the `going` of the cell and of the places
        stepped to matters (`StepTable`).
        And between two places that can both be entered, a step goes both ways (`Regions`).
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
        if all(part.passable for part in ground) and not _straddles(board, to, size, flying):
            passable[to] = ground
    level, steps = going(board[cell], flying).elevation, []
    crossing = partial(_crossing_cost, board, size, flying)
    for to, ground in passable.items():
        # A diagonal step goes round by either corner, and is barred when both ways are.
        corners = board.grid.corners(cell, to)
        legs = {by: (crossing(cell, by), crossing(by, to)) for by in corners if by in passable}
        ways = {by: max(costs) for by, costs in legs.items() if all(costs)}
        over = min(ways.values(), default=0) if corners else crossing(cell, to)
        if over and (cost := _step_cost(level, ground)):
            steps.append(CellStep(to, max(cost, over), tuple(ways)))
    return tuple(steps)


def _crossing_cost(board: Board, size: int, flying: bool, cell: Cell, to: Cell) -> int:
    """What the borders charge for a step between anchors that share an edge; 0 if one of them bars it."""
    if not board.borders:
        return 1
    neighbours = board.grid.neighbours
    way = neighbours(cell).index(to)
    crossed = [
        going(board.between(part, neighbours(part)[way]), flying) for part in board.footprint(cell, size)
    ]
    return max(each.cost for each in crossed) if all(each.passable for each in crossed) else 0


def _straddles(board: Board, anchor: Cell, size: int, flying: bool) -> bool:
    """Whether a wall would run through a large creature that stood here."""
    pairs = combinations(board.footprint(anchor, size), 2) if board.borders else ()
    return not all(going(board.between(*pair), flying).passable for pair in pairs)


def _walled_off(board: Board, a: Cell, b: Cell) -> bool:
    corners = board.grid.corners(a, b)
    ways = [(board.between(a, by), board[by], board.between(by, b)) for by in corners]
    return all(any(each.opaque for each in way) for way in ways) if corners else board.between(a, b).opaque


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


def _with_borders(board: Board, changes: tuple[tuple[Border, Terrain], ...]) -> Board:
    borders = {**board.borders, **dict(changes)}
    return replace(board, borders={between: each for between, each in borders.items() if each != OPEN})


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
