"""Throwing, and taking aim."""

from __future__ import annotations

from game.core.events import Kind
from game.core.questions import Flow, Intent, Option, done
from game.core.ruleset import Verb
from game.rules.common.actions import Offer
from game.rules.common.wording import counted
from game.rules.mythras.actions.attacking import attack_option, make_attack
from game.rules.mythras.actions.deeds import Deed, finishes, progress, why_engaged
from game.rules.mythras.gear import Quality
from game.rules.mythras.prices import AP
from game.rules.mythras.shots import ready_to_shoot, ready_to_throw
from game.rules.mythras.skills import full_points, why_no_offence
from game.rules.mythras.state import Fight, Warrior
from game.rules.mythras.targets import quarry, shooting_ways, why_no_shot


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
    options, needed = [], full_points(fight, warrior)
    for foe in fight.known_foes(warrior):
        if foe.active and warrior.aim != foe.id and fight.sight(warrior, foe).clear:
            turns = needed - progress(warrior, f"aim:{foe.id}")
            hint = f"{counted(turns, 'more action')}; then the shot is a grade less hard."
            options.append(
                Option(
                    f"aim:{foe.id}", f"Aim at {foe.name}", target=foe.id, price=AP, hint=hint, repeats=True
                )
            )
    return options or "There is nobody else in sight to aim at."


def _aim(fight: Fight, warrior: Warrior, option: Option) -> Flow[None]:
    target = fight.fighters[option.target or ""]
    if finishes(fight, warrior, option, full_points(fight, warrior), f"aims at {target.name}"):
        warrior.aim = target.id
        fight.tell(
            Kind.EFFECT, f"{warrior.name} has a steady aim on {target.name}", actor=warrior, callout="Aimed"
        )
    return done()


THROW = Deed(Verb("throw", "Throw", "spear", "Throw the weapon in hand."), _offer_throw, make_attack)


AIM = Deed(
    Verb("aim", "Aim", "target", "Spend a whole round to make a difficult shot a grade easier."),
    _offer_aim,
    _aim,
)
