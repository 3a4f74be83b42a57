"""What lies under a position: its map as that was when read, before anything was painted on it."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path

from game.core.map.board import Board
from game.files.errors import BadFile
from game.files.folders import file_version
from game.files.tiled import board_report, read_map
from game.lab.picture_grid import PictureGrid, picture_grid_of
from game.lab.position import Position
from game.lab.starting_positions import map_of

_MOST_WATCHED = 100
"""They are looked at for every frame, and a collection of images may have thousands."""


@dataclass(frozen=True, eq=False)
class BaseMap:
    board: Board
    """The map's own, or the position's if there is no map of the same shape."""
    scenery: str
    path: Path | None
    versions: Mapping[Path, object]
    """Of the map's file and those that it is made from, when they were read."""
    picture_grid: PictureGrid | None = None
    """How the grid lies on the map's picture, if that is all that the map shows."""

    @classmethod
    def of(cls, position: Position, watched: Iterable[Path] = ()) -> BaseMap:
        """The `watched` files are still watched if the map cannot be read, as one may be the cause."""
        board, scenery, path = position.setup.board, position.setup.scenery, map_of(position)
        if not path:
            return cls(board, scenery, None, {})
        versions = {path: file_version(path)}
        try:
            tiled = read_map(path)
            own = board_report(tiled, dict(position.setup.assigned)).board
        except BadFile:
            return cls(board, scenery, path, {each: file_version(each) for each in watched} | versions)
        parts = [*tiled.sources, *sorted(picture.path for picture in tiled.pictures)]
        versions |= {each: file_version(each) for each in parts[:_MOST_WATCHED]}
        if _shape(own) != _shape(board):
            return cls(board, scenery, path, versions)
        return cls(own, scenery, path, versions, picture_grid_of(path))

    @property
    def outdated(self) -> bool:
        """A file that is missing is being replaced, or is gone: either way there is nothing to read."""
        return any(file_version(path) not in (version, None) for path, version in self.versions.items())

    def serves(self, position: Position) -> bool:
        return (self.scenery, _shape(self.board)) == (position.setup.scenery, _shape(position.setup.board))


def _shape(board: Board) -> object:
    return board.grid, board.width, board.height
