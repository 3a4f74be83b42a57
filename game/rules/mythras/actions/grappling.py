"""Seizing a foe, and what the holder may do next."""

from __future__ import annotations

from game.core.questions import Flow, Intent, Option, roll_formula
from game.core.ruleset import Verb
from game.rules.common.actions import Offer
from game.rules.mythras.actions.attacking import attack_option, make_attack
from game.rules.mythras.actions.deeds import Deed, go_for
from game.rules.mythras.arms import free_arms
from game.rules.mythras.blows import Aim, modifier_of
from game.rules.mythras.checks import opposed
from game.rules.mythras.damage import Guard
from game.rules.mythras.effects.positioning import balance
from game.rules.mythras.prices import AP
from game.rules.mythras.setbacks import knock_down
from game.rules.mythras.skills import best_skill, skill, why_no_offence
from game.rules.mythras.state import Fight, Grasp, Hold, Warrior
from game.rules.mythras.targets import melee_ways
from game.rules.mythras.wounds import hurt, weather_wound


def _hold_on(foe: Warrior, holder: Warrior) -> Hold | None:
    holds = (hold for hold in foe.holds if hold.grasp in (Grasp.GRAPPLE, Grasp.ENTANGLE))
    return next((hold for hold in holds if hold.by == holder.id), None)


def _grapple_option(fight: Fight, warrior: Warrior, foe: Warrior) -> Option | None:
    if hold := _hold_on(foe, warrior):
        wrench = hold.grasp is Grasp.GRAPPLE
        if foe.id in warrior.outmaneuvered_by or (foe.prone and not wrench):
            return None
        label = f"{'Wrench' if wrench else 'Haul down'} {foe.name}"
        return Option(f"grapple:{foe.id}", label, Intent.HINDER, foe.id, price=AP, value=hold)
    for way in melee_ways(fight, warrior, foe):
        free = free_arms(warrior) or way.item.weapon in warrior.profile.weapons
        if free and way.item.weapon.natural and way.aim is Aim.BODY:
            return attack_option("grapple", [way._replace(aim=Aim.HOLD)], AP, Intent.HINDER)
    return None


def _offer_grapple(fight: Fight, warrior: Warrior) -> Offer:
    if not warrior.engaged:
        return "No foe is within arm’s length."
    options = list(filter(None, (_grapple_option(fight, warrior, foe) for foe in fight.opponents(warrior))))
    return (
        why_no_offence(fight, warrior)
        or options
        or "Grappling needs a free hand, and a foe within arm’s length."
    )


def _haul_down(fight: Fight, warrior: Warrior, foe: Warrior) -> Flow[None]:
    brawn = skill(fight, warrior, "brawn")
    mine, theirs = yield from opposed(
        fight, warrior, brawn, f"haul {foe.name} down", foe, balance(fight, foe)
    )
    if mine.beats(theirs):
        knock_down(fight, foe, "hauled down")


def _wrench(fight: Fight, warrior: Warrior, foe: Warrior, location: str) -> Flow[None]:
    unarmed, resistance = skill(fight, warrior, "unarmed"), best_skill(fight, foe, "brawn", "unarmed")
    mine, theirs = yield from opposed(fight, warrior, unarmed, f"wrench {foe.name}", foe, resistance)
    if not mine.beats(theirs):
        return
    force, protection = modifier_of(warrior), Guard(armor=foe.armor(location))
    damage = max(0, (yield from roll_formula(force, f"{warrior.name}: damage modifier", warrior)))
    injury = protection.passes(damage)
    hurt(fight, foe, location, injury, f"damage modifier {force} · {protection.sums(damage)}", warrior)
    yield from weather_wound(fight, foe, location, injury, mine)


def _grapple(fight: Fight, warrior: Warrior, option: Option) -> Flow[None]:
    hold, foe = option.value, fight.fighters[option.target or ""]
    if not isinstance(hold, Hold):
        return make_attack(fight, warrior, option)
    go_for(fight, warrior, foe)
    if hold.grasp is Grasp.ENTANGLE:
        return _haul_down(fight, warrior, foe)
    return _wrench(fight, warrior, foe, hold.location)


GRAPPLE = Deed(
    Verb("grapple", "Grapple", "kabaddi", "Seize a foe, or wrench or haul down one that you hold."),
    _offer_grapple,
    _grapple,
)
