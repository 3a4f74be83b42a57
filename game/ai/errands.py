"""Where a fighter wants to be: at its objective, behind its trap, out of harm's way, or upon its quarry."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from game.ai.marching import best_place, break_off, march, steps_to
from game.ai.outlook import Outlook, character, sentence
from game.core.grid import Cell
from game.core.objectives.goals import Aim, Goal
from game.core.questions import Option
from game.core.sight import sight

STROLL = 0.02
"""The worth of a walk that merely gets nearer to the fight."""
_PURSUIT, _FEINT, _SELF_PRESERVATION = 0.15, 0.7, 0.3
_ESCORT_CELLS, _BAIT_CELLS = 2, 3
_ROUNDS_PER_SWEEP = 3


class Errand(NamedTuple):
    option: Option | None
    """None where the fighter is content, or has no way to get on."""
    worth: float
    reason: str
    bounds: Callable[[Cell], bool] = lambda _: True
    """Where it may go to strike a blow meanwhile."""


def errand(outlook: Outlook) -> Errand:
    return (
        _out_of_harm(outlook)
        or (outlook.goal and _objective(outlook, outlook.goal))
        or _lure(outlook)
        or _keeping_back(outlook)
        or _search(outlook)
        or _approach(outlook)
    )


def _out_of_harm(outlook: Outlook) -> Errand | None:
    if not outlook.harmful(outlook.me.cell):
        return None
    safe = [move for move in outlook.moves if move.cell and not outlook.harmful(move.cell)]
    ends = outlook.goal.cells if outlook.goal else ()
    move = best_place(outlook, safe, steps_to(outlook, ends) if ends else outlook.nearest_foe)
    return Errand(move, 1.0, "This is no place to stand.") if move else None


def _urgency(goal: Goal) -> float:
    """A weight of 2 outbids an ordinary blow, and 3 any blow."""
    return STROLL + max(0, goal.weight - 1) ** 2 / 2


def _objective(outlook: Outlook, goal: Goal) -> Errand | None:
    me, reason = outlook.me, sentence(goal.reason)
    if goal.aim in (Aim.REACH, Aim.HOLD) and goal.cells and (goal.weight >= 1 or not outlook.foes):
        if me.cell in goal.cells:
            return Errand(None, 0, reason, goal.cells.__contains__)
        move = march(outlook, goal.cells) or (break_off(outlook) if goal.weight >= 3 else None)
        steps = steps_to(outlook, goal.cells)
        onward = steps(me.cell) + (0 if goal.weight >= 2 else me.measure.lunge)
        return Errand(move, _urgency(goal), reason, lambda cell: steps(cell) <= onward)
    ward = outlook.pieces.get(goal.fighter or "")
    if goal.aim is Aim.PROTECT and ward and ward is not me:
        if outlook.nearest_foe(ward.cell) <= me.measure.lunge + _ESCORT_CELLS:
            return None
        astray = outlook.gap(me.cell, ward) > _ESCORT_CELLS
        return Errand(march(outlook, ward.cells, within=_ESCORT_CELLS) if astray else None, STROLL, reason)
    return None


def _lure(outlook: Outlook) -> Errand | None:
    """The villain falls back until the trap lies between it and the foe. Its friends keep still meanwhile."""
    me, side = outlook.me, (outlook.me, *outlook.friends)
    if not outlook.foes or all(outlook.vantage.round > character(each).lures_until for each in side):
        return None
    lairs = [
        *outlook.vantage.traps(),
        *(each.cell for each in side if each.hidden and not character(each).lures_until),
    ]
    if not lairs:
        return None
    if not outlook.character.lures_until:
        return Errand(None, 0, "Lie low until the enemy walks into the trap.") if me.hidden else None
    grid = outlook.board.grid
    lair = min(lairs, key=lambda cell: grid.span(me.cell, cell))
    if outlook.nearest_foe(lair) <= 1:
        return None
    beyond = outlook.nearest_foe(lair) + _BAIT_CELLS - 1
    posts = tuple(
        c
        for c in grid.within(lair, _BAIT_CELLS)
        if outlook.board.fits(c) and outlook.nearest_foe(c) >= beyond
    )
    if not posts:
        return None
    move = None if me.cell in posts else march(outlook, posts) or break_off(outlook)
    return Errand(move, _FEINT, "Feign a retreat, and draw them into the trap.", posts.__contains__)


def _keeping_back(outlook: Outlook) -> Errand | None:
    wanted, gap, quarry = outlook.keeps_back, outlook.nearest_foe(outlook.me.cell), outlook.quarry
    if not wanted or not quarry:
        return None

    def safe(cell: Cell) -> bool:
        return outlook.nearest_foe(cell) >= wanted

    reason = "Stay behind the others, out of the enemy’s reach."
    if gap >= wanted:
        follows = outlook.character.keeps_back and gap > wanted + 1
        return Errand(
            march(outlook, quarry.cells, allowed=safe, hurry=0) if follows else None, STROLL, reason, safe
        )
    away = [m for m in outlook.moves if m.cell and not m.hint and outlook.nearest_foe(m.cell) > gap]
    move = best_place(outlook, away, lambda cell: abs(wanted - outlook.nearest_foe(cell)))
    return Errand(move, _SELF_PRESERVATION if 2 * gap <= wanted else STROLL, reason, safe)


def _search(outlook: Outlook) -> Errand | None:
    """With no foe in sight, go the round of the map's named places and its hiding places."""
    if outlook.quarry:
        return None
    board = outlook.board
    thickets = [cell for cell, ground in board.terrain.items() if ground.concealment]
    places = [cells[len(cells) // 2] for cells in board.zones.values() if cells] + thickets[::8]
    places = [(board.width // 2, board.height // 2), *places]
    place = places[outlook.vantage.round // _ROUNDS_PER_SWEEP % len(places)]
    return Errand(march(outlook, (place,), hurry=0), STROLL, "No enemy is in sight, so look for them.")


def _approach(outlook: Outlook) -> Errand:
    me, quarry, vantage = outlook.me, outlook.quarry, outlook.vantage
    assert quarry
    if not outlook.moves:
        return Errand(None, 0, "")
    at_hand = [quarry] if outlook.fixation and not outlook.assailants(me.cell) else outlook.foes
    near = me.measure.range * 3 or me.measure.reach + len(me.cells)
    if any(outlook.gap(me.cell, foe) <= near and vantage.matchup(me.id, foe.id) for foe in at_hand):
        return _cover(outlook) if me.measure.range else Errand(None, 0, "")
    worth = STROLL + _PURSUIT * outlook.fixation
    if me.measure.range:
        return Errand(
            _firing_place(outlook) or march(outlook, quarry.cells, hurry=0.5),
            worth,
            f"Get a clear shot at {quarry.name}.",
        )
    if _can_wait(outlook):
        move = march(outlook, quarry.cells, allowed=lambda cell: _out_of_lunge(outlook, cell))
        return Errand(move, STROLL, "Close in, but stop where they cannot strike first.")
    move = march(
        outlook, quarry.cells, within=me.measure.reach, hurry=1 if outlook.character.patience else 1.5
    )
    return Errand(move, worth, f"Close on {quarry.name}. {outlook.motive}".strip())


def _out_of_lunge(outlook: Outlook, cell: Cell) -> bool:
    return all(outlook.gap(cell, foe) > foe.measure.lunge for foe in outlook.foes if not foe.measure.range)


def _can_wait(outlook: Outlook) -> bool:
    """Only for a round or two, before anyone has come to blows, and not under heavier shooting."""
    side = (outlook.me, *outlook.friends)
    if outlook.goal or outlook.vantage.round % (outlook.character.patience + 1) == 0:
        return False
    ours, theirs = (
        sum(each.measure.might for each in pieces if each.measure.range) for pieces in (side, outlook.foes)
    )
    joined = any(outlook.nearest_foe(each.cell) <= 2 for each in side)
    return ours >= 0.7 * theirs and not joined and _out_of_lunge(outlook, outlook.me.cell)


def _has_shot(outlook: Outlook, cell: Cell) -> bool:
    quarry, board = outlook.quarry, outlook.board
    assert quarry
    return (
        board.grid.span(cell, quarry.cell) <= outlook.me.measure.range
        and sight(board, cell, quarry.cell).clear
    )


def _firing_place(outlook: Outlook) -> Option | None:
    if _has_shot(outlook, outlook.me.cell):
        return None
    places = [move for move in outlook.moves if move.cell and _has_shot(outlook, move.cell)]
    return best_place(outlook, places, lambda cell: -outlook.nearest_foe(cell) / 2)


def _cover(outlook: Outlook) -> Errand:
    """A shooter in the open, and shot at, uses spare movement to get behind something."""
    shooter = next((foe for foe in outlook.foes if foe.measure.range), None)
    shelter, gap = outlook.vantage.shelter, outlook.nearest_foe(outlook.me.cell)
    if not shooter or shelter(shooter.id, outlook.me.cell).cover:
        return Errand(None, 0, "")
    covered = [
        move
        for move in outlook.moves
        if move.cell and not move.hint and outlook.nearest_foe(move.cell) >= gap - 2
        and shelter(shooter.id, move.cell).cover and _has_shot(outlook, move.cell)
    ]  # fmt: skip
    return Errand(
        best_place(outlook, covered, lambda _: 0), STROLL, f"Shoot from cover against {shooter.name}."
    )
