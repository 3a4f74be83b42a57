"""What the action modules share."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass

from game.core.events import Kind
from game.core.map.grid import Cell
from game.core.questions import Option
from game.rules.common.actions import Action
from game.rules.common.movement import face
from game.rules.mythras.attacks import rouse_the_befuddled
from game.rules.mythras.blows import Blow
from game.rules.mythras.skills import disturb, why_rooted
from game.rules.mythras.state import Fight, Task, Warrior

Deed = Action[Fight, Warrior]


@dataclass(frozen=True, slots=True)
class Plan:
    """An attack on offer, in the form that its forecast needs."""

    blow: Callable[[Fight, Warrior], Blow]
    """Works the blow out for a given fight and attacker, which may be supposed ones."""
    at: Cell | None = None
    """Where the attacker will stand, if not where it is."""
    note: str = ""


def finishes(fight: Fight, warrior: Warrior, option: Option, turns: int, doing: str) -> bool:
    """Put one more action into a task that takes several. Returns whether that completes it."""
    done = progress(warrior, option.id) + 1
    warrior.task = Task(option.id, done) if done < turns else None
    if warrior.task:
        fight.tell(Kind.NOTE, f"{warrior.name} {doing}", f"{done} of {turns} actions", warrior)
    return warrior.task is None


def progress(warrior: Warrior, option_id: str) -> int:
    return warrior.task.done if warrior.task and warrior.task.option == option_id else 0


def why_engaged(warrior: Warrior) -> str:
    return f"{warrior.name} is engaged, and must break off first." if warrior.engaged else ""


def go_for(fight: Fight, warrior: Warrior, foe: Warrior) -> None:
    """All that an offensive act changes, when it is not an ordinary attack."""
    face(fight, warrior, foe)
    disturb(fight, warrior)
    rouse_the_befuddled(fight, foe)
    warrior.attacked = True


def as_clause(option: Option) -> str:
    """Its label, to follow "tries to" or the like."""
    return option.label[0].lower() + option.label[1:]


def why_stay(fight: Fight, warrior: Warrior) -> str:
    return why_engaged(warrior) or why_rooted(fight, warrior)
