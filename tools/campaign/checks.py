"""Random runs against a reloaded twin, and the kept save."""

from __future__ import annotations

import argparse
from functools import partial
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from game import campaign, load_campaign
from game.campaign.estimate import drawn
from game.campaign.saves import VERSION

_KEPT = Path(__file__).resolve().parents[2] / "tests" / "campaign" / "kept"


def play_at_random(seed: int, folder: Path, *, fought: bool, every: int = 1) -> int:
    """Fails unless a twin, reloaded at every so many questions, stays the same. Gives their number."""
    chance, path, asked = Random(seed), folder / "run.json", 0
    difficulty, second = chance.choice(["easy", "fair", "hard"]), chance.choice(["none", "shares", "enemy"])
    run, twin = (campaign(seed, difficulty, second_player=second) for _ in range(2))
    while question := run.question:
        assert twin.question
        assert [each.id for each in question.options] == [each.id for each in twin.question.options]
        verb = chance.choice(sorted({each.verb for each in question.options}))
        answer = chance.choice([each.id for each in question.options if each.verb == verb])
        for each in (run, twin):
            each.resolver = None if fought else drawn
            each.answer(answer)
        if (asked := asked + 1) % every == 0:
            twin.save(path)
            twin = load_campaign(path)
            assert twin.snapshot() == run.snapshot(), f"seed {seed} differs after {answer}"
    assert run.over and twin.snapshot() == run.snapshot()
    return asked


def at_random(args: argparse.Namespace) -> None:
    with TemporaryDirectory() as folder:
        for seed in range(args.seed, args.seed + args.runs):
            asked = play_at_random(seed, Path(folder), fought=not args.drawn, every=args.every)
            print(f"Seed {seed}: alike through {asked} questions", flush=True)


def keep(_: argparse.Namespace) -> None:
    """A save in the eleventh battle, with a replay of the tenth. One that exists is never written again."""
    path, run = _KEPT / f"version-{VERSION}.json", campaign(3, "easy")
    while not path.exists():
        run.resolver = partial(drawn, won=True) if len(run.state.battles) < 9 else None
        run.answer(run.suggest().id)
        if run.match and len(run.state.battles) == 10:
            run.save(path)
