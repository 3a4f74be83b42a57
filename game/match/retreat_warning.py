"""Tells a side when its fight is hopeless, from nothing but what that side can see."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from game.core.display.view import FighterView
from game.core.fighter import Status
from game.core.objectives import Defeat
from game.core.setup import Setup

RETREAT = "Anyone can flee from the edge of the map."
_LOPSIDED = 1 / 3
"""A camp is losing badly when the share that is left of its strength is this much of the enemy's, or less."""


def warning(setup: Setup, side: str, fighters: Sequence[FighterView]) -> str:
    """What the scenario says of this side's chances, or else what its losses say; empty if all is well."""
    own, camp = setup.side(side), setup.camps[side]
    if own.hopeless:
        return f"{own.hopeless} {RETREAT}"
    steeds = {entrant.id for entrant in setup.entrants if entrant.carrying}
    known = [fighter for fighter in fighters if fighter.id not in steeds]
    ours = _strength_left(fighter for fighter in known if fighter.side in camp and not fighter.got_away)
    theirs = _strength_left(fighter for fighter in known if fighter.side not in camp)
    if ours > theirs * _LOPSIDED:
        return ""
    by_force = all(isinstance(setup.side(each).objective, Defeat) for each in camp)
    return f"{'This fight looks lost.' if by_force else 'Force alone will not win this.'} {RETREAT}"


def _strength_left(fighters: Iterable[FighterView]) -> float:
    """From 1 down to 0. A wounded fighter counts for at least a half, since it still strikes."""
    able = (Status.FIGHTING, Status.AWAITED)
    shares = [(1 + fighter.sheet.health) / 2 if fighter.status in able else 0 for fighter in fighters]
    return sum(shares) / len(shares) if shares else 1
