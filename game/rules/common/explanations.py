"""Reasons and ladders for the systems that count reach in cells."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from game.core.battle import Battle
from game.core.display.explanations import ReachLadder, Reason, Rung, Source, house
from game.core.fighter import Fighter
from game.core.map.sight import OVERLOOKING, Sighting
from game.core.map.terrain import Cover
from game.rules.common.wording import counted

FEWEST_RUNGS = 3


def cells(count: int) -> str:
    return counted(count, "cell")


def out_of_reach(battle: Battle[Any], fighter: Fighter, foe: Fighter) -> str:
    """Which of walls, distance, height and other foes keeps the weapons in hand from the foe."""
    if not (sighting := battle.sight(fighter, foe)).clear:
        return f"The {obstacle_name(sighting)} blocks the line to {foe.name}."
    carried = battle.setup.rules.panels.sheet(battle, fighter, fighter.side).weapons
    weapon = max(carried, key=lambda each: (each.ready, each.reach), default=None)
    if weapon is None:
        return f"{fighter.name} has nothing to attack with."
    name, apart, rise = (
        weapon.name.lower(),
        battle.cells_apart(fighter, foe),
        _levels_above(battle, foe, fighter),
    )
    if weapon.ranged:
        return f"{foe.name} is out of the {name}’s range."
    reach = f"the {name} reaches {weapon.reach}"
    if apart > weapon.reach:
        return f"{foe.name} is {cells(apart)} away, and {reach}."
    if abs(rise) > weapon.reach:
        return (
            f"{foe.name} is {counted(abs(rise), 'level')} {'higher' if rise > 0 else 'lower'}, and {reach}."
        )
    if battle.gap(fighter, foe) > apart:
        return f"A wall parts {fighter.name} from {foe.name}."
    return f"Another foe stands between {fighter.name} and {foe.name}."


def ladder(battle: Battle[Any], fighter: Fighter, foe: Fighter) -> ReachLadder:
    """By the longest melee weapon that each has ready."""
    sheets = (battle.setup.rules.panels.sheet(battle, each, each.side) for each in (fighter, foe))
    in_hand = ([each for each in sheet.weapons if each.ready and not each.ranged] for sheet in sheets)
    mine, theirs = (max(weapons, key=lambda each: each.reach, default=None) for weapons in in_hand)
    gap = battle.gap(fighter, foe)
    longest = max((each.reach for each in (mine, theirs) if each), default=0)
    rungs = tuple(map(cells, range(1, max(longest, FEWEST_RUNGS) + 1)))
    first, second = (Rung(each.name, each.reach - 1) if each else None for each in (mine, theirs))
    return ReachLadder(rungs, first, second, gap - 1 if gap <= longest else None)


def _levels_above(battle: Battle[Any], fighter: Fighter, foe: Fighter) -> int:
    return battle.board[fighter.cell].elevation - battle.board[foe.cell].elevation


def reach_reasons(battle: Battle[Any], fighter: Fighter, foe: Fighter, source: Source) -> Iterator[Reason]:
    """How far apart the two stand, and which weapons of each carry that far."""
    apart, levels = battle.cells_apart(fighter, foe), abs(_levels_above(battle, fighter, foe))
    if levels > apart:
        both = f"{cells(apart)} and {counted(levels, 'level')}"
        yield house(f"They stand {both} apart, and reach counts the greater of the two.")
    elif battle.gap(fighter, foe) > apart:
        yield house("A wall parts their cells, so they do not count as next to each other.")
    else:
        yield house(f"They stand {cells(apart)} apart; every step counts as one.")
    for one, other in ((fighter, foe), (foe, fighter)):
        zones = list(battle.setup.rules.overlays.reach(battle, one))
        telling = next((zone for zone in zones if other.id in zone.targets), None)
        if zones:
            does = "reaches" if telling else "does not reach"
            yield Reason(source, f"{one.name} {does} {other.name} ({(telling or zones[0]).label}).")


def obstacle_name(sighting: Sighting) -> str:
    """What could be seen over blocks a line only by the height of its ground."""
    terrain = sighting.terrain
    if sighting.clear or terrain.opaque:
        return terrain.name
    return (
        f"ledge under the {terrain.name}" if sighting.border else f"high ground at level {terrain.elevation}"
    )


def sight_reasons(battle: Battle[Any], fighter: Fighter, foe: Fighter, source: Source) -> Iterator[Reason]:
    """What lies on the line between the two. `source` is that of what cover does in this system."""
    sighting, shelter = (
        battle.sight(fighter, foe),
        battle.setup.rules.overlays.shelter(battle, fighter, foe.cell),
    )
    obstacle = obstacle_name(sighting) if sighting.obstacle else ""
    if not sighting.clear:
        yield house(f"The {obstacle} blocks the line between their cells’ centres.")
    elif obstacle:
        yield house(f"The {obstacle} is next to {foe.name} and on the line, so it is cover.")
    elif (above := _levels_above(battle, fighter, foe)) >= OVERLOOKING:
        yield house(f"{fighter.name} looks down from {above} levels above, so no obstacle covers {foe.name}.")
    if shelter.cover is not Cover.NONE and sighting.clear:
        yield Reason(source, f"{shelter.label}.")
