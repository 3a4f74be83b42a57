"""A map is named by the id of a shipped one, by that of a generated field, or by its path."""

from __future__ import annotations

from pathlib import Path

from game.core.content import slug
from game.files.cache import cache_folder, trim
from game.files.fields import FieldId, generate
from game.files.folders import MAPS
from game.files.layouts.tiled_files import write_portable_map

_FIELDS = "fields"
_FIELD_BYTES = 1_000_000


def find_map(name: str, folder: Path = Path()) -> Path:
    """A field is written to the cache, unpainted, so that whatever opens a Tiled map can open it."""
    if field := FieldId.parse(name):
        path = cache_folder(_FIELDS) / f"{field}.tmx"
        trim(path.parent, "*.tmx", _FIELD_BYTES)
        write_portable_map(path, generate(*field).layout, None)
        return path
    shipped, own = MAPS / f"{slug(name)}.tmx", folder / name.replace("\\", "/")
    in_words = slug(name) == "-".join(name.lower().split()) and not own.is_file()
    return shipped if (slug(name) == name or in_words) and shipped.is_file() else own


def map_name(path: Path) -> str:
    """The reverse of `find_map`, for saves and scenarios to keep."""
    return path.stem if path.parent in (MAPS, cache_folder(_FIELDS)) else str(path.resolve())
