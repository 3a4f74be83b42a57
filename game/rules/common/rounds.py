"""The turn of the round, which every scheduler calls: objectives, timed events and reinforcements."""

from __future__ import annotations

from typing import Any

from game.core.battle import Battle
from game.core.events import Kind
from game.core.fighter import Fighter, Status
from game.core.objectives import Outcome
from game.core.questions import Flow
from game.core.reinforcements import arrival_round, raise_alarms
from game.core.room import make_room
from game.core.ruleset import Harm
from game.core.timed_events import TimedEvent
from game.core.victory.judging import close_round, judge


def next_round(battle: Battle[Any]) -> Flow[None]:
    """End the round and begin another. If the battle ends instead, `battle.outcome` is set."""
    setup = battle.setup
    if battle.round:
        close_round(battle)
        out_of_time = Outcome((), "Time ran out") if battle.round >= setup.round_limit else None
        battle.outcome = judge(battle) or out_of_time
        if battle.outcome:
            return
        raise_alarms(battle)
    battle.round += 1
    battle.tell(Kind.ROUND, f"{setup.rules.round_name} {battle.round}", amount=battle.round)
    for timed_event in setup.timed_events:
        if timed_event.round == battle.round:
            yield from _play_event(battle, timed_event)
    for entrant in setup.entrants:
        fighter, due = battle.fighters[entrant.id], arrival_round(battle, entrant)
        is_due = fighter.status is Status.AWAITED and due is not None and due <= battle.round
        if is_due and _has_room(battle, fighter):
            yield from bring_in(battle, fighter)
    _give_warnings(battle)


def _has_room(battle: Battle[Any], fighter: Fighter) -> bool:
    """On a full board it waits for another round. A mount comes just after its rider."""
    if fighter.carrying:
        return battle.fighters[fighter.carrying].status is not Status.AWAITED
    return any(battle.board.fits(cell) and not battle.occupant(cell) for cell in battle.board.terrain)


def bring_in(battle: Battle[Any], fighter: Any) -> Flow[None]:
    """Put a reinforcement or a summoned fighter on the board and into the turn order."""
    battle.fighters[fighter.id] = fighter
    fighter.status = Status.FIGHTING
    make_room(battle, fighter)
    battle.tell(Kind.STATUS, f"{fighter.name} joins the fight", actor=fighter, callout="Arrives")
    yield from battle.setup.rules.play.admit(battle, fighter)
    battle.setup.rules.play.settle(battle)


def _play_event(battle: Battle[Any], timed_event: TimedEvent) -> Flow[None]:
    battle.tell(Kind.NOTE, timed_event.name, timed_event.text, cells=timed_event.cells)
    if timed_event.becomes:
        battle.lay_ground()
    for fighter in list(battle.fighters.values()) if timed_event.harm else ():
        if fighter.holds_ground and any(cell in timed_event.cells for cell in battle.cells(fighter)):
            yield from battle.setup.rules.play.harm(
                battle, fighter, Harm(timed_event.name.lower(), timed_event.harm)
            )
    if timed_event.cells:
        battle.setup.rules.play.settle(battle)


def _give_warnings(battle: Battle[Any]) -> None:
    round_name = battle.setup.rules.round_name.lower()
    for each in battle.setup.timed_events:
        if each.cells and each.round > battle.round == max(1, each.round - each.warning):
            detail = f"On the marked ground, as {round_name} {each.round} begins"
            battle.tell(Kind.NOTE, f"Coming: {each.name}", detail, cells=each.cells)
