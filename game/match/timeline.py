"""A battle as a series of steps. Any position is a step's starting state plus the answers since."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from game.core.amendments.table import Amendment, amendable
from game.core.battle import Battle
from game.core.deployment import deploy
from game.core.events import Event, Kind
from game.core.questions import Flow, Option, Question
from game.core.standoff import observing_standoff
from game.core.storage import clone
from game.core.victory.carrying import follow_bearers
from game.core.victory.judging import concession, judge

CONCEDE = "concede"
AMEND = "amend"
"""Each stands in the history in place of an option's id. No system has a verb of either name."""
_MOST_SILENT_STEPS = 100_000


class Answer(NamedTuple):
    value: str | int
    """An option's id, a roll's total, CONCEDE or AMEND."""
    side: str | None = None
    secret: bool = False
    by_hand: bool = False
    """The caller gave it, rather than a seat, a standing order or the dice."""
    told: int = 0
    """How many of the step's events came before it."""
    turn: bool = False
    """It was a fighter's own choice of action."""
    amendment: Amendment | None = None


@dataclass(slots=True)
class Step:
    start: Battle[Any] | None
    """Kept for the first of each round and a watched one in progress; others are played again on demand."""
    answered: int
    rolled: int
    """How many answers, and how many rolls among them, came before this step."""
    answers: list[Answer] = field(default_factory=list)
    events: list[Event] = field(default_factory=list)


class Timeline:
    """Plays the rules forward to each question. It neither rolls nor chooses."""

    def __init__(
        self,
        battle: Battle[Any],
        answered: int = 0,
        rolled: int = 0,
        chosen: str | None = None,
        *,
        silent: bool = False,
    ) -> None:
        """Take over a state that lies between steps.

        Given the option `chosen` for its turn, it plays that one step for search: silently, keeping no copy.
        """
        self.battle = battle
        self.answered, self.rolled = answered, rolled
        self.steps: list[Step] = []
        self.question: Question | None = None
        self._watched = False
        self._halting = chosen is not None
        battle.silent = silent or self._halting
        self._kept_round = battle.round if battle.silent else -1
        self._flow = self._open_step(chosen)
        self._run(None)

    @property
    def start(self) -> Battle[Any]:
        """The state that the step in progress began in."""
        return self.watch()

    def watch(self) -> Battle[Any]:
        """Keep `start` ready from now on, and return it. Play that nobody copies or saves is spared that."""
        self._watched, current = True, self.steps[-1]
        if current.start is None:
            ((previous, state),) = self.finished_steps(len(self.steps) - 2)
            current.start = _play_step(clone(state), previous.answers)
        return current.start

    def answer(self, value: object, *, by_hand: bool = False) -> list[Event]:
        """Answer the question and play on to the next. A wrong answer raises and changes nothing."""
        question = self.question
        if question is None:
            raise ValueError("the battle is over")
        reply: Option | int
        given: str | int
        if question.rolls:
            if not isinstance(value, int) or isinstance(value, bool) or value not in question.rolls.totals:
                totals = question.rolls.totals
                raise ValueError(
                    f"{question.rolls} gives a total from {totals[0]} to {totals[-1]}, not {value!r}"
                )
            reply = given = value
            self.rolled += 1
        else:
            reply = question.option(value)
            given = reply.id
        step = self.steps[-1]
        step.answers.append(
            Answer(given, question.side, question.secret, by_hand, len(step.events), question.turn)
        )
        self.answered += 1
        return self._run(reply)

    def concede(self, side: str) -> None:
        """The question stands, and the battle ends as soon as the step in progress does."""
        if self.question is None:
            raise ValueError("the battle is over")
        step, self.battle.conceded = self.steps[-1], side
        step.answers.append(Answer(CONCEDE, side, by_hand=True, told=len(step.events)))
        self.answered += 1

    def check(self, amendment: Amendment) -> Question:
        """Raises ValueError unless it can be made now. Returns the question that it would put off."""
        question = self.question
        if question is None:
            raise ValueError("the battle is over")
        if not question.turn:
            raise ValueError(f"the referee amends a battle at a fighter's turn, not at {question.prompt!r}")
        amendment.check(self.battle)
        return question

    def amend(self, amendment: Amendment) -> list[Event]:
        """Make the referee's change, and play on to the next question. A wrong one changes nothing."""
        question, step = self.check(amendment), self.steps[-1]
        step.answers.append(
            Answer(AMEND, question.side, by_hand=True, told=len(step.events), amendment=amendment)
        )
        self.answered += 1
        return self._run(amendment)

    def replay(self, answers: Iterable[Answer]) -> None:
        for answer in answers:
            if answer.value == CONCEDE and answer.side:
                self.concede(answer.side)
            elif answer.amendment:
                self.amend(answer.amendment)
            else:
                self.answer(answer.value, by_hand=answer.by_hand)

    def halt_after_step(self) -> None:
        """For search on an imagined copy: ask nothing more once the step in progress is over."""
        self._halting = True

    def copy(self) -> Timeline:
        self.watch()
        return self.rewound(self.answered)

    def rewound(self, answered: int) -> Timeline:
        """An independent timeline that stands where this one did after that many answers."""
        first = next(i for i in reversed(range(len(self.steps))) if self._restarts(i, answered))
        restart = self.steps[first]
        assert restart.start
        twin = Timeline(clone(restart.start), restart.answered, restart.rolled)
        twin.replay([a for step in self.steps[first:] for a in step.answers][: answered - twin.answered])
        twin.steps[:0] = self.steps[:first]
        return twin

    def finished_steps(
        self, since: int, state: Battle[Any] | None = None
    ) -> Iterator[tuple[Step, Battle[Any]]]:
        """Each finished step from that index on, with the state that it began in.

        Given the first one's `state`, it need not play the round again up to there.
        """
        last = len(self.steps) - 1
        kept = (i for i in range(min(since, last), -1, -1) if self.steps[i].start)
        for index in range(since if state else next(kept, last), last):
            step = self.steps[index]
            state = step.start or state
            assert state
            if index >= since:
                yield step, state
            if index + 1 < last and not self.steps[index + 1].start:
                state = _play_step(clone(state), step.answers)

    def _restarts(self, index: int, answered: int) -> bool:
        return self.steps[index].start is not None and self.steps[index].answered <= answered

    def _open_step(self, chosen: str | None = None) -> Flow[None] | None:
        battle = self.battle
        battle.events = []
        if self.steps and (finished := self.steps[-1]).start:
            if finished.start.round == self._kept_round:
                finished.start = None
            else:
                self._kept_round = finished.start.round
        start = clone(battle) if self._watched or battle.round != self._kept_round else None
        self.steps.append(Step(start, self.answered, self.rolled, [], battle.events))
        return None if battle.outcome else _judged_step(battle, chosen)

    def _run(self, reply: Option | int | Amendment | None) -> list[Event]:
        events: list[Event] = []
        seen = len(self.battle.events)
        for _ in range(_MOST_SILENT_STEPS):
            if self._flow is None:
                self.question = None
                return events
            try:
                self.question = self._flow.send(reply)
            except StopIteration:
                events += self.battle.events[seen:]
                self._flow, reply, seen = None if self._halting else self._open_step(), None, 0
            else:
                return events + self.battle.events[seen:]
        raise RuntimeError("the rules neither ask a question nor end the battle")


def _judged_step(battle: Battle[Any], chosen: str | None = None) -> Flow[None]:
    if battle.deploying:
        yield from deploy(battle)
    else:
        step = battle.setup.rules.play.step(battle, chosen)
        step = step if battle.silent else amendable(battle, step)
        yield from observing_standoff(battle, step) if battle.standoff else step
        if not battle.in_suspense:
            battle.outcome = battle.outcome or judge(battle)
            if not battle.outcome:
                follow_bearers(battle)
    if battle.conceded:
        battle.outcome = concession(battle, battle.conceded)
    if battle.outcome:
        names = " and ".join(battle.setup.side(side).name for side in battle.outcome.winners)
        battle.tell(Kind.END, f"Victory for {names}" if names else "A draw", battle.outcome.reason)


def _play_step(battle: Battle[Any], answers: list[Answer]) -> Battle[Any]:
    flow = _judged_step(battle)
    question = next(flow, None)
    for answer in answers:
        assert question
        if answer.value == CONCEDE:
            battle.conceded = answer.side
            continue
        try:
            reply = answer.amendment or (answer.value if question.rolls else question.option(answer.value))
            question = flow.send(reply)
        except StopIteration:
            break
    battle.events = []
    return battle
