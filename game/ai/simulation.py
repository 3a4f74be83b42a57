"""Many battles between computer seats. Each depends only on its number, so jobs do not change the result."""

from __future__ import annotations

import math
import signal
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from multiprocessing import get_context
from statistics import median

from game.ai import players_for
from game.core.battle import Status
from game.core.posing import first_state
from game.core.questions import Role
from game.core.setup import Setup
from game.match.runner import Runner
from game.match.stored_setup import StoredSetup
from game.match.timeline import Timeline

_Z95 = 1.959964


@dataclass(frozen=True)
class Series:
    setup: Setup
    seats: Sequence[str]
    seed: int = 0
    swap: bool = False
    """Rotate the seats among the sides, by one each battle."""


@dataclass(frozen=True)
class Report:
    """How one battle went."""

    winning_seats: tuple[int, ...]
    rounds: int
    timed_out: bool
    choices: Counter[str]
    fates: dict[str, tuple[Status, bool]]
    """Each fighter's status at the end, and whether it was hurt."""


@dataclass
class Tally:
    seats: Sequence[str]
    reports: list[Report] = field(default_factory=list)

    @property
    def wins(self) -> list[int]:
        return [sum(seat in r.winning_seats for r in self.reports) for seat in range(len(self.seats))]

    @property
    def draws(self) -> int:
        return sum(not report.winning_seats for report in self.reports)

    @property
    def rounds_median(self) -> float:
        return median(report.rounds for report in self.reports)

    @property
    def choices(self) -> dict[str, int]:
        return dict(sorted(sum((report.choices for report in self.reports), Counter[str]()).items()))


def interval(successes: float, trials: int) -> tuple[float, float]:
    """Wilson's 95% interval for a share."""
    share, weight = successes / trials, _Z95**2 / trials
    spread = math.sqrt(weight * share * (1 - share) + weight**2 / 4)
    return max(0.0, (share + weight / 2 - spread) / (1 + weight)), min(
        1.0, (share + weight / 2 + spread) / (1 + weight)
    )


def play_battle(series: Series, number: int) -> Report:
    setup, count = series.setup, len(series.seats)
    shift = number % count if series.swap else 0
    seat_of = {side.id: (index - shift) % count for index, side in enumerate(setup.sides)}
    players = players_for({side: series.seats[seat] for side, seat in seat_of.items()})
    timeline = Timeline(first_state(setup))
    runner = Runner(timeline, f"{series.seed}/{number}", players)
    choices = Counter[str]()
    while question := timeline.question:
        answer = runner.decide()
        if question.role not in (Role.ROLL, Role.DETAIL, Role.FOLLOW_UP):
            choices[question.option(answer).verb] += 1
        timeline.answer(answer)
    battle = timeline.battle
    assert battle.outcome
    return Report(
        winning_seats=tuple(seat_of[side] for side in battle.outcome.winners),
        rounds=battle.round,
        timed_out=not battle.outcome.winners and battle.round >= setup.round_limit,
        choices=choices,
        fates={
            f.id: (f.status, setup.rules.sheet(battle, f, f.side).health < 1)
            for f in battle.fighters.values()
        },
    )


def play_series(series: Series, battles: int, jobs: int = 1) -> Iterator[Report]:
    """The reports, in the order of the battles' numbers."""
    if min(jobs, battles) == 1:
        yield from (play_battle(series, number) for number in range(battles))
        return
    brief = StoredSetup.of(series.setup).model_dump_json(), series.seats, series.seed, series.swap
    with get_context().Pool(min(jobs, battles), _start_worker, brief) as pool:
        yield from pool.imap(_play_in_worker, range(battles))


_worker_series: list[Series] = []


def _start_worker(setup: str, seats: Sequence[str], seed: int, swap: bool) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the parent, which prints what there is.
    _worker_series.append(Series(StoredSetup.model_validate_json(setup).restore(), seats, seed, swap))


def _play_in_worker(number: int) -> Report:
    return play_battle(_worker_series[0], number)
