"""The Stunt of tipping a barrel of water into the enemy's path."""

from __future__ import annotations

from game.core.events import Kind
from game.core.features import Feature, FeatureKind
from game.core.map.grid import Cell
from game.core.questions import Decision, Flow, Intent, Option, Role
from game.core.ruleset import Verb
from game.rules.common.actions import Action, Offer
from game.rules.common.interact import within_reach
from game.rules.mythwatch.content import Stat
from game.rules.mythwatch.play.dice_pools import NORMAL, Check, Tally
from game.rules.mythwatch.play.reach import touches
from game.rules.mythwatch.play.stunts import Stunt, attempt, defy, knock_prone, trickery
from game.rules.mythwatch.state import NO_POINTS, Battle, Fighter

SPILL_LENGTH = 3

Spill = tuple[Cell, ...]
SPILL = Decision[Spill]("spill", Role.FOLLOW_UP)


def spills(battle: Battle, fighter: Fighter, barrel: Cell) -> list[Spill]:
    """Each line that the water could take away from the fighter. Obstacles and rising ground stop it."""
    board, own = battle.board, battle.cells(fighter)
    lines = []
    for direction in range(board.grid.directions):
        line, cell = [], barrel
        for _ in range(SPILL_LENGTH):
            onward = board.grid.neighbours(cell)[direction]
            open_way = any(step.to == onward for step in board.steps(cell))
            near = any(board.grid.distance(part, onward) <= 1 for part in own)
            if not open_way or near or board[onward].elevation > board[cell].elevation:
                break
            line.append(cell := onward)
        if line:
            lines.append(tuple(line))
    return lines


def swept(battle: Battle, spill: Spill) -> list[Fighter]:
    """Those whom the water would knock down, friend and foe alike."""
    return [
        fighter
        for fighter in battle.fighters.values()
        if fighter.threat and not fighter.prone and any(cell in spill for cell in battle.cells(fighter))
    ]


def _barrels(battle: Battle, fighter: Fighter) -> list[Feature]:
    return [
        barrel
        for barrel in within_reach(battle, fighter, FeatureKind.BARREL)
        if not barrel.open
        and touches(battle, fighter, (barrel.cell,))
        and spills(battle, fighter, barrel.cell)
    ]


def _offer(battle: Battle, fighter: Fighter) -> Offer[Stunt]:
    if not battle.points(fighter):
        return NO_POINTS
    barrels = _barrels(battle, fighter)
    if not barrels:
        return "It needs a full barrel next to you, with open ground beyond it."
    check = Check(trickery(fighter, Stat.BODY), Tally(NORMAL))
    stunt = Stunt("tip the barrel", check, f"everyone on a line of {SPILL_LENGTH} squares falls Prone")
    return [stunt.option(f"tip-barrel:{barrel.id}", Intent.HINDER, cell=barrel.cell) for barrel in barrels]


def _heading(battle: Battle, origin: Cell, onward: Cell) -> str:
    (x, y), (to_x, to_y) = battle.board.grid.centre(origin), battle.board.grid.centre(onward)
    words = ["north"] * (to_y < y) + ["south"] * (to_y > y) + ["west"] * (to_x < x) + ["east"] * (to_x > x)
    return "-".join(words).capitalize()


def _way(battle: Battle, fighter: Fighter, barrel: Cell, spill: Spill) -> Option[Spill]:
    names = ", ".join(each.name for each in swept(battle, spill) if battle.visible(each, fighter.side))
    hint = f"Knocks down {names}." if names else "Knocks nobody down, but leaves the ground slick."
    x, y = spill[-1]
    return Option(
        f"spill:{x},{y}",
        _heading(battle, barrel, spill[0]),
        Intent.HINDER,
        cell=(x, y),
        hint=hint,
        payload=spill,
    )


def _tip(battle: Battle, fighter: Fighter, option: Option[Stunt]) -> Flow[None]:
    barrel = next(each for each in _barrels(battle, fighter) if each.cell == option.cell)
    ways = [_way(battle, fighter, barrel.cell, spill) for spill in spills(battle, fighter, barrel.cell)]
    spill = (yield from SPILL.ask(fighter, "Tip the barrel which way?", ways)).payload
    battle.spend_point()
    defy(battle, fighter)
    if (yield from attempt(battle, fighter, option.payload)):
        battle.change_feature(barrel, open=True)
        battle.spills += [cell for cell in spill if cell not in battle.spills]
        battle.tell(Kind.EFFECT, actor=fighter, cells=spill, callout="Splash")
        for victim in swept(battle, spill):
            knock_prone(battle, victim)


TIP_BARREL = Action(
    Verb(
        "tip-barrel", "Tip barrel", "barrel", "Body Stunt: flood 3 squares and knock down all who are there."
    ),
    _offer,
    _tip,
)
