"""What YAML may say: weapons, armour, abilities, heroes and monsters, and a scenario's situation."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from enum import StrEnum
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from game.core.content import Drawn, Entry, Id, Profile, Ref, Schema, Typed, unknown
from game.core.dice import Formula
from game.core.looks import WeaponArt, Worn, garb_of, plain_art, weapon_art
from game.core.map.board import Board
from game.core.map.grid import Cell
from game.core.sides import BaseSituation, Entrant, Naming, Side
from game.core.vocabulary import CELLS, Vocabulary

Count = Annotated[int, Field(ge=0, le=1000)]
Positive = Annotated[int, Field(ge=1, le=1000)]
Cells = Annotated[int, Field(ge=0, le=40), CELLS]
Score = Annotated[int, Field(ge=-3, le=12)]
DamageType = Literal["sharp", "blunt", "fire", "cold", "toxic", "necrotic", "radiant"]


class Attribute(StrEnum):
    STR = "STR"
    DEX = "DEX"
    END = "END"
    AWR = "AWR"
    INT = "INT"
    CHA = "CHA"
    LUCK = "LUCK"
    COR = "COR"

    @property
    def word(self) -> str:
        return _WORDS[self]


class Defence(StrEnum):
    AR = "AR"
    REF = "REF"
    FORT = "FORT"
    ANT = "ANT"
    LOG = "LOG"
    WILL = "WILL"

    @property
    def physical(self) -> bool:
        return self in (Defence.AR, Defence.REF, Defence.FORT)

    @property
    def label(self) -> str:
        """In plain words, and then as the book has it."""
        return f"{_WORDS[self]} ({self})"


_WORDS = {
    "STR": "Strength",
    "DEX": "Dexterity",
    "END": "Endurance",
    "AWR": "Awareness",
    "INT": "Intellect",
    "CHA": "Charisma",
    "LUCK": "Luck",
    "COR": "Coordination",
    "AR": "Armour",
    "REF": "Reflexes",
    "FORT": "Fortitude",
    "ANT": "Anticipation",
    "LOG": "Logic",
    "WILL": "Willpower",
}


_IN_FULL = _WORDS | {
    "INT": "intellect, intelligence",
    "AR": "armour rating, ac",
    "sharp": "slashing, piercing",
    "blunt": "bludgeoning, crushing",
    "toxic": "poison",
}


class Condition(StrEnum):
    """Those that something imposes. Bloodied, Concealed and Unseen follow from the position instead."""

    BLINDED = "blinded"
    DAZED = "dazed"
    EMPOWERED = "empowered"
    ENGAGED = "engaged"
    HALTED = "halted"
    PRONE = "prone"
    PROTECTED = "protected"
    PURSUING = "pursuing"
    SHAKEN = "shaken"
    SICKENED = "sickened"
    SLOWED = "slowed"

    @property
    def label(self) -> str:
        return self.value.capitalize()


class Strike(Schema):
    """Anything that rolls a d20 against a defence: a weapon, a trick, a spell, a trap or a rockslide."""

    vocabulary = Vocabulary(
        {"damage": "dmg", "type": "damage type", "bonus": "to hit", "against": "vs, defence", **_IN_FULL}
    )

    name: str
    attribute: Attribute | None = None
    """Added to the roll, and to a weapon's damage."""
    bonus: int = 0
    """Added to the roll alone."""
    against: Defence = Defence.AR
    damage: Formula | None = None
    type: DamageType | None = None
    inflicts: Condition | None = None
    reach: Annotated[int, Field(ge=1, le=4), CELLS] = 1
    range: Cells = 0
    """In cells. Anything with a range is a ranged attack."""
    magic: bool = False
    """A spell gains nothing from Tactical Advantage."""


class Weapon(Drawn, Strike):
    section = "weapons"
    noun = "weapon"
    vocabulary = Vocabulary({"apc": "ap, ap cost, action point cost"}, idle="cost, price, weight, tags")

    art: WeaponArt = "none"
    attribute: Attribute = Attribute.STR
    damage: Formula
    type: DamageType = "sharp"
    apc: Positive = 2
    """What an attack costs a hero in action points."""
    least_apc: Positive | None = None
    """If given, STR comes off the cost, down to this."""
    two_handed: bool = False

    def evident_art(self) -> WeaponArt:
        plain = plain_art(missile=self.range > 0, long=self.reach > 1, blunt=self.type == "blunt")
        return weapon_art(self.known_as, "none" if self.magic else plain, two_handed=self.two_handed)


class Armour(Entry):
    section = "armour"
    noun = "armour"
    vocabulary = Vocabulary(
        _IN_FULL | {"ar": "armour rating, ac", "strength": "str"}, idle="cost, price, weight"
    )

    ar: Count
    defences: dict[Defence, int] = Field(default_factory=dict)
    resist: dict[DamageType, Count] = Field(default_factory=dict)
    strength: Score = -3
    """The STR needed to wear it."""
    slows: Cells = 0


class AbilityUse(StrEnum):
    """What an ability does, and the verb under which it is offered."""

    SHOVE = "shove"
    TRIP = "trip"
    KICK_SAND = "kick-sand"
    MENACE = "menace"
    HINDER = "hinder"
    VANISH = "vanish"
    SET_TRAP = "set-trap"
    SUMMON = "summon"
    BOLSTER = "bolster"
    HEAL = "heal"
    RAGE = "rage"


TRICKS = (AbilityUse.SHOVE, AbilityUse.TRIP, AbilityUse.KICK_SAND, AbilityUse.MENACE)
"""What anyone may try, with the figures of the ability of that id."""


class Ability(Entry, Strike):
    section = "abilities"
    noun = "ability"
    needed = TRICKS
    vocabulary = Vocabulary({"abilities": "spells, talents", "apc": "ap, ap cost, action point cost"})

    use: AbilityUse
    apc: Count = 2
    """What it costs a hero. A monster pays one action, unless this is 0."""
    uses: Positive | None = None
    """How often in one fight."""
    grants: Condition | None = None
    heals: Formula | None = None
    amount: Count = 0
    """Minions that may stand at once (0 for any), special AP from a rage, or cells slipped on vanishing."""

    @model_validator(mode="after")
    def _has_an_effect(self) -> Self:
        needed = {
            AbilityUse.HINDER: "inflicts",
            AbilityUse.BOLSTER: "grants",
            AbilityUse.HEAL: "heals",
            AbilityUse.RAGE: "amount",
        }.get(self.use)
        if needed and not getattr(self, needed):
            raise ValueError(f'an ability whose use is {self.use} needs "{needed}"')
        return self


class StatBlock(Schema):
    """What a monster has in place of a level, armour and action points."""

    vocabulary = Vocabulary({"level": "ml, monster level", "hp": "hit points", "ar": "armour rating, ac"})

    level: Annotated[float, Field(gt=0, le=30)]
    """Its Monster Level."""
    hp: Positive
    ar: Count
    actions: Annotated[int, Field(ge=1, le=6)] = 2


class Character(Profile):
    """A monster if it has a stat block, and otherwise a hero, whichever side it fights on."""

    vocabulary = Vocabulary(
        {
            "attributes": "stats",
            **{f"attributes.{each}": f"{each}, {_IN_FULL[each]}" for each in Attribute},
            **{f"defences.{each}": f"{each}, {_IN_FULL[each]}" for each in Defence},
            **{kind: _IN_FULL[kind] for kind in ("sharp", "blunt", "toxic")},
            "speed": "move, movement",
            "hp": "hit points",
            "action_points": "ap",
            "reduction": "dr, damage reduction",
            "resist": "resistances",
            "vulnerable": "vulnerabilities",
            "sneak": "sneak attack",
        },
        idle="lineage, occupation, initiative, sp, spell points",
        open="talents",
    )

    level: Annotated[int, Field(ge=1, le=30)] = 1
    monster: StatBlock | None = None
    attributes: dict[Attribute, Score] = Field(default_factory=dict)
    speed: Annotated[int, Field(ge=0, le=20), CELLS] = 4
    """In cells of 5 ft."""
    weapons: Annotated[tuple[Ref[Weapon], ...], Field(min_length=1)]
    armour: Ref[Armour] | None = None
    shield: bool = False
    abilities: tuple[Ref[Ability], ...] = ()
    summons: Ref[Profile] | None = None
    sneak: Formula | None = None
    """More weapon damage when it flanks or is Unseen."""
    resist: dict[DamageType, Count] = Field(default_factory=dict)
    vulnerable: dict[DamageType, Count] = Field(default_factory=dict)
    reduction: Count = 0
    """Damage Reduction: comes off every blow."""

    hp: Positive | None = None
    """A hero's hit points, if not what its level and END give."""
    action_points: Annotated[int, Field(ge=1, le=20)] | None = None
    """A hero's for each turn, if not what its COR gives."""
    defences: dict[Defence, Count] = Field(default_factory=dict)
    """Final figures, in place of what its attributes, armour and shield give."""

    def armored_look(self) -> Worn:
        return Worn(garb=garb_of(self.armour.known_as, self.armour.ar, (11, 14, 16)) if self.armour else None)

    @classmethod
    def complete(cls, typed: Typed) -> None:
        """The game has some spells and talents as abilities, and some as weapons."""
        for names in (typed.strays.get("spells", []), typed.strays.get("talents", [])):
            for kind in (Ability, Weapon):
                played = [each for each in names if isinstance(each, str) and typed.content.find(kind, each)]
                typed.add(kind.section, played)
                names[:] = [each for each in names if each not in played]
        super().complete(typed)

    def score(self, attribute: Attribute) -> int:
        return self.attributes.get(attribute, 0)

    @model_validator(mode="after")
    def _holds_together(self) -> Self:
        if self.armour and self.score(Attribute.STR) < self.armour.strength:
            raise ValueError(f"{self.armour.name} needs STR {self.armour.strength}")
        if not self.summons and any(ability.use is AbilityUse.SUMMON for ability in self.abilities):
            raise ValueError('a summoner needs "summons": the fighter that it calls up')
        return self


class Hazard(Strike):
    """A rockslide or the like, which attacks everyone in one of its areas each round."""

    initiative: int = 10
    against: Defence = Defence.REF
    areas: Annotated[tuple[tuple[Cell, Cell], ...], Field(min_length=1)]
    """Rectangles, each by two opposite corners, struck in turn."""
    spares: Annotated[tuple[Id, ...], Naming.SIDES] = ()
    """The ids of the sides that it does not harm."""

    def area(self, board: Board, round_number: int) -> tuple[Cell, ...]:
        (left, top), (right, bottom) = self.areas[(round_number - 1) % len(self.areas)]
        columns = range(max(0, min(left, right)), min(board.width, max(left, right) + 1))
        rows = range(max(0, min(top, bottom)), min(board.height, max(top, bottom) + 1))
        return tuple((x, y) for y in rows for x in columns)


class Horde(Schema):
    """Sends in one more fighter each round, while it has any in reserve and too few standing."""

    name: str
    initiative: int = 10
    side: Id
    fighter: Ref[Character]
    at: Cell
    most: Positive = 3
    reserve: Count = 6


class LaidTrap(Schema):
    side: Id
    trap: Ref[Ability]
    at: Cell


class Situation(BaseSituation):
    hazards: tuple[Hazard, ...] = ()
    hordes: tuple[Horde, ...] = ()
    traps: tuple[LaidTrap, ...] = ()
    """Those that are set before the fight."""

    @property
    def phenomena(self) -> tuple[Hazard | Horde, ...]:
        """Whatever has a slot in the initiative order."""
        return (*self.hazards, *self.hordes)

    def misfits(self, sides: Sequence[Side], entrants: Sequence[Entrant]) -> Iterable[str]:
        """Sides named here that the scenario lacks, and hordes that cannot be told apart."""
        known = [side.id for side in sides]
        placed: tuple[Horde | LaidTrap, ...] = (*self.hordes, *self.traps)
        for side in (*(each.side for each in placed), *(s for hazard in self.hazards for s in hazard.spares)):
            if side not in known:
                yield unknown("side", side, known)
        if len({horde.name for horde in self.hordes}) < len(self.hordes):
            yield "two hordes have the same name"
