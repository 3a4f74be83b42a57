"""What a scenario lays over its map or diagram: terrain and levels in cells, and walls between them."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Annotated, Literal, cast

from pydantic import Field

from game.core.content import Schema, slug, unknown
from game.core.map.board import Board
from game.core.map.grid import Border, Cell, border
from game.core.map.terrain import Terrain
from game.core.vocabulary import Shape
from game.files.brushes import brushes
from game.files.scenario.features import MOST_MARKED_CELLS, Rectangle
from game.files.yaml_reader.documents import Document

Compass = Literal["north", "east", "south", "west"]
_TERRAIN = Shape("the name of a brush", "wall")
_PAIRS = Shape("two cells, or a list of such pairs", "[[3, 4], [4, 4]]")


class PaintSpec(Schema):
    terrain: Annotated[str | Terrain | None, _TERRAIN] = None
    """A brush's name, or each fact of the terrain."""
    level: Annotated[int, Field(ge=-99, le=99)] | None = None
    """How high the ground is, under whatever stands on it."""
    cells: tuple[Cell, ...] = ()
    area: Rectangle | None = None
    """A rectangle of cells, besides the `cells`."""


class WallSpec(Schema):
    terrain: Annotated[str | Terrain, _TERRAIN] = "wall"
    """A brush's name, or each fact of the terrain. `open` makes a gap."""
    between: Annotated[tuple[Cell, Cell] | tuple[tuple[Cell, Cell], ...], _PAIRS] = ()
    """Two cells that share an edge, or a list of such pairs."""
    around: Rectangle | None = None
    """A rectangle of cells to wall in."""
    sides: tuple[Compass, ...] = ("north", "east", "south", "west")
    """Which of that rectangle's sides."""


def with_paint(document: Document, specs: Sequence[PaintSpec], board: Board) -> Board:
    changes: dict[Cell, Terrain] = {}
    painted = 0
    for index, spec in enumerate(specs):
        with document.blaming(("painted", index)):
            if spec.terrain is None and spec.level is None:
                raise ValueError('paint needs a "terrain", a "level" or both')
            if not spec.area and "cells" not in spec.model_fields_set:
                raise ValueError('paint needs a place: "cells" or an "area"')
            brush = _terrain(spec.terrain) if spec.terrain is not None else None
            if brush and brush.cost < 1:
                document.note(("painted", index), f"{brush.name} costs 1 to cross, since no ground is free")
                brush = replace(brush, cost=1)
            cells = [*spec.cells, *_cells_in(spec.area, board)]
            if (painted := painted + len(cells)) > MOST_MARKED_CELLS:
                raise ValueError(f"the painted cells are past the limit of {MOST_MARKED_CELLS:,}")
            for cell in cells:
                board.check_cell(cell)
                terrain = brush or changes.get(cell, board[cell])
                changes[cell] = terrain if spec.level is None else terrain.at_level(spec.level)
    return board.altered(changes)


def with_walls(document: Document, specs: Sequence[WallSpec], board: Board) -> Board:
    changes: dict[Border, Terrain] = {}
    for index, spec in enumerate(specs):
        with document.blaming(("walls", index)):
            terrain = _terrain(spec.terrain)
            if not can_stand_between(terrain):
                raise ValueError(f"{terrain.name} cannot stand between cells; try wall or low-wall")
            if not spec.between and not spec.around:
                raise ValueError('a wall needs a place, such as "between: [[3, 4], [4, 4]]"')
            for a, b in (*_pairs(spec), *_outline(spec, board)):
                board.check_border(a, b)
                changes[border(a, b)] = terrain
    return board.with_borders(changes)


def can_stand_between(terrain: Terrain) -> bool:
    return not (terrain.elevation or terrain.hazard or terrain.cost < 1)


def _terrain(given: str | Terrain) -> Terrain:
    if isinstance(given, Terrain):
        return given
    if slug(given) not in brushes():
        raise ValueError(unknown("terrain", given, list(brushes())))
    return brushes()[slug(given)].terrain


def _cells_in(area: Rectangle | None, board: Board) -> list[Cell]:
    if not area:
        return []
    left, top, columns, rows = area
    board.check_cell((left, top))
    board.check_cell((left + columns - 1, top + rows - 1))
    return [(x, y) for y in range(top, top + rows) for x in range(left, left + columns)]


def _pairs(spec: WallSpec) -> Sequence[tuple[Cell, Cell]]:
    match spec.between:
        case ((int(ax), int(ay)), (int(bx), int(by))):
            return [((ax, ay), (bx, by))]
    return cast("Sequence[tuple[Cell, Cell]]", spec.between)


def _outline(spec: WallSpec, board: Board) -> Iterator[tuple[Cell, Cell]]:
    """Each border on those sides of the rectangle. The map's own edge needs none."""
    if not spec.around:
        return
    left, top, columns, rows = spec.around
    right, bottom = left + columns - 1, top + rows - 1
    board.check_cell((left, top))
    board.check_cell((right, bottom))
    ends = [(x, y) for x in (left, right) for y in range(top, bottom + 1)]
    for cell in (*ends, *((x, y) for y in (top, bottom) for x in range(left, right + 1))):
        for x, y in board.grid.sides(cell):
            beyond = {"north": y < top, "east": x > right, "south": y > bottom, "west": x < left}
            if (x, y) in board and any(beyond[side] for side in spec.sides):
                yield cell, (x, y)
