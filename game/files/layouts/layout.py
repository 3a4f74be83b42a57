"""The source of a map: a diagram of its terrain, its zones, and how it is dressed."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import replace
from enum import StrEnum
from functools import cache, cached_property
from typing import Literal, NamedTuple

from pydantic import BaseModel, ConfigDict

from game.core.map.board import Board
from game.core.map.grid import Border, Cell
from game.core.map.terrain import DOOR, OPEN_DOOR, Terrain
from game.files.brushes import brushes
from game.files.layouts.lattice import Lattice, Point

DOORS = {"door": DOOR, "open-door": OPEN_DOOR}


class Floor(StrEnum):
    EARTH = "earth"
    WHEAT = "wheat"
    PAVING = "paving"
    BROKEN_PAVING = "broken-paving"
    BOARDS = "boards"
    """Reach under the thick walls round them."""
    PLANKING = "planking"
    """Keeps to its cells, for a room whose walls stand between cells."""
    BOARDWALK = "boardwalk"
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
    heights: dict[int, list[Cell]] = {}
    """The level of these cells, whatever is on them."""
    walls: dict[str, list[Border]] = {}
    """What stands between cells: a brush, or one of `DOORS`. The game draws these over the picture."""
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
        return levels | {cell: level for level, cells in self.heights.items() for cell in cells}

    def placed_props(self) -> list[tuple[str, Block]]:
        """From the back of the map to the front."""
        placed = [(name, block) for name, blocks in self.props.items() for block in blocks]
        return sorted(placed, key=lambda prop: prop[1].row)

    def solid_props(self) -> list[tuple[str, Block]]:
        """Those that stand in for an obstacle, and lend it their name."""
        return [
            (name, block)
            for name, block in self.placed_props()
            if brushes()[self.cells[block.column, block.row]].terrain.blocks_movement
        ]

    @cached_property
    def lattice(self) -> Lattice:
        last_column, last_row = max(self.cells)
        return Lattice(self.grid == "hex", last_column + 1, last_row + 1)

    def board(self) -> Board:
        """What the rules see, as they would read it from the layout's Tiled map."""
        known = brushes()
        terrain = {cell: known[brush].terrain for cell, brush in self.cells.items()}
        terrain |= {cell: terrain[cell].at_level(level) for cell, level in self.levels.items()}
        for name, block in self.solid_props():
            terrain |= {cell: _named(terrain[cell], name) for cell in block.cells()}
        zones = {name: tuple(block.cells()) for name, block in self.zones.items()}
        borders = {
            between: DOORS.get(kind) or known[kind].terrain
            for kind, each in self.walls.items()
            for between in each
        }
        lattice = self.lattice
        return Board(lattice.grid, lattice.columns, lattice.rows, terrain, zones=zones, borders=borders)


def diagram_of(cells: Mapping[Cell, str]) -> str:
    """From the name of each cell's brush."""
    (last_column, last_row), known = max(cells), brushes()
    rows = ("".join(known[cells[x, y]].symbol for x in range(last_column + 1)) for y in range(last_row + 1))
    return "\n".join(rows)


@cache
def _named(terrain: Terrain, name: str) -> Terrain:
    return replace(terrain, name=name)
