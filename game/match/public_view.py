"""What `Match.view` adds for programs to the view that the screen draws and a record stores."""

from __future__ import annotations

from dataclasses import dataclass, field, fields

from game.core.display.overlays import Link
from game.core.display.view import View
from game.core.map.board import Board
from game.core.map.grid import Cell
from game.core.map.sight import sight
from game.match.vantage import Vantage


@dataclass(frozen=True, slots=True)
class TerrainView:
    blocks_movement: bool
    blocks_sight: bool
    cost: int
    cover: str
    elevation: int


class BoardView:
    """The ground as it stands, doors and fires included. It knows nothing of fighters."""

    def __init__(self, board: Board) -> None:
        self._board = board
        self.grid, self.width, self.height = board.grid.kind, board.width, board.height

    def distance(self, a: Cell, b: Cell) -> int:
        return self._board.grid.distance(a, b)

    def sees(self, a: Cell, b: Cell) -> bool:
        return a in self._board and b in self._board and sight(self._board, a, b).clear

    def can_step(self, a: Cell, b: Cell) -> bool:
        return a in self._board and any(step.to == b for step in self._board.steps(a))

    def terrain(self, cell: Cell) -> TerrainView:
        ground = self._board[cell]
        cover = ground.cover.name.lower()
        return TerrainView(ground.blocks_movement, ground.blocks_sight, ground.cost, cover, ground.elevation)


@dataclass(frozen=True, slots=True, kw_only=True)
class PublicView(View):
    board: BoardView = field(compare=False, repr=False)
    links: tuple[Link, ...]


def public_view(vantage: Vantage) -> PublicView:
    view = vantage.view()
    shared = {each.name: getattr(view, each.name) for each in fields(View)}
    return PublicView(**shared, board=BoardView(vantage.board), links=vantage.links())
