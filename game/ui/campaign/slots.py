"""Where the player's campaigns lie."""

from __future__ import annotations

from itertools import count
from pathlib import Path

from game.files.file_names import file_stem
from game.files.folders import file_version, user_folder


def campaigns_folder() -> Path:
    """Each file here saves itself after every choice."""
    return user_folder() / "campaigns"


def copies_folder() -> Path:
    """Each file here stays as it was made."""
    return campaigns_folder() / "copies"


def battle_path(campaign: Path) -> Path:
    """Between saves of the whole campaign, a battle's answers are added to this."""
    return campaign.with_suffix(".battle")


def fresh_path(folder: Path, name: str, suffix: str = ".json") -> Path:
    stem = file_stem(name, "company")
    paths = (folder / f"{stem}{f'-{n}' * (n > 1)}{suffix}" for n in count(1))
    return next(path for path in paths if not path.exists())


def saved_campaigns() -> list[Path]:
    """The latest first, and copies last."""

    def latest_in(folder: Path) -> list[Path]:
        return sorted(folder.glob("*.json"), key=lambda path: file_version(path) or (0, 0), reverse=True)

    return latest_in(campaigns_folder()) + latest_in(copies_folder())
