"""The choices after withdrawing: a new initiative, or flight."""

from __future__ import annotations

from game.core.fighter import Status
from game.core.questions import Flow, Intent, Option, done
from game.core.ruleset import Verb
from game.rules.common.actions import Action, Offer
from game.rules.mythras.play.action_points import ONE_POINT
from game.rules.mythras.play.movement import why_stay
from game.rules.mythras.play.rounds import offer_initiative_luck, roll_initiative
from game.rules.mythras.play.wounds import put_out
from game.rules.mythras.state.battle import Battle
from game.rules.mythras.state.fighter import Fighter

_FLEE = Option[None](
    "flee", "Flee the field", Intent.GIVE_UP, price=ONE_POINT, hint="Leave this battle for good."
)


def _offer_reroll(battle: Battle, fighter: Fighter) -> Offer:
    if not fighter.melee.withdrew or fighter.engaged:
        return "Initiative is rolled again only on the turn after withdrawing."
    return [
        Option(
            "reroll-initiative",
            "Roll initiative again",
            price=ONE_POINT,
            hint=f"It is now {fighter.initiative}.",
        )
    ]


def _reroll(battle: Battle, fighter: Fighter, _: Option) -> Flow[None]:
    yield from roll_initiative(battle, fighter)
    yield from offer_initiative_luck(battle, fighter)


REROLL_INITIATIVE = Action(
    Verb("reroll-initiative", "New initiative", "dice-d10", "Stay on the fringe, and roll initiative again."),
    _offer_reroll,
    _reroll,
)


def _offer_flee(battle: Battle, fighter: Fighter) -> Offer:
    if why := why_stay(battle, fighter):
        return why
    if fighter.melee.withdrew or any(map(battle.board.on_edge, battle.cells(fighter))):
        return [_FLEE]
    return "One flees from the edge of the map, or on the turn after withdrawing."


def _flee(battle: Battle, fighter: Fighter, _: Option) -> Flow[None]:
    put_out(battle, fighter, Status.FLED, "")
    return done()


FLEE = Action(Verb("flee", "Flee", "exit-run", "Leave the battle."), _offer_flee, _flee)
