"""Getting there: round walls, through doors, clear of fire, and under cover where there is any."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from game.ai.distances import steps_to
from game.ai.doors import through_a_door
from game.ai.situation import Situation
from game.core.map.grid import Cell
from game.core.questions import Intent, Option

STROLL = 0.02
"""The worth of a walk that merely gets nearer to the fight."""
HEADLONG = 2
"""The hurry of one who runs for its life, and so takes the fastest gait on offer."""
_SHORTLIST, _LONELY = 12, 4
_HARM, _ASSAILANT, _COVER, _HEIGHT, _STRAYING = 6.0, 0.75, 1.0, 0.3, 0.15
"""What each counts for, in steps."""


class Destination(NamedTuple):
    option: Option | None
    """None where the fighter is content, or has no way to get on."""
    worth: float
    reason: str
    bounds: Callable[[Cell], bool] = lambda _: True
    """Where it may go to strike a blow meanwhile."""
    only: str | None = None
    """The one foe whom it will stop to strike, if it will pass all others by."""


def march(
    situation: Situation,
    ends: tuple[Cell, ...],
    *,
    within: int = 0,
    allowed: Callable[[Cell], bool] = lambda _: True,
    hurry: float = 1.0,
    way_round: Callable[[Cell], float] | None = None,
) -> Option | None:
    """The best way to get nearer, to `within` so many steps; None if nothing on offer does.

    The greater the `hurry`, the shorter the distance for which it breaks into a run. `way_round` is how far
    each cell is by another way than the shortest, which no move may stray from.
    """
    steps, me = way_round or steps_to(situation, ends), situation.me
    distance = steps(me.cell)
    options = situation.question.options
    if door := next(
        (o for o in options if _opens_the_way(situation, o) and o.cell and steps(o.cell) < distance), None
    ):
        return door
    permitted = [m for m in situation.moves if m.cell and allowed(m.cell) and situation.may_halt(m.cell)]
    if door := through_a_door(situation.vantage, me.cell, steps, permitted):
        return door
    runs = [option for option in options if option.intent is Intent.MOVE and not option.cell]
    if runs and 0 < me.measure.haste <= (distance - within) * hurry and allowed(me.cell):
        return runs[-1 if hurry >= HEADLONG and distance > me.measure.haste else 0]
    nearer = [m for m in permitted if m.cell and steps(m.cell) < distance]
    if way_round:
        nearer = [m for m in nearer if all(steps(cell) <= distance + 1 for cell in m.path)] or nearer
    span = situation.board.grid.span
    mark = min(ends, key=lambda end: span(me.cell, end))
    friends = sorted((each.cell for each in situation.friends), key=lambda cell: span(me.cell, cell))[:3]

    def shortfall(cell: Cell) -> float:
        """Of places equally far on, it prefers the straight way, and a friend at its shoulder."""
        apart = min((span(cell, friend) for friend in friends), default=0)
        return max(within, steps(cell)) + _STRAYING * (span(cell, mark) + min(apart, _LONELY))

    return best_place(situation, nearer, shortfall)


def _opens_the_way(situation: Situation, option: Option) -> bool:
    return option.verb == "interact" and option.cell is not None and not situation.board.fits(option.cell)


def best_place(
    situation: Situation, moves: list[Option], shortfall: Callable[[Cell], float]
) -> Option | None:
    """The move that falls least short of what is wanted, once the ground there is allowed for."""
    board = situation.board
    shooters = [foe for foe in situation.foes if foe.measure.range][:2]

    def rough(move: Option) -> float:
        assert move.cell
        return shortfall(move.cell) + _HARM * situation.harmful(move.cell)

    def drawback(move: Option) -> float:
        cell = move.cell
        assert cell
        cover = sum(min(2, situation.vantage.shelter(foe.id, cell).cover) for foe in shooters)
        exposure = (
            _ASSAILANT * (situation.assailants(cell) + max(move.risky, len(move.provokes))) - _COVER * cover
        )
        return (
            shortfall(cell)
            + _HARM * situation.harmful_way(move)
            + situation.personality.caution * exposure
            - _HEIGHT * board[cell].elevation
            + 0.01 * min((board.grid.span(cell, foe.cell) for foe in situation.foes), default=0)
        )

    return min(sorted(moves, key=rough)[:_SHORTLIST], key=drawback, default=None)


def break_off(situation: Situation) -> Option | None:
    """The way out of a melee, for one who cannot simply walk away."""
    return None if situation.moves else situation.question.first(Intent.RETREAT)
