"""How far it is to walk to a place, from anywhere on a board of any size."""

from __future__ import annotations

from collections.abc import Collection, Hashable, Iterable
from threading import Lock

from game.core.map.board import Board
from game.core.map.grid import Cell
from game.core.map.regions import regions
from game.core.map.step_table import COST, step_table

_SHUNNED = -1
_WAVES_PER_CHECK = 4
"""Checking whether a cell is cut off is itself a search, so it is given a small share of the work."""
_MOST_KEPT, _MOST_CELLS_KEPT = 64, 500_000


class Distances:
    """The cost of the cheapest route from any of the `ends` to each cell, without entering the `shunned`.

    The search spreads from the ends only as far as the questions put to it require, and goes on from there
    for the next. Its costs are those of `explore`.
    """

    def __init__(
        self,
        board: Board,
        ends: Iterable[Cell],
        *,
        size: int = 1,
        flying: bool = False,
        shunned: Iterable[Cell] = (),
    ) -> None:
        self._steps, self._regions = step_table(board, size, flying), regions(board, size, flying)
        self._weights = dict.fromkeys(self._steps.numbers(shunned), _SHUNNED)
        self._frontier = dict.fromkeys(self._steps.numbers(ends), 0)
        """Cells seen but not yet settled, with the least weight so far."""
        self._lock = Lock()
        self._spread()

    def __len__(self) -> int:
        """How many cells it has searched so far."""
        return len(self._weights)

    def cost(self, cell: Cell) -> int | None:
        """None if there is no route."""
        number = self._steps.number(cell)
        if number not in self._weights:
            self._search_for([number])
        weight = self._weights.get(number, _SHUNNED)
        return None if weight == _SHUNNED else weight // COST

    def nearest(self, cells: Iterable[Cell]) -> Cell | None:
        """The one of these that `explore` would come to first; None if there is no route to any."""
        weights = self._weights
        numbers = [number for number in self._steps.numbers(cells) if weights.get(number) != _SHUNNED]
        self._search_for(numbers)
        best = min([(weights[number], number) for number in numbers if number in weights], default=None)
        return best and self._steps.cell(best[1])

    def everywhere(self) -> list[Cell]:
        """Every cell to which there is a route. This searches them all."""
        with self._lock:
            while self._frontier:
                self._spread()
        return self._steps.cells(number for number, weight in self._weights.items() if weight != _SHUNNED)

    def _search_for(self, numbers: Collection[int]) -> None:
        """Spread until one of these is settled, or each is known to be cut off from the frontier."""
        hopeful, waves = list(numbers), 0
        with self._lock:
            while hopeful and self._frontier and self._weights.keys().isdisjoint(hopeful):
                if waves % _WAVES_PER_CHECK == 0 and self._regions.rules_out(hopeful[-1], self._frontier):
                    hopeful.pop()
                else:
                    self._spread()
                    waves += 1

    def _spread(self) -> None:
        """Settle all the cheapest cells of the frontier at once: as no step is free, none betters another."""
        steps, weights = self._steps, self._weights
        dearer = (min(self._frontier.values(), default=0) // COST + 1) * COST
        wave = {number: weight for number, weight in self._frontier.items() if weight < dearer}
        frontier = {number: weight for number, weight in self._frontier.items() if weight >= dearer}
        weights.update(wave)
        for number, weight in wave.items():
            for offset, length, _ in steps[number]:
                if (to := number + offset) in weights:
                    continue
                if to not in frontier or weight + length < frontier[to]:
                    frontier[to] = weight + length
        self._frontier = frontier


class _RecentSearches:
    """The latest searches on all boards, since several fighters make for one place."""

    def __init__(self) -> None:
        self._searches: dict[Hashable, Distances] = {}

    def get(self, board: Board, ends: frozenset[Cell], size: int, shunned: frozenset[Cell]) -> Distances:
        key = board, ends, size, shunned
        search = self._searches.get(key)
        if search is None:
            kept = list(self._searches.values())
            if len(kept) >= _MOST_KEPT or sum(map(len, kept)) > _MOST_CELLS_KEPT:
                self.clear()
            search = self._searches[key] = Distances(board, ends, size=size, shunned=shunned)
        return search

    def clear(self) -> None:
        self._searches.clear()


recent_searches = _RecentSearches()


def distances(board: Board, ends: Iterable[Cell], size: int = 1, shunned: Iterable[Cell] = ()) -> Distances:
    """`Distances` on foot, which may have been searched in part already."""
    return recent_searches.get(board, frozenset(ends), size, frozenset(shunned))
