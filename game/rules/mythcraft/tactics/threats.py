"""What a fighter stands to suffer before its next turn, by where it ends this one."""

from __future__ import annotations

from functools import cached_property
from math import ceil, tanh

from game.core.map.grid import Cell
from game.rules.mythcraft.content import Condition, Strike
from game.rules.mythcraft.play.action_points import allowance, next_turn_points, price_of, weapon_apc
from game.rules.mythcraft.play.attack import attack_price
from game.rules.mythcraft.play.attack_roll import Chances, aim, unaimed
from game.rules.mythcraft.play.environment import next_area
from game.rules.mythcraft.play.movement import speed
from game.rules.mythcraft.state import Battle, Fighter

_FOES_MINDED, _OTHER_MARKS = 6, 4
_SURE_OF_ITS_MARK = 0.85
"""How far a foe can be counted on to go for its best mark, and not for whoever is at hand."""


def might(fighter: Fighter) -> float:
    """The damage that it deals in a turn, if every blow lands."""
    weapon = fighter.profile.weapons[0]
    blows = allowance(fighter) / price_of(fighter, weapon_apc(fighter, weapon)).amount
    return max(1.0, weapon.damage.mean + fighter.score(weapon.attribute)) * blows


def share(chances: Chances, target: Fighter) -> float:
    """Of the hit points that it has left."""
    return sum(chance * min(1.0, amount / target.hp) for amount, chance in chances.dealt.items())


class Threats:
    """Its figures are shares of a fall, each times the `stake` of whoever would fall."""

    def __init__(self, battle: Battle, fighter: Fighter) -> None:
        self.battle, self.fighter, self.foes = battle, fighter, battle.targets(fighter)
        self._usual_might = sum(map(might, self.foes)) / len(self.foes) if self.foes else might(fighter)

    def stake(self, anyone: Fighter) -> float:
        """What its fall is worth, where that of the average foe is 1."""
        return might(anyone) / self._usual_might

    def blow(self, attacker: Fighter, strike: Strike, target: Fighter) -> float:
        return share(aim(self.battle, attacker, strike, target).chances, target) * self.stake(target)

    def blows_next_turn(self, foe: Fighter, mark: Fighter, at: Cell | None = None) -> float:
        """Those that its points buy once it has stood up and walked over."""
        battle, weapon = self.battle, foe.weapon
        walk = max(0, battle.gap(mark, foe, at) - (weapon.range or weapon.reach))
        setbacks = foe.has(Condition.PRONE) + foe.has(Condition.BLINDED)
        points = next_turn_points(foe) - setbacks - ceil(walk / max(1, speed(battle, foe)))
        blows = points / attack_price(foe, weapon).amount
        return blows if blows >= 1 else 0.0

    @cached_property
    def _marks(self) -> list[tuple[Fighter, float, float]]:
        """For each near foe, its blow at this fighter and its whole turn at the best of the others."""
        battle, fighter, marks = self.battle, self.fighter, []
        near = sorted(self.foes, key=lambda foe: battle.gap(fighter, foe))[:_FOES_MINDED]
        for foe in () if fighter.hidden else near:
            others = [each for each in battle.friends(fighter) if each.holds_ground and not each.hidden]
            others.sort(key=lambda each: battle.gap(foe, each))
            turns = (
                min(self.stake(each), blows * self.blow(foe, foe.weapon, each))
                for each in others[:_OTHER_MARKS]
                if (blows := self.blows_next_turn(foe, each))
            )
            marks.append((foe, self.blow(foe, foe.weapon, fighter), max(turns, default=0.0)))
        return marks

    def from_foes(self, at: Cell, landing: float = 1.0) -> float:
        """What they gain by having this fighter to strike at, if that share of their usual hits land."""
        fighter, total = self.fighter, 0.0
        for foe, blow, elsewhere in self._marks:
            turn = min(self.stake(fighter), blow * landing * self.blows_next_turn(foe, fighter, at))
            total += max(0.0, turn - _SURE_OF_ITS_MARK * elsewhere)
        # Nobody falls twice, so each further threat counts for less.
        return self.stake(fighter) * tanh(total / self.stake(fighter))

    @cached_property
    def _marked_ground(self) -> list[tuple[frozenset[Cell], float]]:
        battle, fighter = self.battle, self.fighter
        return [
            (frozenset(next_area(battle, index)), share(unaimed(hazard, fighter).chances, fighter))
            for index, hazard in enumerate(battle.situation.hazards)
            if fighter.side not in hazard.spares
        ]

    def from_the_ground(self, at: Cell) -> float:
        """The rockslides and the like that are announced for this place."""
        cells = self.battle.cells(self.fighter, at)
        struck = sum(harm for area, harm in self._marked_ground if not area.isdisjoint(cells))
        return struck and struck * max(1.0, self.stake(self.fighter))
