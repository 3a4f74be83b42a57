"""The turns of the environment: a rockslide falls, a horde sends in another."""

from __future__ import annotations

from game.core.events import Kind
from game.core.map.grid import Cell
from game.core.questions import Flow
from game.rules.mythcraft.content import Hazard, Horde
from game.rules.mythcraft.play.attack import strike_unaimed
from game.rules.mythcraft.play.summoning import call_up, called, standing
from game.rules.mythcraft.state import Battle


def take_environment_turn(battle: Battle, phenomenon: Hazard | Horde) -> Flow[None]:
    return _strike(battle, phenomenon) if isinstance(phenomenon, Hazard) else _respawn(battle, phenomenon)


def _strike(battle: Battle, hazard: Hazard) -> Flow[None]:
    area = hazard.area(battle.board, battle.round)
    detail = f"Initiative {hazard.initiative}: it strikes the marked ground"
    battle.tell(Kind.NOTE, f"{hazard.name}!", detail, cells=area)
    for fighter in list(battle.fighters.values()):
        struck = fighter.exposed and any(cell in area for cell in battle.cells(fighter))
        if struck and fighter.side not in hazard.spares:
            yield from strike_unaimed(battle, hazard, fighter)


def reserve(battle: Battle, horde: Horde) -> int:
    return horde.reserve - len(called(battle, horde.name))


def _respawn(battle: Battle, horde: Horde) -> Flow[None]:
    if reserve(battle, horde) > 0 and standing(battle, horde.name) < horde.most:
        detail = f"Initiative {horde.initiative}: {reserve(battle, horde) - 1} more in reserve"
        battle.tell(Kind.NOTE, f"{horde.name}: another comes", detail)
        yield from call_up(battle, horde.fighter, horde.side, lair(battle, horde), horde.name)


def lair(battle: Battle, horde: Horde) -> Cell:
    """Where it comes from. On a map that lacks the place, that is where its side began."""
    if battle.board.fits(horde.at):
        return horde.at
    return next(entrant.cell for entrant in battle.setup.entrants if entrant.side == horde.side)


def next_area(battle: Battle, index: int) -> tuple[Cell, ...]:
    """The ground that this hazard will strike when its slot next comes up."""
    passed = any(p.fighter is None and p.phenomenon == index for p in battle.order[: battle.cursor + 1])
    return battle.situation.hazards[index].area(battle.board, max(1, battle.round) + passed)
