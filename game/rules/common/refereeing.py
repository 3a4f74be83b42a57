"""What the systems share in carrying out a referee's changes."""

from __future__ import annotations

from functools import partial
from operator import attrgetter
from typing import Any

from game.core.battle import Battle
from game.core.events import Kind, Rolled
from game.core.fighter import Fighter, Status
from game.core.needs import Target
from game.core.refereeing import BY_THE_REFEREE, Affliction, Pool, Trial
from game.core.room import make_room
from game.rules.common.mounts import get_off, rider_of


def flag(condition: str, path: str) -> Affliction[Any, Any]:
    """A condition that is nothing but a field of the fighter's, such as "this_round.cowed"."""
    owner, _, name = path.rpartition(".")

    def put(battle: Battle[Any], fighter: Fighter, on: bool) -> None:
        setattr(attrgetter(owner)(fighter) if owner else fighter, name, on)

    return Affliction(condition, attrgetter(path), put)


def counter(pool: str, label: str, fighter: Fighter, field: str, most: int) -> Pool:
    """A pool that is nothing but a field of the fighter's."""
    return Pool(pool, label, getattr(fighter, field), most, partial(setattr, fighter, field))


def bring_back(battle: Battle[Any], fighter: Fighter) -> None:
    """Into the fight again, on its own feet and in a place of its own."""
    rider = rider_of(battle, fighter) or fighter
    get_off(battle, rider)
    battle.set_status(fighter, Status.FIGHTING, BY_THE_REFEREE)
    make_room(battle, fighter)


def to_reach(least: int) -> Target:
    return Target(lambda natural: natural >= least)


def tell_roll(
    battle: Battle[Any], trial: Trial[Any], verdict: str, detail: str, shown: Rolled | None
) -> None:
    battle.tell(
        Kind.NOTE, f"{trial.fighter.name} rolls {trial.skill}: {verdict}", detail, trial.fighter, roll=shown
    )
