"""The character sheet, and everything that follows from its characteristics."""

from __future__ import annotations

from enum import StrEnum
from functools import cached_property, partial
from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, Field, NonNegativeInt, PositiveInt, model_validator

from game.core.content import Id, Nature, Power, Profile, Ref, Schema, Typed, unknown
from game.core.dice import Formula
from game.core.looks import Head, Worn, garb_of
from game.core.vocabulary import METRES, ROUNDS, Shape, Vocabulary
from game.rules.mythras.content import typed_sheets
from game.rules.mythras.content.bodies import Body, Limb
from game.rules.mythras.content.gear import Armor, Spell, SpellEffect, Weapon
from game.rules.mythras.content.ladders import divide, modifier_step, nearest_modifier_step

SkillName = Literal[
    "acrobatics",
    "athletics",
    "brawn",
    "deceit",
    "drive",
    "endurance",
    "evade",
    "first-aid",
    "fly",
    "insight",
    "magic",
    "perception",
    "ride",
    "stealth",
    "swim",
    "unarmed",
    "willpower",
]
_BASES: dict[SkillName, tuple[str, str]] = {
    "athletics": ("STR", "DEX"),
    "brawn": ("STR", "SIZ"),
    "deceit": ("INT", "CHA"),
    "drive": ("DEX", "POW"),
    "endurance": ("CON", "CON"),
    "evade": ("DEX", "DEX"),
    "first-aid": ("DEX", "INT"),
    "insight": ("INT", "POW"),
    "perception": ("INT", "POW"),
    "ride": ("DEX", "POW"),
    "stealth": ("DEX", "INT"),
    "swim": ("STR", "CON"),
    "unarmed": ("STR", "DEX"),
    "willpower": ("POW", "POW"),
}
_WORN = Shape("an armour or its points, by location", "{head: 5, chest: mail}")
_POINTS = Shape("points by location", "{head: 5, chest: 7}")
_GROUPS = {"torso": Limb.TORSO, "arms": Limb.ARM, "legs": Limb.LEG, "wings": Limb.WING}
_HELMS: dict[int, Head] = {7: "great-helm", 5: "kettle", 3: "nasal"}
"""By the least armour points of each."""
Percent = Annotated[int, Field(ge=0, le=1000), Shape("a whole number", "65")]
Score = Annotated[int, Field(ge=0, le=500), Shape("a whole number", "13")]
Metres = Annotated[NonNegativeInt, METRES]


class Trait(StrEnum):
    """What a combat style teaches besides its weapons."""

    ASSASSINATION = "assassination"
    BEAST_BACK_LANCER = "beast-back-lancer"
    BLIND_FIGHTING = "blind-fighting"
    DAREDEVIL = "daredevil"
    DEFENSIVE_MINDED = "defensive-minded"
    FORMATION_FIGHTING = "formation-fighting"
    KNOCKOUT_BLOW = "knockout-blow"
    MOUNTED_COMBAT = "mounted-combat"
    RANGED_MARKSMAN = "ranged-marksman"
    SHIELD_WALL = "shield-wall"
    SKIRMISHING = "skirmishing"
    THROW_WEAPONS = "throw-weapons"
    UNARMED_PROWESS = "unarmed-prowess"


class Ability(StrEnum):
    BEAST = "beast"
    """Understands no speech, so it neither gives quarter nor surrenders."""
    BONY = "bony"
    """Blunt weapons do a die step more to it, slashing ones a step less and thrusting ones two."""
    DARK_SIGHT = "dark-sight"
    DIVING_STRIKE = "diving-strike"
    FIREPROOF = "fireproof"
    FORMIDABLE_NATURAL_WEAPONS = "formidable-natural-weapons"
    GRAPPLER = "grappler"
    INTIMIDATE = "intimidate"
    LEAPER = "leaper"
    NIGHT_SIGHT = "night-sight"
    REGENERATION = "regeneration"
    TERRIFYING = "terrifying"
    TRAMPLE = "trample"
    UNDEAD = "undead"
    VEHICLE = "vehicle"
    VENOMOUS = "venomous"
    """It has the usual `Venom`, unless its sheet gives another."""


class Rank(StrEnum):
    FULL = "full"
    UNDERLING = "underling"
    RABBLE = "rabble"


class Characteristics(Schema):
    STR: Score = 11
    CON: Score = 11
    SIZ: Score = 13
    DEX: Score = 11
    INT: Score = 13
    POW: Score = 11
    CHA: Score = 11


class Style(Schema):
    vocabulary = Vocabulary({"skill": "value, percent", "traits": "trait"})

    skill: Percent
    weapons: tuple[Ref[Weapon], ...] | None = None
    """Unless given, all that the fighter starts with."""
    traits: tuple[Trait, ...] = ()


class Breath(Schema):
    damage: Formula
    skill: Percent


class Venom(Schema):
    """House rule: a wound from it costs a level of fatigue each round, unless Endurance resists."""

    vocabulary = Vocabulary({"potency": "pot", "rounds": "duration"})

    potency: Percent | None = None
    """Unless given, the creature's Endurance."""
    rounds: Annotated[int, Field(ge=1, le=9), ROUNDS] = 3
    """How long it works. Seven levels of fatigue fell a fresh fighter, and nine kill."""
    weapons: tuple[Ref[Weapon], ...] = ()
    """Those that carry it. Unless given, its bite and sting, or else any natural weapon, or else all."""


def _or_everywhere(kind: Any) -> BeforeValidator:
    """Takes a lone value for all locations."""
    either = dict[str, kind] | kind
    return BeforeValidator(lambda value: value if isinstance(value, dict) else {"all": value}, either)


class Character(Profile):
    """Fields named like derived values override them, for creatures whose sheets print their own."""

    vocabulary = typed_sheets.SHEET_WORDS

    body: Ref[Body] = Field("humanoid", validate_default=True)
    rank: Rank = Rank.FULL
    stats: Characteristics = Characteristics()
    skills: dict[SkillName, Percent] = Field(default_factory=dict)
    """Final percentages. Those left out stay at their base, or are unknown if they must be learned."""
    styles: dict[str, Style] = Field(default_factory=dict)
    weapons: tuple[Ref[Weapon], ...] = ()
    """It starts holding as many of the first as its hands allow."""
    armor: Annotated[dict[Id, Ref[Armor]], _or_everywhere(str), _WORN] = Field(default_factory=dict)
    """By location, or for all, torso, arms, legs or wings. A later line overrides an earlier one."""
    natural_armor: Annotated[dict[Id, NonNegativeInt], _or_everywhere(int), _POINTS] = Field(
        default_factory=dict
    )
    abilities: tuple[Ability, ...] = ()
    spells: tuple[Ref[Spell], ...] = ()
    breath: Breath | None = None
    venom: Venom | None = None
    move: Metres = 6
    fly: Metres = 0
    wards: Id = ""
    """The location on which its shield's passive block is centred at the start."""

    action_points: Annotated[int, Field(ge=1, le=10)] | None = None
    initiative: int | None = None
    """Before any penalty for armour."""
    damage_modifier: Formula | None = None
    hit_points: Annotated[dict[Id, PositiveInt], _POINTS] = Field(default_factory=dict)
    luck_points: NonNegativeInt | None = None
    """Unless given, only heroes have any."""
    magic_points: NonNegativeInt | None = None

    @classmethod
    def complete(cls, typed: Typed) -> None:
        typed_sheets.gather_styles(typed, list(map(str, Trait)))
        typed_sheets.gather_flight(typed)
        if body := typed.content.find(Body, str(typed.fields.get("body", "humanoid"))):
            spelled = partial(typed_sheets.location_named, known=[*body.locations, "all", *_GROUPS])
            for name in ("armor", "natural_armor", "hit_points"):
                if isinstance(typed.fields.get(name), dict):
                    typed.respell(name, spelled)
            typed.respell("wards", spelled)
            typed_sheets.armor_from_points(typed, partial(typed.content.find, Armor), partial(_spread, body))
        super().complete(typed)

    @model_validator(mode="after")
    def _fits_its_body(self) -> Self:
        for name in (*self.armor, *self.natural_armor, *self.hit_points):
            if name not in (known := [*self.body.locations, "all", *_GROUPS]):
                raise ValueError(unknown("location", name, known))
        if self.wards and self.wards not in self.body.locations:
            raise ValueError(unknown("location", self.wards, list(self.body.locations)))
        return self

    def skill(self, name: SkillName) -> int:
        """0 for one that must be learned and has not been."""
        if name in self.skills:
            return self.skills[name]
        return sum(getattr(self.stats, characteristic) for characteristic in _BASES.get(name, ()))

    def has(self, gift: Ability | Trait) -> bool:
        return gift in self._gifts

    @property
    def lifeless(self) -> bool:
        return self.has(Ability.UNDEAD) or self.has(Ability.VEHICLE)

    def armored_look(self) -> Worn:
        def best(limb: Limb) -> Armor | None:
            pieces = (self.worn[name] for name in self.body.of_kind(limb) if name in self.worn)
            return max((each for each in pieces if each.points), key=lambda each: each.points, default=None)

        torso, head = best(Limb.TORSO), best(Limb.HEAD)
        helm = next((helm for least, helm in _HELMS.items() if head and head.points >= least), None)
        garb = garb_of(torso.known_as, torso.points, (1, 4, 7)) if torso else None
        return Worn(garb=garb, head=helm or ("bare" if garb in ("leather", "mail", "plate") else None))

    def evident_nature(self) -> Nature:
        if self.has(Ability.BEAST):
            return "beast"
        if self.lifeless:
            return "mindless"
        # Animals have no CHA, so one that states it and has arms, as a centaur does, only looks like one.
        has_charisma = "CHA" in self.stats.model_fields_set and self.stats.CHA
        return "person" if has_charisma and self.body.of_kind(Limb.ARM) else super().evident_nature()

    @cached_property
    def _gifts(self) -> frozenset[Ability | Trait]:
        return frozenset(
            (*self.abilities, *(trait for style in self.styles.values() for trait in style.traits))
        )

    @cached_property
    def played_spells(self) -> tuple[Spell, ...]:
        return tuple(spell for spell in self.spells if spell.works is not SpellEffect.REFEREE)

    @cached_property
    def all_powers(self) -> tuple[Power, ...]:
        unplayed = (spell for spell in self.spells if spell.works is SpellEffect.REFEREE)
        return (*(Power(name=each.name, spell=True, summary=each.summary) for each in unplayed), *self.powers)

    def venom_of(self, weapon: Weapon) -> Venom | None:
        """What a wound from this weapon of its own carries."""
        if not (self.venom or self.has(Ability.VENOMOUS)):
            return None
        venom, natural = self.venom or Venom(), [each for each in self.weapons if each.natural]
        fangs = [each for each in natural if each.limb in (Limb.HEAD, Limb.TAIL)]
        armed = venom.weapons or fangs or natural or [each for each in self.weapons if not each.shield]
        return venom if weapon in armed or not armed else None

    @cached_property
    def trainings(self) -> dict[Weapon, list[tuple[str, int, int]]]:
        """The skills that serve for each weapon, kept here by `combat_skill` as it works them out."""
        return {}

    @property
    def full_magic_points(self) -> int:
        return self.stats.POW if self.magic_points is None else self.magic_points

    @cached_property
    def full_action_points(self) -> int:
        return self.action_points or max(1, divide(self.stats.INT + self.stats.DEX, 12))

    @cached_property
    def initiative_bonus(self) -> int:
        base = divide(self.stats.DEX + self.stats.INT, 2) if self.initiative is None else self.initiative
        return base - divide(sum(piece.encumbrance for piece in self.worn.values()), 5)

    @cached_property
    def modifier_step(self) -> int:
        if self.damage_modifier is None:
            return modifier_step(self.stats.STR + self.stats.SIZ)
        return nearest_modifier_step(self.damage_modifier)

    @property
    def heroic_luck(self) -> int:
        return divide(self.stats.POW, 6)

    @property
    def healing_rate(self) -> int:
        return max(1, divide(self.stats.CON, 6))

    @property
    def base_hit_points(self) -> int:
        return max(1, divide(self.stats.CON + self.stats.SIZ, 5))

    @cached_property
    def full_hit_points(self) -> dict[str, int]:
        derived = {
            name: max(1, self.base_hit_points + place.hit_points)
            for name, place in self.body.locations.items()
        }
        return derived | _spread(self.body, self.hit_points)

    @cached_property
    def worn(self) -> dict[str, Armor]:
        return _spread(self.body, self.armor)

    @cached_property
    def hide(self) -> dict[str, int]:
        return _spread(self.body, self.natural_armor)

    def armor_points(self, location: str) -> int:
        """Worn and natural together, before any is sundered."""
        return (self.worn[location].points if location in self.worn else 0) + self.hide.get(location, 0)


def _spread(body: Body, entries: dict[str, Any]) -> dict[str, Any]:
    """With each group of locations given location by location."""
    spread: dict[str, Any] = {}
    for name, value in entries.items():
        if name not in body.locations and name in ("all", *_GROUPS):
            spread |= dict.fromkeys(body.locations if name == "all" else body.of_kind(_GROUPS[name]), value)
        else:
            spread[name] = value
    return spread
