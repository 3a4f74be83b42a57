"""The turn of the round, which every scheduler calls: the round limit and reinforcements."""

from __future__ import annotations

from typing import Any

from game.core.battle import Battle, Status
from game.core.events import Kind
from game.core.objectives import Outcome
from game.core.questions import Flow
from game.rules.common.movement import make_room


def next_round(battle: Battle[Any]) -> Flow[None]:
    """End the round and begin another. If the battle ends instead, `battle.outcome` is set."""
    setup = battle.setup
    if battle.round >= setup.round_limit:
        battle.outcome = Outcome((), "Time ran out")
        return
    battle.round += 1
    battle.tell(Kind.ROUND, f"{setup.rules.round_name} {battle.round}", amount=battle.round)
    for entrant in setup.entrants:
        fighter = battle.fighters[entrant.id]
        if fighter.status is Status.AWAITED and entrant.arrives <= battle.round:
            yield from bring_in(battle, fighter)


def bring_in(battle: Battle[Any], fighter: Any) -> Flow[None]:
    """Put a reinforcement or a summoned fighter on the board and into the turn order."""
    battle.fighters[fighter.id] = fighter
    fighter.status = Status.FIGHTING
    make_room(battle, fighter)
    battle.tell(Kind.STATUS, f"{fighter.name} joins the fight", actor=fighter, callout="Arrives")
    yield from battle.setup.rules.admit(battle, fighter)
    battle.setup.rules.settle(battle)
