"""Measures the campaign for docs/campaign.md: `python -m tools.campaign COMMAND`.

balance              Whole runs on each difficulty, and with each bad habit on fair
random               Random answers, with a twin that is reloaded at every question
fit SAMPLES.jsonl    Adds real battles to the file, and fits the estimate to all that it holds
keep                 Writes the save that holds today's format still
"""

from __future__ import annotations

import argparse
import json
from collections.abc import Callable
from dataclasses import fields
from functools import partial
from math import exp, log
from pathlib import Path
from random import Random
from statistics import fmean
from tempfile import TemporaryDirectory
from typing import Any

import numpy as np

from game import Match, campaign, load_campaign
from game.ai.simulation import interval
from game.campaign.advice import advise
from game.campaign.battles import Result, result_of, setup_for
from game.campaign.estimate import Toll, drawn, edge
from game.campaign.orders import Order
from game.campaign.road import March
from game.campaign.saves import VERSION
from game.campaign.simulation import POLICIES, Options, play_out, play_runs, summary
from game.campaign.state import COMPANY, Campaign, Contract
from game.core.display.view import Injury
from game.core.fighter import Status
from game.core.questions import Option

Sample = dict[str, Any]
_KEPT = Path(__file__).resolve().parent.parent / "tests" / "campaign" / "kept"
_DOUBT = 1.0
"""How far, in log-odds, an enemy or a contract is expected to lie from the rest before any battle is seen."""


def balance(args: argparse.Namespace) -> None:
    trials = [(each, "suggested") for each in ("easy", "hard")] + [("fair", each) for each in POLICIES]
    print(
        "| Difficulty | Policy | Won | 95% | Battles | Lost for good | Day |\n|---|---|---|---|---|---|---|"
    )
    for difficulty, policy in trials:
        if args.only and f"{difficulty}/{policy}" not in args.only:
            continue
        seeds = range(args.seed, args.seed + args.runs)
        runs, won, *medians = summary(
            list(play_runs(seeds, difficulty, policy, fought=not args.drawn, jobs=args.jobs))
        ).values()
        low, high = interval(won, int(runs))
        cells = [
            difficulty,
            policy,
            f"{won} of {runs}",
            f"{low:.0%} to {high:.0%}",
            *(f"{m:g}" for m in medians),
        ]
        print(f"| {' | '.join(cells)} |", flush=True)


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


def fit(args: argparse.Namespace) -> None:
    with args.samples.open("a") as file:
        for seed in range(args.seed, args.seed + args.runs):
            run = campaign(seed)
            run.resolver = _fighting(lambda sample: print(json.dumps(sample), file=file, flush=True))
            print(seed, play_out(run, _any_contract), flush=True)
    samples = [json.loads(line) for line in args.samples.read_text().splitlines()]
    _fit_odds(samples)
    for name, won in (("WON", True), ("LOST", False)):
        fates = [fate for each in samples if each["won"] is won for fate in each["fates"]]
        print(
            name, {toll.name: round(fmean(toll.name in each for each in fates), 3) for toll in fields(Toll)}
        )


def _any_contract(state: Campaign, options: Options) -> Option[Order]:
    """The suggestions alone would show too few hard fights."""
    advice = advise(state, options)
    marches = [each for each in options if isinstance(each.payload, March)]
    jobs = [each for each in marches if each.id != f"march:{state.last_stop.id}"]
    return Random(state.seed + state.draws).choice(jobs) if advice in jobs else advice


def _fighting(note: Callable[[Sample], None]) -> Callable[[Campaign, Contract], Result]:
    def fight(state: Campaign, contract: Contract) -> Result:
        setup, stop = setup_for(state, contract), state.stops[contract.stop]
        match = Match.begin(
            setup, {side.id: "veteran" for side in setup.sides}, f"{state.seed}/{state.draws}"
        )
        match.advance()
        result, fates = result_of(state, match.battle, match.log(COMPANY)), []
        for each in result.company:
            had = [hurt.part for hurt in state.member(each.member).person.hurts]
            met = {
                "dead": each.status is Status.DEAD,
                "dying": each.dying,
                "serious": any(h.injury is Injury.SERIOUS and h.part not in had for h in each.person.hurts),
                "down": each.status is Status.DOWN and not each.dying,
                "yields": each.status is Status.SURRENDERED,
            }
            fates.append([name for name, so in met.items() if so])
        ratio = edge(state, contract) + log(stop.enemy.menace * stop.job.menace)
        kinds = [f"enemy {stop.enemy.id}", f"contract {stop.job.id}"]
        note({"ratio": ratio, "kinds": kinds, "leg": stop.leg, "won": result.won, "fates": fates})
        return result

    return fight


def _fit_odds(samples: list[Sample]) -> None:
    """A logistic regression, by Newton's method."""
    kinds = sorted({kind for each in samples for kind in each["kinds"]})
    rows = np.array([[each["ratio"], 1, *(kind in each["kinds"] for kind in kinds)] for each in samples])
    won, weights = np.array([each["won"] for each in samples]), np.zeros(rows.shape[1])
    prior = np.diag([0.01, 0.01, *[_DOUBT**-2] * len(kinds)])
    for _ in range(25):
        odds = 1 / (1 + np.exp(-rows @ weights))
        weights += np.linalg.solve(
            (rows.T * odds * (1 - odds)) @ rows + prior, rows.T @ (won - odds) - prior @ weights
        )
    steepness, even, *offsets = weights
    print(f"{len(samples)} battles, {won.mean():.0%} won")
    print(f"STEEPNESS {steepness:.1f}, EVEN {exp(even / steepness):.2f}")
    print(f"Brier score {np.mean((odds - won) ** 2):.3f}, against {won.var():.3f} for the mean alone")
    for kind, offset in zip(kinds, offsets, strict=True):
        met = [each["won"] for each in samples if kind in each["kinds"]]
        print(f"{kind}: menace {exp(-offset / steepness):.2f} (won {sum(met)} of {len(met)})")


def keep(_: argparse.Namespace) -> None:
    """A save in the eleventh battle, with a replay of the tenth. One that exists is never written again."""
    path, run = _KEPT / f"version-{VERSION}.json", campaign(3, "easy")
    while not path.exists():
        run.resolver = partial(drawn, won=True) if len(run.state.battles) < 9 else None
        run.answer(run.suggest().id)
        if run.match and len(run.state.battles) == 10:
            run.save(path)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    commands = parser.add_subparsers(required=True)
    for name, work, runs in (("balance", balance, 60), ("random", at_random, 5), ("fit", fit, 20)):
        command = commands.add_parser(name)
        command.set_defaults(work=work)
        command.add_argument("--runs", type=int, default=runs)
        command.add_argument("--seed", type=int, default=0, help="the first run's")
    for name in ("balance", "random"):
        commands.choices[name].add_argument(
            "--drawn", action="store_true", help="draw battles from the estimate"
        )
    commands.choices["balance"].add_argument("--jobs", type=int, default=1)
    commands.choices["balance"].add_argument("--only", nargs="+", metavar="DIFFICULTY/POLICY")
    commands.choices["random"].add_argument("--every", type=int, default=1, help="questions between reloads")
    commands.choices["fit"].add_argument("samples", type=Path)
    commands.add_parser("keep").set_defaults(work=keep)
    args = parser.parse_args()
    args.work(args)


if __name__ == "__main__":
    main()
