"""Starting, playing, saving and loading a battle from Python."""

from __future__ import annotations

import secrets
from collections.abc import Mapping
from functools import cached_property
from os import PathLike
from pathlib import Path
from typing import Any, Literal

from game.ai import HUMAN, players_for
from game.core import storage
from game.core.content import unknown
from game.core.events import Event
from game.core.forecast import Forecast
from game.core.questions import Question
from game.core.rng import Rng
from game.core.setup import Setup
from game.core.view import View
from game.files.saves.limits import check_question, check_state
from game.files.saves.records import blaming, read_record, write_record
from game.files.scenario.reader import DEFAULT_SCENARIO, load_scenario
from game.match.record import Record, Recorder
from game.match.resuming import cut, resume
from game.match.runner import Order, Runner
from game.match.stored_setup import StoredSetup
from game.match.vantage import Vantage
from game.match.views import known_to


class Match:
    """A battle in progress. `start` and `load` make one; docs/python.md lists what is public."""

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
        self.seats = {
            self._side(side): seat for side, seat in (dict.fromkeys(self.sides, HUMAN) | dict(seats)).items()
        }
        self.names = dict(names or {})
        """The people in the seats, by side."""
        self.notices: list[str] = []
        """What loading had to change."""
        self.source: Path | None = None
        """The file that it was read from."""
        self.running_orders: dict[str, Any] = {}
        """The screen's running orders, which a save keeps for it."""
        self._recorder = recorder or Recorder()
        runner.players = players_for(self.seats)

    @classmethod
    def begin(
        cls, setup: Setup, seats: Mapping[str, str], seed: int | None = None, *, manual_dice: bool = False
    ) -> Match:
        """A match at its very first question, whoever has to answer it."""
        return cls(
            Runner.begin(setup, secrets.randbelow(10**9) if seed is None else seed, {}, manual_dice), seats
        )

    @classmethod
    def read(cls, path: Path) -> Match:
        """A saved match at the very question where it was saved, whoever has to answer it."""
        notices: list[str] = []
        record = read_record(path, notices)
        with blaming(path):
            match = cls.resumed(record)
        match.source, match.notices = path, notices + match.notices
        return match

    @classmethod
    def resumed(cls, record: Record, step: int | None = None) -> Match:
        """The match where the record ends, or as it stood before an earlier step."""
        setup, reached = record.setup.restore(), True
        if step is not None:
            record, reached = cut(record, setup, step)
        check_state(storage.restore(setup, record.steps[-1].state or {}), setup)
        timeline, fits = resume(record, setup)
        check_question(timeline)
        orders = {fighter: dict(kinds) for fighter, kinds in record.orders.items()}
        runner = Runner(timeline, record.seed, {}, record.manual_dice, orders)
        match = cls(runner, record.seats, record.names, Recorder(record.steps[:-1]))
        match.running_orders = record.errands
        for side in match.sides:
            match.view(side)  # A state that does not hang together should fail here, and not on the screen.
        if not reached:
            match.notices.append("A rule has been corrected since this battle, so that round starts again.")
        if not fits:
            match.notices.append("The rules no longer play its last action as saved, so that starts again.")
        return match

    @property
    def question(self) -> Question | None:
        return self.runner.timeline.question

    @property
    def over(self) -> bool:
        return self.question is None

    @property
    def winners(self) -> list[str]:
        outcome = self.runner.timeline.battle.outcome
        return list(outcome.winners) if outcome else []

    def answer(self, answer: str | int) -> list[Event]:
        """Give an option's id or a roll's total, and play on to the caller's next question."""
        events = self.runner.timeline.answer(answer, by_hand=True) + self.runner.advance()
        return known_to(self.setup, events, [side for side in self.sides if self.seats[side] == HUMAN])

    def view(self, side: str) -> View:
        return self.vantage(side).view()

    def vantage(self, side: str | None) -> Vantage:
        return Vantage(self.runner.timeline, None if side is None else self._side(side))

    def log(self, side: str | None = None) -> list[Event]:
        """All that has happened as far as `side` knows; without one, all that everybody knows."""
        steps = (*self._recorder.earlier, *self.runner.timeline.steps)
        events = (event for step in steps for event in step.events)  # type: ignore[attr-defined]
        return known_to(self.setup, events, [self._side(side)] if side else [])

    def forecast(self, option_id: str) -> Forecast | None:
        """The exact odds of an option that is on offer; None if no die decides it."""
        if self.question is None:
            raise ValueError("the battle is over")
        return self.vantage(self.question.side).forecast(self.question.option(option_id))

    def set_order(self, fighter: str, kind: str, order: str) -> None:
        """From the next such question on, "ask" before this kind of reaction, take it "auto" or "never"."""
        self.runner.orders.setdefault(fighter, {})[kind] = Order(order)

    def undo(self) -> bool:
        """Take back the caller's last answer, unless a roll, a reveal or another side has followed it."""
        return self.runner.undo()

    def copy(self) -> Match:
        return Match(self.runner.copy(), self.seats, self.names, self._recorder.copy())

    def imagine(self, side: str, seed: int = 0) -> Match:
        """A copy for search: the dice are fresh, and whatever `side` cannot know is guessed."""
        runner = self.runner.copy(self.vantage(side).imagine(Rng(f"imagined/{seed}/guesses")))
        runner.seed = f"imagined/{seed}"
        return Match(runner, self.seats, self.names)

    def snapshot(self) -> dict[str, Any]:
        timeline = self.runner.timeline
        answers = [answer.value for answer in timeline.steps[-1].answers]
        return {"state": storage.dump(timeline.start), "answers": answers}

    def record(self) -> Record:
        return Record.model_construct(
            round=self.runner.timeline.battle.round,
            round_name=self.setup.rules.round_name,
            seed=self.runner.seed,
            manual_dice=self.runner.manual_dice,
            seats=self.seats,
            names=self.names,
            orders=self.runner.orders,
            errands=self.running_orders,
            setup=self._stored_setup,
            steps=self._recorder.steps(self.runner.timeline),
        )

    def save(self, path: str | PathLike[str]) -> None:
        write_record(Path(path), self.record())

    @cached_property
    def _stored_setup(self) -> StoredSetup:
        return StoredSetup.of(self.setup)

    def _side(self, side: str) -> str:
        if side not in self.sides:
            raise ValueError(unknown("side", side, list(self.sides)))
        return side


def start(
    scenario: str | PathLike[str] = DEFAULT_SCENARIO,
    *,
    seed: int | None = None,
    seats: Mapping[str, str] | None = None,
    dice: Literal["auto", "manual"] = "auto",
    options: Mapping[str, bool] | None = None,
) -> Match:
    """Begin a scenario, given by its id or path. Every choice that no seat makes comes to the caller."""
    if dice not in ("auto", "manual"):
        raise ValueError(f'dice must be "auto" or "manual", not {dice!r}')
    setup = load_scenario(scenario if isinstance(scenario, str) else Path(scenario), options=options)
    match = Match.begin(setup, seats or {}, seed, manual_dice=dice == "manual")
    match.runner.advance()
    return match


def load(path: str | PathLike[str]) -> Match:
    match = Match.read(Path(path))
    match.runner.advance()
    return match
