"""The attacks that the rules offer whoever acts first in a position: now, or after a move or a run-up."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import islice
from typing import Any, NamedTuple

from game.core.battle import Battle
from game.core.display.editing import CHARGE_KNOB, YES
from game.core.display.forecast import Forecast
from game.core.hypothetical import suppose
from game.core.map.grid import Cell
from game.core.map.sight import best_sight
from game.core.questions import Habit, Intent, Option
from game.core.standoff import spared_in, why_held_back
from game.lab.position import Position

_LONGEST_REACH = 3
_MOST_PLACES_TO_SHOOT_FROM = 8


class Order(NamedTuple):
    option: Option[Any]
    forecast: Forecast


class Approach(NamedTuple):
    cell: Cell
    battle: Battle[Any]
    """With the fighter there."""
    forecast: Forecast


class Turn:
    """The first turn of a position, as it bears on one foe."""

    def __init__(self, position: Position, foe: str) -> None:
        self.position, self.battle = position, position.battle
        self.fighter, self.foe = self.battle.fighters[position.opening.turn], self.battle.fighters[foe]
        self.options: tuple[Option[Any], ...] = ()
        self.orders: list[Order] = []
        """Those against the foe that a die decides."""
        self.standoff = ""

        timeline = position.at_its_turn()
        asked, battle = timeline.question, timeline.battle
        # One who can do nothing is passed over, and may next be asked in a turn that is not this one.
        at_once = len(timeline.steps) == 1 or bool(
            asked and asked.secret and battle.round == self.battle.round
        )
        if not (asked and at_once and asked.fighter == self.fighter.id):
            return
        # Told that the foe answers sensibly, the odds of a charge count the spear that is set against it.
        battle.habits = lambda *_: Habit.SUGGESTED
        forecasts = (
            (o, position.rules.odds.forecast(battle, asked, o)) for o in asked.options if o.target == foe
        )
        self.options, self.orders = asked.options, [Order(o, odds) for o, odds in forecasts if odds]
        if self.foe.side in spared_in(battle, asked):
            self.standoff = why_held_back(battle, asked.side)

    @property
    def blows(self) -> list[Order]:
        """The attacks from where it stands."""
        return [o for o in self.orders if o.option.intent is Intent.ATTACK and o.option.verb != CHARGE_KNOB]

    @property
    def charge(self) -> Order | None:
        return next((each for each in self.orders if each.option.verb == CHARGE_KNOB), None)

    @property
    def means_to_charge(self) -> bool:
        knob = self.position.knob(self.fighter.id, CHARGE_KNOB)
        return knob is not None and knob.value == YES

    def after_a_run_up(self) -> Turn:
        """The same turn with the charge's knob on, if the system has one."""
        knob = self.position.knob(self.fighter.id, CHARGE_KNOB)
        return Turn(self.position.set(self.fighter.id, knob, YES), self.foe.id) if knob else self

    def is_with_own_weapon(self, forecast: Forecast) -> bool:
        """Any will do for one who has only what it was born with."""
        own = self.position.weapon(self.fighter.id)
        return own is None or own.name == forecast.weapon

    def approach(self) -> Approach | None:
        """The attack from the nearest cell that allows one. No archer goes up to punch."""
        own = self.position.weapon(self.fighter.id)
        shoots = own is not None and own.length < 0
        for cell in islice(self._places(shoots), _MOST_PLACES_TO_SHOOT_FROM if shoots else None):
            after = suppose(self.battle, self.fighter, cell)
            forecast = usual_attack(after, self.fighter.id, self.foe.id)
            if forecast and (not shoots or self.is_with_own_weapon(forecast)):
                return Approach(cell, after, forecast)
        return None

    def _places(self, shoots: bool) -> Iterator[Cell]:
        battle, grid, theirs = self.battle, self.battle.board.grid, self.battle.cells(self.foe)
        moves = self.position.rules.overlays.danger(battle, self.fighter).moves
        walks = {option.cell for option in self.options if option.verb == "move"}
        for cell in sorted(moves, key=lambda cell: grid.span(self.fighter.cell, cell)):
            if self.charge and cell not in walks:
                continue  # Only the charge goes so far.
            if shoots:
                if best_sight(battle.board, battle.cells(self.fighter, cell), theirs).clear:
                    yield cell
            elif min(grid.distance(cell, each) for each in theirs) < self.fighter.size + _LONGEST_REACH:
                yield cell


def usual_attack(battle: Battle[Any], fighter: str, foe: str) -> Forecast | None:
    """From where the two stand, whether or not the fighter can pay for it."""
    rules, one, other = battle.setup.rules, battle.fighters[fighter], battle.fighters[foe]
    return rules.explainer.with_own_weapon(battle, one, other) or rules.odds.matchup(battle, one, other)
