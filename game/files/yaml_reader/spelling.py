"""Brings what people type into the form that a schema expects, guided by its types and vocabulary."""

from __future__ import annotations

import math
import re
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field
from types import NoneType
from typing import Annotated, Any, get_args, get_origin
from unicodedata import normalize

from pydantic import BaseModel

from game.core.content import Content, Entry, Schema, Typed, field_in, nearest, normalized, slug, unknown
from game.core.vocabulary import Unit
from game.files.errors import MOST_PROBLEMS
from game.files.yaml_reader.annotations import (
    LISTS,
    Place,
    alternatives,
    bare,
    choices_of,
    fields_of,
    is_a,
    is_group,
    is_row,
    lexicon_of,
    lone_field,
    mark_of,
    needed_fields,
)
from game.files.yaml_reader.figures import read_figure, scores_in, split_list, split_row
from game.files.yaml_reader.messages import MOST_CHOICES

LONGEST_NAME = 120
NOTHING = ("none", "nil", "-", "–", "—")

_SLIP, _CERTAIN_SLIP = 0.75, 0.85
"""How like a known word another must be to be taken for a slip of the hand."""


def merged(old: Mapping[str, Any], new: Mapping[str, Any]) -> dict[str, Any]:
    """Groups of fields are merged; lists are replaced."""
    fields = dict(old)
    for typed, value in new.items():
        key = field_in(old, typed) or typed
        both_groups = isinstance(value, dict) and isinstance(old.get(key), dict)
        fields[key] = merged(old[key], value) if both_groups else value
    return fields


@dataclass
class Speller:
    """Its places are those of the file, in the words that were typed."""

    largest: float = math.inf
    longest: float = math.inf
    """For a list or a group."""
    content: Content = field(default_factory=Content)
    minor_faults: list[tuple[Place, str]] = field(default_factory=list)
    """Unknown fields, which are left out, and values past a limit."""
    notes: list[tuple[Place, str]] = field(default_factory=list)
    moved: dict[Place, Place] = field(default_factory=dict)
    """Where a field or an item was typed, if that is not where it now stands."""
    repeats: list[tuple[Place, Place]] = field(default_factory=list)
    """Two words for one field. The second holds, since the first may be inherited."""
    guessed: set[str] = field(default_factory=set)
    """The names that the content lacks, and that were read all the same."""
    _within: list[type] = field(default_factory=list)

    def respell(self, kind: Any, value: Any, place: Place = (), unit: Unit | None = None) -> Any:
        """Whatever it cannot make sense of is left as it is, for validation to report."""
        origin, parts = get_origin(kind), get_args(kind)
        if origin is Annotated:
            return self.respell(parts[0], value, place, mark_of(kind, Unit) or unit)
        if others := alternatives(kind):
            return self._either(others, value, place, unit)
        if origin in LISTS:
            return self._items(kind, value, place, unit)
        if origin in (dict, Mapping):
            return self._table(*parts, value=value, place=place)
        if choices := choices_of(kind):
            return self._choice(choices, value)
        if is_a(kind, Entry) and self._within:
            return self._id(kind, value, place)
        if is_a(kind, BaseModel):
            if isinstance(value, str | int) and (lone := lone_field(kind)):
                value = {lone: value}
            elif is_a(kind, Schema) and self._is_group(kind, scores := scores_in(value)):
                value = scores
            return self._fields(kind, value, place) if isinstance(value, dict) else value
        if kind is str and isinstance(value, int):
            return str(value).lower()
        return self._number(kind, value, place, unit) if kind in (int, float) else value

    def _fields(self, schema: Any, given: dict[str, Any], place: Place) -> dict[str, Any]:
        self._within.append(schema)
        kinds, typed = fields_of(schema), Typed({}, self.content)
        for name, value in self._renamed(schema, given, place).items():
            where, kind = self.moved.get((*place, name), (*place, name)), kinds.get(name, Any)
            if name in ("name", "title") and name in kinds and isinstance(value, str):
                value = self._name(value, where)
            if value is None and NoneType not in get_args(_unannotated(kind)):
                continue
            if normalized(name) in lexicon_of(schema).open:
                self._sift(typed, name, kinds.get(name), value, where)
            else:
                typed.fields[name] = self.respell(kind, value, where)
        if is_a(schema, Schema):
            schema.complete(typed)
        for name, strays in typed.strays.items():
            typed.notes += [(name, f"{name} that play no part: {', '.join(map(str, strays))}")] * bool(strays)
        self.notes += [((*place, name), note) for name, note in typed.notes]
        self.minor_faults += [((*place, name), fault) for name, fault in typed.faults]
        self._within.pop()
        return typed.fields

    def _renamed(self, schema: Any, given: dict[str, Any], place: Place) -> dict[str, Any]:
        """The fields under the schema's own names."""
        lexicon, fields, keys = lexicon_of(schema), dict[str, Any](), dict[str, str]()
        strict, idle = schema.model_config.get("extra") == "forbid", []
        for key, value in given.items():
            if meant := self._field(schema, key):
                for path, part in _spread(meant, value):
                    if path in keys and not isinstance(part, dict):
                        self.repeats.append(((*place, keys[path]), (*place, key)))
                    keys[path] = key
                    self._put(fields, path, part, place, key)
            elif not strict:
                fields[key] = value
            elif normalized(key) in lexicon.idle:
                idle += [key] * (value is not None)
            elif value is None and (name := _unbracketed_list(schema, fields)):
                fields[name] += f", {key}"
            elif self._is_for_the_rest(schema, key):
                fields[lexicon.rest] = _with(fields.get(lexicon.rest), key, value)
                self.moved[*place, lexicon.rest, key] = (*place, key)
            elif meant := self._unknown_field(schema, key, given, place):
                fields[meant] = value
        self.notes += [((*place, key), f'"{key}" plays no part') for key in idle]
        return fields

    def _field(self, schema: Any, key: str) -> str | None:
        lexicon = lexicon_of(schema)
        if own := lexicon.fields.get(normalized(key)):
            return own
        for meant in self._meanings(key, schema):
            first, last = re.split(r"[./]", meant)[0], meant.rpartition(".")[2]
            if found := meant if first in fields_of(schema) else lexicon.fields.get(normalized(last)):
                return found
        return lexicon.open.get(normalized(key))

    def _meanings(self, word: str, *inner: type) -> list[str]:
        """By the nearest schema's vocabulary first."""
        schemas = dict.fromkeys((*inner, *reversed(self._within)))
        return [meant for each in schemas for meant in lexicon_of(each).meanings.get(normalized(word), ())]

    def _put(self, fields: dict[str, Any], path: str, value: Any, place: Place, key: str) -> None:
        name, _, inner = path.partition(".")
        if inner:
            fields[name] = _with(fields.get(name), inner, value)
        elif isinstance(value, dict) and isinstance(fields.get(name), dict):
            fields[name] = merged(fields[name], value)
        else:
            fields[name] = value
        if normalized(path) != normalized(key):
            self.moved[*place, *path.split(".")] = (*place, key)

    def _is_for_the_rest(self, schema: Any, key: str) -> bool:
        lexicon = lexicon_of(schema)
        if not lexicon.rest or normalized(key) in lexicon.advice:
            return False
        return not nearest(key, list(fields_of(schema)), _SLIP)

    def _unknown_field(self, schema: Any, key: str, given: Iterable[str], place: Place) -> str | None:
        """Reports it. A slip for a field that is needed stands in for that, and reading goes on."""
        if len(self.minor_faults) > MOST_PROBLEMS:
            return None
        if advice := lexicon_of(schema).advice.get(normalized(key)):
            self.minor_faults.append(((*place, key), f'unknown field "{key}". {advice}'))
            return None
        self.minor_faults.append(
            ((*place, key), unknown("field", key, list(fields_of(schema)), MOST_CHOICES))
        )
        return nearest(key, [name for name in needed_fields(schema) if not field_in(given, name)])

    def _sift(self, typed: Typed, name: str, kind: Any, value: Any, place: Place) -> None:
        """Parts what an open field names into what the game has and what it lacks."""
        value = self.respell(kind or list[Any], value, place)
        item = bare(get_args(bare(kind))[0]) if kind else None
        if isinstance(value, dict) and get_origin(bare(kind)) is dict:
            typed.strays[name] = {key: value.pop(key) for key in list(value) if self._strays(item, key)}
        elif isinstance(value, list) and get_origin(bare(kind)) is not dict:
            strays = [each for each in value if self._strays(item, each)]
            value = [each for each in value if each not in strays]
            typed.strays[name] = [self._stray(each, place) for each in strays]
        elif not kind:
            typed.faults.append((name, f'{name}: expected a list. Write it as in "{name}: [Second Sight]".'))
        if kind:
            typed.fields[name] = value

    def _strays(self, kind: Any, item: Any) -> bool:
        if not isinstance(item, str):
            return isinstance(item, dict)
        if item in choices_of(kind) or (is_a(kind, Entry) and self.content.find(kind, item)):
            return False
        known = self.content.all(kind) if is_a(kind, Entry) else choices_of(kind)
        return not nearest(item, [each for each in known if slug(each)[:1] == slug(item)[:1]], _CERTAIN_SLIP)

    def _stray(self, item: Any, place: Place) -> Any:
        if isinstance(item, dict):
            return self.respell(get_args(fields_of(self._within[-1])["powers"])[0], item, place)
        self.guessed.add(normalized(item))
        return self._name(item, place)

    def _name(self, name: str, place: Place) -> str:
        if len(name) > LONGEST_NAME:
            self.minor_faults.append((place, f"the {place[-1]} is past the limit of {LONGEST_NAME} letters"))
        return " ".join(normalize("NFC", name[:LONGEST_NAME]).split())

    def _within_limit(self, items: Collection[Any], place: Place) -> bool:
        if len(items) > self.longest:
            self.minor_faults.append((place, f"{len(items):,} items is past the limit of {self.longest:,}"))
        return len(items) <= self.longest

    def _either(self, kinds: list[Any], value: Any, place: Place, unit: Unit | None) -> Any:
        if len(kinds) == 1:
            nothing = value is None or self._is_nothing(kinds[0], value)
            return None if nothing else self.respell(kinds[0], value, place, unit)
        for kind in kinds:
            if isinstance(value, str) and str not in kinds and get_origin(kind) not in LISTS:
                value = self.respell(kind, value, place, unit)
        return value

    def _is_nothing(self, kind: Any, value: Any) -> bool:
        """Whether it is "none" or a dash, and that is no name here."""
        if not (isinstance(value, str) and value.lower() in NOTHING) or (kind := bare(kind)) is str:
            return False
        return "none" not in (self.content.all(kind) if is_a(kind, Entry) else choices_of(kind))

    def _table(self, key_kind: Any, kind: Any, *, value: Any, place: Place) -> Any:
        value = value if isinstance(value, dict) or kind is Any else scores_in(value) or value
        if not isinstance(value, dict):
            return value if is_group(bare(kind)) else self.respell(kind, value, place)
        table = {}
        for key, item in value.items() if self._within_limit(value, place) else ():
            table[meant := self.respell(key_kind, key, place)] = self.respell(kind, item, (*place, key))
            if meant != key:
                self.moved[*place, meant] = (*place, key)
        return table

    def _items(self, kind: Any, value: Any, place: Place, unit: Unit | None) -> Any:
        kinds = get_args(kind)
        if is_row(kind):
            items = split_row(value) if isinstance(value, str) else value
            if not isinstance(items, list) or len(items) != len(kinds):
                return value
            return [self.respell(each, items[i], (*place, i), unit) for i, each in enumerate(kinds)]
        if self._is_nothing(kinds[0], value):
            return []
        if isinstance(value, str):
            value = [value] if bare(kinds[0]) is str else split_list(value)
        if is_a(bare(kinds[0]), Schema) and is_group(bare(kinds[0])):
            value = self._listed_groups(bare(kinds[0]), value, place)
        if not isinstance(value, list):
            return value
        return [
            self.respell(kinds[0], item, self.moved.get((*place, i), (*place, i)), unit)
            for i, item in enumerate(value if self._within_limit(value, place) else value[:1])
        ]

    def _listed_groups(self, schema: Any, value: Any, place: Place) -> Any:
        """One group may stand for a list of one, and groups may stand under headings such as their names."""
        if self._is_group(schema, value):
            self.moved[*place, 0] = place
            return [value]
        if isinstance(value, dict):
            self.moved |= {(*place, i): (*place, key) for i, key in enumerate(value)}
            groups = [schema.from_pair(key, item) for key, item in value.items()]
            return groups if all(groups) else value
        groups = list(value) if isinstance(value, list) else []
        for i, item in enumerate(groups):
            if isinstance(item, dict) and len(item) == 1 and not self._is_group(schema, item):
                ((key, inner),) = item.items()
                if not nearest(key, list(fields_of(schema)), _SLIP) and (
                    group := schema.from_pair(key, inner)
                ):
                    groups[i], self.moved[*place, i] = group, (*place, i, key)
        return groups or value

    def _is_group(self, schema: Any, value: Any) -> bool:
        return isinstance(value, dict) and any(self._field(schema, key) for key in value)

    def _choice(self, choices: tuple[Any, ...], value: Any) -> Any:
        if not isinstance(value, str) or value in choices:
            return value
        known = {normalized(str(choice)): choice for choice in choices}
        for word in (value, value.partition("(")[0]):
            figure = read_figure(word)
            for meant in (word, *self._meanings(word), *([f"{figure.value:g}"] if figure else [])):
                if (key := normalized(meant.rpartition(".")[2] if meant != word else word)) in known:
                    return known[key]
        return value

    def _id(self, kind: type[Entry], value: Any, place: Place) -> Any:
        if not isinstance(value, str) or self.content.find(kind, value):
            return value
        if not (
            found := next(filter(None, (self.content.find(kind, m) for m in self._meanings(value))), None)
        ):
            return value
        self.guessed.add(normalized(value))
        self.notes.append((place, f'there is no {kind.noun} "{value}", so it is taken as {found.id}'))
        return found.id

    def _number(self, kind: type, value: Any, place: Place, unit: Unit | None) -> Any:
        if isinstance(value, bool):
            return str(value).lower()
        if isinstance(value, str) and (figure := read_figure(value, unit)):
            whole = math.floor(figure.value + 0.5) if isinstance(figure.value, float) else figure.value
            if unit and figure.converted and kind is int and whole != figure.value:
                self.notes.append((place, f'"{value}" is taken as {whole} {unit.name}'))
            exact = whole == figure.value or figure.converted
            value = figure.value if kind is float else whole if exact else value
        try:
            size = abs(float(value))
        except (TypeError, ValueError):
            return value
        except OverflowError:
            size = math.inf
        if not size <= self.largest:
            self.minor_faults.append((place, f"{str(value)[:20]} is past the limit of {self.largest:,}"))
            return 1
        return value


def _unannotated(kind: Any) -> Any:
    return get_args(kind)[0] if get_origin(kind) is Annotated else kind


def _with(group: Any, key: str, value: Any) -> Any:
    """What stands in the group's place and is no group is left there, to be reported."""
    return merged(group or {}, {key: value}) if isinstance(group, dict | None) else group


def _spread(meant: str, value: Any) -> list[tuple[str, Any]]:
    """Each field and its value, where one word stands for several, as AP/HP does."""
    names, parts = meant.split("/"), str(value).split("/")
    return list(zip(names, parts, strict=True)) if len(names) == len(parts) > 1 else [(names[0], value)]


def _unbracketed_list(schema: Any, fields: dict[str, Any]) -> str | None:
    """In {effects: Bleed, Impale}, YAML takes Impale for a field with no value. This is its list."""
    lists = [name for name, kind in fields_of(schema).items() if get_origin(bare(kind)) in LISTS]
    return next((name for name in reversed(fields) if isinstance(fields[name], str) and name in lists), None)
