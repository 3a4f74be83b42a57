"""The ids and labels of options that point at a cell. Most options do, so each piece is worded only once."""

from __future__ import annotations

from functools import lru_cache

from game.core.map.compass import way_to
from game.core.map.grid import Cell, Grid

_MOST_CELLS = 10_000


class CellNames(dict[Cell, tuple[str, str]]):
    """One verb's option id for each cell, and the end of its label."""

    def __init__(self, verb: str) -> None:
        self._verb = verb

    def __missing__(self, cell: Cell) -> tuple[str, str]:
        if len(self) >= _MOST_CELLS:
            self.clear()
        x, y = cell
        names = self[cell] = f"{self._verb}:{x},{y}", f" ({x}, {y})"
        return names


class WayNames(dict[Cell, str]):
    """The start of one verb's label for each offset from `origin`, such as "Move 3 cells north"."""

    def __init__(self, verb: str, grid: Grid, origin: Cell) -> None:
        self._words, self._grid, self._origin = verb.replace("-", " ").capitalize(), grid, origin

    def __missing__(self, offset: Cell) -> str:
        (x, y), (across, down) = self._origin, offset
        words = self[offset] = f"{self._words} {way_to(self._grid, (x, y), (x + across, y + down))}"
        return words


cell_names = lru_cache(maxsize=64)(CellNames)
way_names = lru_cache(maxsize=256)(WayNames)
"""Offsets lead the same way from all cells whose column and row are alike in being odd or even."""
