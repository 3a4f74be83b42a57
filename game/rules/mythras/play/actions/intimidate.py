"""Monsters that intimidate or terrify."""

from __future__ import annotations

from game.core.events import Kind
from game.core.fighter import Status
from game.core.questions import Flow, Intent, Option
from game.core.ruleset import Verb
from game.rules.common.actions import Action, Offer
from game.rules.mythras.content.characters import Ability
from game.rules.mythras.play.action_points import ONE_POINT, why_on_the_defensive
from game.rules.mythras.play.checks import attempt, report
from game.rules.mythras.play.movement import leave
from game.rules.mythras.play.rolls import Level
from game.rules.mythras.play.skills import skill
from game.rules.mythras.play.wounds import put_out, suffer
from game.rules.mythras.state.battle import Battle, Setback
from game.rules.mythras.state.fighter import ROUNDS_PER_MINUTE, Fighter

FEARSOME_CELLS = 4


def _can_be_frightened(battle: Battle, monster: Fighter, foe: Fighter) -> bool:
    fearless = foe.this_round.cowed or monster.id in foe.unafraid_of or foe.profile.lifeless
    near = battle.gap(monster, foe) <= FEARSOME_CELLS
    return foe.active and not fearless and near and battle.sight(foe, monster).clear


def _onlookers(battle: Battle, monster: Fighter) -> list[Fighter]:
    return [foe for foe in battle.known_foes(monster) if _can_be_frightened(battle, monster, foe)]


def _offer_intimidate(battle: Battle, fighter: Fighter) -> Offer:
    terrifying = fighter.profile.has(Ability.TERRIFYING)
    if not terrifying and not fighter.profile.has(Ability.INTIMIDATE):
        return f"{fighter.name} is not fearsome enough."
    if fighter.this_round.begun:
        return "A display comes first in the round."
    names = ", ".join(foe.name for foe in _onlookers(battle, fighter))
    option = Option(
        "intimidate",
        "Terrify" if terrifying else "Intimidate",
        Intent.HINDER,
        price=ONE_POINT,
        hint=f"Willpower rolls for {names}.",
    )
    return why_on_the_defensive(battle, fighter) or (
        [option] if names else "Nobody near is left to frighten."
    )


def _intimidate(battle: Battle, fighter: Fighter, option: Option) -> Flow[None]:
    """Terror is one step worse than intimidation at every level, but strikes each foe only once."""
    terrifying = fighter.profile.has(Ability.TERRIFYING)
    battle.tell(
        Kind.EFFECT,
        f"{fighter.name} {'terrifies' if terrifying else 'menaces'} its foes",
        actor=fighter,
        callout=f"{option.label}!",
    )
    for foe in _onlookers(battle, fighter):
        if not foe.active:
            continue
        check = yield from attempt(
            battle, foe, skill(battle, foe, "willpower"), "master the fear", grave=True
        )
        nerve = check.level - terrifying if check.level is not Level.CRITICAL else check.level
        report(battle, foe, check, ("faints", "panics", "is cowed", "stands firm", "stands firm")[nerve + 1])
        if terrifying or check.level is Level.CRITICAL:
            foe.unafraid_of += (fighter.id,)
        if nerve < Level.FUMBLE:
            suffer(battle, Setback(foe.id, "faints from terror", Status.DOWN, rounds_out=ROUNDS_PER_MINUTE))
        elif nerve == Level.FUMBLE:
            put_out(battle, foe, Status.FLED, "in fear")
        elif nerve == Level.FAILURE:
            foe.this_round.cowed = True
            if not terrifying:
                yield from leave(battle, foe, [fighter])


INTIMIDATE = Action(
    Verb("intimidate", "Intimidate", "emoticon-devil", "Try the nerve of every foe nearby."),
    _offer_intimidate,
    _intimidate,
)
