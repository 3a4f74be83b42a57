"""Schemas for content: weapons, fighters and whatever else a system declares.

Entries refer to each other by id. A `Ref[Weapon]` field is an id in files and saves, and the weapon itself
in memory.
"""

from __future__ import annotations

import re
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from difflib import get_close_matches
from functools import cached_property
from itertools import takewhile
from typing import Annotated, Any, ClassVar, Literal, Self, TypeVar, cast
from unicodedata import category, normalize

from pydantic import AfterValidator, BaseModel, ConfigDict, GetCoreSchemaHandler
from pydantic_core import core_schema

from game.core.looks import Garb, Head, WeaponArt, Worn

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


class Schema(BaseModel):
    """Anything that people write in a file: unchangeable, and strict about unknown fields."""

    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True, serialize_by_alias=True)


class Entry(Schema):
    """One item of a content section."""

    section: ClassVar[str]
    """Its key in content files, such as "weapons"."""
    noun: ClassVar[str]

    id: str
    name: str

    def __hash__(self) -> int:
        return hash(self.id)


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

    creature: Creature = "human"
    garb: Garb = "leather"
    """If not given, it follows from the armour."""
    head: Head | None = None
    hair: Literal["black", "brown", "red", "blond", "white"] | None = None
    skin: Literal["pale", "tan", "brown", "dark"] | None = None
    beard: bool | None = None
    image: str = ""
    """A picture in place of the figure: a path from this file's folder, or a name in your pictures folder."""

    def without(self, *names: str) -> Look:
        return Look(**self.model_dump(exclude_unset=True, exclude=set(names)))


class Profile(Entry):
    """A kind of fighter. Each system extends it with its own character sheet."""

    section = "fighters"
    noun = "fighter"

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

    def get(self, kind: type[E], name: str) -> E:
        entries = self.all(kind)
        found = entries.get(name) or entries.get(slug(name))
        if found is None:
            joined = slug(name).replace("-", "")
            found = next((entry for key, entry in entries.items() if key.replace("-", "") == joined), None)
        if found is None:
            raise ValueError(unknown(kind.noun, name, list(entries)))
        return found

    def plus(self, *entries: Entry) -> Content:
        sections = {name: dict(section) for name, section in self.sections.items()}
        for entry in entries:
            sections.setdefault(entry.section, {})[entry.id] = entry
        return Content(sections)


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


Id = Annotated[str, AfterValidator(slug)]
"""An id, which may be typed as a name."""


def nearest(name: str, known: list[str]) -> str | None:
    """The one that was probably meant."""
    by_slug = {slug(each): each for each in known}
    close = get_close_matches(slug(name[:100]), by_slug, n=1)
    return by_slug[close[0]] if close else None


def unknown(noun: str, name: str, known: list[str]) -> str:
    """The message for a name that is not among those known."""
    message = f'unknown {noun} "{name[:100]}".'
    if close := nearest(name, known):
        return f'{message} Did you mean "{close}"?'
    return f"{message} Choose from: {', '.join(known)}." if 0 < len(known) <= 12 else message
