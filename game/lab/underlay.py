"""What lies under a position: its map as that was when read, before anything was painted on it."""

from __future__ import annotations

from dataclasses import dataclass
from pathlib import Path

from game.core.board import Board
from game.files.problems import BadFile
from game.files.tiled import read_board
from game.lab.pictures import Lineup, lineup_of
from game.lab.position import Position
from game.lab.sources import map_of


@dataclass(frozen=True, eq=False)
class Underlay:
    board: Board
    """The map's own, or the position's if there is no map of the same shape."""
    scenery: str
    path: Path | None
    stamp: object
    lineup: Lineup | None = None
    """How the grid lies on the map's picture, if that is all that the map shows."""

    @classmethod
    def of(cls, position: Position) -> Underlay:
        board, scenery, path = position.setup.board, position.setup.scenery, map_of(position)
        stamp = stamp_of(path) if path else None
        try:
            if path and _shape(own := read_board(path)) == _shape(board):
                return cls(own, scenery, path, stamp, lineup_of(path))
        except BadFile:
            pass
        return cls(board, scenery, path, stamp)

    @property
    def outdated(self) -> bool:
        """A file that is missing is being replaced, or is gone: either way there is nothing to read."""
        return self.path is not None and stamp_of(self.path) not in (self.stamp, None)

    def serves(self, position: Position) -> bool:
        return (self.scenery, _shape(self.board)) == (position.setup.scenery, _shape(position.setup.board))


def stamp_of(path: Path) -> tuple[int, int] | None:
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_mtime_ns, status.st_size


def _shape(board: Board) -> object:
    return board.grid, board.width, board.height
