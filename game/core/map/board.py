"""A bounded grid of terrain. Boards never change, so every copy of a battle shares one and its caches."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import TYPE_CHECKING, Any, NamedTuple, TypeVar

from game.core.map.grid import Cell, Grid
from game.core.map.terrain import WALL, Cover, Terrain

if TYPE_CHECKING:
    from game.core.map.paths import Edge
    from game.core.map.sight import Sighting

CLIMB_COST = 2
_MOST_REMEMBERED = 6000

T = TypeVar("T")


class Step(NamedTuple):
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

    sightings: dict[tuple[Cell, Cell], Sighting] = field(default_factory=dict, init=False, repr=False)
    edges: dict[tuple[int, bool], dict[Cell, tuple[Edge, ...]]] = field(
        default_factory=dict, init=False, repr=False
    )
    _worked_out: dict[Hashable, Any] = field(default_factory=dict, init=False, repr=False)
    _steps: dict[tuple[Cell, int, bool], tuple[Step, ...]] = field(
        default_factory=dict, init=False, repr=False
    )

    def __getitem__(self, cell: Cell) -> Terrain:
        return self.terrain.get(cell, WALL)

    def __contains__(self, cell: Cell) -> bool:
        return cell in self.terrain

    @cached_property
    def solid(self) -> frozenset[Cell]:
        """The cells that nobody can stand in."""
        return frozenset(cell for cell, terrain in self.terrain.items() if terrain.blocks_movement)

    @cached_property
    def see_through(self) -> frozenset[Cell]:
        """The cells that a line of sight may cross."""
        ground = self.terrain.items()
        return frozenset(cell for cell, t in ground if not t.blocks_sight and t.cover is not Cover.FULL)

    def altered(self, changes: Mapping[Cell, Terrain]) -> Board:
        return replace(self, terrain={**self.terrain, **changes}) if changes else self

    def remember(self, work: Callable[..., T], *arguments: Hashable) -> T:
        """`work(board, *arguments)`, kept for as long as the board is, or until too much is kept."""
        key = work, arguments
        known: T | None = self._worked_out.get(key)
        if known is None:
            if len(self._worked_out) >= _MOST_REMEMBERED:
                self._worked_out.clear()
            known = self._worked_out[key] = work(self, *arguments)
        return known

    def footprint(self, anchor: Cell, size: int) -> tuple[Cell, ...]:
        return (anchor,) if size == 1 else self.grid.footprint(anchor, size)

    def fits(self, anchor: Cell, size: int = 1) -> bool:
        return not any(self[cell].blocks_movement for cell in self.footprint(anchor, size))

    def on_edge(self, cell: Cell) -> bool:
        return not all(map(self.terrain.__contains__, self.grid.neighbours(cell)))

    def metres(self, a: Cell, b: Cell) -> float:
        return self.grid.span(a, b) * self.metres_per_cell

    def steps(self, cell: Cell, size: int = 1, flying: bool = False) -> tuple[Step, ...]:
        """The single steps that terrain allows from `cell`. Fliers ignore all but what blocks sight too."""
        key = cell, size, flying
        known = self._steps.get(key)
        if known is None:
            steps = (self._step(cell, to, size, flying) for to in self.grid.neighbours(cell))
            known = self._steps[key] = tuple(step for step in steps if step)
        return known

    def _step(self, cell: Cell, to: Cell, size: int, flying: bool) -> Step | None:
        def passable(anchor: Cell) -> bool:
            ground = (self[part] for part in self.footprint(anchor, size))
            return not any(t.blocks_movement and (t.blocks_sight or not flying) for t in ground)

        corners = self.grid.corners(cell, to)
        open_corners = tuple(filter(passable, corners))
        if not passable(to) or (corners and not open_corners):
            return None
        if flying:
            return Step(to, 1, open_corners)
        rise = self[to].elevation - self[cell].elevation
        ground = [self[part] for part in self.footprint(to, size)]
        if abs(rise) > 1 or any(abs(part.elevation - self[to].elevation) > 1 for part in ground):
            return None
        cost = max(part.cost for part in ground)
        return Step(to, max(cost, CLIMB_COST) if rise > 0 else cost, open_corners)
