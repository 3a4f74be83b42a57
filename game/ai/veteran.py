"""The default opponent: the system's appraisal of each option, weighed by position, goal and character."""

from __future__ import annotations

from game.ai.errands import Errand, errand
from game.ai.marching import best_place
from game.ai.morale import way_out, why_beaten
from game.ai.outlook import Outlook, sentence
from game.core.questions import Intent, Option, Question, Role
from game.core.stream import Stream
from game.core.tactics import Appraisal
from game.match.vantage import Vantage

DECISIVE = 10.0
_ASSAILANT = 0.02
_HARMFUL_WAY = 0.4


def veteran(vantage: Vantage, whims: Stream) -> Option:
    return ranking(vantage)[0].option


def hint(vantage: Vantage) -> tuple[Option, str]:
    """What the veteran would answer to this side's question, and why."""
    best = ranking(vantage)[0]
    return best.option, best.reason or best.option.hint or "It is the usual choice here."


def ranking(vantage: Vantage) -> list[Appraisal]:
    """The options worth considering, best first. Never empty."""
    question, appraisals = vantage.question, vantage.appraise()
    if question.role is Role.ACTION or (_asks_where_to(question) and not appraisals):
        pieces = vantage.pieces()
        if question.fighter in pieces:
            appraisals = _weighed(Outlook(vantage, pieces, question.fighter), appraisals)
    return sorted(appraisals, key=lambda each: -each.worth) or [Appraisal(vantage.suggest(), 0.0, "")]


def _asks_where_to(question: Question) -> bool:
    return question.role is Role.FOLLOW_UP and all(
        o.intent is Intent.MOVE and o.cell for o in question.options
    )


def _weighed(outlook: Outlook, appraisals: list[Appraisal]) -> list[Appraisal]:
    if deed := outlook.question.first(Intent.OBJECTIVE):
        return [Appraisal(deed, DECISIVE, sentence(outlook.goal.reason) if outlook.goal else deed.hint)]
    if why := why_beaten(outlook):
        if option := way_out(outlook):
            return [Appraisal(option, DECISIVE, why)]
        plan = Errand(None, 0, why, lambda _: False)
    else:
        plan = errand(outlook)
    weighed = [
        _weigh(outlook, each)
        for each in appraisals
        if not _walks(each.option) or plan.bounds(each.option.cell or outlook.me.cell)
    ]
    if plan.option:
        weighed.append(Appraisal(plan.option, plan.worth, plan.reason))
    return weighed or _last_resort(outlook)


def _walks(option: Option) -> bool:
    return option.cell is not None and option.intent in (Intent.MOVE, Intent.RETREAT)


def _weigh(outlook: Outlook, appraisal: Appraisal) -> Appraisal:
    option, worth, reason, foe = appraisal
    if foe and worth > 0:
        worth *= outlook.appeal.get(foe, 1 - outlook.fixation)
        if outlook.quarry and foe == outlook.quarry.id:
            reason = f"{reason} {outlook.motive}".strip()
    if option.cell and option.routes:
        crowd = outlook.assailants(option.cell) - max(1, outlook.assailants(outlook.me.cell))
        worth -= _ASSAILANT * outlook.character.caution * max(0, crowd) + _HARMFUL_WAY * outlook.harmful_way(
            option
        )
    return Appraisal(option, worth, reason, foe)


def _last_resort(outlook: Outlook) -> list[Appraisal]:
    """When it must move though it would rather not, it goes no farther than it has to."""
    here, span = outlook.me.cell, outlook.board.grid.span
    option = outlook.question.first(Intent.PASS) or best_place(
        outlook, outlook.moves, lambda cell: span(here, cell)
    )
    return [Appraisal(option, 0.0, "There is nothing better to do.")] if option else []
