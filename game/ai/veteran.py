"""The default opponent: the system's appraisal of each option, weighed by position, goal and personality."""

from __future__ import annotations

from game.ai.destinations import Destination, destination
from game.ai.morale import way_out, why_beaten
from game.ai.movement import best_place
from game.ai.situation import Situation, sentence
from game.core.questions import Intent, Option, Question, Role
from game.core.rng import Rng
from game.core.tactics import Appraisal
from game.match.vantage import Vantage

DECISIVE = 10.0
_ASSAILANT = 0.02
_HARMFUL_WAY = 0.4


def veteran(vantage: Vantage, rng: Rng) -> Option:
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
            appraisals = _weighed(Situation(vantage, pieces, question.fighter), appraisals)
    return sorted(appraisals, key=lambda each: -each.worth) or [Appraisal(vantage.suggest(), 0.0, "")]


def _asks_where_to(question: Question) -> bool:
    return question.role is Role.FOLLOW_UP and all(
        o.intent is Intent.MOVE and o.cell for o in question.options
    )


def _weighed(situation: Situation, appraisals: list[Appraisal]) -> list[Appraisal]:
    if deed := situation.question.first(Intent.OBJECTIVE):
        return [Appraisal(deed, DECISIVE, sentence(situation.goal.reason) if situation.goal else deed.hint)]
    if why := why_beaten(situation):
        if option := way_out(situation):
            return [Appraisal(option, DECISIVE, why)]
        heading = Destination(None, 0, why, lambda _: False)
    else:
        heading = destination(situation)
    weighed = [_weigh(situation, each) for each in appraisals if _fits(situation, heading, each)]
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


def _weigh(situation: Situation, appraisal: Appraisal) -> Appraisal:
    option, worth, reason, foe = appraisal.option, appraisal.worth, appraisal.reason, appraisal.foe
    if foe in situation.spared and option.intent is not Intent.HINDER:
        worth = -DECISIVE
    elif foe and worth > 0:
        worth *= situation.appeal.get(foe, 1 - situation.fixation)
        if situation.quarry and foe == situation.quarry.id:
            reason = f"{reason} {situation.motive}".strip()
    if option.cell and option.routes:
        crowd = situation.assailants(option.cell) - max(1, situation.assailants(situation.me.cell))
        worth -= _ASSAILANT * situation.personality.caution * max(0, crowd)
        worth -= _HARMFUL_WAY * situation.harmful_way(option)
    return appraisal._replace(worth=worth, reason=reason)


def _last_resort(situation: Situation) -> list[Appraisal]:
    """When it must move though it would rather not, it goes no farther than it has to."""
    if wait := situation.question.first(Intent.PASS):
        return [Appraisal(wait, 0.0, "There is nothing better to do.")]
    here, span = situation.me.cell, situation.board.grid.span
    move = best_place(situation, situation.moves, lambda cell: span(here, cell))
    return [Appraisal(move, 0.0, "A move is owed, so make it a short one.")] if move else []
