"""Keeping a side together: nobody runs ahead alone, shooters stay behind, and a stand is made in ranks."""

from __future__ import annotations

from collections.abc import Callable
from functools import cache

from game.ai.distances import steps_to
from game.ai.movement import STROLL, Destination, march
from game.ai.plans.plan import Ground, Plan, Stance
from game.ai.situation import Situation
from game.ai.survey import LONGEST_REACH
from game.core.map.grid import Cell
from game.core.map.sight import sight
from game.core.sides import Post
from game.core.tactics import Piece

Bounds = Callable[[Cell], bool]

_STRAGGLER = 16
"""Nobody waits for a friend so many cells away."""
_HOPELESS, _A_CROWD = 2.0, 3
_FORMING_UP, _FALLING_BACK = 0.05, 0.3


def anywhere(_: Cell) -> bool:
    return True


def line_of(situation: Situation, plan: Plan) -> list[Piece]:
    """The fighter's friends in the line, as far as they are near enough to count on."""
    here = situation.me.cell
    return [
        each
        for each in situation.friends
        if plan.posts.get(each.id) in (Post.LINE, Post.GUARD) and situation.gap(here, each) <= _STRAGGLER
    ]


def in_step(situation: Situation, plan: Plan, to_go: Callable[[Cell], float] | None = None) -> Bounds:
    """Where the fighter may go: wherever its friends could join it as soon as the enemy, or it needs none.

    `to_go` is how far a cell is from where the side is going, if that is not the enemy.
    """
    me, line = situation.me, line_of(situation, plan)
    if not situation.foes or not situation.personality.caution or situation.has_surprise:
        return anywhere
    if not line:
        return anywhere if situation.impatient else lambda cell: not _is_a_trap(situation, cell)
    steps = to_go or situation.from_foes
    if plan.posts.get(me.id) is Post.SHOOT:
        foremost = min(steps(each.cell) for each in (me, *line))
        return lambda cell: steps(cell) >= foremost
    arrivals = sorted(steps(each.cell) - each.measure.stride for each in line)
    fighting = [each for each in situation.friends if each.id in situation.engaged]
    middle = arrivals[(len(arrivals) - 1) // 2]

    @cache
    def allowed(cell: Cell) -> bool:
        room = situation.from_foes(cell)
        if room <= LONGEST_REACH and not situation.impatient and _is_a_trap(situation, cell):
            return False
        if any(situation.gap(cell, each) <= 2 * me.measure.lunge for each in fighting):
            return True
        if steps(cell) >= steps(me.cell) or middle - steps(cell) <= max(1, room - me.measure.stride):
            return True
        return (situation.impatient or room <= me.measure.reach) and situation.outnumbered_by(cell) <= 1

    return allowed


def _is_a_trap(situation: Situation, cell: Cell) -> bool:
    """Whether three or more who have nobody else to fight, and far outweigh the fighter, could strike it."""
    if situation.assailants(cell) < max(_A_CROWD, situation.assailants(situation.me.cell) + 1):
        return False
    idle = [
        foe.measure.strength
        for foe in situation.foes
        if foe.id not in situation.engaged and not foe.measure.range and situation.reaches(foe, cell)
    ]
    return len(idle) >= _A_CROWD and sum(idle) > _HOPELESS * situation.me.measure.strength


def take_station(situation: Situation, plan: Plan) -> Destination | None:
    """The fighter's place in a stand. None if it has none, and so does as it would without a plan."""
    ground, me = plan.ground, situation.me
    if ground is None:
        return None
    if plan.stance is Stance.FALL_BACK and not any(situation.gap(c, me) <= 1 for c in ground.front):
        return _fall_back(situation, plan, ground)
    taken = {cell for each in situation.pieces.values() if each is not me for cell in each.cells}
    ranks, reason = _ranks(situation, plan, ground)
    room = (
        tuple(c for c in rank if c not in taken and situation.board.fits(c) and not situation.harmful(c))
        for rank in ranks
    )
    if not (free := next(filter(None, room), None)):
        return None

    def near(cell: Cell) -> bool:
        """It steps out for a blow only a little way, and from a gap only against no more than its match."""
        gap = min(situation.board.grid.distance(cell, place) for place in free)
        return not gap or (gap <= me.measure.stride and not (ground.narrow and _is_a_crowd(situation, cell)))

    stays = me.cell in free or me.id in situation.engaged
    return Destination(None if stays else march(situation, free, hurry=0.5), _FORMING_UP, reason, near)


def _is_a_crowd(situation: Situation, cell: Cell) -> bool:
    return sum(situation.gap(cell, foe) <= 2 * foe.measure.lunge for foe in situation.foes) > 1


def _ranks(situation: Situation, plan: Plan, ground: Ground) -> tuple[list[list[Cell]], str]:
    """Where the fighter belongs, and where next if that is full."""
    me = situation.me
    if plan.posts.get(me.id) is Post.SHOOT:
        return [_shooting_places(situation, ground)], "Shoot from behind the line."
    line = [each for each in situation.side if each is me or plan.posts.get(each.id) is Post.LINE]

    def claim(piece: Piece) -> tuple[bool, int, float, str]:
        """Whoever stands in the front keeps its place; after that, short weapons are no use elsewhere."""
        return piece.cell not in ground.front, piece.measure.reach, -piece.measure.strength, piece.id

    behind = [_rank_behind(situation, ground, depth) for depth in (1, 2, 3)]
    if me in sorted(line, key=claim)[: len(ground.front)]:
        return [list(ground.front), *behind], f"Stand in the front rank, and hold {ground.name}."
    if me.measure.reach > 1:
        return behind, "Stand in the second rank, and strike past the first."
    spears = any(each.measure.reach > 1 and each.cell not in ground.front for each in line)
    return behind[spears:], "Stand ready to fill a hole in the rank."


def _rank_behind(situation: Situation, ground: Ground, depth: int) -> list[Cell]:
    """The cells so many steps behind the front."""
    board, from_foes, rank = situation.vantage.ground, situation.from_foes, list(ground.front)
    for _ in range(depth):
        rank = list(
            dict.fromkeys(
                step.to
                for cell in rank
                for step in board.steps(cell)
                if from_foes(step.to) > from_foes(cell) and step.to not in rank
            )
        )
    return rank


def _shooting_places(situation: Situation, ground: Ground) -> list[Cell]:
    """Where it stands will do, if that is not before the line. Otherwise it wants a view from behind it."""
    me, board = situation.me, situation.board
    front = min(map(situation.from_foes, ground.front))

    def has_a_view(cell: Cell) -> bool:
        return any(sight(board, cell, foe.cell).clear for foe in situation.foes[:6])

    if situation.from_foes(me.cell) >= front and has_a_view(me.cell):
        return [me.cell]
    behind = [cell for depth in (2, 3) for cell in _rank_behind(situation, ground, depth)]
    return list(filter(has_a_view, behind)) or behind


def _fall_back(situation: Situation, plan: Plan, ground: Ground) -> Destination:
    """Whoever is hand to hand covers the others, who go no more than a move beyond the hindmost."""
    me, steps = situation.me, steps_to(situation, ground.front)
    if me.id in situation.engaged:
        return Destination(
            None, 0, "Cover the others while they fall back.", lambda c: steps(c) <= steps(me.cell)
        )
    free = (each for each in line_of(situation, plan) if each.id not in situation.engaged)
    hindmost = max((steps(each.cell) for each in free), default=0)
    move = march(situation, ground.front, allowed=lambda c: steps(c) >= hindmost - 2 * me.measure.stride)
    worth = STROLL if me.measure.range else _FALLING_BACK
    return Destination(
        move, worth, "Fall back, and keep with the others.", lambda c: steps(c) < steps(me.cell)
    )
