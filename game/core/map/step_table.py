"""`Board.steps` as the searches read it: by the numbers of cells, which are quicker to look up than pairs."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import product, repeat
from typing import cast

from game.core.map.board import Board, Going, going
from game.core.map.grid import Cell
from game.core.map.terrain import WALL, Terrain

COST, _HAZARD, _STEP, _DIAGONAL = 1 << 22, 1 << 12, 2, 3
"""A weight holds cost, hazards and length: of routes that cost alike, the safer and then shorter wins."""
_BLOCK = 32
"""Even, so that hexes are shifted alike in every block."""
_MOST_SHARED_CELLS = 16_384

NumberedStep = tuple[int, int, tuple[int, ...]]
"""What to add to a cell's number to make the step, the step's weight, and what to add for its corners."""
Steps = tuple[NumberedStep, ...]


def step_table(board: Board, size: int = 1, flying: bool = False) -> StepTable:
    return board.remember(StepTable, size, flying)


class StepTable(dict[int, Steps]):
    """The steps from each cell, filled in a block at a time as searches come to it.

    Cells with the same going around them have the same steps, so the board is asked about only one of them.
    Likewise, blocks with the same ground are worked out only once. Neither holds next to a border.
    """

    def __init__(self, board: Board, size: int, flying: bool) -> None:
        self._board, self._size, self._flying = board, size, flying
        self.shared_cell = lru_cache(maxsize=_MOST_SHARED_CELLS)(self.cell)
        """As `cell`, but one tuple serves all the routes that a board keeps, and spares memory."""
        self._kinds: dict[Going, int] = {}
        self._by_block: dict[tuple[int, ...], list[list[Steps]]] = {}
        self._by_surroundings: dict[tuple[int, ...], Steps] = {}

    def number(self, cell: Cell) -> int:
        """Column by column, so that numbers sort as cells do. All cells off the board are negative."""
        x, y = cell
        return x * self._board.height + y if x < self._board.width and 0 <= y < self._board.height else -1

    def numbers(self, cells: Iterable[Cell]) -> set[int]:
        """Of those that are on the board."""
        width, height = self._board.width, self._board.height
        return {x * height + y for x, y in cells if 0 <= x < width and 0 <= y < height}

    def cell(self, number: int) -> Cell:
        return divmod(number, self._board.height)

    def cells(self, numbers: Iterable[int]) -> list[Cell]:
        return list(map(divmod, numbers, repeat(self._board.height)))

    def __missing__(self, number: int) -> Steps:
        if number < 0:
            return ()
        x, y = self.cell(number)
        self._fill_block(x - x % _BLOCK, y - y % _BLOCK)
        return self[number]

    def _fill_block(self, left: int, top: int) -> None:
        board, margin = self._board, self._size
        ground = board.remember(_terrain_in_square, left - margin, top - margin, _BLOCK + 2 * margin)
        columns = range(left, min(left + _BLOCK, board.width))
        rows = range(top, min(top + _BLOCK, board.height))
        block = len(columns), len(rows), *map(id, ground)  # A terrain is slow to hash.
        by_borders = board.remember(_cells_by_borders, self._size)
        if by_borders and not by_borders.isdisjoint(product(columns, rows)):
            block = -1, left, top
        if block not in self._by_block:
            self._by_block[block] = list(self._work_out(columns, rows, ground))
        for x, steps in zip(columns, self._by_block[block], strict=True):
            self.update(enumerate(steps, self.number((x, top))))

    def _work_out(self, columns: range, rows: range, ground: list[Terrain]) -> Iterator[list[Steps]]:
        """The steps of a block, column by column, from its `ground`, which has a margin all round."""
        board, known, margin = self._board, self._by_surroundings, self._size
        offsets, side = board.remember(_offsets_that_matter, self._size), _BLOCK + 2 * margin
        kinds = self._kinds_of_going(ground)
        for first, x in enumerate(columns, margin * side + margin):
            strips = [kinds[first + dy * side + dx :: side][: len(rows)] for dx, dy in offsets]
            if by_borders := board.remember(_cells_by_borders, self._size):
                strips.append([self.number((x, y)) if (x, y) in by_borders else -1 for y in rows])
            surroundings = list(zip(board.grid.shifts(x, rows), *strips, strict=True))
            if None in (column := list(map(known.get, surroundings))):
                for y, around in zip(rows, surroundings, strict=True):
                    if around not in known:
                        known[around] = self._ask_board((x, y))
                column = list(map(known.get, surroundings))
            yield cast(list[Steps], column)

    def _kinds_of_going(self, ground: list[Terrain]) -> list[int]:
        """A number for each cell, which those with the same going share."""
        identities = list(map(id, ground))
        kind_of = {
            identity: self._kinds.setdefault(going(each, self._flying), len(self._kinds))
            for identity, each in dict(zip(identities, ground, strict=True)).items()
        }
        return list(map(kind_of.__getitem__, identities))

    def _ask_board(self, cell: Cell) -> Steps:
        board, number = self._board, self.number(cell)
        return tuple(
            (
                self.number(to) - number,
                cost * COST + bool(board[to].hazard) * _HAZARD + (_DIAGONAL if corners else _STEP),
                tuple(self.number(corner) - number for corner in corners),
            )
            for to, cost, corners in board.steps(cell, self._size, self._flying)
        )


def _terrain_in_square(board: Board, left: int, top: int, side: int) -> list[Terrain]:
    terrain, columns = board.terrain, range(left, left + side)
    return [terrain.get((x, y), WALL) for y in range(top, top + side) for x in columns]


def _cells_by_borders(board: Board, size: int) -> set[Cell]:
    ends = {cell for between in board.borders for cell in between}
    return ends.union(*(board.grid.within(cell, size) for cell in ends))


def _offsets_that_matter(board: Board, size: int) -> set[Cell]:
    """Where the terrain lies that can bear on a cell's steps, however its row or column is shifted."""
    return {
        (part[0] - x, part[1] - y)
        for x, y in ((0, 0), (1, 1))
        for anchor in ((x, y), *board.grid.neighbours((x, y)))
        for part in board.footprint(anchor, size)
    }
