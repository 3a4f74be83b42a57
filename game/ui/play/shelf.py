"""The player's saved battles."""

from __future__ import annotations

from itertools import count
from pathlib import Path

from game.api import Match
from game.core.content import slug
from game.files.places import user_folder


def saves_folder() -> Path:
    return user_folder() / "saves"


def saved_battles() -> list[Path]:
    """The newest first."""
    files = (path for path in saves_folder().glob("*.json") if path.is_file())
    return sorted(files, key=lambda path: path.stat().st_mtime, reverse=True)


def autosave_path(match: Match) -> Path:
    return saves_folder() / f"{slug(match.setup.scenario) or 'skirmish'}-autosave.json"


def fresh_save_path(match: Match, round_now: int) -> Path:
    """A name that no earlier save has."""
    stem = slug(f"{match.setup.scenario or 'skirmish'} {match.setup.rules.round_name} {round_now}")
    paths = (saves_folder() / f"{stem}{f'-{n}' * (n > 1)}.json" for n in count(1))
    return next(path for path in paths if not path.exists())
