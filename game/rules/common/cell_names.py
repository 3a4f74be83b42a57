"""The ids and labels of options that point at a cell. Most options do, so each is worded only once."""

from __future__ import annotations

from functools import lru_cache

from game.core.map.grid import Cell

_MOST_CELLS = 10_000


class CellNames(dict[Cell, tuple[str, str]]):
    """One verb's option id and label for each cell."""

    def __init__(self, verb: str) -> None:
        self._verb, self._words = verb, verb.replace("-", " ").capitalize()

    def __missing__(self, cell: Cell) -> tuple[str, str]:
        if len(self) >= _MOST_CELLS:
            self.clear()
        x, y = cell
        names = self[cell] = f"{self._verb}:{x},{y}", f"{self._words} to {x}, {y}"
        return names


cell_names = lru_cache(maxsize=64)(CellNames)
