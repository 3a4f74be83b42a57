"""A character sheet as a form to fill in, worked out from any system's schema."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from functools import partial
from itertools import count
from pathlib import Path
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, NamedTuple, Union, get_args, get_origin

from pydantic import BaseModel
from pydantic.fields import FieldInfo

from game.core.content import Entry, Id, Profile
from game.core.ruleset import Ruleset
from game.files.content import base_id
from game.files.mods import playable_content
from game.files.scenario.fighters import entries_in, fields_of
from game.files.yaml_reader.documents import Document, Place
from game.files.yaml_reader.field_docs import described_fields
from game.skirmish.roster import without_file_name

_OFF_THE_FORM = ("id", "name", "archetype")
_EVERYWHERE = "all"
_BASICS = "Basics"


class FieldKind(Enum):
    NUMBER = auto()
    TEXT = auto()
    CHOICE = auto()
    FLAG = auto()
    BUTTON = auto()


@dataclass(frozen=True)
class FormField:
    name: str
    """Unique on the form."""
    label: str
    kind: FieldKind
    value: Any
    """None while it is left to its default, or to be worked out."""
    fill: Callable[[Any], object]
    usual: str = ""
    choices: Mapping[Any, str] = field(default_factory=dict)
    help: str = ""


class FormSection(NamedTuple):
    heading: str
    about: str
    fields: list[FormField]


class Form:
    def __init__(self, rules: Ruleset[Any, Any], profile: Profile) -> None:
        self.values = fields_of(profile)
        self.parts: list[str] = []
        """The body's, for fields that go by location."""
        self._original = profile
        self._content = playable_content(rules).plus(*list(entries_in(profile))[:-1])

    def profile(self) -> Profile:
        """Raises BadFile with all that is wrong."""
        if self.values == fields_of(self._original):
            return self._original
        document, fields = Document(Path("sheet")), self.values | {"id": f"{base_id(self._original)}#sheet"}
        with without_file_name(document):
            return document.validate(type(self._original), fields, content=self._content)

    def sections(self) -> list[FormSection]:
        """The system's own fields first, and then how it looks and behaves."""
        sections = {_BASICS: FormSection(_BASICS, "", [])}
        known = described_fields(type(self._original))
        for name in sorted(known, key=lambda name: name in Profile.model_fields):
            if name not in _OFF_THE_FORM:
                info, key = known[name], known[name].alias or name
                heading, form_fields = _shared_heading(name, info), list(self._field(info, (key,)))
                if heading is None:
                    form_fields = [
                        replace(each, help="") if each.help == _about(info) else each for each in form_fields
                    ]
                    sections[label_of(key)] = FormSection(label_of(key), _about(info), form_fields)
                else:
                    sections.setdefault(heading, FormSection(heading, "", [])).fields.extend(form_fields)
        return [section for section in sections.values() if section.fields]

    def _field(self, info: FieldInfo, place: Place, trail: str = "") -> Iterator[FormField]:
        default = None if info.is_required() or info.default_factory else info.default
        name = f"{trail}.{place[-1]}".lstrip(".")
        return self._form_fields(info.annotation, place, name, label_of(place[-1]), default, _about(info))

    def _form_fields(
        self, annotation: Any, place: Place, name: str, label: str, default: Any, about: str
    ) -> Iterator[FormField]:
        kind, optional = _bare(annotation)
        value, fill = self._get(place), partial(self._put, place)
        make = partial(FormField, name, label, help=about)
        if choices := self._choices(kind):
            usual = choices.get(getattr(default, "value", default), "")
            yield make(FieldKind.CHOICE, value, fill, usual, ({None: "None"} if optional else {}) | choices)
        elif get_origin(kind) is tuple:
            choices, items = self._choices(_bare(get_args(kind)[0])[0]), value or []
            for index, item in enumerate([*items, None]):
                put, listed = partial(self._put_item, place, index), {None: "Remove"} if item else {}
                caption = "" if index or len(place) == 1 else label
                yield FormField(
                    f"{name}.{index}", caption, FieldKind.CHOICE, item, put, "Add…", listed | choices, about
                )
        elif get_origin(kind) is dict:
            yield from self._table(kind, place, name, about)
        elif _is_group(kind):
            if optional:
                yield FormField(
                    name,
                    "Use this section",
                    FieldKind.FLAG,
                    value is not None,
                    lambda on: fill({} if on else None),
                )
            for key, info in described_fields(kind).items() if value is not None or not optional else ():
                yield from self._field(info, (*place, info.alias or key), name)
        elif kind is bool and optional:
            yield make(FieldKind.CHOICE, value, fill, "", {None: "None", True: "Yes", False: "No"})
        elif kind is bool:
            yield make(FieldKind.FLAG, default if value is None else value, fill)
        else:
            typed = FieldKind.NUMBER if kind in (int, float) else FieldKind.TEXT
            yield make(typed, value, fill, "" if default is None else str(default))

    def _table(self, kind: Any, place: Place, name: str, about: str) -> Iterator[FormField]:
        (key_kind, item_kind), rows = get_args(kind), self._get(place) or {}
        if key_kind is str:
            yield from self._named_rows(item_kind, place, name)
            return
        # The more exact a location, the later it stands, since a later line overrides an earlier one.
        located = dict.fromkeys((_EVERYWHERE, *(key for key in rows if key not in self.parts), *self.parts))
        keys = list(located if key_kind == Id else self._choices(key_kind))

        def put(key: str, value: Any) -> None:
            others = self._get(place) or {}
            changed = {each: value if each == key else others.get(each) for each in keys}
            self._put(place, {each: item for each, item in changed.items() if item not in (None, "")} or None)

        for key in keys:
            for row in self._form_fields(
                item_kind | None, (*place, key), f"{name}.{key}", label_of(key), None, about
            ):
                yield replace(row, fill=partial(put, key))

    def _named_rows(self, kind: Any, place: Place, name: str) -> Iterator[FormField]:
        """Groups under names that the player makes up."""
        rows = self._get(place) or {}

        def rename(old: str, new: str) -> None:
            if new not in rows:
                self._put(place, {new if key == old else key: row for key, row in rows.items()})

        for index, key in enumerate(rows):
            trail = f"{name}.{index}"
            yield FormField(f"{trail}.name", "Name", FieldKind.TEXT, key, partial(rename, key))
            yield from self._form_fields(kind, (*place, key), trail, "", None, "")
            yield FormField(
                f"{trail}.remove", "Remove", FieldKind.BUTTON, None, partial(self._put, (*place, key))
            )
        fresh = next(key for number in count(len(rows) + 1) if (key := f"Number {number}") not in rows)
        yield FormField(f"{name}.add", "Add one", FieldKind.BUTTON, {}, partial(self._put, (*place, fresh)))

    def _choices(self, kind: Any) -> dict[Any, str]:
        if get_origin(kind) is Literal:
            return {each: label_of(each) for each in get_args(kind)}
        if isinstance(kind, type) and issubclass(kind, Entry):
            entries = sorted(self._content.all(kind).values(), key=lambda entry: entry.name.casefold())
            return {entry.id: entry.name for entry in entries}
        if isinstance(kind, type) and issubclass(kind, Enum):
            return {each.value: label_of(each.value) for each in kind}
        return {}

    def _get(self, place: Place) -> Any:
        value: Any = self.values
        for key in place:
            value = (value or {}).get(key)
        return value

    def _put(self, place: Place, value: Any) -> None:
        group: Any = self.values
        for key in place[:-1]:
            group[key] = group.get(key) or {}
            group = group[key]
        if value in (None, ""):
            group.pop(place[-1], None)
        else:
            group[place[-1]] = value

    def _put_item(self, place: Place, index: int, item: Any) -> None:
        items = self._get(place) or []
        self._put(place, [*items[:index], *([] if item is None else [item]), *items[index + 1 :]] or None)


def label_of(key: object) -> str:
    """An id or a field's name as a label."""
    words = str(key).replace("_", " ").replace("-", " ")
    return words.upper() if len(words) <= 2 else words[:1].upper() + words[1:]


def _about(info: FieldInfo) -> str:
    kind = _bare(info.annotation)[0]
    words = info.description or (kind.__doc__ if _is_group(kind) else "") or ""
    return " ".join(words.replace("`", "").split())


def _is_group(kind: Any) -> bool:
    return isinstance(kind, type) and issubclass(kind, BaseModel) and not issubclass(kind, Entry)


def _shared_heading(name: str, info: FieldInfo) -> str | None:
    """None for a field that has a section of its own."""
    kind, optional = _bare(info.annotation)
    if name in Profile.model_fields:
        return "Look and character"
    if _is_group(kind) or get_origin(kind) in (tuple, dict):
        return None
    chosen = isinstance(kind, type) and issubclass(kind, Entry)
    return "Overrides and extras" if optional and not chosen else _BASICS


def _bare(annotation: Any) -> tuple[Any, bool]:
    """A type without its constraints, and whether None will do as well."""
    if get_origin(annotation) is Annotated:
        return _bare(get_args(annotation)[0])
    if get_origin(annotation) in (Union, UnionType):
        return _bare(next(each for each in get_args(annotation) if each is not NoneType))[0], True
    return annotation, False
