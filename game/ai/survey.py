"""The field as one fighter sees it: its friends and foes, and who could get at whom."""

from __future__ import annotations

from collections.abc import Callable
from functools import cache, cached_property

from game.core.map.distances import distances
from game.core.map.grid import Cell
from game.core.tactics import Piece
from game.match.vantage import Vantage

LONGEST_REACH = 5
_SWIFT = 1.4
_IMPATIENCE = 4


class Survey:
    def __init__(self, vantage: Vantage, pieces: dict[str, Piece], fighter: str) -> None:
        self.vantage, self.question, self.board = vantage, vantage.question, vantage.board
        self.pieces, self.me = pieces, pieces[fighter]
        self.friends = [piece for piece in pieces.values() if piece.friendly and piece is not self.me]
        self.foes = [pieces[name] for name in vantage.foes(fighter) if name in pieces]
        self.side = [self.me, *self.friends]

    @cached_property
    def odds(self) -> float:
        """Its side's strength, as a share of the enemy's."""
        ours, theirs = (sum(each.measure.strength for each in side) for side in (self.side, self.foes))
        return ours / max(theirs, 1e-9)

    @cached_property
    def has_surprise(self) -> bool:
        return 2 * sum(foe.measure.surprised for foe in self.foes) > len(self.foes)

    @cached_property
    def impatient(self) -> bool:
        """Now and then a side that must win by force takes a chance that it would rather not."""
        return self.vantage.round % _IMPATIENCE == 0 and not self.vantage.time_favours()

    @property
    def stands_over_the_beaten(self) -> bool:
        """Whether the only enemies in sight are past fighting, and it is not yet time to look for others."""
        return not (self.foes or self.impatient or all(each.friendly for each in self.pieces.values()))

    def gap(self, cell: Cell, piece: Piece) -> int:
        distance = self.board.grid.distance
        return (
            distance(cell, piece.cell)
            if len(piece.cells) == 1
            else min(distance(cell, c) for c in piece.cells)
        )

    def nearest_foe(self, cell: Cell) -> int:
        return min((self.gap(cell, foe) for foe in self.foes), default=self.board.width)

    def assailants(self, cell: Cell) -> int:
        """How many foes could strike whoever stood there, without moving."""
        armed = (foe for foe in self.foes if not (foe.measure.range or foe.measure.surprised))
        return sum(self.reaches(foe, cell) for foe in armed)

    def out_of_lunge(self, cell: Cell) -> bool:
        """Whether no foe could come and strike whoever stood there."""
        return all(self.gap(cell, foe) > foe.measure.lunge for foe in self.foes if not foe.measure.range)

    def outnumbered_by(self, cell: Cell) -> int:
        """How many more free foes than free friends could get to whoever stood there."""
        ready = (each for each in self.pieces.values() if not (each.measure.range or each.measure.surprised))
        free = (each for each in ready if each.id not in self.engaged)
        near = (each for each in free if each is self.me or self.gap(cell, each) <= each.measure.lunge)
        return max(0, sum(-1 if each.friendly else 1 for each in near))

    def reaches(self, piece: Piece, cell: Cell) -> bool:
        reach = piece.measure.reach
        return self.gap(cell, piece) <= reach and any(self.board.gap(c, cell) <= reach for c in piece.cells)

    def is_swift(self, piece: Piece) -> bool:
        """Whether it far outpaces most of its enemies, as a rider does."""
        enemies = self.foes if piece.friendly else self.side
        return 2 * sum(piece.measure.stride >= _SWIFT * each.measure.stride for each in enemies) > len(
            enemies
        )

    @cached_property
    def engaged(self) -> set[str]:
        """Those of either side who are hand to hand with someone."""
        return {
            each.id
            for own in self.side
            for foe in self.foes
            if self.gap(own.cell, foe) <= LONGEST_REACH
            and (self.reaches(own, foe.cell) or self.reaches(foe, own.cell))
            for each in (own, foe)
        }

    @cached_property
    def from_foes(self) -> Callable[[Cell], float]:
        """Each cell's steps from the nearest foe, were the doors open; by air if there is no way."""
        walk = distances(self.vantage.ground, [foe.cell for foe in self.foes])
        return cache(lambda cell: self.nearest_foe(cell) if (cost := walk.cost(cell)) is None else cost)

    @cached_property
    def size(self) -> int:
        footprint = self.board.footprint
        return next(size for size in (1, 2, 3) if len(footprint(self.me.cell, size)) >= len(self.me.cells))
