"""What Beldora's content files hold: bodies, injury tables, gear, spells and fighters."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from enum import StrEnum
from functools import cached_property
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from game.core import content
from game.core.content import Drawn, Entry, Id, Ref, Schema, Typed, unknown
from game.core.looks import WeaponArt, Worn, garb_of, plain_art, weapon_art
from game.core.sides import BaseSituation, Entrant, Naming, Side
from game.core.vocabulary import CELLS, ROUNDS, Shape, Vocabulary

Count = Annotated[int, Field(ge=0, le=1000)]
Positive = Annotated[int, Field(ge=1, le=1000)]
Bonus = Annotated[int, Field(ge=-20, le=20)]
Tiles = Annotated[Positive, CELLS]
_EXTRA_TILES = Shape("the tiles that it adds to the usual speed", "1")


class Size(StrEnum):
    TINY = "tiny"
    SMALL = "small"
    MEDIUM = "medium"
    LARGE = "large"
    HUGE = "huge"

    @cached_property
    def rank(self) -> int:
        """Categories above Medium, or below it if negative."""
        return list(Size).index(self) - 2

    @property
    def speed(self) -> int:
        return (2, 4, 6, 10, 15)[self.rank + 2]


class Skill(StrEnum):
    MELEE = "melee"
    RANGED = "ranged"
    DEFENSE = "defense"
    STAMINA = "stamina"
    REFLEX = "reflex"
    WILL = "will"
    MEDICINE = "medicine"
    TACTICS = "tactics"
    RIDING = "riding"
    ENDURANCE = "endurance"
    TUMBLING = "tumbling"
    CLIMBING = "climbing"
    SWIMMING = "swimming"
    STEALTH = "stealth"


class Damage(StrEnum):
    SLASH = "slash"
    PIERCE = "pierce"
    CRUSH = "crush"
    FIRE = "fire"


class Quality(StrEnum):
    POOR = "poor"
    COMMON = "common"
    FINE = "fine"

    def applied(self, durability: int) -> int:
        return max(1, durability + {Quality.POOR: -2, Quality.COMMON: 0, Quality.FINE: 2}[self])


class Region(StrEnum):
    HEAD = "head"
    TORSO = "torso"
    ARM = "arm"
    LEG = "leg"


class BodyPart(Schema):
    id: str
    region: Region
    limit: Positive
    """The wounds that ruin it."""
    faces: Annotated[int, Field(ge=1, le=12)]
    """How many faces of the location die it takes, counting on from the part before."""

    @property
    def name(self) -> str:
        return self.id.replace("-", " ")

    @property
    def vital(self) -> bool:
        return self.region is Region.HEAD or self.region is Region.TORSO


class Body(Entry):
    section = "bodies"
    noun = "body"

    parts: tuple[BodyPart, ...]
    limit: Positive = 18
    """The wounds, wherever they are, that bring it down."""

    @model_validator(mode="after")
    def _fills_the_die(self) -> Self:
        if sum(part.faces for part in self.parts) != 12:
            raise ValueError("the parts' faces should add up to 12")
        return self

    def part(self, part_id: str) -> BodyPart:
        """The part with this id, or else the first."""
        return next((part for part in self.parts if part.id == part_id), self.parts[0])

    def located(self, d12: int) -> BodyPart:
        return [part for part in self.parts for _ in range(part.faces)][d12 - 1]


def part_ids(known: content.Content) -> list[str]:
    return [part.id for body in known.all(Body).values() for part in body.parts]


class InjuryRow(Schema):
    """One row of an injury table."""

    up_to: Annotated[int, Field(ge=1, le=12)]
    name: str
    wounds: Count
    armor: Count
    """What armour on the part loses instead."""
    vital: Count = 0
    """More wounds, if the part is the head or torso."""
    morale: Count = 0
    bleed: Count = 0
    push: bool = False
    daze: bool = False
    prone: bool = False
    burn: bool = False

    def wounds_on(self, vital: bool) -> int:
        return self.wounds + (self.vital if vital else 0)


class InjuryTable(Entry):
    """Its id is the damage type."""

    section = "injuries"
    noun = "injury table"
    needed = tuple(Damage)

    rows: Annotated[tuple[InjuryRow, ...], Field(min_length=1)]

    @model_validator(mode="after")
    def _fills_the_die(self) -> Self:
        tops = [row.up_to for row in self.rows]
        if tops != sorted(set(tops)) or tops[-1] != 12:
            raise ValueError("the rows' up_to should rise to 12")
        return self

    def row(self, roll: int) -> InjuryRow:
        return next(row for row in self.rows if roll <= row.up_to)


class WeaponKind(StrEnum):
    MELEE = "melee"
    NATURAL = "natural"
    MISSILE = "missile"
    SPELL = "spell"


class Weapon(Drawn):
    section = "weapons"
    noun = "weapon"
    vocabulary = Vocabulary(
        {
            "damage": "dmg",
            "reach": "range",
            "ammunition": "ammo",
            "slash": "slashing",
            "pierce": "piercing",
            "crush": "crushing, blunt",
            "missile": "ranged",
            "1": "1h, one-handed",
            "2": "2h, two-handed, both",
        },
        idle="cost, price, weight",
    )

    kind: WeaponKind = WeaponKind.MELEE
    art: WeaponArt = "none"
    damage: Annotated[dict[Damage, Bonus], Field(min_length=1)]
    """The types to choose from, each with its modifier to the injury roll."""
    also: dict[Damage, Bonus] = Field(default_factory=dict)
    """Types that every hit rolls as well."""
    to_hit: Bonus = 0
    reach: Tiles = 1
    """In tiles. For a missile or a spell, its range."""
    hands: Literal[0, 1, 2] = 1
    durability: Positive = 10
    ammunition: Count = 0
    part: str = "right-arm"
    """What a natural weapon or a spell hurts when it goes wrong."""

    def evident_art(self) -> WeaponArt:
        plain = plain_art(missile=self.ranged, long=self.reach > 1, blunt=set(self.damage) == {Damage.CRUSH})
        return weapon_art(self.known_as, plain, two_handed=self.hands == 2) if self.made else "none"

    @classmethod
    def complete(cls, typed: Typed) -> None:
        typed.spell_as(part_ids(typed.content), "part")

    @property
    def ranged(self) -> bool:
        return self.kind is WeaponKind.MISSILE or self.kind is WeaponKind.SPELL

    @property
    def made(self) -> bool:
        """Whether it is a thing, which can wear out and be dropped."""
        return self.kind is WeaponKind.MELEE or self.kind is WeaponKind.MISSILE


class Armor(Entry):
    section = "armor"
    noun = "armor"
    vocabulary = Vocabulary({"bonus": "ac, ac bonus", "points": "durability"}, idle="cost, price, weight")

    bonus: Count
    """Added to AC on a part where it is still whole."""
    points: Positive
    """Its durability on each part."""
    covers: tuple[str, ...]
    speed: Annotated[Bonus, _EXTRA_TILES] = 0

    @classmethod
    def complete(cls, typed: Typed) -> None:
        if isinstance(covers := typed.fields.get("covers"), list) and len(covers) == 1:
            typed.fields["covers"] = str(covers[0]).split(", ") if isinstance(covers[0], str) else covers
        typed.spell_as(part_ids(typed.content), "covers")


class Shield(Drawn):
    section = "shields"
    noun = "shield"

    art: WeaponArt = "round-shield"
    block: Bonus = 3
    points: Positive = 8

    def evident_art(self) -> WeaponArt:
        return weapon_art(self.known_as, "round-shield", shield=True)


class Healing(Entry):
    """A potion, or what a healing spell does."""

    section = "potions"
    noun = "potion"

    wounds: Positive
    """Healed at the end of each round."""
    rounds: Annotated[Positive, ROUNDS]


class Spell(Entry):
    """It has one effect: a bolt, a ward or a healing."""

    section = "spells"
    noun = "spell"

    bolt: Ref[Weapon] | None = None
    ward: Count = 0
    """AC that it gives while it is sustained."""
    healing: Ref[Healing] | None = None
    dc: Positive = 10
    reach: Tiles = 1

    @model_validator(mode="after")
    def _has_one_effect(self) -> Self:
        if sum(map(bool, (self.bolt, self.ward, self.healing))) != 1:
            raise ValueError("a spell needs exactly one of bolt, ward and healing")
        return self


class Character(content.Profile):
    vocabulary = Vocabulary(
        {
            **{f"skills.{each}": each for each in Skill},
            "flies": "fly, flying",
            "riding": "ride",
            "climbing": "climb",
            "swimming": "swim",
            "reflex": "reflexes",
            "will": "willpower",
        },
        open="skills",
        advice={"ac, armour class": 'It follows from "skills: {defense: 3}" and from "armor".'},
    )

    size: Size = Size.MEDIUM
    body: Ref[Body] = Field(default="humanoid", validate_default=True)
    skills: dict[Skill, Bonus] = Field(default_factory=dict)
    vigor: Positive = 6
    morale: Positive = 8
    speed: Annotated[Bonus, _EXTRA_TILES] = 0
    """Tiles added to the speed that its size gives."""
    reach: Tiles | None = None
    """Its threat range with any melee weapon, if not what its size gives."""
    flies: bool = False
    trained: bool = False
    """Schooled to carry a rider in battle."""
    weapons: tuple[Ref[Weapon], ...] = ()
    """The first starts in hand."""
    unarmed: Ref[Weapon] = Field(default="fist", validate_default=True)
    armor: Ref[Armor] | None = None
    shield: Ref[Shield] | None = None
    quality: Quality = Quality.COMMON
    """Of its weapons, armour and shield."""
    neglected: bool = False
    """Its weapons had no upkeep before the fight."""
    potions: tuple[Ref[Healing], ...] = ()
    spells: tuple[Ref[Spell], ...] = ()

    @model_validator(mode="after")
    def _is_fit_to_fight(self) -> Self:
        if self.unarmed.kind is not WeaponKind.NATURAL:
            raise ValueError(f'unarmed should be a natural weapon, which "{self.unarmed.id}" is not')
        if self.armor and not any(part.id in self.armor.covers for part in self.body.parts):
            raise ValueError(f'"{self.armor.id}" covers no part of a {self.body.id}')
        return self

    def armored_look(self) -> Worn:
        return Worn(garb=garb_of(self.armor.known_as, self.armor.points, (3, 6, 9)) if self.armor else None)

    def durability(self, weapon: Weapon) -> int:
        return self.quality.applied(weapon.durability - 2 * self.neglected)

    def armor_points(self, part: BodyPart) -> int:
        return self.quality.applied(self.armor.points) if self.armor and part.id in self.armor.covers else 0

    @property
    def shield_points(self) -> int:
        return self.quality.applied(self.shield.points) if self.shield else 0


class TableRules(Schema):
    reflex_order: bool = Field(
        default=False,
        title="Order by Reflex",
        description="Each side acts in the order of its Reflex saves, not in any order that it likes.",
    )
    resurrection: bool = Field(
        default=True,
        title="Resurrection",
        description="After the fight the dead may be called back, at a risk to body and caster.",
    )


class Situation(BaseSituation):
    vocabulary = Vocabulary(
        {"surprised": "surprise"}, advice={"ambush": 'Name those who are caught, as in "surprised: Party".'}
    )

    surprised: Annotated[tuple[Id, ...], Naming.SIDES] = ()
    """Sides that are caught off guard, and lose the first round."""

    def unawares(self, sides: Sequence[Side], entrants: Sequence[Entrant]) -> list[str]:
        return list(self.surprised)

    def misfits(self, sides: Sequence[Side], entrants: Sequence[Entrant]) -> Iterable[str]:
        known = [side.id for side in sides]
        return [unknown("side", side, known) for side in self.surprised if side not in known]


SECTIONS = (Body, InjuryTable, Weapon, Armor, Shield, Healing, Spell, Character)
