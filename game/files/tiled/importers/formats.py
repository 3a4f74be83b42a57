"""Tells other programs' maps by their keys, or by their suffix where that is theirs alone."""

from __future__ import annotations

import re
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from game.files.errors import BadFile, head_of
from game.files.tiled.importers.conversion import map_of
from game.files.tiled.importers.dungeons import read_donjon, read_watabou
from game.files.tiled.importers.floor_plan import FloorPlan
from game.files.tiled.importers.foundry import read_foundry_scene
from game.files.tiled.importers.json_values import JsonValue
from game.files.tiled.importers.universal_vtt import read_universal_vtt
from game.files.tiled.layers import TiledMap

UNIVERSAL_VTT_SUFFIXES = (".dd2vtt", ".uvtt", ".df2vtt")

_SEARCHED = 2**20
_TILED_KEY = re.compile(r'"(tilewidth|tiledversion)"\s*:')


class MapFormat(NamedTuple):
    name: str
    signs: tuple[str, ...]
    """Patterns that are all found near the start of such a file."""
    read: Callable[[JsonValue], FloorPlan]


_UNIVERSAL_VTT = MapFormat(
    "Universal VTT",
    (r'"(pixels_per_grid|line_of_sight)"\s*:|"image"\s*:\s*"[^"]{2000,}+\Z',),
    read_universal_vtt,
)
_FORMATS = (
    _UNIVERSAL_VTT,
    MapFormat("Foundry scene", (r'"walls"\s*:\s*\[|"tokenVision"\s*:', r'"grid"\s*:'), read_foundry_scene),
    MapFormat("Watabou dungeon", (r'"rects"\s*:\s*\[',), read_watabou),
    MapFormat("donjon dungeon", (r'"cell_bit"\s*:',), read_donjon),
)
_NOT_READ = {
    ".dungeondraft_map": "Dungeondraft’s own file. Export it from there as Universal VTT",
    ".dam": "Dungeon Alchemist’s own file. Export it from there as Universal VTT, or for Foundry",
    ".ds": "Dungeon Scrawl’s own file. Export it from there as Universal VTT, or as a picture for the lab",
    ".heic": "an HEIC photo. Save it as a JPEG, and give that to spearwall lab with --map",
}


def is_other_map(path: Path) -> bool:
    return path.suffix.lower() in _NOT_READ or format_of(path) is not None


def format_of(path: Path) -> MapFormat | None:
    if path.suffix.lower() in UNIVERSAL_VTT_SUFFIXES:
        return _UNIVERSAL_VTT
    if not head_of(path).startswith(("{", "//")) or _TILED_KEY.search(head := head_of(path, _SEARCHED)):
        return None
    return next((each for each in _FORMATS if all(re.search(sign, head) for sign in each.signs)), None)


def import_map(path: Path) -> TiledMap | None:
    """None if it is no other program's map."""
    if (what := _NOT_READ.get(path.suffix.lower())) and path.is_file():
        raise BadFile(f"{path}: this is {what}.")
    found = format_of(path)
    return map_of(found.read(JsonValue.read(path))) if found else None
