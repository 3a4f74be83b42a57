"""Any of the game's schemas as a form to fill in."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Callable, Collection, Iterator, Mapping
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from functools import cache, partial
from itertools import count
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, NamedTuple, Union, get_args, get_origin

from pydantic import BaseModel, TypeAdapter
from pydantic.fields import FieldInfo

from game.core.content import Content, Entry, Id, slug
from game.core.map.grid import Cell
from game.core.sides import Naming
from game.files.scenario.features import Rectangle
from game.files.yaml_reader.documents import Place
from game.files.yaml_reader.field_docs import described_fields

Choices = Mapping[Any, str]

BASICS = "Basics"

_EVERYWHERE = "all"


class FieldKind(Enum):
    NUMBER = auto()
    TEXT = auto()
    PROSE = auto()
    CHOICE = auto()
    FLAG = auto()
    BUTTON = auto()
    ITEM = auto()
    """Heads one of a list of groups. Filling it with None takes that away."""
    CELL = auto()
    CELLS = auto()
    PAIR = auto()
    """Two cells."""
    AREA = auto()
    PICTURE = auto()


_PLACES: dict[Any, FieldKind] = {
    Cell: FieldKind.CELL,
    tuple[Cell, ...]: FieldKind.CELLS,
    tuple[Cell, Cell]: FieldKind.PAIR,
    get_args(Rectangle)[0]: FieldKind.AREA,
}
ON_THE_MAP = tuple(_PLACES.values())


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
    choices: Choices = field(default_factory=dict)
    help: str = ""
    chooses: type[Entry] | str = ""
    """What its choices are: a kind of entry, or a key of the form's `names`."""

    @property
    def shown(self) -> str:
        """Its choice, in words."""
        if self.value is None:
            return self.usual or "–"
        if isinstance(self.value, dict):
            return label_of(self.value.get("name", "its own"))
        return self.choices.get(self.value) or self.choices.get(slug(str(self.value))) or str(self.value)


class FormSection(NamedTuple):
    heading: str
    about: str
    fields: list[FormField]


class Blank(NamedTuple):
    """Where a value goes, and what is said about it."""

    place: Place
    name: str
    label: str = ""
    about: str = ""
    default: Any = None
    naming: str = ""

    def within(self, key: str | int, label: str = "") -> Blank:
        return Blank((*self.place, key), f"{self.name}.{key}", label, self.about, None, self.naming)


class Form:
    def __init__(self, values: dict[str, Any], content: Content) -> None:
        self.values, self.content = values, content
        self.names: dict[str, Choices] = {}
        """What is on offer for text that names something, by the field's own name or by its `Naming`."""
        self.parts: list[str] = []
        """The body's, for fields that go by location."""

    def sections_of(self, model: type[BaseModel], but: Collection[str] = ()) -> list[FormSection]:
        sections = {BASICS: FormSection(BASICS, "", [])}
        for name, info in self._in_order(described_fields(model)):
            if name not in but:
                key, heading = info.alias or name, self._heading(name, info)
                fields = list(self._field(info, (key,)))
                if heading is None:
                    fields = [_under_its_heading(each, label_of(key), about(info)) for each in fields]
                    sections[label_of(key)] = FormSection(label_of(key), about(info), fields)
                else:
                    sections.setdefault(heading, FormSection(heading, "", [])).fields.extend(fields)
        return [section for section in sections.values() if section.fields]

    def fields_of(
        self, model: type[BaseModel], *place: str | int, but: Collection[str] = ()
    ) -> list[FormField]:
        """Those of the group that stands at a place among the values."""
        wanted = (
            (info.alias or name, info) for name, info in described_fields(model).items() if name not in but
        )
        trail = ".".join(map(str, place))
        return [each for key, info in wanted for each in self._field(info, (*place, key), trail)]

    def get(self, place: Place) -> Any:
        value: Any = self.values
        for key in place:
            if isinstance(key, int):
                value = value[key] if value and key < len(value) else None
            else:
                value = (value or {}).get(key)
        return value

    def put(self, place: Place, value: Any) -> None:
        """None takes a field away, or an item out of its list. One past a list's end adds to it."""
        *above, key = place
        empty, group = value is None or value == "", self.get(tuple(above))
        if isinstance(key, int):
            items = group or []
            self.put(tuple(above), [*items[:key], *([] if empty else [value]), *items[key + 1 :]] or None)
            return
        changed = {k: v for k, v in {**(group or {}), key: value}.items() if k != key or not empty}
        if above:
            self.put(tuple(above), changed)
        else:
            self.values = changed

    def _in_order(self, fields: Mapping[str, FieldInfo]) -> list[tuple[str, FieldInfo]]:
        return list(fields.items())

    def _heading(self, name: str, info: FieldInfo) -> str | None:
        """None for a field that has a section of its own."""
        kind = bare(info.annotation)[0]
        return (
            None if kind not in _PLACES and (_is_group(kind) or get_origin(kind) in (tuple, dict)) else BASICS
        )

    def _field(self, info: FieldInfo, place: Place, trail: str = "") -> Iterator[FormField]:
        key, default = str(place[-1]), None if info.is_required() or info.default_factory else info.default
        naming = next((each.value for each in info.metadata if isinstance(each, Naming)), key)
        blank = Blank(place, f"{trail}.{key}".lstrip("."), label_of(key), about(info), default, naming)
        return self._fields(info.annotation, blank)

    def _fields(self, annotation: Any, blank: Blank) -> Iterator[FormField]:
        (kind, optional), default = bare(annotation), blank.default
        value, fill = self.get(blank.place), partial(self.put, blank.place)
        make = partial(FormField, blank.name, blank.label, help=blank.about)
        if kind in _PLACES:
            yield make(_PLACES[kind], value, fill)
        elif (choices := self._choices(kind, blank.naming)) is not None:
            usual = choices.get(_written(default), "")
            nothing: Choices = {None: "None"} if (optional or default == "") and not usual else {}
            chooses = kind if _is_entry(kind) else blank.naming
            yield make(FieldKind.CHOICE, value, fill, usual, {**nothing, **choices}, chooses=chooses)
        elif get_origin(kind) in (tuple, list):
            yield from self._list(kind, blank)
        elif get_origin(kind) is dict:
            yield from self._table(kind, blank)
        elif _is_group(kind):
            if optional:
                used = partial(self._use, blank.place, kind)
                yield FormField(blank.name, "Use this section", FieldKind.FLAG, value is not None, used)
            for key, info in described_fields(kind).items() if value is not None or not optional else ():
                yield from self._field(info, (*blank.place, info.alias or key), blank.name)
        elif kind is bool and optional:
            yield make(FieldKind.CHOICE, value, fill, "", {None: "None", True: "Yes", False: "No"})
        elif kind is bool:
            yield make(FieldKind.FLAG, default if value is None else value, fill)
        elif kind in (int, float):
            yield make(FieldKind.NUMBER, value, lambda typed: fill(_number(typed)), _usual(default))
        else:
            yield make(FieldKind.TEXT, value, fill, _usual(default))

    def _use(self, place: Place, kind: type[BaseModel], used: bool) -> None:
        self.put(place, self.fresh(kind) if used else None)

    def fresh(self, kind: type[BaseModel]) -> dict[str, Any]:
        """A new group, with the first choice for each that it needs."""
        needed = {info.alias or name: info for name, info in kind.model_fields.items() if info.is_required()}
        choices = {key: self._choices(bare(info.annotation)[0], key) for key, info in needed.items()}
        title = {"name": kind.__name__} if "name" in needed else {}
        return title | {key: next(iter(offer)) for key, offer in choices.items() if offer}

    def _list(self, kind: Any, blank: Blank) -> Iterator[FormField]:
        parts, items = get_args(kind), self.get(blank.place) or []
        if get_origin(kind) is tuple and ... not in parts:
            yield from self._figures(len(parts), blank)
        elif _is_group(item_kind := bare(parts[0])[0]):
            for index in range(len(items)):
                row = blank.within(index)
                label, remove = f"{label_of(item_kind.__name__)} {index + 1}", partial(self.put, row.place)
                yield FormField(row.name, label, FieldKind.ITEM, None, remove)
                yield from self._fields(item_kind, row)
            add = partial(self.put, (*blank.place, len(items)))
            words = "Add one" if len(blank.place) == 1 else f"Add to {blank.label.lower()}"
            yield FormField(f"{blank.name}.add", words, FieldKind.BUTTON, self.fresh(item_kind), add)
        else:
            for index in range(len(items) + 1):
                for each in self._fields(item_kind, blank.within(index, "" if index else blank.label)):
                    removal: Choices = {None: "Remove"} if index < len(items) else {}
                    yield replace(each, usual="Add…", choices={**removal, **each.choices})

    def _figures(self, length: int, blank: Blank) -> Iterator[FormField]:
        """A fixed number of them, such as three ranges."""
        figures = self.get(blank.place) or [None] * length

        def put(index: int, typed: str) -> None:
            self.put(blank.place, [*figures[:index], _number(typed), *figures[index + 1 :]])

        for index, figure in enumerate(figures):
            name, label = f"{blank.name}.{index}", f"{blank.label} {index + 1}"
            yield FormField(name, label, FieldKind.NUMBER, figure, partial(put, index), help=blank.about)

    def _table(self, kind: Any, blank: Blank) -> Iterator[FormField]:
        (key_kind, item_kind), rows = get_args(kind), self.get(blank.place) or {}
        if key_kind == Id:
            # The more exact a location, the later it stands, since a later line overrides an earlier one.
            located = (_EVERYWHERE, *(key for key in rows if key not in self.parts), *self.parts)
            labels = {key: label_of(key) for key in located}
        elif key_kind is not str:
            labels = dict(self._choices(key_kind, "") or {})
        elif blank.naming != blank.place[-1]:
            written = {slug(key): key for key in rows}
            labels = {written.get(key, key): label for key, label in self.names[blank.naming].items()}
            labels |= {key: key for key in rows if key not in labels}
        else:
            yield from self._named_rows(item_kind, blank)
            return

        def put(key: str, value: Any) -> None:
            others = self.get(blank.place) or {}
            changed = {each: _number(value) if each == key else others.get(each) for each in labels}
            self.put(blank.place, {k: item for k, item in changed.items() if item not in (None, "")} or None)

        for key, label in labels.items():
            if len(blank.place) > 1:  # It has no heading of its own.
                label = f"{blank.label}: {label.lower()}"
            for row in self._fields(item_kind | None, blank.within(key, label)._replace(naming="")):
                yield replace(row, fill=partial(put, key))

    def _named_rows(self, kind: Any, blank: Blank) -> Iterator[FormField]:
        """Groups under names that the player makes up."""
        place, rows = blank.place, self.get(blank.place) or {}

        def rename(old: str, new: str) -> None:
            if new not in rows:
                self.put(place, {new if key == old else key: row for key, row in rows.items()})

        for index, key in enumerate(rows):
            row = Blank((*place, key), f"{blank.name}.{index}", naming=blank.naming)
            yield FormField(f"{row.name}.name", "Name", FieldKind.TEXT, key, partial(rename, key))
            yield from self._fields(kind, row)
            yield FormField(
                f"{row.name}.remove", "Remove", FieldKind.BUTTON, None, partial(self.put, row.place)
            )
        fresh = next(key for number in count(len(rows) + 1) if (key := f"Number {number}") not in rows)
        first = {} if _is_group(kind) else next(iter(self._choices(kind, blank.naming) or ["-"]))
        yield FormField(
            f"{blank.name}.add", "Add one", FieldKind.BUTTON, first, partial(self.put, (*place, fresh))
        )

    def _choices(self, kind: Any, naming: str) -> Choices | None:
        if get_origin(kind) is Literal:
            return {each: label_of(each) for each in get_args(kind)}
        if _is_entry(kind):
            return named(self.content.all(kind).values())
        if isinstance(kind, type) and issubclass(kind, Enum):
            return {_written(each): label_of(_written(each)) for each in kind}
        return self.names.get(naming) if kind is str else None


def named(entries: Collection[Entry]) -> dict[str, str]:
    """Their names by their ids, in order. Those that share a name go by their ids."""
    shared = Counter(entry.name for entry in entries)
    names = {each.id: each.name if shared[each.name] == 1 else label_of(each.id) for each in entries}
    return dict(sorted(names.items(), key=lambda each: each[1].casefold()))


def label_of(key: object) -> str:
    """An id or a field's name as a label."""
    words = re.sub("(?<=[a-z])(?=[A-Z])", " ", str(key)).replace("_", " ").replace("-", " ")
    return words.upper() if len(words) <= 2 and words != "at" else words[:1].upper() + words[1:]


def about(info: FieldInfo) -> str:
    kind = bare(info.annotation)[0]
    words = info.description or (kind.__doc__ if _is_group(kind) else "") or ""
    return " ".join(words.replace("`", "").split())


def bare(annotation: Any) -> tuple[Any, bool]:
    """A type without its constraints, and whether None will do as well."""
    if get_origin(annotation) is Annotated:
        return bare(get_args(annotation)[0])
    if get_origin(annotation) in (Union, UnionType):
        parts = get_args(annotation)
        return bare(next(each for each in parts if each is not NoneType))[0], NoneType in parts
    return annotation, False


def _under_its_heading(form_field: FormField, heading: str, words: str) -> FormField:
    """Without what the heading says already."""
    label, told = form_field.label, form_field.help
    return replace(form_field, label="" if label == heading else label, help="" if told == words else told)


def _is_entry(kind: Any) -> bool:
    return isinstance(kind, type) and issubclass(kind, Entry)


def _is_group(kind: Any) -> bool:
    return isinstance(kind, type) and issubclass(kind, BaseModel) and not _is_entry(kind)


def _written(value: Any) -> Any:
    """As a file has it."""
    return _adapter(type(value)).dump_python(value, mode="json") if isinstance(value, Enum) else value


@cache
def _adapter(kind: type) -> TypeAdapter[Any]:
    return TypeAdapter(kind)


def _usual(default: Any) -> str:
    return "" if default is None else str(default)


def _number(typed: Any) -> Any:
    """Whatever is no whole number stays as it was typed, for the reader to judge."""
    return int(typed) if isinstance(typed, str) and typed.removeprefix("-").isdecimal() else typed
