"""The choices after withdrawing: a new initiative, or flight."""

from __future__ import annotations

from game.core.fighter import Status
from game.core.questions import Flow, Intent, Option, done
from game.core.ruleset import Verb
from game.rules.common.actions import Offer
from game.rules.mythras.actions.deeds import Deed, why_stay
from game.rules.mythras.initiative import roll_initiative, second_try
from game.rules.mythras.prices import AP
from game.rules.mythras.setbacks import put_out
from game.rules.mythras.state import Fight, Warrior


def _offer_reroll(fight: Fight, warrior: Warrior) -> Offer:
    if not warrior.withdrew or warrior.engaged:
        return "Initiative is rolled again only on the turn after withdrawing."
    return [
        Option(
            "reroll-initiative", "Roll initiative again", price=AP, hint=f"It is now {warrior.initiative}."
        )
    ]


def _reroll(fight: Fight, warrior: Warrior, _: Option) -> Flow[None]:
    yield from roll_initiative(fight, warrior)
    yield from second_try(fight, warrior)


REROLL_INITIATIVE = Deed(
    Verb("reroll-initiative", "New initiative", "dice-d10", "Stay on the fringe, and roll initiative again."),
    _offer_reroll,
    _reroll,
)


def _offer_flee(fight: Fight, warrior: Warrior) -> Offer:
    if why := why_stay(fight, warrior):
        return why
    if warrior.withdrew or any(map(fight.board.on_edge, fight.cells(warrior))):
        return [
            Option("flee", "Flee the field", Intent.GIVE_UP, price=AP, hint="Leave this battle for good.")
        ]
    return "One flees from the edge of the map, or on the turn after withdrawing."


def _flee(fight: Fight, warrior: Warrior, _: Option) -> Flow[None]:
    put_out(fight, warrior, Status.FLED, "")
    return done()


FLEE = Deed(Verb("flee", "Flee", "exit-run", "Leave the battle."), _offer_flee, _flee)
