"""What the rules say to a question about a pair of fighters, or about a cell."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import lru_cache

from game.core.display.editing import CHARGE_KNOB
from game.core.display.explanations import OddsTable, ReachLadder, Reason, house
from game.core.display.forecast import Forecast
from game.core.map.grid import Cell
from game.core.map.sight import Sighting, best_sight
from game.core.map.terrain import OPEN, Terrain
from game.lab.attacks import Order, Turn, usual_attack
from game.lab.position import Position
from game.rules.common.explanations import cells, obstacle_name, out_of_reach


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
    attacks_now: bool = False
    """Whether the attack in `forecast` is on offer as things stand."""
    refusal: str = ""
    """Why there is no attack from where the fighter stands."""
    hindered: bool = False
    """Whether that would hold wherever it moved."""
    run: tuple[Cell, ...] = ()
    """The cells that the charge goes through, if the answer is about one."""
    changes: tuple[str, ...] = ()
    """What had to change in the two on coming from another system."""


@lru_cache(maxsize=16)
def about_pair(position: Position, fighter: str, foe: str) -> LabAnswer:
    turn = Turn(position.with_turn(fighter), foe)
    answer = _from_where_it_stands(turn)
    settled = answer.attacks_now or answer.hindered or turn.means_to_charge
    changes = tuple(change for each in (fighter, foe) for change in position.compromises.get(each, ()))
    return replace(answer if settled else _looking_ahead(turn, answer), changes=changes)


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
    there = _from_where_it_stands(Turn(position.with_turn(fighter).moved(fighter, cell), foe))
    return replace(
        there,
        title=title,
        verdict=f"If {own.name} stood here: {there.verdict}",
        reasons=(*reasons, *there.reasons),
        line=line,
        sighting=sighting,
        cell=cell,
    )


def _from_where_it_stands(turn: Turn) -> LabAnswer:
    """By what the turn offers, or else by why it offers no attack."""
    battle, one, other, rules = turn.battle, turn.fighter, turn.foe, turn.position.rules
    answer = LabAnswer(
        title=f"{one.name} against {other.name}",
        verdict="",
        reasons=tuple(rules.explainer.reasons(battle, one, other)),
        fighter=one.id,
        line=(one.cell, other.cell),
        sighting=battle.sight(one, other),
        foe=other.id,
        ladder=rules.explainer.ladder(battle, one, other),
        hidden=rules.overlays.shelter(battle, one, other.cell).parts,
        others=tuple(each.forecast for each in turn.orders),
    )
    if turn.means_to_charge and turn.charge:
        return _by_charge(turn, answer, turn.charge)
    if turn.blows:
        answer = _by_blow(turn, answer)
    elif hindrance := turn.standoff or rules.explainer.hindrance(battle, one, other):
        return _hindered(turn, answer, hindrance)
    else:
        why = rules.explainer.barrier(battle, one, other) or out_of_reach(battle, one, other)
        answer = replace(answer, verdict=f"{one.name} cannot attack from here. {why}", refusal=why)
    if turn.means_to_charge:
        why = rules.play.why_not(battle, one, CHARGE_KNOB) or f"No clear run leads to {other.name}."
        instead = f" {answer.verdict}" if turn.blows else ""
        return replace(answer, verdict=f"No charge: {why}{instead}")
    return answer


def _by_blow(turn: Turn, answer: LabAnswer) -> LabAnswer:
    """The usual attack if that is on offer, and otherwise the first that is, such as a throw or a spell."""
    battle, one, other, explainer = turn.battle, turn.fighter, turn.foe, turn.position.rules.explainer
    usual, blows = turn.position.rules.odds.matchup(battle, one, other), turn.blows
    order = next((each for each in blows if usual and _alike(each.forecast, usual)), None)
    if order:
        forecast = explainer.with_own_weapon(battle, one, other) or order.forecast
        verdict = explainer.caveat(battle, one, other) or _can(turn, "attack", forecast)
        answer = replace(answer, tables=tuple(explainer.tables(battle, one, other)))
    else:
        option, forecast = blows[0]
        verdict = _can(turn, "attack", forecast, " (throw)" * (option.verb == "throw"))
        answer = replace(answer, reasons=(*answer.reasons, _odds_in_words(forecast)))
    if not turn.is_with_own_weapon(forecast):
        verdict = f"{verdict} {explainer.barrier(battle, one, other)}".strip()
    return _leading_with(forecast, replace(answer, verdict=verdict, attacks_now=True))


def _by_charge(turn: Turn, answer: LabAnswer, charge: Order) -> LabAnswer:
    forecast, path = charge.forecast, turn.position.rules.explainer.run_up(charge.option)
    verdict = f"{_can(turn, 'charge', forecast, naming=True)} {_sentence(forecast.assumes)}"
    reasons = (*answer.reasons, house(f"The run is {cells(len(path))} long."), _odds_in_words(forecast))
    return _leading_with(
        forecast, replace(answer, verdict=verdict, reasons=reasons, run=path, attacks_now=True)
    )


def _hindered(turn: Turn, answer: LabAnswer, why: str) -> LabAnswer:
    usual = usual_attack(turn.battle, turn.fighter.id, turn.foe.id)
    return replace(
        answer,
        verdict=f"{turn.fighter.name} cannot attack now. {why}",
        refusal=why,
        hindered=True,
        forecast=usual and replace(usual, title=f"If it were allowed. {usual.title}"),
    )


def _looking_ahead(turn: Turn, answer: LabAnswer) -> LabAnswer:
    """The attack after a move; or the charge, where only that brings the fighter's own weapon to bear."""
    approach = turn.approach()
    if not (approach and turn.is_with_own_weapon(approach.forecast)):
        running = turn if turn.charge else turn.after_a_run_up()
        if running.charge and running.is_with_own_weapon(running.charge.forecast):
            if running is turn:
                return _by_charge(turn, answer, running.charge)
            charging = _from_where_it_stands(running)
            return replace(
                charging, verdict=f"After a round of running, {charging.verdict}", attacks_now=False
            )
    if approach is None:
        return answer
    battle, explainer = approach.battle, turn.position.rules.explainer
    one, other = battle.fighters[turn.fighter.id], battle.fighters[turn.foe.id]
    move = f"After a move of {cells(battle.board.grid.distance(turn.fighter.cell, approach.cell))}"
    there = explainer.caveat(battle, one, other) or _can(turn, "attack", approach.forecast)
    return replace(
        answer,
        verdict=f"{answer.refusal} {move}, {there}",
        forecast=replace(approach.forecast, title=f"{move}. {approach.forecast.title}"),
        tables=tuple(explainer.tables(battle, one, other)),
    )


def _can(turn: Turn, deed: str, forecast: Forecast, how: str = "", *, naming: bool = False) -> str:
    """It names any weapon but the fighter's own."""
    if forecast.weapon and (naming or not turn.is_with_own_weapon(forecast)):
        how = f" with the {forecast.weapon.lower()}"
    odds = forecast.foremost
    return f"{turn.fighter.name} can {deed} {turn.foe.name}{how}: {odds.probability:.0%} {odds.label}."


def _odds_in_words(forecast: Forecast) -> Reason:
    odds = forecast.headline
    return house(f"{odds.note}: {odds.probability:.0%} {odds.label}. {_sentence(forecast.assumes)}")


def _sentence(words: str) -> str:
    return words and f"{words.removesuffix('.')}."


def _leading_with(forecast: Forecast, answer: LabAnswer) -> LabAnswer:
    others = tuple(each for each in answer.others if not _alike(each, forecast))
    return replace(answer, forecast=forecast, others=others)


def _alike(one: Forecast, other: Forecast) -> bool:
    return (one.headline, one.outcomes, one.damage_label) == (
        other.headline,
        other.outcomes,
        other.damage_label,
    )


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
