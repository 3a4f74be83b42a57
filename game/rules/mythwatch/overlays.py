"""Reach, threat and cover for the map, from the functions that the rules use."""

from __future__ import annotations

from collections.abc import Iterator

from game.core.map.grid import Cell
from game.core.map.terrain import Cover
from game.core.overlays import Danger, Hold, Legend, Link, Shelter, Zone
from game.rules.common.zones import body_at, cells_in_reach, hostile_pairs
from game.rules.mythwatch.attacks import watches
from game.rules.mythwatch.moving import runs
from game.rules.mythwatch.reach import (
    cover_from,
    flanks,
    level_with,
    melee_reach,
    reach_of,
    reaches,
    threatens,
)
from game.rules.mythwatch.state import Combatant, Fight

LEGEND = Legend(
    reach="Weapons reach 1 square, a trained spear 2, and missiles their range. The Broken reach nobody.",
    engagement="Nobody is ever held: lines join those in reach, and only a Sentinel strikes one who leaves.",
    cover="Any cover gives +1 Defence against missiles, and full cover blocks them.",
)


def zones(fight: Fight, fighter: Combatant) -> Iterator[Zone]:
    for weapon in fighter.profile.weapons if fighter.able else ():
        reach = reach_of(fighter, weapon)
        # On hexes a straight distance of 12 can be 14 steps.
        near = cells_in_reach(fight, fighter, reach + reach // 6 + 1 if weapon.range else reach)
        yield Zone(
            f"{weapon.name}: {'range' if weapon.range else 'reach'} {reach}",
            tuple(cell for cell in near if reaches(fight, fighter, weapon, (cell,))),
            tuple(f.id for f in fight.known_foes(fighter) if reaches(fight, fighter, weapon, fight.cells(f))),
            ranged=weapon.range > 0,
        )


def links(fight: Fight) -> Iterator[Link]:
    for one, other in hostile_pairs(fight, (each for each in fight.fighters.values() if each.threat)):
        strikers = [(a, b) for a, b in ((one, other), (other, one)) if threatens(fight, a, b)]
        if strikers:
            flanked = [f"{a.name} flanks {b.name}: +1 die." for a, b in strikers if flanks(fight, a, b)]
            watched = [f"{a.name} may strike if {b.name} leaves." for a, b in strikers if watches(a)]
            mutual, (first, second) = len(strikers) > 1, strikers[0]
            label = "Flanked" if flanked else "Watched" if watched else "In reach" if mutual else "Outreached"
            detail = " ".join(flanked + watched) or "Either may walk away freely."
            yield Link(first.id, second.id, Hold.EVEN if mutual else Hold.KEEPS_OFF, label, detail)


def shelter(fight: Fight, shooter: Combatant, cell: Cell) -> Shelter:
    cover = cover_from(fight, shooter, body_at(fight, cell))
    label = "Out of sight" if cover is Cover.FULL else "+1 Defence against missiles" if cover else "No cover"
    return Shelter(cover, label)


def danger(fight: Fight, fighter: Combatant) -> Danger:
    """How far it could run and still have a point left to attack with."""
    fight, points = fight.without_the_hidden(), fight.points(fighter)
    fighter = fight.fighters.get(fighter.id, fighter)
    squares = 0 if fighter.prone else fight.squares(fighter)
    _, places = runs(fight, fighter, squares, max(0, points - 1 - fighter.prone))
    reach = melee_reach(fighter) if points else 0
    struck = (
        cell
        for place in (fighter.cell, *places)
        for cell in cells_in_reach(fight, fighter, reach, place)
        if level_with(fight, place, cell, reach)
    )
    return Danger(tuple(places), tuple(dict.fromkeys(struck)))
