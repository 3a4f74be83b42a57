"""Tiled maps, as TMX or JSON: `read_map` gives what is drawn, and `read_board` what the rules see."""

from __future__ import annotations

from collections.abc import Mapping
from functools import lru_cache
from pathlib import Path

from game.core.map.board import Board
from game.files.folders import MAPS
from game.files.tiled.maps import read_map
from game.files.tiled.surveying import Survey, survey
from game.files.tiled.tilesets import read_tileset
from game.files.tiled.writing import regular_geometry, write_picture_map

__all__ = [
    "Survey",
    "read_board",
    "read_map",
    "read_survey",
    "read_tileset",
    "regular_geometry",
    "survey",
    "write_picture_map",
]


def read_survey(path: Path, assign: Mapping[str, str] | None = None) -> Survey:
    """A map's board, and what was assumed to make it.

    `assign` gives brushes to layers, by name, and to tiles, as "tileset:id" or by class.
    """
    if path.parent == MAPS and not assign:
        return _shipped_survey(path, path.stat().st_mtime_ns if path.exists() else 0)
    return survey(read_map(path), assign)


@lru_cache(maxsize=4)
def _shipped_survey(path: Path, modified: int) -> Survey:
    """Battles on one map share its board, and with it the paths and sight lines already worked out."""
    return survey(read_map(path), None)


def read_board(path: Path, assign: Mapping[str, str] | None = None) -> Board:
    return read_survey(path, assign).board
