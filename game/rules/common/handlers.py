"""A function for each kind of question, typed by that question's payload and context."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, Generic, TypeAlias, TypeVar

from game.core.battle import Battle
from game.core.fighter import Fighter
from game.core.questions import Decision, Question

B = TypeVar("B", bound=Battle[Any])
F = TypeVar("F", bound=Fighter)
P = TypeVar("P")
C = TypeVar("C")
R = TypeVar("R")

Handler: TypeAlias = Callable[[B, F, Question[P, C]], R]


class Handlers(Generic[B, F, R]):
    """Call it with a battle and a question. None if no handler is for that kind, or no fighter decides it."""

    def __init__(self) -> None:
        self._by_kind: dict[str, Handler[B, F, Any, Any, R]] = {}

    def on(self, decision: Decision[P, C]) -> Callable[[Handler[B, F, P, C, R]], Handler[B, F, P, C, R]]:
        def register(handler: Handler[B, F, P, C, R]) -> Handler[B, F, P, C, R]:
            self._by_kind[decision.kind] = handler
            return handler

        return register

    def __call__(self, battle: B, question: Question) -> R | None:
        handler = self._by_kind.get(question.kind)
        return (
            handler(battle, battle.fighters[question.fighter], question)
            if handler and question.fighter
            else None
        )
