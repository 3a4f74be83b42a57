"""Threat, engagement and range on the grid. The book has no grid, so all of this is a house rule."""

from __future__ import annotations

from game.core.map.grid import Cell
from game.core.map.sight import open_line
from game.rules.common.mounts import get_off, mount_of
from game.rules.mythras.arms import drop, reach_of
from game.rules.mythras.gear import Weapon
from game.rules.mythras.ladders import Reach
from game.rules.mythras.state import Fight, Grasp, Hold, Posture, Warrior

TELLING_STEPS = 2
"""Reach matters once it differs from the range by this much."""


def screens(fight: Fight, warrior: Warrior) -> set[Cell]:
    """The cells that its weapon cannot pass: those of its foes, but not of its friends."""
    return {cell for foe in fight.known_foes(warrior) if not foe.aloft for cell in fight.cells(foe)}


def reaches(
    fight: Fight,
    warrior: Warrior,
    foe: Warrior,
    reach: Reach,
    at: Cell | None = None,
    foe_at: Cell | None = None,
) -> bool:
    """Whether a weapon of this reach threatens the foe, with either perhaps standing elsewhere."""
    board, cells = fight.board, reach.cells
    for mine in fight.cells(warrior, at):
        for theirs in fight.cells(foe, foe_at):
            gap = board.grid.distance(mine, theirs)
            if gap > cells:
                continue
            if open_line(board, mine, theirs, _screens_between(fight, warrior, foe, mine) if gap > 1 else ()):
                return True
    return False


def _screens_between(fight: Fight, warrior: Warrior, foe: Warrior, origin: Cell) -> list[Cell]:
    """Those of its `screens` that are near enough to be on a weapon's line."""
    column, row = origin
    return [
        cell
        for other in fight.fighters.values()
        if abs(other.cell[1] - row) <= other.size and abs(other.cell[0] - column) <= other.size
        if other.fighting and fight.hostile(warrior, other) and not (other.hidden or other.aloft)
        for cell in fight.cells(other)
        if cell != foe.cell
    ]


def can_meet(warrior: Warrior, foe: Warrior) -> bool:
    return warrior.active and foe.active and warrior.aloft == foe.aloft and not (warrior.hidden or foe.hidden)


def threatens(fight: Fight, warrior: Warrior, foe: Warrior) -> bool:
    return can_meet(warrior, foe) and reaches(fight, warrior, foe, reach_of(warrior))


def would_engage(fight: Fight, warrior: Warrior, at: Cell, foe: Warrior) -> bool:
    return can_meet(warrior, foe) and (
        reaches(fight, warrior, foe, warrior.reach, at) or reaches(fight, foe, warrior, foe.reach, None, at)
    )


def next_to(fight: Fight, warrior: Warrior, foe: Warrior, at: Cell | None = None) -> bool:
    return reaches(fight, warrior, foe, Reach.TOUCH, at)


def held_off(fight: Fight, warrior: Warrior, weapon: Weapon, foe: Warrior) -> bool:
    distance = warrior.engaged.get(foe.id)
    if distance is None or not fight.table.reach or foe.surprised:
        return False
    return distance - weapon.reach >= TELLING_STEPS


def crowding(fight: Fight, warrior: Warrior, weapon: Weapon, foe: Warrior) -> int:
    """By how many steps the foe is inside this weapon; 0 unless that is enough to matter."""
    distance = warrior.engaged.get(foe.id)
    if distance is None or not fight.table.reach or weapon.natural:
        return 0
    steps = weapon.reach - distance
    return steps if steps >= TELLING_STEPS else 0


def set_range(warrior: Warrior, foe: Warrior, distance: Reach) -> None:
    warrior.engaged[foe.id] = foe.engaged[warrior.id] = distance


def settle(fight: Fight) -> None:
    """Bring engagements, and all that hangs on them, up to date. Run after every change but in mid-Move."""
    warriors = list(fight.fighters.values())
    rearmed = []
    for warrior in warriors:
        if warrior.carried_by or warrior.hidden:
            _settle_seat_and_hiding(fight, warrior)
        reach = reach_of(warrior)
        if reach is not warrior.reach:
            warrior.reach = reach
            rearmed.append(warrior)
    if stirred := _stirred(fight, warriors):
        _engage(fight, warriors, stirred, rearmed)
    if [warrior for warrior in warriors if _let_go(fight, warrior)]:
        settle(fight)


def _stirred(fight: Fight, warriors: list[Warrior]) -> set[str]:
    """Those whose engagements may have changed since last time: whoever has changed, and all near them."""
    board, before = fight.last_settled or (None, [])
    now = [(w.cell, w.reach, w.status, w.posture, w.hidden, w.size) for w in warriors]
    fight.last_settled = fight.board, now
    if board is not fight.board or len(before) != len(now):
        return set(fight.fighters)
    if before == now:
        return set()
    places = [each[0] for old, new in zip(before, now, strict=True) if old != new for each in (old, new)]
    span, distance = _span(warriors), fight.board.grid.distance
    return {w.id for place in places for w in warriors if distance(place, w.cell) <= span}


def _engage(fight: Fight, warriors: list[Warrior], stirred: set[str], rearmed: list[Warrior]) -> None:
    before = {warrior.id: warrior.engaged for warrior in warriors}
    for warrior in warriors:
        warrior.engaged = {}
    for warrior, foe in _close_pairs(fight, [warrior for warrior in warriors if warrior.active]):
        if warrior.id not in stirred and foe.id not in stirred:
            if foe.id in before[warrior.id]:
                set_range(warrior, foe, before[warrior.id][foe.id])
        elif would_engage(fight, warrior, warrior.cell, foe):
            shorter, longer = sorted((warrior.reach, foe.reach))
            distance = before[warrior.id].get(foe.id)
            if distance is None or fight.gap(warrior, foe) > 1:
                distance = longer
            elif warrior in rearmed or foe in rearmed:
                distance = min(max(distance, shorter), longer)
            set_range(warrior, foe, distance)


def _span(warriors: list[Warrior]) -> int:
    """How far apart two of their anchors can be and still matter to each other."""
    return Reach.VERY_LONG.cells + 2 * (max([warrior.size for warrior in warriors], default=1) - 1)


def _close_pairs(fight: Fight, warriors: list[Warrior]) -> list[tuple[Warrior, Warrior]]:
    """Foes near enough to be worth a proper look, found by sweeping across the columns."""
    ordered = sorted(warriors, key=lambda warrior: warrior.cell)
    span = _span(warriors)
    pairs = []
    for index, warrior in enumerate(ordered, 1):
        column, row = warrior.cell
        for other in ordered[index:]:
            if other.cell[0] - column > span:
                break
            if abs(other.cell[1] - row) <= span and fight.hostile(warrior, other):
                pairs.append((warrior, other))
    return pairs


def _settle_seat_and_hiding(fight: Fight, warrior: Warrior) -> None:
    steed = mount_of(fight, warrior)
    if steed and not warrior.on_board:
        steed.status = warrior.status
    elif steed and (warrior.prone or steed.prone or not (warrior.fighting and steed.fighting)):
        if steed.prone or not steed.fighting:
            warrior.posture = Posture.PRONE
        get_off(fight, warrior)
    if (
        warrior.hidden
        and warrior.fighting
        and any(next_to(fight, warrior, foe) for foe in fight.foes(warrior))
    ):
        fight.reveal(warrior, "a foe is next to them")


def _let_go(fight: Fight, warrior: Warrior) -> bool:
    """End holds and free stuck weapons between fighters who have parted. Returns whether any did."""
    changed = False
    if warrior.holds:
        kept = tuple(hold for hold in warrior.holds if _still_holds(fight, warrior, hold))
        changed, warrior.holds = kept != warrior.holds, kept
    for item in warrior.items:
        if item.stuck_in:
            victim = fight.fighters[item.stuck_in]
            if not (
                warrior.active and victim.on_board and fight.gap(warrior, victim) <= item.weapon.reach.cells
            ):
                drop(fight, warrior, item)
                return True
    return changed


def _still_holds(fight: Fight, victim: Warrior, hold: Hold) -> bool:
    if hold.by is None:
        return True
    if hold.by not in victim.engaged:
        return False
    holder = fight.fighters[hold.by]
    if hold.grasp is Grasp.ENTANGLE:
        return holder.item(hold.item) is not None
    return victim.item(hold.item) is not None if hold.grasp is Grasp.PIN else fight.gap(victim, holder) == 1
