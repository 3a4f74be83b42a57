"""The picture of another program's map, in the file or beside it."""

from __future__ import annotations

import binascii
import re
from contextlib import suppress
from pathlib import Path, PurePosixPath
from urllib.parse import unquote

from game.files.tiled.importers.json_values import JsonValue
from game.files.tiled.nodes import excerpt, in_any_case
from game.files.tiled.pictures import Picture, open_picture

_LONGEST_PATH = 1000
_VIDEOS = (".webm", ".mp4", ".m4v", ".ogv")
_NAMESAKES = (".jpg", ".jpeg", ".webp", ".png")


def picture_in(image: JsonValue, notes: list[str]) -> Picture | None:
    """From base64 or a path, or else the one named like the map. An address on the web is never fetched."""
    text = image.text()
    prefix = re.match(r"data:[^,]{0,100},", text)
    if prefix or len(text) > _LONGEST_PATH or re.fullmatch(r"[A-Za-z0-9+/=\s]{40,}", text):
        try:
            data = binascii.a2b_base64(text[prefix.end() :] if prefix else text)
        except ValueError:
            raise image.problem("is damaged or cut short. Export the map again.") from None
        return open_picture(image.path, data)
    written = PurePosixPath(unquote(text).replace("\\", "/"))
    is_video = written.suffix.lower() in _VIDEOS
    named = _places_of(written, image.path.absolute().parent) if written.name and not is_video else []
    if path := _first_file([*named, *map(image.path.with_suffix, _NAMESAKES)]):
        return open_picture(path)
    if not written.name:
        notes.append("The map has no picture, so its ground is painted.")
    elif is_video:
        notes.append("The map’s picture is a video, so its ground is painted instead.")
    else:
        notes.append(
            f'The picture "{excerpt(written.name)}" is not beside the map, so the ground is painted.'
        )
    return None


def _places_of(written: PurePosixPath, folder: Path) -> list[Path]:
    """Foundry's paths start from its data folder, which may be any of those above."""
    if written.root == "//":
        written = PurePosixPath(written.name)
    return [folder / written, folder / written.name, *(above / written for above in folder.parents)]


def _first_file(paths: list[Path]) -> Path | None:
    for path in paths:
        with suppress(OSError, ValueError):
            if (found := in_any_case(path)).is_file():
                return found
    return None
