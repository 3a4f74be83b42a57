"""A place being picked on the map: one cell, two, a rectangle or any number."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from game.core.map.grid import Cell
from game.skirmish.form import FieldKind

_ADVICE = {
    FieldKind.CELL: "click a cell",
    FieldKind.CELLS: "click cells to add or drop them",
    FieldKind.PAIR: "click one cell and then the other",
    FieldKind.AREA: "drag from corner to corner, or click both",
}


@dataclass
class Picking:
    label: str
    kind: FieldKind
    take: Callable[[Any], object]
    """Is given the place, as a scenario writes it."""
    cursor: Cell
    chosen: tuple[Cell, ...] = ()

    @property
    def advice(self) -> str:
        return f"{self.label}: {_ADVICE[self.kind]}."

    @property
    def cells(self) -> list[Cell]:
        """What it would be, if the cursor's cell were picked."""
        return cells_of(self.kind, self._place((*self.chosen, self.cursor)))

    def pick(self) -> Any | None:
        """Take the cursor's cell. Gives the place, once there is one."""
        if self.kind is FieldKind.CELLS and self.cursor in self.chosen:
            self.chosen = tuple(cell for cell in self.chosen if cell != self.cursor)
        else:
            self.chosen = (*self.chosen, self.cursor)
        half = self.kind in (FieldKind.PAIR, FieldKind.AREA) and len(self.chosen) == 1
        return None if half else self._place(self.chosen)

    def _place(self, cells: Sequence[Cell]) -> Any:
        match self.kind:
            case FieldKind.CELL:
                return list(cells[-1])
            case FieldKind.CELLS:
                return [list(cell) for cell in cells]
            case FieldKind.PAIR:
                return [list(cells[0]), list(cells[-1])]
            case _:
                return _rectangle(cells[0], cells[-1])


def cells_of(kind: FieldKind, place: Any) -> list[Cell]:
    """Two cells stand for the rectangle that they span."""
    if not place or kind in (FieldKind.CELL, FieldKind.CELLS):
        return [(x, y) for x, y in ([place] if place and kind is FieldKind.CELL else place or ())]
    left, top, columns, rows = _rectangle(*place) if kind is FieldKind.PAIR else place
    return [(x, y) for y in range(top, top + rows) for x in range(left, left + columns)]


def _rectangle(one: Cell, other: Cell) -> list[int]:
    (left, right), (top, bottom) = map(sorted, zip(one, other, strict=True))
    return [left, top, right - left + 1, bottom - top + 1]
