"""Pydantic's faults, in the words of someone who typed the file. Each shows the form that is wanted."""

from __future__ import annotations

import math
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any, get_args, get_origin

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from game.core.content import Content, Entry, unknown
from game.core.dice import Formula
from game.core.map.grid import Cell
from game.core.vocabulary import ROUNDS, Shape, Unit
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
    mark_of,
    marks,
    needed_fields,
)

MOST_CHOICES = 50
"""That a message lists."""

_LONGEST_QUOTE = 60
_KEY = "[key]"
_BOUNDS = ("greater_than", "less_than")
_SHAPES = {
    Cell: Shape("a cell, as [column, row] counted from 0", "[3, 4]"),
    Formula: Shape("dice", "1d8+1"),
    bool: Shape("true or false", "true"),
    str: Shape("text", "some words"),
}


def faults_in(
    schema: type, error: ValidationError, content: Content | None = None
) -> list[tuple[Place, str]]:
    """One for each value that is wrong, however many things it could have been."""
    faults = [_Fault.of(schema, fault, content or Content()) for fault in error.errors()]
    deeper = {fault.place[:end] for fault in faults for end in range(len(fault.place))}
    causes: dict[tuple[Place, bool], str] = {}
    for fault in faults:
        if not (fault.place in deeper and alternatives(bare(fault.kind))):
            causes.setdefault((fault.place, fault.of_key), fault.cause())
    return [(place, cause) for (place, _), cause in causes.items()]


@dataclass(frozen=True)
class _Fault:
    details: ErrorDetails
    content: Content
    place: Place
    kind: Any
    name: str
    """Of the innermost field, whose type is `whole`."""
    whole: Any
    group: Any
    """That holds it."""
    of_key: bool

    @classmethod
    def of(cls, kind: Any, details: ErrorDetails, content: Content) -> _Fault:
        place: Place = ()
        name, whole, group, steps = "", kind, kind, details["loc"]
        for index, step in enumerate(steps):
            if step == _KEY or (is_row(bare(kind)) and not is_row(bare(get_args(bare(kind))[0]))):
                break
            if members := alternatives(bare(kind)):
                if not (member := next((each for each in members if step in _labels(bare(each))), None)):
                    break
                kind = member
                continue
            keyed = steps[index + 1 : index + 2] == (_KEY,)
            group = bare(kind) if is_group(bare(kind)) else group
            kind, place = _inside(bare(kind), step, keyed=keyed), (*place, step)
            if isinstance(step, str):
                name, whole = step, kind
        return cls(details, content, place, kind, name, whole, group, _KEY in steps)

    def cause(self) -> str:
        fault, given, kind = self.details["type"], self.details["input"], bare(self.kind)
        if fault in ("extra_forbidden", "unexpected_keyword_argument"):
            return unknown("field", self.name, list(fields_of(self.group)), MOST_CHOICES)
        if fault == "missing" and self.details["loc"][-1] == self.name:
            return f'"{self.name}" is missing. Add it, as in {self._form()}.'
        if given is None and self.place[-1:] == (self.name,):
            return f'"{self.name}" has no value. Write it as in {self._form()}.'
        if fault == "too_long" and not is_row(kind) and not alternatives(kind):
            return f"{self.name}: there are more than the limit of {self.details['ctx']['max_length']:,}"
        word = isinstance(given, str) or type(given) is int
        one_word = kind is Formula or choices_of(kind) or (is_a(kind, Entry) and self.place)
        if fault == "value_error" and (word or not one_word):
            return self.details["msg"].removeprefix("Value error, ")
        if word and (choices := choices_of(kind)) and isinstance(choices[0], str):
            listed = isinstance(self.place[-1], int)
            noun = self.name.replace("ies", "y").removesuffix("s") if listed else self.name
            return unknown("name" if self.of_key else noun, str(given), list(choices), MOST_CHOICES)
        wanted = words_for(self.kind, bounded=fault.startswith(_BOUNDS))
        if fault == "too_short" and not is_row(kind):
            wanted = f"at least {self.details['ctx']['min_length']}"
        if not self.name:
            return f"expected {wanted}, not {quoted(given)}"
        return f"{self.name}: expected {wanted}, not {quoted(given)}. Write it as in {self._form()}."

    def _form(self) -> str:
        return f'"{self.name}: {example_of(self.whole, self.content)}"'


def _labels(kind: Any) -> Iterator[Any]:
    """What pydantic may call this member of a union."""
    if is_group(kind):
        yield kind.__name__
        yield from choices_of(fields_of(kind).get("kind"))


def _inside(kind: Any, step: str | int, *, keyed: bool) -> Any:
    parts = get_args(kind)
    if get_origin(kind) in LISTS:
        return parts[0]
    if get_origin(kind) in (dict, Mapping):
        return parts[not keyed]
    return fields_of(kind).get(str(step), Any) if is_group(kind) or is_a(kind, Entry) else Any


def quoted(value: object) -> str:
    text = as_yaml(value)
    return f'"{text if len(text) <= _LONGEST_QUOTE else text[: _LONGEST_QUOTE - 1] + "…"}"'


def as_yaml(value: object) -> str:
    if isinstance(value, dict):
        return f"{{{', '.join(f'{key}: {as_yaml(item)}' for key, item in value.items())}}}"
    if isinstance(value, list | tuple):
        return f"[{', '.join(map(as_yaml, value))}]"
    return "" if value is None else str(value).lower() if isinstance(value, bool) else str(value)


def words_for(kind: Any, *, bounded: bool = False) -> str:
    """What a value of this type is, to follow "expected"."""
    plain = bare(kind)
    if (shape := mark_of(kind, Shape) or _SHAPES.get(plain)) and not (bounded and plain is int):
        return shape.words
    if members := alternatives(plain):
        return ", or ".join(dict.fromkeys(words_for(each, bounded=True) for each in members))
    if plain in (int, float):
        unit = mark_of(kind, Unit)
        number = ("a whole number" if plain is int else "a number") + (
            f" of {unit.name}" if unit and unit != ROUNDS else ""
        )
        return number + (_range(kind) if bounded else "")
    if choices := choices_of(plain):
        return f"one of {', '.join(map(str, choices))}" if choices[1:] else f'"{choices[0]}"'
    if is_a(plain, Entry):
        return f"the id of an entry in {plain.section}"
    if get_origin(plain) in LISTS:
        return f"a list of {len(get_args(plain))}" if is_row(plain) else "a list"
    return "a group of fields"


def _bound(kind: Any, name: str) -> Any:
    return next((getattr(mark, name) for mark in marks(kind) if hasattr(mark, name)), None)


def _least(kind: Any) -> Any:
    above = _bound(kind, "gt")
    return _bound(kind, "ge") if above is None else above + 1


def _range(kind: Any) -> str:
    least, most = _least(kind), _bound(kind, "le")
    if bare(kind) is float and (above := _bound(kind, "gt")) is not None:
        return f" above {above:,}" + (f", up to {most:,}" if most is not None else "")
    if least is None:
        return "" if most is None else f" up to {most:,}"
    return f", {least:,} or more" if most is None else f" from {least:,} to {most:,}"


def example_of(kind: Any, content: Content) -> str:
    """A value of this type, as YAML."""
    plain, parts = bare(kind), get_args(bare(kind))
    if shape := mark_of(kind, Shape) or _SHAPES.get(plain):
        return shape.example
    if members := alternatives(plain):
        return example_of(members[0], content)
    if plain in (int, float):
        most = _bound(kind, "le")
        return str(min(max(3, _least(kind) or 0), math.inf if most is None else most))
    if choices := choices_of(plain):
        return str(choices[0])
    if is_a(plain, Entry):
        return next(iter(content.all(plain)), "its-id")
    if get_origin(plain) in LISTS:
        items = parts if is_row(plain) else parts[:1] * (_bound(kind, "min_length") or 1)
        return f"[{', '.join(example_of(each, content) for each in items)}]"
    if get_origin(plain) in (dict, Mapping):
        key = example_of(parts[0], content) if choices_of(bare(parts[0])) else "name"
        return f"{{{key}: {example_of(parts[1], content)}}}"
    if is_group(plain):
        kinds = fields_of(plain)
        names = needed_fields(plain) or list(kinds)[:1]
        return f"{{{', '.join(f'{name}: {example_of(kinds[name], content)}' for name in names)}}}"
    return "value"
