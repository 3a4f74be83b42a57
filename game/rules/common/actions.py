"""A table of actions. One function per action says both what is on offer and why nothing is."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from game.core.battle import Battle, Fighter
from game.core.questions import Flow, Option
from game.core.ruleset import Verb

B = TypeVar("B", bound=Battle[Any])
F = TypeVar("F", bound=Fighter)

Offer = Sequence[Option] | str
"""An action's options, or a sentence on why there are none."""


@dataclass(frozen=True)
class Action(Generic[B, F]):
    verb: Verb
    offer: Callable[[B, F], Offer]
    perform: Callable[[B, F, Option], Flow[None]]


class ActionTable(Generic[B, F]):
    def __init__(self, *actions: Action[B, F]) -> None:
        self.actions = {action.verb.id: action for action in actions}
        self.verbs = tuple(action.verb for action in actions)

    def options(self, battle: B, fighter: F) -> list[Option]:
        options: list[Option] = []
        for action in self.actions.values():
            offer = action.offer(battle, fighter)
            if not isinstance(offer, str):
                options += offer
        return options

    def why_not(self, battle: B, fighter: F, verb: str) -> str:
        offer = self.actions[verb].offer(battle, fighter)
        return offer if isinstance(offer, str) else ""

    def perform(self, battle: B, fighter: F, option: Option) -> Flow[None]:
        return self.actions[option.verb].perform(battle, fighter, option)
