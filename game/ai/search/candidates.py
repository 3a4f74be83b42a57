"""What a search tries: the veteran's best few options, each plan's, and some that the veteran passes over."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import chain, zip_longest
from typing import NamedTuple

from game.ai.plans.plan import Plan
from game.ai.search.judgement import describe, judgement_of, merit
from game.ai.situation import Situation, personality
from game.ai.veteran import DECISIVE, plans_for, ranking
from game.core.map.grid import Cell
from game.core.questions import FREE, Intent, Option, Role
from game.core.rng import Rng
from game.core.tactics import Appraisal, Piece, Traits
from game.match.vantage import Vantage
from game.rules.common.tactics import FREE_GAIN

NEIGHBOURS = 10
"""The most fighters that take part in a playout."""
_WIDTH, _JUDGED = 5, 3
_OUT_OF_THE_RUNNING = 0.25
"""The share of a blow's worth below which another option is not tried against it."""
_MOST_TO_REPLAN = 40
"""With more fighters than this, it is too dear to ask what another plan would do."""
_ROUNDS_OF_PATIENCE = 3
GRACE = 2
"""The rounds more than the veteran's that it gives an enemy to come on, since whoever has to is worse off."""
# What each kind of rival loses on average, in chances to win, when self-play takes it on a toss-up.
_ANY_RIVAL, _FOR_EACH_WORTH, _MOST_WORTH = 0.005, 0.07, 0.35
_ANOTHER_PLAN, _A_REACTION, _PASSED_OVER = 0.01, 0.025, 0.03
_FIGHTING = (Intent.ATTACK, Intent.HINDER, Intent.CLOSE)
_DEEDS = (*_FIGHTING, Intent.READY, Intent.DEFEND, Intent.SUPPORT)


class Candidate(NamedTuple):
    option: Option
    plan: Plan | None
    """What the side goes on with after it."""
    immediate: bool = False
    """Whether its worth shows in the position as soon as the action is over."""
    handicap: float = 0.0
    """How much worse than the veteran's choice it is expected to be, before any playout."""
    judged: bool = False
    """Whether that is by the learned judgement, and so nearer the truth."""


def neighbourhood(vantage: Vantage, pieces: dict[str, Piece], me: Piece) -> list[str]:
    """The fighter, whomever its goals name, and the nearest foes and friends by turns."""
    distance = vantage.board.grid.distance
    nearest = sorted(pieces.values(), key=lambda each: distance(me.cell, each.cell))
    foes, friends = ([each.id for each in nearest if each.friendly is friendly] for friendly in (False, True))
    named = [goal.fighter for goal in vantage.goals(me.id)]
    names = dict.fromkeys([me.id, *named, *chain.from_iterable(zip_longest(foes, friends))])
    return [name for name in names if name and name in pieces][:NEIGHBOURS]


def candidates(vantage: Vantage, pieces: dict[str, Piece], me: Piece, rng: Rng) -> list[Candidate]:
    """The likeliest first, and then its rivals. That is the veteran's choice, unless there is a judgement."""
    plans = plans_for(vantage, GRACE)
    plan = plans[0] if plans else None
    ranked = ranking(vantage, plan)
    best, weights = ranked[0], judgement_of(vantage.system)
    if weights and (options := to_judge(vantage, pieces, me, plan, ranked)):
        merits = sorted(((merit(weights, traits), o) for o, traits in options), key=lambda each: -each[0])
        return [Candidate(o, plan, False, merits[0][0] - each, judged=True) for each, o in merits[:_JUDGED]]
    found = [
        Candidate(each.option, plan, each.immediate, _handicap(vantage, best, each))
        for each in _distinct(ranked)
    ]
    if _goes_without_saying(best):
        return found[:1]
    if vantage.question.role is not Role.ACTION:
        return [each for each in found if each.immediate] if best.immediate else found[:1]
    if _has_a_duty(vantage, me):
        on_the_spot = [each for each in found if each.option.intent in _DEEDS and not each.option.cell]
        return on_the_spot if found[0] in on_the_spot else found[:1]
    if not best.immediate and len(pieces) <= _MOST_TO_REPLAN:
        found += [
            Candidate(ranking(vantage, each)[0].option, each, handicap=_ANOTHER_PLAN) for each in plans[1:]
        ]
    found += [
        Candidate(option, plan, handicap=_PASSED_OVER)
        for option in _passed_over(vantage, pieces, me, found, rng)
    ]
    found[1:] = [each for each in found[1:] if not _hangs_back(vantage, pieces, me, each.option)]
    first: dict[str, Candidate] = {}
    for each in found:
        first.setdefault(each.option.id, each)
    return list(first.values())


def to_judge(
    vantage: Vantage, pieces: dict[str, Piece], me: Piece, plan: Plan | None, ranked: list[Appraisal]
) -> list[tuple[Option, Traits]]:
    """What a judgement may choose among, with the traits of each."""
    if plan is None or _goes_without_saying(ranked[0]) or _has_a_duty(vantage, me):
        return []
    options = describe(Situation(vantage, pieces, me.id), plan, ranked)
    return options[:1] + [each for each in options[1:] if not _hangs_back(vantage, pieces, me, each[0])]


def _goes_without_saying(best: Appraisal) -> bool:
    return best.worth >= DECISIVE or (best.worth >= FREE_GAIN and best.option.price == FREE)


def _handicap(vantage: Vantage, best: Appraisal, rival: Appraisal) -> float:
    if vantage.question.role is Role.REACTION:
        return _A_REACTION
    return _ANY_RIVAL + _FOR_EACH_WORTH * min(_MOST_WORTH, best.worth - rival.worth)


def _distinct(ranked: list[Appraisal]) -> list[Appraisal]:
    """The best of each kind of option against each foe."""
    best, distinct = ranked[0], dict[tuple[str, Intent, str | None], Appraisal]()
    for each in ranked:
        hopeless = best.immediate and each.worth < _OUT_OF_THE_RUNNING * best.worth
        if each is best or not (hopeless or each.worth <= -DECISIVE):
            distinct.setdefault((each.option.verb, each.option.intent, each.foe), each)
    return list(distinct.values())[:_WIDTH]


def _has_a_duty(vantage: Vantage, me: Piece) -> bool:
    """An objective, a post or a ruse shows its worth too late for a search, which leaves its moves alone."""
    character, entrant = personality(me), vantage.entrants().get(me.id)
    ruse = character.keeps_back or character.lures_until or me.hidden
    return bool(ruse or (entrant and entrant.post) or vantage.goals(me.id))


def _passed_over(
    vantage: Vantage, pieces: dict[str, Piece], me: Piece, found: list[Candidate], rng: Rng
) -> Iterator[Option]:
    """The move that fewest foes can answer, and one kind of action drawn from those not tried yet."""
    question, board, first = vantage.question, vantage.board, found[0].option
    foes = [each for each in pieces.values() if not each.friendly]

    def peril(cell: Cell) -> tuple[float, int]:
        gaps = [(board.grid.distance(cell, foe.cell), foe.measure) for foe in foes]
        return sum(foe.might for gap, foe in gaps if gap <= foe.lunge), min(gap for gap, _ in gaps)

    moves = {o.cell: o for o in question.options if o.cell and o.intent is Intent.MOVE and not o.risky}
    otherwise = peril(first.cell if first.cell in moves else me.cell)[0]
    if moves and otherwise and first.intent is not Intent.ATTACK:
        safest = min(moves, key=peril)
        if peril(safest)[0] < otherwise and not board[safest].hazard:
            yield moves[safest]
    tried = {each.option.verb for each in found}
    others = [o for o in question.options if o.intent in _DEEDS and not o.cell and o.verb not in tried]
    if others:
        verb = rng.choice(list(dict.fromkeys(option.verb for option in others)))
        yield rng.choice([option for option in others if option.verb == verb])


def _hangs_back(vantage: Vantage, pieces: dict[str, Piece], me: Piece, option: Option) -> bool:
    """A search expects the enemy to come on, and could wait for ever. So in some rounds it may not wait."""
    if vantage.round % _ROUNDS_OF_PATIENCE:
        return False

    def gap(cell: Cell) -> int:
        return min(vantage.board.grid.distance(cell, foe.cell) for foe in pieces.values() if not foe.friendly)

    return option.intent not in _FIGHTING and gap(option.cell or me.cell) >= max(gap(me.cell), 3)
