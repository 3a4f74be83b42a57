"""Battles that might be: one in which a fighter has walked, or in which secrets are guessed."""

from __future__ import annotations

from collections.abc import Collection
from typing import Any, TypeVar

from game.core.battle import Battle
from game.core.fighter import Fighter, Status
from game.core.map.grid import Cell
from game.core.rng import Rng
from game.core.storage import clone

B = TypeVar("B", bound=Battle[Any])

_GUESSING_RADIUS = 2


def suppose(battle: B, fighter: Fighter, cell: Cell) -> B:
    """A copy in which the fighter has walked to `cell`, without the foes whom it would only then find."""
    supposed, play = clone(battle), battle.setup.rules.play
    fighters = battle.fighters.values()
    dismiss(
        supposed, [each.id for each in fighters if each.on_board and not battle.visible(each, fighter.side)]
    )
    mover = supposed.fighters[fighter.id]
    play.suppose_walk(supposed, mover, cell)
    supposed.place(mover, cell)
    play.settle(supposed)
    return supposed


def without(battle: B, absent: Collection[str]) -> B:
    """A copy from which these fighters have gone; with none, the battle itself."""
    if not absent:
        return battle
    rest = clone(battle)
    dismiss(rest, absent)
    return rest


def dismiss(battle: Battle[Any], absent: Collection[str]) -> None:
    for name in absent:
        battle.fighters[name].status, battle.fighters[name].hidden = Status.FLED, False
    if absent:
        battle.setup.rules.play.settle(battle)


def concealed(battle: B, side: str) -> B:
    """A copy with the same guesses every time, for the screen, which must not flicker."""
    twin = clone(battle)
    conceal(twin, side, Rng("concealed"))
    return twin


def conceal(battle: Battle[Any], side: str, guesses: Rng) -> None:
    """Replace whatever `side` cannot know with guesses."""
    for fighter in battle.fighters.values():
        if fighter.on_board and not fighter.carrying and not battle.visible(fighter, side):
            start = next((e.cell for e in battle.setup.entrants if e.id == fighter.id), fighter.cell)
            places = [
                cell
                for cell in (start, *battle.board.grid.within(start, _GUESSING_RADIUS))
                if battle.board.fits(cell, fighter.size)
                and all(battle.occupant(part) in (None, fighter) for part in battle.cells(fighter, cell))
            ]
            battle.place(fighter, guesses.choice(places or [fighter.cell]))
    battle.setup.rules.play.guess_secrets(battle, side, guesses)
