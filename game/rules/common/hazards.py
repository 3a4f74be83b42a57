"""The harmful ground that a move would meet."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any

from game.core.battle import Battle
from game.core.fighter import Fighter
from game.core.map.grid import Cell
from game.core.map.paths import Routes
from game.core.questions import Option


def hazard_at(battle: Battle[Any], mover: Fighter, anchor: Cell | None = None) -> str:
    """What would hurt any part of the mover for standing there."""
    for cell in battle.cells(mover, anchor):
        if hazard := battle.board[cell].hazard:
            return hazard
    return ""


def hazards_on_the_way(battle: Battle[Any], mover: Fighter, reached: Routes) -> dict[Cell | None, str]:
    """For each place whose route has one, the first hazard on it."""
    terrain, met = battle.board.terrain, dict[Cell | None, str]()
    if mover.size > 1 or any(terrain[cell].hazard for cell in reached.previous):
        for cell, before in reached.previous.items():
            if hazard := met.get(before) or hazard_at(battle, mover, cell):
                met[cell] = hazard
    return met


def mark_hazards(battle: Battle[Any], mover: Fighter, reached: Routes, options: Iterable[Option]) -> None:
    met = hazards_on_the_way(battle, mover, reached)
    for option in options if met else ():
        if hazard := met.get(option.cell, ""):
            option.hazard, option.hint = hazard, f"{option.hint} The way leads through {hazard}.".strip()
