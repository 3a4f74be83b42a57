"""Attack, with its variants: pulled blows, and finishing the helpless."""

from __future__ import annotations

from collections.abc import Sequence

from game.core.fighter import Status
from game.core.questions import FREE, Flow, Intent, Option, Price, Role, ask
from game.core.ruleset import Verb
from game.rules.common.actions import Offer
from game.rules.mythras.actions.deeds import Deed, Plan
from game.rules.mythras.attacks import attack
from game.rules.mythras.blows import Aim, Blow
from game.rules.mythras.footwork import step_to
from game.rules.mythras.prices import AP
from game.rules.mythras.skills import why_no_offence
from game.rules.mythras.state import Fight, Warrior
from game.rules.mythras.targets import (
    Way,
    attack_ways,
    best_first,
    melee_ways,
    quarry,
    striking_items,
    why_no_shot,
)


def attack_option(
    verb: str, ways: Sequence[Way], price: Price = AP, intent: Intent = Intent.ATTACK
) -> Option:
    target = ways[0].target
    act = verb.replace("-", " ").capitalize()
    if ways[0].missile:
        act = "Throw at" if verb == "throw" else "Shoot"
    label = f"{act} {target.name}" + ("’s weapon" if ways[0].aim is Aim.WEAPON else "")
    return Option(f"{verb}:{target.id}", label, intent, target.id, price=price, value=ways)


def plan_of(way: Way, *, pulled: bool = False) -> Plan:
    def blow(fight: Fight, attacker: Warrior) -> Blow:
        item = attacker.item(way.item.id) or way.item
        planned = way._replace(target=fight.fighters[way.target.id], item=item).blow(fight, attacker)
        return planned.pulled() if pulled else planned

    return Plan(blow, way.cells[0] if way.cells else None, "Steps in to strike." if way.cells else "")


def make_attack(fight: Fight, warrior: Warrior, option: Option) -> Flow[None]:
    pulled = option.verb == "pull-blow"
    ways = best_first(fight, warrior, option.value)
    options = [
        Option(
            f"weapon:{way.item.id}",
            way.item.weapon.name,
            option.intent,
            way.target.id,
            value=plan_of(way, pulled=pulled),
        )
        for way in ways
    ]
    chosen = yield from ask("weapon", warrior, "With which weapon?", options, Role.DETAIL)
    way = ways[options.index(chosen)]
    if way.cells:
        yield from step_to(fight, warrior, way.cells, way.target)
    if warrior.fighting and way.item in warrior.items:
        yield from attack(fight, chosen.value.blow(fight, warrior))


def attack_options(fight: Fight, warrior: Warrior) -> list[Option]:
    offers = (attack_ways(fight, warrior, target) for target in quarry(fight, warrior))
    return [attack_option("attack", ways) for ways in offers if ways]


def _offer_attack(fight: Fight, warrior: Warrior) -> Offer:
    if why := why_no_offence(fight, warrior):
        return why
    if options := attack_options(fight, warrior):
        return options
    if warrior.engaged:
        return f"{warrior.name} has no weapon that can get at a foe from here."
    for item in warrior.items:
        if item.arms and item.weapon.shoots:
            if item.jammed or not item.ammunition:
                return f"The {item.name} is {'broken' if item.jammed else 'out of ammunition'}."
            if item.loading:
                return f"The {item.name} needs reloading."
            return why_no_shot(fight, warrior) or "No foe is in sight and range."
    return "No foe is within reach."


def advance_options(fight: Fight, warrior: Warrior) -> list[Option]:
    """The melee attack that a walk may end in."""
    if not fight.table.advance_and_strike or why_no_offence(fight, warrior):
        return []
    return _body_blows(fight, warrior, "attack", FREE, Intent.ATTACK)


def _body_blows(fight: Fight, warrior: Warrior, verb: str, price: Price, intent: Intent) -> list[Option]:
    near = (target for target in quarry(fight, warrior) if (target.carrying or target.id) in warrior.engaged)
    offers = (melee_ways(fight, warrior, target) for target in near)
    return [attack_option(verb, ways, price, intent) for ways in offers if ways and ways[0].aim is Aim.BODY]


def _offer_pulled_blow(fight: Fight, warrior: Warrior) -> Offer:
    if not warrior.engaged:
        return "No foe is within reach."
    return (
        why_no_offence(fight, warrior)
        or _body_blows(fight, warrior, "pull-blow", AP, Intent.OTHER)
        or "No foe is within reach."
    )


def _offer_finish(fight: Fight, warrior: Warrior) -> Offer:
    helpless = [
        other
        for other in fight.fighters.values()
        if other.status is Status.DOWN and fight.hostile(warrior, other) and fight.gap(warrior, other) <= 1
    ]
    items = striking_items(fight, warrior) if helpless and not warrior.aloft else []
    options = [
        attack_option("finish-off", [Way(foe, item) for item in items], AP, Intent.OTHER)
        for foe in helpless
        if items
    ]
    return why_no_offence(fight, warrior) or options or "No helpless foe lies within reach."


ATTACK = Deed(Verb("attack", "Attack", "sword", "Strike or shoot.", common=True), _offer_attack, make_attack)
PULL_BLOW = Deed(
    Verb("pull-blow", "Pull blow", "feather", "Attack for half damage."), _offer_pulled_blow, make_attack
)
FINISH_OFF = Deed(
    Verb("finish-off", "Finish off", "skull", "Strike a helpless foe, with no roll to hit."),
    _offer_finish,
    make_attack,
)
