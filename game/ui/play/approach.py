"""The walk that a click on a foe out of reach stands for."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from itertools import islice
from typing import NamedTuple

from game.core.display.forecast import Forecast
from game.core.map.grid import Cell
from game.core.questions import Option
from game.match.lookahead import can_strike_after
from game.match.vantage import Vantage
from game.ui.play.running_orders import moves_by_cell

_MOST_PLACES_TRIED, _MOST_PLACES_COMPARED = 24, 6


class Approach(NamedTuple):
    move: Option
    odds: Forecast
    strikes: bool = True
    """False if the fighter would get there with nothing left to attack with."""


def can_reach(vantage: Vantage, actor: str, foe: str) -> bool:
    return any(foe in zone.targets for zone in vantage.reach(actor))


def approach(vantage: Vantage, actor: str, foe: str) -> Approach | None:
    """Of the shortest walks from whose end the foe can be struck, that which gives the best blow."""
    near = _walks_toward(vantage, actor, foe)
    workable = islice(_workable(vantage, actor, foe, near), _MOST_PLACES_COMPARED)
    best = max(workable, key=lambda each: each.odds.expected_damage, default=None)
    if best is None:
        return None
    strikes, in_reach = can_strike_after(vantage, best.move, foe), can_reach(vantage, actor, foe)
    if strikes or (strikes is None and not in_reach):
        return best
    # A fighter in motion may have to cover some ground before it can do anything else.
    longest = next(_workable(vantage, actor, foe, reversed(near)), None)
    if longest and can_strike_after(vantage, longest.move, foe):
        return longest
    return None if in_reach else best._replace(strikes=False)


def _walks_toward(vantage: Vantage, actor: str, foe: str) -> list[tuple[Cell, Option]]:
    grid, here, theirs = vantage.board.grid, vantage.place(actor), vantage.foes(actor)[foe]
    reach = max((grid.distance(here, c) for zone in vantage.reach(actor) for c in zone.cells), default=1)
    near = [
        (cell, move)
        for cell, move in moves_by_cell(vantage.question).items()
        if min(grid.distance(cell, part) for part in theirs) <= reach
    ]
    near.sort(key=lambda each: (len(each[1].path), grid.span(here, each[0]) + grid.span(each[0], theirs[0])))
    return near[:_MOST_PLACES_TRIED]


def _workable(
    vantage: Vantage, actor: str, foe: str, walks: Iterable[tuple[Cell, Option]]
) -> Iterator[Approach]:
    for cell, move in walks:
        there = vantage.suppose(actor, cell)
        if can_reach(there, actor, foe) and (odds := there.matchup(actor, foe)):
            yield Approach(move, odds)
