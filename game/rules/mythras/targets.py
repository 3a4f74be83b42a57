"""Whom a fighter may attack from where it stands, and with what."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.core.map.grid import Cell
from game.rules.common.mounts import mount_of, rider_of
from game.rules.mythras.arms import held, melee_items
from game.rules.mythras.blows import Aim, Blow, melee_blow, swimming
from game.rules.mythras.cover import behind_flimsy_wall
from game.rules.mythras.engagement import held_off, reaches, threatens
from game.rules.mythras.footwork import striking_cells
from game.rules.mythras.gear import Edge, Quality
from game.rules.mythras.ladders import Wind
from game.rules.mythras.shots import could_hit, in_range, ready_to_shoot, shot
from game.rules.mythras.skills import why_no_offence
from game.rules.mythras.state import Fight, Item, Trouble, Warrior


class Way(NamedTuple):
    """One way to attack one target."""

    target: Warrior
    item: Item
    aim: Aim = Aim.BODY
    missile: bool = False
    cells: tuple[Cell, ...] = ()
    """Where the attacker may step to strike, if it stands too far."""

    def blow(self, fight: Fight, attacker: Warrior) -> Blow:
        """The attack from where the attacker stands now."""
        if self.missile:
            return shot(fight, attacker, self.target, self.item)
        return melee_blow(fight, attacker, self.target, self.item, self.aim)


def best_first(fight: Fight, attacker: Warrior, ways: Sequence[Way]) -> list[Way]:
    """By a measure that is cheap enough for every attack: the chance to hit, the damage and the size."""

    def promise(way: Way) -> float:
        blow = way.blow(fight, attacker)
        return blow.skill.chance() * (blow.total.mean + blow.size / 2 + len(blow.effects) / 2)

    return sorted(ways, key=promise, reverse=True) if len(ways) > 1 else list(ways)


def striking_items(fight: Fight, warrior: Warrior, *, charging: bool = False) -> list[Item]:
    """Only thrusts work in deep water, and a lance only from a charging mount."""
    afloat = swimming(fight, warrior)
    couched = charging and warrior.carried_by is not None
    return [
        item
        for item in melee_items(warrior)
        if (couched or Quality.MOUNT not in item.weapon.traits)
        and (not afloat or item.weapon.edge is Edge.THRUSTING or item.weapon.natural)
    ]


def melee_ways(fight: Fight, warrior: Warrior, target: Warrior) -> list[Way]:
    """Blows at the body if any weapon can reach it, and otherwise at the weapon that is in the way."""
    foe = rider_of(fight, target) or target
    if foe.id in warrior.outmaneuvered_by:
        return []
    if foe.id not in warrior.engaged:
        through = fight.gap(warrior, foe) == 2 and not foe.aloft and behind_flimsy_wall(fight, warrior, foe)
        return [Way(target, item) for item in striking_items(fight, warrior)] if through else []
    items, ways = striking_items(fight, warrior), []
    for item in items:
        if not held_off(fight, warrior, item.weapon, foe):
            cells = striking_cells(fight, warrior, foe, item.weapon.reach)
            if cells:
                ways.append(Way(target, item, cells=() if cells == [warrior.cell] else tuple(cells)))
    if ways or target is not foe or not threatens(fight, foe, warrior):
        return ways
    return [Way(target, item, Aim.WEAPON) for item in items]


def why_no_shot(fight: Fight, warrior: Warrior) -> str:
    if Trouble.PINNED_DOWN in warrior.troubles:
        return f"{warrior.name} is pinned down."
    return "No missile flies true in a gale." if fight.circumstances.wind is Wind.GALE else ""


def shooting_ways(fight: Fight, warrior: Warrior, target: Warrior, items: list[Item]) -> list[Way]:
    foe = rider_of(fight, target) or target
    if why_no_shot(fight, warrior) or foe.id in warrior.outmaneuvered_by:
        return []
    return [
        Way(target, item, missile=True)
        for item in items
        if in_range(fight, warrior, target, item) and could_hit(fight, warrior, target, item)
    ]


def quarry(fight: Fight, warrior: Warrior) -> Iterator[Warrior]:
    """The foes it knows of, each followed by its mount."""
    for foe in fight.known_foes(warrior):
        if foe.active:
            yield foe
            if steed := mount_of(fight, foe):
                yield steed


def attack_ways(fight: Fight, warrior: Warrior, target: Warrior) -> list[Way]:
    """All the ways that the Attack action offers against one target."""
    if why_no_offence(fight, warrior):
        return []
    bows = [item for item in warrior.items if item.ammunition and ready_to_shoot(warrior, item)]
    shots = shooting_ways(fight, warrior, target, bows) if bows else []
    if warrior.hustled:
        return shots
    blows = melee_ways(fight, warrior, target)
    return shots + [way for way in blows if way.aim is Aim.BODY or not shots]


def standing_ways(fight: Fight, warrior: Warrior, foe: Warrior) -> list[Way]:
    """The blows that it could deal without a step, at a foe who is on the move."""
    if why_no_offence(fight, warrior) or foe.id in warrior.outmaneuvered_by:
        return []
    return [
        Way(foe, item)
        for item in striking_items(fight, warrior)
        if reaches(fight, warrior, foe, item.weapon.reach) and not held_off(fight, warrior, item.weapon, foe)
    ]


def can_couch_a_lance(warrior: Warrior) -> bool:
    return warrior.carried_by is not None and any(
        Quality.MOUNT in item.weapon.traits for item in held(warrior)
    )
