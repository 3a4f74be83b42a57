"""What the action modules share."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass

from game.core.events import Kind
from game.core.grid import Cell
from game.core.questions import Option
from game.rules.common.actions import Action
from game.rules.mythras.blows import Blow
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
