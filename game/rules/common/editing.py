"""What the systems' editors share."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import Any

from game.core.battle import Battle
from game.core.content import slug
from game.core.display.editing import CHARGE_KNOB, YES, Knob, WeaponChoice, switch_knob
from game.core.fighter import Fighter

_POSTURES = ("Standing", "Prone")
PLAIN_SHIELD = WeaponChoice("shield", "Shield", "round-shield", 0)
"""For the systems in which one has a shield or has not."""


def posture_knob(prone: bool, lie: Callable[[bool], None]) -> Knob:
    return Knob("posture", "Posture", _POSTURES[prone], _POSTURES, lambda index: lie(bool(index)))


def charge_knob(battle: Battle[Any], fighter: Fighter) -> Knob:
    """Where a charge needs no run-up there is nothing to set, so the opening alone remembers the question."""
    settings = battle.setup.opening.settings if battle.setup.opening else ()
    asked = [s.value for s in settings if (s.fighter, slug(s.knob)) == (fighter.id, CHARGE_KNOB)]
    return switch_knob(CHARGE_KNOB, "Charge", bool(asked) and slug(asked[-1]) == slug(YES), lambda _: None)


def parry_knob(now: str, ways: Mapping[str, str], choose: Callable[[str], None]) -> Knob:
    """`ways` are names by id. The empty id leaves the choice open."""
    ways = {"": "Best", **ways}
    ids = list(ways)
    return Knob(
        "parry", "Parries with", ways.get(now, ways[""]), tuple(ways.values()), lambda i: choose(ids[i])
    )
