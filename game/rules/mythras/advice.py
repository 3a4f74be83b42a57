"""A sound answer to each question, by rule of thumb. Where none is listed, the rule put the best first."""

from __future__ import annotations

from collections.abc import Callable

from game.core.questions import Intent, Option, Question
from game.rules.mythras.actions.ranging import Contest
from game.rules.mythras.actions.tending import in_danger
from game.rules.mythras.arms import longest_item
from game.rules.mythras.characters import Ability
from game.rules.mythras.defenses import Defense
from game.rules.mythras.effects.worth import blow_worth, worth, wound_worth
from game.rules.mythras.engagement import held_off
from game.rules.mythras.exchange import Exchange
from game.rules.mythras.forecasts import forecast
from game.rules.mythras.gear import Working
from game.rules.mythras.ladders import Light
from game.rules.mythras.ploys import beaten, gloom_helps, keeps_up_darkness, sees_in_the_dark
from game.rules.mythras.prices import LUCK
from game.rules.mythras.rolls import Level, chance_to_withstand
from game.rules.mythras.skills import light_at, move_cells
from game.rules.mythras.spells import HOSTILE
from game.rules.mythras.state import Fight, Warrior
from game.rules.mythras.targets import can_couch_a_lance

Advice = Callable[[Fight, Warrior, Question], Option | None]

_ROOM_FOR_A_CHARGE = 14
_MAGIC_IN_RESERVE = 0.7
"""The share that is never spent on Darkness, which a foe's Light can end as often as it is cast."""


def suggest(fight: Fight, question: Question) -> Option:
    advice = _ADVICE.get(question.kind)
    warrior = fight.fighters[question.fighter or ""]
    return (advice and advice(fight, warrior, question)) or question.options[0]


def _with_verb(question: Question, *verbs: str) -> Option | None:
    return next((option for verb in verbs for option in question.options if option.verb == verb), None)


def _action(fight: Fight, warrior: Warrior, question: Question) -> Option | None:
    """Getting fit to fight comes first, then any gift that the fighter has, then the best blow."""
    return (
        _with_verb(question, "signal")
        or _getting_ready(warrior, question)
        or _gift(fight, warrior, question)
        or _best_attack(fight, question)
        or question.first(Intent.CLOSE)
        or _approach(fight, warrior, question)
        or question.first(Intent.PASS)
    )


def _getting_ready(warrior: Warrior, question: Question) -> Option | None:
    needs = [option for option in question.options if option.intent is Intent.READY]
    begun = [option for option in needs if warrior.task and option.id == warrior.task.option]
    return next(iter(begun or needs), None)


def _gift(fight: Fight, warrior: Warrior, question: Question) -> Option | None:
    gifts = (option for option in question.options if option.verb in _GIFTS)
    return next((option for option in gifts if _GIFTS[option.verb](fight, warrior, option)), None)


def _worth_casting(fight: Fight, warrior: Warrior, option: Option) -> bool:
    subject, works = fight.fighters[option.target or ""], option.value.works
    if warrior.engaged or option.intent is Intent.ATTACK:
        return False
    if works is Working.DARKNESS:
        flush = warrior.magic > _MAGIC_IN_RESERVE * warrior.profile.stats.POW
        return flush and gloom_helps(fight, subject) and not keeps_up_darkness(fight, warrior)
    if works is Working.LIGHT:
        return not sees_in_the_dark(subject) and light_at(fight, subject, subject.cell) > Light.BRIGHT
    if works is Working.HEAL:
        return in_danger(subject) or sum(subject.lost.values()) > 2
    if works is Working.VIGOR:
        return subject.exertion > 0
    if works is Working.BEFUDDLE:
        return not any(foe.engaged for foe in fight.known_foes(warrior))
    return subject is not warrior


def _worth_flying(fight: Fight, warrior: Warrior, option: Option) -> bool:
    """A light flier lives by swooping. One that can hold its own on the ground flies only to get there."""
    nearest = min((fight.gap(warrior, foe) for foe in fight.known_foes(warrior) if foe.active), default=0)
    mighty = warrior.profile.has(Ability.FORMIDABLE_NATURAL_WEAPONS)
    if warrior.aloft:
        return mighty and nearest <= warrior.reach.cells
    return not mighty or nearest > move_cells(fight, warrior)


def _destination(fight: Fight, warrior: Warrior, question: Question) -> Option | None:
    """A lancer's run must be a whole one, and end where no foe can walk up and spoil the charge."""
    foes, walk = [foe for foe in fight.known_foes(warrior) if foe.active], move_cells(fight, warrior)

    def room(option: Option) -> int:
        return min(fight.gap(warrior, foe, option.cell) for foe in foes)

    runs = [option for option in question.options if len(option.path) > walk]
    if runs and foes and can_couch_a_lance(warrior):
        return min(runs, key=lambda option: abs(room(option) - _ROOM_FOR_A_CHARGE))
    return _approach(fight, warrior, question)


def _counter_spell(fight: Fight, warrior: Warrior, question: Question) -> Option | None:
    return None if question.context.works in HOSTILE else question.first(Intent.PASS)


def _best_attack(fight: Fight, question: Question) -> Option | None:
    attacks = [option for option in question.options if option.intent is Intent.ATTACK]
    expected = [told.expected_damage if (told := forecast(fight, question, o)) else 0.0 for o in attacks]
    return attacks[expected.index(max(expected))] if attacks and max(expected) > 0 else None


def _approach(fight: Fight, warrior: Warrior, question: Question) -> Option | None:
    foes, span = [foe for foe in fight.known_foes(warrior) if foe.active], fight.board.grid.span
    moves = {
        option.cell: option for option in question.options if option.intent is Intent.MOVE and option.cell
    }
    if not foes or not moves:
        return None
    return moves[min(moves, key=lambda cell: min(span(cell, foe.cell) for foe in foes))]


def _defense(fight: Fight, warrior: Warrior, question: Question) -> Option | None:
    """Parry hits, and fumbles for their effects. Evade or spend luck only against a grave blow."""
    exchange: Exchange = question.context
    parry, dodge, decline = (
        _with_verb(question, "parry"),
        _with_verb(question, "evade"),
        question.first(Intent.PASS),
    )
    if not exchange.attack.succeeded:
        opening = exchange.attack.level is Level.FUMBLE or (warrior.delaying and not warrior.points)
        return parry if parry and opening else decline
    if ward := _with_verb(question, "ward-location"):
        return ward
    grave = exchange.attack.level is Level.CRITICAL or blow_worth(exchange) > 0.3
    if parry and (parry.price != LUCK or grave):
        return parry
    if dodge and dodge.price != LUCK and isinstance(dodge.value, Defense):
        clear = chance_to_withstand(dodge.value.skill, exchange.attack)
        if not dodge.value.falls or warrior.prone or (grave and clear > 0.3):
            return dodge
    return (_with_verb(question, "use-luck") if grave else None) or decline


def _effect(fight: Fight, warrior: Warrior, question: Question) -> Option:
    return max(question.options, key=lambda option: worth(option.value) if option.value else 0.0)


def _location(fight: Fight, warrior: Warrior, question: Question) -> Option:
    return max(
        question.options, key=lambda option: wound_worth(fight.fighters[option.target or ""], *option.value)
    )


def _luck(fight: Fight, warrior: Warrior, question: Question) -> Option | None:
    """Keep the last point for when the fighter itself is at stake."""
    best = question.options[0]
    threshold = 0.3 if question.context.grave else 0.6 if warrior.luck > 1 else 2
    return best if best.value >= threshold else question.first(Intent.PASS)


def _contest(fight: Fight, warrior: Warrior, question: Question) -> Option | None:
    contest: Contest = question.context
    hold, strike = _with_verb(question, "hold-distance"), _with_verb(question, "strike")
    theirs = longest_item(contest.mover)
    keeping_off = theirs is not None and held_off(fight, contest.mover, theirs.weapon, warrior)
    matters = contest.way == "open" or (contest.way == "close" and keeping_off)
    if strike and not (hold and matters and hold.value > strike.value):
        return strike
    return hold if matters else question.first(Intent.PASS)


def _interrupt(fight: Fight, warrior: Warrior, question: Question) -> Option | None:
    """Keep the last point for a parry if the blow is coming this way."""
    declared = question.context
    threatened = declared is not None and declared.target == warrior.id and not warrior.points
    return question.first(Intent.PASS) if threatened else question.options[0]


def _ward(fight: Fight, warrior: Warrior, question: Question) -> Option:
    def exposure(name: str) -> float:
        place = warrior.body.locations[name]
        return (
            (place.roll[1] - place.roll[0] + 2)
            * (1 + place.vital)
            / max(1, warrior.hit_points(name) + warrior.armor(name))
        )

    return max(question.options, key=lambda option: sum(map(exposure, option.value[1])))


def _facing(fight: Fight, warrior: Warrior, question: Question) -> Option:
    foes, span = fight.opponents(warrior) or fight.known_foes(warrior), fight.board.grid.span
    return min(
        question.options, key=lambda option: sum(span(option.cell or warrior.cell, foe.cell) for foe in foes)
    )


_GIFTS: dict[str, Callable[[Fight, Warrior, Option], bool]] = {
    "assess-situation": lambda fight, warrior, _: len(fight.known_foes(warrior)) < len(fight.foes(warrior)),
    "cast-magic": _worth_casting,
    "first-aid": lambda fight, warrior, option: in_danger(fight.fighters[option.target or warrior.id]),
    "fly": _worth_flying,
    "intimidate": lambda _, warrior, __: warrior.profile.has(Ability.TERRIFYING) or not warrior.engaged,
    "leap": lambda _, warrior, __: warrior.profile.has(Ability.LEAPER),
}

_ADVICE: dict[str, Advice] = {
    "action": _action,
    "advance": lambda fight, _, question: _best_attack(fight, question),
    "charge": lambda _, __, question: question.options[0 if question.options[0].value else 1],
    "contest": _contest,
    "counter": lambda _, __, question: question.option("counter:choose-location"),
    "defense": _defense,
    "demand": lambda _, warrior, question: question.first(Intent.GIVE_UP if beaten(warrior) else Intent.PASS),
    "counter-spell": _counter_spell,
    "destination": _destination,
    "effect": _effect,
    "facing": _facing,
    "interrupt": _interrupt,
    "location": _location,
    "luck": _luck,
    "ward": _ward,
}
