"""Files that the game can make again, kept in the user's folder up to a limit."""

from __future__ import annotations

from contextlib import suppress
from pathlib import Path

from game.files.folders import file_version, user_folder


def cache_folder(kind: str) -> Path:
    return user_folder() / "cache" / kind


def trim(folder: Path, pattern: str, most_bytes: int) -> None:
    """Delete the oldest of these files until the rest fit. The newest always stays."""
    known = [(version, path) for path in folder.glob(pattern) if (version := file_version(path))]
    total = 0
    for number, ((_, size), path) in enumerate(sorted(known, reverse=True)):
        total += size
        if number and total > most_bytes:
            with suppress(OSError):  # Another copy of the game has it open, or was quicker.
                path.unlink()
