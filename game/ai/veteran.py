"""The default opponent: the system's appraisal of each option, weighed by position, goal and character."""

from __future__ import annotations

from game.ai.bearings import Bearings, sentence
from game.ai.errands import Errand, errand
from game.ai.marching import best_place
from game.ai.morale import way_out, why_beaten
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
    return best.option, sentence(best.reason or best.option.hint or "It is the usual choice here")


def ranking(vantage: Vantage) -> list[Appraisal]:
    """The options worth considering, best first. Never empty."""
    question, appraisals = vantage.question, vantage.appraise()
    if question.role is Role.ACTION or (_asks_where_to(question) and not appraisals):
        pieces = vantage.pieces()
        if question.fighter in pieces:
            appraisals = _weighed(Bearings(vantage, pieces, question.fighter), appraisals)
    return sorted(appraisals, key=lambda each: -each.worth) or [Appraisal(vantage.suggest(), 0.0, "")]


def _asks_where_to(question: Question) -> bool:
    return question.role is Role.FOLLOW_UP and all(
        o.intent is Intent.MOVE and o.cell for o in question.options
    )


def _weighed(bearings: Bearings, appraisals: list[Appraisal]) -> list[Appraisal]:
    if deed := bearings.question.first(Intent.OBJECTIVE):
        return [Appraisal(deed, DECISIVE, sentence(bearings.goal.reason) if bearings.goal else deed.hint)]
    if why := why_beaten(bearings):
        if option := way_out(bearings):
            return [Appraisal(option, DECISIVE, why)]
        plan = Errand(None, 0, why, lambda _: False)
    else:
        plan = errand(bearings)
    weighed = [_weigh(bearings, each) for each in appraisals if _fits(bearings, plan, each)]
    if plan.option:
        weighed.append(Appraisal(plan.option, plan.worth, plan.reason))
    elif plan.reason:
        weighed = [_explained(each, plan.reason) for each in weighed]
    return weighed or _last_resort(bearings)


def _explained(appraisal: Appraisal, reason: str) -> Appraisal:
    """A fighter that stays put for a purpose gives that purpose as its reason for passing."""
    return appraisal._replace(reason=reason) if appraisal.option.intent is Intent.PASS else appraisal


def _fits(bearings: Bearings, plan: Errand, appraisal: Appraisal) -> bool:
    """Whether a blow, and any walk or charge that leads to it, is in keeping with the errand."""
    if appraisal.foe in bearings.pieces and plan.only not in (None, appraisal.foe):
        return False
    end = appraisal.option.cell if appraisal.option.routes else appraisal.ends_at
    return end is None or (plan.bounds(end) and bearings.may_halt(end))


def _weigh(bearings: Bearings, appraisal: Appraisal) -> Appraisal:
    option, worth, reason, foe = appraisal.option, appraisal.worth, appraisal.reason, appraisal.foe
    if foe in bearings.spared and option.intent is not Intent.HINDER:
        worth = -DECISIVE
    elif foe and worth > 0:
        worth *= bearings.appeal.get(foe, 1 - bearings.fixation)
        if bearings.quarry and foe == bearings.quarry.id:
            reason = f"{reason} {bearings.motive}".strip()
    if option.cell and option.routes:
        crowd = bearings.assailants(option.cell) - max(1, bearings.assailants(bearings.me.cell))
        worth -= _ASSAILANT * bearings.character.caution * max(0, crowd)
        worth -= _HARMFUL_WAY * bearings.harmful_way(option)
    return appraisal._replace(worth=worth, reason=reason)


def _last_resort(bearings: Bearings) -> list[Appraisal]:
    """When it must move though it would rather not, it goes no farther than it has to."""
    if wait := bearings.question.first(Intent.PASS):
        return [Appraisal(wait, 0.0, "There is nothing better to do.")]
    here, span = bearings.me.cell, bearings.board.grid.span
    move = best_place(bearings, bearings.moves, lambda cell: span(here, cell))
    return [Appraisal(move, 0.0, "A move is owed, so make it a short one.")] if move else []
