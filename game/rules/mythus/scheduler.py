"""The Critical Turn: everyone declares, the dice are rolled, and the count rises to its cut-off."""

from __future__ import annotations

from dataclasses import replace

from game.core.dice import D10
from game.core.events import Kind, Rolled
from game.core.questions import Flow, roll
from game.rules.common.movement import suffer_ground
from game.rules.common.rounds import next_round
from game.rules.common.wording import number
from game.rules.mythus import orders, timing
from game.rules.mythus.schema import Surprise
from game.rules.mythus.stances import show_stance
from game.rules.mythus.state import Combat, Persona, Phase
from game.rules.mythus.surprise import check_surprise
from game.rules.mythus.wording import listed


def step(battle: Combat) -> Flow[None]:
    battle.acting = None
    match battle.phase:
        case Phase.BETWEEN_TURNS:
            return _open_turn(battle)
        case Phase.FREE_ACTIONS:
            return _free_action(battle)
        case Phase.DECLARATION:
            return _declaration(battle)
        case Phase.COUNT:
            return _count(battle)


def _open_turn(battle: Combat) -> Flow[None]:
    yield from next_round(battle)
    if battle.outcome:
        return
    battle.beats, battle.free_turn = [], False
    for persona in battle.fighters.values():
        persona.refresh()
    battle.phase = Phase.DECLARATION
    if battle.round == 1:
        battle.phase = Phase.FREE_ACTIONS
        yield from check_surprise(battle)


def _free_action(battle: Combat) -> Flow[None]:
    if ambusher := next((p for p in battle.fighters.values() if p.free_action and p.takes_part), None):
        battle.acting = ambusher.id
        yield from orders.take_free_action(battle, ambusher)
        return
    for persona in battle.fighters.values():
        if persona.surprise is Surprise.FREE_ACTION:
            persona.surprise = None
    battle.phase = Phase.DECLARATION


def _undeclared(battle: Combat) -> Persona | None:
    """One side declares for all of its fighters before the next begins."""
    waiting = [p for p in battle.fighters.values() if not p.declared and p.takes_part]
    sides = [side.id for side in battle.setup.sides]
    return min(waiting, key=lambda persona: sides.index(persona.side), default=None)


def _declaration(battle: Combat) -> Flow[None]:
    if persona := _undeclared(battle):
        battle.acting = persona.id
        yield from orders.declare(battle, persona)
    else:
        yield from _roll_initiative(battle)


def _roll_initiative(battle: Combat) -> Flow[None]:
    dice: dict[Persona, int] = {}
    for persona in timing.yet_to_act(battle):
        dice[persona] = yield from roll(D10, f"{persona.name}’s initiative", persona)
        persona.count = dice[persona] + timing.bim(battle, persona)
    battle.phase = Phase.COUNT
    for persona in battle.fighters.values():
        show_stance(battle, persona)
    for persona in timing.queue(battle):
        assert persona.order
        parts = ", ".join(listed(timing.bim_parts(battle, persona)))
        battle.tell(
            Kind.NOTE,
            f"{persona.name} will act at {number(timing.due(persona))}",
            f"1d10 {dice[persona]}, BIM {number(timing.bim(battle, persona))} ({parts}),"
            f" first act +{persona.order.penalty}",
            persona,
            roll=Rolled(dice[persona], 10),
        )


def _count(battle: Combat) -> Flow[None]:
    if timing.time_is_up(battle):
        yield from _close_turn(battle)
    elif persona := _undeclared(battle):
        battle.acting = persona.id
        yield from orders.declare(battle, persona)
    elif queue := timing.queue(battle):
        persona = queue[0]
        assert persona.order
        if persona.order.secret:
            # A step of its own, so that no question is ever asked in a step that began with this secret.
            persona.order = replace(persona.order, secret=False)
        else:
            battle.acting = persona.id
            yield from orders.carry_out(battle, persona)
    else:
        yield from _close_turn(battle)


def _close_turn(battle: Combat) -> Flow[None]:
    if battle.beats and not battle.free_turn:
        lost = [persona.name for persona in timing.queue(battle) if not persona.hidden]
        detail = "The slowest has acted" + (f" · too late: {', '.join(lost)}" if lost else "")
        battle.tell(Kind.NOTE, f"Cut-off at {number(battle.beats[-1].count)}", detail)
    for persona in list(battle.fighters.values()):
        persona.order = persona.surprise = None
        if persona.takes_part:
            yield from suffer_ground(battle, persona)
    battle.phase = Phase.BETWEEN_TURNS


def admit(battle: Combat, persona: Persona) -> None:
    """Whoever arrives once the count has begun can parry, and declares in the next turn."""
    persona.refresh()
    persona.declared = battle.phase is Phase.COUNT
