"""Finding ground worth holding, on any map: a gap that the enemy must come through, or a rise."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import partial

from game.ai.plans.plan import Ground
from game.ai.situation import Situation
from game.core.map.board import Board
from game.core.map.distances import distances
from game.core.map.grid import Cell
from game.core.tactics import Piece

_NEARBY = 6
"""The steps that a side will go from its home to take up better ground."""
_WIDEST_GAP = 4
_LONG_WAY_ROUND = 5
_GAP, _RISE, _EACH_STEP, _EACH_CELL_WIDER = 1.0, 0.6, 0.05, 0.15


def best_ground(situation: Situation, home: tuple[Cell, ...], line: Sequence[Piece]) -> Ground:
    """The best near `home` that the line can reach before the enemy; failing any, where it stands."""
    walk = distances(situation.vantage.ground, [each.cell for each in line])

    def in_time(ground: Ground) -> bool:
        ours = min((cost for cell in ground.front if (cost := walk.cost(cell)) is not None), default=None)
        return ours is not None and ours < min(map(situation.from_foes, ground.front))

    found = (*_gaps(situation, home, len(line)), *_rises(situation, home, len(line)))
    return max(filter(in_time, found), key=lambda each: each.merit, default=None) or _open(situation, line)


def _gaps(situation: Situation, home: tuple[Cell, ...], fighters: int) -> Iterator[Ground]:
    board = situation.vantage.ground
    homeward = distances(board, home)
    start = homeward.nearest(foe.cell for foe in situation.foes)
    if start is None:
        return
    direct = homeward.cost(start) or 0
    for cell in board.remember(_way_home, home, start, most=256):
        away = homeward.cost(cell) or 0
        for gap in board.remember(_narrows, cell) if away <= _NEARBY else ():
            if len(gap) <= fighters and _bars_the_way(board, gap, home, start, direct):
                yield Ground(
                    "the gap", gap, _GAP - _EACH_STEP * away - _EACH_CELL_WIDER * (len(gap) - 1), narrow=True
                )


def _way_home(board: Board, home: tuple[Cell, ...], start: Cell) -> list[Cell]:
    homeward, way = distances(board, home), [start]
    while homeward.cost(way[-1]) and (cell := homeward.nearest(step.to for step in board.steps(way[-1]))):
        if cell in way:
            break
        way.append(cell)
    return way[1:]


def _bars_the_way(
    board: Board, gap: tuple[Cell, ...], home: tuple[Cell, ...], start: Cell, direct: int
) -> bool:
    behind = [cell for cell in home if cell not in gap]
    round_about = distances(board, behind, shunned=gap).cost(start) if behind else None
    return start not in gap and (round_about is None or round_about >= direct + _LONG_WAY_ROUND)


def _narrows(board: Board, cell: Cell) -> list[tuple[Cell, ...]]:
    """The short straight rows through the cell that are shut at both ends, or the cell behind a doorway."""
    grid, half = board.grid, board.grid.directions // 2
    ways = [way for way in range(half) if grid.neighbours(cell)[way] in grid.sides(cell)]
    rows = [(*_row(board, cell, way), cell, *_row(board, cell, way + half)) for way in ways]
    walled = any(
        board.between(near, far).blocks_movement for near in grid.sides(cell) for far in grid.sides(near)
    )
    return [tuple(sorted(row)) for row in rows if len(row) <= _WIDEST_GAP] or [(cell,)] * walled


def _row(board: Board, cell: Cell, way: int) -> Iterator[Cell]:
    for _ in range(_WIDEST_GAP):
        onward = board.grid.neighbours(cell)[way]
        if all(step.to != onward for step in board.steps(cell)):
            return
        yield (cell := onward)


def _rises(situation: Situation, home: tuple[Cell, ...], fighters: int) -> Iterator[Ground]:
    """The brow: high cells from which the ground falls away toward the enemy."""
    board, from_foes = situation.vantage.ground, situation.from_foes
    brow = [
        (from_foes(cell), away, cell)
        for cell, away, below in board.remember(_brows, home, most=64)
        if any(from_foes(lower) < from_foes(cell) for lower in below)
    ]
    if brow:
        _, away, foremost = min(brow)
        front = sorted((cell for _, _, cell in brow), key=lambda cell: board.grid.span(cell, foremost))
        yield Ground("the high ground", tuple(front[: fighters + 1]), _RISE - _EACH_STEP * away)


def _brows(board: Board, home: tuple[Cell, ...]) -> list[tuple[Cell, int, list[Cell]]]:
    """Near home, each cell with a step down from it: how far off it is, and the cells below."""
    homeward = distances(board, home)
    around = dict.fromkeys(cell for own in home for cell in (own, *board.grid.within(own, _NEARBY)))
    brows = []
    for cell in around:
        level = board[cell].elevation
        below = (
            [step.to for step in board.steps(cell) if board[step.to].elevation < level] if level > 0 else []
        )
        if below and (away := homeward.cost(cell)) is not None and away <= _NEARBY:
            brows.append((cell, away, below))
    return brows


def _open(situation: Situation, line: Sequence[Piece]) -> Ground:
    """A row through the middle of the line, square to the enemy's way. Near enough is left as it stands."""
    board, from_foes = situation.board, situation.from_foes
    middle = min(line, key=lambda each: sum(situation.gap(each.cell, other) for other in line)).cell
    around = sorted(board.grid.within(middle, min(len(line), _NEARBY)), key=partial(board.grid.span, middle))
    standing = {each.cell for each in line}
    formed = [c for c in around if c in standing and abs(from_foes(c) - from_foes(middle)) <= 1]
    row = [c for c in around if c not in standing and board.fits(c) and from_foes(c) == from_foes(middle)]
    return Ground("this ground", (middle, *formed, *row)[: len(line) + 1])
