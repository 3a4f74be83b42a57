"""What an order would lead to, found by giving it in an imagined copy of the position."""

from __future__ import annotations

from game.core.questions import Intent, Option, Question, Role
from game.core.rng import Rng
from game.match.timeline import Timeline
from game.match.vantage import Vantage


def usual_attack(vantage: Vantage, target: str) -> Option | None:
    """Of the system's first way to attack this foe, the variant that should hurt most."""
    attacks = [o for o in vantage.question.options if o.intent is Intent.ATTACK and o.target == target]

    def worth(option: Option) -> float:
        forecast = vantage.forecast(option)
        return forecast.expected_damage if forecast else 0

    return max((o for o in attacks if o.verb == attacks[0].verb), key=worth, default=None)


def can_strike_after(vantage: Vantage, move: Option, foe: str) -> bool | None:
    """Whether the mover could go straight on to attack; None if a die or another's answer comes first."""
    question = _next_turn(vantage, _after(vantage, move))
    if question is None:
        return None
    return any(o.intent is Intent.ATTACK and o.target == foe for o in question.options)


def first_detail(vantage: Vantage, option: Option, then_strike: str | None = None) -> str:
    """The wording of the first detail that the game would fill in, if the order has one."""
    timeline = _after(vantage, option)
    if then_strike:
        there = Vantage(timeline, vantage.side)
        if not (_next_turn(vantage, timeline) and (attack := usual_attack(there, then_strike))):
            return ""
        timeline.answer(attack.id)
    return question.prompt if (question := _own(vantage, timeline, Role.DETAIL)) else ""


def _after(vantage: Vantage, option: Option) -> Timeline:
    timeline = vantage.imagine(Rng("foresight"))
    if timeline.question and any(each.id == option.id for each in timeline.question.options):
        timeline.answer(option.id)
    return timeline


def _next_turn(vantage: Vantage, timeline: Timeline) -> Question | None:
    while _own(vantage, timeline, Role.DETAIL):
        timeline.answer(Vantage(timeline, vantage.side).suggest().id)
    return _own(vantage, timeline, Role.ACTION)


def _own(vantage: Vantage, timeline: Timeline, role: Role) -> Question | None:
    question = timeline.question
    fits = question and question.role is role and question.fighter == vantage.question.fighter
    return question if fits else None
