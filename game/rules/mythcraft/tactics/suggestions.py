"""A sound answer to every question, by rule of thumb and from what the asking side knows."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from game.core.fighter import Status
from game.core.map.grid import Cell
from game.core.map.terrain import Footing
from game.core.questions import Option, Question, Role
from game.rules.common.movement import taken
from game.rules.common.tactics import nearest_to
from game.rules.mythcraft.content import Condition
from game.rules.mythcraft.odds import expected_damage, odds
from game.rules.mythcraft.play import action_points, reach
from game.rules.mythcraft.play.abilities import ability_of
from game.rules.mythcraft.play.attack import attack_price, weapons_in_reach
from game.rules.mythcraft.play.attack_roll import aim
from game.rules.mythcraft.play.movement import speed
from game.rules.mythcraft.play.unseen import SEARCH_RADIUS, clues
from game.rules.mythcraft.state import Battle, Fighter

_NEAR = 8
"""Foes within this many cells may be upon a fighter by its next turn."""
_LONG_SHOT = 0.52
"""A trick with no better chance than this is not worth an attack."""


def suggest(battle: Battle, question: Question) -> Option:
    assert question.fighter
    fighter, options = battle.fighters[question.fighter], question.options
    if question.role is Role.ACTION:
        return _Turn(battle, fighter, question).best()
    if question.kind in ("run", "trap"):
        return _nearest_to_foes(battle, fighter, options) or options[0]
    if question.kind == "slip":
        return max(options, key=lambda option: _room_to_lurk(battle, fighter, option.cell))
    if question.kind == "push":
        return max(options, key=lambda option: _peril(battle, fighter, option.cell))
    # Dodges, Exploits and weapons are each offered best first.
    return options[0]


def _nearest_to_foes(battle: Battle, fighter: Fighter, options: Sequence[Option]) -> Option | None:
    return nearest_to(
        battle, [cell for foe in battle.targets(fighter) for cell in battle.cells(foe)], options
    )


def _room_to_lurk(battle: Battle, fighter: Fighter, cell: Cell | None) -> int:
    """Best is as far from the nearest foe as one move can still make good."""
    gap = min((battle.gap(fighter, foe, cell) for foe in battle.targets(fighter)), default=0)
    return -abs(gap - speed(battle, fighter))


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
        self.by_verb: dict[str, list[Option]] = {}
        for option in question.options:
            self.by_verb.setdefault(option.verb, []).append(option)
        self.can_attack = "attack" in self.by_verb

    def best(self) -> Option:
        choice = (
            self._pick("rinse-eyes", lambda _: True)
            or self._pick("heal", self._need_of_healing)
            or self._pick("stabilise", lambda _: self.nearest > 2)
            or self._pick("summon", lambda _: self.nearest <= 2 * _NEAR)
            or self._pick("hinder", self._worth_hindering)
            or self._pick("bolster", self._worth_bolstering)
            or self._pick("shove", self._worth_shoving)
            or self._pick("kick-sand", self._worth_a_trick)
            or self._pick(
                "trip", lambda o: reach.unsteady(self.battle, self._target(o)) * self._worth_a_trick(o)
            )
            or self._pick("set-trap", lambda _: not self.can_attack and 2 < self.nearest <= _NEAR)
            or self._pick("vanish", self._worth_vanishing)
            or self._pick("search", self._worth_searching)
            or self._pick("rage", self._worth_raging)
            or self._pick("stand-up", lambda _: True)
            or self._pick("attack", self._worth_attacking)
            or self._approach()
            or self._pick("defend", lambda _: self.nearest <= 2 and self._would_waste_points())
        )
        return choice or self.by_verb["end-turn"][0]

    def _pick(self, verb: str, worth: Callable[[Option], float]) -> Option | None:
        """The verb's worthiest option, if it is worth anything."""
        best = max(self.by_verb.get(verb, ()), key=worth, default=None)
        return best if best and worth(best) > 0 else None

    def _target(self, option: Option) -> Fighter:
        return self.battle.fighters[option.target or self.fighter.id]

    def _chance(self, option: Option) -> float:
        return odds(aim(self.battle, self.fighter, ability_of(option), self._target(option))).lands

    def _need_of_healing(self, option: Option) -> float:
        ally = self._target(option)
        return ally.bloodied * (ally.damage / ally.most_hp + (ally.status is Status.DOWN))

    def _worth_bolstering(self, option: Option) -> float:
        """Protect the sturdiest ally in the thick of it, and empower whoever is about to strike."""
        ally = self._target(option)
        gap = min((self.battle.gap(ally, foe) for foe in self.foes), default=2 * _NEAR)
        if gap > speed(self.battle, ally) + 1:
            return 0
        if ability_of(option).grants is Condition.PROTECTED:
            return 0 if ally.hidden else ally.hp / gap
        return (1 + 2 * bool(ally.profile.sneak)) * action_points.allowance(ally) / gap

    def _worth_hindering(self, option: Option) -> float:
        """Thwart each foe's favourite way of fighting."""
        foe, inflicts = self._target(option), ability_of(option).inflicts
        shoots, in_melee = bool(foe.weapon.range), bool(reach.threats_to(self.battle, foe))
        if inflicts in (Condition.SLOWED, Condition.HALTED):
            fit = float(not shoots and not in_melee)
        elif inflicts is Condition.BLINDED:
            fit = 1 + shoots
        elif inflicts is Condition.DAZED:
            fit = max(0, action_points.banked(foe) - 1)
        else:
            fit = in_melee or shoots
        return fit * self._chance(option)

    def _worth_shoving(self, option: Option) -> float:
        foe, board = self._target(option), self.battle.board
        behind = board.grid.neighbours(foe.cell)[board.grid.direction(self.fighter.cell, foe.cell)]
        free = board.fits(behind) and behind not in taken(self.battle, self.fighter, known=True)
        return free and _peril(self.battle, self.fighter, behind) > 1 and self._chance(option)

    def _worth_a_trick(self, option: Option) -> float:
        """Once a turn, when an ally can profit too or the points would not buy an attack."""
        foe = self._target(option)
        if ability_of(option).id in self.fighter.used_this_turn or self.fighter.hidden or foe.bloodied:
            return 0
        ganged = any(ally is not self.fighter for ally in reach.threats_to(self.battle, foe))
        return self._chance(option) - _LONG_SHOT if ganged or not self.can_attack else 0

    def _worth_vanishing(self, _: Option) -> float:
        """Strike and vanish, or vanish and close in."""
        return self.nearest <= _NEAR and (self.fighter.points == 1 or not self.can_attack)

    def _worth_searching(self, _: Option) -> float:
        if self.can_attack or ("search" in self.fighter.used_this_turn and self.foes):
            return 0
        leads, distance = clues(self.battle, self.fighter), self.battle.board.grid.distance
        if not self.foes:
            return bool(leads) or self._would_waste_points()
        return any(distance(lead, self.fighter.cell) < SEARCH_RADIUS for lead in leads)

    def _worth_raging(self, option: Option) -> float:
        """Only when the special points buy one more blow."""
        fighter, weapon = self.fighter, self.fighter.weapon
        if weapon.range or not any(reach.threatens(self.battle, fighter, foe) for foe in self.foes):
            return 0
        price = attack_price(fighter, weapon)
        return (fighter.points + ability_of(option).amount) // price - fighter.points // price

    def _worth_attacking(self, option: Option) -> float:
        foe = self._target(option)
        return expected_damage(self.battle, self.fighter, option.value.strike, foe) / foe.hp

    def _approach(self) -> Option | None:
        if any(weapons_in_reach(self.battle, self.fighter, foe) for foe in self.foes):
            return None
        return _nearest_to_foes(self.battle, self.fighter, self.by_verb.get("move", ()))

    def _would_waste_points(self) -> bool:
        return self.fighter.points > action_points.bank_limit(self.fighter)
