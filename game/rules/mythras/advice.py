"""A sound answer to each question, by rule of thumb. Where none is listed, the rule put the best first."""

from __future__ import annotations

from collections.abc import Callable

from game.core.questions import Intent, Option, Question
from game.rules.mythras.actions.ranging import Contest
from game.rules.mythras.actions.speaking import in_danger, outnumbered
from game.rules.mythras.arms import longest_item
from game.rules.mythras.defenses import Defense
from game.rules.mythras.effects.worth import blow_worth, worth, wound_worth
from game.rules.mythras.engagement import held_off
from game.rules.mythras.exchange import Exchange
from game.rules.mythras.forecasts import forecast
from game.rules.mythras.gear import Working
from game.rules.mythras.prices import LUCK
from game.rules.mythras.rolls import Level, chance_to_withstand
from game.rules.mythras.state import Fight, Warrior

Advice = Callable[[Fight, Warrior, Question], Option | None]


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
    for option in question.options:
        if option.verb == "cast-magic" and option.intent is not Intent.ATTACK and not warrior.engaged:
            subject, works = fight.fighters[option.target or ""], option.value.works
            useless = works is Working.DARKNESS or (works is Working.BEFUDDLE and subject.engaged)
            if not useless and (
                works is not Working.HEAL or in_danger(subject) or sum(subject.lost.values()) > 2
            ):
                return option
        if option.verb == "first-aid" and in_danger(fight.fighters[option.target or ""]):
            return option
        if option.verb == "intimidate" and (option.label == "Terrify" or not warrior.engaged):
            return option
    return None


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
    """Parry hits, and fumbles for their effects. Evade or spend luck only against a blow that could end it."""
    exchange: Exchange = question.context
    parry, dodge, decline = (
        _with_verb(question, "parry"),
        _with_verb(question, "evade"),
        question.first(Intent.PASS),
    )
    if not exchange.attack.succeeded:
        opening = exchange.attack.level is Level.FUMBLE or (warrior.delaying and not warrior.points)
        return parry if parry and opening else decline
    grave = exchange.attack.level is Level.CRITICAL or blow_worth(exchange) > 0.3
    if parry and (parry.cost != LUCK or grave):
        return parry
    if dodge and dodge.cost != LUCK and isinstance(dodge.value, Defense):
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


_ADVICE: dict[str, Advice] = {
    "action": _action,
    "advance": lambda fight, _, question: _best_attack(fight, question),
    "charge": lambda _, __, question: question.options[0 if question.options[0].value else 1],
    "contest": _contest,
    "counter": lambda _, __, question: question.option("counter:choose-location"),
    "defense": _defense,
    "demand": lambda fight, warrior, question: question.first(
        Intent.GIVE_UP if outnumbered(fight, warrior) else Intent.PASS
    ),
    "destination": _approach,
    "effect": _effect,
    "facing": _facing,
    "interrupt": _interrupt,
    "location": _location,
    "luck": _luck,
    "ward": _ward,
}
