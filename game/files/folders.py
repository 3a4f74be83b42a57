"""Where the game's own files and the user's lie."""

from __future__ import annotations

import os
from pathlib import Path

from platformdirs import user_data_path

_PACKAGE = Path(__file__).resolve().parent.parent
# A wheel carries the data inside the package; a checkout has it beside.
_DATA = _PACKAGE / "_data" if (_PACKAGE / "_data").exists() else _PACKAGE.parent

ASSETS = _DATA / "assets"
SCENARIOS = ASSETS / "scenarios"
LESSONS = ASSETS / "lessons"
MAPS = _DATA / "maps"
RULE_PAGES = _DATA / "docs" / "rules"


def user_folder() -> Path:
    """Saves, settings and mods. SPEARWALL_HOME puts them somewhere other than the platform's usual place."""
    return Path(os.environ.get("SPEARWALL_HOME") or user_data_path("spearwall", appauthor=False))


def mods_folder() -> Path:
    return user_folder() / "mods"


def file_version(path: Path) -> tuple[int, int] | None:
    """Changes whenever the file does. None if it is missing."""
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_mtime_ns, status.st_size
