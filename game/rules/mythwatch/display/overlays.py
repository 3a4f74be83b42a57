"""Reach, threat and cover for the map, from the functions that the rules use."""

from __future__ import annotations

from collections.abc import Iterator

from game.core.display.overlays import Danger, Hold, Legend, Link, Shelter, Zone
from game.core.map.grid import Cell
from game.core.map.terrain import Cover
from game.core.ruleset import Overlays
from game.rules.common.zones import body_at, cells_in_reach, danger_from, hostile_pairs
from game.rules.mythwatch.play.attack import watches
from game.rules.mythwatch.play.movement import runs
from game.rules.mythwatch.play.reach import (
    cover_from,
    flanks,
    melee_reach,
    reach_of,
    reaches,
    threatens,
)
from game.rules.mythwatch.state import Battle, Fighter

LEGEND = Legend(
    reach="Weapons reach 1 square, a trained spear 2, and missiles their range. The Broken reach nobody.",
    engagement="Nobody is ever held: lines join those in reach, and only a Sentinel strikes one who leaves.",
    cover="Any cover gives +1 Defence against missiles, and full cover blocks them.",
)


def reach(battle: Battle, fighter: Fighter, *, ranges: bool = True) -> Iterator[Zone]:
    for weapon in fighter.profile.weapons if fighter.able else ():
        squares = reach_of(fighter, weapon)
        # On hexes a straight distance of 12 can be 14 steps.
        steps = squares + squares // 6 + 1 if weapon.range else squares
        near = cells_in_reach(battle, fighter, steps) if ranges or not weapon.range else ()
        yield Zone(
            f"{weapon.name}: {'range' if weapon.range else 'reach'} {squares}",
            tuple(cell for cell in near if reaches(battle, fighter, weapon, (cell,))),
            tuple(
                f.id for f in battle.known_foes(fighter) if reaches(battle, fighter, weapon, battle.cells(f))
            ),
            ranged=weapon.range > 0,
        )


def links(battle: Battle) -> Iterator[Link]:
    for one, other in hostile_pairs(battle, (each for each in battle.fighters.values() if each.threat)):
        strikers = [(a, b) for a, b in ((one, other), (other, one)) if threatens(battle, a, b)]
        if strikers:
            flanked = [f"{a.name} flanks {b.name}: +1 die." for a, b in strikers if flanks(battle, a, b)]
            watched = [f"{a.name} may strike if {b.name} leaves." for a, b in strikers if watches(a)]
            mutual, (first, second) = len(strikers) > 1, strikers[0]
            label = "Flanked" if flanked else "Watched" if watched else "In reach"
            label = label if mutual else f"{second.name} cannot strike {first.name}"
            detail = " ".join(flanked + watched) or "Either may walk away freely."
            yield Link(first.id, second.id, Hold.EVEN if mutual else Hold.KEEPS_OFF, label, detail)


def shelter(battle: Battle, shooter: Fighter, cell: Cell) -> Shelter:
    cover = cover_from(battle, shooter, body_at(battle, cell))
    label = "Out of sight" if cover is Cover.FULL else "+1 Defence against missiles" if cover else "No cover"
    return Shelter(cover, label)


def danger(battle: Battle, fighter: Fighter) -> Danger:
    """How far it could run and still have a point left to attack with."""
    battle, points = battle.without_the_hidden(), battle.points(fighter)
    fighter = battle.fighters.get(fighter.id, fighter)
    squares = 0 if fighter.prone else battle.squares(fighter)
    _, places = runs(battle, fighter, squares, max(0, points - 1 - fighter.prone))
    return danger_from(battle, fighter, places, melee_reach(fighter) if points else 0)


OVERLAYS = Overlays(legend=LEGEND, reach=reach, links=links, shelter=shelter, danger=danger)
