"""Tiled maps, as TMX or JSON: `read_map` gives what is drawn, and `read_board` what the rules see."""

from __future__ import annotations

from collections.abc import Mapping
from functools import lru_cache
from pathlib import Path

from game.core.map.board import Board
from game.files.folders import MAPS, file_version
from game.files.tiled.boards import BoardReport, board_report
from game.files.tiled.maps import read_map
from game.files.tiled.tilesets import read_tileset
from game.files.tiled.writing import regular_geometry, write_picture_map

__all__ = [
    "BoardReport",
    "board_report",
    "read_board",
    "read_board_report",
    "read_map",
    "read_tileset",
    "regular_geometry",
    "write_picture_map",
]


def read_board_report(path: Path, assign: Mapping[str, str] | None = None) -> BoardReport:
    """A map's board, and what was assumed to make it.

    `assign` gives brushes to layers, by name, and to tiles, as "tileset:id" or by class.
    """
    if path.parent == MAPS and not assign:
        return _shipped_report(path, file_version(path))
    return board_report(read_map(path), assign)


@lru_cache(maxsize=4)
def _shipped_report(path: Path, version: object) -> BoardReport:
    """Battles on one map share its board, and with it the paths and sight lines already worked out."""
    return board_report(read_map(path), None)


def read_board(path: Path, assign: Mapping[str, str] | None = None) -> Board:
    return read_board_report(path, assign).board
