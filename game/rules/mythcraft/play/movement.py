"""Moving, running, stepping, standing up and leaving the field."""

from __future__ import annotations

from functools import partial
from math import ceil

from game.core.events import Kind
from game.core.fighter import Status
from game.core.map.grid import Cell
from game.core.map.paths import Routes
from game.core.questions import Flow, Intent, Option, Role, ask, done, worded
from game.rules.common import movement
from game.rules.common.actions import Offer
from game.rules.common.mounts import mount_of
from game.rules.common.zones import at_edge, ways_out
from game.rules.mythcraft.content import Condition
from game.rules.mythcraft.play import action_points, stats
from game.rules.mythcraft.play import reach as position
from game.rules.mythcraft.play.attack import provoke, watchers
from game.rules.mythcraft.play.damage import take_out
from game.rules.mythcraft.play.traps import known_foe_traps, spring_traps
from game.rules.mythcraft.state import Battle, Fighter

MOVE_APC = 1
STAND_APC = 1
_FRIEND_COST = 2
_NO_ROOM = "There is nowhere to go."


def speed(battle: Battle, fighter: Fighter) -> int:
    return stats.pace(mount_of(battle, fighter) or fighter)


def routes(battle: Battle, fighter: Fighter, budget: int) -> Routes:
    """Routes keep clear of the enemy's known traps."""
    traps = movement.anchors_over(battle, fighter, known_foe_traps(battle, fighter))
    return movement.routes(battle, fighter, budget, friends=_FRIEND_COST, shunned=traps)


def _cannot_move(battle: Battle, fighter: Fighter) -> str:
    if fighter.has(Condition.PRONE):
        return "Stand up first."
    if fighter.has(Condition.HALTED) or not speed(battle, fighter):
        return f"{fighter.name}’s Speed is 0."
    return action_points.shortfall(fighter, MOVE_APC)


def _destinations(battle: Battle, fighter: Fighter, verb: str, budget: int) -> list[Option]:
    reached = routes(battle, fighter, budget)
    cells = movement.destinations(battle, fighter, reached)
    options = movement.cell_options(verb, cells, reached, worded(action_points.cost(fighter, MOVE_APC)))
    for foe in watchers(battle, fighter, stepping=verb == "step"):
        reach = max(weapon.reach for weapon in foe.profile.weapons)
        threatened = partial(position.threatens, battle, foe, fighter)
        out = ways_out(battle, fighter, reached, foe, reach, threatened)
        for option in options if out else ():
            if option.cell in out:
                option.hint = f"{option.hint} {foe.name} may attack as you leave.".strip()
    return options  # type: ignore


def offer_move(battle: Battle, fighter: Fighter) -> Offer:
    return (
        _cannot_move(battle, fighter)
        or _destinations(battle, fighter, "move", speed(battle, fighter))
        or _NO_ROOM
    )


def move(battle: Battle, fighter: Fighter, option: Option) -> Flow[None]:
    action_points.spend(fighter, MOVE_APC)
    return _travel(battle, fighter, option.path, stepping=option.verb == "step")


def offer_step(battle: Battle, fighter: Fighter) -> Offer:
    if reason := _cannot_move(battle, fighter):
        return reason
    if not any(
        can for can in watchers(battle, fighter, stepping=False) if position.threatens(battle, can, fighter)
    ):
        return "Nobody could Exploit a move from here."
    options = _destinations(battle, fighter, "step", 1)
    for option in options:
        option.hint = option.hint or "One careful cell, which nobody can Exploit."
    return options or _NO_ROOM


def offer_run(battle: Battle, fighter: Fighter) -> Offer:
    if reason := _cannot_move(battle, fighter):
        return reason
    if fighter.points < 2 * MOVE_APC:
        return f"A run is two moves or more, and {fighter.name} can pay for one."
    if not movement.destinations(battle, fighter, routes(battle, fighter, 1)):
        return _NO_ROOM
    hint = f"Several moves in one order: {speed(battle, fighter)} cells for each."
    return [
        Option(
            "run",
            "Run",
            Intent.MOVE,
            price=worded(f"up to {action_points.amount(fighter, fighter.points)}"),
            hint=hint,
        )
    ]


def run(battle: Battle, fighter: Fighter, _: Option) -> Flow[None]:
    stride = speed(battle, fighter)
    options = _destinations(battle, fighter, "run", stride * fighter.points)
    for option in options:
        assert option.routes and option.cell
        option.value = ceil(option.routes.costs[option.cell] / stride)
        option.price = worded(action_points.amount(fighter, option.value))
    choice = yield from ask("run", fighter, "Run where?", options, Role.FOLLOW_UP)
    fighter.points -= choice.value
    yield from _travel(battle, fighter, choice.path, stepping=False)


def slip_away(battle: Battle, fighter: Fighter, cells: int) -> Flow[None]:
    """The few free steps of one who has just vanished."""
    if fighter.has(Condition.PRONE) or fighter.has(Condition.HALTED) or not cells:
        return
    options = [
        Option(
            "stay", "Stay here", Intent.MOVE, cell=fighter.cell, hint="Foes saw you vanish from this cell."
        ),
        *_destinations(battle, fighter, "slip", cells),
    ]
    for option in options[1:]:
        option.price, option.hint = worded("free"), "Foes will not know where you went."
    choice = yield from ask("slip", fighter, "Slip away to where?", options, Role.FOLLOW_UP, secret=True)
    if choice.path:
        yield from _travel(battle, fighter, choice.path, stepping=False)


def _travel(battle: Battle, mover: Fighter, path: tuple[Cell, ...], *, stepping: bool) -> Flow[None]:
    def goes_on(to: Cell) -> Flow[bool]:
        position.release_engagements(battle)
        yield from spring_traps(battle, mover)
        if not stopped():
            yield from provoke(battle, mover, to, stepping=stepping)
        return not stopped()

    def stopped() -> bool:
        return not mover.fighting or mover.has(Condition.HALTED) or mover.has(Condition.PRONE)

    text = (
        f"{mover.name} steps aside"
        if stepping
        else f"{mover.name} moves {len(path) * stats.FEET_PER_CELL} ft"
    )
    battle.tell(Kind.NOTE, text, actor=mover)
    yield from movement.walk(battle, mover, path, goes_on)
    yield from spring_traps(battle, mover)


def offer_stand(battle: Battle, fighter: Fighter) -> Offer:
    if not fighter.has(Condition.PRONE):
        return f"{fighter.name} is not Prone."
    cost = action_points.cost(fighter, STAND_APC)
    return action_points.shortfall(fighter, STAND_APC) or [
        Option("stand-up", "Stand up", Intent.READY, price=worded(cost), hint="Ends Prone.")
    ]


def stand(battle: Battle, fighter: Fighter, _: Option) -> Flow[None]:
    action_points.spend(fighter, STAND_APC)
    del fighter.conditions[Condition.PRONE]
    battle.tell(Kind.NOTE, f"{fighter.name} stands up", actor=fighter)
    return done()


def offer_flee(battle: Battle, fighter: Fighter) -> Offer:
    if not at_edge(battle, fighter):
        return "Reach the edge of the map first."
    if threats := position.threats_to(battle, fighter):
        return f"Get out of {threats[0].name}’s reach first."
    hint = "Leave the field, and live to fight another day."
    return _cannot_move(battle, fighter) or [
        Option("flee", "Flee", Intent.GIVE_UP, price=worded(action_points.cost(fighter, MOVE_APC)), hint=hint)
    ]


def flee(battle: Battle, fighter: Fighter, _: Option) -> Flow[None]:
    if mount := mount_of(battle, fighter):
        battle.set_status(mount, Status.FLED)
    take_out(battle, fighter, Status.FLED)
    return done()


def offer_surrender(battle: Battle, fighter: Fighter) -> Offer:
    if not fighter.bloodied:
        return "Nobody surrenders before they are Bloodied."
    return [
        Option(
            "surrender",
            "Surrender",
            Intent.GIVE_UP,
            price=worded("free"),
            hint="Out of the fight, but alive.",
        )
    ]


def surrender(battle: Battle, fighter: Fighter, _: Option) -> Flow[None]:
    take_out(battle, fighter, Status.SURRENDERED)
    return done()
