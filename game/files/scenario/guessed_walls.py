"""Where a scenario puts something, a wall that was only guessed from another game's map is no fault."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace

from game.core.map.board import Board
from game.core.map.grid import Cell
from game.core.map.terrain import OPEN, Terrain
from game.files.scenario.features import FeatureSpec
from game.files.yaml_reader.documents import Document, Place


def with_room_made(
    document: Document, features: Sequence[FeatureSpec], board: Board, guessed: Collection[Cell]
) -> Board:
    """Open ground under each feature, and in each zone, that guesses alone would wall up."""
    wanted: list[tuple[Place, str, Sequence[Cell]]] = [
        (("features", index), f"under the {spec.kind}", [cell for cell in (spec.at, spec.across) if cell])
        for index, spec in enumerate(features)
    ]
    wanted += [
        (("map",), f'in the zone "{name}"', cells)
        for name, cells in board.zones.items()
        if not any(map(board.fits, cells))
    ]
    opened: dict[Cell, Terrain] = {}
    for place, where, cells in wanted:
        if walled := [cell for cell in cells if cell in guessed]:
            document.note(place, f"the map seems to be solid {where}, which is made open ground")
            opened |= {cell: OPEN.at_level(board[cell].elevation) for cell in walled}
    return replace(board, terrain={**board.terrain, **opened}) if opened else board


def only_guesses_bar(board: Board, cells: Iterable[Cell], guessed: Collection[Cell]) -> bool:
    barred = [cell for cell in cells if not board.fits(cell)]
    return bool(barred) and all(cell in guessed for cell in barred)


def nearest_free(board: Board, cell: Cell, size: int, taken: set[Cell]) -> Cell:
    """As the crow flies, since there is no walking out of a wall."""
    for near in sorted(board.terrain, key=lambda other: board.grid.span(cell, other)):
        parts = board.footprint(near, size)
        if board.fits(near, size) and not any(part in taken or board[part].hazard for part in parts):
            return near
    raise ValueError("there is no room left on the map")
