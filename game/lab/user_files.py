"""Where the lab keeps what it makes, in the user's folder."""

from __future__ import annotations

from itertools import count
from pathlib import Path

from game.files.file_names import file_stem
from game.files.folders import user_folder
from game.files.scenario.reader import scenario_paths


def last_position_path() -> Path:
    return user_folder() / "last-lab-position.yaml"


def saved_positions() -> list[Path]:
    paths = (last_position_path(), *sorted((user_folder() / "scenarios").glob("*.yaml")))
    return [path for path in paths if path.is_file()]


def fresh_path(folder: str, title: str, suffix: str) -> Path:
    """A name that no file of any kind in that folder has, nor any scenario."""
    place = user_folder() / folder
    taken = {path.stem.lower() for path in place.glob("*")} | scenario_paths().keys()
    stems = (f"{file_stem(title, 'position')}{f'-{n}' * (n > 1)}" for n in count(1))
    return place / f"{next(stem for stem in stems if stem not in taken)}{suffix}"
