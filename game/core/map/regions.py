"""Which places are joined by any route at all, found out only as far as anybody asks."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from threading import Lock

from game.core.map.board import Board
from game.core.map.grid import Cell
from game.core.map.step_table import step_table


@dataclass(eq=False)
class _Region:
    cells: set[int]
    frontier: set[int]
    """Those of its cells whose steps have yet to be followed. The region is whole when none is left."""


class Regions:
    """A board's regions so far, by the numbers of their cells. They grow, and merge when they meet."""

    def __init__(self, board: Board, size: int, flying: bool) -> None:
        self._steps = step_table(board, size, flying)
        self._regions: list[_Region] = []
        self._lock = Lock()  # The computer thinks in a thread of its own, on the screen's board.

    def joined(self, a: Cell, b: Cell) -> bool:
        """The smaller region grows first, so a closed room is settled without searching the world outside."""
        numbers = self._steps.number(a), self._steps.number(b)
        with self._lock:
            while True:
                first, second = map(self._region_of, numbers)
                if numbers[1] in first.cells or not first.frontier or not second.frontier:
                    return numbers[1] in first.cells
                self._grow(first if len(first.cells) <= len(second.cells) else second)

    def rules_out(self, number: int, others: Iterable[int]) -> bool:
        """Whether it is certain by now that none of the others is joined to it. Each call looks farther."""
        with self._lock:
            region = self._region_of(number)
            if not region.cells.isdisjoint(others):
                return False
            if not region.frontier:
                return True
            self._grow(region)
            return False

    def _region_of(self, number: int) -> _Region:
        for region in self._regions:
            if number in region.cells:
                return region
        steps = self._steps
        if not any(back == -out for out, _, _ in steps[number] for back, _, _ in steps[number + out]):
            return _Region({number}, set())  # Steps lead out of a wall, but they join nothing to it.
        self._regions.append(region := _Region({number}, {number}))
        return region

    def _grow(self, region: _Region) -> None:
        steps = self._steps
        new = {number + offset for number in region.frontier for offset, _, _ in steps[number]} - region.cells
        met = [other for other in self._regions if not other.cells.isdisjoint(new)]
        region.cells |= new
        region.frontier = new
        for other in met:
            smaller, region = sorted((region, other), key=lambda each: len(each.cells))
            region.cells |= smaller.cells
            region.frontier |= smaller.frontier
            self._regions.remove(smaller)


def regions(board: Board, size: int = 1, flying: bool = False) -> Regions:
    return board.remember(Regions, size, flying)
