"""Great beasts treading on the fallen."""

from __future__ import annotations

from dataclasses import replace

from game.core.events import Kind
from game.core.questions import Flow, Intent, Option
from game.core.ruleset import Verb
from game.rules.common.actions import Offer
from game.rules.common.mounts import mount_of
from game.rules.mythras.actions.deeds import Deed, Plan
from game.rules.mythras.attacks import attack
from game.rules.mythras.blows import Blow, melee_blow, modifier_of
from game.rules.mythras.characters import Ability
from game.rules.mythras.engagement import next_to
from game.rules.mythras.prices import AP
from game.rules.mythras.skills import skill, why_no_offence
from game.rules.mythras.state import Fight, Warrior
from game.rules.mythras.targets import striking_items


def _trampler(fight: Fight, warrior: Warrior, foe: Warrior) -> Warrior | None:
    """The fighter or its mount, if that could trample this foe."""
    beast = mount_of(fight, warrior) or warrior
    underfoot = foe.prone and foe.active and 2 * foe.profile.stats.SIZ <= beast.profile.stats.SIZ
    able = beast.profile.has(Ability.TRAMPLE) and not beast.aloft and foe.id not in warrior.outmaneuvered_by
    return beast if underfoot and able and striking_items(fight, beast) else None


def _trampling(fight: Fight, trampler: Warrior, foe: Warrior) -> Blow:
    """Athletics to hit, for twice the damage modifier, at one size larger."""
    blow = melee_blow(fight, trampler, foe, striking_items(fight, trampler)[0])
    weight = modifier_of(trampler)
    return replace(
        blow,
        skill=skill(fight, trampler, "athletics"),
        damage=weight,
        modifier=weight,
        size=blow.size.shift(1),
        effects=(),
    )


def _tread(fight: Fight, blow: Blow) -> Flow[None]:
    text = f"{blow.attacker.name} tries to trample {blow.target.name}"
    fight.tell(
        Kind.EFFECT, text, "Athletics, for twice the damage modifier", blow.attacker, callout="Trample"
    )
    return attack(fight, blow)


def ride_over(fight: Fight, warrior: Warrior, foe: Warrior) -> Flow[None]:
    """Trampling is free while moving over the victim."""
    if trampler := _trampler(fight, warrior, foe):
        yield from _tread(fight, _trampling(fight, trampler, foe))


def _trample_option(trampler: Warrior, foe: Warrior) -> Option:
    plan = Plan(lambda fight, _: _trampling(fight, fight.fighters[trampler.id], fight.fighters[foe.id]))
    return Option(f"trample:{foe.id}", f"Trample {foe.name}", Intent.ATTACK, foe.id, price=AP, value=plan)


def _offer_trample(fight: Fight, warrior: Warrior) -> Offer:
    options = [
        _trample_option(trampler, foe)
        for foe in fight.opponents(warrior)
        if (trampler := _trampler(fight, warrior, foe)) and next_to(fight, warrior, foe)
    ]
    if not options:
        return "Only a great beast can trample, and only a prone foe of half its SIZ."
    return why_no_offence(fight, warrior) or options


def _trample(fight: Fight, warrior: Warrior, option: Option) -> Flow[None]:
    return _tread(fight, option.value.blow(fight, warrior))


TRAMPLE = Deed(Verb("trample", "Trample", "horseshoe", "Stamp on a prone foe."), _offer_trample, _trample)
