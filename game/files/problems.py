"""How a bad file is reported: every problem at once, each with its file, place and cause."""

from __future__ import annotations

from collections.abc import Iterable
from pathlib import Path

LARGEST_FILE = 256 * 2**20


class BadFile(ValueError):
    def __init__(self, *problems: str) -> None:
        super().__init__("\n".join(problems))
        self.problems = problems

    @classmethod
    def of(cls, errors: Iterable[BadFile]) -> BadFile:
        return cls(*dict.fromkeys(problem for error in errors for problem in error.problems))


def read_bytes(path: Path, limit: int = LARGEST_FILE) -> bytes:
    try:
        if not path.is_file():
            raise BadFile(f"{path}: {'this is not an ordinary file' if path.exists() else 'no such file'}")
        if path.stat().st_size > limit:
            raise BadFile(f"{path}: the file is larger than the limit of {limit // 2**20} MB")
        return path.read_bytes()
    except OSError as error:
        raise BadFile(f"{path}: cannot be read: {error.strerror}") from error
