"""A sound answer to every question, by rule of thumb and from what the asking side knows."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TypeVar

from game.core.map.grid import Cell
from game.core.map.terrain import Footing
from game.core.questions import ACTION, Intent, Option, Question
from game.rules.common.actions import Action
from game.rules.common.handlers import Handlers
from game.rules.common.movement import PUSH, push_cells, step_toward
from game.rules.common.tactics import as_seen
from game.rules.mythcraft.content import Ability, Condition, Weapon
from game.rules.mythcraft.play.abilities import (
    BOLSTER,
    HEAL,
    HINDER,
    KICK_SAND,
    RAGE,
    SET_TRAP,
    SHOVE,
    SUMMON,
    TRIP,
    VANISH,
)
from game.rules.mythcraft.play.action_points import allowance, bank_limit, banked
from game.rules.mythcraft.play.attack import ATTACK, attack_price, weapons_in_reach
from game.rules.mythcraft.play.attack_roll import aim
from game.rules.mythcraft.play.conditions import RINSE, STAND
from game.rules.mythcraft.play.damage import STABILISE
from game.rules.mythcraft.play.defense import DEFEND
from game.rules.mythcraft.play.movement import MOVE, RUN_TO, SLIP_TO, speed
from game.rules.mythcraft.play.reach import threatens, threats_to, unsteady
from game.rules.mythcraft.play.traps import TRAP_SITE
from game.rules.mythcraft.play.turns import END_TURN
from game.rules.mythcraft.play.unseen import SEARCH, SEARCH_RADIUS, clues
from game.rules.mythcraft.state import Battle, Fighter

P = TypeVar("P")

_NEAR = 8
"""Foes within this many cells may be upon a fighter by its next turn."""
_LONG_SHOT = 0.52
"""A trick with no better chance than this is not worth an attack."""


_suggestions = Handlers[Battle, Fighter, Option]()


def suggest(battle: Battle, question: Question) -> Option:
    """Dodges, Exploits and weapons need no handler, for each is offered best first."""
    return _suggestions(battle, question) or question.options[0]


@_suggestions.on(ACTION)
def _action(battle: Battle, fighter: Fighter, question: Question) -> Option:
    return _Turn(battle, fighter, question).best()


@_suggestions.on(RUN_TO)
@_suggestions.on(TRAP_SITE)
def _nearest_cell(battle: Battle, fighter: Fighter, question: Question[None]) -> Option:
    return _toward_foes(battle, fighter, question.options) or question.options[0]


@_suggestions.on(SLIP_TO)
def _place_to_lurk(battle: Battle, fighter: Fighter, question: Question[None]) -> Option:
    """As far from the nearest foe as one move can still make good."""
    foes, stride = battle.targets(fighter), speed(battle, fighter)
    return min(
        question.options,
        key=lambda o: abs(min((battle.gap(fighter, foe, o.cell) for foe in foes), default=0) - stride),
    )


@_suggestions.on(PUSH)
def _worst_landing(battle: Battle, fighter: Fighter, question: Question[None, str]) -> Option:
    return max(question.options, key=lambda option: _peril(battle, fighter, option.cell))


def _toward_foes(battle: Battle, fighter: Fighter, options: Sequence[Option]) -> Option | None:
    cells = [cell for foe in battle.targets(fighter) for cell in battle.cells(foe)]
    return step_toward(battle.board, cells, options)


def _peril(battle: Battle, pusher: Fighter, cell: Cell | None) -> int:
    """How much the pusher would like a foe to end up in this cell."""
    assert cell
    ground = battle.board[cell]
    drop = battle.board[pusher.cell].elevation - ground.elevation
    trapped = any(trap.cell == cell and trap.side == pusher.side for trap in battle.traps)
    return 2 * max(0, drop - 1) + 2 * bool(ground.hazard) + 2 * trapped + (ground.footing is Footing.UNSTEADY)


class _Turn:
    """One action question, weighed."""

    def __init__(self, battle: Battle, fighter: Fighter, question: Question) -> None:
        self.battle, self.fighter, self.question = battle, fighter, question
        self.foes = battle.targets(fighter)
        self.nearest = min((battle.gap(fighter, foe) for foe in self.foes), default=2 * _NEAR)
        self.on_the_spot = [option for option in question.options if option.intent is not Intent.MOVE]
        self.can_attack = bool(ATTACK.among(self.on_the_spot))

    def best(self) -> Option:
        choice = (
            self._pick(RINSE, lambda _: True)
            or self._pick(HEAL, self._need_of_healing)
            or self._pick(STABILISE, lambda _: self.nearest > 2)
            or self._pick(SUMMON, lambda _: self.nearest <= 2 * _NEAR)
            or self._pick(HINDER, self._worth_hindering)
            or self._pick(BOLSTER, self._worth_bolstering)
            or self._pick(SHOVE, self._worth_shoving)
            or self._pick(KICK_SAND, self._worth_a_trick)
            or self._pick(TRIP, lambda o: unsteady(self.battle, self._target(o)) * self._worth_a_trick(o))
            or self._pick(SET_TRAP, lambda _: not self.can_attack and 2 < self.nearest <= _NEAR)
            or self._pick(VANISH, self._worth_vanishing)
            or self._pick(SEARCH, self._worth_searching)
            or self._pick(RAGE, self._worth_raging)
            or self._pick(STAND, lambda _: True)
            or self._pick(ATTACK, self._worth_attacking)
            or self._approach()
            or self._pick(DEFEND, lambda _: self.nearest <= 2 and self._would_waste_points())
        )
        return choice or END_TURN.among(self.on_the_spot)[0]

    def _pick(self, action: Action[Battle, Fighter, P], worth: Callable[[Option[P]], float]) -> Option | None:
        """The action's worthiest option, if it is worth anything."""
        best = max(action.among(self.on_the_spot), key=worth, default=None)
        return best if best and worth(best) > 0 else None

    def _target(self, option: Option) -> Fighter:
        return self.battle.fighters[option.target or self.fighter.id]

    def _chance(self, option: Option[Ability]) -> float:
        return aim(self.battle, self.fighter, option.payload, self._target(option)).chances.lands

    def _need_of_healing(self, option: Option) -> float:
        ally = self._target(option)
        return ally.bloodied * (ally.damage / ally.most_hp + (ally.down))

    def _worth_bolstering(self, option: Option[Ability]) -> float:
        """Protect the sturdiest ally in the thick of it, and empower whoever is about to strike."""
        ally = self._target(option)
        gap = min((self.battle.gap(ally, foe) for foe in self.foes), default=2 * _NEAR)
        if gap > speed(self.battle, ally) + 1:
            return 0
        if option.payload.grants is Condition.PROTECTED:
            return 0 if ally.hidden else ally.hp / gap
        return (1 + 2 * bool(ally.profile.sneak)) * allowance(ally) / gap

    def _worth_hindering(self, option: Option[Ability]) -> float:
        """Thwart each foe's favourite way of fighting."""
        foe, inflicts = self._target(option), option.payload.inflicts
        shoots, in_melee = bool(foe.weapon.range), bool(threats_to(self.battle, foe))
        if inflicts in (Condition.SLOWED, Condition.HALTED):
            fit = float(not shoots and not in_melee)
        elif inflicts is Condition.BLINDED:
            fit = 1 + shoots
        elif inflicts is Condition.DAZED:
            fit = max(0, banked(foe) - 1)
        else:
            fit = in_melee or shoots
        return fit * self._chance(option)

    def _worth_shoving(self, option: Option[Ability]) -> float:
        foe, board = self._target(option), self.battle.board
        behind = board.grid.neighbours(foe.cell)[board.grid.direction(self.fighter.cell, foe.cell)]
        if _peril(self.battle, self.fighter, behind) <= 1:
            return 0
        return behind in push_cells(as_seen(self.battle, self.fighter), self.fighter, foe) and self._chance(
            option
        )

    def _worth_a_trick(self, option: Option[Ability]) -> float:
        """Once a turn, when an ally can profit too or the points would not buy an attack."""
        foe = self._target(option)
        if option.payload.id in self.fighter.used_this_turn or self.fighter.hidden or foe.bloodied:
            return 0
        ganged = any(ally is not self.fighter for ally in threats_to(self.battle, foe))
        return self._chance(option) - _LONG_SHOT if ganged or not self.can_attack else 0

    def _worth_vanishing(self, _: Option) -> float:
        """Strike and vanish, or vanish and close in."""
        return self.nearest <= _NEAR and (self.fighter.points == 1 or not self.can_attack)

    def _worth_searching(self, _: Option) -> float:
        if self.can_attack or (SEARCH.verb.id in self.fighter.used_this_turn and self.foes):
            return 0
        leads, distance = clues(self.battle, self.fighter), self.battle.board.grid.distance
        if not self.foes:
            return bool(leads) or self._would_waste_points()
        return any(distance(lead, self.fighter.cell) < SEARCH_RADIUS for lead in leads)

    def _worth_raging(self, option: Option[Ability]) -> float:
        """Only when the special points buy one more blow."""
        fighter, weapon = self.fighter, self.fighter.weapon
        if weapon.range or not any(threatens(self.battle, fighter, foe) for foe in self.foes):
            return 0
        price = attack_price(fighter, weapon).amount
        return (fighter.points + option.payload.amount) // price - fighter.points // price

    def _worth_attacking(self, option: Option[Weapon]) -> float:
        foe = self._target(option)
        return aim(self.battle, self.fighter, option.payload, foe).expected_damage / foe.hp

    def _approach(self) -> Option | None:
        if any(weapons_in_reach(self.battle, self.fighter, foe) for foe in self.foes):
            return None
        return _toward_foes(self.battle, self.fighter, MOVE.among(self.question.options))

    def _would_waste_points(self) -> bool:
        return self.fighter.points > bank_limit(self.fighter)
