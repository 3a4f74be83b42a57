"""The player's saved battles: where each kind lies, and what its file is called."""

from __future__ import annotations

import re
from collections.abc import Iterator
from contextlib import suppress
from enum import StrEnum
from itertools import count
from pathlib import Path
from urllib.parse import unquote

from game.api import Match
from game.files.errors import printable
from game.files.file_names import DEVICES
from game.files.folders import user_folder

LONGEST_NAME = 48
_ROOM_FOR_A_NUMBER = 4
_UNSAFE = re.compile(
    rf"""[\x00-\x1f<>:"/\\|?*%] | ^[.\ ] | ^(?=(?:{DEVICES})\ *(?:\.|$)).""",
    re.IGNORECASE | re.VERBOSE,
)
"""What some system forbids in a file's name, and the first letter of a name that is a Windows device."""


class SaveKind(StrEnum):
    """A kind of save, by its folder."""

    NAMED = ""
    QUICK = "quick"
    AUTO = "auto"
    FINISHED = "finished"

    @classmethod
    def of(cls, path: Path) -> SaveKind | None:
        folder = path.parent.resolve()
        return next((save_kind for save_kind in cls if save_kind.folder.resolve() == folder), None)

    @property
    def folder(self) -> Path:
        return saves_folder() / self.value

    def path(self, name: str) -> Path:
        """Any name at all gives a file in this folder, and `name_of` gives the name back."""
        safe = _UNSAFE.sub(lambda found: f"%{ord(found[0]):02X}", printable(name[:LONGEST_NAME]))
        return self.folder / f"{safe}.json"

    def paths(self, name: str) -> Iterator[Path]:
        """That name, and then the same with 2, 3 and so on."""
        name = name[: LONGEST_NAME - _ROOM_FOR_A_NUMBER]
        yield self.path(name)
        yield from (self.path(f"{name[: LONGEST_NAME - len(str(n)) - 3]} ({n})") for n in count(2))

    def fresh_path(self, name: str) -> Path:
        return next(path for path in self.paths(name) if not path.exists())


UNFINISHED = (SaveKind.NAMED, SaveKind.QUICK, SaveKind.AUTO)


def saves_folder() -> Path:
    return user_folder() / "saves"


def name_of(path: Path) -> str:
    return printable(unquote(path.stem))


def save_times(save_kinds: tuple[SaveKind, ...]) -> dict[Path, float]:
    """Each file with the time when it was written, the newest first."""
    times = {}
    for path in (path for save_kind in save_kinds for path in save_kind.folder.glob("*.json")):
        with suppress(OSError):
            if path.is_file():
                times[path] = path.stat().st_mtime
    return dict(sorted(times.items(), key=lambda item: item[1], reverse=True))


def saved_battles() -> list[Path]:
    """Those that can be played on, the newest first."""
    return list(save_times(UNFINISHED))


def slots_for(match: Match) -> SaveKind:
    """A finished battle is kept where Continue does not look."""
    return SaveKind.FINISHED if match.over else SaveKind.NAMED


def unused_slot(match: Match) -> Path:
    setup = match.setup
    when = f", {setup.rules.round_name.lower()} {match.battle.round}"
    title = setup.title[: LONGEST_NAME - _ROOM_FOR_A_NUMBER - len(when)]
    return slots_for(match).fresh_path(title + when)


def save_in_new_slot(match: Match) -> Path:
    """Save in a new slot."""
    path = unused_slot(match)
    match.save(path)
    return path
