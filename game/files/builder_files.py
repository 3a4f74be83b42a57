"""Where the builder keeps things. A name that someone types becomes a file in the user's folder."""

from __future__ import annotations

from pathlib import Path

from game.files.file_names import file_stem
from game.files.folders import SCENARIOS, mods_folder, user_folder


def skirmishes_folder() -> Path:
    return user_folder() / "scenarios"


def skirmish_path(title: str) -> Path:
    """The file's name is the scenario's id, so it keeps clear of the shipped ones and of mods."""
    path = skirmishes_folder() / f"{file_stem(title, 'skirmish')}.yaml"
    rivals = (*SCENARIOS.glob(f"*/{path.name}"), *mods_folder().rglob(f"{path.stem}.y*ml"))
    return path.with_stem(f"{path.stem}-skirmish") if rivals and not path.exists() else path


def last_draft_path() -> Path:
    """What was in the builder when it was last closed."""
    return user_folder() / "builder.yaml"
