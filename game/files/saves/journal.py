"""The autosave: a record on its first line, and on each further line what has been added to it."""

from __future__ import annotations

import json
import os
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from pydantic_core import to_json

from game.files.safe_write import naming, write_safely
from game.match.json_diff import changed, changes
from game.match.record import Pause, Record, StoredStep, no_pause

Stamp = tuple[int, int] | None


class Journal:
    """Writes one battle to one file. A line counts once its line end is written, and not before."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._stamp = _stamp(path)
        self._length = 0
        """The bytes that count."""
        self._steps: list[StoredStep] = []
        self._standing: dict[str, Any] = {}

    @property
    def untouched(self) -> bool:
        """Whether the file is as this journal found it or left it."""
        return _stamp(self.path) == self._stamp

    def write(self, record: Record, pause: Pause = no_pause) -> None:
        """Bring the file up to date. If that fails it stays good, and the next write makes up for it.

        One that another window has changed or removed is written whole, since no line would fit it.
        """
        pause()
        *finished, current = record.steps
        standing = record.model_dump(mode="json", exclude={"setup", "steps"}) | {"state": current.state}
        try:
            if self._length and self.untouched:
                self._append(self._addition(finished, current, standing))
            else:
                whole = record.to_json(pause)
                write_safely(self.path, whole)
                self._length = len(whole)
        finally:
            self._stamp = _stamp(self.path)
        self._steps, self._standing = finished, standing

    def _addition(self, finished: list[StoredStep], current: StoredStep, standing: dict[str, Any]) -> bytes:
        keep = min(len(finished), len(self._steps))
        while keep and finished[keep - 1] is not self._steps[keep - 1]:
            keep -= 1
        steps = [*finished[keep:], current.model_copy(update={"state": None})]
        addition = {
            "round": standing["round"],
            "keep": keep,
            "steps": [step.model_dump(mode="json") for step in steps],
            "changes": changes(self._standing, standing),
        }
        return to_json(addition) + b"\n"

    def _append(self, line: bytes) -> None:
        with naming(self.path), self.path.open("r+b") as file:
            file.truncate(self._length)
            file.seek(0, os.SEEK_END)
            file.write(line)
        self._length += len(line)


def folded(record: dict[str, Any], lines: Iterable[str]) -> dict[str, Any]:
    """A record's JSON with these additions made to it."""
    steps = list(record["steps"])
    standing = record | {"state": steps[-1]["state"]}
    for line in lines:
        addition = json.loads(line)
        if not 0 <= addition["keep"] < len(steps):
            raise ValueError("some of its lines are missing")
        steps[addition["keep"] :] = addition["steps"]
        for path, value in addition["changes"]:
            standing = changed(standing, path, value)
    steps[-1] = steps[-1] | {"state": standing.pop("state")}
    return standing | {"steps": steps}


def _stamp(path: Path) -> Stamp:
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_size, status.st_mtime_ns
