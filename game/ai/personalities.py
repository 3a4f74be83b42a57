"""Personality on top of skill: what a fighter's role and temperament make of the computer's play."""

from __future__ import annotations

from enum import StrEnum
from functools import cache
from importlib.resources import files

import yaml

from game.core.content import CombatRole, Schema, Temperament


class Prey(StrEnum):
    """How a fighter picks its quarry: the foe whom it would most like to bring down."""

    HANDIEST = "handiest"
    FRAILEST = "frailest"
    MENACE = "menace"
    SHARED = "shared"
    DEADLIEST = "deadliest"
    BIGGEST = "biggest"
    SHOOTER = "shooter"


class Counter(StrEnum):
    """How one who adapts thwarts the enemy's favourite way of fighting."""

    RUSH = "rush"
    """Against a side that mostly shoots."""
    STAND_OFF = "stand-off"
    """Against a side that mostly fights hand to hand, if it can shoot itself."""


class Personality(Schema):
    prey: Prey
    fixation: float
    """From 0 to 1: how far it ignores every foe but its quarry."""
    caution: float
    """How much it minds standing in reach of several foes."""
    patience: int
    """For how many rounds on end it waits for the enemy to come."""
    keeps_back: int
    """The cells that it keeps from the enemy while others fight for it."""
    lures_until: int
    """The last round in which it draws foes toward its side's traps and hidden fighters."""
    breaks_at: float
    """Its side's strength, as a share of the enemy's, at which it gives up after losses."""
    retreats_at: float
    """Its own fitness at which it leaves the field."""
    surrenders: bool
    adapts: bool
    """Whether it takes up a `Counter`."""


@cache
def personality_of(
    role: CombatRole | None, temperament: Temperament | None, counter: Counter | None = None
) -> Personality:
    figures = yaml.safe_load(files("game.ai").joinpath("personalities.yaml").read_text(encoding="utf-8"))
    return Personality.model_validate(
        figures["plain"]
        | figures["roles"].get(role, {})
        | figures["temperaments"].get(temperament, {})
        | figures["counters"].get(counter, {})
    )
