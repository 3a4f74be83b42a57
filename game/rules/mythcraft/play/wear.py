"""What a fighter brings from one battle into the next, with no rest between. Conditions end."""

from __future__ import annotations

from typing import Self

from pydantic import Field, NonNegativeInt

from game.core.content import Typed
from game.core.wear import Wear as BaseWear
from game.rules.mythcraft.content import Ability
from game.rules.mythcraft.state import Battle, Fighter


class Wear(BaseWear):
    damage: NonNegativeInt = 0
    death_points: NonNegativeInt = 0
    used: dict[str, NonNegativeInt] = Field(default_factory=dict)
    """How often it has used each ability whose uses are limited."""

    @classmethod
    def complete(cls, typed: Typed) -> None:
        typed.spell_as(typed.content.all(Ability), "used")

    @classmethod
    def of(cls, battle: Battle, fighter: Fighter) -> Self:
        limited = [ability.id for ability in fighter.profile.abilities if ability.uses is not None]
        used = {ability: times for ability, times in fighter.times_used.items() if ability in limited}
        # House rule: the unconscious come round with 1 HP.
        damage = min(fighter.damage, fighter.most_hp - 1)
        return cls(damage=damage, death_points=fighter.death_points, used=used)

    @staticmethod
    def is_mortal(fighter: Fighter) -> bool:
        return fighter.down and not fighter.stable

    def weigh_on(self, fighter: Fighter) -> None:
        if self.damage >= fighter.most_hp:
            raise ValueError(f"{self.damage} damage leaves none of its {fighter.most_hp} HP")
        fighter.damage, fighter.death_points = self.damage, self.death_points
        for ability in fighter.profile.abilities:
            if ability.uses is not None and ability.id in self.used:
                fighter.times_used[ability.id] = min(self.used[ability.id], ability.uses)
