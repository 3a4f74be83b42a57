"""How a defender will answer. The computer defends by this, and forecasts assume it."""

from __future__ import annotations

from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from game.core.questions import Habit
from game.rules.mythras.content.characters import Rank
from game.rules.mythras.odds.wounds import hit_worth
from game.rules.mythras.play.action_points import can_contest
from game.rules.mythras.play.actions.change_range import Contest, RangeChange
from game.rules.mythras.play.actions.charge import Clash
from game.rules.mythras.play.defense import DEFEND, evasion, parries
from game.rules.mythras.play.engagement import held_off
from game.rules.mythras.play.exchange import Defense
from game.rules.mythras.play.melee import Blow
from game.rules.mythras.play.rolls import Check, Level, Skill, chance_to_withstand
from game.rules.mythras.play.weapons import longest_item
from game.rules.mythras.state.battle import Battle
from game.rules.mythras.state.fighter import Fighter

_GRAVE = 0.3
"""The worth of a hit that justifies a fall or a luck point."""
_FAIR_CHANCE_TO_DIVE = 0.3
_FAIR_CHANCE_TO_RIPOSTE = 0.4


class Answer(Enum):
    PARRY = auto()
    EVADE = auto()


class Policy(NamedTuple):
    """A defender's answer to every attack roll. It holds only figures, so that its odds can be kept."""

    parry: Skill | None = None
    parries_misses: bool = False
    dodge: Skill | None = None
    """If there is one, it answers hits in place of the parry."""
    falls: bool = False
    """A dodge that ends prone is tried only with a fair chance."""

    def answer(self, attack: Check) -> Answer | None:
        level = attack.level
        if level >= Level.SUCCESS and self.dodge:
            fair = not self.falls or chance_to_withstand(self.dodge, attack) > _FAIR_CHANCE_TO_DIVE
            return Answer.EVADE if fair else None
        return Answer.PARRY if self.parry and (level is not Level.FAILURE or self.parries_misses) else None


class Guard(NamedTuple):
    """A policy, and the defences that it calls on."""

    policy: Policy = Policy()
    parry: Defense | None = None
    dodge: Defense | None = None


UNGUARDED = Guard()


def always(defense: Defense) -> Guard:
    """Parrying whatever is rolled, or evading every hit."""
    if defense.item:
        return Guard(Policy(defense.skill, parries_misses=True), defense)
    return Guard(Policy(dodge=defense.skill), dodge=defense)


def is_grave(battle: Battle, blow: Blow) -> bool:
    return hit_worth(battle, blow) > _GRAVE


def guard_by(habit: Habit, battle: Battle, blow: Blow, offered: Sequence[Defense] | None = None) -> Guard:
    """The suggestion parries hits and fumbles, and evades what it cannot parry unless a fall is worse.

    Whoever appraises also parries misses for their effects, and evades where a parry would stop nothing.
    """
    defender, shrewd = blow.defender, habit is Habit.APPRAISED
    if habit is Habit.NEVER or not can_contest(defender):
        return UNGUARDED
    parry = next(
        (each for each in (parries(battle, blow) if offered is None else offered) if each.item), None
    )
    dodge = evasion(battle, blow) if parry is None or (shrewd and parry.shortfall > 1) else None
    if parry:
        spare = defender.this_round.delaying and not defender.points
        wins_effects = not blow.missile and defender.profile.rank is not Rank.RABBLE
        riposte = shrewd and wins_effects and parry.skill.chance() > _FAIR_CHANCE_TO_RIPOSTE
        dodge = dodge if dodge and not dodge.falls else None
        return Guard(Policy(parry.skill, spare or riposte, dodge.skill if dodge else None), parry, dodge)
    if dodge is None:
        return UNGUARDED
    if not dodge.falls or defender.prone:
        return always(dodge)
    return Guard(Policy(dodge=dodge.skill, falls=True), dodge=dodge) if is_grave(battle, blow) else UNGUARDED


def expected_guard(battle: Battle, blow: Blow) -> Guard:
    """That of whoever will answer for the defender."""
    return guard_by(battle.habit(blow.defender, DEFEND.kind), battle, blow)


def contest_answer(
    battle: Battle, foe: Fighter, contest: Contest, hold: float | None, strike: float | None
) -> str:
    """The verb with which a foe meets a change of range, given the chances of those that are open to it."""
    theirs = longest_item(contest.mover)
    keeping_off = theirs is not None and held_off(battle, contest.mover, theirs.weapon, foe)
    matters = contest.change is RangeChange.OPEN or (contest.change is RangeChange.CLOSE and keeping_off)
    if matters and hold is not None and (strike is None or hold > strike):
        return "hold-distance"
    return "allow" if strike is None else "strike"


def meets_charge(clash: Clash) -> bool:
    """A counterattack gives up the parry, so it must land first or be set against the charge."""
    return clash.lead > 0 or clash.planted


def dives_from_spells(fighter: Fighter, dodge: Defense) -> bool:
    """No such spell is worth a fall, or the last point of someone in a melee."""
    return (fighter.prone or not dodge.falls) and (fighter.points > 1 or not fighter.engaged)
