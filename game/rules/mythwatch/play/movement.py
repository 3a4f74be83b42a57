"""The Move action, and getting up or past someone when a Move alone will not do."""

from __future__ import annotations

from game.core.events import Kind
from game.core.map.grid import Cell
from game.core.map.paths import Routes, explore
from game.core.questions import FREE, Flow, Intent, Option, done
from game.core.room import taken
from game.core.ruleset import Verb
from game.rules.common.actions import Action, Offer
from game.rules.common.movement import cell_options, suffer_ground, walk
from game.rules.common.wording import counted
from game.rules.mythwatch.play.attack import pass_sentinels
from game.rules.mythwatch.play.risks import warn_of_routes, warn_of_step
from game.rules.mythwatch.state import NO_POINTS, ONE_POINT, Battle, Fighter

MUST_STAND = "Stand up first."


def runs(battle: Battle, fighter: Fighter, squares: int, moves: int) -> tuple[Routes, dict[Cell, int]]:
    """Where the squares in hand and that many new Moves lead, and how many new Moves each place takes.

    An occupied square cannot be entered, but does not bar a diagonal step past it.
    """
    board, occupied = battle.board, taken(battle, fighter, known_to=fighter.side)
    routes = Routes({fighter.cell: 0}, {})
    needed = {fighter.cell: 0}
    for number, budget in enumerate([squares, *[fighter.speed] * moves]):
        # The search grants any first step, but the tail of a Move has to pay in full.
        too_dear = [s.to for s in board.steps(fighter.cell, fighter.size) if not number and s.cost > budget]
        shunned = [*occupied, *too_dear]
        found = explore(board, list(needed), budget, size=fighter.size, shunned=shunned, stops=battle.spills)
        for cell, cost in found.costs.items():
            if cell not in needed:
                needed[cell], routes.previous[cell] = number, found.previous[cell]
                routes.costs[cell] = cost + (squares + (number - 1) * fighter.speed if number else 0)
    del needed[fighter.cell]
    return routes, needed


def begin_move(battle: Battle, fighter: Fighter) -> None:
    battle.spend_point()
    battle.turn.squares = fighter.speed


def use_squares(battle: Battle, squares: int, arriving: Cell) -> None:
    """A slick square ends the Move."""
    battle.turn.squares = 0 if arriving in battle.spills else max(0, battle.turn.squares - squares)


def _offer_move(battle: Battle, fighter: Fighter) -> Offer:
    points, squares = battle.points(fighter), battle.squares(fighter)
    if not points and not squares:
        return NO_POINTS
    if fighter.prone:
        return MUST_STAND
    routes, needed = runs(battle, fighter, squares, min(1, points))
    options = cell_options(
        battle, fighter, "move", (cell for cell, moves in needed.items() if not moves), routes, FREE
    )
    options += cell_options(
        battle, fighter, "move", (cell for cell, moves in needed.items() if moves), routes, ONE_POINT
    )
    warn_of_routes(battle, fighter, routes, options)
    return options or "Every square nearby is blocked."


def _move(battle: Battle, mover: Fighter, option: Option) -> Flow[None]:
    was_broken = mover.broken

    def pay(cell: Cell) -> Flow[bool]:
        cost = next(step.cost for step in battle.board.steps(mover.cell, mover.size) if step.to == cell)
        if not mover.fighting or mover.broken != was_broken:
            return False
        if cost > battle.turn.squares:
            if not battle.points(mover):
                return False
            begin_move(battle, mover)
        yield from pass_sentinels(battle, mover, cell)
        use_squares(battle, cost, cell)
        return mover.broken == was_broken

    if entered := (yield from walk(battle, mover, option.path, pay)):
        left = battle.turn.squares
        detail = f"{counted(left, 'square')} left, until the next Action Point is spent" if left else ""
        battle.tell(Kind.NOTE, f"{mover.name} moves {counted(entered, 'square')}", detail, mover)


def _offer_stand(battle: Battle, fighter: Fighter) -> Offer:
    if not fighter.prone:
        return "Only the Prone need to stand."
    if not battle.points(fighter):
        return NO_POINTS
    return [
        Option("stand", "Stand up", Intent.READY, price=ONE_POINT, hint="Regain 1 Defence, and move again.")
    ]


def _stand(battle: Battle, fighter: Fighter, option: Option) -> Flow[None]:
    battle.spend_point()
    fighter.prone = False
    battle.tell(Kind.EFFECT, f"{fighter.name} stands up", actor=fighter, callout="Stands")
    return done()


def _offer_change_places(battle: Battle, fighter: Fighter) -> Offer:
    if not battle.points(fighter):
        return NO_POINTS
    if fighter.prone:
        return MUST_STAND
    steps = [step.to for step in battle.board.steps(fighter.cell)]
    options = [
        Option(
            f"change-places:{other.id}",
            f"Change places with {other.name}",
            Intent.SUPPORT,
            other.id,
            price=ONE_POINT,
            hint="Get past someone who has given up the fight.",
        )
        for other in battle.fighters.values()
        if other.cell in steps and other.holds_ground and not other.threat and other.size == fighter.size == 1
        if battle.visible(other, fighter.side)
    ]
    for option in options:
        warn_of_step(battle, fighter, battle.fighters[str(option.target)].cell, option)
    return options or "Nobody who has given up the fight is in the way."


def _change_places(battle: Battle, fighter: Fighter, option: Option) -> Flow[None]:
    other = battle.fighters[str(option.target)]
    here, there, was_broken = fighter.cell, other.cell, fighter.broken
    battle.spend_point()
    yield from pass_sentinels(battle, fighter, there)
    if fighter.fighting and fighter.broken == was_broken:
        news = f"{fighter.name} changes places with {other.name}"
        battle.tell(Kind.MOVE, news, actor=fighter, cells=(here, there))
        battle.tell(Kind.PUSH, actor=other, cells=(there, here))
        battle.place(fighter, there)
        battle.place(other, here)
        yield from suffer_ground(battle, fighter)


MOVE = Action(
    Verb("move", "Move", "run", "Up to 4 squares. The rest is lost when you spend another point.", slot=2),
    _offer_move,
    _move,
)
STAND = Action(Verb("stand", "Stand up", "human_handsup", "Stop being Prone.", slot=10), _offer_stand, _stand)
CHANGE_PLACES = Action(
    Verb(
        "change-places",
        "Change places",
        "swap_horizontal",
        "Get past someone who has given up the fight.",
        slot=3,
    ),
    _offer_change_places,
    _change_places,
)
