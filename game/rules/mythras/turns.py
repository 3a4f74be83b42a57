"""The scheduler: turns in initiative order, cycle after cycle, until the action points run out."""

from __future__ import annotations

from typing import TypeVar

from game.core.events import Kind
from game.core.questions import Flow, Role, ask
from game.rules.mythras.acting import on_offer, perform
from game.rules.mythras.actions import ACTIONS
from game.rules.mythras.actions.deeds import as_clause
from game.rules.mythras.arms import held
from game.rules.mythras.characters import Trait
from game.rules.mythras.damage import fall_if_stricken
from game.rules.mythras.engagement import settle
from game.rules.mythras.out_of_turn import WAITING, interrupts, last_acts, remise
from game.rules.mythras.prices import AP
from game.rules.mythras.setbacks import suffer
from game.rules.mythras.state import Fight, Gait, Trouble, Warrior
from game.rules.mythras.upkeep import new_round, open_fight

K = TypeVar("K")

_REPEATABLE = ("cast-magic", "drop-weapon")


def step(fight: Fight) -> Flow[None]:
    """One action with its reactions, or the turn of the round."""
    fight.lucky = ()
    if fight.round == 0:
        yield from open_fight(fight)
        return
    warrior = fight.fighters[fight.turn] if fight.turn else next_up(fight)
    if warrior is None:
        yield from new_round(fight)
        yield from last_acts(fight)
    else:
        over = fight.turn is None and not (yield from _begin_turn(fight, warrior))
        over = over or (yield from _take_turn(fight, warrior))
        yield from last_acts(fight)
        if over or not (warrior.active and warrior.points):
            _end_turn(fight, warrior)
    for flier in fight.fighters.values():
        if flier.aloft:
            yield from fall_if_stricken(fight, flier)
            yield from last_acts(fight)


def initiative(fight: Fight, warrior: Warrior) -> int:
    return warrior.initiative + fight.fatigue(warrior).initiative


def has_turn(warrior: Warrior) -> bool:
    """Whether it will act again this round. Someone running does so only to shoot on the move."""
    if not warrior.points or not warrior.active:
        return False
    if not warrior.hustled:
        return True
    steady = warrior.carried_by or (
        warrior.profile.has(Trait.SKIRMISHING) and warrior.gait is not Gait.SPRINT
    )
    return bool(steady) and any(item.weapon.missile for item in held(warrior))


def next_up(fight: Fight) -> Warrior | None:
    able = [warrior for warrior in fight.fighters.values() if has_turn(warrior)]
    waiting = [warrior for warrior in able if not warrior.acted] or able
    return max(waiting, key=lambda warrior: initiative(fight, warrior), default=None)


def _begin_turn(fight: Fight, warrior: Warrior) -> Flow[bool]:
    """Returns whether the fighter gets to use its turn."""
    if warrior.acted:
        for each in fight.fighters.values():
            each.acted = False
    fight.turn, fight.used_free = warrior.id, ()
    fight.wearing_off = (*warrior.troubles, *warrior.stunned)
    score = initiative(fight, warrior)
    fight.tied = tuple(
        other.id
        for other in fight.fighters.values()
        if other is not warrior and not other.acted and has_turn(other) and initiative(fight, other) == score
    )
    warrior.delaying = warrior.flat_footed = False
    warrior.left = ()
    return not (yield from remise(fight, warrior))


def _end_turn(fight: Fight, warrior: Warrior) -> None:
    fight.turn, warrior.acted = None, True
    warrior.withdrew &= bool(warrior.left)
    for name in fight.wearing_off:
        if name in warrior.stunned:
            _count_down(warrior.stunned, name)
        elif name in warrior.troubles:
            _count_down(warrior.troubles, Trouble(name))
    postponed = fight.postponed
    if not any(has_turn(fight.fighters[name]) for name in fight.tied):
        fight.tied = fight.postponed = ()
        for setback in postponed:
            suffer(fight, setback)
    if fight.wearing_off:
        settle(fight)


def _count_down(turns: dict[K, int], key: K) -> None:
    turns[key] -= 1
    if turns[key] <= 0:
        del turns[key]


def _take_turn(fight: Fight, warrior: Warrior) -> Flow[bool]:
    """Returns whether the action ends the turn, which a free one does not."""
    option = yield from ask(
        "action", warrior, f"{warrior.name}’s turn", on_offer(fight, warrior), Role.ACTION
    )
    if option.price != AP:
        if option.verb not in _REPEATABLE:
            fight.used_free += (option.verb,)
        yield from ACTIONS.play(fight, warrior, option)
        settle(fight)
        return False
    warrior.points -= 1
    if option.verb not in WAITING and (yield from interrupts(fight, warrior, option)):
        still = {again.id: again for again in on_offer(fight, warrior)} if warrior.active else {}
        if option.id not in still:
            text = f"{warrior.name} can no longer {as_clause(option)}"
            fight.tell(Kind.NOTE, text, "the action point is lost", warrior)
            return True
        option = still[option.id]
    yield from perform(fight, warrior, option)
    return True
