"""Plays a skirmish over and over in other processes, so that whoever asks for its odds never waits."""

from __future__ import annotations

import os
import pickle
import subprocess
import sys
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from itertools import count, takewhile
from pathlib import Path
from threading import Condition, Thread

from game.ai.simulation import PackedSeries, Report, Series, Tally, cores, play_battle

BATTLES = 100

_MOST_WORKERS = 4
_KILL_AFTER = 1.5
"""Seconds to wait for a battle that nobody wants any more, before replacing its worker."""
_NICENESS = 10


@dataclass(eq=False)
class _Job:
    series: Series
    begun: int = 0
    reports: dict[int, Report] = field(default_factory=dict)
    """By the battles' numbers."""
    failed: bool = False

    @cached_property
    def brief(self) -> PackedSeries:
        return PackedSeries.of(self.series)


class BackgroundOdds:
    """A thread waits on each worker. One core is left for the window."""

    def __init__(self, battles: int = BATTLES) -> None:
        self.battles = battles
        self._job: _Job | None = None
        self._closed = False
        self._changed = Condition()
        self._threads: list[Thread] = []

    @property
    def tally(self) -> Tally | None:
        """The first so many battles, if any. One that ends early waits its turn, or short ones would lead."""
        job = self._job
        if not job or 0 not in job.reports:
            return None
        return Tally(job.series.seats, [job.reports[n] for n in takewhile(job.reports.__contains__, count())])

    @property
    def failed(self) -> bool:
        return bool(self._job and self._job.failed)

    def ask(self, series: Series | None, played: Tally | None = None) -> None:
        """Drop the battles so far, and start on these, after the first few if they have been `played`."""
        reports = dict(enumerate(played.reports if played else ()))
        with self._changed:
            self._job = _Job(series, len(reports), reports) if series else None
            self._changed.notify_all()
        while series and len(self._threads) < min(max(cores() - 1, 1), _MOST_WORKERS):
            self._threads.append(Thread(target=self._serve, daemon=True))
            self._threads[-1].start()

    def close(self) -> None:
        self._closed = True
        self.ask(None)

    def _serve(self) -> None:
        worker = _Worker()
        while turn := self._next_battle():
            job, _ = turn
            playing = Thread(target=worker.play, args=turn, daemon=True)
            playing.start()
            while playing.is_alive():
                playing.join(_KILL_AFTER)
                if playing.is_alive() and job is not self._job:
                    worker.kill()
        worker.dismiss()

    def _next_battle(self) -> tuple[_Job, int] | None:
        """Wait until there is one to play; None once closed."""
        with self._changed:
            while not self._closed:
                if (job := self._job) and job.begun < self.battles and not job.failed:
                    job.begun += 1
                    return job, job.begun - 1
                self._changed.wait()
        return None


class _Worker:
    """A process that is started when first needed, and again after it has died."""

    def __init__(self) -> None:
        self._process: subprocess.Popen[bytes] | None = None

    def play(self, job: _Job, number: int) -> None:
        try:
            process = self._process = self._process or _start()
            assert process.stdin
            assert process.stdout
            pickle.dump((job.brief, number), process.stdin)
            process.stdin.flush()
            job.reports[number] = pickle.load(process.stdout)
        except (OSError, EOFError, pickle.UnpicklingError):
            job.failed = True
            self.dismiss()

    def kill(self) -> None:
        if process := self._process:
            process.kill()

    def dismiss(self) -> None:
        if process := self._process:
            self._process = None
            with suppress(OSError), process:
                process.kill()


def _start() -> subprocess.Popen[bytes]:
    """Not by `multiprocessing`, which would either fork the window or run the caller's script again."""
    home = str(Path(__file__).parents[2])
    script = f"import sys; sys.path[0] = {home!r}; from {__name__} import work; work()"
    pipe = subprocess.PIPE
    return subprocess.Popen([sys.executable, "-c", script], stdin=pipe, stdout=pipe, start_new_session=True)


def work() -> None:
    """A worker's whole life. It ends when the game does, however that ends."""
    if hasattr(os, "nice"):
        os.nice(_NICENESS)
    series_of = lru_cache(maxsize=1)(PackedSeries.series)
    with suppress(EOFError, OSError, pickle.UnpicklingError):
        while True:
            brief, number = pickle.load(sys.stdin.buffer)
            pickle.dump(play_battle(series_of(brief), number), sys.stdout.buffer)
            sys.stdout.buffer.flush()
    os._exit(0)  # Leaving in the usual way would complain that standard output is closed.
