"""Whom a fighter may attack from where it stands, and with what."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from game.core.map.grid import Cell
from game.core.questions import Intent, Option, Price
from game.rules.common.mounts import mount_of, rider_of
from game.rules.mythras.content.gear import DamageType, Quality
from game.rules.mythras.content.ladders import Wind
from game.rules.mythras.play.action_points import ONE_POINT, why_no_offence
from game.rules.mythras.play.cover import behind_flimsy_wall
from game.rules.mythras.play.engagement import held_off, levels_above, reaches, threatens
from game.rules.mythras.play.melee import Aim, Blow, melee_blow, swimming
from game.rules.mythras.play.movement import striking_cells
from game.rules.mythras.play.ranged import could_hit, in_range, ready_to_shoot, shot
from game.rules.mythras.play.weapons import held, melee_items
from game.rules.mythras.state.battle import Battle
from game.rules.mythras.state.fighter import Fighter, Hindrance, Item


class WayToAttack(NamedTuple):
    target: Fighter
    item: Item
    aim: Aim = Aim.BODY
    missile: bool = False
    cells: tuple[Cell, ...] = ()
    """Where the attacker may step to strike, if it stands too far."""
    pulled: bool = False

    def blow(self, battle: Battle, attacker: Fighter) -> Blow:
        """The attack from where the attacker stands now."""
        if self.missile:
            return shot(battle, attacker, self.target, self.item)
        blow = melee_blow(battle, attacker, self.target, self.item, self.aim)
        return replace(blow, halved=(*blow.halved, "pulled")) if self.pulled else blow


def promise(blow: Blow) -> float:
    """A measure that is cheap enough for every attack: the chance to hit, the damage and the size."""
    return blow.skill.chance() * (blow.total.mean + blow.size / 2 + len(blow.effects) / 2)


def best_first(battle: Battle, attacker: Fighter, ways: Ways) -> list[WayToAttack]:
    if len(ways) < 2:
        return list(ways)
    return sorted(ways, key=lambda way: promise(way.blow(battle, attacker)), reverse=True)


def striking_items(battle: Battle, fighter: Fighter, *, charging: bool = False) -> list[Item]:
    """Only thrusts work in deep water, and a lance only from a charging mount."""
    afloat = swimming(battle, fighter)
    couched = charging and fighter.carried_by is not None
    return [
        item
        for item in melee_items(fighter)
        if (couched or Quality.MOUNT not in item.weapon.traits)
        and (not afloat or item.weapon.edge is DamageType.THRUSTING or item.weapon.natural)
    ]


def melee_ways(battle: Battle, fighter: Fighter, target: Fighter) -> list[WayToAttack]:
    """Blows at the body if any weapon can reach it, and otherwise at the weapon that is in the way."""
    foe = rider_of(battle, target) or target
    if foe.id in fighter.this_round.outmaneuvered_by:
        return []
    if foe.id not in fighter.engaged:
        return [WayToAttack(target, item) for item in _through_planks(battle, fighter, foe)]
    items, ways = striking_items(battle, fighter), []
    for item in items:
        if not held_off(battle, fighter, item.weapon, foe):
            cells = striking_cells(battle, fighter, foe, item.weapon.reach)
            if cells:
                ways.append(WayToAttack(target, item, cells=() if cells == [fighter.cell] else tuple(cells)))
    if ways or target is not foe or not threatens(battle, foe, fighter):
        return ways
    return [WayToAttack(target, item, Aim.WEAPON) for item in items]


def _through_planks(battle: Battle, fighter: Fighter, foe: Fighter) -> list[Item]:
    """What can strike someone right behind a flimsy wall. One that fills a cell is no thicker for that."""
    apart = battle.cells_apart(fighter, foe)
    if apart > 2 or foe.aloft or not behind_flimsy_wall(battle, fighter, foe):
        return []
    cells = apart if battle.sight(fighter, foe).border else apart - 1
    needed = max(cells, abs(levels_above(battle, fighter, foe)))
    return [item for item in striking_items(battle, fighter) if item.weapon.reach.cells >= needed]


def why_no_shot(battle: Battle, fighter: Fighter) -> str:
    if Hindrance.PINNED_DOWN in fighter.injuries.hindrances:
        return f"{fighter.name} is pinned down."
    return "No missile flies true in a gale." if battle.situation.wind is Wind.GALE else ""


def shooting_ways(battle: Battle, fighter: Fighter, target: Fighter, items: list[Item]) -> list[WayToAttack]:
    foe = rider_of(battle, target) or target
    if why_no_shot(battle, fighter) or foe.id in fighter.this_round.outmaneuvered_by:
        return []
    return [
        WayToAttack(target, item, missile=True)
        for item in items
        if in_range(battle, fighter, target, item) and could_hit(battle, fighter, target, item)
    ]


def known_targets(battle: Battle, fighter: Fighter) -> Iterator[Fighter]:
    """The foes it knows of, each followed by its mount."""
    for foe in battle.known_foes(fighter):
        if foe.active:
            yield foe
            if steed := mount_of(battle, foe):
                yield steed


def attack_ways(battle: Battle, fighter: Fighter, target: Fighter) -> list[WayToAttack]:
    """All the ways that the Attack action offers against one target."""
    if why_no_offence(battle, fighter):
        return []
    bows = [item for item in fighter.items if item.ammunition and ready_to_shoot(fighter, item)]
    shots = shooting_ways(battle, fighter, target, bows) if bows else []
    if fighter.this_round.running:
        return shots
    blows = melee_ways(battle, fighter, target)
    return shots + [way for way in blows if way.aim is Aim.BODY or not shots]


def may_attack(battle: Battle, fighter: Fighter, foe: Fighter) -> bool:
    return not why_no_offence(battle, fighter) and foe.id not in fighter.this_round.outmaneuvered_by


def standing_ways(battle: Battle, fighter: Fighter, foe: Fighter) -> list[WayToAttack]:
    """The blows that it could deal without a step, at a foe who is on the move."""
    if not may_attack(battle, fighter, foe):
        return []
    return [
        WayToAttack(foe, item)
        for item in striking_items(battle, fighter)
        if reaches(battle, fighter, foe, item.weapon.reach)
        and not held_off(battle, fighter, item.weapon, foe)
    ]


def can_couch_a_lance(fighter: Fighter) -> bool:
    return fighter.carried_by is not None and any(
        Quality.MOUNT in item.weapon.traits for item in held(fighter)
    )


Ways = Sequence[WayToAttack]
"""What an attack on offer carries: every way to make it on one target."""


def attack_option(
    verb: str, ways: Ways, price: Price = ONE_POINT, intent: Intent = Intent.ATTACK
) -> Option[Ways]:
    target = ways[0].target
    act = verb.replace("-", " ").capitalize()
    if ways[0].missile:
        act = "Throw at" if verb == "throw" else "Shoot"
    label = f"{act} {target.name}" + ("’s weapon" if ways[0].aim is Aim.WEAPON else "")
    return Option(f"{verb}:{target.id}", label, intent, target.id, price=price, payload=ways)


def body_blows(battle: Battle, fighter: Fighter) -> list[Ways]:
    """For each engaged target that it can get at, the ways to strike it."""
    near = (each for each in known_targets(battle, fighter) if (each.carrying or each.id) in fighter.engaged)
    offers = (melee_ways(battle, fighter, target) for target in near)
    return [ways for ways in offers if ways and ways[0].aim is Aim.BODY]
