"""Mythras as a veteran plays it: special effects win fights, and action points buy special effects.

The weights are estimates, tuned on mirror matches.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import replace
from math import sqrt

from game.core.questions import Habit, Intent, Option, Question, Role
from game.core.ruleset import Tactics
from game.core.tactics import Appraisal, Measure
from game.rules.common.tactics import FREE_GAIN, IDLE, as_seen, on_trust, places_to_strike
from game.rules.mythras.odds.attack import blow_odds
from game.rules.mythras.odds.defense import UNGUARDED, Answer
from game.rules.mythras.odds.effects import worths
from game.rules.mythras.odds.forecasts import forecast
from game.rules.mythras.play.action_points import ONE_POINT, full_points, has_point, why_no_offence
from game.rules.mythras.play.actions.attack import ATTACK, SWEEP, THROW
from game.rules.mythras.play.actions.change_range import CONTEST, RangeChange
from game.rules.mythras.play.actions.charge import CHARGE, MEET_CHARGE, charge_blow
from game.rules.mythras.play.actions.guard import DITHERING
from game.rules.mythras.play.actions.move import DESTINATION
from game.rules.mythras.play.actions.outmaneuver import KEEP_UP
from game.rules.mythras.play.actions.speak import DEMAND
from game.rules.mythras.play.actions.trample import TRAMPLE, trampling_blow
from game.rules.mythras.play.actions.ward import WARD_LOCATION
from game.rules.mythras.play.attack import INTERRUPT, REMISE
from game.rules.mythras.play.defense import DEFEND
from game.rules.mythras.play.effects.choosing import EFFECT
from game.rules.mythras.play.engagement import crowding, held_off, settle
from game.rules.mythras.play.exchange import Defense, Exchange
from game.rules.mythras.play.luck import SPEND_LUCK
from game.rules.mythras.play.melee import Aim, Blow, modifier_of
from game.rules.mythras.play.movement import move_cells
from game.rules.mythras.play.skills import combat_skill
from game.rules.mythras.play.targets import best_first, melee_ways
from game.rules.mythras.play.weapons import armed, held, longest_item, melee_items
from game.rules.mythras.play.wounds import Wound, wound_at
from game.rules.mythras.state.battle import Battle
from game.rules.mythras.state.fighter import Fighter, Gait, Hindrance
from game.rules.mythras.tactics.arms import (
    better_stepping_back,
    bows_of,
    can_spare,
    needs_the_turn,
    sidearm_in_time,
    why_shift_ward,
)
from game.rules.mythras.tactics.blows import POINT, blow_worth, can_wait, charge_worth, doomed
from game.rules.mythras.tactics.ploys import PLOYS, charge_is_coming, keeps_up_darkness
from game.rules.mythras.tactics.suggestions import paid_defense, suggest

_LAST_PARRY = 0.45
_CLOSING = 0.28
_CONCENTRATION = 0.3
_HOLDING_OFF = 0.1
_NECESSITY = 0.3
_URGENCY = {"first-aid": 0.01, "regain-footing": 0.6}
_MANNER = {"charge": 1.5, "sweep": 1.5, "throw": 0.7}
_FAIR_CHANCE = 0.25
_SIDEARM = 0.7
_DRAWING_ANOTHER = 0.3
_ARCHERY = 0.8
_LENGTH = 0.5
_WALKS_IN_A_RUN = 3
_SHOT_CELLS = 12
_WEIGHED_REACTIONS = (DEFEND, CONTEST, INTERRUPT, MEET_CHARGE, KEEP_UP, REMISE, DEMAND, SPEND_LUCK)


def measure(battle: Battle, fighter: Fighter) -> Measure:
    walk, reach = move_cells(battle, fighter), fighter.reach.cells
    profile, shoots = fighter.profile, bool(bows_of(fighter))
    return Measure(
        might=_might(battle, fighter) * (_ARCHERY if shoots else 1),
        toughness=profile.base_hit_points + sum(map(fighter.armor, profile.full_hit_points)) / 4,
        fitness=_fitness(fighter),
        reach=reach,
        lunge=walk + reach,
        range=_SHOT_CELLS * shoots,
        haste=_WALKS_IN_A_RUN * walk + reach,
        poise=_poise(fighter) * _footing(battle, fighter),
        nimble=bool(profile.fly),
    )


def appraise(battle: Battle, question: Question) -> Iterable[Appraisal]:
    fighter = battle.fighters[question.fighter or ""]
    if question.role is Role.ACTION:
        return _against_those_who_matter(battle, list(_actions(battle, fighter, question)))
    if EFFECT.matches(question):
        return [
            Appraisal(option, gain, option.hint, immediate=True) for option, gain in worths(question.options)
        ]
    if any(decision.matches(question) for decision in _WEIGHED_REACTIONS):
        return _reactions(battle, question)
    if question.role is Role.FOLLOW_UP and not DESTINATION.matches(question):
        return [Appraisal(suggest(battle, question), _NECESSITY, "")]
    return ()


def _might(battle: Battle, fighter: Fighter) -> float:
    blows = [(i.weapon, i.weapon.damage) for i in fighter.items if i.weapon.damage and not i.weapon.shield]
    if not blows:
        return 0.1
    weapon, damage = max(blows, key=lambda blow: blow[1].mean)
    chance = max(0.1, combat_skill(battle, fighter, weapon, ()).value / 100)
    # Any weapon wins effects, so the dice count for less than they seem to.
    heft = 4 + max(0.0, damage.mean + modifier_of(fighter).mean)
    return chance * heft * (1 + _LENGTH * (weapon.reach.cells - 1)) * max(1, full_points(battle, fighter))


def _fitness(fighter: Fighter) -> float:
    fitness = (
        0.9 ** (fighter.injuries.bleeding + bool(fighter.injuries.venom))
        * 0.55 ** len(fighter.injuries.useless)
        * 0.7 ** len(fighter.injuries.impalements)
    )
    for name, lost in fighter.injuries.lost.items():
        serious = wound_at(fighter, name) >= Wound.SERIOUS
        fitness *= 0.6 if serious else 1 - 0.2 * lost / fighter.profile.full_hit_points[name]
    return fitness


def _poise(fighter: Fighter) -> float:
    poise = 0.6**fighter.prone * (1 if armed(fighter) else 0.8)
    poise *= (
        0.8 ** len(fighter.injuries.stunned)
        * 0.92 ** len(fighter.melee.holds)
        * 0.6 ** (fighter.injuries.dies_in is not None)
    )
    for item in held(fighter):
        poise *= 0.87**item.loading * 0.85 ** bool(item.stuck_in)
    for hindrance, turns in fighter.injuries.hindrances.items():
        poise *= (0.88 if hindrance is Hindrance.BLINDED else 0.95) ** turns
    return poise * 1.08**fighter.points * 1.05**fighter.luck


def _footing(battle: Battle, fighter: Fighter) -> float:
    """What the melee around it does to its strength, and any blow that has yet to tell."""
    if doomed(battle, fighter):
        return 0.1
    foes, item = battle.opponents(fighter), longest_item(fighter)
    if not foes or not item:
        return 1.0
    kept_off = all(held_off(battle, fighter, item.weapon, foe) for foe in foes)
    crowded = sum(crowding(battle, fighter, item.weapon, foe) > 0 for foe in foes)
    return (1.02 if has_point(fighter) else 0.95) * 0.86**kept_off * 0.87**crowded


def _blow_of(battle: Battle, fighter: Fighter, option: Option) -> Blow | None:
    """The blow that an attack would be, as from where the fighter stands. Spells and breath are none."""
    if CHARGE.matches(option):
        return charge_blow(battle, fighter, option)
    if TRAMPLE.matches(option):
        return trampling_blow(battle, battle.fighters[option.payload.id], battle.target_of(option))
    if ATTACK.matches(option) or SWEEP.matches(option) or THROW.matches(option):
        return best_first(battle, fighter, option.payload)[0].blow(battle, fighter)
    return None


def _attack(battle: Battle, fighter: Fighter, question: Question, option: Option) -> Appraisal | None:
    blow = _blow_of(battle, fighter, option)
    if blow and CHARGE.matches(option):
        stake = measure(battle, fighter).strength / measure(battle, blow.defender).strength
        gain, reason = charge_worth(battle, blow, stake)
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


def _blows_to_come(battle: Battle, fighter: Fighter) -> int:
    """The points with which those around it could still attack it this round."""
    return sum(
        foe.points
        for foe in battle.opponents(fighter)
        if not why_no_offence(battle, foe) and not _kept_off(battle, foe, fighter)
    )


def _kept_off(battle: Battle, fighter: Fighter, foe: Fighter) -> bool:
    return all(held_off(battle, fighter, item.weapon, foe) for item in melee_items(fighter))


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
        each._replace(worth=each.worth * sqrt(_fitness(foes[each.foe]))) if each.foe else each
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
            yield Appraisal(option, _CLOSING, reason, option.target, immediate=True)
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
    if needs:
        need = suggest(battle, replace(question, options=(*needs, Option("dither", "", Intent.PASS))))
        urgency = _URGENCY.get(need.verb, _NECESSITY) if need.price == ONE_POINT else FREE_GAIN
        at_once = need.intent is Intent.READY and (any(i.loading for i in held(fighter)) or not need.repeats)
        yield from (each._replace(immediate=at_once) for each in on_trust(need, urgency))
    yield from _advances(battle, fighter, moves)


def _worth_a_point(battle: Battle, fighter: Fighter) -> bool:
    undefended = any(not has_point(foe) for foe in battle.opponents(fighter))
    return fighter.luck > 2 and undefended and not why_no_offence(battle, fighter)


def _delay(battle: Battle, fighter: Fighter, option: Option) -> Appraisal:
    if fighter.points == 1 and _blows_to_come(battle, fighter):
        reason = "A blow is coming, and without a point there is no parry."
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
        settle(seen)
        for foe in (seen.fighters[name] for name in near if name in walker.engaged):
            ways = melee_ways(seen, walker, foe)
            if ways and ways[0].aim is Aim.BODY:
                gain, odds = blow_worth(seen, best_first(seen, walker, ways)[0].blow(seen, walker))
                if _kept_off(seen, foe, walker):
                    gain, odds = gain + _HOLDING_OFF, f"{odds} {foe.name} is held at weapon’s length."
                gain -= POINT * max(0, _blows_to_come(seen, walker) - walker.points)
                yield Appraisal(move, gain, f"Step in and strike first: {odds}", foe.id, immediate=True)


def _reactions(battle: Battle, question: Question) -> Iterator[Appraisal]:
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
    declared, wait = question.context if INTERRUPT.matches(question) else None, question.first(Intent.PASS)
    aimed_here = declared and declared.intent is Intent.ATTACK and declared.target == question.fighter
    return (wait, "The point is better spent on a parry.") if aimed_here and wait else None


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


TACTICS = Tactics(suggest=suggest, measure=measure, appraise=appraise)
