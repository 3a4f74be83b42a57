"""Move, Run and Withdraw, and what happens on the way."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from functools import partial

from game.core.events import Kind
from game.core.map.compass import way_to
from game.core.map.grid import Cell
from game.core.map.paths import Routes
from game.core.questions import UNPRICED, Decision, Flow, Intent, Option, Role
from game.core.ruleset import Verb
from game.rules.common import movement
from game.rules.common.actions import Action, Offer
from game.rules.common.hazards import hazard_at
from game.rules.common.mounts import mount_of
from game.rules.common.zones import ways_out
from game.rules.mythus.play import reach, timing
from game.rules.mythus.play.attack import parting_blow
from game.rules.mythus.play.wording import when
from game.rules.mythus.state import Battle, Fighter

FACING = Decision[int]("facing", Role.DETAIL)
RUN_TO = Decision[None]("run", Role.FOLLOW_UP)

_WORTH_FACING = 3
"""Foes within this many cells make the way that a mover ends up facing a choice."""


def allowance(battle: Battle, fighter: Fighter, verb: str) -> int:
    legs = mount_of(battle, fighter) or fighter
    cells = timing.act(battle, verb).cells + legs.profile.pace
    return max(1, cells // 2) if legs.dazed else cells


def routes_for(battle: Battle, fighter: Fighter, verb: str) -> Routes:
    return movement.routes(battle, fighter, allowance(battle, fighter, verb))


def hazard_along(battle: Battle, mover: Fighter, path: Iterable[Cell]) -> str:
    return next(filter(None, (hazard_at(battle, mover, cell) for cell in path)), "")


def threats_to(battle: Battle, fighter: Fighter, option: Option) -> int:
    """How many foes and hazards a Move has to reckon with. If more by its count, the mover thinks again."""
    if option.verb != "move":
        return 0
    foes = len(reach.engagers(battle, fighter)) + len(reach.left_behind(battle, fighter, option.path))
    return foes + bool(option.hazard)


def could_strike(battle: Battle, foe: Fighter, mover: Fighter) -> bool:
    """Whether the foe has a parting blow left to give."""
    hands = range(len(foe.held))
    return not mover.hidden and any(timing.may_strike_parting(battle, foe, hand) for hand in hands)


def travel(battle: Battle, mover: Fighter, path: Sequence[Cell], *, guarded: bool = False) -> Flow[None]:
    """Walk the path. Unless `guarded`, each foe whose reach it leaves may strike once."""
    wary = [] if guarded else reach.left_behind(battle, mover, path)

    def leave_reach(to: Cell) -> Flow[bool]:
        for foe in list(wary):
            leaving = reach.threatens(battle, foe, mover) and not reach.threatens(battle, foe, mover, to)
            if leaving and mover.fighting and not mover.hidden:
                wary.remove(foe)
                yield from parting_blow(battle, foe, mover)
        return True

    yield from movement.walk(battle, mover, path, leave_reach)
    _look_around(battle, mover)


def _look_around(battle: Battle, mover: Fighter) -> None:
    for foe in battle.foes(mover):
        adjacent = battle.gap(mover, foe) <= 1
        if adjacent and foe.hidden:
            battle.reveal(foe, f"{mover.public_name} comes upon them")
        exposed = adjacent or not battle.board[mover.cell].concealment
        if mover.hidden and exposed and battle.sight(foe, mover).clear:
            battle.reveal(mover, f"{foe.public_name} sees them move")


def _go(battle: Battle, mover: Fighter, option: Option[None]) -> Flow[None]:
    way = way_to(battle.board.grid, mover.cell, option.cell or mover.cell)
    battle.tell(Kind.NOTE, f"{mover.name} {option.verb}s {way}", when(battle), mover)
    yield from travel(battle, mover, option.path, guarded=WITHDRAW.matches(option))
    if mover.fighting and not mover.running:
        yield from _choose_facing(battle, mover)


def _choose_facing(battle: Battle, mover: Fighter) -> Flow[None]:
    grid = battle.board.grid
    foes = sorted(battle.known_foes(mover), key=lambda foe: grid.span(mover.cell, foe.cell))
    options: dict[int, Option[int]] = {}
    for foe in foes:
        way = grid.direction(mover.cell, foe.cell)
        if way not in options and (not options or battle.gap(mover, foe) <= _WORTH_FACING):
            hint = "A second foe gets +5 on your flank, and +15 with no parry behind you."
            options[way] = Option(f"face:{way}", f"Face {foe.name}", target=foe.id, hint=hint, payload=way)
    if options:
        prompt = f"Which way does {mover.name} face?"
        mover.facing = (yield from FACING.ask(mover, prompt, list(options.values()))).payload


def hindrance(battle: Battle, fighter: Fighter, verb: str) -> str:
    return "Stand up first." if fighter.prone else timing.refusal(battle, fighter, verb)


def _ways(battle: Battle, mover: Fighter, verb: str, routes: Routes, intent: Intent) -> list[Option[None]]:
    """A Run is paid for before its way is chosen."""
    price = UNPRICED if verb == "run" else timing.price(battle, mover, verb)
    options = movement.cell_options(
        battle, mover, verb, movement.destinations(battle, mover, routes), routes, price, intent
    )
    if hazard_along(battle, mover, routes.costs):
        for option in options:
            option.hazard = hazard_along(battle, mover, option.path)
    return options


def _offer_move(battle: Battle, fighter: Fighter) -> Offer[None]:
    if why := hindrance(battle, fighter, "move"):
        return why
    routes = routes_for(battle, fighter, "move")
    intent = Intent.RETREAT if reach.in_melee(battle, fighter) else Intent.MOVE
    options = _ways(battle, fighter, "move", routes, intent)
    for option in options:
        if option.hazard:
            option.intent = Intent.OTHER
    _warn_of_hazards(options)
    _warn_of_strikes(battle, fighter, routes, options)
    return options or "There is nowhere to go."


def _warn_of_hazards(options: list[Option[None]]) -> None:
    for option in options:
        if option.hazard:
            option.hint = f"{option.hint} The way leads through {option.hazard}.".strip()


def _warn_of_strikes(battle: Battle, mover: Fighter, routes: Routes, options: list[Option[None]]) -> None:
    strikers: dict[Cell | None, list[Fighter]] = {}
    for foe in battle.known_foes(mover):
        threatened = partial(reach.threatens, battle, foe, mover)
        exits = ways_out(battle, mover, routes, foe, reach.longest_reach(foe), threatened)
        for cell in exits if exits and could_strike(battle, foe, mover) else ():
            strikers.setdefault(cell, []).append(foe)
    for option in options if strikers else ():
        if foes := strikers.get(option.cell):
            option.provokes = tuple([foe.id for foe in foes])
            names = " and ".join([foe.name for foe in foes])
            option.hint = f"{option.hint} {names} may strike as you leave.".strip()


def _offer_run(battle: Battle, fighter: Fighter) -> Offer[None]:
    if why := hindrance(battle, fighter, "run"):
        return why
    if not movement.destinations(battle, fighter, movement.routes(battle, fighter, 1)):
        return "There is nowhere to go."
    hint = f"Up to {allowance(battle, fighter, 'run')} cells, chosen at your count; no parries afterward."
    return [Option("run", "Run", Intent.MOVE, price=timing.price(battle, fighter, "run"), hint=hint)]


def _run(battle: Battle, fighter: Fighter, _: Option[None]) -> Flow[None]:
    routes = routes_for(battle, fighter, "run")
    options = _ways(battle, fighter, "run", routes, Intent.MOVE)
    for option in options:
        option.hint = "No parries for the rest of the turn."
    _warn_of_hazards(options)
    _warn_of_strikes(battle, fighter, routes, options)
    chosen = yield from RUN_TO.ask(fighter, f"Where does {fighter.name} run?", options)
    fighter.running = True
    yield from _go(battle, fighter, chosen)


def _offer_withdraw(battle: Battle, fighter: Fighter) -> Offer[None]:
    if why := hindrance(battle, fighter, "withdraw"):
        return why
    engagers = reach.engagers(battle, fighter)
    if not engagers:
        return "No foe has you within reach."
    routes = movement.routes(battle, fighter, timing.act(battle, "withdraw").cells)
    options = _ways(battle, fighter, "withdraw", routes, Intent.RETREAT)
    for option in options:
        still = [foe.name for foe in engagers if reach.threatens(battle, foe, fighter, option.cell)]
        option.hint = f"Still within reach of {' and '.join(still)}." if still else "No parting blows."
    _warn_of_hazards(options)
    return options or "There is nowhere to go."


MOVE = Action(
    Verb("move", "Move", "walk", "A few cells. A foe whose reach you leave may strike.", slot=2),
    _offer_move,
    _go,
)
RUN = Action(
    Verb("run", "Run", "run_fast", "Spend the whole turn going far, with no parries afterward."),
    _offer_run,
    _run,
)
WITHDRAW: Action[Battle, Fighter, None] = Action(
    Verb(
        "withdraw", "Withdraw", "undo_variant", "One careful step that gives no foe a parting blow.", slot=3
    ),
    _offer_withdraw,
    _go,
)
