"""Painted pictures, made one at a time by another process and kept in the cache.

The painter never runs in the game's own process, where it would hold up frames and leave its memory behind.
"""

from __future__ import annotations

import os
import subprocess
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from hashlib import blake2b
from pathlib import Path
from tempfile import TemporaryFile

import pygame

from game.files.cache import cache_folder, trim
from game.files.layouts.layout import Layout

CACHE_BYTES = 64_000_000
_FORGOTTEN = 0.5
"""Seconds. A picture that nobody has asked for in this long gives way to another."""
_GAME = Path(__file__).parents[2]
_SCRIPT = f"""
import sys
sys.path[0] = {str(_GAME.parent)!r}
import types
sys.modules["game"] = package = types.ModuleType("game")
package.__path__ = [{str(_GAME)!r}]
from game.ui.painter.worker import work
work()
"""
"""It goes round the package's own `__init__`, which would load every rule and seat for nothing."""
_THRIFT = {
    "OPENBLAS_NUM_THREADS": "1",
    "MALLOC_MMAP_THRESHOLD_": "33554432",
    "MALLOC_TRIM_THRESHOLD_": "1000000000",
}
"""No idle threads, and with glibc each freed raster is used again, rather than asked for anew."""


class Painting:
    """The picture of a layout, which may not have been painted yet."""

    def __init__(self, layout: Layout) -> None:
        self.source = layout.model_dump_json(exclude={"zones", "walls"}).encode()
        self.path = (
            cache_folder("pictures") / f"{blake2b(_painter() + self.source, digest_size=12).hexdigest()}.jpg"
        )

    def load(self) -> pygame.Surface | None:
        """None if it is missing. One that is damaged is thrown away."""
        try:
            picture = pygame.image.load(self.path)
        except (pygame.error, OSError):
            with suppress(OSError):
                self.path.unlink()
            return None
        with suppress(OSError):
            self.path.touch()  # So that those least lately seen are the ones trimmed.
        return picture


class PaintingQueue:
    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self.enabled = False
        """Only a window paints in the background."""
        self.finished = self._seen = 0
        """How many pictures there have been, so that a kept drawing can tell when it may be out of date."""
        self._clock, self._last_asked = clock, 0.0
        self._job: tuple[Path, subprocess.Popen[bytes]] | None = None
        self._next: Painting | None = None
        self._failed: set[Path] = set()

    def is_ready(self, painting: Painting) -> bool:
        """Asking is what has it painted."""
        if not self.enabled:
            return False
        self._collect()
        if painting.path.exists():
            return True
        if self._job and self._job[0] == painting.path:
            self._last_asked = self._clock()
        else:
            self._next = painting
            self._move_on()
        return False

    def update(self) -> bool:
        """Keep the work going, and say whether a picture has been finished since the last call."""
        self._collect()
        self._move_on()
        seen, self._seen = self._seen, self.finished
        return seen != self.finished

    def wait_for(self, painting: Painting) -> None:
        """Until it is painted, or has failed."""
        if self._job and self._job[0] != painting.path:
            self.stop()
        if not self._job:
            self._start(painting)
        self._finish()

    def stop(self) -> None:
        if self._job:
            (_, process), self._job = self._job, None
            process.kill()
            process.wait()

    def _collect(self) -> None:
        if self._job and self._job[1].poll() is not None:
            self._finish()

    def _move_on(self) -> None:
        if self._next and (not self._job or self._clock() - self._last_asked > _FORGOTTEN):
            self.stop()
            painting, self._next, self._last_asked = self._next, None, self._clock()
            self._start(painting)

    def _start(self, painting: Painting) -> None:
        if painting.path in self._failed or painting.path.exists():
            return
        try:
            trim(painting.path.parent, "*", CACHE_BYTES)
            with TemporaryFile() as source:  # A pipe could fill, and stall the frame.
                source.write(painting.source)
                source.seek(0)
                command = [sys.executable, "-c", _SCRIPT, str(painting.path)]
                process = subprocess.Popen(
                    command, stdin=source, env=os.environ | _THRIFT, start_new_session=True
                )
                self._job = painting.path, process
        except OSError:
            self._failed.add(painting.path)

    def _finish(self) -> None:
        """One that fails has said why on standard error, and is not tried again."""
        if self._job:
            (path, process), self._job = self._job, None
            if process.wait():
                self._failed.add(path)
            else:
                self.finished += 1


QUEUE = PaintingQueue()


@cache
def _painter() -> bytes:
    """A digest of its code and art, so that another painter's pictures are never shown."""
    folder = _GAME / "ui" / "painter"
    files = sorted(path for kind in ("*.py", "*.yaml", "*/*.svg") for path in folder.glob(kind))
    return blake2b(b"".join(path.read_bytes() for path in files)).digest()
