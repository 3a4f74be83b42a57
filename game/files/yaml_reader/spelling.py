"""Brings what people type into the spelling that a schema expects, guided by the schema's own types."""

from __future__ import annotations

import math
import re
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field
from enum import Enum
from functools import cache, lru_cache
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin
from unicodedata import normalize

from pydantic import BaseModel

from game.core.content import Entry, Schema, nearest, slug, unknown
from game.files.errors import MOST_PROBLEMS

Place = tuple[str | int, ...]

LONGEST_NAME = 120

_BRITISH = {"armour": "armor", "defence": "defense", "vigour": "vigor", "manoeuvre": "maneuver"}
_WHOLE_NUMBER = re.compile(r"([+-]?) *([0-9]{1,18})(?:\.0+)? *%?")


@lru_cache(maxsize=4096)
def normalized(word: str) -> str:
    """A word without its case, spacing and spelling: alike for "Hit Points" and hit_points."""
    plain = slug(word).replace("-", "")
    for british, american in _BRITISH.items():
        plain = plain.replace(british, american)
    return plain or word


def field_in(fields: Iterable[str], name: str) -> str | None:
    """The key that stands for `name`, however it is spelled."""
    return next((key for key in fields if normalized(key) == normalized(name)), None)


@dataclass
class Speller:
    largest: float = math.inf
    longest: float = math.inf
    """For a list or a group."""
    minor_faults: list[tuple[Place, str]] = field(default_factory=list)
    """Unknown fields, which are left out, and values past a limit."""

    def respell(self, kind: Any, value: Any, place: Place = ()) -> Any:
        """Whatever it cannot make sense of is left as it is, for validation to report."""
        origin, parts = get_origin(kind), get_args(kind)
        if origin is Annotated:
            return self.respell(parts[0], value, place)
        if origin in (Union, UnionType):
            return self._either([part for part in parts if part is not NoneType], value, place)
        if origin is Literal:
            return _among(parts, value)
        if origin in (list, tuple, set, frozenset):
            return self._items(parts, value, place, fixed=origin is tuple and ... not in parts)
        if origin in (dict, Mapping) and isinstance(value, dict):
            value = value if self._within_limit(value, place) else {}
            return {
                self.respell(parts[0], key, place): self.respell(parts[1], item, (*place, key))
                for key, item in value.items()
            }
        if origin or not isinstance(kind, type):
            return value
        if issubclass(kind, Schema) and isinstance(value, str | int) and (lone := _lone_field(kind)):
            value = {lone: value}
        if issubclass(kind, BaseModel) and isinstance(value, dict):
            # An entry inside another is a reference, which only an id can be.
            return value if place and issubclass(kind, Entry) else self._fields(kind, value, place)
        if issubclass(kind, Enum) and issubclass(kind, str):
            return _among([member.value for member in kind], value)
        if kind is str and isinstance(value, int):
            return str(value).lower()
        return self._number(value, place) if kind in (int, float) else value

    def _fields(self, schema: type[BaseModel], given: dict[str, Any], place: Place) -> dict[str, Any]:
        known, fields = _known_fields(schema), {}
        for key, value in given.items():
            meant = key if normalized(key) in known else self._meant(schema, key, given, place)
            if meant:
                name, kind = known[normalized(meant)]
                if name in ("name", "title") and isinstance(value, str):
                    value = self._name(value, (*place, key))
                if value is not None or NoneType in get_args(kind):
                    fields[name] = self.respell(kind, value, (*place, name))
            elif schema.model_config.get("extra") != "forbid":
                fields[key] = value
        return fields

    def _meant(self, schema: type[BaseModel], key: str, given: Iterable[str], place: Place) -> str | None:
        """Reports an unknown field. A slip for one that is needed stands in for it, and reading goes on."""
        if schema.model_config.get("extra") != "forbid" or len(self.minor_faults) > MOST_PROBLEMS:
            return None
        fields = {info.alias or name: info for name, info in schema.model_fields.items()}
        self.minor_faults.append(((*place, key), unknown("field", key, list(fields))))
        return nearest(
            key, [name for name in fields if fields[name].is_required() and not field_in(given, name)]
        )

    def _name(self, name: str, place: Place) -> str:
        if len(name) > LONGEST_NAME:
            self.minor_faults.append((place, f"the {place[-1]} is past the limit of {LONGEST_NAME} letters"))
        return " ".join(normalize("NFC", name[:LONGEST_NAME]).split())

    def _within_limit(self, items: Collection[Any], place: Place) -> bool:
        if len(items) > self.longest:
            self.minor_faults.append((place, f"{len(items):,} items is past the limit of {self.longest:,}"))
        return len(items) <= self.longest

    def _either(self, kinds: list[Any], value: Any, place: Place) -> Any:
        if len(kinds) == 1:
            return None if value is None else self.respell(kinds[0], value, place)
        for kind in kinds:
            if isinstance(value, str) and str not in kinds and get_origin(kind) not in (list, tuple):
                value = self.respell(kind, value, place)
        return value

    def _items(self, kinds: tuple[Any, ...], value: Any, place: Place, *, fixed: bool) -> Any:
        if isinstance(value, str) and (not fixed or "," in value):
            prose = kinds[0] is str
            value = [value] if prose else [item.strip() for item in value.strip("()").split(",")]
        if not isinstance(value, list) or (fixed and len(value) != len(kinds)):
            return value
        value = value if self._within_limit(value, place) else value[:1]
        return [self.respell(kinds[i if fixed else 0], item, (*place, i)) for i, item in enumerate(value)]

    def _number(self, value: Any, place: Place) -> Any:
        if isinstance(value, bool):
            return str(value).lower()
        text = value.strip().replace("−", "-").replace("–", "-") if isinstance(value, str) else ""
        if whole := _WHOLE_NUMBER.fullmatch(text):
            value = int(whole[1] + whole[2])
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


@cache
def _known_fields(schema: type[BaseModel]) -> dict[str, tuple[str, Any]]:
    schema.model_rebuild()
    named = ((info.alias or name, info.annotation) for name, info in schema.model_fields.items())
    return {normalized(name): (name, kind) for name, kind in named}


@cache
def _lone_field(schema: type[Schema]) -> str | None:
    """The field that a single value stands for, in a group that needs no other."""
    needed = [info.alias or name for name, info in schema.model_fields.items() if info.is_required()]
    return needed[0] if len(needed) == 1 and not issubclass(schema, Entry) else None


def _among(choices: Iterable[Any], value: Any) -> Any:
    if not isinstance(value, str):
        return value
    exact = (choice for choice in choices if choice == value)
    alike = (choice for choice in choices if normalized(str(choice)) == normalized(value))
    return next(exact, next(alike, value))
