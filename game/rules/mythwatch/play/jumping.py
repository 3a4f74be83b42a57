"""Jumping and climbing: Stunts that are part of a Move, and cost a point on top of it."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import NamedTuple

from game.core.events import Kind
from game.core.map.board import CLIMB_COST, Board
from game.core.map.compass import place_of
from game.core.map.grid import Cell
from game.core.map.terrain import Cover, Terrain, Water
from game.core.questions import Flow, Intent, Option
from game.core.room import make_room, taken
from game.core.ruleset import Verb
from game.rules.common.actions import Action, Offer
from game.rules.common.movement import suffer_ground
from game.rules.mythwatch.content import Stat
from game.rules.mythwatch.play.attack import pass_sentinels
from game.rules.mythwatch.play.dice_pools import NORMAL, Check, Tally, pool
from game.rules.mythwatch.play.movement import MUST_STAND, begin_move, use_squares
from game.rules.mythwatch.play.risks import warn_of_step
from game.rules.mythwatch.play.stunts import Stunt, attempt
from game.rules.mythwatch.state import NO_POINTS, Battle, Fighter, action_points

WIDEST_GAP = 2
CLIFF = 2
"""The least difference in height that a plain step cannot take."""


class Crossing(NamedTuple):
    to: Cell
    squares: int
    """How much of the Move it uses."""
    threshold: Tally


def _is_gap(ground: Terrain, height: int) -> bool:
    if ground.blocks_movement:
        return ground.cover <= Cover.LOW and not ground.blocks_sight and ground.elevation <= height
    if ground.elevation > height:
        return False
    return ground.elevation <= height - CLIFF or ground.water is Water.DEEP or bool(ground.hazard)


def _leaps(battle: Battle, fighter: Fighter) -> Iterator[Crossing]:
    board, height = battle.board, battle.height(fighter)
    if board[fighter.cell].water is Water.DEEP:
        return
    for direction, cell in enumerate(board.grid.neighbours(fighter.cell)):
        width, previous = 0, fighter.cell
        while (
            width < WIDEST_GAP
            and _is_gap(board[cell], height)
            and _in_the_clear(battle, fighter, previous, cell)
        ):
            width, previous, cell = width + 1, cell, board.grid.neighbours(cell)[direction]
        ground = board[cell]
        lands = board.fits(cell) and ground.elevation <= height and not _is_gap(ground, height)
        width = width or int(_fenced_off(board, previous, cell))
        if width and lands and _in_the_clear(battle, fighter, previous, cell):
            yield Crossing(cell, width + 1, Tally(NORMAL, ("wide gap", width - 1)))


def _fenced_off(board: Board, origin: Cell, cell: Cell) -> bool:
    """Whether something on the border of two neighbours is what bars a plain step between them."""
    if not board.borders or any(step.to == cell for step in board.steps(origin)):
        return False
    return any(wall.blocks_movement for way in _ways(board, origin, cell) for wall in way)


def _ways(board: Board, origin: Cell, cell: Cell) -> list[list[Terrain]]:
    """What stands on the borders crossed, for each way through the air to a neighbour."""
    step = next((step for step in board.steps(origin, flying=True) if step.to == cell), None)
    if step is None:
        return []
    round_corners = [[board.between(origin, by), board.between(by, cell)] for by in step.corners]
    return round_corners or [[board.between(origin, cell)]]


def _can_be_cleared(board: Board, origin: Cell, cell: Cell) -> bool:
    ways = _ways(board, origin, cell)
    return any(all(wall.cover <= Cover.LOW or not wall.blocks_movement for wall in way) for way in ways)


def _in_the_clear(battle: Battle, fighter: Fighter, origin: Cell, cell: Cell) -> bool:
    """No high wall is in the way of this part of a leap, and nobody but those far below."""
    below = battle.board[cell].elevation <= battle.height(fighter) - CLIFF
    open_air = _can_be_cleared(battle.board, origin, cell)
    return open_air and (below or cell not in taken(battle, fighter, known_to=fighter.side))


def _climbs(battle: Battle, fighter: Fighter) -> Iterator[Crossing]:
    board, height = battle.board, battle.height(fighter)
    for cell, _, _ in board.steps(fighter.cell, flying=True):
        rise = board[cell].elevation - height
        steep = abs(rise) >= CLIFF or (rise > 0 and _fenced_off(board, fighter.cell, cell))
        open_way = steep and board.fits(cell) and _can_be_cleared(board, fighter.cell, cell)
        if open_way and cell not in taken(battle, fighter, known_to=fighter.side):
            yield Crossing(cell, CLIMB_COST, Tally(NORMAL))


def _price(battle: Battle, fighter: Fighter, crossing: Crossing) -> int:
    """One point for the Stunt, and one for a new Move unless enough of the last is left."""
    return 1 + (battle.squares(fighter) < crossing.squares)


def _crossing(
    verb: Verb, find: Callable[[Battle, Fighter], Iterator[Crossing]], needs: str
) -> Action[Battle, Fighter, Stunt]:
    def offer(battle: Battle, fighter: Fighter) -> Offer[Stunt]:
        if not battle.points(fighter):
            return NO_POINTS
        if fighter.prone:
            return MUST_STAND
        if fighter.size > 1:
            return f"Large creatures do not {verb.id}."
        crossings = list(find(battle, fighter))
        if not crossings:
            return needs
        dice = max(pool(fighter, Stat.AGILITY), pool(fighter, Stat.BODY), key=lambda tally: tally.total)
        options = []
        for crossing in crossings:
            (x, y), price = crossing.to, _price(battle, fighter, crossing)
            if price <= battle.points(fighter):
                way = place_of(battle.board.grid, fighter.cell, crossing.to)
                stunt = Stunt(f"{verb.id} {way}", Check(dice, crossing.threshold), "the Move goes on")
                options.append(
                    stunt.option(f"{verb.id}:{x},{y}", Intent.MOVE, None, (x, y), action_points(price))
                )
                warn_of_step(battle, fighter, crossing.to, options[-1])
        return options or "It takes a point for the Move and another for the Stunt."

    def play(battle: Battle, fighter: Fighter, option: Option[Stunt]) -> Flow[None]:
        crossing = next(each for each in find(battle, fighter) if each.to == option.cell)
        was_broken = fighter.broken
        if battle.turn.squares < crossing.squares:
            begin_move(battle, fighter)
        battle.turn.spent += 1  # This point belongs to the Move, so its squares are not lost.
        succeeded = yield from attempt(battle, fighter, option.payload)
        if succeeded:
            yield from pass_sentinels(battle, fighter, crossing.to)
        if succeeded and fighter.fighting and fighter.broken == was_broken:
            yield from _land(battle, fighter, crossing)
        else:
            battle.turn.squares = 0

    return Action(verb, offer, play)


def _land(battle: Battle, fighter: Fighter, crossing: Crossing) -> Flow[None]:
    use_squares(battle, crossing.squares, crossing.to)
    battle.tell(Kind.MOVE, actor=fighter, cells=(fighter.cell, crossing.to))
    fighter.facing = battle.board.grid.direction(fighter.cell, crossing.to)
    battle.place(fighter, crossing.to)
    make_room(battle, fighter)
    yield from suffer_ground(battle, fighter)


LEAP = _crossing(
    Verb("leap", "Leap", "debug_step_over", "Stunt in a Move: jump a gap, deep water, a fire or a low wall."),
    _leaps,
    f"It needs a low wall or a gap of at most {WIDEST_GAP} squares next to you, with a free landing beyond.",
)
CLIMB = _crossing(
    Verb("climb", "Climb", "transfer_up", "Stunt in a Move: go up or down a cliff."),
    _climbs,
    "There is no cliff next to you.",
)
