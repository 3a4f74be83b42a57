"""What wounds are worth. All worths are shares of putting one fighter out of the fight."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace

from game.core.dice import D20
from game.rules.mythras.content.bodies import Limb
from game.rules.mythras.content.characters import Rank
from game.rules.mythras.content.ladders import divide
from game.rules.mythras.play.damage import NO_BLOCK, WOUNDS, location_odds, protection_at, wound_odds
from game.rules.mythras.play.melee import Blow
from game.rules.mythras.play.weapons import held
from game.rules.mythras.play.wounds import Wound, thresholds, wound_at
from game.rules.mythras.state.battle import Battle
from game.rules.mythras.state.fighter import Fighter, Impalement

USUAL_COLLAPSE = 0.55
"""How often Endurance fails against a blow that has yet to be rolled."""
_SCRATCH = 0.1
_SHOCK = 0.35
"""A Serious wound that is endured: 1d3 turns without an attack, and its victim may be made to yield."""
_LEG, _WEAPON_ARM, _SHIELD_ARM, _SPARE_LIMB = 0.7, 0.6, 0.35, 0.15
_HALF_BEATEN = 0.4


def wound_worth(
    victim: Fighter, location: str, odds: Mapping[Wound, float], collapse: float = USUAL_COLLAPSE
) -> float:
    """`collapse` is the chance that the victim fails the Endurance roll for a Serious wound."""
    minor, serious, major = _worths(victim, location, collapse)
    return minor * odds[Wound.MINOR] + serious * odds[Wound.SERIOUS] + major * odds[Wound.MAJOR]


def _worths(victim: Fighter, location: str, collapse: float) -> tuple[float, float, float]:
    """Of a Minor, a Serious and a Major wound there."""
    profile, place = victim.profile, victim.body.locations[location]
    if profile.rank is Rank.RABBLE or (profile.rank is Rank.UNDERLING and victim.injuries.times_hurt):
        return 1.0, 1.0, 1.0
    if profile.rank is Rank.UNDERLING:
        return _HALF_BEATEN, _HALF_BEATEN + (1 - _HALF_BEATEN) * _loss(victim, location), 1.0
    already = wound_at(victim, location) if location in victim.injuries.lost else Wound.NONE
    if already is Wound.MAJOR and not place.vital:
        return 0.0, 0.0, 0.0
    if profile.lifeless:
        whole = 1.0 if place.limb is Limb.HEAD or not place.joins else min(_LEG, _loss(victim, location))
        return _SCRATCH * whole, _HALF_BEATEN * whole, whole
    shock = _SHOCK / 2 if already is Wound.SERIOUS else _SHOCK
    return _SCRATCH, shock + (1 - shock) * collapse * _loss(victim, location), 1.0


def _loss(victim: Fighter, location: str) -> float:
    """What it comes to if that part fails."""
    place = victim.body.locations[location]
    if place.vital:
        return 1.0
    if location in victim.injuries.useless:
        return 0.0
    if place.limb is Limb.LEG and not victim.body.many_legged:
        return _LEG
    if place.limb is Limb.WING and victim.aloft:
        return _LEG
    for item in held(victim):
        if location in item.arms:
            return _SHIELD_ARM if item.weapon.shield else _WEAPON_ARM
    return _SPARE_LIMB


def hit_worth(battle: Battle, blow: Blow, parry: int = NO_BLOCK) -> float:
    """Of a hit on a rolled location, with no special effect."""
    if parry <= 0:
        return 0.0
    return sum(
        share
        * wound_worth(blow.target, name, wound_odds(blow, name, protection_at(battle, blow, name), parry))
        for name, share in location_odds(blow).items()
    )


def second_wound_worth(victim: Fighter, stuck: Impalement) -> float:
    """Of pulling a weapon out, past armour, from wherever it has made an average wound."""
    worth, injuries = 0.0, victim.injuries
    for name, place in victim.body.locations.items():
        lost = injuries.lost.get(name, 0) + max(1, round(stuck.damage.mean) - victim.armor(name))
        after = replace(injuries, lost={**injuries.lost, name: lost}, times_hurt=injuries.times_hurt + 1)
        hurt, odds = replace(victim, injuries=after), dict.fromkeys(WOUNDS, 0.0)
        limits = thresholds(hurt, name)
        for rolled, chance in stuck.damage.distribution.items():
            odds[limits.wound(rolled if stuck.barbed else divide(rolled, 2))] += chance
        worth += (place.roll[1] - place.roll[0] + 1) / D20.sides * wound_worth(hurt, name, odds)
    return worth
