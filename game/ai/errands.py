"""Where a fighter wants to be: at its objective, behind its trap, out of harm's way, or upon its quarry."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from game.ai.bearings import Bearings, character, sentence
from game.ai.marching import best_place, break_off, march
from game.ai.routes import steps_to
from game.core.grid import Cell
from game.core.objectives.goals import Aim, Goal
from game.core.questions import Option
from game.core.sight import sight

STROLL = 0.02
"""The worth of a walk that merely gets nearer to the fight."""
_FEINT, _TAKING_COVER, _SELF_PRESERVATION = 0.7, 0.6, 0.3
_LONGEST_DETOUR = 20
"""The cells that a wholly fixated fighter goes out of its way for its quarry."""
_ESCORT_CELLS, _BAIT_CELLS = 2, 3
_ROUNDS_PER_SWEEP = 3


class Errand(NamedTuple):
    option: Option | None
    """None where the fighter is content, or has no way to get on."""
    worth: float
    reason: str
    bounds: Callable[[Cell], bool] = lambda _: True
    """Where it may go to strike a blow meanwhile."""
    only: str | None = None
    """The one foe whom it will stop to strike, if it will pass all others by."""


def errand(bearings: Bearings) -> Errand:
    return (
        _out_of_harm(bearings)
        or (bearings.goal and _objective(bearings, bearings.goal))
        or _lure(bearings)
        or _keeping_back(bearings)
        or _search(bearings)
        or _approach(bearings)
    )


def _out_of_harm(bearings: Bearings) -> Errand | None:
    if not bearings.harmful(bearings.me.cell):
        return None
    safe = [move for move in bearings.moves if move.cell and not bearings.harmful(move.cell)]
    ends = bearings.goal.cells if bearings.goal else ()
    steps = steps_to(bearings, ends) if ends else bearings.nearest_foe
    if bearings.presses_on:
        safe = [move for move in safe if move.cell and steps(move.cell) < steps(bearings.me.cell)]
    move = best_place(bearings, safe, steps)
    return Errand(move, 1.0, "This is no place to stand.") if move else None


def _urgency(goal: Goal) -> float:
    """A weight of 2 outbids an ordinary blow, and 3 any blow."""
    return STROLL + max(0, goal.weight - 1) ** 2 / 2


def _objective(bearings: Bearings, goal: Goal) -> Errand | None:
    me, reason = bearings.me, sentence(goal.reason)
    if goal.aim in (Aim.REACH, Aim.HOLD) and goal.cells and (goal.weight >= 1 or not bearings.foes):
        if me.cell in goal.cells:
            return Errand(None, 0, reason, goal.cells.__contains__)
        move = march(bearings, goal.cells) or (break_off(bearings) if goal.weight >= 3 else None)
        steps = steps_to(bearings, goal.cells)
        onward = steps(me.cell) + (0 if goal.weight >= 2 else me.measure.lunge)
        return Errand(move, _urgency(goal), reason, lambda cell: steps(cell) <= onward)
    ward = bearings.pieces.get(goal.fighter or "")
    if goal.aim is Aim.PROTECT and ward and ward is not me:
        if bearings.nearest_foe(ward.cell) <= me.measure.lunge + _ESCORT_CELLS:
            return None
        astray = bearings.gap(me.cell, ward) > _ESCORT_CELLS
        return Errand(march(bearings, ward.cells, within=_ESCORT_CELLS) if astray else None, STROLL, reason)
    return None


def _lure(bearings: Bearings) -> Errand | None:
    """The villain falls back until the trap lies between it and the foe. Its friends keep still meanwhile."""
    me, side = bearings.me, (bearings.me, *bearings.friends)
    if not bearings.foes or all(bearings.vantage.round > character(each).lures_until for each in side):
        return None
    lairs = [
        *bearings.vantage.traps(),
        *(each.cell for each in side if each.hidden and not character(each).lures_until),
    ]
    if not lairs:
        return None
    if not bearings.character.lures_until:
        return Errand(None, 0, "Lie low until the enemy walks into the trap.") if me.hidden else None
    grid = bearings.board.grid
    lair = min(lairs, key=lambda cell: grid.span(me.cell, cell))
    if bearings.nearest_foe(lair) <= 1:
        return None
    beyond = bearings.nearest_foe(lair) + _BAIT_CELLS - 1
    posts = tuple(
        c
        for c in grid.within(lair, _BAIT_CELLS)
        if bearings.board.fits(c) and bearings.nearest_foe(c) >= beyond
    )
    if not posts:
        return None
    move = None if me.cell in posts else march(bearings, posts) or break_off(bearings)
    return Errand(move, _FEINT, "Feign a retreat, and draw them into the trap.", posts.__contains__)


def _keeping_back(bearings: Bearings) -> Errand | None:
    wanted, gap, quarry = bearings.keeps_back, bearings.nearest_foe(bearings.me.cell), bearings.quarry
    if not wanted or not quarry:
        return None

    def safe(cell: Cell) -> bool:
        return bearings.nearest_foe(cell) >= wanted

    reason = "Stay behind the others, out of the enemy’s reach."
    if gap >= wanted:
        follows = bearings.character.keeps_back and gap > wanted + 1
        return Errand(
            march(bearings, quarry.cells, allowed=safe, hurry=0) if follows else None, STROLL, reason, safe
        )
    away = [m for m in bearings.moves if m.cell and not m.hint and bearings.nearest_foe(m.cell) > gap]
    move = best_place(bearings, away, lambda cell: abs(wanted - bearings.nearest_foe(cell)))
    return Errand(move, _SELF_PRESERVATION if 2 * gap <= wanted else STROLL, reason, safe)


def _search(bearings: Bearings) -> Errand | None:
    """With no foe in sight, go the round of the map's named places and its hiding places."""
    if bearings.quarry:
        return None
    board = bearings.board
    thickets = [cell for cell, ground in board.terrain.items() if ground.concealment]
    places = [cells[len(cells) // 2] for cells in board.zones.values() if cells] + thickets[::8]
    places = [(board.width // 2, board.height // 2), *places]
    place = places[bearings.vantage.round // _ROUNDS_PER_SWEEP % len(places)]
    return Errand(march(bearings, (place,), hurry=0), STROLL, "No enemy is in sight, so look for them.")


def _approach(bearings: Bearings) -> Errand:
    me, quarry, vantage = bearings.me, bearings.quarry, bearings.vantage
    assert quarry
    if not bearings.moves:
        return Errand(None, 0, "")
    detour = bearings.gap(me.cell, quarry) - bearings.nearest_foe(me.cell)
    free = not (me.measure.range or bearings.assailants(me.cell) or bearings.nearest_foe(me.cell) == 1)
    hunting = free and detour < _LONGEST_DETOUR * bearings.fixation
    near = me.measure.range * 3 or me.measure.reach + len(me.cells)
    at_hand = (foe for foe in ([quarry] if hunting else bearings.foes) if bearings.gap(me.cell, foe) <= near)
    if any(vantage.matchup(me.id, foe.id) for foe in at_hand):
        return _cover(bearings) if me.measure.range else Errand(None, 0, "")
    if me.measure.range:
        move = _firing_place(bearings) or march(bearings, quarry.cells, hurry=0.5)
        return Errand(move, STROLL, f"Get a clear shot at {quarry.name}." if move else "")
    if _can_wait(bearings):
        move = march(bearings, quarry.cells, allowed=lambda cell: _out_of_lunge(bearings, cell))
        reason = "Close in, but stop where they cannot strike first." if move else "Let them come."
    else:
        hurry = 1 if bearings.character.patience else 1.5
        move = march(bearings, quarry.cells, within=me.measure.reach, hurry=hurry)
        reason = f"Close on {quarry.name}. {bearings.motive}".strip() if move else ""
    return Errand(move, STROLL, reason, only=quarry.id if hunting and move else None)


def _out_of_lunge(bearings: Bearings, cell: Cell) -> bool:
    return all(bearings.gap(cell, foe) > foe.measure.lunge for foe in bearings.foes if not foe.measure.range)


def _can_wait(bearings: Bearings) -> bool:
    """Only for a round or two, before anyone has come to blows, and not under heavier shooting."""
    side = (bearings.me, *bearings.friends)
    if bearings.goal or bearings.vantage.round % (bearings.character.patience + 1) == 0:
        return False
    ours, theirs = (
        sum(each.measure.might for each in pieces if each.measure.range) for pieces in (side, bearings.foes)
    )
    joined = any(bearings.nearest_foe(each.cell) <= 2 for each in side)
    return ours >= 0.7 * theirs and not joined and _out_of_lunge(bearings, bearings.me.cell)


def _has_shot(bearings: Bearings, cell: Cell) -> bool:
    quarry, board = bearings.quarry, bearings.board
    assert quarry
    return (
        board.grid.span(cell, quarry.cell) <= bearings.me.measure.range
        and sight(board, cell, quarry.cell).clear
    )


def _firing_place(bearings: Bearings) -> Option | None:
    if _has_shot(bearings, bearings.me.cell):
        return None
    places = [move for move in bearings.moves if move.cell and _has_shot(bearings, move.cell)]
    return best_place(bearings, places, lambda cell: -bearings.nearest_foe(cell) / 2)


def _cover(bearings: Bearings) -> Errand:
    """A shooter in the open, and shot at, gets behind something: at once, unless a foe is nearly upon it."""
    me, shelter = bearings.me, bearings.vantage.shelter
    shooters = (foe for foe in bearings.foes if bearings.gap(me.cell, foe) <= foe.measure.range)
    shooter = min(shooters, key=lambda foe: bearings.gap(me.cell, foe), default=None)
    if not shooter or shelter(shooter.id, me.cell).cover:
        return Errand(None, 0, "")

    def covered(cell: Cell) -> bool:
        safe = bearings.nearest_foe(cell) >= bearings.nearest_foe(me.cell) - 2
        return safe and _has_shot(bearings, cell) and bool(shelter(shooter.id, cell).cover)

    places = [move for move in bearings.moves if move.cell and not move.hint and covered(move.cell)]
    worth = _TAKING_COVER if _out_of_lunge(bearings, me.cell) else STROLL
    return Errand(
        best_place(bearings, places, lambda _: 0), worth, f"Shoot from cover against {shooter.name}."
    )
