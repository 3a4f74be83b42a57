"""Mythras as a veteran plays it: special effects win fights, and action points buy special effects.

The weights are estimates, tuned on mirror matches.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import replace
from math import sqrt

from game.core.questions import Intent, Option, Question, Role
from game.core.ruleset import Tactics
from game.core.tactics import Appraisal
from game.rules.common.tactics import FREE_GAIN, IDLE, as_seen, on_trust, places_to_strike
from game.rules.mythras.odds.attack import blow_odds
from game.rules.mythras.odds.defense import UNGUARDED
from game.rules.mythras.odds.effects import worths
from game.rules.mythras.odds.forecasts import forecast
from game.rules.mythras.play.action_points import ONE_POINT, has_point, why_no_offence
from game.rules.mythras.play.actions.attack import THROW
from game.rules.mythras.play.actions.change_range import RangeChange
from game.rules.mythras.play.actions.charge import CHARGE
from game.rules.mythras.play.actions.first_aid import FIRST_AID
from game.rules.mythras.play.actions.guard import DITHERING, FACING, TURN
from game.rules.mythras.play.actions.move import DESTINATION
from game.rules.mythras.play.actions.ward import WARD_LOCATION
from game.rules.mythras.play.defense import from_behind
from game.rules.mythras.play.effects.choosing import EFFECT
from game.rules.mythras.play.engagement import settle
from game.rules.mythras.play.melee import Aim
from game.rules.mythras.play.movement import move_cells
from game.rules.mythras.play.targets import best_first, can_couch_a_lance, melee_ways
from game.rules.mythras.play.weapons import held
from game.rules.mythras.state.battle import Battle
from game.rules.mythras.state.fighter import Fighter, Gait
from game.rules.mythras.tactics.arms import (
    better_stepping_back,
    bows_of,
    can_spare,
    needs_the_turn,
    sidearm_in_time,
    why_shift_ward,
)
from game.rules.mythras.tactics.blows import (
    POINT,
    blow_of,
    blow_worth,
    blows_to_come,
    can_wait,
    charge_worth,
    doomed,
    kept_off,
)
from game.rules.mythras.tactics.measure import fitness_of, measure, stake
from game.rules.mythras.tactics.ploys import PLOYS, charge_is_coming, keeps_up_darkness
from game.rules.mythras.tactics.reactions import WEIGHED_REACTIONS, reactions
from game.rules.mythras.tactics.suggestions import suggest

_LAST_PARRY = 0.45
_CLOSING, _GETTING_THERE = 0.15, 0.3
"""A change of range costs the foe a point if it is contested, and is worth so much more if it succeeds."""
_CONCENTRATION = 0.3
_HOLDING_OFF = 0.1
_NECESSITY, _TENDING = 0.4, 0.01
_BY_A_ROLL = {"regain-footing": 1.0, "struggle": 0.6}
"""What these are worth if the roll succeeds."""
_MANNER = {"charge": 1.5, "sweep": 1.5, "throw": 0.7}
_SIDEARM = 0.7
_DRAWING_ANOTHER = 0.3
_LUCK_IN_RESERVE = 2


def appraise(battle: Battle, question: Question) -> Iterable[Appraisal]:
    fighter = battle.fighters[question.fighter or ""]
    if question.role is Role.ACTION:
        return _against_those_who_matter(battle, list(_actions(battle, fighter, question)))
    if EFFECT.matches(question):
        return [
            Appraisal(option, gain, option.hint, immediate=True) for option, gain in worths(question.options)
        ]
    if any(decision.matches(question) for decision in WEIGHED_REACTIONS):
        return reactions(battle, question)
    if FACING.matches(question):
        return [
            Appraisal(option, -_behind(battle, fighter, option.payload), "") for option in question.options
        ]
    if DESTINATION.matches(question) and can_couch_a_lance(fighter):
        return [Appraisal(suggest(battle, question), _NECESSITY, "A whole run, with room left for a charge.")]
    if question.role is Role.FOLLOW_UP and not DESTINATION.matches(question):
        return [Appraisal(suggest(battle, question), _NECESSITY, "")]
    return ()


def _attack(battle: Battle, fighter: Fighter, question: Question, option: Option) -> Appraisal | None:
    blow = blow_of(battle, fighter, option)
    if blow and CHARGE.matches(option):
        gain, reason = charge_worth(battle, blow, stake(battle, fighter, blow.defender))
    elif blow and THROW.matches(option):
        if not can_spare(battle, fighter, blow.item):
            return None
        # What a throw wins is worth little unless it wounds, and the weapon is gone either way.
        (gain, reason), plain = blow_worth(battle, blow), blow_odds(battle, blow, UNGUARDED)
        gain = gain * plain.hurt / plain.hit if plain.hurt else -POINT
        gain -= _DRAWING_ANOTHER * needs_the_turn(battle, fighter, blow.item)
    elif blow:
        gain, reason = blow_worth(battle, blow)
    else:
        odds = forecast(battle, question, option)
        harm = odds.expected_damage if odds else 0.0
        gain, reason = min(1.0, harm / 12), f"It does {harm:.1f} damage on average."
    return Appraisal(option, gain * _MANNER.get(option.verb, 1), reason, option.target, immediate=True)


def _against_those_who_matter(battle: Battle, appraisals: list[Appraisal]) -> list[Appraisal]:
    """No blow goes on the doomed, and none on the dying or the helpless while one on another would tell.

    The crippled count for less, since there is less of them left to put out.
    """
    foes = {each.foe: battle.fighters[each.foe] for each in appraisals if each.foe}
    passed_over = {name for name, foe in foes.items() if doomed(battle, foe)}
    later = {name for name, foe in foes.items() if foe.steed or can_wait(foe)}
    if any(each.worth > 0 and each.foe in foes.keys() - passed_over - later for each in appraisals):
        passed_over |= {name for name in later if not foes[name].steed}
    return [
        each._replace(worth=each.worth * sqrt(fitness_of(foes[each.foe]))) if each.foe else each
        for each in appraisals
        if each.foe not in passed_over
    ]


def _actions(battle: Battle, fighter: Fighter, question: Question) -> Iterator[Appraisal]:
    moves, needs = [], []
    for option in question.options:
        verb = option.verb
        if verb == "move":
            moves.append(option)
        elif option.intent is Intent.ATTACK or verb == "throw":
            yield from filter(None, [_attack(battle, fighter, question, option)])
        elif option.intent is Intent.CLOSE:
            reason = "The range is wrong for the weapon in hand."
            worth = _CLOSING + _GETTING_THERE * _chance(battle, question, option)
            yield Appraisal(option, worth, reason, option.target, immediate=True)
        elif option.intent is not Intent.READY and sidearm_in_time(battle, fighter, option):
            yield Appraisal(
                option, _SIDEARM, "The fight is too near to wait for the next shot.", immediate=True
            )
        elif option.payload is RangeChange.LEAVE and better_stepping_back(battle, fighter):
            yield Appraisal(option, _SIDEARM, "No blade would reach them, so get clear and reload.")
        elif verb in PLOYS:
            yield from filter(None, [PLOYS[verb](battle, fighter, option)])
        elif option.intent in (Intent.READY, Intent.SUPPORT, Intent.HINDER) or verb == "intimidate":
            needs.append(option)
        elif verb == "delay":
            yield _delay(battle, fighter, option)
        elif WARD_LOCATION.matches(option) and (use := why_shift_ward(battle, fighter, option)):
            yield Appraisal(option, FREE_GAIN, f"It is free, and {use}.")
        elif option.id == "use-luck:action-point" and _worth_a_point(battle, fighter):
            yield Appraisal(option, FREE_GAIN, "One more point buys a blow that cannot be parried.")
        elif TURN.matches(option) and _should_turn(battle, fighter):
            yield Appraisal(option, FREE_GAIN, "It is free, and a blow from behind is hard to parry.")
    yield from _need(battle, fighter, question, [each for each in needs if each.verb in _BY_A_ROLL])
    yield from _need(battle, fighter, question, [each for each in needs if each.verb not in _BY_A_ROLL])
    yield from _advances(battle, fighter, moves)


def _need(battle: Battle, fighter: Fighter, question: Question, needs: list[Option]) -> Iterator[Appraisal]:
    """Whichever of these the rule of thumb would see to."""
    if not needs:
        return
    need = suggest(battle, replace(question, options=(*needs, Option("dither", "", Intent.PASS))))
    if FIRST_AID.matches(need) and _fight_is_near(battle, fighter):
        return
    at_once = need.intent is Intent.READY and (any(i.loading for i in held(fighter)) or not need.repeats)
    yield from (each._replace(immediate=at_once) for each in on_trust(need, _urgency(battle, question, need)))


def _fight_is_near(battle: Battle, fighter: Fighter) -> bool:
    near = move_cells(battle, fighter) + fighter.reach.cells
    return any(foe.active and battle.gap(fighter, foe) <= near for foe in battle.known_foes(fighter))


def _chance(battle: Battle, question: Question, option: Option) -> float:
    """That it succeeds."""
    told = forecast(battle, question, option)
    return told.headline.probability if told else 1.0


def _urgency(battle: Battle, question: Question, need: Option) -> float:
    """One who can hardly hope to get up, or free, fights on as it is."""
    if need.price != ONE_POINT:
        return FREE_GAIN
    if need.verb in _BY_A_ROLL:
        return min(_SIDEARM, _BY_A_ROLL[need.verb] * _chance(battle, question, need))
    return _TENDING if FIRST_AID.matches(need) else _NECESSITY


def _behind(battle: Battle, fighter: Fighter, facing: int) -> int:
    """How many of the foes whom it is fighting would be at its back."""
    turned = replace(fighter, facing=facing)
    return sum(from_behind(battle, turned, foe) for foe in battle.opponents(fighter))


def _should_turn(battle: Battle, fighter: Fighter) -> bool:
    """Only if it is not about to strike, which turns it anyway."""
    if fighter.points > 1 and not why_no_offence(battle, fighter):
        return False
    now = _behind(battle, fighter, fighter.facing)
    return now > 0 and any(_behind(battle, fighter, way) < now for way in range(battle.board.grid.directions))


def _worth_a_point(battle: Battle, fighter: Fighter) -> bool:
    undefended = any(not has_point(foe) for foe in battle.opponents(fighter))
    return fighter.luck > _LUCK_IN_RESERVE and undefended and not why_no_offence(battle, fighter)


def _delay(battle: Battle, fighter: Fighter, option: Option) -> Appraisal:
    if fighter.points == 1 and blows_to_come(battle, fighter):
        reason = "A blow is coming: keep the point to parry it, or to strike first."
        return Appraisal(option, _LAST_PARRY, reason, immediate=True)
    if not fighter.engaged and keeps_up_darkness(battle, fighter):
        return Appraisal(option, _CONCENTRATION, "Any other spell would end the Darkness.", immediate=True)
    if fighter.readiness.braced and charge_is_coming(battle, fighter):
        return Appraisal(option, _LAST_PARRY, "Stay braced, with a point in hand to meet the charge.")
    if option.intent is not Intent.PASS:
        return Appraisal(DITHERING, IDLE, "Only a turn that is taken wears the hindrance off.")
    return Appraisal(option, IDLE, "Let the enemy come, with a point in hand to meet them.")


def _advances(battle: Battle, fighter: Fighter, moves: list[Option]) -> Iterator[Appraisal]:
    """Walks that end in reach, and so in a blow."""
    if not moves or bows_of(fighter) or why_no_offence(battle, fighter):
        return
    places = list(places_to_strike(battle, fighter, moves, fighter.reach.cells))
    seen = as_seen(battle, fighter) if places else battle
    walker = seen.fighters[fighter.id]
    for move, near in places:
        assert move.cell
        seen.place(walker, move.cell)
        walker.engaged, walker.points, walker.gait = {}, fighter.points - 1, Gait.WALK
        walker.hidden = False
        settle(seen)
        for foe in (seen.fighters[name] for name in near if name in walker.engaged):
            ways = melee_ways(seen, walker, foe)
            if ways and ways[0].aim is Aim.BODY:
                gain, odds = blow_worth(seen, best_first(seen, walker, ways)[0].blow(seen, walker))
                if kept_off(seen, foe, walker):
                    gain, odds = gain + _HOLDING_OFF, f"{odds} {foe.name} is held at weapon’s length."
                gain -= POINT * max(0, blows_to_come(seen, walker) - walker.points)
                yield Appraisal(move, gain, f"Step in and strike first: {odds}", foe.id, immediate=True)


TACTICS = Tactics(suggest=suggest, measure=measure, appraise=appraise)
