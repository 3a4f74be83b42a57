"""Monsters that intimidate or terrify."""

from __future__ import annotations

from game.core.events import Kind
from game.core.fighter import Status
from game.core.questions import Flow, Intent, Option
from game.core.ruleset import Verb
from game.rules.common.actions import Offer
from game.rules.mythras.actions.deeds import Deed
from game.rules.mythras.characters import Ability
from game.rules.mythras.checks import attempt, report
from game.rules.mythras.footwork import leave
from game.rules.mythras.prices import AP
from game.rules.mythras.rolls import Level
from game.rules.mythras.setbacks import put_out, suffer
from game.rules.mythras.skills import skill, why_no_offence
from game.rules.mythras.state import ROUNDS_PER_MINUTE, Fight, Setback, Warrior

FEARSOME_CELLS = 4


def _can_be_frightened(fight: Fight, monster: Warrior, foe: Warrior) -> bool:
    fearless = foe.cowed or monster.id in foe.unafraid_of or foe.profile.lifeless
    near = fight.gap(monster, foe) <= FEARSOME_CELLS
    return foe.active and not fearless and near and fight.sight(foe, monster).clear


def _onlookers(fight: Fight, monster: Warrior) -> list[Warrior]:
    return [foe for foe in fight.known_foes(monster) if _can_be_frightened(fight, monster, foe)]


def _offer_intimidate(fight: Fight, warrior: Warrior) -> Offer:
    terrifying = warrior.profile.has(Ability.TERRIFYING)
    if not terrifying and not warrior.profile.has(Ability.INTIMIDATE):
        return f"{warrior.name} is not fearsome enough."
    if warrior.begun:
        return "A display comes first in the round."
    names = ", ".join(foe.name for foe in _onlookers(fight, warrior))
    option = Option(
        "intimidate",
        "Terrify" if terrifying else "Intimidate",
        Intent.HINDER,
        price=AP,
        hint=f"Willpower rolls for {names}.",
    )
    return why_no_offence(fight, warrior) or ([option] if names else "Nobody near is left to frighten.")


def _intimidate(fight: Fight, warrior: Warrior, option: Option) -> Flow[None]:
    """Terror is one step worse than intimidation at every level, but strikes each foe only once."""
    terrifying = warrior.profile.has(Ability.TERRIFYING)
    fight.tell(
        Kind.EFFECT,
        f"{warrior.name} {'terrifies' if terrifying else 'menaces'} its foes",
        actor=warrior,
        callout=f"{option.label}!",
    )
    for foe in _onlookers(fight, warrior):
        if not foe.active:
            continue
        check = yield from attempt(fight, foe, skill(fight, foe, "willpower"), "master the fear", grave=True)
        nerve = check.level - terrifying if check.level is not Level.CRITICAL else check.level
        report(fight, foe, check, ("faints", "panics", "is cowed", "stands firm", "stands firm")[nerve + 1])
        if terrifying or check.level is Level.CRITICAL:
            foe.unafraid_of += (warrior.id,)
        if nerve < Level.FUMBLE:
            suffer(fight, Setback(foe.id, "faints from terror", Status.DOWN, rounds_out=ROUNDS_PER_MINUTE))
        elif nerve == Level.FUMBLE:
            put_out(fight, foe, Status.FLED, "in fear")
        elif nerve == Level.FAILURE:
            foe.cowed = True
            if not terrifying:
                yield from leave(fight, foe, [warrior])


INTIMIDATE = Deed(
    Verb("intimidate", "Intimidate", "emoticon-devil", "Try the nerve of every foe nearby."),
    _offer_intimidate,
    _intimidate,
)
