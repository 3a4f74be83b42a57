"""What follows from who sits at the screen."""

from __future__ import annotations

from collections.abc import Mapping

from game.ai import HUMAN
from game.core.setup import Deployment, Setup


def is_hotseat(setup: Setup, seats: Mapping[str, str]) -> bool:
    """Whether people play against each other."""
    return len({setup.camps[side] for side, seat in seats.items() if seat == HUMAN}) > 1


def deployment_for(setup: Setup, seats: Mapping[str, str], in_secret: bool) -> Deployment:
    return Deployment.SECRET if in_secret and is_hotseat(setup, seats) else Deployment.IN_TURN
