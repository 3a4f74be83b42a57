"""Starting, playing, saving and loading a battle from Python."""

from __future__ import annotations

from collections.abc import Mapping
from os import PathLike
from pathlib import Path
from typing import Literal

from game.api.match import Match
from game.core.setup import Deployment
from game.files.scenario.reader import DEFAULT_SCENARIO, load_scenario

__all__ = ["Match", "load", "start"]

_DEPLOYMENTS = {False: Deployment.OFF, True: Deployment.IN_TURN, "secret": Deployment.SECRET}


def start(
    scenario: str | PathLike[str] = DEFAULT_SCENARIO,
    *,
    seed: int | None = None,
    seats: Mapping[str, str] | None = None,
    dice: Literal["auto", "players", "manual"] = "auto",
    options: Mapping[str, bool] | None = None,
    deploy: bool | Literal["secret"] = False,
) -> Match:
    """Begin a scenario, given by its id or path. Every choice that no seat makes comes to the caller."""
    if deploy not in tuple(_DEPLOYMENTS):
        raise ValueError(f'deploy must be True, False or "secret", not {deploy!r}')
    setup = load_scenario(scenario if isinstance(scenario, str) else Path(scenario), options=options)
    match = Match.begin(setup, seats or {}, seed, deployment=_DEPLOYMENTS[deploy])
    match.set_dice(dice)
    return match


def load(path: str | PathLike[str]) -> Match:
    match = Match.read(Path(path))
    match.advance()
    return match
