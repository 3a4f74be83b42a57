"""Threat, engagement and range on the grid. The book has no grid, so all of this is a house rule."""

from __future__ import annotations

from game.core.map.grid import Cell
from game.core.map.sight import open_line
from game.rules.common.mounts import get_off, mount_of
from game.rules.mythras.content.gear import Weapon
from game.rules.mythras.content.ladders import Reach, Size
from game.rules.mythras.play.weapons import drop, limbs_to_hold_with, longest_item, reach_of
from game.rules.mythras.state.battle import Battle
from game.rules.mythras.state.fighter import Fighter, Grasp, Posture, Restraint

TELLING_STEPS = 2
"""Reach matters once it differs from the range by this much."""


def blocking_cells(battle: Battle, fighter: Fighter) -> set[Cell]:
    """The cells that its weapon cannot pass: those of its foes, but not of its friends."""
    return {cell for foe in battle.known_foes(fighter) if not foe.aloft for cell in battle.cells(foe)}


def reaches(
    battle: Battle,
    fighter: Fighter,
    foe: Fighter,
    reach: Reach,
    at: Cell | None = None,
    foe_at: Cell | None = None,
) -> bool:
    """Whether a weapon of this reach threatens the foe, with either perhaps standing elsewhere.

    Levels count as cells do, except to and from a flier, who comes at whatever height it likes.
    """
    board, cells = battle.board, reach.cells
    for mine in battle.cells(fighter, at):
        for theirs in battle.cells(foe, foe_at):
            gap = board.grid.distance(mine, theirs)
            if gap > cells or (board.gap(mine, theirs) > cells and not (fighter.aloft or foe.aloft)):
                continue
            if open_line(
                board, mine, theirs, _blocking_between(battle, fighter, foe, mine) if gap > 1 else ()
            ):
                return True
    return False


def _blocking_between(battle: Battle, fighter: Fighter, foe: Fighter, origin: Cell) -> list[Cell]:
    """Those of its `blocking_cells` that are near enough to be on a weapon's line."""
    column, row = origin
    return [
        cell
        for other in battle.fighters.values()
        if abs(other.cell[1] - row) <= other.size and abs(other.cell[0] - column) <= other.size
        if other.fighting and battle.hostile(fighter, other) and not (other.hidden or other.aloft)
        for cell in battle.cells(other)
        if cell != foe.cell
    ]


def can_meet(fighter: Fighter, foe: Fighter) -> bool:
    return fighter.active and foe.active and fighter.aloft == foe.aloft and not (fighter.hidden or foe.hidden)


def threatens(battle: Battle, fighter: Fighter, foe: Fighter) -> bool:
    return can_meet(fighter, foe) and reaches(battle, fighter, foe, reach_of(fighter))


def would_engage(battle: Battle, fighter: Fighter, at: Cell, foe: Fighter) -> bool:
    return can_meet(fighter, foe) and (
        reaches(battle, fighter, foe, fighter.reach, at) or reaches(battle, foe, fighter, foe.reach, None, at)
    )


def next_to(battle: Battle, fighter: Fighter, foe: Fighter, at: Cell | None = None) -> bool:
    return reaches(battle, fighter, foe, Reach.TOUCH, at)


def levels_above(battle: Battle, fighter: Fighter, foe: Fighter) -> int:
    """Negative if it stands lower. The ground beneath a flier does not count."""
    if fighter.aloft or foe.aloft:
        return 0
    return battle.board[fighter.cell].elevation - battle.board[foe.cell].elevation


def held_off(battle: Battle, fighter: Fighter, weapon: Weapon, foe: Fighter) -> bool:
    distance = fighter.engaged.get(foe.id)
    if distance is None or not battle.table.reach or foe.this_round.surprised:
        return False
    return distance - weapon.reach >= TELLING_STEPS


def crowding(battle: Battle, fighter: Fighter, weapon: Weapon, foe: Fighter) -> int:
    """By how many steps the foe is inside this weapon; 0 unless that is enough to matter."""
    distance = fighter.engaged.get(foe.id)
    if distance is None or not battle.table.reach or weapon.natural:
        return 0
    steps = weapon.reach - distance
    return steps if steps >= TELLING_STEPS else 0


def size_against(battle: Battle, fighter: Fighter, weapon: Weapon, foe: Fighter) -> Size:
    """A crowded weapon is a size smaller for each step, wherever size counts."""
    return weapon.size.shift(-crowding(battle, fighter, weapon, foe))


def wholly_held_off(battle: Battle, fighter: Fighter, foe: Fighter) -> bool:
    """Whether even its longest weapon is held off."""
    item = longest_item(fighter)
    return item is not None and held_off(battle, fighter, item.weapon, foe)


def set_range(fighter: Fighter, foe: Fighter, distance: Reach) -> None:
    fighter.engaged[foe.id] = foe.engaged[fighter.id] = distance


def settle(battle: Battle, actor: Fighter | None = None) -> None:
    """Bring engagements, and all that hangs on them, up to date. Run after every change but in mid-Move.

    Name an `actor` if nobody else's weapons or limbs can have changed.
    """
    fighters = list(battle.fighters.values())
    rearmed = []
    for fighter in fighters:
        if fighter.carried_by or fighter.hidden:
            _settle_seat_and_hiding(battle, fighter)
        elif actor and fighter is not actor:
            continue
        if (reach := reach_of(fighter)) is not fighter.reach:
            fighter.reach = reach
            rearmed.append(fighter)
    stirred = _stirred(battle, fighters)
    if len(stirred) > 1 or any(battle.fighters[name].engaged for name in stirred):
        _engage(battle, fighters, stirred, rearmed)
    entwined = [each for each in fighters if each.melee.holds or each.injuries.impalements]
    if entwined and [fighter for fighter in fighters if _let_go(battle, fighter)]:
        settle(battle)


def _stirred(battle: Battle, fighters: list[Fighter]) -> set[str]:
    """Those whose engagements may have changed since last time: whoever has changed, and all near them."""
    board, before = battle.last_settled or (None, [])
    now = [(f.cell, f.reach, f.status, f.posture, f.hidden, f.size) for f in fighters]
    battle.last_settled = battle.board, now
    if board is not battle.board or len(before) != len(now):
        return set(battle.fighters)
    if before == now:
        return set()
    places = [each[0] for old, new in zip(before, now, strict=True) if old != new for each in (old, new)]
    span, distance = _span(fighters), battle.board.grid.distance
    changed = {f.id for f, old, new in zip(fighters, before, now, strict=True) if old != new}
    others = [f for f in fighters if f.id not in changed]
    return changed | {f.id for place in places for f in others if distance(place, f.cell) <= span}


def _engage(battle: Battle, fighters: list[Fighter], stirred: set[str], rearmed: list[Fighter]) -> None:
    before = {fighter.id: fighter.engaged for fighter in fighters}
    for fighter in fighters:
        fighter.engaged = {}
    for fighter, foe in _close_pairs(battle, [fighter for fighter in fighters if fighter.active]):
        if fighter.id not in stirred and foe.id not in stirred:
            if foe.id in before[fighter.id]:
                set_range(fighter, foe, before[fighter.id][foe.id])
        elif would_engage(battle, fighter, fighter.cell, foe):
            shorter, longer = sorted((fighter.reach, foe.reach))
            distance = before[fighter.id].get(foe.id)
            if distance is None or battle.gap(fighter, foe) > 1:
                distance = longer
            elif fighter in rearmed or foe in rearmed:
                distance = min(max(distance, shorter), longer)
            set_range(fighter, foe, distance)


def _span(fighters: list[Fighter]) -> int:
    """How far apart two of their anchors can be and still matter to each other."""
    return Reach.VERY_LONG.cells + 2 * (max([fighter.size for fighter in fighters], default=1) - 1)


def _close_pairs(battle: Battle, fighters: list[Fighter]) -> list[tuple[Fighter, Fighter]]:
    """Foes near enough to be worth a proper look, found by sweeping across the columns."""
    ordered = sorted(fighters, key=lambda fighter: fighter.cell)
    span = _span(fighters)
    pairs = []
    for index, fighter in enumerate(ordered, 1):
        column, row = fighter.cell
        for other in ordered[index:]:
            if other.cell[0] - column > span:
                break
            if abs(other.cell[1] - row) <= span and battle.hostile(fighter, other):
                pairs.append((fighter, other))
    return pairs


def _settle_seat_and_hiding(battle: Battle, fighter: Fighter) -> None:
    steed = mount_of(battle, fighter)
    if steed and not fighter.on_board:
        steed.status = fighter.status
    elif steed and (fighter.prone or steed.prone or not (fighter.fighting and steed.fighting)):
        if steed.prone or not steed.fighting:
            fighter.posture = Posture.PRONE
        get_off(battle, fighter)
    if (
        fighter.hidden
        and not fighter.kept_hidden
        and fighter.fighting
        and any(next_to(battle, fighter, foe) for foe in battle.foes(fighter))
    ):
        battle.reveal(fighter, "a foe is next to them")


def _let_go(battle: Battle, fighter: Fighter) -> bool:
    """End holds and free stuck weapons between fighters who have parted. Returns whether any did."""
    changed = False
    if fighter.melee.holds:
        kept = tuple(hold for hold in fighter.melee.holds if _still_holds(battle, fighter, hold))
        changed, fighter.melee.holds = kept != fighter.melee.holds, kept
    for item in fighter.items:
        if item.stuck_in:
            victim = battle.fighters[item.stuck_in]
            if not (
                fighter.active and victim.on_board and battle.gap(fighter, victim) <= item.weapon.reach.cells
            ):
                drop(battle, fighter, item)
                return True
            if fighter.hidden or victim.hidden:
                for each in (fighter, victim):
                    battle.reveal(each, "a weapon joins them")
                return True
    return changed


def _still_holds(battle: Battle, victim: Fighter, hold: Restraint) -> bool:
    if hold.by is None:
        return True
    if hold.by not in victim.engaged:
        return False
    holder = battle.fighters[hold.by]
    if hold.grasp is Grasp.ENTANGLE:
        item = holder.item(hold.item)
        return item is not None and bool(item.arms or item.weapon.natural)
    if hold.grasp is Grasp.PIN:
        return victim.item(hold.item) is not None
    return battle.gap(victim, holder) == 1 and (
        hold.grasp is Grasp.BENEATH or can_hold(battle, holder, victim)
    )


def held_by(battle: Battle, holder: Fighter) -> list[Fighter]:
    """Those whom it grips or grapples."""
    return [
        foe
        for foe in battle.opponents(holder)
        if any(hold.by == holder.id and hold.grasp in (Grasp.GRIP, Grasp.GRAPPLE) for hold in foe.melee.holds)
    ]


def can_hold(battle: Battle, holder: Fighter, foe: Fighter) -> bool:
    """A hold takes a limb for as long as it lasts."""
    return limbs_to_hold_with(holder) > sum(other is not foe for other in held_by(battle, holder))
