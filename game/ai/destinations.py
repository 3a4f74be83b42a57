"""Where a fighter wants to be: at its objective, behind its trap, out of harm's way, or upon its quarry."""

from __future__ import annotations

from functools import partial

from game.ai.distances import steps_past_foes, steps_to
from game.ai.movement import STROLL, Destination, best_place, break_off, march
from game.ai.plans.duties import bar_the_door, duty
from game.ai.plans.formation import Bounds, anywhere, in_step, line_of, take_station
from game.ai.plans.plan import Plan, Stance
from game.ai.plans.posts import objectives_ward
from game.ai.situation import Situation, personality, sentence
from game.core.map.board import Board
from game.core.map.grid import Cell
from game.core.map.sight import sight
from game.core.questions import Option, Role
from game.core.sides import Post
from game.core.victory.goals import MAJOR, URGENT, Aim, Goal

_FEINT, _TAKING_COVER, _SELF_PRESERVATION = 0.7, 0.6, 0.65
_BAIT_CELLS, _GUARDED, _FEW = 3, 2, 8
_ROUNDS_PER_SWEEP = 3


def destination(situation: Situation, plan: Plan) -> Destination:
    return (
        _out_of_harm(situation)
        or bar_the_door(situation, plan)
        or (situation.goal and _objective(situation, situation.goal, plan))
        or _lure(situation)
        or _keeping_back(situation, plan)
        or duty(situation, plan)
        or _search(situation)
        or take_station(situation, plan)
        or _approach(situation, plan)
    )


def _out_of_harm(situation: Situation) -> Destination | None:
    if not situation.harmful(situation.me.cell):
        return None
    safe = [move for move in situation.moves if move.cell and not situation.harmful(move.cell)]
    ends = situation.goal.cells if situation.goal else ()
    steps = steps_to(situation, ends) if ends else situation.nearest_foe
    if situation.presses_on:
        safe = [move for move in safe if move.cell and steps(move.cell) < steps(situation.me.cell)]
    move = best_place(situation, safe, steps)
    return Destination(move, 1.0, "This is no place to stand.") if move else None


def _urgency(goal: Goal) -> float:
    """A weight of 2 outbids an ordinary blow, and 3 any blow."""
    return STROLL + max(0, goal.weight - 1) ** 2 / 2


def _objective(situation: Situation, goal: Goal, plan: Plan) -> Destination | None:
    me, reason = situation.me, sentence(goal.reason)
    if goal.aim not in (Aim.REACH, Aim.HOLD) or not goal.cells or (goal.weight < 1 and situation.foes):
        return None
    if goal.aim is Aim.HOLD and (station := _station_on_guard(situation, goal, plan)):
        return station
    if goal.aim is Aim.HOLD and goal.weight < URGENT and _shoots_for_the_line(situation, goal, plan):
        return None
    way_round = steps_past_foes(situation, goal.cells) if situation.presses_on else None
    steps = way_round or steps_to(situation, goal.cells)
    if me.cell in goal.cells:
        sally = me.measure.lunge if goal.aim is Aim.HOLD and goal.weight < MAJOR else 0
        return Destination(None, 0, reason, lambda cell: steps(cell) <= sally)
    allowed = (
        anywhere
        if goal.weight >= URGENT or situation.vantage.time_favours()
        else in_step(situation, plan, steps)
    )
    if goal.weight < URGENT and situation.vantage.spared():
        allowed = partial(_is_out_of_lunge, situation, allowed)
    move = march(situation, goal.cells, allowed=allowed, way_round=way_round)
    if not move and goal.weight >= URGENT and (goal.aim is Aim.REACH or steps(me.cell) > me.measure.stride):
        move = break_off(situation)
    onward = steps(me.cell) + (0 if goal.weight >= MAJOR else me.measure.lunge)
    return Destination(move, _urgency(goal), reason, lambda cell: steps(cell) <= onward and allowed(cell))


def _is_out_of_lunge(situation: Situation, allowed: Bounds, cell: Cell) -> bool:
    return allowed(cell) and situation.out_of_lunge(cell)


def _shoots_for_the_line(situation: Situation, goal: Goal, plan: Plan) -> bool:
    """A shooter leaves it to the line to go and stand on the ground, while it has someone to shoot."""
    me = situation.me
    if plan.posts.get(me.id) is not Post.SHOOT or me.cell in goal.cells or not line_of(situation, plan):
        return False
    return any(situation.vantage.matchup(me.id, foe.id) for foe in situation.foes[:_FEW])


def _station_on_guard(situation: Situation, goal: Goal, plan: Plan) -> Destination | None:
    """Those who keep ground may form up on better ground by it, as long as someone else stands on it."""
    if goal.weight >= MAJOR or not (plan.ground and plan.ground.merit):
        return None
    return take_station(situation, plan)


def _lure(situation: Situation) -> Destination | None:
    """The villain falls back until the trap lies between it and the foe. Its friends keep still meanwhile.

    It is given up once one of them has come to blows.
    """
    me, side = situation.me, situation.side
    if not situation.foes or all(situation.vantage.round > personality(each).lures_until for each in side):
        return None
    if any(friend.id in situation.engaged for friend in situation.friends):
        return None
    lairs = [
        *situation.vantage.traps(),
        *(each.cell for each in side if each.hidden and not personality(each).lures_until),
    ]
    if not lairs:
        return None
    if not situation.personality.lures_until:
        return Destination(None, 0, "Lie low until the enemy walks into the trap.") if me.hidden else None
    grid = situation.board.grid
    lair = min(lairs, key=lambda cell: grid.span(me.cell, cell))
    if situation.nearest_foe(lair) <= 1:
        return None
    beyond = situation.nearest_foe(lair) + _BAIT_CELLS - 1
    posts = tuple(
        c
        for c in grid.within(lair, _BAIT_CELLS)
        if situation.board.fits(c) and situation.nearest_foe(c) >= beyond
    )
    if not posts:
        return None
    move = None if me.cell in posts else march(situation, posts) or break_off(situation)
    return Destination(move, _FEINT, "Feign a retreat, and draw them into the trap.", posts.__contains__)


def _keeping_back(situation: Situation, plan: Plan) -> Destination | None:
    wanted, gap, quarry = situation.keeps_back, situation.nearest_foe(situation.me.cell), situation.quarry
    if not wanted or not quarry:
        return None

    def safe(cell: Cell) -> bool:
        return situation.nearest_foe(cell) >= wanted

    reason = "Stay behind the others, out of the enemy’s reach."
    if gap >= wanted:
        follows = situation.personality.keeps_back and gap > wanted + 1
        return Destination(
            march(situation, quarry.cells, allowed=safe, hurry=0) if follows else None, STROLL, reason, safe
        )
    away = [m for m in situation.moves if m.cell and not m.risky and situation.nearest_foe(m.cell) > gap]
    if objectives_ward(situation) is situation.me and (guards := line_of(situation, plan)):
        away = [m for m in away if m.cell and min(situation.gap(m.cell, each) for each in guards) <= _GUARDED]
    move = best_place(situation, away, lambda cell: abs(wanted - situation.nearest_foe(cell)))
    return Destination(move, _SELF_PRESERVATION if 2 * gap <= wanted else STROLL, reason, safe)


def _search(situation: Situation) -> Destination | None:
    """With no foe in sight, go the round of the map's named places and its hiding places."""
    if situation.quarry:
        return None
    if situation.stands_over_the_beaten:
        return Destination(None, 0, "They are beaten, unless one of them gets up.")
    places = situation.board.remember(_places_to_search)
    place = places[situation.vantage.round // _ROUNDS_PER_SWEEP % len(places)]
    return Destination(march(situation, (place,), hurry=0), STROLL, "No enemy is in sight, so look for them.")


def _places_to_search(board: Board) -> list[Cell]:
    named = [cells[len(cells) // 2] for cells in board.zones.values() if cells]
    thickets = [cell for cell, ground in board.terrain.items() if ground.concealment]
    return [(board.width // 2, board.height // 2), *named, *thickets[::8]]


def _approach(situation: Situation, plan: Plan) -> Destination:
    me, quarry, vantage = situation.me, situation.quarry, situation.vantage
    assert quarry
    if not situation.moves:
        return Destination(None, 0, "")
    detour = situation.gap(me.cell, quarry) - situation.nearest_foe(me.cell)
    beset = situation.assailants(me.cell) or situation.nearest_foe(me.cell) == 1
    free = not me.measure.range and (situation.pushes_past or not beset)
    hunting = free and detour < situation.longest_detour
    near = me.measure.range * 3 or me.measure.reach + len(me.cells)
    at_hand = (
        foe for foe in ([quarry] if hunting else situation.foes) if situation.gap(me.cell, foe) <= near
    )
    if any(vantage.matchup(me.id, foe.id) for foe in at_hand):
        return _cover(situation, in_step(situation, plan)) if me.measure.range else Destination(None, 0, "")
    together = in_step(situation, plan)
    if me.measure.range:
        move = _firing_place(situation, together) or march(
            situation, quarry.cells, allowed=together, hurry=0.5
        )
        return Destination(move, STROLL, f"Get a clear shot at {quarry.name}." if move else "")
    if (
        vantage.spared()
        or _ends_a_run(situation)
        or _has_the_jump(situation)
        or (plan.stance is Stance.ADVANCE and _can_wait(situation))
    ):
        nearest = min(situation.foes, key=lambda foe: situation.gap(me.cell, foe))
        move = march(situation, nearest.cells, allowed=partial(_is_out_of_lunge, situation, together))
        reason = "Close in, but stop where they cannot strike first." if move else "Let them come."
    else:
        hurry = 1 if situation.personality.patience else 1.5
        move = march(situation, quarry.cells, within=me.measure.reach, allowed=together, hurry=hurry)
        waits = not move and not situation.engaged and bool(situation.friends)
        reason = (
            f"Close on {quarry.name}. {situation.motive}".strip()
            if move
            else waits * "Let the others come up."
        )
    return Destination(move, STROLL, reason, together, quarry.id if hunting and move else None)


def _ends_a_run(situation: Situation) -> bool:
    """Whoever runs strikes no blow at the end of it, and so stops short of the enemy if it can."""
    here = situation.from_foes(situation.me.cell)
    return situation.question.role is Role.FOLLOW_UP and any(
        move.cell
        and situation.from_foes(move.cell) < here - situation.me.measure.stride
        and situation.out_of_lunge(move.cell)
        for move in situation.moves
    )


def _has_the_jump(situation: Situation) -> bool:
    """One who can come from farther than any foe near it, as a rider can, stops out of their range."""
    me = situation.me
    near = [foe for foe in situation.foes if situation.gap(me.cell, foe) <= 3 * me.measure.lunge]
    quicker = all(foe.measure.lunge + 2 <= me.measure.lunge for foe in near if not foe.measure.range)
    far = situation.nearest_foe(me.cell) > me.measure.lunge
    return far and quicker and bool(situation.personality.caution) and not situation.engaged


def _can_wait(situation: Situation) -> bool:
    """Only for a round or two, before anyone has come to blows, and not under heavier shooting."""
    side = situation.side
    if situation.goal or situation.vantage.round % (situation.personality.patience + 1) == 0:
        return False
    ours, theirs = (
        sum(each.measure.might for each in pieces if each.measure.range) for pieces in (side, situation.foes)
    )
    joined = any(situation.nearest_foe(each.cell) <= 2 for each in side)
    return ours >= 0.7 * theirs and not joined and situation.out_of_lunge(situation.me.cell)


def _has_shot(situation: Situation, cell: Cell) -> bool:
    quarry, board = situation.quarry, situation.board
    assert quarry
    return (
        board.grid.span(cell, quarry.cell) <= situation.me.measure.range
        and sight(board, cell, quarry.cell).clear
    )


def _firing_place(situation: Situation, allowed: Bounds) -> Option | None:
    if _has_shot(situation, situation.me.cell):
        return None
    places = [m for m in situation.moves if m.cell and allowed(m.cell) and _has_shot(situation, m.cell)]
    return best_place(situation, places, lambda cell: -situation.nearest_foe(cell) / 2)


def _cover(situation: Situation, allowed: Bounds) -> Destination:
    """A shooter in the open, and shot at, gets behind something: at once, unless a foe is nearly upon it."""
    me, shelter = situation.me, situation.vantage.shelter
    shooters = (foe for foe in situation.foes if situation.gap(me.cell, foe) <= foe.measure.range)
    shooter = min(shooters, key=lambda foe: situation.gap(me.cell, foe), default=None)
    if not shooter or shelter(shooter.id, me.cell).cover:
        return Destination(None, 0, "")

    def covered(cell: Cell) -> bool:
        safe = situation.nearest_foe(cell) >= situation.nearest_foe(me.cell) - 2
        safe = (
            safe and allowed(cell) and (situation.out_of_lunge(cell) or not situation.out_of_lunge(me.cell))
        )
        return safe and _has_shot(situation, cell) and bool(shelter(shooter.id, cell).cover)

    places = [move for move in situation.moves if move.cell and not move.risky and covered(move.cell)]
    worth = _TAKING_COVER if situation.out_of_lunge(me.cell) else STROLL
    return Destination(
        best_place(situation, places, lambda _: 0), worth, f"Shoot from cover against {shooter.name}."
    )
