"""The ways to make a match, and the commands that change one."""

from __future__ import annotations

import secrets
from collections.abc import Collection, Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from game.api.base import Given, MatchBase
from game.core import storage
from game.core.amendments.table import Amendment, read_amendment
from game.core.battle import Battle
from game.core.events import Event
from game.core.rng import Rng
from game.core.setup import Deployment, Setup
from game.files.brushes import brushes
from game.files.fighter_pictures import picture_problems
from game.files.saves.limits import check_playable, check_question, check_state
from game.files.saves.records import blaming, read_record
from game.match.real_dice import RealDice
from game.match.record import Record
from game.match.recorder import Recorder
from game.match.resuming import cut, resume, rewound
from game.match.runner import Runner
from game.match.standing_orders import Order
from game.match.timeline import Timeline
from game.match.views import known_to


class Match(MatchBase):
    """A battle in progress. `start` and `load` make one; docs/python.md lists what is public.

    It changes only by `choose`, `roll`, `overrule`, `step` and `concede`, which add to `history`.
    """

    @classmethod
    def begin(
        cls,
        setup: Setup,
        seats: Mapping[str, str],
        seed: int | str | None = None,
        *,
        manual_dice: bool = False,
        deployment: Deployment | None = None,
    ) -> Match:
        """A match at its very first question, whoever has to answer it."""
        setup = replace(setup, deployment=deployment) if deployment else setup
        return cls(Runner.begin(setup, _fresh_seed() if seed is None else seed, {}, manual_dice), seats)

    @classmethod
    def from_state(
        cls,
        battle: Battle[Any],
        seats: Mapping[str, str],
        *,
        manual_dice: bool = False,
        free_undo: bool = False,
    ) -> Match:
        """A match with fresh dice that goes on from a state between steps, such as a position in the lab."""
        timeline = Timeline(storage.clone(battle))
        return cls(Runner(timeline, _fresh_seed(), manual_dice=manual_dice, free_undo=free_undo), seats)

    @classmethod
    def read(cls, path: Path) -> Match:
        """A saved match at the very question where it was saved, whoever has to answer it."""
        notices: list[str] = []
        record = read_record(path, notices)
        with blaming(path):
            match = cls.resumed(record)
        match.source, match.notices = path, [*notices, *match.notices]
        match.notices += picture_problems(match.setup.entrants)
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
        check_playable(timeline)
        orders = {fighter: dict(kinds) for fighter, kinds in record.orders.items()}
        runner = Runner(
            timeline, record.seed, {}, record.manual_dice, orders, rolling_sides=record.rolling_sides
        )
        match = cls(runner, record.seats, record.names, Recorder(tuple(record.steps[:-1])))
        match.running_orders, match.players_view = record.errands, record.players_view
        match.refereed, match.overruled = record.refereed, record.overruled
        for side in match.sides:
            match.view(side)  # A state that does not hang together should fail here, and not on the screen.
        if not reached:
            match.notices.append("A rule has been corrected since this battle, so that round starts again.")
        if not fits:
            match.notices.append("The rules no longer play its last action as saved, so that starts again.")
        return match

    def answer(self, answer: str | int) -> list[Event]:
        """Give an option's id or a roll's total, and play on to the caller's next question."""
        return self._play_on(self.choose(answer) if isinstance(answer, str) else self.roll(answer))

    def amend(self, change: str, /, **fields: Any) -> list[Event]:
        """Make a referee's change at a fighter's turn, and play on to the caller's next question."""
        terrains = {name: brush.terrain for name, brush in brushes().items()}
        return self._play_on(self.overrule(read_amendment(change, fields, terrains)))

    def overrule(self, amendment: Amendment) -> list[Event]:
        """Make a referee's change, and go no further than the next question."""
        self.check(amendment)
        self.overruled = True
        return self.runner.timeline.amend(amendment)

    def seat_referee(self, seated: bool = True) -> None:
        self.refereed = seated and self.allows_referee
        self.overruled |= self.refereed

    def choose(self, option_id: str) -> list[Event]:
        """Take an option, and go no further than the next question. The events are everyone's."""
        return self.runner.give(option_id)

    def roll(self, total: int) -> list[Event]:
        """Give the total of real dice, and go no further than the next question."""
        return self.runner.give(total)

    def roll_for_me(self) -> list[Event]:
        """Answer a roll with the game's own dice, and play on to the caller's next question."""
        if not (self.question and self.question.rolls):
            raise ValueError("no roll is being asked for")
        return self.answer(self.decide())

    def set_dice(self, dice: str, *, roll_for: Collection[str] = ()) -> list[Event]:
        """And play on to the caller's next question. With "players", the game rolls for `roll_for` too."""
        self.real_dice = RealDice.of(dice, self.sides, [self._side(side) for side in roll_for])
        return self._play_on([])

    def step(self, decision: str | int | None = None) -> list[Event]:
        """Answer one question for the caller: by `decide`, or with what was worked out beforehand."""
        return self.runner.step(decision)

    def concede(self, side: str) -> list[Event]:
        """End the battle, at any question, as a loss for this side and its allies."""
        return self.runner.concede(self._side(side))

    def advance(self) -> list[Event]:
        """Step until the caller has a question or the battle is over."""
        return self.runner.advance()

    def set_order(self, fighter: str, kind: str, order: str) -> None:
        """From the next such question on, "ask" before this kind of reaction, take it "auto" or "never"."""
        self.runner.orders.setdefault(fighter, {})[kind] = Order(order)

    def undo(self) -> bool:
        """Take back the caller's last answer, unless a roll, a reveal or another side has followed it."""
        return self.runner.undo()

    def rewind(self) -> bool:
        """Take back the caller's last answer, roll or amendment, whatever has followed it."""
        return self._go_back(self._rewind_point())

    def take_back_roll(self) -> bool:
        """Ask again for the caller's last roll, unless its side's next order or an amendment has followed."""
        return self._go_back(self._typed_roll())

    def _go_back(self, point: Given | None) -> bool:
        if point is None:
            return False
        index, answered, answer = point
        if index >= len(self._recorder.earlier):
            self.runner.timeline = self.runner.timeline.rewound(answered)
        elif timeline := rewound(self.record(), self.setup, index, answered):
            self.runner.timeline, self._recorder = timeline, Recorder(self._recorder.earlier[:index])
        else:
            return False
        self.overruled |= not isinstance(answer.value, int)
        return True

    def copy(self) -> Match:
        twin = Match(self.runner.copy(), self.seats, self.names, self._recorder.copy())
        twin.allows_referee, twin.overruled = self.allows_referee, self.overruled
        twin.refereed = self.refereed
        return twin

    def restarted(self) -> Match:
        """The same battle and players from the start, with fresh dice."""
        again = Match.begin(self.setup, self.seats)
        again.names, again.real_dice, again.players_view = dict(self.names), self.real_dice, self.players_view
        again.seat_referee(self.refereed)
        return again

    def unscripted(self) -> Match:
        """A lesson's battle from here on, with real dice and its seats in place of the script."""
        return Match(Runner(self.runner.timeline.copy(), _fresh_seed()), self.seats)

    def imagine(self, side: str, seed: int = 0) -> Match:
        """A copy for search: the dice are fresh, and whatever `side` cannot know is guessed."""
        runner = self.runner.copy(self.vantage(side).imagine(Rng(f"imagined/{seed}/guesses")))
        runner.seed = f"imagined/{seed}"
        return Match(runner, self.seats, self.names)

    def _play_on(self, events: list[Event]) -> list[Event]:
        return known_to(self.setup, events + self.advance(), self._callers_sides)


def _fresh_seed() -> int:
    return secrets.randbelow(10**9)
