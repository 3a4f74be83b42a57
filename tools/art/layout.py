"""The source of a map: a diagram of its terrain, its zones, and how it is dressed."""

from __future__ import annotations

from collections.abc import Iterator
from enum import StrEnum
from functools import cached_property
from pathlib import Path
from typing import Literal, NamedTuple

import yaml
from pydantic import BaseModel, ConfigDict

from game.core.map.grid import Cell
from game.files.brushes import brushes
from tools.art.lattice import Lattice, Point

LAYOUTS = Path(__file__).parent / "layouts"


class Floor(StrEnum):
    EARTH = "earth"
    WHEAT = "wheat"
    PAVING = "paving"
    BROKEN_PAVING = "broken-paving"
    BOARDS = "boards"
    STONE_BRIDGE = "stone-bridge"


class Block(NamedTuple):
    """A rectangle of cells."""

    column: int
    row: int
    columns: int = 1
    rows: int = 1

    def cells(self) -> Iterator[Cell]:
        return ((self.column + x, self.row + y) for y in range(self.rows) for x in range(self.columns))


class Layout(BaseModel):
    model_config = ConfigDict(extra="forbid")

    title: str
    palette: str
    grid: Literal["square", "hex"] = "square"
    diagram: str
    elevations: dict[str, int] = {}
    """Brushes that lie at another height on this map, such as a river in a gorge."""
    footings: dict[int, list[Block]] = {}
    """The level that the obstacles in these blocks stand on, such as a parapet on its rampart."""
    zones: dict[str, Block] = {}
    roads: list[list[Point]] = []
    floors: dict[Floor, list[Block]] = {}
    """Like roads and props, these change only the picture."""
    props: dict[str, list[Block]] = {}
    """Things painted in place of their cells' brush: a cart for a fence, a tent for a plank wall."""

    @cached_property
    def cells(self) -> dict[Cell, str]:
        """The name of each cell's brush."""
        names = {brush.symbol: name for name, brush in brushes().items()}
        rows = ["".join(row.split()) for row in self.diagram.splitlines()]
        if ragged := [number for number, row in enumerate(rows, 1) if len(row) != len(rows[0])]:
            raise ValueError(f"{self.title}: rows {ragged} of the diagram differ in length from the first")
        return {(x, y): names[symbol] for y, row in enumerate(rows) for x, symbol in enumerate(row)}

    @cached_property
    def levels(self) -> dict[Cell, int]:
        """Of the cells that do not lie at their brush's own height."""
        levels = {
            cell: self.elevations[brush] for cell, brush in self.cells.items() if brush in self.elevations
        }
        for level, blocks in self.footings.items():
            cells = (cell for block in blocks for cell in block.cells())
            levels |= {cell: level for cell in cells if brushes()[self.cells[cell]].terrain.blocks_movement}
        return levels

    def placed_props(self) -> list[tuple[str, Block]]:
        """From the back of the map to the front."""
        placed = [(name, block) for name, blocks in self.props.items() for block in blocks]
        return sorted(placed, key=lambda prop: prop[1].row)

    @cached_property
    def lattice(self) -> Lattice:
        last_column, last_row = max(self.cells)
        return Lattice(self.grid == "hex", last_column + 1, last_row + 1)


def layout_names() -> list[str]:
    return sorted(path.stem for path in LAYOUTS.glob("*.yaml"))


def read_layout(name: str) -> Layout:
    return Layout.model_validate(yaml.safe_load((LAYOUTS / f"{name}.yaml").read_text(encoding="utf-8")))
