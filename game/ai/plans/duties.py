"""What the posts other than the line ask: holding a place, guarding, going round, and waiting in reserve."""

from __future__ import annotations

from game.ai.movement import STROLL, Destination, best_place, march
from game.ai.plans.formation import in_step, line_of
from game.ai.plans.plan import Plan, Stance
from game.ai.plans.posts import objectives_ward
from game.ai.situation import SHAKING_LOSSES, Situation
from game.core.features import Feature
from game.core.map.distances import distances
from game.core.map.grid import Cell
from game.core.questions import Option
from game.core.sides import Post
from game.core.tactics import Piece

_LEASH = 2
"""How far a sentry or a guard goes from its place to strike."""
_LONGEST_WAY_ROUND = 8
_RESERVE_CELLS = 3
_RETURNING, _BARRING = 0.1, 0.5
_LAST_WAIT = 8
"""The round after which a side that must win by force calls everyone from their posts."""


def duty(situation: Situation, plan: Plan) -> Destination | None:
    """None where the post asks nothing special just now."""
    post = plan.posts.get(situation.me.id)
    if post is Post.FLANK:
        return _flank(situation, plan)
    if post is Post.GUARD:
        return _guard(situation)
    if _called_up(situation):
        return None
    if post is Post.HOLD:
        return _hold(situation)
    entrant = situation.vantage.entrants().get(situation.me.id)
    if entrant and entrant.post is Post.RESERVE:
        return _reserve(situation, plan)
    return None


def bar_the_door(situation: Situation, plan: Plan) -> Destination | None:
    """A side that has only to last shuts its own door, once all its people are in."""
    if plan.stance is not Stance.HOLD or not situation.vantage.time_favours():
        return None
    from_foes = situation.from_foes
    for option in situation.question.options:
        door = option.payload
        if isinstance(door, Feature) and door.open and door.side:
            outside = min(map(from_foes, door.border or (door.cell,)))
            if all(from_foes(each.cell) > outside for each in situation.side):
                return Destination(option, _BARRING, "Shut the door, and make them break it down.")
    return None


def _called_up(situation: Situation) -> bool:
    vantage = situation.vantage
    return vantage.losses() >= SHAKING_LOSSES or (vantage.round > _LAST_WAIT and not vantage.time_favours())


def _stay_by(
    situation: Situation, cells: tuple[Cell, ...], within: int, reason: str, leash: int = _LEASH
) -> Destination:
    def gap(cell: Cell) -> int:
        return min(situation.board.grid.distance(cell, each) for each in cells)

    astray = gap(situation.me.cell) > within and situation.me.id not in situation.engaged
    move = march(situation, cells, within=within) if astray else None
    return Destination(move, _RETURNING, reason, lambda cell: gap(cell) <= max(leash, gap(situation.me.cell)))


def _hold(situation: Situation) -> Destination:
    return _stay_by(situation, (situation.vantage.entrants()[situation.me.id].cell,), 0, "Hold this post.")


def _guard(situation: Situation) -> Destination | None:
    """It stays within a step or two, unless only shooting threatens its ward, or the side must attack."""
    entrant, at_stake = situation.vantage.entrants().get(situation.me.id), objectives_ward(situation)
    if not entrant:
        return None
    ward = situation.pieces.get(entrant.guards) if entrant.guards else at_stake
    if ward is None:
        return None if entrant.guards or _called_up(situation) else _hold(situation)
    if not (at_stake or ward.id in situation.engaged) and _called_up(situation):
        return None
    if situation.foes and all(foe.measure.range for foe in situation.foes):
        return None
    reason = f"Stay by {ward.name}, and strike whoever comes."
    menaced = any(situation.gap(ward.cell, foe) <= foe.measure.lunge for foe in situation.foes)
    heading = _stay_by(
        situation, ward.cells, _LEASH, reason, _LEASH + situation.me.measure.stride * (not menaced)
    )
    if heading.option or not situation.foes or situation.me.id in situation.engaged:
        return heading
    return heading._replace(option=_interpose(situation, ward), worth=STROLL)


def _interpose(situation: Situation, ward: Piece) -> Option | None:
    """The move to the ward's side that faces the enemy, if the guard is not there already."""
    from_foes = situation.from_foes

    def shields(cell: Cell) -> bool:
        return situation.gap(cell, ward) <= _LEASH and from_foes(cell) < from_foes(ward.cell)

    if shields(situation.me.cell):
        return None
    places = [move for move in situation.moves if move.cell and shields(move.cell) and not move.risky]
    return best_place(situation, places, lambda cell: situation.gap(cell, ward))


def _reserve(situation: Situation, plan: Plan) -> Destination | None:
    line, me, from_foes = line_of(situation, plan), situation.me, situation.from_foes
    if not line or not situation.foes or situation.nearest_foe(me.cell) <= _LEASH:
        return None
    mark = min(from_foes(each.cell) for each in line) + _RESERVE_CELLS

    def behind(cell: Cell) -> bool:
        return from_foes(cell) >= mark

    lagging = from_foes(me.cell) > mark + me.measure.stride
    move = march(situation, tuple(each.cell for each in line), allowed=behind, hurry=0) if lagging else None
    return Destination(move, STROLL, "Wait behind the line until it needs help.", behind)


def _flank(situation: Situation, plan: Plan) -> Destination | None:
    """Round the enemy's reach, to a shooter or else to the back of the foe at the end of their line."""
    me, line, board = situation.me, line_of(situation, plan), situation.board
    if caught := next((f for f in situation.foes if f.measure.range and situation.reaches(me, f.cell)), None):
        return Destination(None, 0, "", only=caught.id) if not situation.assailants(me.cell) else None
    if not line or me.id in situation.engaged or not situation.moves or situation.size > 1:
        return None
    middle = min(line, key=lambda each: sum(situation.gap(each.cell, other) for other in line)).cell
    victim = min(situation.foes, key=lambda foe: (not foe.measure.range, situation.gap(me.cell, foe)))
    span, others = board.grid.span, [foe for foe in situation.foes if foe is not victim]
    guarded = {
        cell for foe in others for cell in (*foe.cells, *board.grid.within(foe.cell, foe.measure.reach))
    }
    beside = board.grid.neighbours(victim.cell)
    far_side = [c for c in beside if victim.measure.range or span(middle, c) >= span(middle, victim.cell)]
    way = distances(
        board, {*far_side} - guarded, shunned={*guarded, victim.cell, *beside} - {*far_side} | guarded
    )
    left = way.cost(me.cell)
    if left is None or left > situation.from_foes(me.cell) + _LONGEST_WAY_ROUND:
        return None
    pinned = bool(situation.engaged) or situation.impatient

    def allowed(cell: Cell) -> bool:
        return pinned or (situation.out_of_lunge(cell) and together(cell))

    together = in_step(situation, plan)
    nearer = {
        move.cell: cost
        for move in situation.moves
        if move.cell and (cost := way.cost(move.cell)) is not None and cost < left and allowed(move.cell)
        if guarded.isdisjoint(move.path)
    }
    move = best_place(situation, [m for m in situation.moves if m.cell in nearer], nearer.__getitem__)
    if move is None:
        return None if pinned else Destination(None, 0, "Wait until the line has pinned them.", allowed)
    reason = f"Go round their flank, to get at {victim.name}."
    return Destination(move, STROLL, reason, lambda cell: cell in nearer or way.cost(cell) == 0, victim.id)
