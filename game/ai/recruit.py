"""The yardstick for every other opponent. Do not tune it: the ladder's figures are measured against it.

It goes for the nearest foe, attacks for the best expected damage, shoots when it can and closes when it is
held off. Reactions, effects and special abilities it leaves to the system's suggestion, which parries hits.
It never goes out of its way for an objective, but works at one that is within reach.
"""

from __future__ import annotations

from game.ai.doors import through_a_door
from game.core.map.distances import distances
from game.core.questions import Intent, Option, Role
from game.core.rng import Rng
from game.match.vantage import Vantage
from game.rules.common.movement import step_toward


def recruit(vantage: Vantage, rng: Rng) -> Option:
    question = vantage.question
    if question.role is not Role.ACTION or question.fighter is None:
        return vantage.suggest()
    suggested = vantage.suggest()
    return (
        question.first(Intent.OBJECTIVE)
        or (suggested if suggested.intent in (Intent.READY, Intent.SUPPORT, Intent.HINDER) else None)
        or _best_attack(vantage)
        or question.first(Intent.CLOSE)
        or question.first(Intent.READY)
        or (suggested if _content_to_wait(vantage, question.fighter, suggested) else None)
        or _toward_nearest_foe(vantage, question.fighter)
        or question.first(Intent.ATTACK)
        or question.first(Intent.PASS)
        or suggested
    )


def _best_attack(vantage: Vantage) -> Option | None:
    best, most = None, 0.0
    for option in vantage.question.options:
        if option.intent is Intent.ATTACK:
            forecast = vantage.forecast(option)
            if forecast and forecast.expected_damage > most:
                best, most = option, forecast.expected_damage
    return best


def _content_to_wait(vantage: Vantage, fighter: str, suggested: Option) -> bool:
    """Whether the system says to wait, and there is already a foe to attack from here when it can."""
    waiting = suggested.intent in (Intent.PASS, Intent.DEFEND)
    return waiting and any(vantage.matchup(fighter, foe) for foe in vantage.foes(fighter))


def _toward_nearest_foe(vantage: Vantage, fighter: str) -> Option | None:
    """The move that ends fewest steps from a foe, or a door that stands in the way; None if none helps."""
    board, here = vantage.board, vantage.place(fighter)
    moves = {o.cell: o for o in reversed(vantage.question.options) if o.intent is Intent.MOVE and o.cell}
    foes = [cell for cells in vantage.foes(fighter).values() for cell in cells]
    if not moves or not foes:
        return None
    nearest = min(board.grid.distance(here, cell) for cell in foes)
    near = [cell for cell in foes if board.grid.distance(here, cell) <= nearest + 2]
    if distances(board, near).nearest([here, *moves]):
        return step_toward(board, near, moves.values(), staying=here)
    door = next(
        (o for o in vantage.question.options if o.verb == "interact" and o.cell and not board.fits(o.cell)),
        None,
    )
    if not door and vantage.shut_doors() and (walk := distances(vantage.ground, near)).cost(here):
        door = through_a_door(vantage, here, lambda cell: walk.cost(cell) or 0, moves.values())
    closest = min([here, *moves], key=lambda cell: min(board.grid.span(cell, foe) for foe in near))
    return door or moves.get(closest)
