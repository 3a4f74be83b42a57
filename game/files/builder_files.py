"""Where the builder keeps things. A name that someone types becomes a file in the user's folder."""

from __future__ import annotations

from pathlib import Path

from game.core.content import slug
from game.files.folders import SCENARIOS, user_folder

_LONGEST_STEM = 120
"""In bytes."""
_DEVICES = {"con", "prn", "aux", "nul", *(f"{port}{n}" for port in ("com", "lpt") for n in range(10))}
"""Windows keeps these names for itself, whatever their suffix."""
MAP_SUFFIXES = (".tmx", ".tmj")


def named_file(folder: Path, name: str, noun: str) -> Path:
    """Only letters, digits and hyphens are left of the name, so it cannot lead out of the folder."""
    stem = slug(name).encode()[:_LONGEST_STEM].decode(errors="ignore").strip("-") or noun
    return folder / (f"{stem}-{noun}.yaml" if stem in _DEVICES else f"{stem}.yaml")


def skirmishes_folder() -> Path:
    return user_folder() / "scenarios"


def skirmish_path(title: str) -> Path:
    """The file's name is the scenario's id, so it keeps clear of the shipped ones."""
    path = named_file(skirmishes_folder(), title, "skirmish")
    return path.with_stem(f"{path.stem}-skirmish") if any(SCENARIOS.glob(f"*/{path.name}")) else path


def last_draft_path() -> Path:
    """What was in the builder when it was last closed."""
    return user_folder() / "builder.yaml"


def own_maps() -> list[Path]:
    return sorted(path for path in (user_folder() / "maps").glob("*") if path.suffix.lower() in MAP_SUFFIXES)
