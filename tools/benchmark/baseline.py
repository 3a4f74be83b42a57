"""Random play of python-chess, the yardstick that makes figures from different machines comparable."""

from __future__ import annotations

import random
import time
from collections.abc import Callable, Iterable
from dataclasses import dataclass

import chess


@dataclass
class Pace:
    play: Callable[[int], int]
    count: int = 0
    seconds: float = 0

    def lap(self, seeds: Iterable[int]) -> None:
        began = time.process_time()
        self.count += sum(map(self.play, seeds))
        self.seconds += time.process_time() - began

    @property
    def rate(self) -> float:
        return self.count / self.seconds


def random_chess_game(seed: int) -> int:
    rng, board = random.Random(seed), chess.Board()
    while not board.is_game_over():
        board.push(rng.choice(list(board.legal_moves)))
    return len(board.move_stack)
