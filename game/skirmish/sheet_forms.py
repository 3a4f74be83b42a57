"""A character sheet as a form, and the weapons, armour and spells that can be made on it."""

from __future__ import annotations

import json
import zlib
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any, TypeVar

from pydantic.fields import FieldInfo

from game.core.content import Content, Entry, Profile, slug
from game.core.ruleset import Ruleset
from game.files.content import base_id
from game.files.errors import BadFile
from game.files.mods import playable_content
from game.files.scenario.fighters import entries_in, fields_of
from game.files.yaml_reader.documents import Document, Place
from game.skirmish.form import BASICS, Blank, FieldKind, Form, FormField, FormSection, bare, label_of
from game.skirmish.roster import without_file_name

E = TypeVar("E", bound=Entry)

_OFF_THE_FORM = ("id", "name", "archetype")
_LOOK_AND_CHARACTER = Profile.model_fields.keys() - {"powers"}
_NOT_MADE_HERE = ("fighters", "bodies")
_NAMING_LOCATIONS = ("covers", "part", "wards")


def can_be_made(kind: type[Entry]) -> bool:
    return kind.section not in _NOT_MADE_HERE


class SheetForm(Form):
    def __init__(self, rules: Ruleset[Any, Any], profile: Profile, others: Iterable[Entry] = ()) -> None:
        """`others` are on offer besides the roster's and the profile's own."""
        content = playable_content(rules).plus(*others, *list(entries_in(profile))[:-1])
        super().__init__(fields_of(profile), content)
        self._original, self._stated = profile, set[str]()

    def profile(self) -> Profile:
        """Raises BadFile with all that is wrong."""
        if self.values == fields_of(self._original):
            return self._original
        fields = self.values | {"id": f"{base_id(self._original)}#sheet"}
        return _validated(type(self._original), fields, self.content).dressed_unlike(
            self._original, self._stated
        )

    def put(self, place: Place, value: Any) -> None:
        if place[0] == "look":
            self._stated.add(str(place[-1]))
        super().put(place, value)

    def sections(self) -> list[FormSection]:
        self.names = _locations(self.parts)
        sections = self.sections_of(type(self._original), but=_OFF_THE_FORM)
        return [each for section in sections for each in _with_armor_points(section)]

    def _in_order(self, fields: Mapping[str, FieldInfo]) -> list[tuple[str, FieldInfo]]:
        """The system's own fields first, and then how it looks and behaves."""
        return sorted(
            fields.items(), key=lambda each: (each[0] in _LOOK_AND_CHARACTER, each[0] in Profile.model_fields)
        )

    def _heading(self, name: str, info: FieldInfo) -> str | None:
        if name in _LOOK_AND_CHARACTER:
            return "Look and character"
        kind, optional = bare(info.annotation)
        chosen = isinstance(kind, type) and issubclass(kind, Entry)
        heading = super()._heading(name, info)
        return "Overrides and extras" if heading == BASICS and optional and not chosen else heading

    def _fields(self, annotation: Any, blank: Blank) -> Iterator[FormField]:
        for each in super()._fields(annotation, blank):
            if blank.name == "look.image":
                each = replace(each, kind=FieldKind.PICTURE, label="Picture")
            yield _following(each, "As its armour") if blank.name == "look.garb" else each


class EntryForm(Form):
    """A weapon or the like, for the form that it was asked for on."""

    def __init__(self, owner: Form, kind: type[Entry], like: Entry | None) -> None:
        super().__init__(fields_of(like) if like else {}, owner.content)
        self.parts, self.names = owner.parts, _locations(owner.parts)
        self.kind, self._owner, self._like = kind, owner, like
        self.values = self.values or self.fresh(kind) | {"name": ""}
        self.values.pop("id", None)

    def sections(self) -> list[FormSection]:
        return self.sections_of(self.kind, but=("id",))

    def _in_order(self, fields: Mapping[str, FieldInfo]) -> list[tuple[str, FieldInfo]]:
        return sorted(fields.items(), key=lambda each: each[0] == "art")

    def _fields(self, annotation: Any, blank: Blank) -> Iterator[FormField]:
        for each in super()._fields(annotation, blank):
            yield _following(each, "As it sounds") if blank.name == "art" else each

    def entry(self) -> Entry:
        """Raises BadFile with all that is wrong. Its id follows from its figures, so no other has it."""
        if self._like and self.values == fields_of(self._like):
            return self._like
        if not (name := str(self.values.get("name", "")).strip()):
            raise BadFile("Give it a name.")
        mark = zlib.crc32(json.dumps(self.values, sort_keys=True).encode()) & 0xFFFFFF
        key = f"{slug(name) or self.kind.noun}-{mark:06x}"
        return _validated(self.kind, self.values | {"id": key, "name": name}, self.content)

    def hand_over(self) -> str:
        """Put it on offer on the other form, and give its id."""
        entry = self.entry()
        self._owner.content = self._owner.content.plus(*entries_in(entry))
        return entry.id


def _with_armor_points(section: FormSection) -> Iterator[FormSection]:
    """Armour that is chosen by location can be typed as its points instead."""
    if not all(each.name.startswith("armor.") and each.chooses for each in section.fields):
        yield section
        return
    worn, points = [], []
    for each in section.fields:
        typed = each.value if isinstance(each.value, int) else None
        points.append(FormField(f"{each.name}.points", each.label, FieldKind.NUMBER, typed, each.fill))
        worn.append(each if typed is None else replace(each, value=None, usual="By its points"))
    yield FormSection("Armour points", "Type them, or choose what is worn below.", points)
    yield section._replace(fields=worn)


def _following(choice: FormField, words: str) -> FormField:
    """A choice that follows from the rest while it is left empty."""
    return replace(choice, usual=words, choices={None: words, **choice.choices})


def _locations(parts: list[str]) -> dict[str, Mapping[Any, str]]:
    return {key: {part: label_of(part) for part in parts} for key in _NAMING_LOCATIONS}


def _validated(kind: type[E], fields: dict[str, Any], content: Content) -> E:
    document = Document(Path("sheet"))
    with without_file_name(document):
        return document.validate(kind, fields, content=content)
