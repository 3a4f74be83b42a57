"""The one thread on which the computer thinks, so that the window goes on drawing meanwhile."""

from __future__ import annotations

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor, wait
from typing import Generic, TypeVar

T = TypeVar("T")

_THREAD = ThreadPoolExecutor(max_workers=1, thread_name_prefix="computer")
_QUICK = 0.004
"""Seconds that a frame waits for the computer, so that its quick answers cost no frame each."""


class Thought(Generic[T]):
    """Work that has been handed to that thread. Whatever it reads must stay as it is until it is ready."""

    def __init__(self, work: Callable[[], T]) -> None:
        self._future = _THREAD.submit(work)

    def ready(self) -> bool:
        return bool(wait([self._future], _QUICK).done)

    def result(self) -> T:
        """Waits for it, and raises whatever the work did."""
        return self._future.result()
