"""Prizes and captives go where their bearers go, and stay where their bearers fall."""

from __future__ import annotations

from typing import Any

from game.core.battle import Battle
from game.core.events import Kind
from game.core.fighter import Fighter
from game.core.victory.base import around


def follow_bearers(battle: Battle[Any]) -> None:
    """Run after every step. Nobody stays hidden with a prize or a captive."""
    for prize in list(battle.features.values()):
        if prize.carrier is None:
            continue
        carrier = battle.fighters[prize.carrier]
        battle.reveal(carrier, f"The {prize.title} gives them away")
        if not carrier.in_contention:
            battle.tell(
                Kind.EFFECT, f"{carrier.name} drops the {prize.title}", "", carrier, callout="Dropped"
            )
            battle.change_feature(prize, cell=carrier.cell, carrier=None)
        elif prize.cell != carrier.cell:
            battle.change_feature(prize, cell=carrier.cell)
    for captive_id, captor_id in list(battle.ledger.captors.items()):
        captive, captor = battle.fighters[captive_id], battle.fighters[captor_id]
        battle.reveal(captor, f"{captive.name} gives them away")
        if not captor.fighting:
            battle.tell(Kind.NOTE, f"{captor.name} lets go of {captive.name}", actor=captive)
            del battle.ledger.captors[captive_id]
        elif battle.gap(captor, captive) > 1:
            _drag(battle, captor, captive)


def _drag(battle: Battle[Any], captor: Fighter, captive: Fighter) -> None:
    board, level = battle.board, battle.board[captor.cell].elevation
    free = [
        cell
        for cell in around(battle, battle.cells(captor))
        if board.fits(cell, captive.size)
        and abs(board[cell].elevation - level) <= 1
        and not any(map(battle.occupant, battle.cells(captive, cell)))
    ]
    if free:
        cell = min(free, key=lambda cell: board.grid.span(cell, captive.cell))
        battle.tell(Kind.PUSH, actor=captive, cells=(captive.cell, cell))
        battle.place(captive, cell)
