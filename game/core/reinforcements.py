"""When those who are not there from the first arrive: in a set round, or on their side's alarm."""

from __future__ import annotations

from typing import Any

from game.core.battle import Battle
from game.core.events import Kind
from game.core.fighter import Fighter, Status
from game.core.sides import Entrant, Side


def arrival_round(battle: Battle[Any], entrant: Entrant) -> int | None:
    """None while it waits for an alarm."""
    if not entrant.on_alarm:
        return entrant.arrives
    raised = battle.ledger.alarms.get(entrant.side)
    return None if raised is None else raised + entrant.arrives


def uncalled(battle: Battle[Any]) -> list[Entrant]:
    """Those who wait for an alarm that has not been raised."""
    return [
        each
        for each in battle.setup.entrants
        if each.on_alarm
        and each.side not in battle.ledger.alarms
        and battle.fighters[each.id].status is Status.AWAITED
    ]


def raise_alarms(battle: Battle[Any]) -> None:
    """House rule: it is raised as a round ends, so a sentry who is silenced in time calls nobody."""
    waiting = {each.side for each in uncalled(battle)}
    for side in battle.setup.sides:
        if side.id in waiting and _alarmed(battle, side):
            battle.ledger.alarms[side.id] = battle.round
            battle.tell(Kind.NOTE, f"The alarm is raised for {side.name}")


def _alarmed(battle: Battle[Any], side: Side) -> bool:
    own: list[Fighter] = [f for f in battle.fighters.values() if f.side == side.id and f.on_board]
    sentries = [each for each in own if each.fighting and not each.steed]
    foes = battle.known_foes(sentries[0]) if sentries else []
    match side.alarm.raised_by:
        case "sight":
            return any(battle.sight(sentry, foe).clear for sentry in sentries for foe in foes)
        case "casualty":
            return bool(sentries) and any(not each.fighting for each in own)
        case "trespass":
            ground = battle.setup.board.zones[side.alarm.zone]
            return any(cell in ground for foe in foes for cell in battle.cells(foe))
