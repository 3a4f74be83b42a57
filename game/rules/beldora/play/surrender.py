"""Leaving the fight: fleeing and surrendering."""

from __future__ import annotations

from game.core.fighter import Status
from game.core.questions import Flow, Intent, Option, done
from game.core.ruleset import Verb
from game.core.victory.quarter import why_no_surrender
from game.rules.beldora.play.damage import leave_fight
from game.rules.beldora.play.reach import threats_to
from game.rules.beldora.state import Battle, Fighter
from game.rules.common.actions import Action, Offer
from game.rules.common.zones import at_edge

BEATEN_MORALE, BEATEN_HEALTH = 2, 1 / 3


def _flights(battle: Battle, fighter: Fighter) -> Offer:
    if not at_edge(battle, fighter) or threats_to(battle, fighter):
        return "Only from the edge of the map, outside every threat range."
    return [Option("flee", "Flee", Intent.GIVE_UP, hint="Leave the battle for good.")]


def _flee(battle: Battle, fighter: Fighter, _: Option) -> Flow[None]:
    steed = battle.mount_or_self(fighter)
    leave_fight(battle, fighter, Status.FLED)
    if steed is not fighter:
        leave_fight(battle, steed, Status.FLED)
    return done()


def _surrenders(battle: Battle, fighter: Fighter) -> Offer:
    if why := why_no_surrender(battle, fighter):
        return why
    if fighter.morale > BEATEN_MORALE and fighter.health > BEATEN_HEALTH:
        return "Only the badly hurt or disheartened surrender."
    return [Option("surrender", "Surrender", Intent.GIVE_UP, hint="Leave the fight, and live.")]


def _surrender(battle: Battle, fighter: Fighter, _: Option) -> Flow[None]:
    leave_fight(battle, fighter, Status.SURRENDERED)
    return done()


FLEE = Action(Verb("flee", "Flee", "exit_run", "Leave the battle from the edge of the map."), _flights, _flee)
SURRENDER = Action(
    Verb("surrender", "Surrender", "flag_outline", "Give up a lost fight."), _surrenders, _surrender
)
