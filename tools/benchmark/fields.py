"""Battles of any size for the benchmarks."""

from __future__ import annotations

from pathlib import Path
from typing import Any

from game.core.setup import Setup
from game.files.scenario.reader import read_scenario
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


def lines_of_battle(squads: int) -> Setup:
    """Four a side on a patch of 26 by 8 cells, repeated down the field that many times."""

    def fighters(column: int) -> list[dict[str, Any]]:
        return [
            {"is": profile, "at": (column, squad * len(_TILE) + 2 + place)}
            for squad in range(squads)
            for place, profile in enumerate(_SQUAD)
        ]

    return _scenario({"diagram": "\n".join(_TILE * squads)}, fighters(8), fighters(17))


def crowded_ford(fighters: int) -> Setup:
    def side(zone: str) -> list[dict[str, Any]]:
        return [{"is": profile, "count": fighters // 2 // len(_SQUAD), "zone": zone} for profile in _SQUAD]

    return _scenario({"map": "broken-ford"}, side("west"), side("east"))


def _scenario(ground: dict[str, Any], blue: list[dict[str, Any]], red: list[dict[str, Any]]) -> Setup:
    sides = [{"name": "Blue", "fighters": blue}, {"name": "Red", "fighters": red}]
    data = {"title": "Benchmark", "rules": "mythras", "sides": sides, **ground}
    return read_scenario(Document(Path("benchmark.yaml"), data))
