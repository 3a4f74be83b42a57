"""Finding room for a fighter among the others: one who arrives, recovers, is halted or leaves the saddle."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any

from game.core.battle import Battle
from game.core.events import Kind
from game.core.fighter import Fighter, Status
from game.core.map.grid import Cell
from game.core.map.paths import explore


def anchors_over(battle: Battle[Any], mover: Fighter, cells: Iterable[Cell]) -> set[Cell]:
    """Where the mover's anchor would put some part of it on one of these cells."""
    if mover.size == 1:
        return set(cells)
    nearby = battle.board.grid.within
    return {
        anchor
        for cell in cells
        for anchor in (cell, *nearby(cell, mover.size - 1))
        if cell in battle.cells(mover, anchor)
    }


def taken(battle: Battle[Any], mover: Fighter, *, known_to: str | None = None) -> set[Cell]:
    """Where the mover cannot stop, for others are there: all of them, or those that a side knows of."""
    cells: list[Cell] = []
    for other in battle.fighters.values():
        if other is mover or not other.holds_ground:
            continue
        if not (known_to and other.hidden) or battle.visible(other, known_to):
            cells += battle.cells(other)
    return anchors_over(battle, mover, cells)


def nearest_free(battle: Battle[Any], mover: Fighter, around: Cell) -> Cell | None:
    """The free place nearest to `around`, which may be that cell itself."""
    return _Places(battle, mover, taken(battle, mover)).nearest_by_walk(around)


def make_room(battle: Battle[Any], fighter: Fighter) -> None:
    """Shift a fighter who cannot stay where it is. One who holds no ground needs only to fit the board.

    House rule: with no room in walking distance, a large fighter squeezes into fewer cells for the rest of
    the battle. Failing that it is put in the nearest free place, whatever lies between. On a full board a
    riderless mount in its place has to give way, and whoever then has no room is crowded off the field.
    """
    if fighter.carrying or _take_free_place(battle, fighter):
        return
    mounts = (f for f in battle.fighters.values() if f.steed and f.holds_ground and f is not fighter)
    if mount := next((f for f in mounts if battle.cells_apart(fighter, f) == 0), None):
        if not _take_free_place(battle, mount):
            _crowd_out(battle, mount)
        if _take_free_place(battle, fighter):
            return
    _crowd_out(battle, fighter)


def bump_the_hidden(battle: Battle[Any], mover: Fighter) -> None:
    """House rule: someone hidden is found, and gives way, when another steps or is pushed into its place."""
    for other in battle.fighters.values():
        lurks = other.hidden and other.holds_ground and other is not mover
        if lurks and battle.cells_apart(mover, other) == 0:
            battle.reveal(other, f"{mover.public_name} stumbles on them")
            make_room(battle, other)


def part(battle: Battle[Any], rider: Fighter) -> None:
    """From its mount. It takes its own size again, and has yet to be given room."""
    steed = battle.fighters[rider.carried_by or ""]
    rider.carried_by = steed.carrying = None
    rider.size, steed.facing = rider.profile.cells, rider.facing


def _take_free_place(battle: Battle[Any], fighter: Fighter) -> bool:
    size = fighter.size
    for find in (_Places.nearest_by_walk, _Places.nearest):
        for fighter.size in range(size, 0, -1):
            places = _Places(battle, fighter, taken(battle, fighter) if fighter.holds_ground else set())
            if cell := find(places, fighter.cell):
                _shift(battle, fighter, cell)
                return True
    _shift(battle, fighter, fighter.cell)
    return False


def _crowd_out(battle: Battle[Any], fighter: Fighter) -> None:
    for each in battle.with_partner(fighter):
        battle.set_status(each, Status.FLED, "There is no room left to stand")


def _shift(battle: Battle[Any], fighter: Fighter, cell: Cell) -> None:
    if cell != fighter.cell:
        battle.tell(Kind.MOVE, actor=fighter, cells=(fighter.cell, cell))
    for each in battle.with_partner(fighter):
        each.cell, each.size = cell, fighter.size


class _Places:
    """The anchors where a fighter could stand."""

    def __init__(self, battle: Battle[Any], mover: Fighter, barred: set[Cell]) -> None:
        self.board, self.size, self.barred = battle.board, mover.size, barred

    def __contains__(self, cell: Any) -> bool:
        return cell not in self.barred and self.board.fits(cell, self.size)

    def nearest_by_walk(self, around: Cell) -> Cell | None:
        if around in self:
            return around
        last = next(reversed(explore(self.board, [around], len(self.board.terrain), goals=self).costs))
        return last if last in self else None

    def nearest(self, around: Cell) -> Cell | None:
        free = filter(self.__contains__, self.board.terrain)
        return min(free, key=lambda cell: self.board.grid.span(cell, around), default=None)
