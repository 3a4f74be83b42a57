"""Who can strike or shoot whom, who is engaged, and who is caught from the side or behind."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import pairwise

from game.core.map.grid import Arc, Cell
from game.core.map.sight import best_sight, sight
from game.rules.mythus.content import Weapon
from game.rules.mythus.state import Battle, Fighter


def longest_reach(fighter: Fighter) -> int:
    return max((weapon.reach for weapon in fighter.held), default=0)


def reaches(battle: Battle, origins: Sequence[Cell], targets: Sequence[Cell], reach: int) -> bool:
    """Whether a weapon of this reach gets from one place to the other, across and up or down."""
    board = battle.board
    return any(board.gap(a, b) <= reach and sight(board, a, b).clear for a in origins for b in targets)


def within_reach(
    battle: Battle, striker: Fighter, target: Fighter, reach: int, at: Cell | None = None
) -> bool:
    return battle.gap(striker, target, at) <= reach and reaches(
        battle, battle.cells(striker, at), battle.cells(target), reach
    )


def span(battle: Battle, origins: Sequence[Cell], targets: Sequence[Cell]) -> float:
    return min(battle.board.grid.span(origin, target) for origin in origins for target in targets)


def in_range(battle: Battle, fighter: Fighter, targets: Sequence[Cell], cells: int) -> bool:
    origins = battle.cells(fighter)
    return span(battle, origins, targets) <= cells and best_sight(battle.board, origins, targets).clear


def carries_to(battle: Battle, fighter: Fighter, target: Fighter, weapon: Weapon) -> bool:
    if weapon.range:
        return in_range(battle, fighter, battle.cells(target), weapon.range)
    return within_reach(battle, fighter, target, weapon.reach)


def threatens(battle: Battle, foe: Fighter, fighter: Fighter, at: Cell | None = None) -> bool:
    """Whether the persona, perhaps `at` another place, is within this foe's reach."""
    reach = longest_reach(foe)
    return (
        battle.gap(fighter, foe, at) <= reach
        and foe.holds_ground
        and not foe.surprise
        and reaches(battle, battle.cells(foe), battle.cells(fighter, at), reach)
    )


def engagers(battle: Battle, fighter: Fighter) -> list[Fighter]:
    return [foe for foe in battle.known_foes(fighter) if threatens(battle, foe, fighter)]


def in_melee(battle: Battle, fighter: Fighter) -> bool:
    """Whether it has a foe within its own reach."""
    reach = longest_reach(fighter)
    return any(within_reach(battle, fighter, foe, reach) for foe in battle.known_foes(fighter))


def left_behind(battle: Battle, mover: Fighter, path: Sequence[Cell]) -> list[Fighter]:
    """The foes whose reach the mover would leave somewhere along this path."""
    steps = list(pairwise((mover.cell, *path)))
    return [
        foe
        for foe in battle.known_foes(mover)
        if battle.gap(mover, foe) <= len(path) + longest_reach(foe)
        and any(threatens(battle, foe, mover, a) and not threatens(battle, foe, mover, b) for a, b in steps)
    ]


def free_to_turn(battle: Battle, target: Fighter, attacker: Fighter) -> bool:
    """Ruling: whoever has no other foe to watch turns to meet an attack that it can see coming."""
    if target.surprise or target.running or attacker.hidden:
        return False
    arc = battle.board.grid.arc
    return not any(
        foe is not attacker and arc(target.cell, target.facing, foe.cell) is Arc.FRONT
        for foe in engagers(battle, target)
    )


def exposure(battle: Battle, attacker: Fighter, target: Fighter, at: Cell | None = None) -> Arc:
    """The side of the target on which an attack falls."""
    arc = battle.board.grid.arc(target.cell, target.facing, at or attacker.cell)
    return Arc.FRONT if arc is Arc.FRONT or free_to_turn(battle, target, attacker) else arc
