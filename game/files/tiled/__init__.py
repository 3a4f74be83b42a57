"""Tiled maps, as TMX or JSON: `read_map` gives what is drawn, and `read_board` what the rules see."""

from __future__ import annotations

from collections.abc import Mapping
from pathlib import Path

from game.core.board import Board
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
    return survey(read_map(path), assign)


def read_board(path: Path, assign: Mapping[str, str] | None = None) -> Board:
    return read_survey(path, assign).board
