"""Where a fighter wants to be: at its objective, behind its trap, out of harm's way, or upon its quarry."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from game.ai.distances import steps_to
from game.ai.movement import best_place, break_off, march
from game.ai.situation import Situation, personality, sentence
from game.core.map.board import Board
from game.core.map.grid import Cell
from game.core.map.sight import sight
from game.core.questions import Option
from game.core.victory.goals import Aim, Goal

STROLL = 0.02
"""The worth of a walk that merely gets nearer to the fight."""
_FEINT, _TAKING_COVER, _SELF_PRESERVATION = 0.7, 0.6, 0.3
_LONGEST_DETOUR = 20
"""The cells that a wholly fixated fighter goes out of its way for its quarry."""
_ESCORT_CELLS, _BAIT_CELLS = 2, 3
_ROUNDS_PER_SWEEP = 3


class Destination(NamedTuple):
    option: Option | None
    """None where the fighter is content, or has no way to get on."""
    worth: float
    reason: str
    bounds: Callable[[Cell], bool] = lambda _: True
    """Where it may go to strike a blow meanwhile."""
    only: str | None = None
    """The one foe whom it will stop to strike, if it will pass all others by."""


def destination(situation: Situation) -> Destination:
    return (
        _out_of_harm(situation)
        or (situation.goal and _objective(situation, situation.goal))
        or _lure(situation)
        or _keeping_back(situation)
        or _search(situation)
        or _approach(situation)
    )


def _out_of_harm(situation: Situation) -> Destination | None:
    if not situation.harmful(situation.me.cell):
        return None
    safe = [move for move in situation.moves if move.cell and not situation.harmful(move.cell)]
    ends = situation.goal.cells if situation.goal else ()
    steps = steps_to(situation, ends) if ends else situation.nearest_foe
    if situation.presses_on:
        safe = [move for move in safe if move.cell and steps(move.cell) < steps(situation.me.cell)]
    move = best_place(situation, safe, steps)
    return Destination(move, 1.0, "This is no place to stand.") if move else None


def _urgency(goal: Goal) -> float:
    """A weight of 2 outbids an ordinary blow, and 3 any blow."""
    return STROLL + max(0, goal.weight - 1) ** 2 / 2


def _objective(situation: Situation, goal: Goal) -> Destination | None:
    me, reason = situation.me, sentence(goal.reason)
    if goal.aim in (Aim.REACH, Aim.HOLD) and goal.cells and (goal.weight >= 1 or not situation.foes):
        if me.cell in goal.cells:
            return Destination(None, 0, reason, goal.cells.__contains__)
        move = march(situation, goal.cells) or (break_off(situation) if goal.weight >= 3 else None)
        steps = steps_to(situation, goal.cells)
        onward = steps(me.cell) + (0 if goal.weight >= 2 else me.measure.lunge)
        return Destination(move, _urgency(goal), reason, lambda cell: steps(cell) <= onward)
    ward = situation.pieces.get(goal.fighter or "")
    if goal.aim is Aim.PROTECT and ward and ward is not me:
        if situation.nearest_foe(ward.cell) <= me.measure.lunge + _ESCORT_CELLS:
            return None
        astray = situation.gap(me.cell, ward) > _ESCORT_CELLS
        return Destination(
            march(situation, ward.cells, within=_ESCORT_CELLS) if astray else None, STROLL, reason
        )
    return None


def _lure(situation: Situation) -> Destination | None:
    """The villain falls back until the trap lies between it and the foe. Its friends keep still meanwhile."""
    me, side = situation.me, (situation.me, *situation.friends)
    if not situation.foes or all(situation.vantage.round > personality(each).lures_until for each in side):
        return None
    lairs = [
        *situation.vantage.traps(),
        *(each.cell for each in side if each.hidden and not personality(each).lures_until),
    ]
    if not lairs:
        return None
    if not situation.personality.lures_until:
        return Destination(None, 0, "Lie low until the enemy walks into the trap.") if me.hidden else None
    grid = situation.board.grid
    lair = min(lairs, key=lambda cell: grid.span(me.cell, cell))
    if situation.nearest_foe(lair) <= 1:
        return None
    beyond = situation.nearest_foe(lair) + _BAIT_CELLS - 1
    posts = tuple(
        c
        for c in grid.within(lair, _BAIT_CELLS)
        if situation.board.fits(c) and situation.nearest_foe(c) >= beyond
    )
    if not posts:
        return None
    move = None if me.cell in posts else march(situation, posts) or break_off(situation)
    return Destination(move, _FEINT, "Feign a retreat, and draw them into the trap.", posts.__contains__)


def _keeping_back(situation: Situation) -> Destination | None:
    wanted, gap, quarry = situation.keeps_back, situation.nearest_foe(situation.me.cell), situation.quarry
    if not wanted or not quarry:
        return None

    def safe(cell: Cell) -> bool:
        return situation.nearest_foe(cell) >= wanted

    reason = "Stay behind the others, out of the enemy’s reach."
    if gap >= wanted:
        follows = situation.personality.keeps_back and gap > wanted + 1
        return Destination(
            march(situation, quarry.cells, allowed=safe, hurry=0) if follows else None, STROLL, reason, safe
        )
    away = [m for m in situation.moves if m.cell and not m.risky and situation.nearest_foe(m.cell) > gap]
    move = best_place(situation, away, lambda cell: abs(wanted - situation.nearest_foe(cell)))
    return Destination(move, _SELF_PRESERVATION if 2 * gap <= wanted else STROLL, reason, safe)


def _search(situation: Situation) -> Destination | None:
    """With no foe in sight, go the round of the map's named places and its hiding places."""
    if situation.quarry:
        return None
    places = situation.board.remember(_places_to_search)
    place = places[situation.vantage.round // _ROUNDS_PER_SWEEP % len(places)]
    return Destination(march(situation, (place,), hurry=0), STROLL, "No enemy is in sight, so look for them.")


def _places_to_search(board: Board) -> list[Cell]:
    named = [cells[len(cells) // 2] for cells in board.zones.values() if cells]
    thickets = [cell for cell, ground in board.terrain.items() if ground.concealment]
    return [(board.width // 2, board.height // 2), *named, *thickets[::8]]


def _approach(situation: Situation) -> Destination:
    me, quarry, vantage = situation.me, situation.quarry, situation.vantage
    assert quarry
    if not situation.moves:
        return Destination(None, 0, "")
    detour = situation.gap(me.cell, quarry) - situation.nearest_foe(me.cell)
    beset = situation.assailants(me.cell) or situation.nearest_foe(me.cell) == 1
    free = not me.measure.range and (situation.pushes_past or not beset)
    hunting = free and detour < _LONGEST_DETOUR * situation.fixation
    near = me.measure.range * 3 or me.measure.reach + len(me.cells)
    at_hand = (
        foe for foe in ([quarry] if hunting else situation.foes) if situation.gap(me.cell, foe) <= near
    )
    if any(vantage.matchup(me.id, foe.id) for foe in at_hand):
        return _cover(situation) if me.measure.range else Destination(None, 0, "")
    if me.measure.range:
        move = _firing_place(situation) or march(situation, quarry.cells, hurry=0.5)
        return Destination(move, STROLL, f"Get a clear shot at {quarry.name}." if move else "")
    if vantage.spared() or _can_wait(situation):
        move = march(situation, quarry.cells, allowed=lambda cell: _out_of_lunge(situation, cell))
        reason = "Close in, but stop where they cannot strike first." if move else "Let them come."
    else:
        hurry = 1 if situation.personality.patience else 1.5
        move = march(situation, quarry.cells, within=me.measure.reach, hurry=hurry)
        reason = f"Close on {quarry.name}. {situation.motive}".strip() if move else ""
    return Destination(move, STROLL, reason, only=quarry.id if hunting and move else None)


def _out_of_lunge(situation: Situation, cell: Cell) -> bool:
    return all(
        situation.gap(cell, foe) > foe.measure.lunge for foe in situation.foes if not foe.measure.range
    )


def _can_wait(situation: Situation) -> bool:
    """Only for a round or two, before anyone has come to blows, and not under heavier shooting."""
    side = (situation.me, *situation.friends)
    if situation.goal or situation.vantage.round % (situation.personality.patience + 1) == 0:
        return False
    ours, theirs = (
        sum(each.measure.might for each in pieces if each.measure.range) for pieces in (side, situation.foes)
    )
    joined = any(situation.nearest_foe(each.cell) <= 2 for each in side)
    return ours >= 0.7 * theirs and not joined and _out_of_lunge(situation, situation.me.cell)


def _has_shot(situation: Situation, cell: Cell) -> bool:
    quarry, board = situation.quarry, situation.board
    assert quarry
    return (
        board.grid.span(cell, quarry.cell) <= situation.me.measure.range
        and sight(board, cell, quarry.cell).clear
    )


def _firing_place(situation: Situation) -> Option | None:
    if _has_shot(situation, situation.me.cell):
        return None
    places = [move for move in situation.moves if move.cell and _has_shot(situation, move.cell)]
    return best_place(situation, places, lambda cell: -situation.nearest_foe(cell) / 2)


def _cover(situation: Situation) -> Destination:
    """A shooter in the open, and shot at, gets behind something: at once, unless a foe is nearly upon it."""
    me, shelter = situation.me, situation.vantage.shelter
    shooters = (foe for foe in situation.foes if situation.gap(me.cell, foe) <= foe.measure.range)
    shooter = min(shooters, key=lambda foe: situation.gap(me.cell, foe), default=None)
    if not shooter or shelter(shooter.id, me.cell).cover:
        return Destination(None, 0, "")

    def covered(cell: Cell) -> bool:
        safe = situation.nearest_foe(cell) >= situation.nearest_foe(me.cell) - 2
        return safe and _has_shot(situation, cell) and bool(shelter(shooter.id, cell).cover)

    places = [move for move in situation.moves if move.cell and not move.risky and covered(move.cell)]
    worth = _TAKING_COVER if _out_of_lunge(situation, me.cell) else STROLL
    return Destination(
        best_place(situation, places, lambda _: 0), worth, f"Shoot from cover against {shooter.name}."
    )
