"""Tiled maps, and others read as such: `read_map` gives what is drawn, `read_board` what the rules see."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace
from functools import lru_cache
from pathlib import Path

from game.core.map.board import Board
from game.files.errors import BadFile
from game.files.folders import MAPS, file_version
from game.files.tiled.boards import BoardReport, board_report
from game.files.tiled.importers.formats import import_map
from game.files.tiled.layers import TiledMap
from game.files.tiled.maps import map_from
from game.files.tiled.other_games.corrections import read_corrections
from game.files.tiled.pictures import TO_THE_LAB, is_picture
from game.files.tiled.tilesets import read_tileset
from game.files.tiled.tree_reader import read_tree
from game.files.tiled.writing import regular_geometry, write_picture_map

__all__ = [
    "BoardReport",
    "board_report",
    "corrected_report",
    "read_board",
    "read_board_report",
    "read_map",
    "read_tileset",
    "regular_geometry",
    "write_picture_map",
]


def read_map(path: Path) -> TiledMap:
    path = Path(path)
    if is_picture(path):
        raise BadFile(f"{path}: this is not a map but {TO_THE_LAB}")
    return import_map(path) or map_from(read_tree(path, "map"))


def read_board_report(path: Path, assign: Mapping[str, str] | None = None) -> BoardReport:
    """A map's board, and what was assumed to make it.

    `assign` gives brushes to layers, by name, and to tiles, as "tileset:id" or by class. It outranks the
    corrections that the user has made to this map.
    """
    if path.parent == MAPS and not assign:
        return _shipped_report(path, file_version(path))
    return corrected_report(read_map(path), assign)


def corrected_report(tiled: TiledMap, assign: Mapping[str, str] | None = None) -> BoardReport:
    try:
        corrections = read_corrections(tiled.path)
    except BadFile as error:
        report = board_report(tiled, assign)
        note = f"Your corrections to this map cannot be read: {error}"
        return replace(report, assumptions=(*report.assumptions, note))
    return board_report(tiled, assign, corrections)


@lru_cache(maxsize=4)
def _shipped_report(path: Path, version: object) -> BoardReport:
    """Battles on one map share its board, and with it the paths and sight lines already worked out."""
    return board_report(read_map(path), None)


def read_board(path: Path, assign: Mapping[str, str] | None = None) -> Board:
    return read_board_report(path, assign).board
