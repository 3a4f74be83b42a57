"""What becomes of each fighter once the battle is over. A house rule, the same under every system."""

from __future__ import annotations

from enum import StrEnum
from typing import Any

from game.core.battle import Battle
from game.core.fighter import Fighter, Status
from game.core.objectives import Kidnap
from game.core.victory.quarter import gives_quarter


class Ending(StrEnum):
    FREE = "free"
    """Standing, fled, or carried off by a friend."""
    CAPTURED = "captured"
    DYING = "dying"
    """It will die unless it is tended, which nobody rolls for."""
    KILLED = "killed"
    """In the fight itself, or lost for good in whatever way the system has in place of death."""
    FINISHED_OFF = "finished-off"
    """Left helpless among foes who give no quarter."""


DEATHS = (Ending.KILLED, Ending.DYING, Ending.FINISHED_OFF)


def ending_of(battle: Battle[Any], fighter: Fighter) -> Ending:
    wear = battle.setup.rules.wear
    if fighter.dead or wear.is_lost(fighter):
        return Ending.KILLED
    captors, kidnapped = _captors(battle, fighter), _is_kidnapped(battle, fighter)
    if captors and not kidnapped and not any(gives_quarter(battle, each) for each in captors):
        return Ending.FINISHED_OFF
    if wear.is_mortal(fighter):
        return Ending.DYING
    return Ending.CAPTURED if captors or kidnapped else Ending.FREE


def is_maimed(battle: Battle[Any], fighter: Fighter) -> bool:
    """The dying count, since they keep the injury if they are saved."""
    alive = ending_of(battle, fighter) not in (Ending.KILLED, Ending.FINISHED_OFF)
    return alive and battle.setup.rules.wear.is_maimed(fighter)


def _captors(battle: Battle[Any], fighter: Fighter) -> list[Fighter]:
    """The foes who hold it. A friend on its feet gets the downed away, but only a win frees a prisoner."""
    if fighter.down:
        saved = any(not friend.steed for friend in battle.friends(fighter))
    else:
        saved = fighter.status is not Status.SURRENDERED or fighter.side in _winners(battle)
    return [] if saved else [foe for foe in battle.foes(fighter) if not foe.steed]


def _is_kidnapped(battle: Battle[Any], fighter: Fighter) -> bool:
    """Those who came for it keep it alive, even if they spare nobody else."""
    aims = (battle.setup.side(side).objective for side in _winners(battle))
    helpless = fighter.status in (Status.DOWN, Status.SURRENDERED)
    return helpless and any(isinstance(aim, Kidnap) and aim.target == fighter.id for aim in aims)


def _winners(battle: Battle[Any]) -> tuple[str, ...]:
    return battle.outcome.winners if battle.outcome else ()
