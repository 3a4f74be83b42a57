"""Moving among other fighters: where one may go, walking there cell by cell, and being pushed."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable
from itertools import filterfalse
from typing import Any

from game.core.battle import Battle
from game.core.events import Kind, Moment
from game.core.fighter import Fighter
from game.core.map.board import Board
from game.core.map.distances import distances
from game.core.map.grid import Cell
from game.core.map.paths import Routes, explore_around
from game.core.questions import UNPRICED, Decision, Flow, Intent, Option, Price, Role
from game.core.room import anchors_over, bump_the_hidden, make_room, taken
from game.core.ruleset import Harm
from game.rules.common.cell_names import cell_names, way_names
from game.rules.common.hazards import hazard_at
from game.rules.common.wording import counted

PUSH = Decision[None, str]("push", Role.DETAIL)
"""Its context is the id of whoever is pushed."""


def routes(
    battle: Battle[Any],
    mover: Fighter,
    budget: int,
    *,
    friends: int | None = 1,
    stops: Collection[Cell] = (),
    shunned: Collection[Cell] = (),
    flying: bool = False,
) -> Routes:
    """Where `budget` takes the mover, as far as it knows. A friend's cell costs `friends`; None bars it."""
    blocked: list[Cell] = []
    difficult: list[Cell] = []
    distance, here, farthest = battle.board.grid.distance, mover.cell, budget + mover.size
    for other in () if flying else battle.fighters.values():
        if other is mover or distance(here, other.cell) > farthest + other.size:
            continue
        if not battle.visible(other, mover.side):
            continue
        if not other.holds_ground:
            if not other.fighting:
                difficult += battle.cells(other)
        elif friends is None or battle.hostile(mover, other):
            blocked += battle.cells(other)
        elif friends != 1:
            difficult += battle.cells(other)
    hindrances = anchors_over(battle, mover, blocked), shunned, anchors_over(battle, mover, difficult), stops
    return explore_around(battle.board, here, budget, mover.size, flying, *hindrances)


def destinations(battle: Battle[Any], mover: Fighter, reached: Routes) -> list[Cell]:
    """Those of the cells reached where the mover may stop, nearest first."""
    barred = taken(battle, mover, known_to=mover.side)
    cells = filterfalse({mover.cell, *barred}.__contains__, reached.costs)
    return list(filter(battle.board.fits, cells) if reached.flying else cells)


def move_options(
    battle: Battle[Any], mover: Fighter, reached: Routes, verb: str, price: Price
) -> list[Option[None]]:
    """An option for each of the `destinations`."""
    return cell_options(battle, mover, verb, destinations(battle, mover, reached), reached, price)


def cell_options(
    battle: Battle[Any],
    mover: Fighter,
    verb: str,
    cells: Iterable[Cell],
    reached: Routes | None = None,
    price: Price = UNPRICED,
    intent: Intent = Intent.MOVE,
) -> list[Option[None]]:
    x, y = mover.cell
    names, ways = cell_names(verb), way_names(verb, battle.board.grid, (x % 2, y % 2))
    return [
        Option(
            option_id, ways[cell[0] - x, cell[1] - y] + place, intent, None, cell, price, "", False, reached
        )
        for cell in cells
        for option_id, place in [names[cell]]
    ]


def step_toward(
    board: Board, ends: Iterable[Cell], options: Iterable[Option], staying: Cell | None = None
) -> Option | None:
    """The option whose cell leaves the shortest walk to any of the `ends`; of several there, the first.

    None if no route leads there, or if none does better than `staying`, the cell where the mover is now.
    To tell those apart, or to compare other cells, ask `distances(board, ends)`, which shares the search.
    """
    by_cell = {option.cell: option for option in reversed(list(options)) if option.cell}
    nearest = by_cell and distances(board, ends).nearest([*by_cell, staying] if staying else by_cell)
    return by_cell.get(nearest) if nearest else None


def free_steps(battle: Battle[Any], mover: Fighter) -> list[Cell]:
    """The neighbouring cells that one step could end in, as far as the mover knows."""
    return destinations(battle, mover, routes(battle, mover, 1))


def walk(
    battle: Battle[Any],
    mover: Fighter,
    path: Iterable[Cell],
    before_step: Callable[[Cell], Flow[bool]] | None = None,
    *,
    flying: bool = False,
    sure: bool = False,
) -> Flow[int]:
    """Go cell by cell, and return how many were entered.

    `before_step` is the place for reactions; it returns whether the mover may go on to that cell.
    Walking into a hidden foe reveals it and ends the move, unless that is `sure`: then the foe gives way.
    """
    lurkers = [] if sure else [f for f in battle.foes(mover) if f.hidden]
    entered = 0
    for cell in path:
        here = mover.cell
        if before_step and not (yield from before_step(cell)):
            break
        if not mover.fighting or mover.cell != here:
            break
        if found := lurkers and [f for f in lurkers if f.fighting and battle.gap(mover, f, cell) == 0]:
            battle.reveal(found[0], f"{mover.public_name} walks into them")
            break
        battle.tell(Kind.MOVE, actor=mover, cells=(here, cell))
        battle.place(mover, cell)
        mover.facing = battle.board.grid.direction(here, cell)
        entered += 1
        if sure:
            bump_the_hidden(battle, mover)
        if not flying:
            yield from suffer_ground(battle, mover)
    if mover.holds_ground and entered:
        make_room(battle, mover)
    return entered


def suffer_ground(battle: Battle[Any], fighter: Fighter) -> Flow[None]:
    if hazard := hazard_at(battle, fighter):
        yield from battle.setup.rules.play.harm(battle, fighter, Harm(hazard))


def push_cells(battle: Battle[Any], pusher: Fighter, victim: Fighter) -> list[Cell]:
    """The free cells next to the victim and farther from the pusher, straightest first. Drops count."""
    board, barred = battle.board, taken(battle, victim, known_to=pusher.side)
    gap, height = battle.cells_apart(victim, pusher), board[victim.cell].elevation
    seen = (foe for foe in battle.foes(victim) if battle.visible(foe, pusher.side))
    foes = anchors_over(battle, victim, (cell for foe in seen for cell in battle.cells(foe)))
    cells = [
        cell
        for cell, _, corners in board.steps(victim.cell, victim.size, flying=True)
        if cell not in barred
        and not (corners and all(c in foes or not board.fits(c, victim.size) for c in corners))
        and board.fits(cell, victim.size)
        and board[cell].elevation <= height
        and not _crosses_a_wall(board, victim.cell, cell, corners)
        and battle.cells_apart(victim, pusher, cell) > gap
    ]
    away = board.grid.bearing(pusher.cell, victim.cell)
    turns = board.grid.directions
    return sorted(
        cells, key=lambda c: abs((board.grid.bearing(victim.cell, c) - away + turns / 2) % turns - turns / 2)
    )


def _crosses_a_wall(board: Board, here: Cell, cell: Cell, corners: tuple[Cell, ...]) -> bool:
    """A flier passes over a low wall between cells, but nobody is pushed through one."""
    ways = [[(here, by), (by, cell)] for by in corners] or [[(here, cell)]]
    return all(any(board.between(*leg).blocks_movement for leg in way) for way in ways)


def push(battle: Battle[Any], pusher: Fighter, victim: Fighter, distance: int) -> Flow[bool]:
    """Drive the victim back, by cells that the pusher chooses. Returns whether something stopped it short."""
    for _ in range(distance):
        cells = push_cells(battle, pusher, victim)
        if not cells:
            return True
        options = cell_options(battle, victim, "push", cells, intent=Intent.HINDER)
        prompt = f"Push {victim.name} where?"
        cell = (yield from PUSH.ask(pusher, prompt, options, victim.id)).cell
        assert cell
        drop = battle.board[victim.cell].elevation - battle.board[cell].elevation
        battle.tell(Kind.PUSH, actor=victim, cells=(victim.cell, cell))
        battle.place(victim, cell)
        bump_the_hidden(battle, victim)
        yield from suffer_ground(battle, victim)
        if not victim.on_board:
            break
        if drop:
            yield from fall(battle, victim, drop, f"falls {counted(drop, 'level')}")
            break
    return False


def fall(battle: Battle[Any], victim: Fighter, levels: int, news: str) -> Flow[None]:
    """`news` follows the victim's name."""
    battle.tell(Kind.EFFECT, f"{victim.name} {news}", actor=victim, callout="Falls", moment=Moment.FALL)
    with battle.details():
        yield from battle.setup.rules.play.harm(battle, victim, Harm("fall", levels))


def face(battle: Battle[Any], fighter: Fighter, other: Fighter) -> None:
    if other.cell != fighter.cell:
        fighter.facing = battle.board.grid.direction(fighter.cell, other.cell)
