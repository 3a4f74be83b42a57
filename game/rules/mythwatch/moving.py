"""The Move action, and getting up or past someone when a Move alone will not do."""

from __future__ import annotations

from game.core.events import Kind
from game.core.map.grid import Cell
from game.core.map.paths import Routes, explore
from game.core.questions import Flow, Intent, Option, done
from game.core.ruleset import Verb
from game.rules.common.actions import Action, Offer
from game.rules.common.movement import cell_options, suffer_ground, taken, walk
from game.rules.common.wording import counted
from game.rules.mythwatch.attacks import pass_sentinels, watches
from game.rules.mythwatch.reach import LONG_REACH, threatens
from game.rules.mythwatch.state import FREE, NO_POINTS, ONE_POINT, Combatant, Fight

MUST_STAND = "Stand up first."


def runs(fight: Fight, fighter: Combatant, squares: int, moves: int) -> tuple[Routes, dict[Cell, int]]:
    """Where the squares in hand and that many new Moves lead, and how many new Moves each place takes."""
    board, blocked = fight.board, taken(fight, fighter, known=True)
    routes = Routes({fighter.cell: 0}, {})
    needed = {fighter.cell: 0}
    for number, budget in enumerate([squares, *[fighter.speed] * moves]):
        # The search grants any first step, but the tail of a Move has to pay in full.
        too_dear = [s.to for s in board.steps(fighter.cell, fighter.size) if not number and s.cost > budget]
        found = explore(
            board,
            list(needed),
            budget,
            size=fighter.size,
            blocked=blocked,
            shunned=too_dear,
            stops=fight.spills,
        )
        for cell, cost in found.costs.items():
            if cell not in needed:
                needed[cell], routes.previous[cell] = number, found.previous[cell]
                routes.costs[cell] = cost + (squares + (number - 1) * fighter.speed if number else 0)
    del needed[fighter.cell]
    return routes, needed


def begin_move(fight: Fight, fighter: Combatant) -> None:
    fight.spend_point()
    fight.turn.squares = fighter.speed


def use_squares(fight: Fight, squares: int, arriving: Cell) -> None:
    """A slick square ends the Move."""
    fight.turn.squares = 0 if arriving in fight.spills else max(0, fight.turn.squares - squares)


def _offer_move(fight: Fight, fighter: Combatant) -> Offer:
    points, squares = fight.points(fighter), fight.squares(fighter)
    if not points and not squares:
        return NO_POINTS
    if fighter.prone:
        return MUST_STAND
    routes, needed = runs(fight, fighter, squares, min(1, points))
    options = cell_options("move", (cell for cell, moves in needed.items() if not moves), routes, FREE)
    options += cell_options("move", (cell for cell, moves in needed.items() if moves), routes, ONE_POINT)
    warnings = _warnings(fight, fighter, routes)
    for option in options if warnings else ():
        option.hint = warnings.get(option.cell, "")
    return options or "Every square nearby is blocked."


def _warnings(fight: Fight, mover: Combatant, routes: Routes) -> dict[Cell | None, str]:
    """For each place that has one, the first danger on the way there."""
    warnings: dict[Cell | None, str] = {}
    sentinels = [foe for foe in fight.known_foes(mover) if watches(foe) and mover.threat and not mover.hidden]
    watched = {
        foe.name: [
            cell
            for cell in routes.costs
            if fight.gap(mover, foe, cell) <= LONG_REACH and threatens(fight, foe, mover, cell)
        ]
        for foe in sentinels
    }
    for cell, before in routes.previous.items():
        if before in warnings:
            warnings[cell] = warnings[before]
        elif hazard := fight.board[cell].hazard:
            warnings[cell] = f"The way leads through {hazard}."
        for name, cells in watched.items():
            if before in cells and cell not in cells:
                warnings.setdefault(cell, f"{name} may strike as you leave their reach.")
    return warnings


def _move(fight: Fight, mover: Combatant, option: Option) -> Flow[None]:
    was_broken = mover.broken

    def pay(cell: Cell) -> Flow[bool]:
        cost = next(step.cost for step in fight.board.steps(mover.cell, mover.size) if step.to == cell)
        if not mover.fighting or mover.broken != was_broken:
            return False
        if cost > fight.turn.squares:
            if not fight.points(mover):
                return False
            begin_move(fight, mover)
        yield from pass_sentinels(fight, mover, cell)
        use_squares(fight, cost, cell)
        return mover.broken == was_broken

    if entered := (yield from walk(fight, mover, option.path, pay)):
        left = fight.turn.squares
        detail = f"{counted(left, 'square')} left, until the next Action Point is spent" if left else ""
        fight.tell(Kind.NOTE, f"{mover.name} moves {counted(entered, 'square')}", detail, mover)


def _offer_stand(fight: Fight, fighter: Combatant) -> Offer:
    if not fighter.prone:
        return "Only the Prone need to stand."
    if not fight.points(fighter):
        return NO_POINTS
    return [
        Option("stand", "Stand up", Intent.READY, cost=ONE_POINT, hint="Regain 1 Defence, and move again.")
    ]


def _stand(fight: Fight, fighter: Combatant, option: Option) -> Flow[None]:
    fight.spend_point()
    fighter.prone = False
    fight.tell(Kind.EFFECT, f"{fighter.name} stands up", actor=fighter, callout="Stands")
    return done()


def _offer_change_places(fight: Fight, fighter: Combatant) -> Offer:
    if not fight.points(fighter):
        return NO_POINTS
    if fighter.prone:
        return MUST_STAND
    steps = [step.to for step in fight.board.steps(fighter.cell)]
    options = [
        Option(
            f"change-places:{other.id}",
            f"Change places with {other.name}",
            Intent.SUPPORT,
            other.id,
            cost=ONE_POINT,
            hint="Get past someone who has given up the fight.",
        )
        for other in fight.fighters.values()
        if other.cell in steps and other.holds_ground and not other.threat and other.size == fighter.size == 1
    ]
    return options or "Nobody who has given up the fight is in the way."


def _change_places(fight: Fight, fighter: Combatant, option: Option) -> Flow[None]:
    other = fight.fighters[str(option.target)]
    here, there, was_broken = fighter.cell, other.cell, fighter.broken
    fight.spend_point()
    yield from pass_sentinels(fight, fighter, there)
    if fighter.fighting and fighter.broken == was_broken:
        news = f"{fighter.name} changes places with {other.name}"
        fight.tell(Kind.MOVE, news, actor=fighter, cells=(here, there))
        fight.tell(Kind.PUSH, actor=other, cells=(there, here))
        fight.place(fighter, there)
        fight.place(other, here)
        yield from suffer_ground(fight, fighter)


MOVE = Action(
    Verb("move", "Move", "run", "Up to 4 squares. The rest is lost when you spend another point.", True),
    _offer_move,
    _move,
)
STAND = Action(Verb("stand", "Stand up", "human_handsup", "Stop being Prone."), _offer_stand, _stand)
CHANGE_PLACES = Action(
    Verb("change-places", "Change places", "swap_horizontal", "Get past someone who has given up the fight."),
    _offer_change_places,
    _change_places,
)
