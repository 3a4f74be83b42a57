"""Whom a weapon or a hand can get at, and what cover does. The rules and the overlays both ask here."""

from __future__ import annotations

from game.core.map.grid import Cell
from game.core.map.sight import best_sight, open_line, sight
from game.core.map.terrain import Cover
from game.rules.mythwatch.content import Characteristic, Weapon
from game.rules.mythwatch.state import Battle, Fighter

LONG_REACH = 2
FAR_FACTOR = 2


def reach_of(fighter: Fighter, weapon: Weapon) -> int:
    """In squares, for melee and missile weapons alike."""
    if weapon.range:
        return weapon.range * (FAR_FACTOR if fighter.benefits(weapon, Characteristic.FAR) else 1)
    return LONG_REACH if fighter.benefits(weapon, Characteristic.REACH) else 1


def melee_weapons(fighter: Fighter) -> list[Weapon]:
    return [weapon for weapon in fighter.profile.weapons if not weapon.range]


def reaches(battle: Battle, fighter: Fighter, weapon: Weapon, cells: tuple[Cell, ...]) -> bool:
    """Whether the weapon can attack someone who fills these cells."""
    board, reach = battle.board, reach_of(fighter, weapon)
    if not weapon.range:
        return touches(battle, fighter, cells, reach)
    pairs = [(mine, theirs) for mine in battle.cells(fighter) for theirs in cells]
    if weapon.two_handed and any(board.gap(*pair) <= 1 for pair in pairs):
        return False
    return any(board.grid.span(*pair) <= reach + 1e-9 and sight(board, *pair).clear for pair in pairs)


def touches(
    battle: Battle, fighter: Fighter, cells: tuple[Cell, ...], reach: int = 1, mover: Fighter | None = None
) -> bool:
    """Reach runs up and down as well as across, and past friends but not past foes, save a `mover`."""
    board = battle.board
    for mine in battle.cells(fighter):
        for theirs in cells:
            steps = board.gap(mine, theirs)
            if steps > reach:
                continue
            foes = [foe for foe in battle.known_foes(fighter) if foe is not mover] if steps > 1 else []
            if open_line(board, mine, theirs, [cell for foe in foes for cell in battle.cells(foe)]):
                return True
    return False


def melee_reach(fighter: Fighter) -> int:
    """0 for one who has no melee weapon or may not attack."""
    return max((reach_of(fighter, weapon) for weapon in melee_weapons(fighter) if fighter.able), default=0)


def threatens(battle: Battle, fighter: Fighter, foe: Fighter, at: Cell | None = None) -> bool:
    """Whether the foe is in melee reach, or would be `at` another place."""
    return touches(battle, fighter, battle.cells(foe, at), melee_reach(fighter), foe)


def cover_from(battle: Battle, shooter: Fighter, cells: tuple[Cell, ...]) -> Cover:
    """An obstacle next to the target, or the undergrowth that it stands in."""
    cover = best_sight(battle.board, battle.cells(shooter), cells).cover
    return max(cover, Cover.LOW) if all(battle.board[cell].concealment for cell in cells) else cover


def flanks(battle: Battle, attacker: Fighter, target: Fighter) -> bool:
    """Whether an ally stands next to the target, on the side opposite the attacker."""
    grid = battle.board.grid
    opposite = grid.bearing(target.cell, attacker.cell) + grid.directions / 2
    for ally in battle.friends(attacker):
        if ally.able and touches(battle, ally, battle.cells(target)):
            turn = (grid.bearing(target.cell, ally.cell) - opposite) % grid.directions
            if min(turn, grid.directions - turn) < 0.6:
                return True
    return False
