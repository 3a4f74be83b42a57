"""The speed of the rules and of the computer's seats."""

from __future__ import annotations

import gc
import random
import subprocess
import sys
import time
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from itertools import islice, pairwise, product, takewhile

import game
from game.ai import players_for
from game.core.setup import Setup
from game.match.runner import Runner
from game.rules import SYSTEMS
from tools.benchmark.baseline import Pace, random_chess_game
from tools.benchmark.fields import OBSTACLES, lines_of_battle, long_march, middle_of_a_field
from tools.benchmark.figures import Figure

_LAPS = 60
_LARGE_BATTLES = 6
_SIMULATED_BATTLES = 400
_FIELD_BATTLES = 4
_SMALL_FIELD, _LARGE_FIELD = 26, 260
_MARCHING_DECISIONS = 12


def _random_battle(seed: int) -> int:
    rng, match, decisions = random.Random(seed), game.start("mirror-mythras", seed=seed), 0
    while match.question:
        match.answer(rng.choice(match.question.options).id)
        decisions += 1
    return decisions


def random_play() -> Iterator[Figure]:
    """The two take turns, so that a busy machine slows both alike."""
    ours, theirs = Pace(_random_battle), Pace(random_chess_game)
    game.start("mirror-mythras")  # Imports the rules and reads the files, as `import chess` has done.
    for lap in range(_LAPS):
        ours.lap([lap])
        theirs.lap(range(5 * lap, 5 * lap + 5))
    method = (
        f"{ours.rate:,.0f} decisions against {theirs.rate:,.0f} chess moves a second, over {_LAPS} battles"
    )
    name = "Random play of `mirror-mythras`"
    yield Figure(name, ours.rate / theirs.rate, "× python-chess", 0.25, method, at_least=True)


def two_cores() -> Iterator[Figure]:
    def seconds(jobs: int) -> float:
        flags = f"mirror-mythras -n {_SIMULATED_BATTLES} --seats recruit,recruit --jobs {jobs} --json".split()
        began = time.perf_counter()
        subprocess.run([sys.executable, "-m", "game", "simulate", *flags], capture_output=True, check=True)
        return time.perf_counter() - began

    one, two = seconds(1), seconds(2)
    method = f"{_SIMULATED_BATTLES} battles in {two:.1f} s against {one:.1f} s"
    yield Figure("`simulate` on two cores", one / two, "× one core", 1.7, method, at_least=True)


def _decisions(setup: Setup, seat: str, seed: int) -> Iterator[int]:
    """Play with that seat on every side, and give the round after each decision."""
    runner = Runner.begin(setup, seed, players_for({side.id: seat for side in setup.sides}))
    while question := runner.timeline.question:
        runner.timeline.answer(runner.decide())
        if not question.rolls:
            yield runner.timeline.battle.round


def _three_rounds(setup: Setup, seed: int) -> int:
    return sum(1 for _ in takewhile(lambda round_now: round_now <= 3, _decisions(setup, "recruit", seed)))


def scaling() -> Iterator[Figure]:
    """A decision's cost is the recruit's thought and the rules' work until the next question."""
    small, large = (Pace(partial(_three_rounds, lines_of_battle(squads))) for squads in (1, 10))
    for lap in range(_LARGE_BATTLES):
        small.lap(range(10 * lap, 10 * lap + 10))
        large.lap([lap])
    method = f"{1000 / large.rate:.2f} ms with 80 fighters against {1000 / small.rate:.2f} ms with 8"
    yield Figure(
        "A `recruit` decision at ten times the size", small.rate / large.rate, "× as much", 3, method
    )


def _afresh(setup: Setup) -> Setup:
    """The same, on a board about which nothing has been worked out yet."""
    return replace(setup, board=replace(setup.board))


def _whole_battle(setup: Setup, seed: int) -> int:
    return sum(1 for _ in _decisions(_afresh(setup), "veteran", seed))


def map_size() -> Iterator[Figure]:
    """The same fight on a small map and a large one. A decision's cost includes the rules' work."""
    for rules in SYSTEMS:
        setups = (middle_of_a_field(rules, side) for side in (_SMALL_FIELD, _LARGE_FIELD))
        small, large = (Pace(partial(_whole_battle, setup)) for setup in setups)
        for lap in range(_FIELD_BATTLES):
            small.play(lap)  # The odds that it works out are kept, and would favour whichever came second.
            small.lap([lap])
            large.lap([lap])
        method = (
            f"{1000 / large.rate:.2f} ms on {_LARGE_FIELD} cells square "
            f"against {1000 / small.rate:.2f} ms on {_SMALL_FIELD}, over {_FIELD_BATTLES} battles"
        )
        name = f"A `veteran` decision on a map 100 times the size, under `{rules}`"
        yield Figure(name, small.rate / large.rate, "× as much", 2, method)


def _slowest_decision(setup: Setup, seat: str) -> float:
    gc.collect()
    decisions = islice(_decisions(_afresh(setup), seat, seed=1), _MARCHING_DECISIONS)
    times = [time.process_time(), *(time.process_time() for _ in decisions)]
    return max(after - before for before, after in pairwise(times))


def marches() -> Iterator[Figure]:
    """The slowest of a battle's first decisions. As a rule it is the first, which has the map to learn."""
    chess_pace = Pace(random_chess_game)
    for obstacle, seat in product(OBSTACLES, ("veteran", "recruit")):
        seconds, rules = max((_slowest_decision(long_march(each, obstacle), seat), each) for each in SYSTEMS)
        chess_pace.lap(range(10))
        method = f"as long as {seconds * chess_pace.rate:,.0f} chess moves; slowest under `{rules}`"
        yield Figure(f"A `{seat}` decision across the largest map, with {obstacle}", seconds, "s", 1, method)
