"""What a persona brings from one battle into the next. Mythus counts neither fatigue nor arrows here."""

from __future__ import annotations

from typing import Self

from pydantic import NonNegativeInt

from game.core.wear import Wear as BaseWear
from game.rules.mythus.state import Battle, Fighter


class Wear(BaseWear):
    damage: NonNegativeInt = 0
    heka_spent: NonNegativeInt = 0

    @classmethod
    def of(cls, battle: Battle, fighter: Fighter) -> Self:
        # House rule: the unconscious come round, a point short of their Critical Level.
        damage = min(fighter.damage, fighter.profile.critical_level - 1)
        return cls(damage=damage, heka_spent=fighter.profile.heka - fighter.heka)

    def weigh_on(self, fighter: Fighter) -> None:
        if self.damage >= fighter.profile.critical_level:
            raise ValueError(f"{self.damage} PD reaches its Critical Level, so it cannot fight")
        fighter.damage, fighter.heka = self.damage, max(0, fighter.heka - self.heka_spent)
