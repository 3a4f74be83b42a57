"""Attack and its kin: pulled blows, finishing the helpless, sweeps, throws and aiming."""

from __future__ import annotations

from game.core.events import Kind
from game.core.fighter import Status
from game.core.map.grid import Arc
from game.core.questions import FREE, Flow, Intent, Option, done
from game.core.ruleset import Verb
from game.rules.common.actions import Action, Offer
from game.rules.common.wording import counted
from game.rules.mythras.content.gear import Quality
from game.rules.mythras.play.action_points import (
    ONE_POINT,
    finishes_task,
    full_points,
    progress,
    why_no_offence,
)
from game.rules.mythras.play.attack import announce, make_attack, meet_attack, roll_attack
from game.rules.mythras.play.engagement import held_off, next_to, reaches
from game.rules.mythras.play.melee import melee_blow
from game.rules.mythras.play.movement import why_engaged
from game.rules.mythras.play.ranged import ready_to_shoot, ready_to_throw
from game.rules.mythras.play.targets import (
    Ways,
    WayToAttack,
    attack_option,
    attack_ways,
    body_blows,
    known_targets,
    shooting_ways,
    striking_items,
    why_no_shot,
)
from game.rules.mythras.state.battle import Battle
from game.rules.mythras.state.fighter import Fighter

_PULL_ALL = Option[None](
    "pull-blow:every:on",
    "Pull every blow",
    price=FREE,
    hint="Shots, charges and all other attacks do half damage, until you say otherwise.",
)
_IN_EARNEST = Option[None](
    "pull-blow:every:off", "Strike in earnest", price=FREE, hint="Do full damage again."
)


def _attack(battle: Battle, fighter: Fighter, option: Option[Ways]) -> Flow[None]:
    return make_attack(battle, fighter, option.payload, option.intent)


def attack_options(battle: Battle, fighter: Fighter) -> list[Option[Ways]]:
    offers = (attack_ways(battle, fighter, target) for target in known_targets(battle, fighter))
    return [attack_option("attack", ways) for ways in offers if ways]


def _offer_attack(battle: Battle, fighter: Fighter) -> Offer[Ways]:
    if why := why_no_offence(battle, fighter):
        return why
    if options := attack_options(battle, fighter):
        return options
    if fighter.engaged:
        return f"{fighter.name} has no weapon that can get at a foe from here."
    for item in fighter.items:
        if item.arms and item.weapon.shoots:
            if item.jammed or not item.ammunition:
                return f"The {item.name} is {'broken' if item.jammed else 'out of ammunition'}."
            if item.loading:
                return f"The {item.name} needs reloading."
            return why_no_shot(battle, fighter) or "No foe is in sight and range."
    return "No foe is within reach."


def _offer_pulled_blow(battle: Battle, fighter: Fighter) -> Offer[Ways | None]:
    """One blow in melee, or a standing declaration that serves for every kind of attack."""
    if fighter.pulls_blows:
        return [_IN_EARNEST]
    blows = body_blows(battle, fighter) if fighter.engaged and not why_no_offence(battle, fighter) else []
    pulled = ([way._replace(pulled=True) for way in ways] for ways in blows)
    return [*(attack_option("pull-blow", ways, intent=Intent.OTHER) for ways in pulled), _PULL_ALL]


def _pull_blow(battle: Battle, fighter: Fighter, option: Option[Ways | None]) -> Flow[None]:
    if option.payload:
        yield from make_attack(battle, fighter, option.payload, option.intent)
    else:
        fighter.pulls_blows = not fighter.pulls_blows
        act = "pulls every blow" if fighter.pulls_blows else "strikes in earnest again"
        battle.tell(Kind.NOTE, f"{fighter.name} {act}", actor=fighter)


def _offer_finish(battle: Battle, fighter: Fighter) -> Offer[Ways]:
    helpless = [
        other
        for other in battle.fighters.values()
        if other.status is Status.DOWN and battle.hostile(fighter, other) and next_to(battle, fighter, other)
    ]
    items = striking_items(battle, fighter) if helpless and not fighter.aloft else []
    options = [
        attack_option("finish-off", [WayToAttack(foe, item) for item in items], ONE_POINT, Intent.OTHER)
        for foe in helpless
        if items
    ]
    return why_no_offence(battle, fighter) or options or "No helpless foe lies within reach."


def _swept(battle: Battle, fighter: Fighter, way: WayToAttack) -> list[Fighter]:
    """Every foe within the weapon's reach, in the front arc centred on the one aimed at (house rule)."""
    grid, weapon = battle.board.grid, way.item.weapon
    origin = min(battle.cells(fighter), key=lambda cell: grid.span(cell, way.target.cell))
    facing = grid.direction(origin, way.target.cell)
    return [
        foe
        for foe in battle.opponents(fighter)
        if grid.arc(origin, facing, foe.cell) is Arc.FRONT
        and reaches(battle, fighter, foe, weapon.reach)
        and not held_off(battle, fighter, weapon, foe)
        and foe.id not in fighter.this_round.outmaneuvered_by
    ]


def _offer_sweep(battle: Battle, fighter: Fighter) -> Offer[Ways]:
    in_hand = striking_items(battle, fighter) if len(fighter.engaged) > 1 else []
    items = [item for item in in_hand if Quality.SWEEP in item.weapon.traits]
    options = []
    for foe in battle.opponents(fighter) if items else ():
        way = WayToAttack(foe, items[0])
        if len(swept := _swept(battle, fighter, way)) > 1 and foe in swept:
            options.append(attack_option("sweep", [way]))
            options[-1].hint = f"One roll against {', '.join(each.name for each in swept)}."
    return (
        why_no_offence(battle, fighter) or options or "A sweep needs a great weapon, and two foes in its arc."
    )


def _sweep(battle: Battle, fighter: Fighter, option: Option[Ways]) -> Flow[None]:
    way = option.payload[0]
    # All the blows are planned first, for effects won against the attacker happen at the same moment.
    blows = [melee_blow(battle, fighter, foe, way.item) for foe in _swept(battle, fighter, way)]
    blows.sort(key=lambda blow: blow.target is not way.target)
    check = yield from roll_attack(battle, blows[0])
    for blow in blows:
        if blow is not blows[0]:
            announce(battle, blow, check)
        yield from meet_attack(battle, blow, check)


def _offer_throw(battle: Battle, fighter: Fighter) -> Offer[Ways]:
    items = [item for item in fighter.items if item.arms and ready_to_throw(fighter, item)]
    if not items:
        return f"{fighter.name} holds nothing that can be thrown."
    if why := why_no_offence(battle, fighter) or why_no_shot(battle, fighter):
        return why
    intent = Intent.ATTACK if Quality.THROWAWAY in items[0].weapon.traits else Intent.OTHER
    offers = (shooting_ways(battle, fighter, target, items) for target in known_targets(battle, fighter))
    return [
        attack_option("throw", ways, ONE_POINT, intent) for ways in offers if ways
    ] or "No foe is in sight and range."


def _offer_aim(battle: Battle, fighter: Fighter) -> Offer:
    items = [
        i for i in fighter.items if i.arms and (ready_to_shoot(fighter, i) or ready_to_throw(fighter, i))
    ]
    if not items:
        return f"{fighter.name} has no missile ready."
    if why := why_engaged(fighter):
        return why
    options: list[Option] = []
    needed = full_points(battle, fighter)
    for foe in battle.known_foes(fighter):
        if foe.active and fighter.readiness.aim != foe.id and battle.sight(fighter, foe).clear:
            turns = needed - progress(fighter, f"aim:{foe.id}")
            hint = f"{counted(turns, 'more action')}; then the shot is a grade less hard."
            options.append(
                Option(
                    f"aim:{foe.id}",
                    f"Aim at {foe.name}",
                    target=foe.id,
                    price=ONE_POINT,
                    hint=hint,
                    repeats=True,
                )
            )
    return options or "There is nobody else in sight to aim at."


def _aim(battle: Battle, fighter: Fighter, option: Option) -> Flow[None]:
    target = battle.target_of(option)
    if finishes_task(battle, fighter, option, full_points(battle, fighter), f"aims at {target.name}"):
        fighter.readiness.aim = target.id
        battle.tell(
            Kind.EFFECT, f"{fighter.name} has a steady aim on {target.name}", actor=fighter, callout="Aimed"
        )
    return done()


ATTACK = Action(Verb("attack", "Attack", "sword", "Strike or shoot.", slot=1), _offer_attack, _attack)


PULL_BLOW = Action(
    Verb("pull-blow", "Pull blow", "feather", "Attack for half damage."), _offer_pulled_blow, _pull_blow
)


FINISH_OFF = Action(
    Verb("finish-off", "Finish off", "skull", "Strike a helpless foe, with no roll to hit."),
    _offer_finish,
    _attack,
)


SWEEP = Action(
    Verb("sweep", "Sweep", "rotate-right", "One attack roll against every foe in the arc."),
    _offer_sweep,
    _sweep,
)


THROW = Action(Verb("throw", "Throw", "spear", "Throw the weapon in hand.", slot=7), _offer_throw, _attack)


AIM = Action(
    Verb("aim", "Aim", "target", "Spend a whole round to make a difficult shot a grade easier."),
    _offer_aim,
    _aim,
)
