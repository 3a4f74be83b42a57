"""What Mythus content files and scenarios may say."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from enum import StrEnum
from typing import Annotated, Self

from pydantic import Field, model_validator

from game.core.content import Drawn, Entry, Profile, Ref, Schema, slug, unknown
from game.core.dice import Formula
from game.core.looks import WeaponArt, Worn, garb_of, plain_art, weapon_art
from game.core.sides import BaseSituation, Entrant, Naming, Side
from game.core.vocabulary import CELLS, ROUNDS, YARDS, Shape, Vocabulary

Amount = Annotated[int, Field(ge=0)]
Positive = Annotated[int, Field(ge=1)]

Cells = Annotated[Amount, CELLS]

_DAMAGE_TYPES = {"pierce": "piercing, p", "cut": "cutting, slashing, c", "blunt": "crushing, b"}
_MIGHT = 12
"""PMPow above this adds to melee damage."""


class ActRow(Entry):
    """A row of Table 1."""

    section = "acts"
    noun = "act"
    needed = (
        *("attack", "await", "charge", "shoot", "cast", "move", "run", "withdraw"),
        *("dodge", "draw", "stand-up", "speak", "interact", "flee", "surrender"),
    )

    actions: Annotated[int, Field(ge=1, le=3)]
    penalty: Amount
    """Added to the count, together with the Speed Factor of any weapon used."""
    cells: Cells = 0
    """How far it goes."""
    fac: int = 0
    """What it does to an attack's chance."""


class DamageType(StrEnum):
    PIERCE = "pierce"
    CUT = "cut"
    BLUNT = "blunt"


class WeaponUse(StrEnum):
    HAND = "hand"
    NATURAL = "natural"
    """Teeth and claws, which are never sheathed and cannot parry."""
    MISSILE = "missile"
    SHIELD = "shield"


class Weapon(Drawn):
    section = "weapons"
    noun = "weapon"
    vocabulary = Vocabulary(
        {
            "points": "wp, weapon points",
            "speed": "sf, speed factor",
            "damage": "dmg",
            "types": "type, damage type",
            "yards": "reach",
            **_DAMAGE_TYPES,
        },
        idle="cost, price, weight, durability, rate of fire, rof",
    )

    use: WeaponUse = WeaponUse.HAND
    points: int = 0
    """Weapon Points, which add to STEEP."""
    speed: Amount = 0
    """Speed Factor: the initiative penalty of each attack."""
    damage: Formula = Formula()
    types: Annotated[tuple[DamageType, ...], Field(min_length=1)] = (DamageType.BLUNT,)
    yards: Annotated[Positive, YARDS] = 1
    """Its reach in melee."""
    range: Cells = 0
    """A missile's, in cells."""
    two_handed: bool = False
    art: WeaponArt = "none"

    def evident_art(self) -> WeaponArt:
        if self.use is WeaponUse.NATURAL:
            return "none"
        plain = plain_art(
            missile=self.range > 0, long=self.yards > 2, blunt=self.types == (DamageType.BLUNT,)
        )
        return weapon_art(
            self.known_as, plain, two_handed=self.two_handed, shield=self.use is WeaponUse.SHIELD
        )

    @property
    def melee(self) -> bool:
        return self.use is WeaponUse.HAND or self.use is WeaponUse.NATURAL

    @property
    def reach(self) -> int:
        """In cells."""
        return (self.yards + 1) // 2 if self.melee else 0

    @model_validator(mode="after")
    def _is_of_some_use(self) -> Self:
        if self.use is not WeaponUse.SHIELD and self.damage.maximum <= 0:
            raise ValueError('a weapon needs "damage", such as 3d6')
        if (self.use is WeaponUse.MISSILE) != (self.range > 0):
            raise ValueError('"use: missile" and "range" go together')
        return self


class Armor(Entry):
    section = "armors"
    noun = "armor"
    vocabulary = Vocabulary({"penalty": "sf, speed factor", **_DAMAGE_TYPES}, idle="cost, price, weight")

    pierce: Amount = 0
    cut: Amount = 0
    blunt: Amount = 0
    penalty: Amount = 0
    """Added to initiative."""

    def against(self, kind: DamageType) -> int:
        stops: int = getattr(self, kind.value)
        return stops


class CastingEffect(StrEnum):
    HARM = "harm"
    HEAL = "heal"
    QUICKEN = "quicken"
    SLOW = "slow"


class Casting(Entry):
    section = "castings"
    noun = "casting"
    vocabulary = Vocabulary({"castings": "spells", "heka": "cost, heka cost", "lasts": "duration"})

    effect: CastingEffect
    power: Formula
    """The PD dealt or healed, or the shift in initiative."""
    heka: Amount
    range: Annotated[Positive, CELLS]
    """In cells."""
    turns: Annotated[Positive, ROUNDS] = 1
    """How many Critical Turns it takes to cast."""
    lasts: Annotated[Amount, ROUNDS] = 0
    """For how many further Critical Turns a shift in initiative holds."""
    spread: Cells = 0
    """Harm also reaches the caster's foes within this many cells of the target."""

    @property
    def hostile(self) -> bool:
        return self.effect is CastingEffect.HARM or self.effect is CastingEffect.SLOW


class Category(Schema):
    """Three attributes: Capacity, Power and Speed."""

    cap: Positive
    pow: Positive
    spd: Positive


Hands = Annotated[tuple[Ref[Weapon], ...], Field(max_length=2)]


class Character(Profile):
    vocabulary = Vocabulary(
        {
            "muscular": "pm, physical muscular",
            "neural": "pn, physical neural",
            **{
                f"{category}.{attribute}": f"{initials}{attribute}"
                for category, initials in (("muscular", "pm"), ("neural", "pn"))
                for attribute in Category.model_fields
            },
            "cap": "capacity",
            "pow": "power",
            "spd": "speed",
            "steep": "skill, weapon steep",
            "physical": "p, p trait, physical trait",
            "castings": "spells",
        },
        idle="mental, spiritual, vocation, sec, joss, attractiveness, wl, wound level, cl, critical level",
        open="castings",
    )

    muscular: Category
    neural: Category
    steep: Annotated[int, Field(ge=1, le=100)]
    """Its skill with whatever it holds."""
    second_steep: Annotated[int, Field(ge=1, le=100)] | None = None
    """Its skill with what is in its second hand, if that differs."""
    perception: Amount = 0
    """Perception (Physical); 0 if it lacks the skill."""
    intuition: Amount = 20
    weapons: Annotated[Hands, Field(min_length=1)]
    """What it fights with, the main hand first. Two weapons mean that it fights Florentine."""
    spare: Hands = ()
    """What it can swap those for."""
    armor: Ref[Armor]
    pace: Cells = 0
    """Extra cells in each Move, Charge and Run."""
    casting_steep: Annotated[int, Field(ge=0, le=100)] = 0
    heka: Amount = 0
    castings: tuple[Ref[Casting], ...] = ()
    stated_physical: Annotated[int, Field(ge=4, le=1000)] | None = Field(None, alias="physical")
    """P, if not the sum of its six attributes. Its Wound Level and Critical Level follow."""

    def armored_look(self) -> Worn:
        return Worn(garb=garb_of(self.armor.known_as, self.armor.cut, (1, 5, 9)) if self.armor.cut else None)

    @property
    def physical(self) -> int:
        """P: the PD that kills it."""
        muscular, neural = self.muscular, self.neural
        total = muscular.cap + muscular.pow + muscular.spd + neural.cap + neural.pow + neural.spd
        return self.stated_physical or total

    @property
    def wound_level(self) -> int:
        return self.physical * 3 // 4

    @property
    def critical_level(self) -> int:
        return self.physical * 9 // 10

    @property
    def melee_bonus(self) -> int:
        return max(0, self.muscular.pow - _MIGHT)

    @property
    def kits(self) -> dict[str, tuple[Weapon, ...]]:
        """What a Draw can put in its hands."""
        return {"main": self.weapons, "spare": self.spare}

    @property
    def alertness(self) -> tuple[str, int]:
        """What it rolls against to avoid surprise."""
        return ("Perception", self.perception) if self.perception else ("Intuition", self.intuition)

    @model_validator(mode="after")
    def _can_use_its_kit(self) -> Self:
        for held in self.kits.values():
            for weapon in held:
                if weapon.two_handed and len(held) > 1:
                    raise ValueError(f"the {weapon.name.lower()} takes both hands")
        if self.castings and not self.casting_steep:
            raise ValueError('a fighter with castings needs a "casting_steep"')
        return self


class Surprise(StrEnum):
    ROLL = "roll"
    """Each rolls to avoid it."""
    FREE_ACTION = "free-action"
    FREE_TURN = "free-turn"


class Weather(StrEnum):
    CLEAR = "clear"
    RAIN = "rain"
    FOG = "fog"


class Situation(BaseSituation):
    """What the referee fixes before the fight. Sides and fighters go by their names or ids."""

    vocabulary = Vocabulary(
        {"dark": "night", "surprise": "surprised"},
        advice={
            "ambush": 'Name those who are caught, as in "surprise: {Party: roll}".',
            "light": 'Write it as "dark: true".',
            "fog, rain": 'Write it as "weather: fog".',
        },
    )

    surprise: Annotated[
        dict[str, Surprise], Naming.SIDES_OR_FIGHTERS, Shape("who is caught, and how", "{Party: roll}")
    ] = Field(default_factory=dict)
    """Who is ambushed, and whether they roll or simply concede a free action or a free turn."""
    sheathed: Annotated[tuple[str, ...], Naming.SIDES_OR_FIGHTERS] = ()
    """Who has yet to draw."""
    prone: Annotated[tuple[str, ...], Naming.SIDES_OR_FIGHTERS] = ()
    """Who starts on the ground."""
    dark: bool = False
    weather: Weather = Weather.CLEAR

    def unawares(self, sides: Sequence[Side], entrants: Sequence[Entrant]) -> list[str]:
        caught = [fighter for name in self.surprise for fighter in meant_by(sides, entrants, name)]
        return [side.id for side in sides if any(e.side == side.id and e.id in caught for e in entrants)]

    def misfits(self, sides: Sequence[Side], entrants: Sequence[Entrant]) -> Iterable[str]:
        known = [each.id for each in sides] + [each.id for each in entrants]
        names = (*self.surprise, *self.sheathed, *self.prone)
        return [
            unknown("side or fighter", name, known) for name in names if not meant_by(sides, entrants, name)
        ]


def meant_by(sides: Sequence[Side], entrants: Sequence[Entrant], name: str) -> list[str]:
    """The ids of the fighters whom a situation means by this name of a side or a fighter."""
    key = slug(name)
    meant = [side.id for side in sides if key in (side.id, slug(side.name))]
    return [entrant.id for entrant in entrants if entrant.id == key or entrant.side in meant]
