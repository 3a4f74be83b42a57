"""Threat ranges and cover: what the rules and the overlays both go by."""

from __future__ import annotations

from typing import NamedTuple

from game.core.map.grid import Border, Cell, border
from game.core.map.sight import best_sight
from game.core.map.terrain import Cover, Terrain
from game.rules.beldora.content import Weapon
from game.rules.beldora.state import Battle, Fighter
from game.rules.common import hazards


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


class Obstacle(NamedTuple):
    """What stands in a cell, or on the `border` that leads to it."""

    terrain: Terrain
    cell: Cell
    border: Border | None = None


def obstacles_beside(battle: Battle, fighter: Fighter) -> list[Obstacle]:
    """Those within arm's reach: not up a cliff, and not behind a wall."""
    board, found = battle.board, []
    for own in battle.cells(fighter):
        for near in filter(board.__contains__, board.grid.neighbours(own)):
            if board.borders and board[near].elevation <= board[own].elevation + 1:
                found.append(Obstacle(board.between(own, near), near, border(own, near)))
            if board.gap(own, near) == 1:
                found.append(Obstacle(board[near], near))
    # One who straddles a fence meets it from both sides.
    distinct = {each.border or each.cell: each for each in found}.values()
    return [each for each in distinct if each.terrain.cover or each.terrain.blocks_movement]


def in_the_open(battle: Battle, fighter: Fighter) -> bool:
    """House rule: with no wall, obstacle or foot of a cliff beside it."""
    board, level = battle.board, battle.level(fighter)
    around = (near for cell in battle.cells(fighter) for near in board.grid.neighbours(cell))
    if any(board[near].elevation > level + 1 for near in around if near in board):
        return False
    return not any(each.terrain.blocks_movement for each in obstacles_beside(battle, fighter))


def hazard_at(battle: Battle, mover: Fighter, cell: Cell | None) -> str:
    """What would hurt the mover for stepping there."""
    return "" if mover.flying else hazards.hazard_at(battle, mover, cell)


def reveal_the_seen(battle: Battle) -> None:
    for lurker in battle.fighters.values():
        if lurker.hidden and lurker.fighting and not lurker.kept_hidden:
            holder = battle.rider_or_self(lurker)
            if any(cover_of(battle, foe, holder) is Cover.NONE for foe in battle.foes(lurker)):
                battle.reveal(lurker, "Nothing hides them")
