"""Going through a door between cells, which can be used only from the two cells that it parts."""

from __future__ import annotations

from collections.abc import Callable, Collection

from game.core.features import Feature
from game.core.map.distances import distances
from game.core.map.grid import Cell
from game.core.map.regions import regions
from game.core.questions import Option
from game.match.vantage import Vantage
from game.rules.common.interact import feature_used
from game.rules.common.movement import step_toward

_WORTH_OPENING = 4
"""The steps that a door must save, where there is a way round it."""


def through_a_door(
    vantage: Vantage, here: Cell, steps: Callable[[Cell], float], moves: Collection[Option]
) -> Option | None:
    """Opening or breaking the shut door on the way, or the move to it. `steps` is how far is left to go."""
    ways = [way for door in vantage.shut_doors() if (way := _way_by(vantage, here, steps, door))]
    if not ways:
        return None
    _, door, threshold = min(ways)
    use = next((each for each in vantage.question.options if feature_used(each) == door), None)
    return use or step_toward(vantage.board, [threshold], moves, staying=here)


def _way_by(
    vantage: Vantage, here: Cell, steps: Callable[[Cell], float], door: Feature
) -> tuple[float, str, Cell] | None:
    """The walk to the door, its id and the cell to use it from; None unless it lies on the best way."""
    assert door.border
    board, walk = vantage.board, distances(vantage.board, [here])
    near = walk.nearest(door.border)
    if near is None:
        return None
    (far,), cost = set(door.border) - {near}, walk.cost(near) or 0
    saving = steps(here) - cost - steps(far)
    return (cost, door.id, near) if saving >= _WORTH_OPENING * regions(board).joined(near, far) else None
