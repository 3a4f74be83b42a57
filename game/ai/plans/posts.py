"""Who does what in a side's plan: the post that the scenario gave it, or the one that suits its weapons."""

from __future__ import annotations

from game.ai.situation import Situation, personality
from game.core.sides import Post
from game.core.tactics import Piece
from game.core.victory.goals import Aim

_LINE_FOR_EACH_FLANKER = 2
_FEWEST_GUARDS, _MOST_GUARDS = 2, 3


def posts(situation: Situation, *, flanking: bool) -> dict[str, Post]:
    entrants, ward = situation.vantage.entrants(), objectives_ward(situation)
    given = {each.id: entrants[each.id].post for each in situation.side if each.id in entrants}
    chosen = {each.id: given.get(each.id) or _by_weapon(each) for each in situation.side}
    free = [each for each in situation.side if not given.get(each.id) and chosen[each.id] is Post.LINE]
    if ward:
        chosen |= {each.id: Post.GUARD for each in _guards(situation, ward, free)}
        chosen[ward.id] = Post.SHOOT if ward.measure.range else Post.RESERVE
    elif flanking:
        chosen |= {each.id: Post.FLANK for each in _flankers(situation, free)}
    return chosen


def objectives_ward(situation: Situation) -> Piece | None:
    """The friend whom the side must not lose."""
    goal = situation.goal
    return situation.pieces.get(goal.fighter or "") if goal and goal.aim is Aim.PROTECT else None


def _by_weapon(piece: Piece) -> Post:
    if piece.measure.range:
        return Post.SHOOT
    return Post.RESERVE if personality(piece).keeps_back else Post.LINE


def _guards(situation: Situation, ward: Piece, line: list[Piece]) -> list[Piece]:
    """Half of the line, and the slowest first, since the others are more use in the field."""
    others = sorted(
        (each for each in line if each is not ward), key=lambda each: (each.measure.stride, each.id)
    )
    return others[: min(_MOST_GUARDS, max(_FEWEST_GUARDS, (len(others) + 1) // 2))]


def _flankers(situation: Situation, line: list[Piece]) -> list[Piece]:
    """Knives and the swift, as many as the line can spare. A side that is far outnumbered spares none."""
    if not 2 <= len(situation.foes) <= len(situation.side) + 1 or all(map(situation.is_swift, line)):
        return []
    pace = min((each.measure.stride for each in line), default=0)
    suited = [
        each
        for each in line
        if personality(each).caution
        and len(each.cells) == 1
        and (each.profile.archetype == "dagger" or (situation.is_swift(each) and each.measure.stride > pace))
    ]
    return sorted(suited, key=lambda each: each.id)[: len(line) // (_LINE_FOR_EACH_FLANKER + 1)]
