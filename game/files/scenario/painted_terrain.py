"""Terrain that a scenario paints over its map or diagram."""

from __future__ import annotations

from collections.abc import Sequence

from game.core.content import Schema, slug, unknown
from game.core.map.board import Board
from game.core.map.grid import Cell
from game.core.map.terrain import Terrain
from game.files.brushes import brushes
from game.files.yaml_reader.documents import Document


class PaintSpec(Schema):
    terrain: str | Terrain
    """A brush's name, or each fact of the terrain."""
    cells: tuple[Cell, ...]


def with_paint(document: Document, specs: Sequence[PaintSpec], board: Board) -> Board:
    changes: dict[Cell, Terrain] = {}
    for index, spec in enumerate(specs):
        terrain = spec.terrain
        if isinstance(terrain, str):
            if slug(terrain) not in brushes():
                raise document.problem(("painted", index), unknown("terrain", terrain, list(brushes())))
            terrain = brushes()[slug(terrain)].terrain
        if outside := [cell for cell in spec.cells if cell not in board]:
            cause = f"{outside[0]} is off the map, which is {board.width} by {board.height} cells"
            raise document.problem(("painted", index), cause)
        changes |= dict.fromkeys(spec.cells, terrain)
    return board.altered(changes)
