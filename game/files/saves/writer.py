"""A thread that saves in the time that the window has to spare."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import Executor, Future, ThreadPoolExecutor, wait
from time import perf_counter, sleep

from game.match.record import Pause

THREAD: Executor = ThreadPoolExecutor(max_workers=1, thread_name_prefix="autosave")

_STINT, _REST = 0.0003, 0.00005
"""Seconds. Python runs one thread at a time, and one that does not rest keeps the others out for 5 ms."""


class Writer:
    """Does jobs in the order given. Each must call its `Pause` often, so that no frame waits for long."""

    def __init__(self) -> None:
        self._jobs: deque[Future[None]] = deque()
        self._awaited = False
        self._rested_at = 0.0

    @property
    def busy(self) -> bool:
        """Whether any job's outcome has yet to be taken."""
        return bool(self._jobs)

    def start(self, job: Callable[[Pause], None]) -> None:
        self._jobs.append(THREAD.submit(job, self._pause))

    def outcomes(self) -> Iterator[BaseException | None]:
        """For each job that has ended since the last call, what it raised, if anything."""
        while self._jobs and self._jobs[0].done():
            yield self._jobs.popleft().exception()

    def wait(self) -> None:
        self._awaited = True
        wait(self._jobs)
        self._awaited = False

    def _pause(self) -> None:
        if not self._awaited and perf_counter() - self._rested_at > _STINT:
            sleep(_REST)
            self._rested_at = perf_counter()
