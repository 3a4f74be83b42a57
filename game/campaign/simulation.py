"""Whole runs played by the suggestions, or by the suggestions with one bad habit."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from statistics import median

from game.ai.simulation import pool_of
from game.campaign.advice import advise
from game.campaign.camp import Rest, Work
from game.campaign.contracts import on_offer
from game.campaign.estimate import danger
from game.campaign.market import Buy
from game.campaign.orders import Order
from game.campaign.road import March
from game.campaign.run import Run, campaign
from game.campaign.state import Campaign
from game.core.questions import Option

Options = Sequence[Option[Order]]
Policy = Callable[[Campaign, Options], Option[Order]]


def _never(kinds: tuple[type[Order], ...], state: Campaign, options: Options) -> Option[Order]:
    return advise(state, [each for each in options if not isinstance(each.payload, kinds)] or options)


def _easiest(state: Campaign, options: Options) -> Option[Order]:
    jobs = [each for each in on_offer(state) if each.stop != state.last_stop.id]
    harder = [March(each.stop) for each in sorted(jobs, key=partial(danger, state))[1:]]
    return advise(state, [each for each in options if each.payload not in harder])


POLICIES: dict[str, Policy] = {
    "suggested": advise,
    "easiest-contract": _easiest,
    "never-rest": partial(_never, (Rest, Work)),
    "never-buy": partial(_never, (Buy,)),
}


@dataclass(frozen=True)
class RunReport:
    won: bool
    battles: int
    deaths: int
    """Those lost for good."""
    day: int


def play_out(run: Run, policy: Policy = advise) -> RunReport:
    while not run.over:
        run.answer((run.suggest() if run.match else policy(run.state, run.orders)).id)
    return RunReport(run.won, len(run.state.battles), run.state.lost_for_good, run.day)


def _play(difficulty: str, seed: int) -> RunReport:
    return play_out(campaign(seed, difficulty))


def play_runs(seeds: range, difficulty: str, jobs: int = 1) -> Iterator[RunReport]:
    """By the suggestions, in the order of their seeds."""
    play = partial(_play, difficulty)
    if min(jobs, len(seeds)) == 1:
        yield from map(play, seeds)
        return
    with pool_of(min(jobs, len(seeds))) as pool:
        yield from pool.imap(play, seeds)


def summary(reports: Sequence[RunReport]) -> dict[str, float]:
    return {
        "runs": len(reports),
        "won": sum(each.won for each in reports),
        "battles_median": median(each.battles for each in reports),
        "deaths_median": median(each.deaths for each in reports),
        "days_median": median(each.day for each in reports),
    }
