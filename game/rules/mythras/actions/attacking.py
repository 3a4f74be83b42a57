"""Attack, and its variants: pulled blows, throws, grapples, sweeps and finishing the helpless."""

from __future__ import annotations

from collections.abc import Sequence

from game.core.battle import Status
from game.core.events import Kind
from game.core.grid import Arc
from game.core.questions import Flow, Intent, Option, Role, ask, roll_formula
from game.core.ruleset import Verb
from game.rules.common.actions import Offer
from game.rules.mythras.actions.deeds import Deed, Plan, finishes, progress, why_engaged
from game.rules.mythras.arms import free_arms
from game.rules.mythras.attacks import announce, attack, meet_attack, roll_attack
from game.rules.mythras.blows import Aim, Blow, melee_blow, modifier_of
from game.rules.mythras.checks import opposed
from game.rules.mythras.damage import Guard
from game.rules.mythras.effects.positioning import balance
from game.rules.mythras.engagement import held_off, reaches
from game.rules.mythras.footwork import step_to
from game.rules.mythras.gear import Quality
from game.rules.mythras.prices import AP, FREE
from game.rules.mythras.shots import ready_to_shoot, ready_to_throw
from game.rules.mythras.skills import best_skill, full_points, skill, why_no_offence
from game.rules.mythras.state import Fight, Grasp, Hold, Warrior
from game.rules.mythras.targets import (
    Way,
    attack_ways,
    best_first,
    melee_ways,
    quarry,
    shooting_ways,
    striking_items,
    why_no_shot,
)
from game.rules.mythras.wounds import hurt, knock_down, weather_wound


def attack_option(verb: str, ways: Sequence[Way], cost: str = AP, intent: Intent = Intent.ATTACK) -> Option:
    target = ways[0].target
    act = "Shoot" if verb == "attack" and ways[0].missile else verb.replace("-", " ").capitalize()
    label = f"{act} {target.name}" + ("’s weapon" if ways[0].aim is Aim.WEAPON else "")
    return Option(f"{verb}:{target.id}", label, intent, target.id, cost=cost, value=ways)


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


def _body_blows(fight: Fight, warrior: Warrior, verb: str, cost: str, intent: Intent) -> list[Option]:
    near = (target for target in quarry(fight, warrior) if (target.carrying or target.id) in warrior.engaged)
    offers = (melee_ways(fight, warrior, target) for target in near)
    return [attack_option(verb, ways, cost, intent) for ways in offers if ways and ways[0].aim is Aim.BODY]


def _offer_pulled_blow(fight: Fight, warrior: Warrior) -> Offer:
    if not warrior.engaged:
        return "No foe is within reach."
    return (
        why_no_offence(fight, warrior)
        or _body_blows(fight, warrior, "pull-blow", AP, Intent.OTHER)
        or "No foe is within reach."
    )


def _offer_throw(fight: Fight, warrior: Warrior) -> Offer:
    items = [item for item in warrior.items if item.arms and ready_to_throw(warrior, item)]
    if not items:
        return f"{warrior.name} holds nothing that can be thrown."
    if why := why_no_offence(fight, warrior) or why_no_shot(fight, warrior):
        return why
    intent = Intent.ATTACK if Quality.THROWAWAY in items[0].weapon.traits else Intent.OTHER
    offers = (shooting_ways(fight, warrior, target, items) for target in quarry(fight, warrior))
    return [
        attack_option("throw", ways, AP, intent) for ways in offers if ways
    ] or "No foe is in sight and range."


def _offer_aim(fight: Fight, warrior: Warrior) -> Offer:
    items = [
        i for i in warrior.items if i.arms and (ready_to_shoot(warrior, i) or ready_to_throw(warrior, i))
    ]
    if not items:
        return f"{warrior.name} has no missile ready."
    if why := why_engaged(warrior):
        return why
    options = []
    for foe in fight.known_foes(warrior):
        if foe.active and warrior.aim != foe.id and fight.sight(warrior, foe).clear:
            turns = full_points(fight, warrior) - progress(warrior, f"aim:{foe.id}")
            hint = f"{turns} more actions; then the shot is a grade less hard."
            options.append(
                Option(f"aim:{foe.id}", f"Aim at {foe.name}", target=foe.id, cost=AP, hint=hint, repeats=True)
            )
    return options or "There is nobody else in sight to aim at."


def _aim(fight: Fight, warrior: Warrior, option: Option) -> Flow[None]:
    target = fight.fighters[option.target or ""]
    if finishes(fight, warrior, option, full_points(fight, warrior), f"aims at {target.name}"):
        warrior.aim = target.id
        fight.tell(
            Kind.EFFECT, f"{warrior.name} has a steady aim on {target.name}", actor=warrior, callout="Aimed"
        )
    yield from ()


def _offer_grapple(fight: Fight, warrior: Warrior) -> Offer:
    if not warrior.engaged:
        return "No foe is within arm’s length."
    if why := why_no_offence(fight, warrior):
        return why
    options = []
    for foe in fight.opponents(warrior):
        hold = next(
            (h for h in foe.holds if h.by == warrior.id and h.grasp in (Grasp.GRAPPLE, Grasp.ENTANGLE)), None
        )
        if hold:
            act = "Wrench" if hold.grasp is Grasp.GRAPPLE else "Haul down"
            options.append(
                Option(f"grapple:{foe.id}", f"{act} {foe.name}", Intent.HINDER, foe.id, cost=AP, value=hold)
            )
            continue
        limbs = [
            way for way in melee_ways(fight, warrior, foe) if way.item.weapon.natural and way.aim is Aim.BODY
        ]
        if limbs and (free_arms(warrior) or limbs[0].item.weapon in warrior.profile.weapons):
            options.append(attack_option("grapple", [limbs[0]._replace(aim=Aim.HOLD)], AP, Intent.HINDER))
    return options or "Grappling needs a free hand, and a foe within arm’s length."


def _grapple(fight: Fight, warrior: Warrior, option: Option) -> Flow[None]:
    hold, foe = option.value, fight.fighters[option.target or ""]
    if not isinstance(hold, Hold):
        yield from make_attack(fight, warrior, option)
        return
    warrior.attacked = True
    if hold.grasp is Grasp.ENTANGLE:
        mine, theirs = yield from opposed(
            fight, warrior, skill(fight, warrior, "brawn"), f"haul {foe.name} down", foe, balance(fight, foe)
        )
        if mine.beats(theirs):
            knock_down(fight, foe, "hauled down")
        return
    resistance = best_skill(fight, foe, "brawn", "unarmed")
    mine, theirs = yield from opposed(
        fight, warrior, skill(fight, warrior, "unarmed"), f"wrench {foe.name}", foe, resistance
    )
    if mine.beats(theirs):
        damage = max(
            0, (yield from roll_formula(modifier_of(warrior), f"{warrior.name}: damage modifier", warrior))
        )
        protection = Guard(armor=foe.armor(hold.location))
        injury = protection.passes(damage)
        hurt(
            fight,
            foe,
            hold.location,
            injury,
            f"damage modifier {modifier_of(warrior)} · {protection.sums(damage)}",
            warrior,
        )
        yield from weather_wound(fight, foe, hold.location, injury, mine)


def _swept(fight: Fight, warrior: Warrior, way: Way) -> list[Warrior]:
    """Every foe within the weapon's reach, in the front arc centred on the one aimed at (house rule)."""
    grid, weapon = fight.board.grid, way.item.weapon
    facing = grid.direction(warrior.cell, way.target.cell)
    return [
        foe
        for foe in fight.opponents(warrior)
        if grid.arc(warrior.cell, facing, foe.cell) is Arc.FRONT
        and reaches(fight, warrior, foe, weapon.reach)
        and not held_off(fight, warrior, weapon, foe)
        and foe.id not in warrior.outmaneuvered_by
    ]


def _offer_sweep(fight: Fight, warrior: Warrior) -> Offer:
    items = (
        [item for item in striking_items(fight, warrior) if Quality.SWEEP in item.weapon.traits]
        if warrior.engaged
        else []
    )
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
THROW = Deed(Verb("throw", "Throw", "spear", "Throw the weapon in hand."), _offer_throw, make_attack)
AIM = Deed(
    Verb("aim", "Aim", "target", "Spend a whole round to make a difficult shot a grade easier."),
    _offer_aim,
    _aim,
)
PULL_BLOW = Deed(
    Verb("pull-blow", "Pull blow", "feather", "Attack for half damage."), _offer_pulled_blow, make_attack
)
GRAPPLE = Deed(
    Verb("grapple", "Grapple", "kabaddi", "Seize a foe, or wrench or haul down one that you hold."),
    _offer_grapple,
    _grapple,
)
SWEEP = Deed(
    Verb("sweep", "Sweep", "rotate-right", "One attack roll against every foe in the arc."),
    _offer_sweep,
    _sweep,
)
FINISH_OFF = Deed(
    Verb("finish-off", "Finish off", "skull", "Strike a helpless foe, with no roll to hit."),
    _offer_finish,
    make_attack,
)
