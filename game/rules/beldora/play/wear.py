"""What a fighter brings from one battle into the next.

House rule: in between, bleeding is bound, flames are put out, dropped weapons are picked up and Morale
returns. The downed are healed just enough to stand.
"""

from __future__ import annotations

from collections import Counter
from copy import copy
from typing import Annotated, ClassVar, Self

from pydantic import Field, NonNegativeInt

from game.core.content import Schema, Typed, unknown
from game.core.sides import Naming
from game.core.wear import Wear as BaseWear
from game.rules.beldora.content import Healing, Weapon, part_ids
from game.rules.beldora.play.healing import close_worst_wound
from game.rules.beldora.state import Battle, Fighter


class WornWeapon(Schema):
    weapon: str
    durability: NonNegativeInt
    ammunition: NonNegativeInt = 0

    @classmethod
    def complete(cls, typed: Typed) -> None:
        typed.spell_as(typed.content.all(Weapon), "weapon")


class Wear(BaseWear):
    wounds: Annotated[dict[str, NonNegativeInt], Naming.LOCATIONS] = Field(default_factory=dict)
    blood_lost: NonNegativeInt = 0
    vigor_lost: NonNegativeInt = 0
    armor_lost: Annotated[dict[str, NonNegativeInt], Naming.LOCATIONS] = Field(default_factory=dict)
    shield_lost: NonNegativeInt = 0
    potions_drunk: tuple[str, ...] = ()
    weapons: tuple[WornWeapon, ...] = ()

    maiming: ClassVar[str] = "a ruined part of the body"

    @classmethod
    def complete(cls, typed: Typed) -> None:
        typed.spell_as(part_ids(typed.content), "wounds", "armor_lost")
        typed.spell_as(typed.content.all(Healing), "potions_drunk")

    @classmethod
    def of(cls, battle: Battle, fighter: Fighter) -> Self:
        fighter = copy(fighter)
        fighter.wounds = dict(fighter.wounds)
        while fighter.felled:
            close_worst_wound(fighter)
        profile = fighter.profile
        armor_lost = {part.id: profile.armor_points(part) - fighter.armor[part.id] for part in fighter.parts}
        drunk = Counter(profile.potions) - Counter(fighter.potions)
        return cls(
            wounds={part: wounds for part, wounds in fighter.wounds.items() if wounds},
            blood_lost=fighter.blood_lost,
            vigor_lost=max(0, profile.vigor - fighter.vigor),
            armor_lost={part: lost for part, lost in armor_lost.items() if lost > 0},
            shield_lost=profile.shield_points - fighter.shield,
            potions_drunk=tuple(potion.id for potion in drunk.elements()),
            weapons=tuple(
                WornWeapon(weapon=each.weapon.id, durability=each.durability, ammunition=each.ammunition)
                for each in fighter.armaments[:-1]
            ),
        )

    @staticmethod
    def is_mortal(fighter: Fighter) -> bool:
        return fighter.down and bool(fighter.death_round)

    @staticmethod
    def is_maimed(fighter: Fighter) -> bool:
        return any(map(fighter.ruined, fighter.parts))

    def weigh_on(self, fighter: Fighter) -> None:
        for part in (*self.wounds, *self.armor_lost):
            if part not in fighter.wounds:
                raise ValueError(unknown("part", part, list(fighter.wounds)))
        fighter.wounds |= self.wounds
        fighter.blood_lost = self.blood_lost
        if fighter.felled:
            raise ValueError("so many wounds leave it unable to fight")
        fighter.vigor = max(0, fighter.vigor - self.vigor_lost)
        fighter.shield = max(0, fighter.shield - self.shield_lost)
        for part, lost in self.armor_lost.items():
            fighter.armor[part] = max(0, fighter.armor[part] - lost)
        for name in self.potions_drunk:
            if potion := next((each for each in fighter.potions if each.id == name), None):
                fighter.potions.remove(potion)
        fresh = fighter.armaments[:-1]
        for worn in self.weapons:
            if armament := next((each for each in fresh if each.weapon.id == worn.weapon), None):
                fresh.remove(armament)
                armament.durability, armament.ammunition = worn.durability, worn.ammunition
