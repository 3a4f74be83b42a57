"""The default opponent: the system's appraisal of each option, weighed by plan and character."""

from __future__ import annotations

from typing import NamedTuple

from game.ai.destinations import destination
from game.ai.morale import way_out, why_beaten
from game.ai.movement import Destination, best_place
from game.ai.plans.choosing import plans
from game.ai.plans.plan import Plan
from game.ai.situation import Situation, sentence
from game.core.questions import Intent, Option, Question, Role
from game.core.rng import Rng
from game.core.tactics import Appraisal
from game.core.victory.bonus import is_bonus
from game.match.vantage import Vantage

DECISIVE = 10.0
_NEAR_EQUAL = 0.95
_RATHER_THAN_WAIT, _BONUS = 0.01, 0.03
_ASSAILANT, _EXPOSED = 0.05, 0.2
_HARMFUL_WAY = 0.4


class Hint(NamedTuple):
    option: Option
    reason: str
    plan: str
    """The side's plan in a line; empty at a question that it has no bearing on."""


def veteran(vantage: Vantage, rng: Rng) -> Option:
    return _among_equals(vantage, ranking(vantage), rng).option


def hint(vantage: Vantage, rng: Rng | None = None) -> Hint:
    """What the veteran answers to this side's question, and why. Without an `rng`, the very best."""
    plan = next(iter(plans_for(vantage)), None)
    best = _among_equals(vantage, ranking(vantage, plan), rng)
    reason = sentence(best.reason or best.option.hint or "It is the usual choice here")
    return Hint(best.option, reason, plan.words if plan else "")


def plans_for(vantage: Vantage, grace: int = 0) -> list[Plan]:
    """The side's plans, best first; none unless a fighter is to act or move."""
    situation = _situation(vantage)
    return plans(situation, grace) if situation else []


def ranking(vantage: Vantage, plan: Plan | None = None) -> list[Appraisal]:
    """The options worth considering under that plan, or else the best one, best first. Never empty."""
    appraisals = vantage.appraise()
    if (vantage.question.role is Role.ACTION or not appraisals) and (situation := _situation(vantage)):
        appraisals = _weighed(situation, plan or plans(situation)[0], appraisals)
    return sorted(appraisals, key=lambda each: -each.worth) or [Appraisal(vantage.suggest(), 0.0, "")]


def _situation(vantage: Vantage) -> Situation | None:
    question = vantage.question
    if question.role is not Role.ACTION and not _asks_where_to(question):
        return None
    pieces = vantage.pieces()
    return Situation(vantage, pieces, question.fighter) if question.fighter in pieces else None


def _among_equals(vantage: Vantage, ranked: list[Appraisal], rng: Rng | None) -> Appraisal:
    """Only blows and effects vary so. Reactions do not, since forecasts count on them."""
    best = ranked[0]
    if rng is None or not best.immediate or best.worth <= 0 or vantage.question.role is Role.REACTION:
        return best
    return rng.choice([each for each in ranked if each.immediate and each.worth >= _NEAR_EQUAL * best.worth])


def _asks_where_to(question: Question) -> bool:
    return question.role is Role.FOLLOW_UP and all(
        o.intent is Intent.MOVE and o.cell for o in question.options
    )


def _weighed(situation: Situation, plan: Plan, appraisals: list[Appraisal]) -> list[Appraisal]:
    deeds = [option for option in situation.question.options if option.intent is Intent.OBJECTIVE]
    if deed := next((each for each in deeds if not is_bonus(each)), None):
        return [Appraisal(deed, DECISIVE, sentence(situation.goal.reason) if situation.goal else deed.hint)]
    if why := why_beaten(situation):
        if option := way_out(situation):
            return [Appraisal(option, DECISIVE, why)]
        heading = Destination(None, 0, why, lambda _: False)
    else:
        heading = destination(situation, plan)
    fitting = [each for each in appraisals if _fits(situation, heading, each)]
    quarry_at_hand = any(each.foe in situation.wanted and each.worth > 0 for each in fitting)
    weighed = [_weigh(situation, each, situation.fixation * quarry_at_hand) for each in fitting]
    weighed += [Appraisal(deed, _BONUS, deed.hint) for deed in deeds]
    if heading.option:
        weighed.append(Appraisal(heading.option, heading.worth, heading.reason))
    elif heading.reason:
        weighed = [_explained(each, heading.reason) for each in weighed]
    return weighed or _last_resort(situation)


def _explained(appraisal: Appraisal, reason: str) -> Appraisal:
    """A fighter that stays put for a purpose gives that purpose as its reason for passing."""
    return appraisal._replace(reason=reason) if appraisal.option.intent is Intent.PASS else appraisal


def _fits(situation: Situation, heading: Destination, appraisal: Appraisal) -> bool:
    """Whether a blow, and any walk or charge that leads to it, is in keeping with its destination."""
    if appraisal.foe in situation.pieces and heading.only not in (None, appraisal.foe):
        return False
    end = appraisal.option.cell if appraisal.option.routes else appraisal.ends_at
    return end is None or (heading.bounds(end) and situation.may_halt(end))


def _weigh(situation: Situation, appraisal: Appraisal, fixation: float) -> Appraisal:
    option, worth, reason, foe = appraisal.option, appraisal.worth, appraisal.reason, appraisal.foe
    if worth <= 0 and option.intent is Intent.ATTACK and situation.impatient:
        worth, reason = _RATHER_THAN_WAIT / (1 - worth), "Waiting will not win this."
    if foe in situation.spared and option.intent is not Intent.HINDER:
        worth = -DECISIVE
    elif foe and worth > 0:
        worth *= situation.appeal.get(foe, 1) * (1 + fixation if foe in situation.wanted else 1 - fixation)
        if situation.quarry and foe == situation.quarry.id:
            reason = f"{reason} {situation.motive}".strip()
    if option.cell and option.routes:
        crowd = situation.assailants(option.cell) - max(1, situation.assailants(situation.me.cell))
        worth -= _ASSAILANT * situation.personality.caution * max(0, crowd)
        exposure = situation.outnumbered_by(option.cell) - situation.outnumbered_by(situation.me.cell)
        worth -= _EXPOSED * situation.personality.caution * max(0, exposure)
        worth -= _HARMFUL_WAY * situation.harmful_way(option)
    return appraisal._replace(worth=worth, reason=reason)


def _last_resort(situation: Situation) -> list[Appraisal]:
    """When it must move though it would rather not, it goes no farther than it has to."""
    if wait := situation.question.first(Intent.PASS):
        return [Appraisal(wait, 0.0, "There is nothing better to do.")]
    here, span = situation.me.cell, situation.board.grid.span
    move = best_place(situation, situation.moves, lambda cell: span(here, cell))
    return [Appraisal(move, 0.0, "A move is owed, so make it a short one.")] if move else []
