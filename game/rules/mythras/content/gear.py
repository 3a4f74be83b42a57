"""Schemas for weapons, armour and spells."""

from __future__ import annotations

from enum import StrEnum
from functools import cached_property
from typing import Annotated, Literal, Self

from pydantic import Field, NonNegativeInt, PositiveInt, model_validator

from game.core.content import Drawn, Entry, Schema, Typed, field_in
from game.core.dice import Formula
from game.core.looks import WeaponArt, plain_art, weapon_art
from game.core.vocabulary import METRES, Shape, Vocabulary
from game.rules.mythras.content.bodies import Limb
from game.rules.mythras.content.ladders import Reach, Size
from game.rules.mythras.content.typed_sheets import WEAPON_WORDS, complete_weapon

WeaponEffect = Literal["bash", "bleed", "entangle", "impale", "stun-location", "sunder"]
_BANDS = Shape("Close, Effective and Long range, in metres", "10/20/30")


class DamageType(StrEnum):
    BLUNT = "blunt"
    SLASHING = "slashing"
    THRUSTING = "thrusting"


class Quality(StrEnum):
    BARBED = "barbed"
    ENTRAPPING = "entrapping"
    FLEXIBLE = "flexible"
    MOUNT = "mount"
    NO_PARRY = "no-parry"
    SET = "set"
    SWEEP = "sweep"
    THROWAWAY = "throwaway"
    """Made to be thrown, rather than kept in hand."""
    WOODEN = "wooden"


class Missile(Schema):
    damage: Formula
    force: Size
    range: Annotated[tuple[PositiveInt, PositiveInt, PositiveInt], METRES, _BANDS]
    """Close, Effective and Long, in metres."""
    damage_modifier: bool = True
    load: NonNegativeInt = 0
    """Ready Weapon actions between shots. With none, the weapon itself is thrown."""
    ammunition: NonNegativeInt = 12
    effects: tuple[WeaponEffect, ...] = ()
    impale_size: Size = Size.SMALL


class Weapon(Drawn):
    section = "weapons"
    noun = "weapon"
    needed = ("unarmed",)
    vocabulary = WEAPON_WORDS

    damage: Formula | None = None
    """In melee. A bow has none."""
    damage_modifier: bool = True
    """Whether its wielder's is added in melee."""
    size: Size = Size.SMALL
    stated_reach: Reach | None = Field(None, alias="reach")
    """A natural weapon that states none takes it from its size."""
    hands: Literal[1, 2] = 1
    armor: NonNegativeInt = 4
    hit_points: PositiveInt = 8
    edge: DamageType = DamageType.BLUNT
    family: str = ""
    """Weapons of one family are used alike, so training in one serves for all."""
    effects: tuple[WeaponEffect, ...] = ()
    traits: tuple[Quality, ...] = ()
    wards: Annotated[int, Field(ge=1, le=9)] = 1
    """Locations that it covers passively. More than one makes it a shield."""
    limb: Limb | None = None
    """Makes it a natural weapon, which needs such a limb."""
    missile: Missile | None = None
    art: WeaponArt = "none"

    @classmethod
    def complete(cls, typed: Typed) -> None:
        complete_weapon(typed)

    @model_validator(mode="after")
    def _can_be_used(self) -> Self:
        if self.damage is None and self.missile is None:
            raise ValueError('a weapon needs "damage" for melee, as in "damage: 1d8", or a "missile"')
        if self.damage is not None and self.stated_reach is None and self.limb is None:
            raise ValueError('a melee weapon needs a "reach", as in "reach: medium"')
        return self

    def evident_art(self) -> WeaponArt:
        if self.limb:
            return "none"
        long = self.stated_reach is Reach.VERY_LONG or (
            self.stated_reach is Reach.LONG and self.edge is DamageType.THRUSTING
        )
        plain = plain_art(missile=self.damage is None, long=long, blunt=self.edge is DamageType.BLUNT)
        if self.missile and self.damage is None and not self.missile.load:
            plain = "stone" if self.edge is DamageType.BLUNT else "javelin"
        elif plain == "sword" and self.size is Size.SMALL:
            plain = "dagger"
        return weapon_art(self.known_as, plain, two_handed=self.hands == 2, shield=self.wards > 1)

    @cached_property
    def reach(self) -> Reach:
        if self.damage is None:
            return Reach.TOUCH
        return Reach(self.size.value) if self.stated_reach is None else self.stated_reach

    @cached_property
    def natural(self) -> bool:
        return self.limb is not None

    @cached_property
    def shield(self) -> bool:
        return self.wards > 1

    @property
    def crossbow(self) -> bool:
        return self.family == "crossbow"

    @cached_property
    def shoots(self) -> bool:
        return self.missile is not None and self.missile.load > 0


class Armor(Entry):
    section = "armor"
    noun = "armour"
    vocabulary = Vocabulary({"points": "ap, armour points", "encumbrance": "enc"}, idle="cost, price, weight")

    points: NonNegativeInt
    encumbrance: NonNegativeInt
    """For each location that it covers."""


class SpellEffect(StrEnum):
    """What a spell does."""

    AVERT = "avert"
    BEFUDDLE = "befuddle"
    BLADESHARP = "bladesharp"
    BLUDGEON = "bludgeon"
    DARKNESS = "darkness"
    DISRUPTION = "disruption"
    FIREARROW = "firearrow"
    FIREBLADE = "fireblade"
    HEAL = "heal"
    LIGHT = "light"
    VIGOR = "vigor"
    REFEREE = "referee"
    """The game does not play it, and offers it as one of the fighter's powers."""


class Spell(Entry):
    section = "spells"
    noun = "spell"
    vocabulary = Vocabulary(
        {"summary": "effect, description", "resisted_by": "resist"}, idle="traits, duration"
    )

    works: SpellEffect = SpellEffect.REFEREE
    summary: str = ""
    ranged: bool = False
    concentration: bool = False
    resisted_by: Literal["endurance", "willpower"] | None = None
    damage: Formula = Formula()
    turns: PositiveInt = 1
    """Actions that casting takes."""

    @classmethod
    def complete(cls, typed: Typed) -> None:
        works = typed.fields.get("works")
        if isinstance(works, str) and not field_in(list(SpellEffect), works):
            played = ", ".join(each for each in SpellEffect if each is not SpellEffect.REFEREE)
            note = f'"{works}" is not played, so the effect is left to the referee. The game plays {played}.'
            typed.fields["works"] = SpellEffect.REFEREE.value
            typed.notes.append(("works", note))
