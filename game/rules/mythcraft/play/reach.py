"""What follows from where fighters stand: reach, flanking, concealment and engagement."""

from __future__ import annotations

from math import hypot

from game.core.map.grid import Cell
from game.core.map.sight import best_sight, sight
from game.core.map.terrain import Cover, Footing
from game.rules.mythcraft.content import Condition, Strike, Weapon
from game.rules.mythcraft.state import Battle, Fighter

PARTIAL_COVER = {Cover.LOW: 2, Cover.HIGH: 3}

# The cosine of the narrowest angle at which two attackers are on opposite sides of a large creature.
_OPPOSITE = -0.79


def reaches(battle: Battle, fighter: Fighter, strike: Strike, cells: tuple[Cell, ...]) -> bool:
    """Whether the strike carries to any of these cells, along a line that total cover does not block."""
    if not strike.range or fighter.has(Condition.BLINDED):
        return sees_within(battle, fighter, strike.reach, cells)
    own, span = battle.cells(fighter), battle.board.grid.span
    near = any(round(span(mine, cell)) <= strike.range for mine in own for cell in cells)
    return near and best_sight(battle.board, own, cells).clear


def sees_within(battle: Battle, fighter: Fighter, steps: int, cells: tuple[Cell, ...]) -> bool:
    """Whether one of these cells is in sight and so near, counting the greater of cells and levels."""
    board = battle.board
    return any(
        board.gap(mine, cell) <= steps and sight(board, mine, cell).clear
        for mine in battle.cells(fighter)
        for cell in cells
    )


def levels_above(battle: Battle, fighter: Fighter, other: Fighter) -> int:
    return battle.board[fighter.cell].elevation - battle.board[other.cell].elevation


def wields(fighter: Fighter, weapon: Weapon) -> bool:
    return not (weapon.two_handed and fighter.has(Condition.PRONE))


def ready_melee_weapon(fighter: Fighter) -> Weapon | None:
    """What it threatens with. A monster has all of its attacks ready; a hero, the weapon in hand."""
    ready = fighter.profile.weapons if fighter.monster else (fighter.weapon,)
    melee = (weapon for weapon in ready if not weapon.range and wields(fighter, weapon))
    return max(melee, key=lambda weapon: weapon.reach, default=None)


def threatens(battle: Battle, fighter: Fighter, foe: Fighter, foe_at: Cell | None = None) -> bool:
    if not fighter.holds_ground or fighter.hidden:
        return False
    weapon = ready_melee_weapon(fighter)
    return weapon is not None and reaches(battle, fighter, weapon, battle.cells(foe, foe_at))


def threats_to(battle: Battle, fighter: Fighter) -> list[Fighter]:
    return [foe for foe in battle.targets(fighter) if threatens(battle, foe, fighter)]


def flanks(battle: Battle, attacker: Fighter, target: Fighter) -> bool:
    """Whether an ally threatens the target from the opposite side or corner."""
    return any(
        battle.gap(ally, target) <= 4
        and _opposite(battle, attacker, ally, target)
        and threatens(battle, ally, target)
        for ally in battle.friends(attacker)
    )


def _opposite(battle: Battle, one: Fighter, other: Fighter, between: Fighter) -> bool:
    (x, y), (ax, ay), (bx, by) = (_centre(battle, fighter) for fighter in (between, one, other))
    alignment = (ax - x) * (bx - x) + (ay - y) * (by - y)
    return alignment < _OPPOSITE * hypot(ax - x, ay - y) * hypot(bx - x, by - y)


def _centre(battle: Battle, fighter: Fighter) -> tuple[float, float]:
    points = [battle.board.grid.centre(cell) for cell in battle.cells(fighter)]
    return sum(x for x, _ in points) / len(points), sum(y for _, y in points) / len(points)


def concealed(battle: Battle, fighter: Fighter) -> bool:
    return all(battle.board[cell].concealment for cell in battle.cells(fighter))


def unseen(fighter: Fighter, by: Fighter) -> bool:
    return fighter.hidden or by.has(Condition.BLINDED)


def unsteady(battle: Battle, fighter: Fighter) -> bool:
    """Whether it stands among roots, rubble or the like."""
    return any(battle.board[cell].footing is Footing.UNSTEADY for cell in battle.cells(fighter))


def engager(battle: Battle, fighter: Fighter) -> Fighter | None:
    onset = fighter.conditions.get(Condition.ENGAGED)
    return battle.fighters[onset.source] if onset else None


def release_engagements(battle: Battle) -> None:
    """Engaged ends once whoever imposed it no longer threatens its victim, or cannot see it."""
    for fighter in battle.fighters.values():
        holder = engager(battle, fighter)
        if holder and (fighter.hidden or not fighter.fighting or not threatens(battle, holder, fighter)):
            del fighter.conditions[Condition.ENGAGED]
