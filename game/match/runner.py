"""Answers every question that is not the caller's: dice, computer seats and standing orders."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import TypeVar

from game.core.deployment import DEPLOY
from game.core.dice import Dice
from game.core.events import Event, Kind
from game.core.questions import Intent, Option, Question, Role
from game.core.rng import Rng
from game.core.setup import Setup
from game.core.start import first_state
from game.match.standing_orders import Order
from game.match.timeline import Timeline
from game.match.vantage import Vantage

T = TypeVar("T")

Player = Callable[[Vantage, Rng], Option]
"""A computer seat. It keeps nothing between questions, so a copy or a save of the match includes it."""


@dataclass
class Runner:
    timeline: Timeline
    seed: int | str
    players: dict[str, Player] = field(default_factory=dict)
    manual_dice: bool = False
    orders: dict[str, dict[str, Order]] = field(default_factory=dict)
    """By fighter, then by kind of question."""
    free_undo: bool = False
    """Whether an answer can be taken back even once a die, a secret or another side has followed it."""
    rolling_sides: tuple[str, ...] = ()
    """Those whose own rolls are the caller's while they have no seat. With `manual_dice`, every roll is."""

    @classmethod
    def begin(cls, setup: Setup, seed: int | str, players: dict[str, Player], manual: bool = False) -> Runner:
        return cls(Timeline(first_state(setup)), seed, players, manual)

    def copy(self, timeline: Timeline | None = None) -> Runner:
        orders = {fighter: dict(kinds) for fighter, kinds in self.orders.items()}
        return replace(
            self, timeline=timeline or self.timeline.copy(), players=dict(self.players), orders=orders
        )

    def order_for(self, question: Question) -> Order:
        if question.role is not Role.REACTION or question.fighter not in self.orders:
            return Order.ASK
        return self.orders[question.fighter].get(question.kind, Order.ASK)

    @property
    def automatic(self) -> bool:
        """Whether there is a question, and it is not the caller's."""
        question = self.timeline.question
        if question is None:
            return False
        if question.rolls:
            own = question.side in self.rolling_sides and question.side not in self.players
            return not (self.manual_dice or own)
        return question.side in self.players or self.order_for(question) is not Order.ASK

    def decide(self) -> str | int:
        """The answer to an automatic question. It changes nothing, so another thread may work it out."""
        timeline, question = self.timeline, self.timeline.question
        assert question
        if question.rolls:
            return self._next_roll(question.rolls)
        if question.side in self.players:
            return self.consult(self.players[question.side]).id
        declined = question.first(Intent.PASS) if self.order_for(question) is Order.NEVER else None
        return (declined or Vantage(timeline, question.side).best_reaction()).id

    def _next_roll(self, dice: Dice) -> int:
        return Rng(f"{self.seed}/dice/{self.timeline.rolled}").roll(dice)

    def concede(self, side: str) -> list[Event]:
        """Give up, and wind up the action in progress: its dice are rolled, and whoever may pass does."""
        self.timeline.concede(side)
        events: list[Event] = []
        while question := self.timeline.question:
            if question.rolls:
                events += self.timeline.answer(self._next_roll(question.rolls))
            else:
                events += self.timeline.answer((question.first(Intent.PASS) or question.options[0]).id)
        return events

    def consult(self, player: Player) -> Option:
        """What this player would choose, were it in the seat. Every one keeps the scenario's places."""
        question = self.timeline.question
        assert question
        return question.options[0] if DEPLOY.matches(question) else self.in_the_seat(player)

    def in_the_seat(self, think: Callable[[Vantage, Rng], T]) -> T:
        """Call it with just what a seat is given for this question."""
        timeline, question = self.timeline, self.timeline.question
        assert question
        stream, number = (
            f"{self.seed}/{question.side}",
            timeline.answered - timeline.battle.deployment_answers,
        )
        return think(Vantage(timeline, question.side, leanings=Rng(stream)), Rng(f"{stream}/{number}"))

    def give(self, answer: str | int) -> list[Event]:
        """Play the caller's own answer."""
        return self.timeline.answer(answer, by_hand=True)

    def step(self, decision: str | int | None = None) -> list[Event]:
        """Play the answer to an automatic question, which `decide` may have worked out already."""
        return self.timeline.answer(self.decide() if decision is None else decision)

    def advance(self) -> list[Event]:
        """Play on until the caller has a question or the battle is over."""
        events: list[Event] = []
        while self.automatic:
            events += self.step()
        return events

    def undo_point(self) -> int | None:
        """How many answers stand once the caller's last is taken back; None if it cannot be."""
        question, freely = self.timeline.question, self.free_undo
        if not freely and question is None:
            return None
        for step in reversed(self.timeline.steps):
            revealed = max(
                (i for i, event in enumerate(step.events) if event.kind is Kind.REVEAL), default=-1
            )
            for index, answer in reversed(list(enumerate(step.answers))):
                if not freely and question:
                    opposing = answer.side != question.side
                    if opposing or isinstance(answer.value, int) or revealed >= answer.told:
                        return None
                if answer.by_hand:
                    return step.answered + index
            if revealed >= 0 and not freely:
                return None
        return None

    def undo(self) -> bool:
        point = self.undo_point()
        if point is not None:
            self.timeline = self.timeline.rewound(point)
        return point is not None
