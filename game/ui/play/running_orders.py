"""Running orders, which outlast one question: a long move, a move and attack, a repeated action."""

from __future__ import annotations

from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from pydantic import TypeAdapter, ValidationError

from game.core.events import Event, Kind
from game.core.map.grid import Cell
from game.core.questions import Intent, Option, Question
from game.match.lookahead import usual_attack
from game.match.vantage import Vantage
from game.rules.common.movement import step_toward

_ASSAULTS = (Kind.STRIKE, Kind.SHOOT, Kind.CAST, Kind.WOUND)
_PRESSING = (Intent.ATTACK, Intent.CLOSE)


def moves_by_cell(question: Question) -> dict[Cell, Option]:
    """For each cell, the first of the walks that end there. A leap is no walk, and is never taken unasked."""
    return {o.cell: o for o in reversed(question.options) if o.intent is Intent.MOVE and o.cell and o.routes}


def move_toward(vantage: Vantage, fighter: str, goal: tuple[Cell, ...]) -> Option | None:
    """The walk on offer that leaves the least way still to go; None if none gets nearer."""
    return step_toward(vantage.board, goal, moves_by_cell(vantage.question).values(), vantage.place(fighter))


@dataclass
class March:
    goal: Cell
    last_moved: int
    """The round of its latest step."""

    def next_option(self, vantage: Vantage, fighter: str, round_now: int) -> Option | None:
        question = vantage.question
        if vantage.place(fighter) == self.goal:
            return None
        if moves_by_cell(question):
            self.last_moved = round_now
            return move_toward(vantage, fighter, (self.goal,))
        only_out_of_breath = round_now == self.last_moved and not any(map(question.first, _PRESSING))
        return question.first(Intent.PASS) if only_out_of_breath else None


@dataclass
class Strike:
    target: str

    def next_option(self, vantage: Vantage, fighter: str, round_now: int) -> Option | None:
        return usual_attack(vantage, self.target)


@dataclass
class Repeat:
    option_id: str

    def next_option(self, vantage: Vantage, fighter: str, round_now: int) -> Option | None:
        return next((o for o in vantage.question.options if o.id == self.option_id and o.repeats), None)


RunningOrder = March | Strike | Repeat


@dataclass(frozen=True)
class _KnownFoes:
    """The foes that a fighter knew of when it was given its order, and those who could get at it."""

    foes: frozenset[str]
    threats: frozenset[str]

    @classmethod
    def of(cls, vantage: Vantage, fighter: str) -> _KnownFoes:
        foes, here = vantage.foes(fighter), vantage.place(fighter)
        return cls(frozenset(foes), frozenset(foe for foe in foes if here in vantage.danger(foe).strikes))


_STORED = TypeAdapter(dict[str, tuple[RunningOrder, _KnownFoes]])
"""Saves hold these fields by name, so any that is added needs a default."""


class RunningOrders:
    """Each fighter's running order, until it is done or something changes that the player should weigh."""

    def __init__(self) -> None:
        self._orders: dict[str, tuple[RunningOrder, _KnownFoes]] = {}

    def __contains__(self, fighter: str) -> bool:
        return fighter in self._orders

    def __bool__(self) -> bool:
        return bool(self._orders)

    def assign(self, vantage: Vantage, fighter: str, order: RunningOrder | None) -> None:
        if order:
            self._orders[fighter] = order, _KnownFoes.of(vantage, fighter)
        else:
            self._orders.pop(fighter, None)

    def stored(self) -> dict[str, Any]:
        return dict(_STORED.dump_python(self._orders, mode="json"))

    def restore(self, stored: dict[str, Any]) -> None:
        """Orders that cannot be read are called off, which only hands their fighters back to the player."""
        with suppress(ValidationError):
            self._orders = _STORED.validate_python(stored)

    def clear(self) -> None:
        self._orders.clear()

    def interrupt_on(self, events: list[Event]) -> None:
        """Being attacked, hurt or pushed ends a running order."""
        for event in events:
            victim = event.actor if event.kind is Kind.PUSH else event.kind in _ASSAULTS and event.target
            if victim:
                self._orders.pop(victim, None)

    def next_option(self, vantage: Vantage, fighter: str, round_now: int) -> Option | None:
        """How the fighter goes on with its order; None hands it back to the player."""
        if fighter not in self._orders:
            return None
        order, then = self._orders[fighter]
        now = _KnownFoes.of(vantage, fighter)
        calm = now.foes <= then.foes and (isinstance(order, Strike) or now.threats <= then.threats)
        option = order.next_option(vantage, fighter, round_now) if calm else None
        if option is None or isinstance(order, Strike):
            del self._orders[fighter]
        return option
