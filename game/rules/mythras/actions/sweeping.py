"""One swing of a massive weapon or tail at several foes."""

from __future__ import annotations

from game.core.map.grid import Arc
from game.core.questions import Flow, Option
from game.core.ruleset import Verb
from game.rules.common.actions import Offer
from game.rules.mythras.actions.attacking import attack_option
from game.rules.mythras.actions.deeds import Deed
from game.rules.mythras.attacks import announce, meet_attack, roll_attack
from game.rules.mythras.blows import melee_blow
from game.rules.mythras.engagement import held_off, reaches
from game.rules.mythras.gear import Quality
from game.rules.mythras.skills import why_no_offence
from game.rules.mythras.state import Fight, Warrior
from game.rules.mythras.targets import Way, striking_items


def _swept(fight: Fight, warrior: Warrior, way: Way) -> list[Warrior]:
    """Every foe within the weapon's reach, in the front arc centred on the one aimed at (house rule)."""
    grid, weapon = fight.board.grid, way.item.weapon
    origin = min(fight.cells(warrior), key=lambda cell: grid.span(cell, way.target.cell))
    facing = grid.direction(origin, way.target.cell)
    return [
        foe
        for foe in fight.opponents(warrior)
        if grid.arc(origin, facing, foe.cell) is Arc.FRONT
        and reaches(fight, warrior, foe, weapon.reach)
        and not held_off(fight, warrior, weapon, foe)
        and foe.id not in warrior.outmaneuvered_by
    ]


def _offer_sweep(fight: Fight, warrior: Warrior) -> Offer:
    in_hand = striking_items(fight, warrior) if len(warrior.engaged) > 1 else []
    items = [item for item in in_hand if Quality.SWEEP in item.weapon.traits]
    options = []
    for foe in fight.opponents(warrior) if items else ():
        way = Way(foe, items[0])
        if len(swept := _swept(fight, warrior, way)) > 1 and foe in swept:
            options.append(attack_option("sweep", [way]))
            options[-1].hint = f"One roll against {', '.join(each.name for each in swept)}."
    return (
        why_no_offence(fight, warrior) or options or "A sweep needs a great weapon, and two foes in its arc."
    )


def _sweep(fight: Fight, warrior: Warrior, option: Option) -> Flow[None]:
    way: Way = option.value[0]
    # All the blows are planned first, for effects won against the attacker happen at the same moment.
    blows = [melee_blow(fight, warrior, foe, way.item) for foe in _swept(fight, warrior, way)]
    blows.sort(key=lambda blow: blow.target is not way.target)
    check = yield from roll_attack(fight, blows[0])
    for blow in blows:
        if blow is not blows[0]:
            announce(fight, blow, check)
        yield from meet_attack(fight, blow, check)


SWEEP = Deed(
    Verb("sweep", "Sweep", "rotate-right", "One attack roll against every foe in the arc."),
    _offer_sweep,
    _sweep,
)
