"""The points that end a turn: bank them, Dodge with them, Defend, or step out of harm's way."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from math import ceil

from game.core.map.grid import Cell
from game.core.questions import Option
from game.core.tactics import Appraisal
from game.rules.common.tactics import IDLE
from game.rules.mythcraft.content import Condition
from game.rules.mythcraft.play.action_points import allowance, bank_limit, next_turn_points, price_of
from game.rules.mythcraft.play.attack import ATTACK, attack_price
from game.rules.mythcraft.play.damage import STABILISE
from game.rules.mythcraft.play.defense import DEFEND, DODGE_APC
from game.rules.mythcraft.play.movement import MOVE_APC, speed
from game.rules.mythcraft.play.reach import threats_to
from game.rules.mythcraft.play.turns import END_TURN
from game.rules.mythcraft.state import Battle, Fighter
from game.rules.mythcraft.tactics.threats import Threats

BANKED = 0.65
"""What a point kept for the next turn counts for, beside one spent now."""
BIDING = 0.03
"""Enough to outbid a walk toward the enemy, but no errand."""
SPEND_ON_DEFENCE = "These points cannot be banked, so spend them on defence."
_PROTECTED, _DODGING = 0.72, 0.8
"""What the blows at one so guarded count for. A Dodge does as much as Protected, for a point each time."""
_WALKING_BACK = 0.5
"""The chance that a foe does not follow, so that the way back to it has to be paid for."""
_WORTH_A_MOVE, _WORTH_LEAVING_A_MELEE = 0.02, 0.1


def can_spare(fighter: Fighter, option: Option) -> bool:
    return fighter.points - option.price.amount >= bank_limit(fighter)


def _striking_distance(battle: Battle, fighter: Fighter, budget: int) -> int:
    """From how far so many points take it to a foe and pay for a blow; 0 if they pay for none."""
    spare = budget - attack_price(fighter, fighter.weapon).amount
    return spare * speed(battle, fighter) + fighter.weapon.reach if spare >= 0 else 0


class LastPoints:
    def __init__(self, threats: Threats, others: Sequence[Option], moves: Sequence[Option]) -> None:
        self.threats, self.others, self.moves = threats, others, moves
        self.battle, self.fighter = battle, fighter = threats.battle, threats.fighter
        self.foe = min(threats.foes, key=lambda foe: battle.gap(fighter, foe), default=None)
        self.attacks = ATTACK.among(others)
        self.step = price_of(fighter, MOVE_APC).amount
        marks = [battle.fighters[str(attack.target)] for attack in self.attacks] or filter(None, [self.foe])
        blow = max((threats.blow(fighter, fighter.weapon, mark) for mark in marks), default=0.0)
        self.point = blow / attack_price(fighter, fighter.weapon).amount

    def appraisals(self) -> Iterator[Appraisal]:
        """Ending the turn, and whatever promises more than that."""
        fighter = self.fighter
        worth, reason = self._ending()
        yield Appraisal(END_TURN.among(self.others)[0], worth, reason)
        staying = self._outlook(fighter.cell, fighter.points)
        for defend in DEFEND.among(self.others) if self.foe else ():
            gain = self._outlook(fighter.cell, fighter.points - defend.price.amount, defends=True) - staying
            if can_spare(fighter, defend):
                yield Appraisal(defend, worth + 0.005, SPEND_ON_DEFENCE)
            elif gain > 0 and not self.attacks and worth > 0:
                yield Appraisal(defend, worth + 0.005, "Blows are coming, and this turns more than a Dodge.")
        if all(fighter.points + fighter.special_points < a.price.amount + self.step for a in self.attacks):
            yield from self._stepping_away(max(BIDING, worth), staying)

    def _ending(self) -> tuple[float, str]:
        battle, fighter, threats = self.battle, self.fighter, self.threats
        if any(attack.price.amount == fighter.points for attack in self.attacks) and bank_limit(fighter):
            harm = threats.from_foes(fighter.cell, _DODGING)
            worth = self._bank(fighter.points, harm) + threats.from_foes(fighter.cell) - harm
            return worth, "Blows are coming, so keep the points to Dodge with."
        nearest = battle.gap(fighter, self.foe) if self.foe else 0
        now = _striking_distance(battle, fighter, fighter.points + fighter.special_points)
        soon = _striking_distance(battle, fighter, next_turn_points(fighter))
        if now < nearest <= soon and not fighter.weapon.range:
            return BIDING, "No blow can be struck this turn, so bank the points and strike first next."
        last_move = fighter.points < 2 * self.step
        if last_move and any(move.cell and threats.from_the_ground(move.cell) for move in self.moves):
            return BIDING, "Keep off the marked ground until it has been struck."
        return IDLE - 0.01, "Points held back can Dodge, and then be banked."

    def _bank(self, points: int, harm: float) -> float:
        """The points of one who falls are lost with it."""
        lives = max(0.0, 1 - harm / self.threats.stake(self.fighter))
        return BANKED * lives * min(points, bank_limit(self.fighter)) * self.point

    def _outlook(self, cell: Cell, points: int, *, defends: bool = False) -> float:
        """What ending the turn there, with so many points, comes to."""
        fighter = self.fighter
        dodges = points >= DODGE_APC and bank_limit(fighter) and not fighter.has(Condition.BLINDED)
        landing = (_PROTECTED if defends else 1) * (_DODGING if dodges else 1)
        harm = self.threats.from_foes(cell, landing) + self.threats.from_the_ground(cell)
        return self._bank(points, harm) - harm

    def _stepping_away(self, ending: float, staying: float) -> Iterator[Appraisal]:
        """Off marked ground, or out of a melee to where foes must spend their points on walking."""
        battle, fighter, threats = self.battle, self.fighter, self.threats
        marked = threats.from_the_ground(fighter.cell)
        reach = fighter.weapon.range or fighter.weapon.reach
        in_melee = any(battle.gap(fighter, foe) <= reach for foe in threats_to(battle, fighter))
        if not marked and (not in_melee or self.attacks or STABILISE.among(self.others)):
            return

        def gain(move: Option) -> float:
            assert move.cell
            gap = min((battle.gap(fighter, foe, move.cell) for foe in threats.foes), default=0)
            walks_back = ceil(max(0, gap - reach) / max(1, speed(battle, fighter)))
            drawn = sum(threats.blow(f := battle.fighters[name], f.weapon, fighter) for name in move.provokes)
            toll = drawn + _WALKING_BACK * self.point * walks_back + gap / 1000
            return self._outlook(move.cell, fighter.points - self.step) - toll - staying

        ways = [m for m in self.moves if m.cell and not m.hazard and not threats.from_the_ground(m.cell)]
        if not marked:
            # It must still be able to strike in its next turn, or it would never strike at all.
            soon = fighter.weapon.range or _striking_distance(battle, fighter, allowance(fighter))
            ways = [m for m in ways if any(battle.gap(fighter, foe, m.cell) <= soon for foe in threats.foes)]
        enough = _WORTH_A_MOVE if marked or fighter.weapon.range else _WORTH_LEAVING_A_MELEE
        if ways and gain(best := max(ways, key=gain)) > enough:
            why = "This ground is about to be struck." if marked else "Make them pay for the walk to you."
            yield Appraisal(best, ending + gain(best), why)
