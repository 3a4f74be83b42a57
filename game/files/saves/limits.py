"""What a save may hold. Whatever is past a limit is refused before a rule or the screen meets it."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from pydantic_core import to_jsonable_python

from game.core.battle import Battle
from game.core.dice import MOST_DICE, MOST_SIDES
from game.core.display.view import FighterView
from game.core.rng import Rng
from game.core.setup import Setup
from game.core.sides import MOST_FIGHTERS
from game.files.errors import printable
from game.files.tiled.limits import SIDE
from game.files.yaml_reader.documents import LARGEST_FIGURE
from game.match.record import Record
from game.match.stored_setup import StoredSetup
from game.match.timeline import Timeline
from game.match.vantage import Vantage

LARGEST_SAVE = 128 * 2**20
DEEPEST = 32
LONGEST_TEXT = 100_000
LARGEST_NUMBER = MOST_DICE * MOST_SIDES
_FEWEST_SIDES, _MOST_SIDES = 2, 4
_WIDEST_FIGHTER = 3
_LONGEST_TRIAL = 500
_MOST_DICE_AT_ONCE = 10 * MOST_DICE
"""A long fall rolls more than any formula may."""
_OWN_LIMITS = {
    "seed": float("inf"),
    "content": LARGEST_FIGURE,
    **dict.fromkeys(("answered", "rolled", "strength", "toughness", "cost"), 10**9),
}


def vetted(value: Any, largest: float = LARGEST_NUMBER, depth: int = 0) -> Any:
    """JSON within the limits, with whatever could stop a font or steer a terminal taken out of its text."""
    if isinstance(value, str):
        if len(value) > LONGEST_TEXT:
            raise ValueError(f"a text is too long: the limit is {LONGEST_TEXT:,} letters")
        return value if value.isprintable() else printable(value)
    if isinstance(value, (int, float)):
        if not abs(value) <= largest:
            raise ValueError(f"a number is past the limit of {largest:,}")
        return value
    if value is None:
        return None
    _need(depth < DEEPEST, "its nesting is past the limit")
    if isinstance(value, list):
        return [vetted(item, largest, depth + 1) for item in value]
    return {vetted(key): vetted(item, _limit_of(key, largest), depth + 1) for key, item in value.items()}


def _limit_of(key: str, outer: float) -> float:
    """Within content, its own limit holds for everything."""
    return outer if outer == LARGEST_FIGURE else _OWN_LIMITS.get(key, outer)


def unsavable(setup: Setup) -> Iterator[tuple[str, str]]:
    """What a save of this setup would be refused for, by the scenario's key. Content has stricter limits."""
    board = setup.board
    terrains = {id(each): each for each in (*board.terrain.values(), *board.borders.values())}.values()
    parts = {
        "briefing": setup.briefing,
        "painted": list(terrains),
        "features": setup.features,
        "events": [each.text for each in setup.timed_events],
        "sides": setup.sides,
    }
    for key, part in parts.items():
        try:
            vetted(to_jsonable_python(part))
        except ValueError as error:
            yield key, str(error)


def check_record(record: Record) -> None:
    _check_size(record.setup)
    _need(bool(record.steps and record.steps[0].state and record.steps[-1].state), "a position is missing")
    sides = {side.id for side in record.setup.sides}
    height, width = len(record.setup.board.rows), len(record.setup.board.rows[0])
    for view in record.views:
        known = {fighter.id for fighter in view.fighters}
        _need(len(view.fighters) <= MOST_FIGHTERS, f"it is past the limit of {MOST_FIGHTERS} fighters")
        _need(all(slot.fighter in known for slot in view.order if slot.fighter), "a turn is nobody's")
        _need({each.side for each in view.objectives} == sides, "the objectives are not the sides'")
        for fighter in view.fighters:
            _need(fighter.side in sides, "a fighter is on no side")
            _need(_on_the_board(fighter, width, height), "a fighter is off the board")


def _on_the_board(fighter: FighterView, width: int, height: int) -> bool:
    """In the first release's saves, a large rider who has left the saddle may overhang the edge."""
    margin = _WIDEST_FIGHTER - 1
    return all(-margin <= x < width + margin and -margin <= y < height + margin for x, y in fighter.cells)


def check_state(battle: Battle[Any], setup: Setup) -> None:
    fighters = battle.fighters
    for door in battle.features.values():
        if door.across:
            setup.board.check_border(door.cell, door.across)
    for wall in battle.border_changes:
        setup.board.check_border(*wall.between)
    _need(len(fighters) <= MOST_FIGHTERS, f"it is past the limit of {MOST_FIGHTERS} fighters")
    for side in setup.sides:
        trespass = side.alarm.raised_by == "trespass"
        _need(not trespass or side.alarm.zone in setup.board.zones, f"the alarm of {side.name} has no zone")
    for entrant in setup.entrants:
        _need(entrant.id in fighters, f"{entrant.name} is missing")
    for key, fighter in fighters.items():
        partners = filter(None, (fighter.carrying, fighter.carried_by))
        _need(key == fighter.id and all(each in fighters for each in partners), f'"{key}" has a wrong id')
        _need(fighter.side in setup.camps, f"{fighter.name} is on no side")
        _need(fighter.cell in setup.board, f"{fighter.name} is off the board")
        _need(1 <= fighter.size <= _WIDEST_FIGHTER, f"{fighter.name} is past the limit of size")


def check_playable(timeline: Timeline) -> None:
    """A state that breaks an invariant is refused only if a trial, to the end of the next round, fails."""
    fault = next(timeline.start.faults(), None)
    if fault is None:
        return
    trial, rng, last = timeline.copy(), Rng("trial"), timeline.battle.round + 1
    try:
        for _ in range(_LONGEST_TRIAL):
            if (question := trial.question) is None or trial.battle.round > last:
                return
            check_question(trial)
            dice = question.rolls
            trial.answer(rng.roll(dice) if dice else Vantage(trial, question.side).suggest().id)
    except Exception as error:
        raise ValueError(fault) from error


def check_question(timeline: Timeline) -> None:
    dice = timeline.question.rolls if timeline.question else None
    if dice and not (0 < dice.number <= _MOST_DICE_AT_ONCE and 0 < dice.sides <= MOST_SIDES):
        raise ValueError(f"{dice} is past the limit of {_MOST_DICE_AT_ONCE} dice with {MOST_SIDES} sides")


def _check_size(setup: StoredSetup) -> None:
    rows = setup.board.rows
    _need(len({len(row) for row in rows}) == 1 and bool(rows[0]), "the board is not a rectangle")
    _need(max(len(rows), len(rows[0])) <= SIDE, f"the board is past the limit of {SIDE} x {SIDE} cells")
    _need(all(0 <= i < len(setup.board.palette) for row in rows for i in row), "a cell has no terrain")
    kinds = len(setup.board.palette)
    _need(all(0 <= index < kinds for _, _, index in setup.board.borders), "a wall has no terrain")
    _check_borders(setup)
    _need(setup.board.metres_per_cell > 0, "the cells have no size")
    _need(all(terrain.cost > 0 for terrain in setup.board.palette), "some ground costs nothing to cross")
    _need(len(setup.entrants) <= MOST_FIGHTERS, f"it is past the limit of {MOST_FIGHTERS} fighters")
    _need(_FEWEST_SIDES <= len(setup.sides) <= _MOST_SIDES, "a battle has two to four sides")


def _check_borders(setup: StoredSetup) -> None:
    doors = [(each.cell, each.across) for each in setup.features if each.across]
    if borders := [*((a, b) for a, b, _ in setup.board.borders), *doors]:
        board = setup.board.restore()
        for between in borders:
            board.check_border(*between)


def _need(holds: bool, otherwise: str) -> None:
    if not holds:
        raise ValueError(otherwise)
