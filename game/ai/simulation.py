"""Many battles between computer seats. Each depends only on its number, so jobs do not change the result."""

from __future__ import annotations

import json
import math
import os
import signal
import sys
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from multiprocessing import get_context
from multiprocessing.pool import Pool
from statistics import fmean, median
from typing import Any, NamedTuple

from game.ai import players_for
from game.core.battle import Battle
from game.core.events import Kind
from game.core.fighter import Fighter, Status
from game.core.questions import Role
from game.core.setup import Setup
from game.core.start import first_state
from game.core.storage import clone, dump, restore
from game.core.victory.endings import Ending, ending_of, is_maimed
from game.core.victory.judging import got_away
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
    start: Battle[Any] | None = None
    """The state between steps that each battle goes on from, if not the setup's first."""

    def seating(self, number: int) -> dict[str, int]:
        """Which of the seats each side has in that battle."""
        shift = number if self.swap else 0
        return {side.id: (index - shift) % len(self.seats) for index, side in enumerate(self.setup.sides)}

    def members(self, side: str) -> list[str]:
        """The ids of a side's fighters, without their mounts."""
        return [each.id for each in self.setup.entrants if each.side == side and not each.carrying]

    def seed_of(self, number: int) -> str:
        return f"{self.seed}/{number}"


class Fate(StrEnum):
    WOUNDED = "wounded"
    DOWNED = "downed"
    """Like a wound, it counts even if the fighter recovers. The killed count as downed too."""
    DYING = "dying"
    """Alive at the end, but not for long unless it is tended."""
    KILLED = "killed"
    SURRENDERED = "surrendered"
    FLED = "fled"


_FATES_BY_STATUS = {
    Status.DOWN: (Fate.DOWNED,),
    Status.DEAD: (Fate.DOWNED, Fate.KILLED),
    Status.SURRENDERED: (Fate.SURRENDERED,),
    Status.FLED: (Fate.FLED,),
}


@dataclass(frozen=True)
class Report:
    """How one battle went."""

    winning_seats: tuple[int, ...]
    rounds: int
    timed_out: bool
    choices: Counter[str]
    fates: dict[str, set[Fate]]
    """By fighter."""
    endings: dict[str, Ending] = field(default_factory=dict)
    maimed: frozenset[str] = frozenset()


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

    def share(
        self, fighters: Sequence[str], *fates: Fate, of: Callable[[Iterable[bool]], bool] = any
    ) -> float:
        """Of the battles, those in which any of these fighters, or with `of=all` each, met such a fate."""
        return fmean(of(not r.fates[each].isdisjoint(fates) for each in fighters) for r in self.reports)

    def ended(self, fighters: Sequence[str], *endings: Ending) -> float:
        """Of the battles, those after which any of these fighters came to such an end."""
        return fmean(any(r.endings[each] in endings for each in fighters) for r in self.reports)

    def maimed(self, fighters: Sequence[str]) -> float:
        return fmean(not r.maimed.isdisjoint(fighters) for r in self.reports)


def interval(successes: float, trials: int) -> tuple[float, float]:
    """Wilson's 95% interval for a share."""
    share, weight = successes / trials, _Z95**2 / trials
    middle, spread = share + weight / 2, math.sqrt(weight * share * (1 - share) + weight**2 / 4)
    return max(0.0, (middle - spread) / (1 + weight)), min(1.0, (middle + spread) / (1 + weight))


def cores() -> int:
    """Those that this process may use."""
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def play_battle(series: Series, number: int) -> Report:
    setup, seat_of = series.setup, series.seating(number)
    players = players_for({side: series.seats[seat] for side, seat in seat_of.items()})
    timeline = Timeline(clone(series.start) if series.start else first_state(setup))
    runner, battle = Runner(timeline, series.seed_of(number), players), timeline.battle
    choices = Counter[str]()
    fates: dict[str, set[Fate]] = {entrant.id: set() for entrant in setup.entrants}
    while question := timeline.question:
        answer = runner.decide()
        if question.role not in (Role.ROLL, Role.DETAIL, Role.FOLLOW_UP):
            choices[question.option(answer).verb] += 1
        for event in runner.step(answer):
            if event.kind is Kind.WOUND and event.amount and event.target in fates:
                fates[event.target].add(Fate.WOUNDED)
            elif event.kind is Kind.STATUS and event.actor in fates:
                fates[event.actor].update(_fates_of(battle, battle.fighters[event.actor]))
    assert battle.outcome
    for name, met in fates.items():
        met.update(_fates_of(battle, fighter := battle.fighters[name]))
        if not fighter.dead and setup.rules.wear.is_mortal(fighter):
            met.add(Fate.DYING)
    return Report(
        winning_seats=tuple(seat_of[side] for side in battle.outcome.winners),
        rounds=battle.round,
        timed_out=not battle.outcome.winners and battle.round >= setup.round_limit,
        choices=choices,
        fates=fates,
        endings={name: ending_of(battle, battle.fighters[name]) for name in fates},
        maimed=frozenset(name for name in fates if is_maimed(battle, battle.fighters[name])),
    )


def _fates_of(battle: Battle[Any], fighter: Fighter) -> tuple[Fate, ...]:
    """One who leaves by an objective's way out has not fled."""
    return () if got_away(battle, fighter) else _FATES_BY_STATUS.get(fighter.status, ())


class PackedSeries(NamedTuple):
    """A series in a form that can go to another process."""

    setup: str
    seats: tuple[str, ...]
    seed: int
    swap: bool
    start: str = ""

    @classmethod
    def of(cls, series: Series) -> PackedSeries:
        setup = StoredSetup.of(series.setup).model_dump_json()
        start = json.dumps(dump(series.start)) if series.start else ""
        return cls(setup, tuple(series.seats), series.seed, series.swap, start)

    def series(self) -> Series:
        setup = StoredSetup.model_validate_json(self.setup).restore()
        start = restore(setup, json.loads(self.start)) if self.start else None
        return Series(setup, self.seats, self.seed, self.swap, start)


def play_series(series: Series, battles: int, jobs: int = 1) -> Iterator[Report]:
    """The reports, in the order of the battles' numbers."""
    if min(jobs, battles) == 1:
        yield from (play_battle(series, number) for number in range(battles))
        return
    with pool_of(min(jobs, battles), PackedSeries.of(series)) as pool:
        yield from pool.imap(_play_in_worker, range(battles))


def pool_of(workers: int, series: PackedSeries | None = None) -> Pool:
    """Processes that leave Ctrl-C to their parent."""
    _hold_signals(held=True)
    try:
        return get_context().Pool(
            min(workers, _MOST_WORKERS.get(sys.platform, workers)), _start_worker, (series,)
        )
    finally:
        _hold_signals(held=False)


_MOST_WORKERS = {"win32": 61}
"""Windows waits on at most 63 things at once, and a pool needs two of them for itself."""
_worker_series: list[Series] = []


def _hold_signals(*, held: bool) -> None:
    """A worker inherits the hold, so that no signal reaches it before it has its own way with them."""
    if hasattr(signal, "pthread_sigmask"):
        signal.pthread_sigmask(
            signal.SIG_BLOCK if held else signal.SIG_UNBLOCK, (signal.SIGINT, signal.SIGTERM)
        )


def _start_worker(packed: PackedSeries | None) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the parent, which prints what there is.
    signal.signal(signal.SIGTERM, signal.SIG_DFL)  # A parent with a window has SDL catching it.
    _hold_signals(held=False)
    if packed:
        _worker_series.append(packed.series())


def _play_in_worker(number: int) -> Report:
    return play_battle(_worker_series[0], number)
