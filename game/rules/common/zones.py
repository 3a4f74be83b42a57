"""Where fighters stand and what their weapons reach, for rules and overlays alike."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable, Iterator
from itertools import combinations
from typing import Any, TypeVar

from game.core.battle import Battle
from game.core.display.overlays import Danger
from game.core.fighter import Fighter
from game.core.map.board import Board
from game.core.map.grid import Cell
from game.core.map.paths import Routes
from game.core.map.sight import open_line

F = TypeVar("F", bound=Fighter)


def at_edge(battle: Battle[Any], fighter: Fighter, at: Cell | None = None) -> bool:
    return any(map(battle.board.on_edge, battle.cells(fighter, at)))


def hostile_pairs(battle: Battle[F], fighters: Iterable[F]) -> Iterator[tuple[F, F]]:
    return (pair for pair in combinations(fighters, 2) if battle.hostile(*pair))


def body_at(battle: Battle[Any], cell: Cell) -> tuple[Cell, ...]:
    """The cells of whoever is seen to stand there, or else of a person who might."""
    occupant = battle.occupant(cell)
    return battle.cells(occupant) if occupant and not occupant.hidden else (cell,)


def cells_in_reach(
    battle: Battle[Any], fighter: Fighter, reach: int, at: Cell | None = None, screens: Collection[Cell] = ()
) -> tuple[Cell, ...]:
    """Where someone could stand within `reach` cells and levels, on a line clear of walls and `screens`."""
    board, own = battle.board, battle.cells(fighter, at)
    near = [cell for cell in screens for mine in own if board.grid.distance(cell, mine) <= reach]
    return board.remember(_in_reach, own, reach, tuple(near))


def _in_reach(board: Board, own: tuple[Cell, ...], reach: int, screens: tuple[Cell, ...]) -> tuple[Cell, ...]:
    found = (
        cell
        for origin in own
        for cell in board.grid.within(origin, reach)
        if not board[cell].blocks_movement and cell not in own and board.gap(origin, cell) <= reach
        if open_line(board, origin, cell, screens)
    )
    return tuple(dict.fromkeys(found))


def ways_out(
    battle: Battle[Any],
    mover: Fighter,
    reached: Routes,
    foe: Fighter,
    reach: int,
    threatened: Callable[[Cell], bool],
) -> set[Cell]:
    """The places whose route steps out of the foe's reach, from the start or in passing.

    `threatened` is the system's own test, and is asked only of places within `reach` of the foe.
    """
    near = battle.board.grid.within(foe.cell, reach + foe.size + mover.size - 2)
    held = {cell for cell in near if cell in reached.costs and threatened(cell)}
    out: set[Cell] = set()
    for cell in reached.costs if held else ():
        before = reached.previous.get(cell)
        if before in out or (before in held and cell not in held):
            out.add(cell)
    return out


def danger_from(
    battle: Battle[Any], fighter: Fighter, moves: Iterable[Cell], reach: int, screens: Collection[Cell] = ()
) -> Danger:
    """What a fighter threatens from where it stands and from each place that it could move to."""
    moves = tuple(moves)
    struck = (
        cell for at in (fighter.cell, *moves) for cell in cells_in_reach(battle, fighter, reach, at, screens)
    )
    return Danger(moves, tuple(dict.fromkeys(struck)))
