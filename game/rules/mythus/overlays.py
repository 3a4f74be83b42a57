"""Reach, engagement and cover for the map, from the functions that the rules use."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from game.core.map.grid import Cell
from game.core.map.terrain import Cover
from game.core.overlays import Danger, Hold, Legend, Link, Shelter, Zone
from game.rules.common import movement
from game.rules.common.wording import counted, signed
from game.rules.common.zones import body_at, cells_in_reach, danger_from, hostile_pairs
from game.rules.mythus import chances, moves, reach, timing
from game.rules.mythus.schema import Use
from game.rules.mythus.state import Combat, Persona

LEGEND = Legend(
    reach="A weapon reaches one cell for every two yards; pole arms reach two, past anyone between.",
    engagement="Whoever is within a foe’s reach cannot shoot or charge, and risks a blow on leaving.",
    cover="Half cover is FAC −15 and three-quarter cover −30; full cover blocks the attack.",
)


def zones(battle: Combat, persona: Persona) -> Iterator[Zone]:
    foes, own = battle.known_foes(persona), battle.cells(persona)
    for weapon in dict.fromkeys(persona.held):
        if weapon.melee:
            near = cells_in_reach(battle, persona, weapon.reach)
            yield Zone(
                f"{weapon.name}: {counted(weapon.reach, 'cell')}",
                tuple(cell for cell in near if reach.reaches(battle, own, (cell,), weapon.reach)),
                tuple(foe.id for foe in foes if reach.within_reach(battle, persona, foe, weapon.reach)),
            )
        elif weapon.use is Use.MISSILE:
            zone = _far_zone(battle, persona, weapon.name, weapon.range)
            yield replace(zone, targets=()) if reach.engagers(battle, persona) else zone
    castings = [each for each in persona.profile.castings if each.hostile and each.heka <= persona.heka]
    if farthest := max(castings, key=lambda casting: casting.range, default=None):
        yield _far_zone(battle, persona, farthest.name, farthest.range)


def _far_zone(battle: Combat, persona: Persona, name: str, cells: int) -> Zone:
    board, own = battle.board, battle.cells(persona)
    ground = (cell for cell in board.terrain if board.fits(cell) and cell not in own)
    foes = battle.known_foes(persona)
    return Zone(
        f"{name}: {counted(cells, 'cell')}",
        tuple(cell for cell in ground if reach.in_range(battle, persona, (cell,), cells)),
        tuple(foe.id for foe in foes if reach.in_range(battle, persona, battle.cells(foe), cells)),
        ranged=True,
    )


def links(battle: Combat) -> Iterator[Link]:
    standing = [persona for persona in battle.fighters.values() if persona.takes_part]
    for first, second in hostile_pairs(battle, standing):
        forth, back = reach.threatens(battle, first, second), reach.threatens(battle, second, first)
        if forth and back:
            shift = first.stance + second.stance
            label = f"Stances {signed(shift)}" if shift else "Engaged"
            detail = f"{_parries(battle, first)}; {_parries(battle, second)}."
            yield Link(first.id, second.id, Hold.EVEN, label, detail)
        elif forth or back:
            holder, held = (first, second) if forth else (second, first)
            detail = f"{holder.name} can strike {held.name}, who cannot strike back."
            yield Link(holder.id, held.id, Hold.KEEPS_OFF, "In reach", detail)


def _parries(battle: Combat, persona: Persona) -> str:
    left = sum(timing.attacks_left(battle, persona, hand) for hand in range(len(persona.held)))
    return f"{persona.name} has {counted(left, 'attack')} left"


def shelter(battle: Combat, shooter: Persona, cell: Cell) -> Shelter:
    cover = reach.view_of(battle, shooter, body_at(battle, cell)).cover
    if cover is Cover.FULL:
        return Shelter(cover, "Full cover: no attack")
    parts = [f"{grade.name} {signed(grade.amount)}"] if (grade := chances.COVER.get(cover)) else []
    if battle.board[cell].concealment:
        parts.append(f"concealment {signed(chances.CONCEALMENT)} to missiles")
    return Shelter(cover, ", ".join(parts).capitalize() or "No cover")


def danger(battle: Combat, persona: Persona) -> Danger:
    """Where one act could bring its weapon: a Charge if it is free to make one, or else a Move."""
    length = reach.longest_reach(persona)
    verb = "charge" if length and not reach.engagers(battle, persona) else "move"
    cells = (
        []
        if persona.prone
        else movement.destinations(battle, persona, moves.routes_for(battle, persona, verb))
    )
    return danger_from(battle, persona, cells, length)
