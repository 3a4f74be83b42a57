"""Which stretch of the battle the line over the action bar tells of."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from game.api import Match
from game.core.display.view import View
from game.core.events import Event, Kind
from game.core.questions import Question, Role
from game.match.audience import Audience
from game.match.recap import Clause, Weight, recap

FROM_AFAR = (Kind.SHOOT, Kind.CAST)
ACTS = (Kind.MOVE, Kind.STRIKE, *FROM_AFAR)


class Recap(NamedTuple):
    clauses: tuple[Clause, ...] = ()
    title: str = ""


def recap_for(match: Match, view: View, side: str | None, audience: Audience) -> Recap:
    """An order that came to no more than a walk or a declaration leaves the recap before it."""
    names = {fighter.id: fighter.name for fighter in view.fighters}
    others = {fighter.id for fighter in view.fighters if fighter.side != side}
    begun = any(each.turn and each.by_hand and each.side == side for each in match.history)
    for age, events in enumerate(match.stretches(side, audience.viewer)):
        clauses = recap(audience.events(match.battle, events), names)
        others_acted = any(e.actor in others and e.kind in ACTS for e in events)
        if others_acted or any(clause.weight > Weight.WALK for clause in clauses):
            title = "Earlier" if age else "Since your last turn" if others_acted else "Just now"
            return Recap(clauses, title if begun else "So far")
    return Recap()


def shooter_at(asked: Question, log: Sequence[Event]) -> str | None:
    """Whose missile or spell the asked fighter has to answer."""
    if asked.role is not Role.REACTION:
        return None
    act = next((event for event in reversed(log) if event.kind in ACTS), None)
    return act.actor if act and act.kind in FROM_AFAR and act.target == asked.fighter else None
