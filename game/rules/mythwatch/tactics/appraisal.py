"""MythWatch as a veteran plays it: one foe at a time, for breaking one shakes the rest."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from game.core.questions import Intent, Option, Question
from game.core.ruleset import Tactics
from game.core.tactics import Appraisal, Measure
from game.core.victory.quarter import why_no_quarter
from game.rules.common.tactics import (
    IDLE,
    after_moving,
    among,
    as_seen,
    on_trust,
    out_of_the_melee,
    places_to_strike,
)
from game.rules.mythwatch.play.attack import (
    ATTACK,
    Attack,
    defence,
    ready_weapons,
    ways_to_attack,
)
from game.rules.mythwatch.play.dice_pools import pool
from game.rules.mythwatch.play.movement import CHANGE_PLACES, MOVE
from game.rules.mythwatch.play.reach import melee_reach, reach_of, reaches
from game.rules.mythwatch.play.recovery import RECOVER
from game.rules.mythwatch.state import Battle, Fighter
from game.rules.mythwatch.tactics.suggestions import suggest

_STUNT, _FOR_WANT_OF_A_BLOW = 1.5, 0.1
_BIDING, _SQUEEZING_PAST = 0.03, 0.01
"""A little more and a little less than a walk toward the enemy."""
_LAST_BLOWS = 2
"""A lost fight is worth a story only if this many hits would win it."""
_STAY_DOWN = "Recovering now would risk the end of a story, for too little."


def measure(battle: Battle, fighter: Fighter) -> Measure:
    weapon, reach = fighter.profile.weapons[0], max(1, melee_reach(fighter))
    return Measure(
        might=max(1, pool(fighter, weapon.stat).total) * weapon.damage,
        toughness=fighter.profile.resolve * defence(fighter).total,
        fitness=(fighter.resolve or 0.5) / fighter.profile.resolve,
        reach=reach,
        lunge=fighter.speed + reach,
        range=reach_of(fighter, weapon) if weapon.range else 0,
        poise=0.6 ** len(fighter.major_setbacks) * 0.9**fighter.prone,
        nimble=fighter.size == 1,
    )


def appraise(battle: Battle, question: Question) -> Iterable[Appraisal]:
    if not question.turn:
        return ()
    return _actions(battle, battle.fighters[question.fighter or ""], question)


def _share(attack: Attack) -> float:
    return sum(
        chance * min(1.0, loss / max(1, attack.target.resolve)) for loss, chance in attack.losses.items()
    )


def _turn_worth(battle: Battle, fighter: Fighter, foe: Fighter, blows: int) -> float:
    """What so many more attacks this turn would take off the foe. `battle` must be a copy."""
    made, spared = battle.turn.attacks, 1.0
    for number in range(blows):
        battle.turn.attacks = made + number
        for attack in ways_to_attack(battle, fighter, foe, ready_weapons(battle, fighter))[:1]:
            spared *= 1 - _share(attack)
    battle.turn.attacks = made
    return 1 - spared


def _why_recover(battle: Battle, fighter: Fighter) -> str:
    """Being Broken again ends a story, so it takes a good reason. Empty if there is none."""
    foes = [foe for foe in battle.known_foes(fighter) if foe.able]
    if not any(_could_attack(battle, foe, fighter) for foe in foes):
        return "No enemy is near enough to Break you again."
    if any(friend.able for friend in battle.friends(fighter)):
        return ""
    if why_no_quarter(battle, fighter):
        return "No quarter will be given, so there is nothing to lose."
    hit = max(weapon.damage for weapon in fighter.profile.weapons)
    within_grasp = sum(foe.resolve for foe in foes) <= _LAST_BLOWS * hit
    return "Nobody else is left, and the enemy is nearly beaten." if within_grasp else ""


def _could_attack(battle: Battle, foe: Fighter, fighter: Fighter) -> bool:
    """With a shot from where it stands, or a blow after one Move."""
    cells = battle.cells(fighter)
    shoots = any(weapon.range and reaches(battle, foe, weapon, cells) for weapon in foe.profile.weapons)
    return shoots or battle.gap(foe, fighter) <= foe.speed + melee_reach(foe)


def _actions(battle: Battle, fighter: Fighter, question: Question) -> Iterator[Appraisal]:
    moves = MOVE.among(question.options)
    others = tuple(option for option in question.options if option.intent is not Intent.MOVE)
    reason_to_recover = _why_recover(battle, fighter) if fighter.broken else ""
    others = tuple(option for option in others if reason_to_recover or not RECOVER.matches(option))
    suggestion = suggest(battle, among(question, others))
    if RECOVER.matches(suggestion):
        yield Appraisal(suggestion, _STUNT, reason_to_recover)
    elif CHANGE_PLACES.matches(suggestion):
        yield Appraisal(suggestion, _SQUEEZING_PAST, "There is no other way to the enemy.")
    else:
        beats_a_blow = ATTACK.among(others) or fighter.broken or suggestion.intent is Intent.READY
        yield from on_trust(suggestion, _STUNT if beats_a_blow else _FOR_WANT_OF_A_BLOW)
    yield Appraisal(question.option("end-turn"), *_ending(battle, fighter))
    left = battle.points(fighter)
    if fighter.broken or not left:
        return
    seen = as_seen(battle, fighter)
    mover = seen.fighters[fighter.id]
    for option in others:
        if ATTACK.matches(option):
            foe = seen.fighters[option.payload.target.id]
            reason = (
                f"{option.payload.check.chance:.0%} to hit {foe.name}, who has {foe.resolve} Resolve left."
            )
            yield Appraisal(option, _turn_worth(seen, mover, foe, left), reason, foe.id, True)
    yield from _manoeuvres(seen, mover, moves)


def _ending(battle: Battle, fighter: Fighter) -> tuple[float, str]:
    """The Broken have nowhere to walk to, and whoever ends a walk beside a foe gives it a blow more."""
    if fighter.broken:
        return 1.0, _STAY_DOWN
    nearest = min((battle.gap(fighter, foe) for foe in battle.known_foes(fighter) if foe.able), default=0)
    one_move_off = melee_reach(fighter) < nearest <= fighter.speed + melee_reach(fighter)
    if one_move_off and battle.points(fighter) == 1 and not fighter.profile.weapons[0].range:
        return _BIDING, "No blow is left in this turn, so make them pay for the walk."
    return IDLE, "There is nothing more to gain."


def _manoeuvres(seen: Battle, mover: Fighter, moves: list[Option]) -> Iterator[Appraisal]:
    """Moves to a better place to strike from: a flank, high ground, or for an archer out of the melee."""
    weapon, left, foes = mover.profile.weapons[0], seen.points(mover), seen.known_foes(mover)
    if weapon.range:
        moves = out_of_the_melee(seen, mover, foes, moves)
    moves = [move for move in moves if left > 1 or not move.price.amount]
    for move, near in list(places_to_strike(seen, mover, moves, reach_of(mover, weapon))):
        assert move.cell
        seen.place(mover, move.cell)
        for foe in (seen.fighters[name] for name in near):
            if gain := _turn_worth(seen, mover, foe, left - move.price.amount):
                gain = after_moving(gain, provokes=move.risky)
                yield Appraisal(move, gain, f"The best place from which to attack {foe.name}.", foe.id)


TACTICS = Tactics(suggest=suggest, measure=measure, appraise=appraise)
