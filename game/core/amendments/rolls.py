"""Amendments that bear on the dice: an easier or harder roll, and a skill roll that the referee calls."""

from __future__ import annotations

from typing import Annotated, Any, Literal

from pydantic import Field, StrictInt

from game.core.amendments.base import BaseAmendment, Words, fighting, named, need
from game.core.battle import Battle
from game.core.content import slug, unknown
from game.core.events import Kind
from game.core.questions import Flow, done
from game.core.refereeing import Trial

MOST_STEPS = 3
_LARGEST_BONUS = 20
"""For a rating that is added to a die, or counts dice."""
LEAST_RATING, LARGEST_RATING, LARGEST_TARGET = -_LARGEST_BONUS, 300, 100
Rating = Annotated[StrictInt, Field(ge=LEAST_RATING, le=LARGEST_RATING)]


def ease_in_words(steps: int) -> str:
    return f"{abs(steps)} step{'s' * (abs(steps) != 1)} {'easier' if steps > 0 else 'harder'}"


class Ease(BaseAmendment):
    """The fighter's next roll to succeed at something is so many steps easier, or if negative harder."""

    change: Literal["ease"] = "ease"
    fighter: str
    steps: Annotated[StrictInt, Field(ge=-MOST_STEPS, le=MOST_STEPS)]

    def check(self, battle: Battle[Any]) -> None:
        fighting(battle, self.fighter)

    def play(self, battle: Battle[Any]) -> Flow[None]:
        fighter = named(battle, self.fighter)
        how = ease_in_words(self.steps) if self.steps else "as usual"
        self.announce(battle, f"{fighter.name}’s next roll is {how}", fighter)
        fighter.ease = self.steps
        return done()


class Roll(BaseAmendment):
    """It costs nothing, and what comes of it is for the referee to say."""

    change: Literal["roll"] = "roll"
    fighter: str
    skill: Words
    rating: Rating | None = None
    """For a skill that is not on the sheet."""
    target: Annotated[StrictInt, Field(ge=1, le=LARGEST_TARGET)] | None = None
    against: str | None = None
    against_skill: Words | None = None
    """If not given, the same skill."""
    against_rating: Rating | None = None

    def check(self, battle: Battle[Any]) -> None:
        rules, rollers = battle.setup.rules, [trial.fighter for trial in self._trials(battle)]
        if self.against is None:
            stray = self.against_skill is not None or self.against_rating is not None
            need(not stray, 'an opposed roll needs "against", the fighter who opposes it')
            rolls_under = f"{rules.title} rolls under the skill, and takes no target"
            need(self.target is None or rules.refereeing.usual_target, rolls_under)
            return
        first, second = rollers
        need(first is not second, f"{first.name} cannot oppose their own roll")
        need(self.target is None, "an opposed roll takes no target")
        secrets = first.hidden and second.hidden and battle.hostile(first, second)
        need(not secrets, f"{first.name} and {second.name} are hidden from each other: reveal one first")

    def play(self, battle: Battle[Any]) -> Flow[None]:
        rules, trials = battle.setup.rules.refereeing, self._trials(battle)
        news = " against ".join(f"{trial.fighter.name}’s {trial.skill}" for trial in trials)
        self.announce(battle, f"a roll of {news}", *(trial.fighter for trial in trials))
        ranks = yield from rules.roll(battle, trials, self.target or rules.usual_target)
        if self.against is None:
            return
        if ranks[0] == ranks[1]:
            battle.tell(Kind.NOTE, "Neither wins the opposed roll")
        else:
            winner = trials[ranks.index(max(ranks))].fighter
            battle.tell(Kind.EFFECT, f"{winner.name} wins the opposed roll", actor=winner, callout="Wins")

    def _trials(self, battle: Battle[Any]) -> list[Trial[Any]]:
        trials = [_trial(battle, self.fighter, self.skill, self.rating)]
        if self.against is not None:
            trials.append(_trial(battle, self.against, self.against_skill or self.skill, self.against_rating))
        return trials


def _trial(battle: Battle[Any], name: str, skill: str, rating: int | None) -> Trial[Any]:
    fighter, rules = fighting(battle, name), battle.setup.rules.refereeing
    skills = rules.skills(fighter)
    known = next((each for each in skills if slug(each) == slug(skill)), None)
    if rating is None:
        otherwise = f"{unknown('skill', skill, [slug(each) for each in skills])} Any other needs a rating."
        need(known, otherwise)
        return Trial(fighter, str(known), skills[str(known)])
    need(skill, "the skill needs a name")
    if rules.usual_target:
        need(rating <= _LARGEST_BONUS, f"a rating is at most {_LARGEST_BONUS} in this system")
    else:
        need(rating >= 0, "a rating is a percentage in this system")
    return Trial(fighter, known or skill, rating)
