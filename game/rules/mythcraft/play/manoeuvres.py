"""What anyone can do besides attack and move: defend, pursue, rinse their eyes, tend the dying."""

from __future__ import annotations

from game.core.events import Kind
from game.core.fighter import Status
from game.core.questions import Flow, Intent, Option, done, worded
from game.rules.common import interact as scenery
from game.rules.common.actions import Offer
from game.rules.mythcraft.content import Attribute, Condition
from game.rules.mythcraft.play import action_points
from game.rules.mythcraft.play import reach as position
from game.rules.mythcraft.play.conditions import MARKERS, impose
from game.rules.mythcraft.play.d20 import check, throw_for
from game.rules.mythcraft.state import Battle, Fighter

DEFEND_APC = 2
PURSUE_APC = 1
RINSE_APC = 1
STABILISE_APC = 2
STABILISE_DC = 10
DOOR_APC = 1
OBJECTIVE_APC = 2


def offer_defend(battle: Battle, fighter: Fighter) -> Offer:
    if fighter.has(Condition.PROTECTED):
        return f"{fighter.name} is already Protected."
    hint = f"Protected until your next turn: {MARKERS[Condition.PROTECTED].hint}"
    return action_points.shortfall(fighter, DEFEND_APC) or [
        Option(
            "defend",
            "Defend",
            Intent.DEFEND,
            price=worded(action_points.cost(fighter, DEFEND_APC)),
            hint=hint,
        )
    ]


def defend(battle: Battle, fighter: Fighter, _: Option) -> Flow[None]:
    action_points.spend(fighter, DEFEND_APC)
    battle.tell(Kind.NOTE, f"{fighter.name} defends", action_points.cost(fighter, DEFEND_APC), fighter)
    impose(battle, fighter, Condition.PROTECTED, fighter)
    return done()


def offer_pursue(battle: Battle, fighter: Fighter) -> Offer:
    if not fighter.monster:
        return "A hero Exploits with reactive AP instead."
    if fighter.has(Condition.PURSUING):
        return f"{fighter.name} is already Pursuing."
    if not position.ready_melee_weapon(fighter):
        return "That takes a melee attack."
    hint = MARKERS[Condition.PURSUING].hint
    return action_points.shortfall(fighter, PURSUE_APC) or [
        Option(
            "pursue",
            "Pursue",
            Intent.DEFEND,
            price=worded(action_points.cost(fighter, PURSUE_APC)),
            hint=hint,
        )
    ]


def pursue(battle: Battle, fighter: Fighter, _: Option) -> Flow[None]:
    action_points.spend(fighter, PURSUE_APC)
    impose(battle, fighter, Condition.PURSUING, fighter)
    return done()


def offer_rinse(battle: Battle, fighter: Fighter) -> Offer:
    if not fighter.has(Condition.BLINDED):
        return f"{fighter.name} is not Blinded."
    cost = action_points.cost(fighter, RINSE_APC)
    return action_points.shortfall(fighter, RINSE_APC) or [
        Option("rinse-eyes", "Rinse your eyes", Intent.SUPPORT, price=worded(cost), hint="Ends Blinded.")
    ]


def rinse(battle: Battle, fighter: Fighter, _: Option) -> Flow[None]:
    action_points.spend(fighter, RINSE_APC)
    del fighter.conditions[Condition.BLINDED]
    battle.tell(
        Kind.EFFECT, f"{fighter.name} rinses the sand away", "No longer Blinded", fighter, callout="Can see"
    )
    return done()


def offer_stabilise(battle: Battle, fighter: Fighter) -> Offer:
    dying = [
        ally
        for ally in battle.fighters.values()
        if ally.status is Status.DOWN
        and not ally.stable
        and not battle.hostile(fighter, ally)
        and battle.gap(fighter, ally) <= 1
    ]
    if not dying:
        return "No ally is dying within reach."
    chance = throw_for(fighter, Attribute.INT).chance(STABILISE_DC)
    hint = f"INT against DC {STABILISE_DC} ({chance:.0%}) stops its Death Points from rising."
    cost = action_points.cost(fighter, STABILISE_APC)
    return action_points.shortfall(fighter, STABILISE_APC) or [
        Option(
            f"stabilise:{ally.id}",
            f"Stabilise {ally.name}",
            Intent.SUPPORT,
            ally.id,
            price=worded(cost),
            hint=hint,
        )
        for ally in dying
    ]


def stabilise(battle: Battle, fighter: Fighter, option: Option) -> Flow[None]:
    assert option.target
    ally = battle.fighters[option.target]
    action_points.spend(fighter, STABILISE_APC)
    if (yield from check(battle, fighter, Attribute.INT, STABILISE_DC, f"tends {ally.name}")):
        ally.stable = True
        battle.tell(Kind.EFFECT, f"{ally.name} is stable", actor=ally, callout="Stable")


def _interaction_apc(option: Option) -> int:
    return DOOR_APC if scenery.swings_door(option) else OBJECTIVE_APC  # type: ignore


def offer_interact(battle: Battle, fighter: Fighter) -> Offer:
    costs = action_points.cost(fighter, OBJECTIVE_APC), action_points.cost(fighter, DOOR_APC)
    offer = scenery.interactions(battle, fighter, *map(worded, costs))
    if isinstance(offer, str):
        return offer
    affordable = [
        option for option in offer if not action_points.shortfall(fighter, _interaction_apc(option))
    ]
    return affordable or action_points.shortfall(fighter, _interaction_apc(offer[0]))


def interact(battle: Battle, fighter: Fighter, option: Option) -> Flow[None]:
    action_points.spend(fighter, _interaction_apc(option))
    return scenery.interact(battle, fighter, option)  # type: ignore
