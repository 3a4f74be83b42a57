"""Copying, storing and restoring a battle's state, by the types that its dataclasses declare."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import fields, is_dataclass
from functools import cache
from types import UnionType
from typing import Annotated, Any, TypeVar, Union, cast, get_args, get_origin, get_type_hints

from pydantic import GetPydanticSchema, TypeAdapter
from pydantic_core import core_schema

from game.core.setup import Setup

T = TypeVar("T")
Copier = Callable[[Any], Any]

_UNCHECKED = GetPydanticSchema(lambda *_: core_schema.any_schema())
Unsaved = Annotated[T, _UNCHECKED]
"""Marks those fields of a `Battle` that a save leaves out."""


def clone(state: T) -> T:
    """A copy that shares whatever cannot change: the board, content, tuples and frozen dataclasses."""
    kind: type = type(state)
    twin: T = _cloner(kind)(state)
    return twin


def dump(battle: object) -> dict[str, Any]:
    kind: type = type(battle)
    data: dict[str, Any] = _adapter(kind).dump_python(battle, mode="json", exclude=_unsaved(kind))
    return data


def restore(setup: Setup, data: dict[str, Any]) -> Any:
    """A battle of the setup's system."""
    kind: type = setup.rules.battle_type
    return _adapter(kind).validate_python({**data, "setup": setup}, context=setup.content, extra="ignore")


@cache
def _adapter(kind: type) -> TypeAdapter[Any]:
    return TypeAdapter(kind)


@cache
def _unsaved(kind: type) -> set[str]:
    hints = get_type_hints(kind, include_extras=True)
    return {name for name, hint in hints.items() if _UNCHECKED in getattr(hint, "__metadata__", ())}


@cache
def _cloner(kind: type) -> Copier:
    hints = get_type_hints(kind)
    # Events never change once told, so the list alone is copied.
    copiers = ((f.name, list if f.name == "events" else _copier(hints[f.name])) for f in fields(kind))
    changeable, new = [(name, copy) for name, copy in copiers if copy], object.__new__

    def clone_one(state: Any) -> Any:
        twin: Any = new(kind)
        values = twin.__dict__ = state.__dict__.copy()
        for name, copy in changeable:
            values[name] = copy(values[name])
        return twin

    return clone_one


def _copier(hint: Any) -> Copier | None:
    """How to copy a value of this type, or None if it can be shared."""
    origin, arguments = get_origin(hint), get_args(hint)
    if origin in (list, dict):
        item = _copier(arguments[-1])
        if item is None:
            return list.copy if origin is list else dict.copy
        if origin is list:
            return lambda items: [item(value) for value in items]
        return lambda items: {key: item(value) for key, value in items.items()}
    if origin in (Union, UnionType):
        copy = next(filter(None, map(_copier, arguments)), None)
        return copy and (lambda value: None if value is None else copy(value))
    if origin in (set, frozenset):
        raise TypeError(f"{hint} in a battle's state: a set's order differs between processes")
    if is_dataclass(hint) and not hint.__dataclass_params__.frozen:  # type: ignore[union-attr]
        return _cloner(cast(type, hint))
    return None
