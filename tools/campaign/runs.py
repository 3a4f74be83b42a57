"""Whole runs, each kept as a line of JSON with a sample of every battle that was fought."""

from __future__ import annotations

import argparse
import json
from collections.abc import Iterator
from contextlib import ExitStack
from dataclasses import asdict, dataclass, fields
from math import log
from pathlib import Path
from random import Random
from statistics import fmean
from typing import Any

from game import campaign
from game.ai.simulation import interval, pool_of
from game.campaign.advice import advise
from game.campaign.battles import Result, Showing
from game.campaign.estimate import drawn
from game.campaign.orders import Order
from game.campaign.road import March
from game.campaign.simulation import POLICIES, Options, RunReport, play_out, summary
from game.campaign.state import Campaign
from game.campaign.strength import USUAL_SKILL, band_strength, fielded, plain_strength, suitability
from game.core.display.view import Injury
from game.core.fighter import Status
from game.core.questions import Option

Line = dict[str, Any]


@dataclass(frozen=True)
class Trial:
    difficulty: str
    policy: str
    seed: int
    drawn: bool


def _any_contract(state: Campaign, options: Options) -> Option[Order]:
    """For the fit, to which the suggestions alone would show too few hard fights."""
    advice = advise(state, options)
    marches = [each for each in options if isinstance(each.payload, March)]
    jobs = [each for each in marches if each.id != f"march:{state.last_stop.id}"]
    return Random(state.seed + state.draws).choice(jobs) if advice in jobs else advice


ANY_CONTRACT = "any-contract"
_POLICIES = POLICIES | {ANY_CONTRACT: _any_contract}


def balance(args: argparse.Namespace) -> None:
    """Seed by seed, so that every row has about as many runs whenever it is stopped."""
    rows = [("easy", "suggested"), ("hard", "suggested"), *(("fair", each) for each in POLICIES)]
    rows = [row for row in rows if not args.only or "/".join(row) in args.only]
    seeds = range(args.seed, args.seed + args.runs)
    trials = [Trial(*row, seed, args.drawn) for seed in seeds for row in rows]
    lines = [each for each in complete(args.file, trials, args.jobs) if Trial(**each["trial"]) in trials]
    print(
        "| Difficulty | Policy | Won | 95% | Battles | Lost for good | Day |\n|---|---|---|---|---|---|---|"
    )
    for row in rows:
        own = [each for each in lines if (each["trial"]["difficulty"], each["trial"]["policy"]) == row]
        if reports := [RunReport(*(each[field.name] for field in fields(RunReport))) for each in own]:
            runs, won, *medians = summary(reports).values()
            low, high = interval(won, int(runs))
            cells = [*row, f"{won} of {runs}", f"{low:.0%} to {high:.0%}", *(f"{m:g}" for m in medians)]
            print(f"| {' | '.join(cells)} |")


def complete(path: Path, trials: list[Trial], jobs: int) -> list[Line]:
    """Play those that the file lacks, until Ctrl-C, and give all that it then holds."""
    done = {Trial(**each["trial"]) for each in _lines(path)}
    with ExitStack() as stack:
        file, wanted = stack.enter_context(path.open("a")), [each for each in trials if each not in done]
        results: Iterator[Line] = map(_play, wanted)
        if jobs > 1:
            results = stack.enter_context(pool_of(jobs)).imap_unordered(_play, wanted)
        try:
            for line in results:
                print(json.dumps(line), file=file, flush=True)
        except KeyboardInterrupt:
            print("Stopped. The same command goes on from here.")
    return _lines(path)


def _lines(path: Path) -> list[Line]:
    return [json.loads(line) for line in path.read_text().splitlines()] if path.exists() else []


def _play(trial: Trial) -> Line:
    run, samples = campaign(trial.seed, trial.difficulty), list[Line]()
    run.resolver = drawn if trial.drawn else None
    run.observer = lambda state, result: samples.append(_sample(state, result))
    report = play_out(run, _POLICIES[trial.policy])
    ending = {
        "advantages": len(run.state.advantages),
        "assaults": run.state.assaults,
        "silver": run.state.silver,
    }
    return {"trial": asdict(trial), **asdict(report), **ending, "samples": samples}


def _sample(state: Campaign, result: Result) -> Line:
    """Nothing in it depends on the fitted figures, so it stays good when they change."""
    contract = state.contract
    assert contract
    stop, line = state.stops[contract.stop], [each.person for each in fielded(state)]
    ours = sum(map(plain_strength, line))
    return {
        "ratio": log((ours + band_strength(contract.allies, 0)) / band_strength(contract.foes, 0)),
        "training": fmean(each.skills[0].percent - USUAL_SKILL for each in line),
        "seasoning": fmean(each.seasoning for each in contract.foes),
        "arming": log(sum(plain_strength(each) * suitability(each, contract.foes) for each in line) / ours),
        "kinds": [f"enemy {stop.enemy.id}", f"contract {stop.job.id}"],
        "leg": stop.leg,
        "won": result.won,
        "rounds": result.rounds,
        "fates": [_fates(state, each) for each in result.company],
    }


def _fates(state: Campaign, showing: Showing) -> list[str]:
    had = [hurt.part for hurt in state.member(showing.member).person.hurts]
    met = {
        "dead": showing.status is Status.DEAD,
        "dying": showing.dying,
        "serious": any(h.injury is Injury.SERIOUS and h.part not in had for h in showing.person.hurts),
        "down": showing.status is Status.DOWN and not showing.dying,
        "yields": showing.status is Status.SURRENDERED,
    }
    return [name for name, so in met.items() if so]
