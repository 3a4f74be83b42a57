"""Threat ranges and cover: what the rules and the overlays both go by."""

from __future__ import annotations

from typing import NamedTuple

from game.core.map.grid import Cell
from game.core.map.sight import best_sight
from game.core.map.terrain import Cover
from game.rules.beldora.content import Weapon
from game.rules.beldora.state import Battle, Fighter


class CoverEffect(NamedTuple):
    name: str
    ac: int = 0
    disadvantage: int = 0


COVER = {
    Cover.NONE: CoverEffect("no cover"),
    Cover.LOW: CoverEffect("partial cover", ac=2, disadvantage=1),
    Cover.HIGH: CoverEffect("near total cover", ac=5, disadvantage=2),
    Cover.FULL: CoverEffect("total cover"),
}


def reach_with(fighter: Fighter, weapon: Weapon) -> int:
    if weapon.ranged:
        return weapon.reach
    return max(weapon.reach, fighter.profile.reach or 1 + max(0, fighter.rank))


def in_reach(battle: Battle, fighter: Fighter, target: Fighter, reach: int, at: Cell | None = None) -> bool:
    """Within so many tiles and not in total cover, with the fighter perhaps `at` another place."""
    if battle.gap(fighter, target, at) > reach:
        return False
    return best_sight(battle.board, battle.cells(fighter, at), battle.cells(target)).clear


def threat_range(fighter: Fighter) -> int:
    """How far the weapon in hand threatens all round. A ranged weapon does not."""
    weapon = fighter.wielded.weapon
    return 0 if weapon.ranged or fighter.broken else reach_with(fighter, weapon)


def threatens(battle: Battle, fighter: Fighter, target: Fighter, target_at: Cell | None = None) -> bool:
    reach = threat_range(fighter)
    return reach > 0 and in_reach(battle, target, fighter, reach, target_at)


def aims_at(battle: Battle, fighter: Fighter, target: Fighter) -> bool:
    weapon = fighter.wielded.weapon
    aimed = fighter.aiming_at == target.id and weapon.ranged and not fighter.broken
    return aimed and in_reach(battle, fighter, target, weapon.reach)


def threats_to(battle: Battle, fighter: Fighter) -> list[Fighter]:
    """The foes in whose melee threat range it stands. If there are any, it is engaged."""
    return [foe for foe in battle.opponents(fighter) if threatens(battle, foe, fighter)]


def cover_from(battle: Battle, attacker: Fighter, cells: tuple[Cell, ...], crouched: bool = False) -> Cover:
    """House rules: undergrowth is partial cover from afar, and a crouch makes partial cover near total."""
    board, origins = battle.board, battle.cells(attacker)
    cover = best_sight(board, origins, cells).cover
    if cover is Cover.NONE and all(board[cell].concealment for cell in cells):
        afar = all(board.grid.distance(origin, cell) > 1 for origin in origins for cell in cells)
        cover = Cover.LOW if afar else cover
    return Cover.HIGH if crouched and cover is Cover.LOW else cover


def cover_of(battle: Battle, attacker: Fighter, target: Fighter) -> Cover:
    return cover_from(battle, attacker, battle.cells(target), target.crouched)


def cells_around(battle: Battle, fighter: Fighter) -> list[Cell]:
    around = (near for cell in battle.cells(fighter) for near in battle.board.grid.neighbours(cell))
    return [cell for cell in dict.fromkeys(around) if cell in battle.board]


def in_the_open(battle: Battle, fighter: Fighter) -> bool:
    """House rule: with no wall or obstacle beside it."""
    return not any(battle.board[cell].blocks_movement for cell in cells_around(battle, fighter))


def reveal_the_seen(battle: Battle) -> None:
    for lurker in battle.fighters.values():
        if lurker.hidden and lurker.fighting:
            holder = battle.rider_or_self(lurker)
            if any(cover_of(battle, foe, holder) is Cover.NONE for foe in battle.foes(lurker)):
                battle.reveal(lurker, "Nothing hides them")
