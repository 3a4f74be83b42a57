"""The speed of the rules and of the computer's seats."""

from __future__ import annotations

import random
import subprocess
import sys
import time
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import partial

import chess

import game
from game.ai import players_for
from game.core.setup import Setup
from game.match.runner import Runner
from tools.benchmark.fields import lines_of_battle
from tools.benchmark.figures import Figure

_LAPS = 60
_LARGE_BATTLES = 6
_SIMULATED_BATTLES = 400


@dataclass
class _Pace:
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


def _random_battle(seed: int) -> int:
    rng, match, decisions = random.Random(seed), game.start("mirror-mythras", seed=seed), 0
    while match.question:
        match.answer(rng.choice(match.question.options).id)
        decisions += 1
    return decisions


def _random_chess_game(seed: int) -> int:
    rng, board = random.Random(seed), chess.Board()
    while not board.is_game_over():
        board.push(rng.choice(list(board.legal_moves)))
    return len(board.move_stack)


def random_play() -> Iterator[Figure]:
    """The two take turns, so that a busy machine slows both alike."""
    ours, theirs = _Pace(_random_battle), _Pace(_random_chess_game)
    game.start("mirror-mythras")  # Imports the rules and reads the files, as `import chess` has done.
    for lap in range(_LAPS):
        ours.lap([lap])
        theirs.lap(range(5 * lap, 5 * lap + 5))
    method = (
        f"{ours.rate:,.0f} decisions against {theirs.rate:,.0f} chess moves a second, over {_LAPS} battles"
    )
    name = "Random play of `mirror-mythras`"
    yield Figure(name, ours.rate / theirs.rate, "× python-chess", 0.1, method, at_least=True)


def two_cores() -> Iterator[Figure]:
    def seconds(jobs: int) -> float:
        flags = f"mirror-mythras -n {_SIMULATED_BATTLES} --seats recruit,recruit --jobs {jobs} --json".split()
        began = time.perf_counter()
        subprocess.run([sys.executable, "-m", "game", "simulate", *flags], capture_output=True, check=True)
        return time.perf_counter() - began

    one, two = seconds(1), seconds(2)
    method = f"{_SIMULATED_BATTLES} battles in {two:.1f} s against {one:.1f} s"
    yield Figure("`simulate` on two cores", one / two, "× one core", 1.7, method, at_least=True)


def _three_rounds(setup: Setup, seed: int) -> int:
    runner = Runner.begin(setup, seed, players_for({side.id: "recruit" for side in setup.sides}))
    decisions = 0
    while (question := runner.timeline.question) and runner.timeline.battle.round <= 3:
        decisions += not question.rolls
        runner.timeline.answer(runner.decide())
    return decisions


def scaling() -> Iterator[Figure]:
    """A decision's cost is the recruit's thought and the rules' work until the next question."""
    small, large = (_Pace(partial(_three_rounds, lines_of_battle(squads))) for squads in (1, 10))
    for lap in range(_LARGE_BATTLES):
        small.lap(range(10 * lap, 10 * lap + 10))
        large.lap([lap])
    method = f"{1000 / large.rate:.2f} ms with 80 fighters against {1000 / small.rate:.2f} ms with 8"
    yield Figure(
        "A `recruit` decision at ten times the size", small.rate / large.rate, "× as much", 3, method
    )
