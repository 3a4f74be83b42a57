"""Rules of thumb. Every action is valued in Resolve, so that a Stunt can be weighed against an attack."""

from __future__ import annotations

from dataclasses import replace

from game.core.map.grid import Cell
from game.core.map.paths import explore
from game.core.questions import Intent, Option, Question
from game.rules.mythwatch.attacks import Attack, plan, ways_to_attack
from game.rules.mythwatch.barrels import Spill, spills, swept
from game.rules.mythwatch.forecasts import forecast
from game.rules.mythwatch.heart import rally_gain
from game.rules.mythwatch.reach import touches
from game.rules.mythwatch.resolve import DISMAY, shaken_by
from game.rules.mythwatch.state import Combatant, Fight
from game.rules.mythwatch.stunts import worst_landing

_WORTH_A_POINT = 0.6
"""A Stunt that promises less is not worth giving up a Move for."""
_CLEARLY_BETTER = 1.15
_BREAKING = 3.0
_KNOCKDOWN = 1.5
_THIRD_POINT = 1.0
_TIE_BREAK = 0.01
_HEALING = 0.7
"""Resolve restored counts for less than Resolve taken, since it does not shorten the fight."""


def suggest(fight: Fight, question: Question) -> Option:
    fighter, options = fight.fighters[str(question.fighter)], question.options
    if question.kind == "action":
        return _action(fight, fighter, question)
    if question.kind == "spill":
        return max(options, key=lambda option: _spill_worth(fight, fighter, option.value))
    if question.kind == "push":
        cell = worst_landing(fight, question.context, [option.cell for option in options if option.cell])
        return next(option for option in options if option.cell == cell)
    return max(options, key=lambda option: _attack_worth(option.value) if option.value else 0.0)


def _action(fight: Fight, fighter: Combatant, question: Question) -> Option:
    options = question.options
    recover = next((option for option in options if option.verb == "recover"), None)
    if recover and _dares_recover(fight, fighter):
        return recover
    attacks = [(_attack_worth(o.value), o) for o in options if isinstance(o.value, Attack)]
    stunts = [
        (_stunt_worth(fight, fighter, option), option)
        for option in options
        if option.verb == "rally" or (option.intent is Intent.HINDER and not fighter.broken)
    ]
    attack_worth, attack = max(attacks, key=lambda pair: pair[0], default=(0.0, None))
    stunt_worth, stunt = max(stunts, key=lambda pair: pair[0], default=(0.0, None))
    if stunt and stunt_worth > max(attack_worth * _CLEARLY_BETTER, 0 if attack else _WORTH_A_POINT):
        return stunt
    return (
        (attack if attack_worth else None)
        or question.first(Intent.OBJECTIVE)
        or question.first(Intent.READY)
        or (None if fighter.broken else _advance(fight, fighter, question))
        or question.option("end-turn")
    )


def _dares_recover(fight: Fight, fighter: Combatant) -> bool:
    """Not while being Broken again would take a friend down too, unless the fight is lost without it."""
    friends = shaken_by(fight, fighter)
    return all(ally.resolve > DISMAY for ally in friends) or all(ally.resolve <= DISMAY for ally in friends)


def _attack_worth(attack: Attack) -> float:
    left = attack.target.resolve
    return sum(p * (loss if loss < left else left + _BREAKING) for loss, p in attack.losses.items() if loss)


def _stunt_worth(fight: Fight, fighter: Combatant, option: Option) -> float:
    chance: float = option.value.check.chance
    if option.cell:
        return chance * max(_spill_worth(fight, fighter, way) for way in spills(fight, fighter, option.cell))
    other = fight.fighters[str(option.target)]
    if option.verb == "shove":
        odds = forecast(fight, fighter, option)
        return min(odds.expected_damage, chance * (other.resolve + _BREAKING)) if odds else 0.0
    if option.verb == "trip":
        return chance * _prone_worth(fight, fighter, other)
    if option.verb == "throw-sand":
        return chance * _dazzle_worth(fight, fighter, other)
    gain = rally_gain(fighter, other)
    lifted = other.worn and not replace(other, resolve=other.resolve + gain).worn
    return chance * (gain * _HEALING + lifted * _THIRD_POINT) if other.worn else 0.0


def _prone_worth(fight: Fight, fighter: Combatant, foe: Combatant) -> float:
    """What a point less of Defence adds to the attacks that are likely to follow."""
    worth, fallen = 0.0, replace(foe, prone=True)
    for ally in (fighter, *fight.friends(fighter)):
        for attack in ways_to_attack(fight, ally, foe, ally.profile.weapons)[: ally.able]:
            gain = plan(fight, ally, fallen, attack.weapon).expected - attack.expected
            worth += gain * (fight.points(fighter) - 1 if ally is fighter else 1)
    return worth


def _dazzle_worth(fight: Fight, fighter: Combatant, foe: Combatant) -> float:
    weapon, blinded = foe.profile.weapons[0], replace(foe, dazzled=True)
    return foe.able * (
        plan(fight, foe, fighter, weapon).expected - plan(fight, blinded, fighter, weapon).expected
    )


def _spill_worth(fight: Fight, fighter: Combatant, spill: Spill) -> float:
    """Those knocked down decide it; failing any, the water goes toward the enemy."""
    seen = [each for each in swept(fight, spill) if fight.visible(each, fighter.side)]
    felled = sum(1 if fight.hostile(fighter, each) else -1 for each in seen)
    nearest = min(
        (fight.board.grid.span(spill[-1], foe.cell) for foe in fight.known_foes(fighter)), default=0
    )
    return felled * _KNOCKDOWN - nearest * _TIE_BREAK


def _advance(fight: Fight, fighter: Combatant, question: Question) -> Option | None:
    """Whatever leaves the shortest walk to an enemy: a Move, a leap, getting past someone, or a door."""
    board, foes = fight.board, fight.known_foes(fighter)
    if not foes or any(touches(fight, fighter, fight.cells(foe)) for foe in foes):
        return None
    ways: dict[Cell, Option | None] = {fighter.cell: None}
    for option in question.options:
        if option.intent is Intent.MOVE and option.cell and not board[option.cell].hazard:
            ways.setdefault(option.cell, option)
    steps = explore(board, [foe.cell for foe in foes], 4 * len(board.terrain), goals=ways).costs
    nearest = next(reversed(steps))
    for option in question.options:
        if option.verb == "interact" and option.cell and nearest not in ways and not board.fits(option.cell):
            return option
        if option.verb == "change-places" and nearest == fighter.cell:
            beyond = fight.fighters[str(option.target)].cell
            if steps.get(beyond, steps[nearest]) < steps[nearest]:
                return option
    return ways.get(nearest)
