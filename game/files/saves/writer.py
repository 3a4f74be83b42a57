"""A thread that saves in the time between frames.

Python runs one thread at a time, so a thread that simply worked on would take half of every frame. This one
works in short stints, and begins none while a frame is being made.
"""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import Executor, Future, ThreadPoolExecutor, wait
from contextlib import contextmanager
from threading import Event
from time import perf_counter, sleep

from game.match.record import Pause

THREAD: Executor = ThreadPoolExecutor(max_workers=1, thread_name_prefix="autosave")

_STINT, _REST = 0.001, 0.00005
"""Seconds. The rest lets the drawing thread in."""
_between_frames = Event()
_between_frames.set()


@contextmanager
def writing_gives_way() -> Iterator[None]:
    """Around a frame's work. Its end allows a stint, so a window with no time to spare saves too."""
    _between_frames.clear()
    try:
        yield
    finally:
        _between_frames.set()


class Writer:
    """Does jobs in the order given. Each must call its `Pause` often, so that no frame waits for long."""

    def __init__(self) -> None:
        self._jobs: deque[Future[None]] = deque()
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
        """Until every job has ended, even in the middle of a frame."""
        _between_frames.set()
        wait(self._jobs)

    def _pause(self) -> None:
        if perf_counter() - self._rested_at > _STINT:
            sleep(_REST)
            _between_frames.wait()
            self._rested_at = perf_counter()
