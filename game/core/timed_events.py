"""Timed events: what the field does at the start of a round, and the warning that comes before."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, replace

from game.core.content import Schema
from game.core.map.board import Board
from game.core.map.grid import Border, Cell
from game.core.map.terrain import Terrain


class TimedEvent(Schema):
    """One round's part of an event. One that repeats or spreads is a series of these."""

    round: int
    name: str
    text: str = ""
    cells: tuple[Cell, ...] = ()
    harm: int = 0
    """How hard it strikes whoever stands in the cells, as `Harm.severity`."""
    becomes: Terrain | None = None
    warning: int = 1
    """How many rounds beforehand it is announced."""

    @property
    def hurts(self) -> bool:
        return bool(self.harm or (self.becomes and self.becomes.hazard))


@dataclass(frozen=True)
class GroundChange:
    """What a cell became, and in which round."""

    round: int
    cell: Cell
    terrain: Terrain


@dataclass(frozen=True)
class BorderChange:
    """What the referee has put between two cells. Open ground stands for nothing, and for a doorway."""

    between: Border
    terrain: Terrain


def with_border_changes(board: Board, changes: Iterable[BorderChange]) -> Board:
    return board.with_borders({each.between: each.terrain for each in changes})


def announced(timed_events: Iterable[TimedEvent], round_now: int) -> list[TimedEvent]:
    """Those that everyone knows to be coming. A mere message comes unannounced."""
    now = max(1, round_now)
    return [each for each in timed_events if each.cells and now < each.round <= now + each.warning]


def threatened(timed_events: Iterable[TimedEvent], round_now: int) -> tuple[Cell, ...]:
    """The cells where it will hurt to stand when this round ends."""
    due = (each for each in announced(timed_events, round_now) if each.round == round_now + 1 and each.hurts)
    return tuple(cell for each in due for cell in each.cells)


def changed_ground(
    timed_events: Iterable[TimedEvent], board: Board, round_now: int, by_hand: Iterable[GroundChange] = ()
) -> dict[Cell, Terrain]:
    """What has become of the cells so far. An event leaves them at the map's height."""
    by_events = (
        GroundChange(each.round, cell, replace(each.becomes, elevation=board[cell].elevation))
        for each in timed_events
        if each.becomes and each.round <= round_now
        for cell in each.cells
    )
    changes = {each.cell: each for each in by_events}
    for each in by_hand:
        if each.round >= changes.get(each.cell, each).round:
            changes[each.cell] = each
    return {cell: each.terrain for cell, each in changes.items()}
