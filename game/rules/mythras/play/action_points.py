"""Action points: how many a fighter has, when it may spend them, and actions that take several."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TypeVar

from game.core.events import Kind
from game.core.questions import Option, Price
from game.rules.common.wording import counted
from game.rules.mythras.content.bodies import Limb
from game.rules.mythras.content.gear import SpellEffect
from game.rules.mythras.state.battle import Battle
from game.rules.mythras.state.fighter import Fighter, Hindrance, Task

ONE_POINT = Price(1, "action-point", "1 action point")
LUCK_POINT = Price(1, "luck", "1 luck")
FLAT_ACTION_POINTS = 2
K = TypeVar("K")
_OFF_THE_ATTACK = (Hindrance.SHOCKED, Hindrance.PRESSED, Hindrance.OVEREXTENDED)


def full_points(battle: Battle, fighter: Fighter) -> int:
    profile = fighter.profile
    flat = battle.table.flat_action_points and profile.action_points is None
    return max(
        0,
        (FLAT_ACTION_POINTS if flat else profile.full_action_points) + battle.fatigue(fighter).action_points,
    )


def why_no_offence(battle: Battle, fighter: Fighter) -> str:
    """Why it may not attack; empty if it may."""
    for hindrance in _OFF_THE_ATTACK if fighter.injuries.hindrances else ():
        if hindrance in fighter.injuries.hindrances:
            turns = fighter.injuries.hindrances[hindrance]
            return f"{fighter.name} is {hindrance} and cannot attack for {counted(turns, 'turn')}."
    return why_on_the_defensive(battle, fighter)


def why_on_the_defensive(battle: Battle, fighter: Fighter) -> str:
    """Why it may do nothing offensive at all, not even cast a hostile spell; empty if it may."""
    if fighter.this_round.surprised or fighter.this_round.cowed:
        state = "surprised" if fighter.this_round.surprised else "cowed"
        return f"{fighter.name} is {state} and cannot attack this round."
    return why_only_defending(battle, fighter)


def why_only_defending(battle: Battle, fighter: Fighter) -> str:
    if fighter.injuries.stunned and (fighter.stunned_in(Limb.TORSO) or fighter.stunned_in(Limb.HEAD)):
        return f"{fighter.name} is stunned, and can only defend."
    if battle.enchantments and battle.enchanted(fighter, SpellEffect.BEFUDDLE):
        return f"{fighter.name} is befuddled, and can only defend."
    return ""


def clocks(fighter: Fighter) -> dict[str, int]:
    """The turns left of each hindrance and stunned location."""
    return {
        str(name): turns for name, turns in fighter.injuries.hindrances.items()
    } | fighter.injuries.stunned


def count_off(fighter: Fighter, names: Iterable[str]) -> None:
    """A turn has been taken under these `clocks`."""
    for name in names:
        if name in fighter.injuries.stunned:
            _count_down(fighter.injuries.stunned, name)
        elif name in fighter.injuries.hindrances:
            _count_down(fighter.injuries.hindrances, Hindrance(name))


def _count_down(turns: dict[K, int], key: K) -> None:
    turns[key] -= 1
    if turns[key] <= 0:
        del turns[key]


def end_delayed_turn(fighter: Fighter, began_with: dict[str, int]) -> None:
    """An Interrupt is the turn that Delay put off, so it is the one to count against the `clocks`."""
    count_off(fighter, [name for name, turns in clocks(fighter).items() if began_with.get(name) == turns])


def can_react(fighter: Fighter) -> bool:
    """Whether it is in a state to react, if it has a point to pay with."""
    return fighter.active and not fighter.this_round.flat_footed and not fighter.stunned_in(Limb.HEAD)


def has_point(fighter: Fighter) -> bool:
    return fighter.this_round.delaying or fighter.points > 0


def lose_delay(battle: Battle, fighter: Fighter, why: str) -> None:
    if fighter.this_round.delaying:
        fighter.this_round.delaying = False
        battle.tell(Kind.NOTE, f"{fighter.name} loses the delayed point: {why}", actor=fighter)


def spend_point(fighter: Fighter) -> None:
    """A delayed point goes first. It spoils an aim."""
    if fighter.this_round.delaying:
        fighter.this_round.delaying = False
    else:
        fighter.points -= 1
    fighter.readiness.aim = None


def spend_reaction(battle: Battle, fighter: Fighter) -> None:
    """It spoils whatever needed a steady hand or mind."""
    spend_point(fighter)
    break_concentration(battle, fighter)


def break_concentration(battle: Battle, fighter: Fighter) -> None:
    """End the spells that it is concentrating on."""
    if battle.enchantments:
        battle.enchantments = tuple(
            e for e in battle.enchantments if not (e.spell.concentration and e.caster == fighter.id)
        )


def finishes_task(battle: Battle, fighter: Fighter, option: Option, turns: int, doing: str) -> bool:
    """Put one more action into a task that takes several. Returns whether that completes it."""
    done = progress(fighter, option.id) + 1
    fighter.readiness.task = Task(option.id, done) if done < turns else None
    if fighter.readiness.task:
        battle.tell(Kind.NOTE, f"{fighter.name} {doing}", f"{done} of {turns} actions", fighter)
    return fighter.readiness.task is None


def progress(fighter: Fighter, option_id: str) -> int:
    task = fighter.readiness.task
    return task.done if task and task.option == option_id else 0


def can_contest(fighter: Fighter) -> bool:
    """Whether it could pay for a reaction now."""
    return can_react(fighter) and has_point(fighter)
