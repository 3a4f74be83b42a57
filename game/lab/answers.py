"""What the rules say to a question about a pair of fighters, or about a cell."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any

from game.core.battle import Battle
from game.core.display.explanations import OddsTable, ReachLadder, Reason, book, house
from game.core.display.forecast import Forecast
from game.core.hypothetical import suppose
from game.core.map.grid import Cell
from game.core.map.sight import Sighting, best_sight
from game.core.map.terrain import OPEN, Terrain
from game.core.questions import Intent, Option
from game.lab.position import Position
from game.rules.common.explanations import cells, obstacle_name

_LONGEST_REACH = 3


@dataclass(frozen=True)
class LabAnswer:
    title: str
    verdict: str
    reasons: tuple[Reason, ...]
    fighter: str
    line: tuple[Cell, Cell]
    sighting: Sighting
    cell: Cell | None = None
    """The cell that it is about, if it is not about the pair as they stand."""
    foe: str | None = None
    ladder: ReachLadder | None = None
    hidden: tuple[str, ...] = ()
    """The foe's body parts that cover hides."""
    forecast: Forecast | None = None
    tables: tuple[OddsTable, ...] = ()
    others: tuple[Forecast, ...] = ()
    """The odds of the other orders against the foe, such as closing, charging or a throw."""


@lru_cache(maxsize=16)
def about_pair(position: Position, fighter: str, foe: str) -> LabAnswer:
    battle = position.battle
    answer = _about_pair(battle, fighter, foe)
    if fighter == position.opening.turn:
        answer = _with_its_turn(position, answer, foe)
    return answer if answer.forecast else _with_approach(battle, answer, foe)


@lru_cache(maxsize=16)
def about_cell(position: Position, fighter: str, cell: Cell, foe: str) -> LabAnswer:
    """What the cell is to the fighter now, and how it would stand to the foe from there."""
    battle, rules = position.battle, position.rules
    own, ground = battle.fighters[fighter], battle.board[cell]
    sighting = best_sight(battle.board, battle.cells(own), [cell])
    reasons = [house(f"{ground.name.capitalize()}: {facts}.")] if (facts := terrain_facts(ground)) else []
    if sighting.obstacle and not ground.blocks_movement:
        obstacle = obstacle_name(sighting)
        label = rules.overlays.shelter(battle, own, cell).label
        reasons.append(house(f"Seen from {own.name}, it lies behind the {obstacle}. {label}."))
    for each in (own, *battle.foes(own)):
        if zone := next((zone for zone in rules.overlays.reach(battle, each) if cell in zone.cells), None):
            reasons.append(house(f"{each.name} reaches this cell ({zone.label})."))
    title, line = f"{ground.name.capitalize()} at {cell[0]}, {cell[1]}", (own.cell, cell)
    if not position.has_room(fighter, cell):
        return LabAnswer(
            title, f"{own.name} cannot stand here.", tuple(reasons), fighter, line, sighting, cell
        )
    there = _about_pair(position.moved(fighter, cell).battle, fighter, foe)
    return replace(
        there,
        title=title,
        verdict=f"If {own.name} stood here: {there.verdict}",
        reasons=(*reasons, *there.reasons),
        line=line,
        sighting=sighting,
        cell=cell,
    )


def _about_pair(battle: Battle[Any], fighter: str, foe: str) -> LabAnswer:
    rules, one, other = battle.setup.rules, battle.fighters[fighter], battle.fighters[foe]
    explainer = rules.explainer
    return LabAnswer(
        title=f"{one.name} against {other.name}",
        verdict=explainer.verdict(battle, one, other),
        reasons=tuple(explainer.reasons(battle, one, other)),
        fighter=fighter,
        line=(one.cell, other.cell),
        sighting=battle.sight(one, other),
        foe=foe,
        ladder=explainer.ladder(battle, one, other),
        hidden=rules.overlays.shelter(battle, one, other.cell).parts,
        forecast=rules.odds.matchup(battle, one, other),
        tables=tuple(explainer.tables(battle, one, other)),
    )


def _with_its_turn(position: Position, answer: LabAnswer, foe: str) -> LabAnswer:
    """Adds whatever else the turn offers against the foe, or why it offers no attack."""
    timeline, rules, usual = position.at_its_turn(), position.rules, answer.forecast
    question = timeline.question
    acting = question and question.fighter == answer.fighter
    options = [each for each in question.options if each.target == foe] if question and acting else []
    forecasts = (rules.odds.forecast(timeline.battle, question, each) for each in options if question)
    answer = replace(answer, others=tuple(f for f in forecasts if f and not (usual and _alike(f, usual))))
    if not usual and (throw := _throw_among(position, answer, options)) and question:
        return _by_throw(position, answer, throw, rules.odds.forecast(timeline.battle, question, throw))
    if usual and not any(each.intent is Intent.ATTACK for each in options):
        hindrance = rules.play.why_not(position.battle, position.battle.fighters[answer.fighter], "attack")
        return replace(answer, verdict=f"{answer.verdict} Not now: {hindrance}") if hindrance else answer
    return answer


def _throw_among(position: Position, answer: LabAnswer, options: list[Option]) -> Option | None:
    """The attack that the reach overlay shows from afar, where that is not the fighter's usual one."""
    zones = position.rules.overlays.reach(position.battle, position.battle.fighters[answer.fighter])
    if not any(zone.ranged and answer.foe in zone.targets for zone in zones):
        return None
    return next((each for each in options if each.intent is Intent.ATTACK and not each.path), None)


def _by_throw(position: Position, answer: LabAnswer, throw: Option, odds: Forecast | None) -> LabAnswer:
    if not odds:
        return answer
    one, other = (position.battle.fighters[each].name for each in (answer.fighter, throw.target or ""))
    chance = f"{odds.headline.probability:.0%}"
    reason = book(f"{odds.headline.note} hits {chance} of the time. {odds.assumes}")
    return replace(
        answer,
        verdict=f"{one} can attack {other} ({throw.verb.replace('-', ' ')}): {chance} to hit.",
        reasons=(*answer.reasons, reason),
        forecast=odds,
        others=tuple(each for each in answer.others if each != odds),
    )


def _alike(one: Forecast, other: Forecast) -> bool:
    return (one.headline, one.outcomes) == (other.headline, other.outcomes)


def _with_approach(battle: Battle[Any], answer: LabAnswer, foe: str) -> LabAnswer:
    """Adds the attack from the nearest cell that the fighter can move to and strike from, if there is one."""
    rules, own, distance = battle.setup.rules, battle.fighters[answer.fighter], battle.board.grid.distance
    theirs, farthest = battle.cells(battle.fighters[foe]), own.size + _LONGEST_REACH
    near = (
        c for c in rules.overlays.danger(battle, own).moves if min(distance(c, t) for t in theirs) < farthest
    )
    for cell in sorted(near, key=lambda cell: battle.board.grid.span(own.cell, cell)):
        after = suppose(battle, own, cell)
        there = _about_pair(after, own.id, foe)
        if there.forecast:
            move = f"After a move of {cells(distance(own.cell, cell))}"
            forecast = replace(there.forecast, title=f"{move}. {there.forecast.title}")
            verdict = f"Not from here. {move}, {there.verdict}"
            return replace(answer, verdict=verdict, forecast=forecast, tables=there.tables)
    return answer


def terrain_facts(ground: Terrain) -> str:
    facts = {
        "blocks movement": ground.blocks_movement,
        "blocks sight": ground.blocks_sight,
        f"{ground.cover.name.lower()} cover": ground.cover,
        f"costs {ground.cost} to enter": ground.cost != OPEN.cost,
        "conceals": ground.concealment,
        f"at level {ground.elevation}": ground.elevation,
        f"hurts by {ground.hazard}": ground.hazard,
        f"{ground.water} water": ground.water is not OPEN.water,
        f"{ground.footing} footing": ground.footing is not OPEN.footing,
    }
    return ", ".join(fact for fact, holds in facts.items() if holds)
