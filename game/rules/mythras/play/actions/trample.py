"""Great beasts treading on the fallen."""

from __future__ import annotations

from dataclasses import replace

from game.core.events import Kind
from game.core.questions import Flow, Intent, Option
from game.core.ruleset import Verb
from game.rules.common.actions import Action, Offer
from game.rules.common.mounts import mount_of
from game.rules.mythras.content.characters import Ability
from game.rules.mythras.play.action_points import ONE_POINT, why_no_offence
from game.rules.mythras.play.attack import attack
from game.rules.mythras.play.engagement import next_to
from game.rules.mythras.play.melee import Blow, melee_blow, modifier_of
from game.rules.mythras.play.skills import skill
from game.rules.mythras.play.targets import striking_items
from game.rules.mythras.state.battle import Battle
from game.rules.mythras.state.fighter import Fighter


def _trampler(battle: Battle, fighter: Fighter, foe: Fighter) -> Fighter | None:
    """The fighter or its mount, if that could trample this foe."""
    beast = mount_of(battle, fighter) or fighter
    underfoot = foe.prone and foe.active and 2 * foe.profile.stats.SIZ <= beast.profile.stats.SIZ
    able = (
        beast.profile.has(Ability.TRAMPLE)
        and not beast.aloft
        and foe.id not in fighter.this_round.outmaneuvered_by
    )
    return beast if underfoot and able and striking_items(battle, beast) else None


def trampling_blow(battle: Battle, trampler: Fighter, foe: Fighter) -> Blow:
    """Athletics to hit, for twice the damage modifier, at one size larger."""
    blow = melee_blow(battle, trampler, foe, striking_items(battle, trampler)[0])
    weight = modifier_of(trampler)
    return replace(
        blow,
        skill=skill(battle, trampler, "athletics"),
        damage=weight,
        modifier=weight,
        size=blow.size.shift(1),
        effects=(),
    )


def _tread(battle: Battle, blow: Blow) -> Flow[None]:
    text = f"{blow.attacker.name} tries to trample {blow.target.name}"
    battle.tell(
        Kind.EFFECT, text, "Athletics, for twice the damage modifier", blow.attacker, callout="Trample"
    )
    return attack(battle, blow)


def ride_over(battle: Battle, fighter: Fighter, foe: Fighter) -> Flow[None]:
    """Trampling is free while moving over the victim."""
    if trampler := _trampler(battle, fighter, foe):
        yield from _tread(battle, trampling_blow(battle, trampler, foe))


def _offer_trample(battle: Battle, fighter: Fighter) -> Offer[Fighter]:
    """An option carries the beast that would do it."""
    options = [
        Option(
            f"trample:{foe.id}", f"Trample {foe.name}", Intent.ATTACK, foe.id, price=ONE_POINT, payload=beast
        )
        for foe in battle.opponents(fighter)
        if (beast := _trampler(battle, fighter, foe)) and next_to(battle, fighter, foe)
    ]
    if not options:
        return "Only a great beast can trample, and only a prone foe of half its size (SIZ)."
    return why_no_offence(battle, fighter) or options


def _trample(battle: Battle, fighter: Fighter, option: Option[Fighter]) -> Flow[None]:
    return _tread(battle, trampling_blow(battle, option.payload, battle.target_of(option)))


TRAMPLE = Action(Verb("trample", "Trample", "horseshoe", "Stamp on a prone foe."), _offer_trample, _trample)
