"""A map goes by its name if it is shipped, in the user's folder or a generated field, or else by its path."""

from __future__ import annotations

from pathlib import Path

from game.core.content import slug, unknown
from game.files.cache import cache_folder, trim
from game.files.errors import BadFile
from game.files.fields import FieldId, generate, why_no_field
from game.files.folders import MAPS, user_folder
from game.files.layouts.tiled_files import write_portable_map
from game.files.tiled.importers.formats import UNIVERSAL_VTT_SUFFIXES

_SUFFIXES = (".tmx", ".tmj", ".json", *UNIVERSAL_VTT_SUFFIXES)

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
    if (slug(name) == name or in_words) and shipped.is_file():
        return shipped
    if own.is_file() or own.name != name:
        return own
    return next((path for path in own_maps() if slug(name) in (slug(path.stem), slug(path.name))), own)


def map_called(name: str) -> Path:
    """As `find_map`, but a name that is no file's and no map's is refused with the nearest."""
    path = find_map(name)
    if not path.exists() and not path.suffix:
        raise BadFile(why_no_field(name) or unknown("map", name, list(named_maps())))
    return path


def own_maps() -> list[Path]:
    return sorted(path for path in (user_folder() / "maps").glob("*") if path.suffix.lower() in _SUFFIXES)


def named_maps() -> dict[str, Path]:
    """The user's maps and then the shipped ones, each under the name that `map_name` gives it."""
    return {map_name(path): path for path in (*own_maps(), *sorted(MAPS.glob("*.tmx")))}


def map_name(path: Path) -> str:
    """The reverse of `find_map`, for saves and scenarios to keep."""
    if path.parent in (MAPS, cache_folder(_FIELDS)):
        return path.stem
    if path.resolve().parent == (user_folder() / "maps").resolve():
        for name in (slug(path.stem), path.name):
            if not FieldId.parse(name) and find_map(name, path.parent).resolve() == path.resolve():
                return name
    return str(path.resolve())
