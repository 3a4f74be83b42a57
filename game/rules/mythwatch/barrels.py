"""The Stunt of tipping a barrel of water into the enemy's path."""

from __future__ import annotations

from game.core.events import Kind
from game.core.features import Feature, FeatureKind
from game.core.map.grid import Cell
from game.core.questions import Flow, Intent, Option, Role, ask
from game.core.ruleset import Verb
from game.rules.common.actions import Action, Offer
from game.rules.common.interact import within_reach
from game.rules.mythwatch.content import Stat
from game.rules.mythwatch.pools import NORMAL, Check, Tally
from game.rules.mythwatch.reach import touches
from game.rules.mythwatch.state import NO_POINTS, Combatant, Fight
from game.rules.mythwatch.stunts import Stunt, attempt, defy, knock_prone, trickery

SPILL_LENGTH = 3

Spill = tuple[Cell, ...]


def spills(fight: Fight, fighter: Combatant, barrel: Cell) -> list[Spill]:
    """Each line that the water could take away from the fighter. Obstacles and rising ground stop it."""
    board, own = fight.board, fight.cells(fighter)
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


def swept(fight: Fight, spill: Spill) -> list[Combatant]:
    """Those whom the water would knock down, friend and foe alike."""
    return [
        fighter
        for fighter in fight.fighters.values()
        if fighter.threat and not fighter.prone and any(cell in spill for cell in fight.cells(fighter))
    ]


def _barrels(fight: Fight, fighter: Combatant) -> list[Feature]:
    return [
        barrel
        for barrel in within_reach(fight, fighter, FeatureKind.BARREL)
        if not barrel.open and touches(fight, fighter, (barrel.cell,)) and spills(fight, fighter, barrel.cell)
    ]


def _offer(fight: Fight, fighter: Combatant) -> Offer:
    if not fight.points(fighter):
        return NO_POINTS
    barrels = _barrels(fight, fighter)
    if not barrels:
        return "It needs a full barrel next to you, with open ground beyond it."
    check = Check(trickery(fighter, Stat.BODY), Tally.of(NORMAL))
    stunt = Stunt("tip the barrel", check, f"everyone on a line of {SPILL_LENGTH} squares falls Prone")
    return [stunt.option(f"tip-barrel:{barrel.id}", Intent.HINDER, cell=barrel.cell) for barrel in barrels]


def _heading(fight: Fight, origin: Cell, onward: Cell) -> str:
    (x, y), (to_x, to_y) = fight.board.grid.centre(origin), fight.board.grid.centre(onward)
    words = ["north"] * (to_y < y) + ["south"] * (to_y > y) + ["west"] * (to_x < x) + ["east"] * (to_x > x)
    return "-".join(words).capitalize()


def _way(fight: Fight, fighter: Combatant, barrel: Cell, spill: Spill) -> Option:
    names = ", ".join(each.name for each in swept(fight, spill) if fight.visible(each, fighter.side))
    hint = f"Knocks down {names}." if names else "Knocks nobody down, but leaves the ground slick."
    x, y = spill[-1]
    return Option(
        f"spill:{x},{y}",
        _heading(fight, barrel, spill[0]),
        Intent.HINDER,
        cell=(x, y),
        hint=hint,
        value=spill,
    )


def _tip(fight: Fight, fighter: Combatant, option: Option) -> Flow[None]:
    barrel = next(each for each in _barrels(fight, fighter) if each.cell == option.cell)
    ways = [_way(fight, fighter, barrel.cell, spill) for spill in spills(fight, fighter, barrel.cell)]
    spill: Spill = (yield from ask("spill", fighter, "Tip the barrel which way?", ways, Role.FOLLOW_UP)).value
    fight.spend_point()
    defy(fight, fighter)
    if (yield from attempt(fight, fighter, option.value)):
        fight.change_feature(barrel, open=True)
        fight.spills += [cell for cell in spill if cell not in fight.spills]
        fight.tell(Kind.EFFECT, actor=fighter, cells=spill, callout="Splash")
        for victim in swept(fight, spill):
            knock_prone(fight, victim)


TIP_BARREL = Action(
    Verb(
        "tip-barrel", "Tip barrel", "barrel", "Body Stunt: flood 3 squares and knock down all who are there."
    ),
    _offer,
    _tip,
)
