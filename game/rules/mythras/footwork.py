"""Where a fighter may step in a melee: in to strike, inside a long weapon, back out, or away."""

from __future__ import annotations

from collections.abc import Sequence

from game.core.events import Kind
from game.core.map.grid import Cell
from game.core.map.paths import Routes
from game.core.questions import Flow, Option, Role, ask
from game.rules.common.movement import (
    anchors_over,
    cell_options,
    destinations,
    face,
    free_steps,
    routes,
    walk,
)
from game.rules.common.zones import cells_in_reach
from game.rules.mythras.arms import melee_items
from game.rules.mythras.engagement import can_meet, next_to, reaches, screens, set_range, settle, would_engage
from game.rules.mythras.ladders import Reach
from game.rules.mythras.skills import move_cells, stand_up, why_rooted
from game.rules.mythras.state import Fight, Warrior
from game.rules.mythras.wording import listed


def can_step(fight: Fight, warrior: Warrior) -> bool:
    return warrior.active and not warrior.prone and not why_rooted(fight, warrior)


def steps(fight: Fight, warrior: Warrior, about: Warrior) -> list[Cell]:
    """Free neighbouring cells that are still next to every other foe it is next to, straightest first."""
    if not can_step(fight, warrior):
        return []
    others = [foe for foe in fight.opponents(warrior) if foe is not about and next_to(fight, warrior, foe)]
    cells = [c for c in free_steps(fight, warrior) if all(next_to(fight, warrior, foe, c) for foe in others)]
    span = fight.board.grid.span
    return sorted(
        cells, key=lambda c: (bool(fight.board[c].hazard), span(c, warrior.cell) + span(c, about.cell))
    )


def striking_cells(fight: Fight, warrior: Warrior, foe: Warrior, reach: Reach) -> list[Cell]:
    """Where it could strike from with this reach: its own cell, or else those that one step gains."""
    if reaches(fight, warrior, foe, reach):
        return [warrior.cell]
    return [cell for cell in steps(fight, warrior, foe) if reaches(fight, warrior, foe, reach, cell)]


def step_to(fight: Fight, warrior: Warrior, cells: Sequence[Cell], foe: Warrior) -> Flow[None]:
    options = cell_options("step", cells)
    cell = (yield from ask("step", warrior, f"Where does {warrior.name} step?", options, Role.DETAIL)).cell
    if cell and cell != warrior.cell:
        warrior.braced = False
        stand_up(warrior)
        yield from walk(fight, warrior, [cell], flying=warrior.aloft)
    face(fight, warrior, foe)
    settle(fight)


def closer_ranges(fight: Fight, warrior: Warrior, foe: Warrior) -> list[Reach]:
    """The ranges that it could close to: the shorter reach first, then its other weapons' and bare hands'."""
    distance = warrior.engaged.get(foe.id)
    if distance is None or not fight.table.reach:
        return []
    shorter = min(warrior.reach, foe.reach)
    own = sorted((item.weapon.reach for item in melee_items(warrior)), reverse=True)
    ranges = [reach for reach in dict.fromkeys((shorter, *own)) if reach <= shorter and reach < distance]
    if not ranges or why_rooted(fight, warrior):
        return []
    return ranges if striking_cells(fight, warrior, foe, Reach.TOUCH) else []


def close_in(fight: Fight, warrior: Warrior, foe: Warrior) -> Flow[None]:
    ranges = closer_ranges(fight, warrior, foe)
    if not ranges:
        return
    options = [Option(f"close-to:{reach.name.lower()}", f"Close to {reach}", value=reach) for reach in ranges]
    chosen: Reach = (yield from ask("range", warrior, "How close?", options, Role.DETAIL)).value
    yield from step_to(fight, warrior, striking_cells(fight, warrior, foe, Reach.TOUCH), foe)
    if foe.id in warrior.engaged:
        set_range(warrior, foe, chosen)
        text = f"{warrior.name} closes on {foe.name}"
        fight.tell(Kind.EFFECT, text, f"the range is now {chosen}", warrior, callout="Closes")


def can_open(fight: Fight, warrior: Warrior, foe: Warrior) -> bool:
    distance = warrior.engaged.get(foe.id)
    if distance is None or not fight.table.reach or why_rooted(fight, warrior):
        return False
    return distance < max(warrior.reach, foe.reach)


def open_out(fight: Fight, warrior: Warrior, foe: Warrior) -> Flow[None]:
    if not can_open(fight, warrior, foe):
        return
    longer = max(warrior.reach, foe.reach)
    back = [
        cell
        for cell in steps(fight, warrior, foe)
        if fight.gap(warrior, foe, cell) == 2 and reaches(fight, warrior, foe, warrior.reach, cell)
    ]
    set_range(warrior, foe, longer)
    yield from step_to(fight, warrior, back or [warrior.cell], foe)
    text = f"{warrior.name} opens the range on {foe.name}"
    fight.tell(Kind.EFFECT, text, f"the range is now {longer}", warrior, callout="Opens")


def threat_cells(fight: Fight, warrior: Warrior, reach: Reach | None = None) -> tuple[Cell, ...]:
    cells = (warrior.reach if reach is None else reach).cells
    return cells_in_reach(fight, warrior, cells, screens=screens(fight, warrior) if cells > 1 else ())


def move_routes(
    fight: Fight, mover: Warrior, budget: int, ignoring: Sequence[Warrior] = (), *, flying: bool = False
) -> Routes:
    """A Move ends on entering a foe's threat, but an engaged foe stops only those who come next to it."""
    flying = flying or mover.aloft
    stops: list[Cell] = []
    shunned: list[Cell] = []
    for foe in fight.known_foes(mover):
        near = fight.gap(mover, foe) <= budget + Reach.VERY_LONG.cells
        if not near or not foe.active or foe in ignoring or foe.aloft != flying:
            continue
        if mover.id in foe.left and can_meet(mover, foe):
            around = fight.board.grid.within(foe.cell, Reach.VERY_LONG.cells + foe.size + mover.size)
            shunned += [
                cell for cell in around if cell in fight.board and would_engage(fight, mover, cell, foe)
            ]
        busy = any(other != mover.id for other in foe.engaged)
        around_foe = screens(fight, foe) - set(fight.cells(mover)) if foe.reach.cells > 1 and not busy else ()
        stops += cells_in_reach(fight, foe, 1 if busy else foe.reach.cells, screens=around_foe)
    return routes(
        fight, mover, budget, stops=anchors_over(fight, mover, stops), shunned=set(shunned), flying=flying
    )


def can_leave(fight: Fight, warrior: Warrior, leaving: Sequence[Warrior]) -> bool:
    """Two steps nearly always do, and are much quicker to search."""
    return bool(ways_out(fight, warrior, leaving, 2) or ways_out(fight, warrior, leaving))


def ways_out(fight: Fight, warrior: Warrior, leaving: Sequence[Warrior], within: int = 0) -> list[Option]:
    """The nearest cells within a Move that are engaged with none of `leaving`, and still with the rest."""
    if not can_step(fight, warrior) or not all(foe.id in warrior.engaged for foe in leaving):
        return []
    everyone, move = fight.opponents(warrior), move_cells(fight, warrior)
    reached = move_routes(fight, warrior, min(move, within or move), ignoring=everyone)
    cells: list[Cell] = []
    for cell in destinations(fight, warrior, reached):
        if cells and reached.costs[cell] > reached.costs[cells[0]]:
            break
        if all(would_engage(fight, warrior, cell, foe) != (foe in leaving) for foe in everyone):
            cells.append(cell)
    strangers = [foe for foe in fight.known_foes(warrior) if foe not in everyone]
    cells.sort(key=lambda cell: any(would_engage(fight, warrior, cell, foe) for foe in strangers))
    return cell_options("step", cells, reached)  # type: ignore


def leave(fight: Fight, warrior: Warrior, leaving: Sequence[Warrior]) -> Flow[None]:
    leaving = [foe for foe in leaving if foe.id in warrior.engaged]
    options = ways_out(fight, warrior, leaving) if leaving else []
    if not options:
        return
    way = yield from ask("step", warrior, f"Where does {warrior.name} withdraw to?", options, Role.DETAIL)
    names = listed(foe.name for foe in leaving)
    fight.tell(Kind.EFFECT, f"{warrior.name} withdraws from {names}", actor=warrior, callout="Withdraws")
    warrior.braced = False
    stand_up(warrior)
    yield from walk(fight, warrior, way.path, flying=warrior.aloft)
    face(fight, warrior, leaving[0])
    warrior.left += tuple(foe.id for foe in leaving)
    settle(fight)
    warrior.withdrew = not warrior.engaged
