"""A sound answer to each question, by rule of thumb. Where none is listed, the rule put the best first."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TypeVar

from game.core.questions import ACTION, Habit, Intent, Option, Question
from game.rules.common.handlers import Handlers
from game.rules.mythras.content.characters import Ability
from game.rules.mythras.content.gear import Spell, SpellEffect
from game.rules.mythras.content.ladders import Light
from game.rules.mythras.odds.bout import Bout
from game.rules.mythras.odds.defense import (
    Answer,
    contest_answer,
    dives_from_spells,
    guard_by,
    is_grave,
    meets_charge,
)
from game.rules.mythras.odds.effects import Prospects, worths
from game.rules.mythras.odds.forecasts import forecast
from game.rules.mythras.play.actions.change_range import CONTEST, Contest
from game.rules.mythras.play.actions.charge import MEET_CHARGE, Clash
from game.rules.mythras.play.actions.first_aid import FIRST_AID, in_danger
from game.rules.mythras.play.actions.guard import FACING
from game.rules.mythras.play.actions.intimidate import INTIMIDATE
from game.rules.mythras.play.actions.leap import LEAP
from game.rules.mythras.play.actions.magic import CAST_MAGIC, COUNTER_SPELL, EVADE_SPELL, HOSTILE
from game.rules.mythras.play.actions.mount import FLY
from game.rules.mythras.play.actions.move import ADVANCE, DESTINATION
from game.rules.mythras.play.actions.speak import ASSESS_SITUATION, DEMAND
from game.rules.mythras.play.actions.ward import WARD
from game.rules.mythras.play.attack import INTERRUPT
from game.rules.mythras.play.defense import DEFEND
from game.rules.mythras.play.effects.choosing import EFFECT
from game.rules.mythras.play.effects.damage import LOCATION, Spot
from game.rules.mythras.play.effects.tempo import COUNTER
from game.rules.mythras.play.exchange import Defense, Exchange, Pick
from game.rules.mythras.play.luck import SPEND_LUCK, Gamble, Stakes
from game.rules.mythras.play.movement import move_cells
from game.rules.mythras.play.rolls import Level
from game.rules.mythras.play.skills import light_at
from game.rules.mythras.play.targets import can_couch_a_lance
from game.rules.mythras.state.battle import Battle
from game.rules.mythras.state.fighter import Fighter
from game.rules.mythras.tactics.ploys import beaten, gloom_helps, keeps_up_darkness, sees_in_the_dark

P = TypeVar("P")
_ADVICE = Handlers[Battle, Fighter, Option | None]()

_ROOM_FOR_A_CHARGE = 14
_MAGIC_IN_RESERVE = 0.7
"""The share that is never spent on Darkness, which a foe's Light can end as often as it is cast."""


def suggest(battle: Battle, question: Question) -> Option:
    return _ADVICE(battle, question) or question.options[0]


def _with_verb(question: Question[P], verb: str) -> Option[P] | None:
    return next((option for option in question.options if option.verb == verb), None)


@_ADVICE.on(ACTION)
def _action(battle: Battle, fighter: Fighter, question: Question) -> Option | None:
    """Getting fit to fight comes first, then any gift that the fighter has, then the best blow."""
    return (
        _with_verb(question, "signal")
        or _getting_ready(fighter, question)
        or _gift(battle, fighter, question)
        or _best_attack(battle, question)
        or question.first(Intent.CLOSE)
        or _approach(battle, fighter, question)
        or question.first(Intent.PASS)
    )


def _getting_ready(fighter: Fighter, question: Question) -> Option | None:
    needs = [option for option in question.options if option.intent is Intent.READY]
    begun = [
        option for option in needs if fighter.readiness.task and option.id == fighter.readiness.task.option
    ]
    return next(iter(begun or needs), None)


def _gift(battle: Battle, fighter: Fighter, question: Question) -> Option | None:
    return next((option for option in question.options if _is_a_gift(battle, fighter, option)), None)


def _worth_casting(battle: Battle, fighter: Fighter, option: Option[Spell]) -> bool:
    subject, works = battle.target_of(option), option.payload.works
    if fighter.engaged or option.intent is Intent.ATTACK:
        return False
    if works is SpellEffect.DARKNESS:
        flush = fighter.magic > _MAGIC_IN_RESERVE * fighter.profile.stats.POW
        return flush and gloom_helps(battle, subject) and not keeps_up_darkness(battle, fighter)
    if works is SpellEffect.LIGHT:
        return not sees_in_the_dark(subject) and light_at(battle, subject, subject.cell) > Light.BRIGHT
    if works is SpellEffect.HEAL:
        return in_danger(subject) or sum(subject.injuries.lost.values()) > 2
    if works is SpellEffect.VIGOR:
        return subject.injuries.exertion > 0
    if works is SpellEffect.BEFUDDLE:
        return not any(foe.engaged for foe in battle.known_foes(fighter))
    return subject is not fighter


def _worth_looking_about(battle: Battle, fighter: Fighter) -> bool:
    """Whenever no foe is in sight, and once a round if those who began in hiding must be the enemy's."""
    camp = battle.setup.camps[fighter.side]
    ours_hid = any(each.hidden and each.side in camp for each in battle.setup.entrants)
    return not battle.known_foes(fighter) or not (ours_hid or fighter.this_round.begun)


def _worth_flying(battle: Battle, fighter: Fighter) -> bool:
    """A light flier lives by swooping. One that can hold its own on the ground flies only to get there."""
    nearest = min((battle.gap(fighter, foe) for foe in battle.known_foes(fighter) if foe.active), default=0)
    mighty = fighter.profile.has(Ability.FORMIDABLE_NATURAL_WEAPONS)
    if fighter.aloft:
        return mighty and nearest <= fighter.reach.cells
    return not mighty or nearest > move_cells(battle, fighter)


@_ADVICE.on(DESTINATION)
def _destination(battle: Battle, fighter: Fighter, question: Question) -> Option | None:
    """A lancer's run must be a whole one, and end where no foe can walk up and spoil the charge."""
    foes, walk = [foe for foe in battle.known_foes(fighter) if foe.active], move_cells(battle, fighter)

    def room(option: Option) -> int:
        return min(battle.gap(fighter, foe, option.cell) for foe in foes)

    runs = [option for option in question.options if len(option.path) > walk]
    if runs and foes and can_couch_a_lance(fighter):
        return min(runs, key=lambda option: abs(room(option) - _ROOM_FOR_A_CHARGE))
    return _approach(battle, fighter, question)


@_ADVICE.on(COUNTER_SPELL)
def _counter_spell(battle: Battle, fighter: Fighter, question: Question[None, Spell]) -> Option | None:
    return None if question.context.works in HOSTILE else question.first(Intent.PASS)


@_ADVICE.on(EVADE_SPELL)
def _evade_spell(battle: Battle, fighter: Fighter, question: Question[float, Defense]) -> Option | None:
    return None if dives_from_spells(fighter, question.context) else question.first(Intent.PASS)


def _best_attack(battle: Battle, question: Question) -> Option | None:
    attacks = [option for option in question.options if option.intent is Intent.ATTACK]
    expected = [told.expected_damage if (told := forecast(battle, question, o)) else 0.0 for o in attacks]
    return attacks[expected.index(max(expected))] if attacks and max(expected) > 0 else None


def _approach(battle: Battle, fighter: Fighter, question: Question) -> Option | None:
    foes, span = [foe for foe in battle.known_foes(fighter) if foe.active], battle.board.grid.span
    moves = {
        option.cell: option for option in question.options if option.intent is Intent.MOVE and option.cell
    }
    if not foes or not moves:
        return None
    return moves[min(moves, key=lambda cell: min(span(cell, foe.cell) for foe in foes))]


def paid_defense(
    habit: Habit, battle: Battle, question: Question[Defense | None, Exchange]
) -> tuple[Answer | None, Option[Defense | None] | None]:
    """What an action point goes on, by the policy that forecasts assume."""
    exchange, offered = question.context, [option.payload for option in question.options if option.payload]
    answer = guard_by(habit, battle, exchange.blow, offered).policy.answer(exchange.attack)
    return answer, answer and _with_verb(question, "parry" if answer is Answer.PARRY else "evade")


@_ADVICE.on(DEFEND)
def _defense(battle: Battle, fighter: Fighter, question: Question[Defense | None, Exchange]) -> Option | None:
    """Luck is spent only against a grave blow."""
    attack, (_, paid) = question.context.attack, paid_defense(Habit.SUGGESTED, battle, question)
    if paid:
        return paid
    grave = attack.level is Level.CRITICAL or (attack.succeeded and is_grave(battle, question.context.blow))
    lucky = _with_verb(question, "parry") or _with_verb(question, "use-luck")
    return (lucky if grave else None) or question.first(Intent.PASS)


@_ADVICE.on(EFFECT)
def _effect(battle: Battle, fighter: Fighter, question: Question[Pick | None]) -> Option:
    return max(worths(question.options, Bout), key=lambda priced: priced[1])[0]


@_ADVICE.on(LOCATION)
def _location(battle: Battle, fighter: Fighter, question: Question[Spot, Exchange]) -> Option:
    prospects = Prospects(question.context, attacking=True, weighing=Bout)
    return max(question.options, key=lambda option: prospects.at(option.payload.location))


@_ADVICE.on(SPEND_LUCK)
def _luck(battle: Battle, fighter: Fighter, question: Question[Gamble, Stakes]) -> Option | None:
    """Keep the last point for when the fighter itself is at stake."""
    best = question.options[0]
    threshold = 0.3 if question.context.grave else 0.6 if fighter.luck > 1 else 2
    return best if best.payload.better >= threshold else question.first(Intent.PASS)


@_ADVICE.on(CONTEST)
def _contest(battle: Battle, fighter: Fighter, question: Question[float, Contest]) -> Option | None:
    chances = {option.verb: option.payload for option in question.options}
    verb = contest_answer(
        battle, fighter, question.context, chances.get("hold-distance"), chances.get("strike")
    )
    return _with_verb(question, verb)


@_ADVICE.on(INTERRUPT)
def _interrupt(battle: Battle, fighter: Fighter, question: Question[object, Option | None]) -> Option | None:
    """Keep the last point for a parry if the blow is coming this way."""
    declared = question.context
    threatened = declared is not None and declared.target == fighter.id and not fighter.points
    return question.first(Intent.PASS) if threatened else question.options[0]


def exposure(fighter: Fighter, locations: Iterable[str]) -> float:
    """How much these want covering: by how often they are hit, how vital and how frail."""
    places = {name: fighter.body.locations[name] for name in locations}
    return sum(
        (place.roll[1] - place.roll[0] + 2)
        * (1 + place.vital)
        / max(1, fighter.hit_points(name) + fighter.armor(name))
        for name, place in places.items()
    )


@_ADVICE.on(WARD)
def _ward(battle: Battle, fighter: Fighter, question: Question[tuple[str, ...]]) -> Option:
    return max(question.options, key=lambda option: exposure(fighter, option.payload))


@_ADVICE.on(FACING)
def _facing(battle: Battle, fighter: Fighter, question: Question) -> Option:
    foes, span = battle.opponents(fighter) or battle.known_foes(fighter), battle.board.grid.span
    return min(
        question.options, key=lambda option: sum(span(option.cell or fighter.cell, foe.cell) for foe in foes)
    )


def _is_a_gift(battle: Battle, fighter: Fighter, option: Option) -> bool:
    """Whether this is something that the fighter is good for, and the moment for it."""
    if CAST_MAGIC.matches(option):
        return _worth_casting(battle, fighter, option)
    if ASSESS_SITUATION.matches(option):
        return _worth_looking_about(battle, fighter)
    if FIRST_AID.matches(option):
        return in_danger(battle.fighters[option.target or fighter.id])
    if INTIMIDATE.matches(option):
        return fighter.profile.has(Ability.TERRIFYING) or not fighter.engaged
    if FLY.matches(option):
        return _worth_flying(battle, fighter)
    return LEAP.matches(option) and fighter.profile.has(Ability.LEAPER)


@_ADVICE.on(ADVANCE)
def _advance(battle: Battle, fighter: Fighter, question: Question) -> Option | None:
    return _best_attack(battle, question)


@_ADVICE.on(MEET_CHARGE)
def _meet_charge(battle: Battle, fighter: Fighter, question: Question[None, Clash]) -> Option | None:
    return None if meets_charge(question.context) else question.first(Intent.PASS)


@_ADVICE.on(COUNTER)
def _counter(battle: Battle, fighter: Fighter, question: Question) -> Option:
    return question.option("counter:choose-location")


@_ADVICE.on(DEMAND)
def _demand(battle: Battle, fighter: Fighter, question: Question) -> Option | None:
    return question.first(Intent.GIVE_UP if beaten(fighter) else Intent.PASS)
