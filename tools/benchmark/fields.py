"""Battles of any size for the benchmarks."""

from __future__ import annotations

from dataclasses import replace
from pathlib import Path
from typing import Any

from game.core.map.board import Board
from game.core.map.grid import Cell, SquareGrid
from game.core.map.terrain import WALL
from game.core.setup import Setup
from game.files.brushes import board_from_diagram
from game.files.scenario.reader import load_scenario, read_scenario
from game.files.tiled.limits import SIDE
from game.files.yaml_reader.documents import Document

_SQUAD = ("spearman", "swordsman", "cutthroat", "archer")
_TILE = (
    "..........................",
    "......@.....==.....@......",
    ".........=......=.........",
    "..........................",
    "..........................",
    ".........=......=.........",
    "......@.....==.....@......",
    "..........................",
)
OBSTACLES = {
    "no wall": [],
    "three walls to go round": [
        (x, y) for x, north in ((128, 0), (256, 8), (384, 0)) for y in range(north, north + SIDE - 8)
    ],
    "a wall with no way round": [(SIDE // 2, y) for y in range(SIDE)],
}


def lines_of_battle(squads: int) -> Setup:
    """Four a side on a patch of 26 by 8 cells, repeated down the field that many times."""

    def fighters(column: int) -> list[dict[str, Any]]:
        return [
            {"is": profile, "at": (column, squad * len(_TILE) + 2 + place)}
            for squad in range(squads)
            for place, profile in enumerate(_SQUAD)
        ]

    return _scenario({"diagram": "\n".join(_TILE * squads)}, fighters(8), fighters(17))


def middle_of_a_field(rules: str, side: int) -> Setup:
    """Four a side, ten cells apart, in the middle of a square, on the same ground whatever its size."""
    west, north = side // 2 - 5, side // 2 - 2
    board = _cluttered(side, origin=(west - 8, north - 2))
    return _two_files(rules, board, (west, north), (west + 10, north))


def long_march(rules: str, obstacle: str) -> Setup:
    """Four a side at opposite ends of the largest map, with one of the `OBSTACLES` between them."""
    board = _cluttered(SIDE).altered(dict.fromkeys(OBSTACLES[obstacle], WALL))
    return _two_files(rules, replace(board, terrain=dict(board.terrain)), (2, 250), (SIDE - 3, 250))


def _cluttered(side: int, origin: Cell = (0, 0)) -> Board:
    patch = board_from_diagram(_TILE, SquareGrid())
    terrain = {
        (x, y): patch[(x - origin[0]) % patch.width, (y - origin[1]) % patch.height]
        for y in range(side)
        for x in range(side)
    }
    return Board(patch.grid, side, side, terrain)


def _two_files(rules: str, board: Board, *heads: Cell) -> Setup:
    """The fighters of the system's mirror match, each side in a file that runs south from its head."""
    setup = load_scenario(f"mirror-{rules}")
    entrants = (
        entrant.model_copy(update={"cell": (x, y + place)})
        for side, (x, y) in zip(setup.sides, heads, strict=True)
        for place, entrant in enumerate(each for each in setup.entrants if each.side == side.id)
    )
    return replace(setup, board=board, entrants=tuple(entrants), features=())


def crowded_ford(fighters: int) -> Setup:
    def side(zone: str) -> list[dict[str, Any]]:
        return [{"is": profile, "count": fighters // 2 // len(_SQUAD), "zone": zone} for profile in _SQUAD]

    return _scenario({"map": "broken-ford"}, side("west"), side("east"))


def _scenario(ground: dict[str, Any], blue: list[dict[str, Any]], red: list[dict[str, Any]]) -> Setup:
    sides = [{"name": "Blue", "fighters": blue}, {"name": "Red", "fighters": red}]
    data = {"title": "Benchmark", "rules": "mythras", "sides": sides, **ground}
    return read_scenario(Document(Path("benchmark.yaml"), data))
