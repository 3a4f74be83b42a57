"""Leaving the fight: Flee and Surrender."""

from __future__ import annotations

from game.core.fighter import Status
from game.core.questions import FREE, Flow, Intent, Option, done
from game.core.ruleset import Verb
from game.core.victory.quarter import why_no_surrender
from game.rules.common.actions import Action, Offer
from game.rules.common.mounts import mount_of
from game.rules.common.zones import at_edge
from game.rules.mythcraft.play.action_points import at_price
from game.rules.mythcraft.play.damage import take_out
from game.rules.mythcraft.play.movement import MOVE_APC, cannot_move
from game.rules.mythcraft.play.reach import threats_to
from game.rules.mythcraft.state import Battle, Fighter


def _offer_flee(battle: Battle, fighter: Fighter) -> Offer:
    if not at_edge(battle, fighter):
        return "Reach the edge of the map first."
    if threats := threats_to(battle, fighter):
        return f"Get out of {threats[0].name}’s reach first."
    hint = "Leave the field, and live to fight another day."
    return cannot_move(battle, fighter) or at_price(
        fighter, MOVE_APC, Option("flee", "Flee", Intent.GIVE_UP, hint=hint)
    )


def _flee(battle: Battle, fighter: Fighter, _: Option) -> Flow[None]:
    if mount := mount_of(battle, fighter):
        battle.set_status(mount, Status.FLED)
    take_out(battle, fighter, Status.FLED)
    return done()


def _offer_surrender(battle: Battle, fighter: Fighter) -> Offer:
    if why := why_no_surrender(battle, fighter):
        return why
    if not fighter.bloodied:
        return "Nobody surrenders before they are Bloodied."
    return [Option("surrender", "Surrender", Intent.GIVE_UP, price=FREE, hint="Out of the fight, but alive.")]


def _surrender(battle: Battle, fighter: Fighter, _: Option) -> Flow[None]:
    take_out(battle, fighter, Status.SURRENDERED)
    return done()


FLEE = Action(Verb("flee", "Flee", "exit_run", "Leave the field from its edge."), _offer_flee, _flee)
SURRENDER = Action(
    Verb("surrender", "Surrender", "flag_variant", "Give up, once Bloodied."), _offer_surrender, _surrender
)
