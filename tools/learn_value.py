"""Learns the value of a position from self-play, and judges it on battles that it has not learned from.

python -m tools.learn_value --write             play, fit, and write game/ai/search/weights.yaml
python -m tools.learn_value --cache FOLDER      keep the battles there, so that fitting again is free
"""

from __future__ import annotations

import argparse
import pickle
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from random import Random

import numpy as np
from numpy.typing import NDArray

from game.ai.search import value
from game.ai.search.candidates import candidates
from game.ai.search.value import DRAWBACKS, FEATURES, Standing, features
from game.ai.veteran import ranking
from game.core.map.grid import Grid
from game.core.questions import Option, Role
from game.core.rng import Rng
from game.core.setup import Setup
from game.files.folders import SCENARIOS
from game.files.safe_write import as_yaml, write_safely
from game.files.scenario.reader import load_scenario
from game.match.runner import Runner
from game.match.vantage import Vantage
from game.rules import SYSTEMS, ruleset
from game.skirmish.matchmaking import quick_draft

Array = NDArray[np.float64]

WEIGHTS = Path(value.__file__).with_name(value.WEIGHTS_FILE)
HEADING = "# Written by tools/learn_value.py. game/ai/search/value.py says what each feature is.\n"
STRAYS_ONE_IN = 4
"""How often self-play tosses up between the veteran’s choice and a rival that a search would try."""
MOST_FIGHTERS = 14
HINDSIGHT = 0.5
"""How much of a position's target comes from beyond the next round, rather than from the value there."""
SHRINKAGE = 0.06
"""How hard each weight is drawn toward 0, where a whole battle counts 1."""
PASSES = 12

_scenario = cache(load_scenario)


@dataclass
class Game:
    """One battle, as its first side saw it at each turn."""

    grid: Grid
    rounds: list[int]
    positions: list[tuple[list[Standing], bool]]
    score: float

    def table(self, names: Sequence[str]) -> Array:
        rows = (features(*position, self.grid.distance) for position in self.positions)
        return np.array([[row[name] for name in names] for row in rows]).reshape(-1, len(names))


def _straying(vantage: Vantage, rng: Rng) -> Option:
    question = vantage.question
    strays = question.role not in (Role.DETAIL, Role.FOLLOW_UP) and not rng.below(STRAYS_ONE_IN)
    pieces = vantage.pieces() if strays else {}
    if question.fighter not in pieces or all(each.friendly for each in pieces.values()):
        return ranking(vantage)[0].option
    usual, *rivals = candidates(vantage, pieces, pieces[question.fighter], rng)
    return rng.choice([usual, rng.choice(rivals or [usual])]).option


def self_play(setup: Setup, seed: str) -> Game:
    runner = Runner.begin(setup, seed, {side.id: _straying for side in setup.sides})
    side, game = setup.sides[0].id, Game(setup.board.grid, [], [], 0.5)
    while question := runner.timeline.question:
        if question.turn:
            vantage = Vantage(runner.timeline, side)
            fighters = [
                Standing(each.friendly, each.cell, each.measure) for each in vantage.pieces().values()
            ]
            if len({each.friendly for each in fighters}) == 2:
                game.rounds.append(vantage.round)
                game.positions.append((fighters, question.side in setup.camps[side]))
        runner.step()
    outcome = runner.timeline.battle.outcome
    assert outcome
    game.score = float(side in outcome.winners) if outcome.winners else 0.5
    return game


def scenarios(system: str) -> tuple[list[str], list[str]]:
    """Those to learn from, which are the mirror and some of the plain fights, and the rest to judge by."""
    mirror = f"mirror-{system}"
    names = sorted(path.stem for path in SCENARIOS.glob(f"{system}/*.yaml") if path.stem != mirror)
    names = [name for name in names if len(_scenario(name).entrants) <= MOST_FIGHTERS]
    fights = [n for n in names[::2] if all(side.objective.kind == "defeat" for side in _scenario(n).sides)]
    return [mirror, *fights], [name for name in names if name not in fights]


def battle(system: str, purpose: str, number: int, folder: Path | None) -> Game:
    kept = folder / f"{system}-{purpose}-{number}.pickle" if folder else None
    if kept and kept.exists():
        return Game(*pickle.loads(kept.read_bytes()))
    seed, (learned, judged) = f"value/{purpose}/{number}", scenarios(system)
    if purpose == "line-ups":
        setup = quick_draft(Random(seed), ruleset(system)).setup()
    elif purpose == "scenarios":
        setup = _scenario(judged[number % len(judged)])
    else:
        setup = _scenario(learned[0] if number % 3 else learned[-1 - number // 3 % len(learned)])
    game = self_play(setup, seed)
    if kept:
        write_safely(kept, pickle.dumps((game.grid, game.rounds, game.positions, game.score)))
    return game


def _chances(table: Array, weights: Array) -> Array:
    return np.asarray((1 + np.tanh(table @ weights / 2)) / 2)


def _targets(game: Game, values: Array) -> Array:
    """TD(λ): a blend of the later values and the result, which is far steadier than the result alone."""
    kept = HINDSIGHT ** (len(set(game.rounds)) / len(values))
    targets, ahead = np.empty_like(values), game.score
    for index in reversed(range(len(values))):
        targets[index] = ahead
        ahead = kept * ahead + (1 - kept) * values[index]
    return targets


def fit(games: Sequence[Game], names: Sequence[str]) -> dict[str, float]:
    """A feature whose weight has the wrong sign only stands in for another, and a search would chase it.

    So the worst of those is given no weight, and the rest are fitted again.
    """
    games = [game for game in games if game.positions]
    tables, signs = (
        [game.table(names) for game in games],
        np.array([-1 if n in DRAWBACKS else 1 for n in names]),
    )
    used = np.ones(len(names))
    while min(signed := signs * (weights := _regression(games, [each * used for each in tables]))) < 0:
        used[np.argmin(signed)] = 0
    return {name: round(float(weight), 2) for name, weight in zip(names, weights, strict=True)}


def _regression(games: Sequence[Game], tables: Sequence[Array]) -> Array:
    """Logistic, by Newton's method, first on the results and then on its own later values."""
    table = np.vstack(tables)
    weights = np.zeros(table.shape[1])
    counts = np.concatenate([np.full(len(each), 1 / len(each)) for each in tables])
    targets = np.concatenate([np.full(len(game.positions), game.score) for game in games])
    for _ in range(PASSES):
        for _ in range(3):
            chances = _chances(table, weights)
            slope = table.T @ (counts * (targets - chances)) - SHRINKAGE * weights
            curve = table.T * (counts * chances * (1 - chances)) @ table + SHRINKAGE * np.eye(len(weights))
            weights = weights + np.linalg.solve(curve, slope)
        targets = np.concatenate(
            [_targets(game, _chances(each, weights)) for game, each in zip(games, tables, strict=True)]
        )
    return weights


def judge(games: Sequence[Game], weights: dict[str, float]) -> tuple[float, float]:
    """Log-loss and accuracy in foretelling the winner, with every battle that had one counting alike."""
    losses, hits = [], []
    for game in games:
        if game.positions and game.score != 0.5:
            chances = _chances(game.table(list(weights)), np.array(list(weights.values())))
            of_result = np.clip(chances if game.score else 1 - chances, 1e-6, 1)
            losses.append(-np.log(of_result).mean())
            hits.append(((np.sign(of_result - 0.5) + 1) / 2).mean())
    return float(np.mean(losses)), float(np.mean(hits))


def main(words: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--learn", type=int, default=45, help="battles to learn from, per system")
    parser.add_argument("--judge", type=int, default=8, help="battles of each kind to judge by, per system")
    parser.add_argument("--rules", nargs="+", choices=SYSTEMS, default=SYSTEMS)
    parser.add_argument("--cache", type=Path, help="a folder of your own for the battles played")
    parser.add_argument("--write", type=Path, nargs="?", const=WEIGHTS, help="write the weights")
    args = parser.parse_args(words)
    learned = {system: dict(value.weights_of(system)) for system in SYSTEMS}
    print("| System | Judged on | Log-loss | By strength alone | Accuracy | By strength alone |")
    print("|---" * 6 + "|")
    for system in args.rules:
        games = [battle(system, "learning", number, args.cache) for number in range(args.learn)]
        learned[system], plain = fit(games, list(FEATURES)), fit(games, ["strength"])
        for purpose in ("scenarios", "line-ups") if args.judge > 0 else ():
            unseen = [battle(system, purpose, number, args.cache) for number in range(args.judge)]
            (loss, hits), (plain_loss, plain_hits) = judge(unseen, learned[system]), judge(unseen, plain)
            figures = f"{loss:.3f} | {plain_loss:.3f} | {hits:.0%} | {plain_hits:.0%}"
            print(f"| {system} | {purpose} | {figures} |", flush=True)
    if args.write:
        write_safely(args.write, (HEADING + as_yaml(learned)).encode())


if __name__ == "__main__":
    main()
