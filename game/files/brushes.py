"""The named kinds of terrain, and boards drawn with their symbols."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import cache
from typing import NamedTuple

from pydantic import TypeAdapter

from game.core.content import slug
from game.core.map.board import Board
from game.core.map.grid import Grid
from game.core.map.terrain import Cover, Terrain
from game.files.folders import ASSETS
from game.files.yaml_reader.documents import read_document

LARGEST_DIAGRAM = 512


class Brush(NamedTuple):
    symbol: str
    terrain: Terrain


@cache
def brushes() -> Mapping[str, Brush]:
    adapter = TypeAdapter(Terrain)
    found = {}
    for name, fields in read_document(ASSETS / "terrain.yaml").data.items():
        cover = Cover[fields.pop("cover", "none").upper()]
        found[slug(name)] = Brush(
            fields.pop("symbol"), adapter.validate_python({"name": name, **fields, "cover": cover})
        )
    return found


def board_from_diagram(rows: Sequence[str], grid: Grid) -> Board:
    """One symbol to a cell. Spaces are skipped, so that hex rows can be drawn staggered."""
    legend = {brush.symbol: brush.terrain for brush in brushes().values()}
    rows = ["".join(row.split()) for row in rows if row.strip()]
    if not rows:
        raise ValueError("the diagram is empty")
    if max(len(rows), len(rows[0])) > LARGEST_DIAGRAM:
        raise ValueError(f"the diagram is past the limit of {LARGEST_DIAGRAM} by {LARGEST_DIAGRAM} cells")
    terrain = {}
    for y, row in enumerate(rows):
        if len(row) != len(rows[0]):
            raise ValueError(
                f"row {y + 1} of the diagram has {len(row)} cells, but the first has {len(rows[0])}"
            )
        for x, symbol in enumerate(row):
            if symbol not in legend:
                raise ValueError(
                    f'row {y + 1} of the diagram has "{symbol}"; the symbols are {" ".join(legend)}'
                )
            terrain[x, y] = legend[symbol]
    return Board(grid, len(rows[0]), len(rows), terrain)
