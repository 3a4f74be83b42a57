"""What a fighter brings from one fight into the next.

House rule: in between, bleeding is staunched, lodged weapons are drawn, and whatever was thrown or dropped
is picked up. Arrows are not found again. Venom runs its course, and then mends as loss of blood does.
"""

from __future__ import annotations

from typing import Annotated, ClassVar, Self

from pydantic import Field, NonNegativeInt

from game.core.content import Schema, Typed, unknown
from game.core.sides import Naming
from game.core.wear import Wear as BaseWear
from game.rules.mythras.content.bodies import Body
from game.rules.mythras.content.gear import Weapon
from game.rules.mythras.content.ladders import Fatigue
from game.rules.mythras.content.typed_sheets import location_named
from game.rules.mythras.play.skills import lamed
from game.rules.mythras.play.venom import fatal_dose
from game.rules.mythras.play.weapons import take_up_arms
from game.rules.mythras.play.wounds import Wound, worst_wound
from game.rules.mythras.state.battle import Battle
from game.rules.mythras.state.fighter import Fighter, Injuries, Posture


class WornWeapon(Schema):
    weapon: str
    hit_points: NonNegativeInt
    """0 if it is broken."""
    ammunition: NonNegativeInt = 0

    @classmethod
    def complete(cls, typed: Typed) -> None:
        typed.spell_as(typed.content.all(Weapon), "weapon")


class Wear(BaseWear):
    lost: Annotated[dict[str, NonNegativeInt], Naming.LOCATIONS] = Field(default_factory=dict)
    """Hit points, by location."""
    useless: Annotated[tuple[str, ...], Naming.LOCATIONS] = ()
    tended: Annotated[tuple[str, ...], Naming.LOCATIONS] = ()
    scars: Annotated[tuple[str, ...], Naming.LOCATIONS] = ()
    sundered: Annotated[dict[str, NonNegativeInt], Naming.LOCATIONS] = Field(default_factory=dict)
    blood_loss: NonNegativeInt = 0
    exertion: NonNegativeInt = 0
    """Levels of fatigue, as `blood_loss` is."""
    luck: NonNegativeInt | None = None
    magic: NonNegativeInt | None = None
    """Points left, as `luck` is."""
    weapons: tuple[WornWeapon, ...] = ()

    maiming: ClassVar[str] = "a Major wound"

    @classmethod
    def complete(cls, typed: Typed) -> None:
        known = [name for body in typed.content.all(Body).values() for name in body.locations]
        for name in ("lost", "useless", "tended", "scars", "sundered"):
            typed.respell(name, lambda location: location_named(location, known))

    @classmethod
    def of(cls, battle: Battle, fighter: Fighter) -> Self | None:
        unfit = fighter.injuries.dies_in is not None or _spent(fighter)
        return None if unfit else cls.left_on(battle, fighter)

    @classmethod
    def left_on(cls, battle: Battle, fighter: Fighter) -> Self:
        """Whatever state it is in."""
        carried = (item for fighter in battle.fighters.values() for item in fighter.items)
        items = {item.id: item for item in (*carried, *battle.loose)}
        weapons = []
        for number, weapon in enumerate(fighter.profile.weapons, 1):
            item = items.get(f"{fighter.id}.{number}")
            hit_points, ammunition = (max(0, item.hit_points), item.ammunition) if item else (0, 0)
            weapons.append(WornWeapon(weapon=weapon.id, hit_points=hit_points, ammunition=ammunition))
        return cls(
            lost=fighter.injuries.lost,
            useless=fighter.injuries.useless,
            tended=fighter.injuries.tended,
            scars=fighter.injuries.scars,
            sundered=fighter.injuries.sundered,
            blood_loss=_weakness(fighter),
            exertion=fighter.injuries.exertion,
            luck=fighter.luck,
            magic=fighter.magic,
            weapons=tuple(weapons),
        )

    @staticmethod
    def is_mortal(fighter: Fighter) -> bool:
        return (
            fighter.injuries.dies_in is not None
            or (fighter.down and fighter.injuries.bleeding)
            or fatal_dose(fighter)
        )

    @staticmethod
    def is_maimed(fighter: Fighter) -> bool:
        return worst_wound(fighter) is Wound.MAJOR

    def weigh_on(self, fighter: Fighter) -> None:
        for location in (*self.lost, *self.useless, *self.tended, *self.scars, *self.sundered):
            if location not in fighter.body.locations:
                raise ValueError(unknown("location", location, list(fighter.body.locations)))
        fighter.injuries = Injuries(
            lost=dict(self.lost),
            useless=self.useless,
            tended=self.tended,
            scars=self.scars,
            sundered=dict(self.sundered),
            blood_loss=self.blood_loss,
            exertion=self.exertion,
        )
        if _spent(fighter):
            raise ValueError("so much fatigue leaves it unable to fight")
        fighter.luck = fighter.luck if self.luck is None else self.luck
        fighter.magic = fighter.magic if self.magic is None else self.magic
        if lamed(fighter):
            fighter.posture = Posture.PRONE
        self._wear_weapons(fighter)

    def _wear_weapons(self, fighter: Fighter) -> None:
        fresh = list(fighter.items)
        for worn in self.weapons:
            if item := next((each for each in fresh if each.weapon.id == worn.weapon), None):
                fresh.remove(item)
                if item.hit_points and not worn.hit_points and not item.weapon.natural:
                    fighter.items.remove(item)
                item.hit_points, item.ammunition = worn.hit_points, worn.ammunition
        for item in fighter.items:
            item.arms = ()
        take_up_arms(fighter)
        if fighter.readiness.ward and not any(
            item.arms and item.id == fighter.readiness.ward.item for item in fighter.items
        ):
            fighter.readiness.ward = None


def _weakness(fighter: Fighter) -> int:
    return fighter.injuries.blood_loss + fighter.injuries.sickness + fighter.injuries.venom


def _spent(fighter: Fighter) -> bool:
    return Fatigue.FRESH.shift(_weakness(fighter) + fighter.injuries.exertion) >= Fatigue.SEMI_CONSCIOUS
