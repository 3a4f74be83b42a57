"""A sound answer to each question, by rule of thumb. Where none is listed, the rule put the best first."""

from __future__ import annotations

from collections.abc import Callable

from game.core.questions import Intent, Option, Question
from game.rules.mythras.content.characters import Ability
from game.rules.mythras.content.gear import SpellEffect
from game.rules.mythras.content.ladders import Light
from game.rules.mythras.odds.forecasts import forecast
from game.rules.mythras.play.action_points import LUCK
from game.rules.mythras.play.actions.change_range import Contest
from game.rules.mythras.play.actions.first_aid import in_danger
from game.rules.mythras.play.actions.magic import HOSTILE
from game.rules.mythras.play.engagement import held_off
from game.rules.mythras.play.exchange import Defense, Exchange
from game.rules.mythras.play.movement import move_cells
from game.rules.mythras.play.rolls import Level, chance_to_withstand
from game.rules.mythras.play.skills import light_at
from game.rules.mythras.play.targets import can_couch_a_lance
from game.rules.mythras.play.weapons import longest_item
from game.rules.mythras.state import Battle, Fighter
from game.rules.mythras.tactics.effects import blow_worth, worth, wound_worth
from game.rules.mythras.tactics.ploys import beaten, gloom_helps, keeps_up_darkness, sees_in_the_dark

Advice = Callable[[Battle, Fighter, Question], Option | None]
_ROOM_FOR_A_CHARGE = 14
_MAGIC_IN_RESERVE = 0.7
"""The share that is never spent on Darkness, which a foe's Light can end as often as it is cast."""


def suggest(battle: Battle, question: Question) -> Option:
    advice = _ADVICE.get(question.kind)
    fighter = battle.fighters[question.fighter or ""]
    return (advice and advice(battle, fighter, question)) or question.options[0]


def _with_verb(question: Question, *verbs: str) -> Option | None:
    return next((option for verb in verbs for option in question.options if option.verb == verb), None)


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
    begun = [option for option in needs if fighter.task and option.id == fighter.task.option]
    return next(iter(begun or needs), None)


def _gift(battle: Battle, fighter: Fighter, question: Question) -> Option | None:
    gifts = (option for option in question.options if option.verb in _GIFTS)
    return next((option for option in gifts if _GIFTS[option.verb](battle, fighter, option)), None)


def _worth_casting(battle: Battle, fighter: Fighter, option: Option) -> bool:
    subject, works = battle.fighters[option.target or ""], option.value.works
    if fighter.engaged or option.intent is Intent.ATTACK:
        return False
    if works is SpellEffect.DARKNESS:
        flush = fighter.magic > _MAGIC_IN_RESERVE * fighter.profile.stats.POW
        return flush and gloom_helps(battle, subject) and not keeps_up_darkness(battle, fighter)
    if works is SpellEffect.LIGHT:
        return not sees_in_the_dark(subject) and light_at(battle, subject, subject.cell) > Light.BRIGHT
    if works is SpellEffect.HEAL:
        return in_danger(subject) or sum(subject.lost.values()) > 2
    if works is SpellEffect.VIGOR:
        return subject.exertion > 0
    if works is SpellEffect.BEFUDDLE:
        return not any(foe.engaged for foe in battle.known_foes(fighter))
    return subject is not fighter


def _worth_flying(battle: Battle, fighter: Fighter, option: Option) -> bool:
    """A light flier lives by swooping. One that can hold its own on the ground flies only to get there."""
    nearest = min((battle.gap(fighter, foe) for foe in battle.known_foes(fighter) if foe.active), default=0)
    mighty = fighter.profile.has(Ability.FORMIDABLE_NATURAL_WEAPONS)
    if fighter.aloft:
        return mighty and nearest <= fighter.reach.cells
    return not mighty or nearest > move_cells(battle, fighter)


def _destination(battle: Battle, fighter: Fighter, question: Question) -> Option | None:
    """A lancer's run must be a whole one, and end where no foe can walk up and spoil the charge."""
    foes, walk = [foe for foe in battle.known_foes(fighter) if foe.active], move_cells(battle, fighter)

    def room(option: Option) -> int:
        return min(battle.gap(fighter, foe, option.cell) for foe in foes)

    runs = [option for option in question.options if len(option.path) > walk]
    if runs and foes and can_couch_a_lance(fighter):
        return min(runs, key=lambda option: abs(room(option) - _ROOM_FOR_A_CHARGE))
    return _approach(battle, fighter, question)


def _counter_spell(battle: Battle, fighter: Fighter, question: Question) -> Option | None:
    return None if question.context.works in HOSTILE else question.first(Intent.PASS)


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


def _defense(battle: Battle, fighter: Fighter, question: Question) -> Option | None:
    """Parry hits, and fumbles for their effects. Evade or spend luck only against a grave blow."""
    exchange: Exchange = question.context
    parry, dodge, decline = (
        _with_verb(question, "parry"),
        _with_verb(question, "evade"),
        question.first(Intent.PASS),
    )
    if not exchange.attack.succeeded:
        opening = exchange.attack.level is Level.FUMBLE or (fighter.delaying and not fighter.points)
        return parry if parry and opening else decline
    if ward := _with_verb(question, "ward-location"):
        return ward
    grave = exchange.attack.level is Level.CRITICAL or blow_worth(exchange) > 0.3
    if parry and (parry.price != LUCK or grave):
        return parry
    if dodge and dodge.price != LUCK and isinstance(dodge.value, Defense):
        clear = chance_to_withstand(dodge.value.skill, exchange.attack)
        if not dodge.value.falls or fighter.prone or (grave and clear > 0.3):
            return dodge
    return (_with_verb(question, "use-luck") if grave else None) or decline


def _effect(battle: Battle, fighter: Fighter, question: Question) -> Option:
    return max(question.options, key=lambda option: worth(option.value) if option.value else 0.0)


def _location(battle: Battle, fighter: Fighter, question: Question) -> Option:
    return max(
        question.options, key=lambda option: wound_worth(battle.fighters[option.target or ""], *option.value)
    )


def _luck(battle: Battle, fighter: Fighter, question: Question) -> Option | None:
    """Keep the last point for when the fighter itself is at stake."""
    best = question.options[0]
    threshold = 0.3 if question.context.grave else 0.6 if fighter.luck > 1 else 2
    return best if best.value >= threshold else question.first(Intent.PASS)


def _contest(battle: Battle, fighter: Fighter, question: Question) -> Option | None:
    contest: Contest = question.context
    hold, strike = _with_verb(question, "hold-distance"), _with_verb(question, "strike")
    theirs = longest_item(contest.mover)
    keeping_off = theirs is not None and held_off(battle, contest.mover, theirs.weapon, fighter)
    matters = contest.way == "open" or (contest.way == "close" and keeping_off)
    if strike and not (hold and matters and hold.value > strike.value):
        return strike
    return hold if matters else question.first(Intent.PASS)


def _interrupt(battle: Battle, fighter: Fighter, question: Question) -> Option | None:
    """Keep the last point for a parry if the blow is coming this way."""
    declared = question.context
    threatened = declared is not None and declared.target == fighter.id and not fighter.points
    return question.first(Intent.PASS) if threatened else question.options[0]


def _ward(battle: Battle, fighter: Fighter, question: Question) -> Option:
    def exposure(name: str) -> float:
        place = fighter.body.locations[name]
        return (
            (place.roll[1] - place.roll[0] + 2)
            * (1 + place.vital)
            / max(1, fighter.hit_points(name) + fighter.armor(name))
        )

    return max(question.options, key=lambda option: sum(map(exposure, option.value[1])))


def _facing(battle: Battle, fighter: Fighter, question: Question) -> Option:
    foes, span = battle.opponents(fighter) or battle.known_foes(fighter), battle.board.grid.span
    return min(
        question.options, key=lambda option: sum(span(option.cell or fighter.cell, foe.cell) for foe in foes)
    )


_GIFTS: dict[str, Callable[[Battle, Fighter, Option], bool]] = {
    "assess-situation": lambda battle, fighter, _: (
        len(battle.known_foes(fighter)) < len(battle.foes(fighter))
    ),
    "cast-magic": _worth_casting,
    "first-aid": lambda battle, fighter, option: in_danger(battle.fighters[option.target or fighter.id]),
    "fly": _worth_flying,
    "intimidate": lambda _, fighter, __: fighter.profile.has(Ability.TERRIFYING) or not fighter.engaged,
    "leap": lambda _, fighter, __: fighter.profile.has(Ability.LEAPER),
}


_ADVICE: dict[str, Advice] = {
    "action": _action,
    "advance": lambda battle, _, question: _best_attack(battle, question),
    "charge": lambda _, __, question: question.options[0 if question.options[0].value else 1],
    "contest": _contest,
    "counter": lambda _, __, question: question.option("counter:choose-location"),
    "defense": _defense,
    "demand": lambda _, fighter, question: question.first(Intent.GIVE_UP if beaten(fighter) else Intent.PASS),
    "counter-spell": _counter_spell,
    "destination": _destination,
    "effect": _effect,
    "facing": _facing,
    "interrupt": _interrupt,
    "location": _location,
    "luck": _luck,
    "ward": _ward,
}
