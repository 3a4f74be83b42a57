"""Runs whose battles end as a test says."""

from dataclasses import replace
from functools import cache

from game import Run, campaign
from game.campaign.battles import Result, Showing
from game.campaign.state import Phase
from game.campaign.strength import fielded
from game.core import storage
from game.core.fighter import Status


@cache
def _founded():
    return campaign(seed=3).state


def new_run(**fields):
    """With no events on the road."""
    state = storage.clone(_founded())
    state.events_met = list(state.content.sections["events"])
    for name, value in fields.items():
        setattr(state, name, value)
    return Run(state)


def ids(run, verb):
    return [option.id for option in run.question.options if option.verb == verb]


def fight(run, *, won=True, company=(), foes=(), stop=None):
    """March to a battle. `company` changes the first showings, and `foes` are the first foes' ends."""

    def resolver(state, contract):
        changes = [*company, *[{}] * 6]
        showings = (Showing(each.id, each.person, Status.FIGHTING) for each in fielded(state))
        ends = (*foes, *[Status.DEAD] * len(contract.foes))[: len(contract.foes)]
        return Result(won, tuple(replace(a, **b) for a, b in zip(showings, changes, strict=False)), ends)

    run.resolver = resolver
    run.answer(f"march:{stop}" if stop else ids(run, "march")[0])
    assert run.state.phase is not Phase.EVENT


def against(run, enemy):
    """Put this enemy at every stop."""
    kind = run.state.content.sections["enemies"][enemy]
    run.state.stops = [replace(stop, enemy=kind) for stop in run.state.stops]
    return run
