"""Speed, and the Move, Step and Run actions."""

from __future__ import annotations

from functools import partial
from math import ceil

from game.core.events import Kind
from game.core.map.grid import Cell
from game.core.map.paths import Routes
from game.core.questions import FREE, Decision, Flow, Intent, Option, Price, Role
from game.core.room import anchors_over
from game.core.ruleset import Verb
from game.rules.common.actions import Action, Offer
from game.rules.common.hazards import mark_hazards
from game.rules.common.mounts import mount_of
from game.rules.common.movement import destinations, move_options, routes, walk
from game.rules.common.zones import ways_out
from game.rules.mythcraft.content import Condition
from game.rules.mythcraft.play.action_points import in_points, pay, price_of, shortfall
from game.rules.mythcraft.play.exploit import provoke, watchers
from game.rules.mythcraft.play.reach import release_engagements, threatens
from game.rules.mythcraft.play.traps import known_foe_traps, spring_traps
from game.rules.mythcraft.state import Battle, Fighter

FEET_PER_CELL = 5
MOVE_APC = 1
_FRIEND_COST = 2
_NO_ROOM = "There is nowhere to go."

RUN_TO = Decision[None]("run", Role.FOLLOW_UP)
SLIP_TO = Decision[None]("slip", Role.FOLLOW_UP, secret=True)


def pace(fighter: Fighter) -> int:
    """Its Speed in cells once it is on its feet and free to go."""
    armour = fighter.profile.armour
    cells = max(0, fighter.profile.speed - (armour.slows if armour else 0))
    return ceil(cells / 2) if fighter.has(Condition.SLOWED) else cells


def speed(battle: Battle, fighter: Fighter) -> int:
    return pace(mount_of(battle, fighter) or fighter)


def safe_routes(battle: Battle, fighter: Fighter, budget: int) -> Routes:
    """Routes that keep clear of the enemy's known traps."""
    traps = anchors_over(battle, fighter, known_foe_traps(battle, fighter))
    return routes(battle, fighter, budget, friends=_FRIEND_COST, shunned=traps)


def cannot_move(battle: Battle, fighter: Fighter) -> str:
    if fighter.has(Condition.PRONE):
        return "Stand up first."
    if fighter.has(Condition.HALTED) or not speed(battle, fighter):
        return f"{fighter.name}’s Speed is 0."
    return shortfall(fighter, price_of(fighter, MOVE_APC))


def _moves(
    battle: Battle, fighter: Fighter, verb: str, budget: int, *, stepping: bool = False
) -> list[Option[None]]:
    reached = safe_routes(battle, fighter, budget)
    options = move_options(battle, fighter, reached, verb, price_of(fighter, MOVE_APC))
    for foe in watchers(battle, fighter, stepping=stepping):
        reach = max(weapon.reach for weapon in foe.profile.weapons)
        out = ways_out(battle, fighter, reached, foe, reach, partial(threatens, battle, foe, fighter))
        for option in options if out else ():
            if option.cell in out:
                option.provokes += (foe.id,)
                option.hint = f"{option.hint} {foe.name} may attack as you leave.".strip()
    mark_hazards(battle, fighter, reached, options)
    return options


def _offer_move(battle: Battle, fighter: Fighter) -> Offer:
    return cannot_move(battle, fighter) or _moves(battle, fighter, "move", speed(battle, fighter)) or _NO_ROOM


def _move(battle: Battle, fighter: Fighter, option: Option, *, stepping: bool = False) -> Flow[None]:
    pay(fighter, option)
    return _travel(battle, fighter, option.path, stepping=stepping)


def _offer_step(battle: Battle, fighter: Fighter) -> Offer:
    if reason := cannot_move(battle, fighter):
        return reason
    if not any(threatens(battle, foe, fighter) for foe in watchers(battle, fighter, stepping=False)):
        return "Nobody could Exploit a move from here."
    options = _moves(battle, fighter, "step", 1, stepping=True)
    for option in options:
        if not option.risky:
            option.hint = "One careful cell, which nobody can Exploit."
    return options or _NO_ROOM


def _offer_run(battle: Battle, fighter: Fighter) -> Offer:
    if reason := cannot_move(battle, fighter):
        return reason
    if fighter.points < 2 * MOVE_APC:
        return f"A run is two moves or more, and {fighter.name} can pay for one."
    if not destinations(battle, fighter, safe_routes(battle, fighter, 1)):
        return _NO_ROOM
    most = in_points(fighter, fighter.points)
    hint = f"Several moves in one order: {speed(battle, fighter)} cells for each."
    price = Price(most.amount, most.unit, f"up to {most.words}")
    return [Option("run", "Run", Intent.MOVE, price=price, hint=hint)]


def _run(battle: Battle, fighter: Fighter, _: Option) -> Flow[None]:
    stride = speed(battle, fighter)
    options = _moves(battle, fighter, "run", stride * fighter.points)
    for option in options:
        assert option.routes and option.cell
        option.price = in_points(fighter, ceil(option.routes.costs[option.cell] / stride))
    yield from _move(battle, fighter, (yield from RUN_TO.ask(fighter, "Run where?", options)))


def slip_away(battle: Battle, fighter: Fighter, cells: int) -> Flow[None]:
    """The few free steps of one who has just vanished."""
    if fighter.has(Condition.PRONE) or fighter.has(Condition.HALTED) or not cells:
        return
    hint = "Foes saw you vanish from this cell."
    stay: Option[None] = Option("stay", "Stay here", Intent.MOVE, cell=fighter.cell, hint=hint)
    reached = safe_routes(battle, fighter, cells)
    options = move_options(battle, fighter, reached, "slip", FREE)
    for option in options:
        option.hint = "Foes will not know where you went."
    mark_hazards(battle, fighter, reached, options)
    choice = yield from SLIP_TO.ask(fighter, "Slip away to where?", [stay, *options])
    if choice.path:
        yield from _travel(battle, fighter, choice.path, stepping=False)


def _travel(battle: Battle, mover: Fighter, path: tuple[Cell, ...], *, stepping: bool) -> Flow[None]:
    def goes_on(to: Cell) -> Flow[bool]:
        release_engagements(battle)
        yield from spring_traps(battle, mover)
        if not stopped():
            yield from provoke(battle, mover, to, stepping=stepping)
        return not stopped()

    def stopped() -> bool:
        return not mover.fighting or mover.has(Condition.HALTED) or mover.has(Condition.PRONE)

    how = "steps aside" if stepping else f"moves {len(path) * FEET_PER_CELL} ft"
    battle.tell(Kind.NOTE, f"{mover.name} {how}", actor=mover)
    yield from walk(battle, mover, path, goes_on)
    yield from spring_traps(battle, mover)


MOVE = Action(
    Verb("move", "Move", "walk", "Go up to your Speed. Leaving a foe’s reach may draw an attack.", slot=2),
    _offer_move,
    _move,
)
STEP = Action(
    Verb("step", "Step", "shoe_print", "Go one cell without being Exploited.", slot=3),
    _offer_step,
    partial(_move, stepping=True),
)
RUN = Action(Verb("run", "Run", "run_fast", "Make several moves with one order."), _offer_run, _run)
