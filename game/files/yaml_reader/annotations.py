"""What a schema's types and vocabulary say, for whatever reads by them or explains them."""

from __future__ import annotations

from dataclasses import dataclass, is_dataclass
from enum import Enum
from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, TypeVar, Union, get_args, get_origin, get_type_hints

from pydantic import BaseModel

from game.core.content import Entry, Schema, normalized
from game.core.vocabulary import Vocabulary

T = TypeVar("T")

Place = tuple[str | int, ...]

LISTS = (list, tuple, set, frozenset)


def bare(kind: Any) -> Any:
    """Without its annotations, and without None if that is the only other thing that it may be."""
    if get_origin(kind) is Annotated:
        return bare(get_args(kind)[0])
    others = alternatives(kind)
    return bare(others[0]) if len(others) == 1 else kind


def alternatives(kind: Any) -> list[Any]:
    """A union's members other than None."""
    union = get_origin(kind) in (Union, UnionType)
    return [each for each in get_args(kind) if each is not NoneType] if union else []


def marks(kind: Any) -> list[Any]:
    """All that it is annotated with, bounds included."""
    if get_origin(kind) is Annotated:
        inner, *own = get_args(kind)
        return [mark for each in own for mark in getattr(each, "metadata", [each])] + marks(inner)
    others = alternatives(kind)
    return marks(others[0]) if len(others) == 1 else []


def mark_of(kind: Any, wanted: type[T]) -> T | None:
    return next((mark for mark in marks(kind) if isinstance(mark, wanted)), None)


def is_a(kind: Any, base: type) -> bool:
    return isinstance(kind, type) and not get_origin(kind) and issubclass(kind, base)


def is_group(kind: Any) -> bool:
    """Whether it is typed as fields. An entry within another is typed as its id, and dice as text."""
    plain_dataclass = is_dataclass(kind) and not hasattr(kind, "__get_pydantic_core_schema__")
    return plain_dataclass or (is_a(kind, BaseModel) and not is_a(kind, Entry))


def is_row(kind: Any) -> bool:
    """Whether it is a list of just so many values, as a cell is."""
    return get_origin(kind) is tuple and ... not in get_args(kind)


@cache
def choices_of(kind: Any) -> tuple[Any, ...]:
    """As files name them; none if it is not a choice."""
    if get_origin(kind) is Literal:
        return get_args(kind)
    if is_a(kind, Enum):
        return tuple(
            each.value if isinstance(each.value, str) else each.name.lower().replace("_", "-")
            for each in kind
        )
    return ()


@cache
def fields_of(kind: Any) -> dict[str, Any]:
    """The type of each field, by the name that files give it."""
    if not is_a(kind, BaseModel):
        return get_type_hints(kind, include_extras=True)
    kind.model_rebuild()
    return {info.alias or name: info.rebuild_annotation() for name, info in kind.model_fields.items()}


@cache
def needed_fields(kind: Any) -> list[str]:
    fields = kind.model_fields.items() if is_a(kind, BaseModel) else ()
    return [info.alias or name for name, info in fields if info.is_required()]


def lone_field(kind: Any) -> str | None:
    """The field that a single value stands for, in a group that needs no other."""
    lone = is_a(kind, Schema) and is_group(kind) and len(needed_fields(kind)) == 1
    return needed_fields(kind)[0] if lone else None


@dataclass(frozen=True)
class Lexicon:
    """A schema's fields and its vocabulary, by their normalized words."""

    fields: dict[str, str]
    meanings: dict[str, list[str]]
    idle: set[str]
    open: dict[str, str]
    advice: dict[str, str]
    rest: str


@cache
def vocabularies(kind: type) -> list[Vocabulary]:
    """Its own first."""
    return [vars(base)["vocabulary"] for base in kind.__mro__ if "vocabulary" in vars(base)]


@cache
def lexicon_of(kind: type) -> Lexicon:
    own, meanings = vocabularies(kind), dict[str, list[str]]()
    for vocabulary in own:
        for meant, words in vocabulary.synonyms.items():
            for word in listed(words):
                meanings.setdefault(normalized(word), []).append(meant)
    advice = [each for vocabulary in reversed(own) for each in vocabulary.advice.items()]
    return Lexicon(
        fields={normalized(name): name for name in fields_of(kind)},
        meanings=meanings,
        idle={normalized(word) for each in own for word in listed(each.idle)},
        open={normalized(word): word for each in own for word in listed(each.open)},
        advice={normalized(word): text for words, text in advice for word in listed(words)},
        rest=next((each.rest for each in own if each.rest), ""),
    )


def listed(words: str) -> list[str]:
    return [word.strip() for word in words.split(",") if word.strip()]
