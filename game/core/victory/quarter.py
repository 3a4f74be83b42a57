"""Quarter: who will take a beaten foe alive. A house rule, the same under every system."""

from __future__ import annotations

from typing import Any

from game.core.battle import Battle
from game.core.fighter import Fighter
from game.core.setup import Setup
from game.core.sides import Side


def gives_quarter(battle: Battle[Any], fighter: Fighter) -> bool:
    return fighter.profile.can_reason and battle.setup.side(fighter.side).gives_quarter


def why_no_quarter(battle: Battle[Any], fighter: Fighter) -> str:
    """Why no foe that it knows of would take it alive; empty if one would."""
    foes = [foe for foe in battle.foes(fighter) if not foe.hidden]
    if any(gives_quarter(battle, foe) for foe in foes):
        return ""
    if merciless := next((foe for foe in foes if foe.profile.can_reason), None):
        return f"No quarter is given by {battle.setup.side(merciless.side).name}."
    return "Beasts and the mindless give no quarter." if foes else "No foe is in sight to surrender to."


def why_no_surrender(battle: Battle[Any], fighter: Fighter) -> str:
    """Why it cannot give itself up, however badly the fight goes; empty if it can."""
    if not fighter.profile.can_reason:
        return f"{fighter.name} knows nothing of surrender."
    return why_no_quarter(battle, fighter)


def merciless_sides(setup: Setup) -> list[Side]:
    """Those known from the start to give no quarter. Hidden fighters and later arrivals are not told of."""
    in_view = [each for each in setup.entrants if not (each.hidden or each.arrives or each.carrying)]
    seen, people = {each.side for each in in_view}, {each.side for each in in_view if each.profile.can_reason}
    return [side for side in setup.sides if not side.gives_quarter or side.id in seen - people]
