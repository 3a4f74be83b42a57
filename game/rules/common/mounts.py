"""Getting on and off a mount. A rider and its mount are two fighters in one place."""

from __future__ import annotations

from typing import Any, TypeVar

from game.core.battle import Battle
from game.core.events import Kind
from game.core.fighter import Fighter
from game.core.room import make_room, part

F = TypeVar("F", bound=Fighter)


def mount_of(battle: Battle[F], rider: Fighter) -> F | None:
    return battle.fighters[rider.carried_by] if rider.carried_by else None


def rider_of(battle: Battle[F], steed: Fighter) -> F | None:
    return battle.fighters[steed.carrying] if steed.carrying else None


def free_steeds(battle: Battle[F], fighter: Fighter) -> list[F]:
    """The riderless mounts next to a fighter who is on foot."""
    if fighter.steed or fighter.carried_by or fighter.size > 1:
        return []
    return [f for f in battle.friends(fighter) if f.steed and not f.carrying and battle.gap(fighter, f) == 1]


def get_on(battle: Battle[Any], rider: Fighter, steed: Fighter) -> None:
    if rider.hidden != steed.hidden:
        battle.reveal(rider if rider.hidden else steed, f"{rider.name} mounts in plain sight")
    battle.tell(Kind.MOVE, f"{rider.name} mounts", actor=rider, cells=(rider.cell, steed.cell))
    rider.carried_by, steed.carrying = steed.id, rider.id
    rider.cell, rider.size = steed.cell, steed.size


def get_off(battle: Battle[Any], rider: Fighter) -> None:
    """Part a rider from its mount, by choice or not. The mount keeps the place if it can."""
    if steed := mount_of(battle, rider):
        part(battle, rider)
        if rider.holds_ground or rider.size > steed.size:
            make_room(battle, rider)
        if steed.holds_ground:
            make_room(battle, steed)
