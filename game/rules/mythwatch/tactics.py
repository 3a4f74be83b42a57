"""MythWatch as a veteran plays it: one foe at a time, for breaking one shakes the rest."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from game.core.questions import Intent, Option, Question
from game.core.tactics import Appraisal, Measure, Tactics
from game.rules.common.tactics import (
    IDLE,
    after_moving,
    among,
    as_seen,
    on_trust,
    out_of_the_melee,
    places_to_strike,
)
from game.rules.mythwatch import advice
from game.rules.mythwatch.attacks import Attack, defence, ready_weapons, ways_to_attack
from game.rules.mythwatch.pools import pool
from game.rules.mythwatch.reach import melee_reach, reach_of
from game.rules.mythwatch.state import FREE, Combatant, Fight

_STUNT = 1.5


class MythWatchTactics(Tactics[Fight, Combatant]):
    def measure(self, battle: Fight, fighter: Combatant) -> Measure:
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

    def appraise(self, battle: Fight, question: Question) -> Iterable[Appraisal]:
        if question.kind != "action":
            return ()
        return _actions(battle, battle.fighters[question.fighter or ""], question)


def _share(attack: Attack) -> float:
    return sum(
        chance * min(1.0, loss / max(1, attack.target.resolve)) for loss, chance in attack.losses.items()
    )


def _turn_worth(fight: Fight, fighter: Combatant, foe: Combatant, blows: int) -> float:
    """What so many more attacks this turn would take off the foe. `fight` must be a copy."""
    made, spared = fight.turn.attacks, 1.0
    for number in range(blows):
        fight.turn.attacks = made + number
        for attack in ways_to_attack(fight, fighter, foe, ready_weapons(fight, fighter))[:1]:
            spared *= 1 - _share(attack)
    fight.turn.attacks = made
    return 1 - spared


def _actions(fight: Fight, fighter: Combatant, question: Question) -> Iterator[Appraisal]:
    moves = [option for option in question.options if option.verb == "move"]
    others = tuple(option for option in question.options if option.intent is not Intent.MOVE)
    suggestion = advice.suggest(fight, among(question, others))
    if suggestion.verb == "recover":
        yield Appraisal(suggestion, _STUNT, "Back into the fight, with no friend at risk from it.")
    else:
        yield from on_trust(suggestion, _STUNT)
    # The Broken have nowhere to walk to.
    yield Appraisal(
        question.option("end-turn"), 1.0 if fighter.broken else IDLE, "There is nothing more to gain."
    )
    left = fight.points(fighter)
    if fighter.broken or not left:
        return
    seen = as_seen(fight, fighter)
    mover = seen.fighters[fighter.id]
    for option in others:
        if isinstance(option.value, Attack):
            foe = seen.fighters[option.value.target.id]
            reason = f"{option.value.check.chance:.0%} to hit {foe.name}, who has {foe.resolve} Resolve left."
            yield Appraisal(option, _turn_worth(seen, mover, foe, left), reason, foe.id, True)
    yield from _manoeuvres(seen, mover, moves)


def _manoeuvres(seen: Fight, mover: Combatant, moves: list[Option]) -> Iterator[Appraisal]:
    """Moves to a better place to strike from: a flank, high ground, or for an archer out of the melee."""
    weapon, left, foes = mover.profile.weapons[0], seen.points(mover), seen.known_foes(mover)
    if weapon.range:
        moves = out_of_the_melee(seen, mover, foes, moves)
    moves = [move for move in moves if left > 1 or move.cost == FREE]
    for move, near in list(places_to_strike(seen, mover, moves, reach_of(mover, weapon))):
        assert move.cell
        seen.place(mover, move.cell)
        for foe in (seen.fighters[name] for name in near):
            if gain := _turn_worth(seen, mover, foe, left - (move.cost != FREE)):
                gain = after_moving(gain, provokes=bool(move.hint))
                yield Appraisal(move, gain, f"The best place from which to attack {foe.name}.", foe.id)
