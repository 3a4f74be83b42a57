"""What a match holds, and all that can be asked of it without playing on."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from functools import cached_property, partial
from os import PathLike
from pathlib import Path
from typing import Any, NamedTuple

from game.ai import HUMAN, PLAYERS, Hint, habit_of, hint, players_for
from game.core import storage
from game.core.amendments.table import Amendment
from game.core.battle import Battle
from game.core.content import unknown
from game.core.display.forecast import Forecast
from game.core.events import Event
from game.core.questions import Option, Question
from game.core.setup import REFEREE, Setup
from game.files.saves.records import write_record
from game.match.audience import Audience, ShownVantage
from game.match.deployment_plan import DeploymentPlan
from game.match.public_view import PublicView, public_view
from game.match.real_dice import RealDice
from game.match.record import Pause, PlayersView, Record, StoredStep, no_pause
from game.match.recorder import Recorder
from game.match.rolls_ahead import Roll, rolls_ahead
from game.match.runner import Runner
from game.match.standing_orders import Order
from game.match.stored_setup import StoredSetup
from game.match.timeline import AMEND, CONCEDE, Answer, Step
from game.match.vantage import Vantage
from game.match.views import known_to, roll_as_known


class Given(NamedTuple):
    """An answer of the caller's, with its step's index and the count of answers before it."""

    step: int
    answered: int
    answer: Answer


class MatchBase:
    """Who sits where, and the battle as it stands: its question, views, log and record."""

    def __init__(
        self,
        runner: Runner,
        seats: Mapping[str, str],
        names: Mapping[str, str] | None = None,
        recorder: Recorder | None = None,
    ) -> None:
        self.runner = runner
        self.setup: Setup = runner.timeline.battle.setup
        self.sides = tuple(side.id for side in self.setup.sides)
        self.set_seats(seats)
        self.names = dict(names or {})
        """The people in the seats, by side."""
        self.notices: list[str] = []
        """What loading had to change."""
        self.source: Path | None = None
        """The file that it was read from."""
        self.running_orders: dict[str, Any] = {}
        """The screen's running orders, which a save keeps for it."""
        self.players_view = PlayersView()
        self.allows_referee = True
        """A campaign, a Versus series and a lesson do not."""
        self.refereed = False
        """Whether a referee sits at the screen, from whom nothing is secret."""
        self.overruled = False
        """Whether a referee has ever sat there, amended it or taken back a choice. It then earns no win."""
        self._recorder = recorder or Recorder()

    @property
    def question(self) -> Question | None:
        """A roll that is a secret from all the caller's sides does not say whose it is, or what for."""
        question = self.runner.timeline.question
        if question and question.rolls and not self.automatic:
            return roll_as_known(self.battle, question, self._callers_sides)
        return question

    @property
    def over(self) -> bool:
        return self.question is None

    @property
    def winners(self) -> list[str]:
        outcome = self.battle.outcome
        return list(outcome.winners) if outcome else []

    @property
    def automatic(self) -> bool:
        """Whether the question is for the dice, a seat or a standing order, and so for `step`."""
        return self.runner.automatic

    @property
    def history(self) -> list[Answer]:
        """Every command so far, which is what a save holds and a replay shows."""
        return [answer for step in self._steps for answer in step.answers]

    @property
    def revision(self) -> object:
        """Differs from an earlier one whenever a save would."""
        runner = self.runner
        return (
            runner.timeline,
            runner.timeline.answered,
            repr(runner.orders),
            self.real_dice,
            self.players_view,
            self.refereed,
        )

    @property
    def battle(self) -> Battle[Any]:
        """The whole state, secrets and all, and only to be read. A side's share of it is its `vantage`."""
        return self.runner.timeline.battle

    @property
    def battle_before_action(self) -> Battle[Any]:
        """The same, as the action in progress began."""
        return self.runner.timeline.start

    @property
    def seed(self) -> int | str:
        return self.runner.seed

    @property
    def manual_dice(self) -> bool:
        return self.runner.manual_dice

    @manual_dice.setter
    def manual_dice(self, manual: bool) -> None:
        self.real_dice = RealDice(manual)

    @property
    def real_dice(self) -> RealDice:
        return RealDice(self.runner.manual_dice, self.runner.rolling_sides)

    @real_dice.setter
    def real_dice(self, dice: RealDice) -> None:
        self.runner.manual_dice, self.runner.rolling_sides = dice

    @property
    def standing_orders(self) -> Mapping[str, Mapping[str, Order]]:
        """By fighter, then by kind of reaction."""
        return self.runner.orders

    @property
    def can_undo(self) -> bool:
        return self.runner.undo_point() is not None

    def check(self, amendment: Amendment) -> None:
        """Raises ValueError unless the referee could make this change now."""
        if not self.allows_referee:
            raise ValueError("this battle allows no referee")
        self.runner.timeline.check(amendment)

    def decide(self) -> str | int:
        """What the dice, a seat or a standing order would answer. Another thread may work it out."""
        return self.runner.decide()

    def view(self, side: str, *, numbers: bool = True) -> PublicView:
        """Without `numbers` it is the players' view, in which foes have none."""
        return public_view(ShownVantage(self.vantage(side), Audience(side, numbers)))

    def suggest(self) -> Option:
        """The option that `veteran` would take."""
        if self.question is None:
            raise ValueError("the battle is over")
        if self.question.rolls:
            raise ValueError(f"a roll has no options: answer with the total of {self.question.dice}")
        return self.runner.consult(PLAYERS["veteran"])

    def hint(self) -> Hint:
        """What `suggest` gives, with the reason and the side's plan."""
        return self.runner.in_the_seat(hint)

    def rolls_ahead(self, viewer: str | None) -> list[Roll]:
        """The roll that is asked for, and those of its side that should follow if it succeeds."""
        return rolls_ahead(self.runner.timeline, viewer)

    def plan_deployment(self) -> DeploymentPlan:
        """For the side that is being asked to deploy, as its fighters now stand."""
        assert self.question and self.question.side
        return DeploymentPlan(self.runner.timeline, self.question.side)

    def vantage(self, side: str | None) -> Vantage:
        return Vantage(self.runner.timeline, self._viewer(side), habits=partial(habit_of, self.runner))

    def log(self, side: str | None = None, *, numbers: bool = True) -> list[Event]:
        """All that has happened as far as `side` knows; without one, all that everybody knows."""
        events = (event for step in self._steps for event in step.events)
        return Audience(self._viewer(side or None), numbers).events(self.battle, events)

    def stretches(self, side: str | None, viewer: str | None) -> Iterator[list[Event]]:
        """What `viewer` knows of the battle, latest first, cut wherever a person took a turn for `side`."""
        stretch: list[Event] = []
        for step in reversed(self._steps):
            end = len(step.events)
            for answer in reversed(step.answers):
                if answer.turn and answer.by_hand and answer.side == side:
                    stretch[:0], end = step.events[answer.told : end], answer.told
                    yield known_to(self.setup, stretch, [viewer] if viewer else [])
                    stretch = []
            stretch[:0] = step.events[:end]
        yield known_to(self.setup, stretch, [viewer] if viewer else [])

    def forecast(self, option_id: str) -> Forecast | None:
        """The exact odds of an option that is on offer; None if no die decides it."""
        if self.question is None:
            raise ValueError("the battle is over")
        return self.vantage(self.question.side).forecast(self.question.option(option_id))

    def set_seats(self, seats: Mapping[str, str]) -> None:
        """A side that is left out is the caller's."""
        self.seats = dict.fromkeys(self.sides, HUMAN) | {self._side(side): seats[side] for side in seats}
        self.runner.players = players_for(self.seats)

    @property
    def can_rewind(self) -> bool:
        return self._rewind_point() is not None

    @property
    def can_take_back_roll(self) -> bool:
        return self._typed_roll() is not None

    def snapshot(self) -> dict[str, Any]:
        timeline = self.runner.timeline
        answers = [
            each.amendment.model_dump(mode="json") if each.amendment else each.value
            for each in timeline.steps[-1].answers
        ]
        return {"state": storage.dump(timeline.start) | {"deployment_answers": 0}, "answers": answers}

    def record(self) -> Record:
        return self.record_later()(no_pause)

    def record_later(self) -> Callable[[Pause], Record]:
        """What gives the record as it is now. The work is in calling that, which any thread may do."""
        steps = self._recorder.steps_later(self.runner.timeline)
        rest = partial(
            Record.model_construct,
            round=self.battle.round,
            round_name=self.setup.rules.round_name,
            seed=self.runner.seed,
            manual_dice=self.runner.manual_dice,
            rolling_sides=self.runner.rolling_sides,
            players_view=self.players_view,
            seats=dict(self.seats),
            names=dict(self.names),
            orders={fighter: dict(kinds) for fighter, kinds in self.runner.orders.items()},
            errands=self.running_orders,
            refereed=self.refereed,
            overruled=self.overruled,
            setup=self._stored_setup,
        )
        return lambda pause: rest(steps=steps(pause))

    def save(self, path: str | PathLike[str]) -> None:
        write_record(Path(path), self.record())

    @property
    def _steps(self) -> tuple[StoredStep | Step, ...]:
        return (*self._recorder.earlier, *self.runner.timeline.steps)

    @property
    def _callers_sides(self) -> list[str]:
        return [REFEREE] if self.refereed else [side for side in self.sides if self.seats[side] == HUMAN]

    @cached_property
    def _stored_setup(self) -> StoredSetup:
        return StoredSetup.of(self.setup)

    def _given(self) -> Iterator[Given]:
        """The caller's answers, from the last."""
        for index, step in reversed(list(enumerate(self._steps))):
            for number, answer in reversed(list(enumerate(step.answers, step.answered))):
                if answer.by_hand:
                    yield Given(index, number, answer)

    def _rewind_point(self) -> Given | None:
        """Where no referee is allowed, only a roll of real dice can be taken back."""
        last = next(self._given(), None)
        return last if last and (self.allows_referee or isinstance(last.answer.value, int)) else None

    def _typed_roll(self) -> Given | None:
        """The caller's last roll, unless its side has since given an order, or there has been a ruling."""
        ordered: set[str | None] = set()
        for given in self._given():
            answer = given.answer
            if isinstance(answer.value, int):
                return None if answer.side in ordered else given
            if answer.value in (AMEND, CONCEDE):
                return None
            if answer.turn:
                ordered |= {answer.side, None}
        return None

    def _viewer(self, side: str | None) -> str | None:
        return side if side is None or side == REFEREE else self._side(side)

    def _side(self, side: str) -> str:
        if side not in self.sides:
            raise ValueError(unknown("side", side, list(self.sides)))
        return side
