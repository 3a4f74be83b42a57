"""The shared `interact` action, through which fighters use the map. Each system prices it."""

from __future__ import annotations

from typing import Any

from game.core.battle import Battle, Fighter
from game.core.events import Kind
from game.core.features import Feature, FeatureKind
from game.core.questions import Flow, Intent, Option, done
from game.core.ruleset import Verb
from game.rules.common.actions import Offer

INTERACT = Verb("interact", "Interact", "hand_back_right", "Use a door or an objective next to you.")


def within_reach(battle: Battle[Any], fighter: Fighter, kind: FeatureKind) -> list[Feature]:
    distance = battle.board.grid.distance
    return [
        feature
        for feature in battle.features.values()
        if feature.kind is kind and any(distance(cell, feature.cell) <= 1 for cell in battle.cells(fighter))
    ]


def interactions(battle: Battle[Any], fighter: Fighter, cost: str, door_cost: str | None = None) -> Offer:
    """What the fighter could use. Options for doors have the intent OTHER, and may have their own price."""
    options = [
        Option(
            f"interact:{door.id}",
            "Shut the door" if door.open else "Open the door",
            Intent.OTHER,
            cell=door.cell,
            cost=door_cost or cost,
            value=door,
        )
        for door in within_reach(battle, fighter, FeatureKind.DOOR)
        if not any(f.on_board and door.cell in battle.cells(f) for f in battle.fighters.values())
    ]
    return options or "There is nothing to use here."


def interact(battle: Battle[Any], fighter: Fighter, option: Option) -> Flow[None]:
    door: Feature = option.value
    battle.change_feature(door, open=not door.open)
    battle.tell(Kind.REVEAL, f"{fighter.name} {'shuts' if door.open else 'opens'} a door", actor=fighter)
    battle.setup.rules.settle(battle)
    return done()
