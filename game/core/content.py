"""Schemas for content: weapons, fighters and whatever else a system declares.

Entries refer to each other by id. A `Ref[Weapon]` field is an id in files and saves, and the weapon itself
in memory.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from difflib import get_close_matches
from functools import cached_property, lru_cache
from itertools import takewhile
from typing import Annotated, Any, ClassVar, Literal, Self, TypeVar, cast
from unicodedata import category, normalize

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, GetCoreSchemaHandler
from pydantic_core import core_schema

from game.core.looks import Garb, Head, WeaponArt, Worn
from game.core.vocabulary import GEAR_NAMES, Vocabulary

Archetype = Literal["spear", "dagger", "sword-and-shield", "archer", "beast", "brute"]

CombatRole = Literal["assassin", "beefcake", "minion", "summoner", "support"]

Temperament = Literal["pack", "bandit", "beast", "cautious", "villain"]

Nature = Literal["person", "beast", "mindless"]

Creature = Literal[
    "human", "goblin", "orc", "skeleton", "zombie", "troll", "ogre", "minotaur", "harpy", "lizardfolk",
    "giant", "wolf", "bear", "boar", "horse", "rat", "crocodile", "dragon", "serpent", "ant", "cart",
]  # fmt: skip

_NATURES: dict[Creature, Nature] = {
    **dict.fromkeys(("wolf", "bear", "boar", "horse", "rat", "crocodile", "serpent", "ant"), "beast"),
    **dict.fromkeys(("skeleton", "zombie", "cart"), "mindless"),
}

_PLURALS = (("s", ""), ("es", ""), ("ies", "y"), ("ves", "f"), ("ves", "fe"), ("men", "man"))
_BRITISH = {"armour": "armor", "defence": "defense", "vigour": "vigor", "manoeuvre": "maneuver"}


class Schema(BaseModel):
    """Anything that people write in a file: unchangeable, and strict about unknown fields."""

    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True, serialize_by_alias=True)

    vocabulary: ClassVar[Vocabulary] = Vocabulary(idle="notes, note, description, comment, author, source")

    @classmethod
    def from_pair(cls, key: str, value: Any) -> dict[str, Any] | None:
        """Its fields, where people list it under a heading such as its name."""
        return {"name": key, **value} if "name" in cls.model_fields and isinstance(value, dict) else None

    @classmethod
    def complete(cls, typed: Typed) -> None:
        """Put into its own form whatever takes more than a synonym to read."""


class Entry(Schema):
    """One item of a content section."""

    section: ClassVar[str]
    """Its key in content files, such as "weapons"."""
    noun: ClassVar[str]
    needed: ClassVar[tuple[str, ...]] = ()
    """The ids that the rules themselves look up, and that a save must therefore hold."""

    id: str
    name: str

    def __hash__(self) -> int:
        return hash(self.id)

    @property
    def known_as(self) -> str:
        """The words that tell what it looks like. Its id is among them, for a mod may translate its name."""
        return f"{self.name} {self.id}"


class Drawn(Entry):
    """A weapon or a shield, whose `art` follows from its name or its figures if it is not given."""

    def model_post_init(self, _: Any) -> None:
        # It stays out of the fields that are set, so that it is never written, and follows any change.
        if "art" not in self.model_fields_set:
            object.__setattr__(self, "art", self.evident_art())

    def evident_art(self) -> WeaponArt:
        raise NotImplementedError


class Look(Schema):
    """How a fighter is drawn. Whatever is left out is picked by the fighter's name."""

    vocabulary = Vocabulary({"image": "picture, portrait, token"})

    creature: Creature = "human"
    garb: Garb = "leather"
    """If not given, it follows from the armour."""
    head: Head | None = None
    hair: Literal["black", "brown", "red", "blond", "white"] | None = None
    skin: Literal["pale", "tan", "brown", "dark"] | None = None
    beard: bool | None = None
    image: str = ""
    """A picture in place of the figure: a path from this file's folder, or a name in your pictures folder."""
    epithet: str = ""
    """Such as "the Red". It is shown with the name, and a figure that has one wears a gold feather."""

    def without(self, *names: str) -> Look:
        return Look(**self.model_dump(exclude_unset=True, exclude=set(names)))


class Power(Schema):
    """A spell or an ability that the game does not play. It is rolled and paid for, and the referee rules."""

    vocabulary = Vocabulary({"summary": "effect, description", "cost": "mp, magic points, heka"})

    name: str
    spell: bool = False
    skill: Annotated[int, Field(ge=0, le=1000)] | None = None
    """What it is rolled with, if not the system's usual: a percentage, a bonus or a number of dice."""
    cost: Annotated[int, Field(ge=0, le=1000)] | None = None
    """In magic points or Heka; in MythCraft, action points."""
    summary: str = ""


class Profile(Entry):
    """A kind of fighter. Each system extends it with its own character sheet."""

    section = "fighters"
    noun = "fighter"
    vocabulary = Vocabulary(
        {
            "fighters": "creatures, monsters, characters, npcs, enemies",
            "weapons": "weapon, attacks",
            "look.image": "image, picture, portrait",
            **GEAR_NAMES,
        },
        idle="player, age, gender, sex, race, species, culture, career, class, profession, background, "
        "appearance, homeland, height, weight, alignment, religion, languages, equipment, inventory, "
        "money, experience, xp, skills",
        open="spells, abilities",
    )

    look: Look = Look()
    cells: Literal[1, 2, 3] = 1
    """How many cells across it stands."""
    archetype: Archetype | None = None
    """What it stands in for when a position moves from another system."""
    role: CombatRole | None = None
    temperament: Temperament | None = None
    """How the computer plays it, as with `role`. No rule reads either."""
    nature: Nature | None = None
    """Only a person gives quarter or surrenders. If not given, it follows from the rest of the sheet."""

    powers: tuple[Power, ...] = ()
    """Spells and abilities that the game does not play. Any unknown name among those comes here."""

    @classmethod
    def complete(cls, typed: Typed) -> None:
        for name in [name for name, strays in typed.strays.items() if isinstance(strays, list)]:
            powers = [each if isinstance(each, dict) else {"name": each} for each in typed.strays.pop(name)]
            typed.add("powers", [{"spell": name in ("spells", "castings")} | each for each in powers])
            if names := ", ".join(str(each.get("name", "")) for each in powers):
                typed.notes.append((name, f"kept by name, with the effect left to the referee: {names}"))

    @property
    def can_reason(self) -> bool:
        return (self.nature or self.evident_nature()) == "person"

    @cached_property
    def appearance(self) -> Look:
        """Its look, with what that leaves out taken from its armour."""
        look, worn = self.look, self.armored_look()
        unarmored = "cloth" if look.creature == "human" else "bare"
        garb = look.garb if "garb" in look.model_fields_set else worn.garb or unarmored
        return look.model_copy(update={"garb": garb, "head": look.head or worn.head})

    def armored_look(self) -> Worn:
        return Worn()

    def dressed_unlike(self, model: Profile, stated: Collection[str] = ()) -> Self:
        """One that is made from another, but wears other armour, does not keep the look of that one's."""
        was, now = model.armored_look(), self.armored_look()
        changed = {"garb": was.garb != now.garb, "head": (was.head or "bare") != (now.head or "bare")}
        inherited = (name for name in changed if getattr(self.look, name) == getattr(model.look, name))
        stale = [name for name in inherited if changed[name] and name not in stated]
        return self.model_copy(update={"look": self.look.without(*stale)}) if stale else self

    def evident_nature(self) -> Nature:
        return _NATURES.get(self.look.creature, "beast" if self.archetype == "beast" else "person")


E = TypeVar("E", bound=Entry)


@dataclass(frozen=True)
class Content:
    """One system's entries, by section and id."""

    sections: Mapping[str, Mapping[str, Entry]] = field(default_factory=dict)

    def all(self, kind: type[E]) -> Mapping[str, E]:
        return cast("Mapping[str, E]", self.sections.get(kind.section, {}))

    def find(self, kind: type[E], name: str) -> E | None:
        """By its id, however that is spelled and even in the plural, or by a name that only it has."""
        entries = self.all(kind)
        if found := entries.get(name) or entries.get(slug(name)):
            return found
        for form in (name, *_singulars(name)):
            if key := field_in(entries, form):
                return entries[key]
        named = [entry for entry in entries.values() if normalized(entry.name) == normalized(name)]
        return named[0] if len(named) == 1 else None

    def get(self, kind: type[E], name: str) -> E:
        if found := self.find(kind, name):
            return found
        raise ValueError(unknown(kind.noun, name, list(self.all(kind))))

    def plus(self, *entries: Entry) -> Content:
        sections = {name: dict(section) for name, section in self.sections.items()}
        for entry in entries:
            sections.setdefault(entry.section, {})[entry.id] = entry
        return Content(sections)


@dataclass
class Typed:
    """A group of fields as someone typed it, after respelling and before validation. Any may be wrong."""

    fields: dict[str, Any]
    content: Content
    strays: dict[str, Any] = field(default_factory=dict)
    """What each open field names that the game lacks. Whatever is left here gets a note."""
    notes: list[tuple[str, str]] = field(default_factory=list)
    faults: list[tuple[str, str]] = field(default_factory=list)
    """Each with its field, as `notes` are."""

    def add(self, name: str, items: list[Any]) -> None:
        """Lengthen a list, unless something else stands in its place."""
        if items and isinstance(listed := self.fields.get(name, []), list):
            self.fields[name] = [*listed, *(item for item in items if item not in listed)]

    def respell(self, name: str, spelled: Callable[[str], str]) -> None:
        """A field's word, the words of its list, or the keys of its group."""
        value = self.fields.get(name)
        if isinstance(value, dict):
            self.fields[name] = {spelled(key): item for key, item in value.items()}
        elif isinstance(value, list):
            self.fields[name] = [spelled(item) if isinstance(item, str) else item for item in value]
        elif isinstance(value, str):
            self.fields[name] = spelled(value)

    def spell_as(self, known: Iterable[str], *names: str) -> None:
        """Give these fields the spelling of what they name, where that is known."""
        words = list(known)
        for name in names:
            self.respell(name, lambda word: field_in(words, word) or word)


class _ById:
    """Validates with a `Content` as pydantic's context."""

    def __get_pydantic_core_schema__(self, kind: Any, _: GetCoreSchemaHandler) -> core_schema.CoreSchema:
        def look_up(value: object, info: core_schema.ValidationInfo) -> object:
            return value if isinstance(value, kind) else cast("Content", info.context).get(kind, str(value))

        return core_schema.with_info_plain_validator_function(
            look_up,
            json_schema_input_schema=core_schema.str_schema(),
            serialization=core_schema.plain_serializer_function_ser_schema(_id_of),
        )


def _id_of(entry: Entry | None) -> str | None:
    return entry.id if entry else None


Ref = Annotated[E, _ById()]


def slug(name: str) -> str:
    """The id for a name as people type it: "Long Spear" is long-spear."""
    return re.sub(r"[\W_]+", _joint, normalize("NFKC", name).casefold()).strip("-")


def _joint(gap: re.Match[str]) -> str:
    """Many scripts write vowels as marks, which are no letters to a regular expression."""
    marks = "".join(takewhile(lambda each: category(each) in ("Mn", "Mc"), gap[0]))
    return marks if marks == gap[0] else f"{marks}-"


@lru_cache(maxsize=4096)
def normalized(word: str) -> str:
    """A word without its case, spacing and spelling: alike for "Hit Points" and hit_points."""
    plain = slug(word).replace("-", "")
    for british, american in _BRITISH.items():
        plain = plain.replace(british, american)
    return plain or word


def field_in(fields: Iterable[str], name: str) -> str | None:
    """The key that stands for `name`, however it is spelled."""
    return name if name in fields else next((k for k in fields if normalized(k) == normalized(name)), None)


def _singulars(name: str) -> Iterator[str]:
    """What it may be the plural of, as "Wolves" is of wolf and "men at arms" of man-at-arms."""
    words = slug(name[:100]).split("-")
    for index, word in enumerate(words):
        for plural, singular in _PLURALS:
            if word.endswith(plural) and not word.endswith("ss"):
                yield "".join([*words[:index], word.removesuffix(plural), singular, *words[index + 1 :]])


Id = Annotated[str, AfterValidator(slug)]
"""An id, which may be typed as a name."""


def nearest(name: str, known: list[str], likeness: float = 0.6) -> str | None:
    """The one that was probably meant."""
    by_slug = {slug(each): each for each in known}
    close = get_close_matches(slug(name[:100]), by_slug, n=1, cutoff=likeness)
    return by_slug[close[0]] if close else None


def unknown(noun: str, name: str, known: list[str], most: int = 12) -> str:
    """The message for a name that is not among those known. It lists them, if they are at `most` so many."""
    message = f'unknown {noun} "{name[:100]}".'
    if close := nearest(name, known):
        return f'{message} Did you mean "{close}"?'
    if len(known) > most:
        return f"{message} There are {len(known):,}, such as {', '.join(known[:3])}."
    return f"{message} Choose from: {', '.join(known)}." if known else message
