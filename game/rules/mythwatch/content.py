"""The character sheet: stats, talents, weapons and armour."""

from __future__ import annotations

from enum import StrEnum
from typing import Annotated, Self

from pydantic import Field, model_validator

from game.core.content import Drawn, Entry, Profile, Ref
from game.core.looks import WeaponArt, Worn, garb_of, plain_art, weapon_art
from game.core.vocabulary import CELLS, Vocabulary

Rating = Annotated[int, Field(ge=1, le=8)]


class Stat(StrEnum):
    BODY = "body"
    AGILITY = "agility"
    MIND = "mind"


class Talent(StrEnum):
    TRAINED_WARRIOR = "trained-warrior"
    FLEET = "fleet"
    SENTINEL = "sentinel"
    INSPIRING = "inspiring"
    TRICKSTER = "trickster"
    CLEAVE = "cleave"
    BULWARK = "bulwark"


EXPERT_TALENTS = (Talent.CLEAVE, Talent.BULWARK)


class Characteristic(StrEnum):
    QUICK = "quick"
    BLUNT = "blunt"
    RANGED = "ranged"
    FAR = "far"
    ONE_HANDED = "one-handed"
    REACH = "reach"
    HEAVY = "heavy"


class Weapon(Drawn):
    section = "weapons"
    noun = "weapon"
    vocabulary = Vocabulary({"damage": "dmg", "characteristic": "trait"}, idle="cost, price, weight")

    martial: bool = False
    """Needs the Trained Warrior talent to be used properly."""
    stat: Stat = Stat.BODY
    damage: Annotated[int, Field(ge=1, le=20)]
    characteristic: Characteristic | None = None
    range: Annotated[int, Field(ge=0, le=50), CELLS] = 0
    """In squares, before Far doubles it; 0 for a melee weapon."""
    two_handed: bool = False
    """Rules out a shield and, for a missile weapon, a shot at someone adjacent."""
    art: WeaponArt = "none"

    def evident_art(self) -> WeaponArt:
        long, blunt = self.characteristic is Characteristic.REACH, self.characteristic is Characteristic.BLUNT
        plain = plain_art(missile=self.range > 0, long=long, blunt=blunt)
        return weapon_art(self.known_as, plain, two_handed=self.two_handed)

    @model_validator(mode="after")
    def _characteristic_fits(self) -> Self:
        if self.characteristic in (Characteristic.RANGED, Characteristic.FAR) and not self.range:
            raise ValueError(f'a {self.characteristic} weapon needs a "range"')
        if self.characteristic is Characteristic.ONE_HANDED and self.two_handed:
            raise ValueError("a one-handed weapon cannot be two_handed")
        return self


class Armour(Entry):
    section = "armour"
    noun = "armour"
    vocabulary = Vocabulary({"defence": "threshold, def"}, idle="cost, price, weight")

    defence: Rating
    """The Threshold to hit its wearer."""
    protection: Annotated[int, Field(ge=0, le=10)] = 0
    """Taken off the damage of each hit."""
    simple: bool = False
    """It is Simple clothing, which serves its wearer without the Trained Warrior talent."""
    cumbersome: bool = False
    """Costs a die on every Agility roll."""


class Character(Profile):
    vocabulary = Vocabulary(
        {"agility": "agi", "resolve": "hp, hit points", "talents": "talent, abilities"},
        open="talents",
        advice={"stats, attributes": 'Each stands by itself, as in "body: 4", "agility: 3" and "mind: 2".'},
    )

    body: Rating
    agility: Rating
    mind: Rating
    resolve: Annotated[int, Field(ge=1, le=100)] = 10
    weapons: Annotated[tuple[Ref[Weapon], ...], Field(min_length=1)]
    armour: Ref[Armour]
    natural_armour: bool = False
    """The armour is the creature's own skin, which takes no training."""
    shield: bool = False
    hands: bool = True
    """Without them, it cannot throw sand."""
    talents: tuple[Talent, ...] = ()

    @model_validator(mode="after")
    def _can_be_played(self) -> Self:
        for talent in self.talents:
            if talent in EXPERT_TALENTS and Talent.TRAINED_WARRIOR not in self.talents:
                raise ValueError(f'the Expert Talent "{talent}" needs "{Talent.TRAINED_WARRIOR}"')
        for weapon in self.weapons:
            if self.shield and weapon.two_handed:
                raise ValueError(f'"{weapon.id}" takes both hands, which leaves none for a shield')
        if len(set(self.weapons)) < len(self.weapons):
            raise ValueError("list each weapon once")
        return self

    def armored_look(self) -> Worn:
        armour = self.armour
        garb = garb_of(armour.known_as, armour.defence + 2 * armour.protection, (3, 4, 5))
        return Worn(garb=None if self.natural_armour else garb)

    def rating(self, stat: Stat) -> int:
        return {Stat.BODY: self.body, Stat.AGILITY: self.agility, Stat.MIND: self.mind}[stat]


def titled(name: str) -> str:
    """A stat, talent or Characteristic as the book prints it."""
    return name.replace("-", " ").title()
