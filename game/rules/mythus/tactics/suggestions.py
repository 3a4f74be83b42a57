"""A rule of thumb for every question."""

from __future__ import annotations

from collections.abc import Iterable

from game.core.questions import Intent, Option, Question
from game.rules.common.handlers import Handlers
from game.rules.common.movement import step_toward
from game.rules.mythus import odds
from game.rules.mythus.content import Casting, CastingEffect
from game.rules.mythus.play import chances, reach, timing
from game.rules.mythus.play.actions import DODGE, SPEAK
from game.rules.mythus.play.attack import PARTING_BLOW, needs_every_action
from game.rules.mythus.play.castings import CAST
from game.rules.mythus.play.declaration import DECLARE, FREE_ACTION, NEXT_ACT, RE_AIM
from game.rules.mythus.play.defense import PARRY, Hit
from game.rules.mythus.play.movement import RUN_TO
from game.rules.mythus.play.stances import STANCE_VERBS
from game.rules.mythus.play.weapon_actions import ATTACK
from game.rules.mythus.state import Battle, Fighter

_CLEAR_EDGE = 15
"""A gap in BAC that is worth taking a stance over."""
_CAN_AFFORD_CAUTION = 45
"""Below this BAC, a Defensive stance leaves too little chance of ever hitting back."""


_suggestions = Handlers[Battle, Fighter, Option | None]()


def suggest(battle: Battle, question: Question) -> Option:
    return _suggestions(battle, question) or question.options[0]


@_suggestions.on(DECLARE)
@_suggestions.on(NEXT_ACT)
@_suggestions.on(FREE_ACTION)
@_suggestions.on(RE_AIM)
def _act(battle: Battle, fighter: Fighter, question: Question) -> Option:
    options = question.options
    walks = [option for option in options if option.intent is Intent.MOVE and option.cell]
    shoots = any(weapon.range for weapon in fighter.held) and fighter.strikes > 0
    return (
        next(filter(SPEAK.matches, options), None)
        or _stance(battle, fighter, question)
        or _healing(battle, fighter, question)
        or _best_attack(battle, question)
        or question.first(Intent.READY)
        or question.first(Intent.OBJECTIVE)
        or _quickening(battle, fighter, question)
        or (None if shoots else _approach(battle, fighter, walks))
        or next((o for o in options if DODGE.matches(o) and reach.engagers(battle, fighter)), None)
        or question.first(Intent.PASS)
        or options[0]
    )


def _stance(battle: Battle, fighter: Fighter, question: Question) -> Option | None:
    """An equal shift favours the worse fighter when it is upward, and the better when it is downward."""
    stances = {option.verb: option for option in question.options if option.verb in STANCE_VERBS}
    attacks = ATTACK.among(question.options)
    if not stances or not attacks:
        return None
    foes, own = reach.engagers(battle, fighter), chances.bac(fighter, attacks[0].payload.hands[0])
    if len(foes) > 1:
        pressed = 2 * fighter.damage >= fighter.profile.wound_level and battle.friends(fighter)
        return stances["defensive"] if pressed and own >= _CAN_AFFORD_CAUTION else None
    edge = own - chances.bac(foes[0], 0) if foes else -_CLEAR_EDGE
    if edge <= -_CLEAR_EDGE:
        return stances["offensive"]
    return stances["defensive"] if edge >= 2 * _CLEAR_EDGE else None


def _castings(question: Question, effect: CastingEffect) -> list[Option[Casting]]:
    return [option for option in CAST.among(question.options) if option.payload.effect is effect]


def _healing(battle: Battle, caster: Fighter, question: Question) -> Option | None:
    """For the worst hurt of those who have lost half their P, unless a foe is there to spoil it."""

    def hurt(option: Option) -> float:
        patient = battle.fighters[option.target or caster.id]
        return patient.damage / patient.profile.physical

    best = max(_castings(question, CastingEffect.HEAL), key=hurt, default=None)
    return best if best and hurt(best) >= 0.5 and not reach.engagers(battle, caster) else None


def _quickening(battle: Battle, caster: Fighter, question: Question) -> Option | None:
    for option in _castings(question, CastingEffect.QUICKEN):
        friend = battle.fighters[option.target or caster.id]
        if friend is not caster and friend.magick_ends <= battle.round and reach.engagers(battle, friend):
            return option
    return None


def expected_harm(battle: Battle, question: Question, option: Option) -> tuple[float, float]:
    """The mean PD, and what share of felling the target that is for each turn taken."""
    forecast = odds.forecast(battle, question, option)
    turns = option.payload.turns if CAST.matches(option) else 1
    assert forecast and option.target
    damage, target = forecast.expected_damage, battle.fighters[option.target]
    return damage, damage / turns / target.damage_to_fall


def _best_attack(battle: Battle, question: Question) -> Option | None:
    attacks = [option for option in question.options if option.intent is Intent.ATTACK]
    if len(attacks) > 1:
        return max(attacks, key=lambda option: expected_harm(battle, question, option)[1])
    return next(iter(attacks), None)


@_suggestions.on(RUN_TO)
def _run(battle: Battle, fighter: Fighter, question: Question[None]) -> Option | None:
    return _approach(battle, fighter, question.options)


def _approach(battle: Battle, fighter: Fighter, walks: Iterable[Option]) -> Option | None:
    return step_toward(battle.board, [foe.cell for foe in battle.known_foes(fighter)], walks, fighter.cell)


@_suggestions.on(PARRY)
def _parry(battle: Battle, defender: Fighter, question: Question[int | None, Hit]) -> Option:
    options = {option.payload: option for option in question.options}
    hands = [hand for hand in options if hand is not None]
    return options[odds.sensible_parry(battle, question.context, hands, timing.attacks_to_spare)]


@_suggestions.on(PARTING_BLOW)
def _parting_blow(battle: Battle, fighter: Fighter, question: Question) -> Option | None:
    return question.first(Intent.PASS) if needs_every_action(fighter) else None
