"""Where the veteran answers a foe better than the rule of thumb does."""

from __future__ import annotations

from collections.abc import Iterator

from game.core.questions import Habit, Intent, Option, Question
from game.core.tactics import Appraisal
from game.rules.mythras.odds.defense import UNGUARDED, Answer
from game.rules.mythras.play.action_points import why_no_offence
from game.rules.mythras.play.actions.change_range import CONTEST
from game.rules.mythras.play.actions.charge import MEET_CHARGE
from game.rules.mythras.play.actions.outmaneuver import KEEP_UP
from game.rules.mythras.play.actions.speak import DEMAND
from game.rules.mythras.play.attack import INTERRUPT, REMISE
from game.rules.mythras.play.defense import DEFEND
from game.rules.mythras.play.exchange import Defense, Exchange
from game.rules.mythras.play.luck import SPEND_LUCK
from game.rules.mythras.play.targets import attack_ways, best_first
from game.rules.mythras.state.battle import Battle
from game.rules.mythras.state.fighter import Fighter
from game.rules.mythras.tactics.blows import POINT, blow_of, blow_worth
from game.rules.mythras.tactics.measure import measure, stake
from game.rules.mythras.tactics.suggestions import paid_defense, suggest

WEIGHED_REACTIONS = (DEFEND, CONTEST, INTERRUPT, MEET_CHARGE, KEEP_UP, REMISE, DEMAND, SPEND_LUCK)
_FAIR_CHANCE = 0.25
_STILL_IN_IT = 0.8
"""With this share of the enemy's strength on its side, nobody yields to a mere demand."""


def reactions(battle: Battle, question: Question) -> Iterator[Appraisal]:
    """One answer is favoured, and the others are there for a search to try."""
    best, reason = _better_than_suggested(battle, question) or (suggest(battle, question), "")
    yield Appraisal(best, POINT, reason, immediate=True)
    for option in question.options:
        if option is not best:
            yield Appraisal(option, POINT / 2, "", immediate=True)


def _better_than_suggested(battle: Battle, question: Question) -> tuple[Option, str] | None:
    if DEFEND.matches(question):
        return _better_defense(battle, question)
    if KEEP_UP.matches(question):
        return _letting_go(battle, question)
    if DEMAND.matches(question):
        return _holding_out(battle, question)
    declared = question.context if INTERRUPT.matches(question) else None
    if declared and declared.intent is Intent.ATTACK and declared.target == question.fighter:
        return _first_or_parry(battle, question, declared)
    return None


def _holding_out(battle: Battle, question: Question) -> tuple[Option, str] | None:
    fighter, refusal = battle.fighters[question.fighter or ""], question.first(Intent.PASS)
    ours, theirs = (
        sum(measure(battle, each).strength for each in side if not each.steed)
        for side in ([fighter, *battle.friends(fighter)], battle.known_foes(fighter))
    )
    return (refusal, "The side can still win.") if refusal and ours >= _STILL_IN_IT * theirs else None


def _first_or_parry(battle: Battle, question: Question, declared: Option) -> tuple[Option, str]:
    """A foe who has just spent its last point cannot parry an Interrupt, which may well spoil its blow."""
    fighter, foe = battle.fighters[question.fighter or ""], battle.fighters[battle.turn or ""]
    (act, wait), ways = question.options, attack_ways(battle, fighter, foe)
    if ways and (theirs := blow_of(battle, foe, declared)):
        gain = min(1.0, blow_worth(battle, best_first(battle, fighter, ways)[0].blow(battle, fighter))[0])
        parried = blow_worth(battle, theirs)[0]
        loss = parried if fighter.points else blow_worth(battle, theirs, UNGUARDED)[0]
        if gain > stake(battle, fighter, foe) * ((1 - gain) * loss - parried):
            return act, f"A blow that lands first is worth more than a parry of {foe.name}’s."
    return wait, "The point is better spent on a parry."


def _better_defense(
    battle: Battle, question: Question[Defense | None, Exchange]
) -> tuple[Option, str] | None:
    answer, option = paid_defense(Habit.APPRAISED, battle, question)
    if option and answer is Answer.PARRY and not question.context.attack.succeeded:
        return option, "Parrying a miss wins a special effect more often than attacking does."
    if option and answer is Answer.EVADE and not (option.payload and option.payload.falls):
        return option, "No parry would stop any of it, and this fighter evades without falling."
    return (option, "") if option else None


def _letting_go(battle: Battle, question: Question[float, Fighter]) -> tuple[Option, str] | None:
    """Keeping up buys only the right to attack that foe for the rest of the round."""
    fighter, (keep_up, allow) = battle.fighters[question.fighter or ""], question.options
    if fighter.points + fighter.this_round.delaying < 2 or why_no_offence(battle, fighter):
        return allow, "There would be no blow left to strike."
    if any(
        foe.id not in fighter.this_round.outmaneuvered_by
        for foe in battle.opponents(fighter)
        if foe is not question.context
    ):
        return allow, "There is another foe at hand to spend the point on."
    return (
        (allow, "The chance of keeping up is not worth a point.") if keep_up.payload < _FAIR_CHANCE else None
    )
