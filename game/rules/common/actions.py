"""A table of actions. One function per action says both what is on offer and why nothing is."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeAlias, TypeGuard

from typing_extensions import TypeVar

from game.core.battle import Battle
from game.core.display.forecast import Forecast
from game.core.fighter import Fighter
from game.core.questions import Flow, Option
from game.core.ruleset import Verb

B = TypeVar("B", bound=Battle[Any])
F = TypeVar("F", bound=Fighter)
P = TypeVar("P", default=object)

Offer: TypeAlias = Sequence[Option[P]] | str
"""An action's options, or a sentence on why there are none."""
Forecaster: TypeAlias = Callable[[B, F, Option[P]], Forecast | None]


@dataclass
class Action(Generic[B, F, P]):
    """An action owns its offer, its play and its forecast, which share the type of its options' payload."""

    verb: Verb
    offer: Callable[[B, F], Offer[P]]
    play: Callable[[B, F, Option[P]], Flow[None]]
    forecast: Forecaster[B, F, P] | None = None

    def forecasts(self, forecast: Forecaster[B, F, P]) -> Forecaster[B, F, P]:
        """Decorates the action's forecast, which lies in `odds` so that the rules do not import it."""
        self.forecast = forecast
        return forecast

    def matches(self, option: Option) -> TypeGuard[Option[P]]:
        return option.verb == self.verb.id

    def among(self, options: Sequence[Option]) -> list[Option[P]]:
        return [option for option in options if self.matches(option)]


class ActionTable(Generic[B, F]):
    def __init__(self, *actions: Action[B, F, Any]) -> None:
        self.actions = {action.verb.id: action for action in actions}
        self.verbs = tuple(action.verb for action in actions)

    def options(self, battle: B, fighter: F) -> list[Option]:
        options: list[Option] = []
        for action in self.actions.values():
            offer = action.offer(battle, fighter)
            if not isinstance(offer, str):
                options += offer
        return options

    def only(self, battle: B, fighter: F, option_id: str) -> list[Option]:
        """Just this option, for search: alone in a question, it is taken without asking."""
        offer = self.actions[option_id.partition(":")[0]].offer(battle, fighter)
        if found := [] if isinstance(offer, str) else [option for option in offer if option.id == option_id]:
            return found
        raise ValueError(f"{option_id!r} is not on offer to {fighter.name}")

    def why_not(self, battle: B, fighter: F, verb: str) -> str:
        offer = self.actions[verb].offer(battle, fighter)
        return offer if isinstance(offer, str) else ""

    def play(self, battle: B, fighter: F, option: Option) -> Flow[None]:
        return self.actions[option.verb].play(battle, fighter, option)

    def forecast(self, battle: B, fighter: F, option: Option) -> Forecast | None:
        forecast = self.actions[option.verb].forecast
        return forecast(battle, fighter, option) if forecast else None
