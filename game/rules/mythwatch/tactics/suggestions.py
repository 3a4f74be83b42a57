"""Rules of thumb. Every action is valued in Resolve, so that a Stunt can be weighed against an attack."""

from __future__ import annotations

from dataclasses import replace

from game.core.map.distances import distances
from game.core.questions import ACTION, Intent, Option, Question
from game.rules.common.handlers import Handlers
from game.rules.common.interact import INTERACT
from game.rules.common.movement import PUSH, step_toward
from game.rules.mythwatch.play.attack import (
    ATTACK,
    CLEAVE,
    SENTINEL,
    WEAPON,
    Attack,
    plan,
    ways_to_attack,
)
from game.rules.mythwatch.play.barrels import SPILL, TIP_BARREL, Spill, spills, swept
from game.rules.mythwatch.play.movement import CHANGE_PLACES
from game.rules.mythwatch.play.reach import touches
from game.rules.mythwatch.play.recovery import RALLY, RECOVER, rally_gain
from game.rules.mythwatch.play.resolve import DISMAY, shaken_by
from game.rules.mythwatch.play.stunts import SHOVE, THROW_SAND, TRIP, Stunt, worst_landing
from game.rules.mythwatch.play.turns import ACTIONS
from game.rules.mythwatch.state import Battle, Fighter

_WORTH_A_POINT = 0.6
"""A Stunt that promises less is not worth giving up a Move for."""
_CLEARLY_BETTER = 1.15
_BREAKING = 3.0
_KNOCKDOWN = 1.5
_THIRD_POINT = 1.0
_TIE_BREAK = 0.01
_HEALING = 0.7
"""Resolve restored counts for less than Resolve taken, since it does not shorten the fight."""


_suggestions = Handlers[Battle, Fighter, Option]()


def suggest(battle: Battle, question: Question) -> Option:
    return _suggestions(battle, question) or question.options[0]


@_suggestions.on(WEAPON)
@_suggestions.on(CLEAVE)
@_suggestions.on(SENTINEL)
def _best_attack(battle: Battle, fighter: Fighter, question: Question[Attack | None]) -> Option:
    return max(question.options, key=lambda option: _attack_worth(option.payload) if option.payload else 0.0)


@_suggestions.on(SPILL)
def _best_spill(battle: Battle, fighter: Fighter, question: Question[Spill]) -> Option:
    return max(question.options, key=lambda option: _spill_worth(battle, fighter, option.payload))


@_suggestions.on(PUSH)
def _hardest_landing(battle: Battle, fighter: Fighter, question: Question[None, str]) -> Option:
    by_cell = {option.cell: option for option in question.options if option.cell}
    return by_cell[worst_landing(battle, battle.fighters[question.context], list(by_cell))]


@_suggestions.on(ACTION)
def _action(battle: Battle, fighter: Fighter, question: Question) -> Option:
    options = question.options
    if (recover := RECOVER.among(options)) and _dares_recover(battle, fighter):
        return recover[0]
    attacks = [(_attack_worth(option.payload), option) for option in ATTACK.among(options)]
    tricks = (RALLY,) if fighter.broken else (SHOVE, TRIP, THROW_SAND, RALLY, TIP_BARREL)
    stunts = [(_stunt_worth(battle, fighter, o), o) for trick in tricks for o in trick.among(options)]
    attack_worth, attack = max(attacks, key=lambda pair: pair[0], default=(0.0, None))
    stunt_worth, stunt = max(stunts, key=lambda pair: pair[0], default=(0.0, None))
    if stunt and stunt_worth > max(attack_worth * _CLEARLY_BETTER, 0 if attack else _WORTH_A_POINT):
        return stunt
    return (
        (attack if attack_worth else None)
        or question.first(Intent.OBJECTIVE)
        or question.first(Intent.READY)
        or (None if fighter.broken else _advance(battle, fighter, question))
        or question.option("end-turn")
    )


def _dares_recover(battle: Battle, fighter: Fighter) -> bool:
    """Not while being Broken again would take a friend down too, unless the fight is lost without it."""
    friends = shaken_by(battle, fighter)
    return all(ally.resolve > DISMAY for ally in friends) or all(ally.resolve <= DISMAY for ally in friends)


def _attack_worth(attack: Attack) -> float:
    left = attack.target.resolve
    return sum(p * (loss if loss < left else left + _BREAKING) for loss, p in attack.losses.items() if loss)


def _stunt_worth(battle: Battle, fighter: Fighter, option: Option[Stunt]) -> float:
    chance = option.payload.check.chance
    if option.cell:
        return chance * max(
            _spill_worth(battle, fighter, way) for way in spills(battle, fighter, option.cell)
        )
    other = battle.fighters[str(option.target)]
    if SHOVE.matches(option):
        odds = ACTIONS.forecast(battle, fighter, option)
        return min(odds.expected_damage, chance * (other.resolve + _BREAKING)) if odds else 0.0
    if TRIP.matches(option):
        return chance * _prone_worth(battle, fighter, other)
    if THROW_SAND.matches(option):
        return chance * _dazzle_worth(battle, fighter, other)
    gain = rally_gain(fighter, other)
    lifted = other.worn and not replace(other, resolve=other.resolve + gain).worn
    return chance * (gain * _HEALING + lifted * _THIRD_POINT) if other.worn else 0.0


def _prone_worth(battle: Battle, fighter: Fighter, foe: Fighter) -> float:
    """What a point less of Defence adds to the attacks that are likely to follow."""
    worth, fallen = 0.0, replace(foe, prone=True)
    for ally in (fighter, *battle.friends(fighter)):
        for attack in ways_to_attack(battle, ally, foe, ally.profile.weapons)[: ally.able]:
            gain = plan(battle, ally, fallen, attack.weapon).expected - attack.expected
            worth += gain * (battle.points(fighter) - 1 if ally is fighter else 1)
    return worth


def _dazzle_worth(battle: Battle, fighter: Fighter, foe: Fighter) -> float:
    weapon, blinded = foe.profile.weapons[0], replace(foe, dazzled=True)
    if any(friend.hidden for friend in battle.friends(foe)):
        battle = battle.without_the_hidden()
        fighter, foe = battle.fighters.get(fighter.id, fighter), battle.fighters[foe.id]
    return foe.able * (
        plan(battle, foe, fighter, weapon).expected - plan(battle, blinded, fighter, weapon).expected
    )


def _spill_worth(battle: Battle, fighter: Fighter, spill: Spill) -> float:
    """Those knocked down decide it; failing any, the water goes toward the enemy."""
    seen = [each for each in swept(battle, spill) if battle.visible(each, fighter.side)]
    felled = sum(1 if battle.hostile(fighter, each) else -1 for each in seen)
    nearest = min(
        (battle.board.grid.span(spill[-1], foe.cell) for foe in battle.known_foes(fighter)), default=0
    )
    return felled * _KNOCKDOWN - nearest * _TIE_BREAK


def _advance(battle: Battle, fighter: Fighter, question: Question) -> Option | None:
    """Whatever leaves the shortest walk to an enemy: a Move, a leap, getting past someone, or a door."""
    board, foes = battle.board, battle.known_foes(fighter)
    if not foes or any(touches(battle, fighter, battle.cells(foe)) for foe in foes):
        return None
    ends, options = [foe.cell for foe in foes], question.options
    moves = (o for o in options if o.intent is Intent.MOVE and o.cell and not board[o.cell].hazard)
    if move := step_toward(board, ends, moves, staying=fighter.cell):
        return move
    walk = distances(board, ends)
    if (from_here := walk.cost(fighter.cell)) is None:
        return next((o for o in options if o.verb == INTERACT.id and o.cell and not board.fits(o.cell)), None)
    for option in CHANGE_PLACES.among(options):
        from_there = walk.cost(battle.fighters[str(option.target)].cell)
        if from_there is not None and from_there < from_here:
            return option
    return None
