"""How far a fighter moves, and where it may step in a melee: in to strike, inside a weapon, or away."""

from __future__ import annotations

from collections.abc import Sequence

from game.core.events import Kind
from game.core.map.grid import Cell
from game.core.map.paths import Routes
from game.core.questions import Decision, Flow, Option, Role
from game.core.room import anchors_over
from game.rules.common.hazards import hazard_at, mark_hazards
from game.rules.common.mounts import mount_of
from game.rules.common.movement import cell_options, destinations, face, free_steps, routes, walk
from game.rules.common.wording import listed
from game.rules.common.zones import cells_in_reach
from game.rules.mythras.content.bodies import Limb
from game.rules.mythras.content.ladders import Reach
from game.rules.mythras.play.engagement import (
    blocking_cells,
    can_meet,
    next_to,
    reaches,
    set_range,
    settle,
    would_engage,
)
from game.rules.mythras.play.weapons import melee_items
from game.rules.mythras.state.battle import Battle
from game.rules.mythras.state.fighter import ALOFT, PRONE, Fighter, Gait, Grasp, Posture

STEP = Decision[None]("step", Role.DETAIL)
RANGE = Decision[Reach]("range", Role.DETAIL)

CRAWL_METRES = 2
_PACE = {Gait.WALK: 1, Gait.RUN: 3, Gait.SPRINT: 5}


def move_metres(battle: Battle, fighter: Fighter, *, flying: bool = False) -> int:
    mover, posture = mount_of(battle, fighter) or fighter, fighter.posture
    metres = mover.profile.fly if flying or posture is ALOFT else mover.profile.move
    if fatigue := battle.fatigue(mover):
        metres = fatigue.move(metres)
    return min(metres, CRAWL_METRES) if posture is PRONE else metres


def move_cells(battle: Battle, fighter: Fighter, gait: Gait = Gait.WALK, *, flying: bool = False) -> int:
    metres = move_metres(battle, fighter, flying=flying) * _PACE[gait]
    return max(1, int(metres / battle.board.metres_per_cell)) if metres > 0 else 0


def why_rooted(battle: Battle, fighter: Fighter) -> str:
    """Why it cannot leave its cell at all; empty if it can."""
    for hold in fighter.melee.holds:
        bound = hold.grasp is Grasp.ENTANGLE and fighter.body.locations[hold.location].limb is Limb.LEG
        if bound or hold.grasp in (Grasp.GRIP, Grasp.GRAPPLE, Grasp.BENEATH):
            return f"{fighter.name} is {hold.grasp}."
    return "" if move_metres(battle, fighter) > 0 else f"{fighter.name} is too exhausted to move."


def stand_up(fighter: Fighter) -> None:
    if fighter.posture is Posture.CROUCHED:
        fighter.posture = Posture.STANDING


def why_engaged(fighter: Fighter) -> str:
    return f"{fighter.name} is engaged, and must break off first." if fighter.engaged else ""


def why_stay(battle: Battle, fighter: Fighter) -> str:
    return why_engaged(fighter) or why_rooted(battle, fighter)


def can_step(battle: Battle, fighter: Fighter) -> bool:
    return fighter.active and not fighter.prone and not why_rooted(battle, fighter)


def steps(battle: Battle, fighter: Fighter, about: Fighter) -> list[Cell]:
    """Free neighbouring cells that are still next to every other foe it is next to, straightest first."""
    if not can_step(battle, fighter):
        return []
    others = [foe for foe in battle.opponents(fighter) if foe is not about and next_to(battle, fighter, foe)]
    cells = [
        c for c in free_steps(battle, fighter) if all(next_to(battle, fighter, foe, c) for foe in others)
    ]
    span = battle.board.grid.span
    return sorted(
        cells, key=lambda c: (bool(battle.board[c].hazard), span(c, fighter.cell) + span(c, about.cell))
    )


def striking_cells(battle: Battle, fighter: Fighter, foe: Fighter, reach: Reach) -> list[Cell]:
    """Where it could strike from with this reach: its own cell, or else those that one step gains."""
    if reaches(battle, fighter, foe, reach):
        return [fighter.cell]
    return [cell for cell in steps(battle, fighter, foe) if reaches(battle, fighter, foe, reach, cell)]


def step_to(battle: Battle, fighter: Fighter, cells: Sequence[Cell], foe: Fighter) -> Flow[None]:
    options = cell_options(battle, fighter, "step", cells)
    for option, to in zip(options, cells, strict=True):
        if to != fighter.cell and not fighter.aloft:
            option.hazard = hazard_at(battle, fighter, to)
    cell = (yield from STEP.ask(fighter, f"Where does {fighter.name} step?", options)).cell
    if cell and cell != fighter.cell:
        fighter.readiness.braced = False
        stand_up(fighter)
        yield from walk(battle, fighter, [cell], flying=fighter.aloft, sure=True)
    face(battle, fighter, foe)
    settle(battle)


def closer_ranges(battle: Battle, fighter: Fighter, foe: Fighter) -> list[Reach]:
    """The ranges that it could close to: the shorter reach first, then its other weapons' and bare hands'."""
    distance = fighter.engaged.get(foe.id)
    if distance is None or not battle.table.reach:
        return []
    shorter = min(fighter.reach, foe.reach)
    own = sorted((item.weapon.reach for item in melee_items(fighter)), reverse=True)
    ranges = [reach for reach in dict.fromkeys((shorter, *own)) if reach <= shorter and reach < distance]
    if not ranges or why_rooted(battle, fighter):
        return []
    return ranges if striking_cells(battle, fighter, foe, Reach.TOUCH) else []


def close_in(battle: Battle, fighter: Fighter, foe: Fighter) -> Flow[None]:
    ranges = closer_ranges(battle, fighter, foe)
    if not ranges:
        return
    options = [
        Option(f"close-to:{reach.name.lower()}", f"Close to {reach}", payload=reach) for reach in ranges
    ]
    chosen = (yield from RANGE.ask(fighter, "How close?", options)).payload
    yield from step_to(battle, fighter, striking_cells(battle, fighter, foe, Reach.TOUCH), foe)
    if foe.id in fighter.engaged:
        set_range(fighter, foe, chosen)
        text = f"{fighter.name} closes on {foe.name}"
        battle.tell(
            Kind.EFFECT,
            text,
            f"the range is now {chosen}",
            fighter,
            callout="Closes",
            deed=f"closed on {foe.name}",
        )


def can_open(battle: Battle, fighter: Fighter, foe: Fighter) -> bool:
    distance = fighter.engaged.get(foe.id)
    if distance is None or not battle.table.reach or why_rooted(battle, fighter):
        return False
    return distance < max(fighter.reach, foe.reach)


def open_out(battle: Battle, fighter: Fighter, foe: Fighter) -> Flow[None]:
    if not can_open(battle, fighter, foe):
        return
    longer = max(fighter.reach, foe.reach)
    back = [
        cell
        for cell in steps(battle, fighter, foe)
        if battle.gap(fighter, foe, cell) == 2 and reaches(battle, fighter, foe, fighter.reach, cell)
    ]
    set_range(fighter, foe, longer)
    yield from step_to(battle, fighter, back or [fighter.cell], foe)
    text = f"{fighter.name} opens the range on {foe.name}"
    battle.tell(
        Kind.EFFECT,
        text,
        f"the range is now {longer}",
        fighter,
        callout="Opens",
        deed=f"backed off from {foe.name}",
    )


def threat_cells(battle: Battle, fighter: Fighter, reach: Reach | None = None) -> tuple[Cell, ...]:
    cells = (fighter.reach if reach is None else reach).cells
    return cells_in_reach(
        battle, fighter, cells, screens=blocking_cells(battle, fighter) if cells > 1 else ()
    )


def move_routes(
    battle: Battle, mover: Fighter, budget: int, ignoring: Sequence[Fighter] = (), *, flying: bool = False
) -> Routes:
    """A Move ends on entering a foe's threat, but an engaged foe stops only those who come next to it."""
    flying = flying or mover.aloft
    stops: list[Cell] = []
    shunned: list[Cell] = []
    farthest = budget + Reach.VERY_LONG.cells
    for foe in battle.known_foes(mover):
        if battle.gap(mover, foe) > farthest or not foe.active or foe in ignoring or foe.aloft != flying:
            continue
        if mover.id in foe.melee.withdrew_from and can_meet(mover, foe):
            around = battle.board.grid.within(foe.cell, Reach.VERY_LONG.cells + foe.size + mover.size)
            shunned += [
                cell for cell in around if cell in battle.board and would_engage(battle, mover, cell, foe)
            ]
        busy = any(other != mover.id for other in foe.engaged)
        around_foe = (
            blocking_cells(battle, foe) - set(battle.cells(mover)) if foe.reach.cells > 1 and not busy else ()
        )
        stops += cells_in_reach(battle, foe, 1 if busy else foe.reach.cells, screens=around_foe)
    return routes(
        battle, mover, budget, stops=anchors_over(battle, mover, stops), shunned=set(shunned), flying=flying
    )


def can_leave(battle: Battle, fighter: Fighter, leaving: Sequence[Fighter]) -> bool:
    """Two steps nearly always do, and are much quicker to search."""
    return bool(ways_out(battle, fighter, leaving, 2) or ways_out(battle, fighter, leaving))


def ways_out(
    battle: Battle, fighter: Fighter, leaving: Sequence[Fighter], within: int = 0
) -> list[Option[None]]:
    """The nearest cells within a Move that are engaged with none of `leaving`, and still with the rest."""
    if not can_step(battle, fighter) or not all(foe.id in fighter.engaged for foe in leaving):
        return []
    everyone, move = battle.opponents(fighter), move_cells(battle, fighter)
    reached = move_routes(battle, fighter, min(move, within or move), ignoring=everyone)
    cells: list[Cell] = []
    for cell in destinations(battle, fighter, reached):
        if cells and reached.costs[cell] > reached.costs[cells[0]]:
            break
        if all(would_engage(battle, fighter, cell, foe) != (foe in leaving) for foe in everyone):
            cells.append(cell)
    strangers = [foe for foe in battle.known_foes(fighter) if foe not in everyone]
    cells.sort(key=lambda cell: any(would_engage(battle, fighter, cell, foe) for foe in strangers))
    options = cell_options(battle, fighter, "step", cells, reached)
    if not fighter.aloft:
        mark_hazards(battle, fighter, reached, options)
    return sorted(options, key=lambda option: bool(option.hazard))


def leave(battle: Battle, fighter: Fighter, leaving: Sequence[Fighter]) -> Flow[None]:
    leaving = [foe for foe in leaving if foe.id in fighter.engaged]
    options = ways_out(battle, fighter, leaving) if leaving else []
    if not options:
        return
    way = yield from STEP.ask(fighter, f"Where does {fighter.name} withdraw to?", options)
    names = listed(foe.name for foe in leaving)
    battle.tell(
        Kind.EFFECT,
        f"{fighter.name} withdraws from {names}",
        actor=fighter,
        callout="Withdraws",
        deed=f"broke off from {names}",
    )
    fighter.readiness.braced = False
    stand_up(fighter)
    yield from walk(battle, fighter, way.path, flying=fighter.aloft)
    face(battle, fighter, leaving[0])
    fighter.melee.withdrew_from += tuple(foe.id for foe in leaving)
    settle(battle)
    fighter.melee.withdrew = not fighter.engaged
