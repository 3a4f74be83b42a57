"""A rule of thumb for every question."""

from __future__ import annotations

from game.core.dice import mean
from game.core.events import Result
from game.core.questions import Intent, Option, Question, Role
from game.rules.common.tactics import nearest_to
from game.rules.mythus import odds
from game.rules.mythus.content import Casting, CastingEffect
from game.rules.mythus.play import chances, reach, timing
from game.rules.mythus.play.chances import Attack
from game.rules.mythus.play.weapon_actions import Swing
from game.rules.mythus.state import Battle, Fighter

_CLEAR_EDGE = 15
"""A gap in BAC that is worth taking a stance over."""
_CAN_AFFORD_CAUTION = 45
"""Below this BAC, a Defensive stance leaves too little chance of ever hitting back."""


def suggest(battle: Battle, question: Question) -> Option:
    if question.fighter is None:
        return question.options[0]
    fighter = battle.fighters[question.fighter]
    if question.role is Role.ACTION:
        return _act(battle, fighter, question)
    if question.kind == "parry":
        return _parry(battle, fighter, question)
    if question.kind == "run":
        return _approach(battle, fighter, list(question.options)) or question.options[0]
    return question.options[0]


def _act(battle: Battle, fighter: Fighter, question: Question) -> Option:
    options = question.options
    walks = [option for option in options if option.intent is Intent.MOVE and option.cell]
    shoots = any(weapon.range for weapon in fighter.held) and fighter.strikes > 0
    return (
        next((option for option in options if option.verb == "speak"), None)
        or _stance(battle, fighter, question)
        or _healing(battle, fighter, question)
        or _best_attack(battle, question)
        or question.first(Intent.READY)
        or question.first(Intent.OBJECTIVE)
        or _quickening(battle, fighter, question)
        or (None if shoots else _approach(battle, fighter, walks))
        or next((o for o in options if o.verb == "dodge" and reach.engagers(battle, fighter)), None)
        or question.first(Intent.PASS)
        or options[0]
    )


def _stance(battle: Battle, fighter: Fighter, question: Question) -> Option | None:
    """An equal shift favours the worse fighter when it is upward, and the better when it is downward."""
    stances = {
        option.verb: option for option in question.options if option.verb in ("offensive", "defensive")
    }
    swing = next((option.value for option in question.options if option.verb == "attack"), None)
    if not stances or not isinstance(swing, Swing):
        return None
    foes, own = reach.engagers(battle, fighter), chances.bac(fighter, swing.hands[0])
    if len(foes) > 1:
        pressed = 2 * fighter.damage >= fighter.profile.wound_level and battle.friends(fighter)
        return stances["defensive"] if pressed and own >= _CAN_AFFORD_CAUTION else None
    edge = own - chances.bac(foes[0], 0) if foes else -_CLEAR_EDGE
    if edge <= -_CLEAR_EDGE:
        return stances["offensive"]
    return stances["defensive"] if edge >= 2 * _CLEAR_EDGE else None


def _castings(question: Question, effect: CastingEffect) -> list[Option]:
    return [o for o in question.options if isinstance(o.value, Casting) and o.value.effect is effect]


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


def _best_attack(battle: Battle, question: Question) -> Option | None:
    def worth(option: Option) -> float:
        forecast = odds.forecast(battle, question, option)
        assert forecast and option.target
        target = battle.fighters[option.target]
        turns = option.value.turns if isinstance(option.value, Casting) else 1
        return forecast.expected_damage / turns / (target.profile.critical_level - target.damage)

    attacks = [option for option in question.options if option.intent is Intent.ATTACK]
    return max(attacks, key=worth) if len(attacks) > 1 else next(iter(attacks), None)


def _approach(battle: Battle, fighter: Fighter, walks: list[Option]) -> Option | None:
    """The walk that ends fewest steps from a foe; None if standing still is as good."""
    return nearest_to(battle, [foe.cell for foe in battle.known_foes(fighter)], walks, fighter.cell)


def _parry(battle: Battle, defender: Fighter, question: Question) -> Option:
    """Parry with an attack that is going spare. Otherwise weigh the PD saved against the blow given up."""
    attack: Attack
    attack, result = question.context
    *parries, take_hit = question.options
    threat = mean(odds.damage_of(attack.weapon.damage, attack.shift, special=result is Result.CRITICAL))
    if not threat:
        return take_hit
    for option in parries:
        if timing.attacks_to_spare(battle, defender, option.value):
            return option
    hand = parries[0].value
    saved = threat * chances.parry_needs(chances.parry_chance(defender, hand), result) / 100
    reply = chances.aim(battle, defender, attack.attacker, hand)
    given_up = odds.odds_of(reply.fac, 0, reply.weapon.damage, reply.shift).expected
    deadly = defender.damage + threat >= defender.profile.critical_level
    return parries[0] if deadly or saved >= given_up * 0.75 else take_hit
