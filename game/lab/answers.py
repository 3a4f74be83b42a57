"""What the rules say to a question about a pair of fighters, or about a cell."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import Any

from game.core.battle import Battle
from game.core.forecast import Forecast
from game.core.grid import Cell
from game.core.reasons import OddsTable, ReachLadder, Reason, house
from game.core.sight import Sighting, best_sight
from game.core.terrain import OPEN, Terrain
from game.lab.position import Position


@dataclass(frozen=True)
class Answer:
    title: str
    verdict: str
    reasons: tuple[Reason, ...]
    fighter: str
    line: tuple[Cell, Cell]
    sighting: Sighting
    foe: str | None = None
    ladder: ReachLadder | None = None
    hidden: tuple[str, ...] = ()
    """The foe's body parts that cover hides."""
    forecast: Forecast | None = None
    tables: tuple[OddsTable, ...] = ()


def about_pair(position: Position, fighter: str, foe: str) -> Answer:
    return _about_pair(position.battle, fighter, foe)


def about_cell(position: Position, fighter: str, cell: Cell, foe: str) -> Answer:
    """What the cell is to the fighter now, and how it would stand to the foe from there."""
    battle, rules = position.battle, position.rules
    own, ground = battle.fighters[fighter], battle.board[cell]
    sighting = best_sight(battle.board, battle.cells(own), [cell])
    reasons = [house(f"{ground.name.capitalize()}: {facts}.")] if (facts := _facts(ground)) else []
    if sighting.obstacle and not ground.blocks_movement:
        obstacle = battle.board[sighting.obstacle].name
        label = rules.shelter(battle, own, cell).label
        reasons.append(house(f"Seen from {own.name}, it lies behind the {obstacle}. {label}."))
    for each in (own, *battle.foes(own)):
        if zone := next((zone for zone in rules.reach(battle, each) if cell in zone.cells), None):
            reasons.append(house(f"{each.name} reaches this cell ({zone.label})."))
    title, line = f"{ground.name.capitalize()} at {cell[0]}, {cell[1]}", (own.cell, cell)
    if not position.has_room(fighter, cell):
        return Answer(title, f"{own.name} cannot stand here.", tuple(reasons), fighter, line, sighting)
    there = _about_pair(position.moved(fighter, cell).battle, fighter, foe)
    return replace(
        there,
        title=title,
        verdict=f"Standing here: {there.verdict}",
        reasons=(*reasons, *there.reasons),
        line=line,
        sighting=sighting,
    )


def _about_pair(battle: Battle[Any], fighter: str, foe: str) -> Answer:
    rules, one, other = battle.setup.rules, battle.fighters[fighter], battle.fighters[foe]
    referee = rules.referee
    return Answer(
        title=f"{one.name} against {other.name}",
        verdict=referee.verdict(battle, one, other),
        reasons=tuple(referee.reasons(battle, one, other)),
        fighter=fighter,
        line=(one.cell, other.cell),
        sighting=battle.sight(one, other),
        foe=foe,
        ladder=referee.ladder(battle, one, other),
        hidden=referee.hidden_parts(battle, one, other),
        forecast=rules.matchup(battle, one, other),
        tables=tuple(referee.tables(battle, one, other)),
    )


def _facts(ground: Terrain) -> str:
    facts = {
        "blocks movement": ground.blocks_movement,
        "blocks sight": ground.blocks_sight,
        f"{ground.cover.name.lower()} cover": ground.cover,
        f"costs {ground.cost} to enter": ground.cost != OPEN.cost,
        "conceals": ground.concealment,
        f"at height {ground.elevation}": ground.elevation,
        f"hurts by {ground.hazard}": ground.hazard,
        f"{ground.water} water": ground.water is not OPEN.water,
        f"{ground.footing} footing": ground.footing is not OPEN.footing,
    }
    return ", ".join(fact for fact, holds in facts.items() if holds)
