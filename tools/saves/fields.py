"""A type's stored fields, one to a line, in words that owe nothing to Python's names for things.

    fighters.*.dies_in: int | null = null

Paths are those of game/core/migration.py. `<key>` stands for a dict's keys where not any text will do, and
`<defeat>` picks the objects whose `kind` is that.
"""

from __future__ import annotations

import dataclasses
import json
from collections.abc import Iterator, Mapping
from functools import cache
from types import UnionType
from typing import Annotated, Any, Literal, NamedTuple, Union, get_args, get_origin, get_type_hints

from pydantic import BaseModel, TypeAdapter

from game.core.content import Entry
from game.core.migration import Json
from game.core.storage import Unsaved

REQUIRED: Any = dataclasses.MISSING
_PLAIN = {"integer": "int", "number": "float", "string": "str", "boolean": "bool", "null": "null"}


class Field(NamedTuple):
    types: tuple[str, ...]
    """Each type or value that it may have."""
    default: str = ""
    """As JSON; empty if it has none."""


Fields = dict[str, Field]


def fields_of(hint: Any, path: str = "", default: Any = REQUIRED) -> Fields:
    """The field at that path, and all within it."""
    types: list[str] = []
    within: Fields = {}
    options = alternatives(hint)
    for option in options:
        kind, parts = layout(option)
        types += [kind] if kind else leaf_types(option)
        tag = f".<{tag_of(option)}>" if len(options) > 1 and tag_of(option) else ""
        for name, (part, its_default) in parts.items():
            within |= fields_of(part, f"{path}{tag}.{name}".lstrip("."), its_default)
    own = Field(tuple(dict.fromkeys(types)), "" if default is REQUIRED else _stored_default(hint, default))
    within = {
        name: each for name, each in within.items() if not name.endswith("<key>") or each.types != ("str",)
    }
    return ({path: own} if path else {}) | within


def text_of(fields: Fields) -> str:
    return "".join(
        f"{path}: {' | '.join(types)}{default and ' = '}{default}\n"
        for path, (types, default) in sorted(fields.items())
    )


def parsed(text: str) -> Fields:
    lines = (line.partition(": ") for line in text.splitlines() if not line.startswith("#"))
    split = ((path, rest.partition(" = ")) for path, _, rest in lines)
    return {path: Field(tuple(types.split(" | ")), default) for path, (types, _, default) in split}


def alternatives(hint: Any) -> list[Any]:
    """The members of a union, each with the union's annotations."""
    notes = getattr(hint, "__metadata__", ())
    if get_origin(bare(hint)) not in (Union, UnionType):
        return [hint]
    members = [each for member in get_args(bare(hint)) for each in alternatives(member)]
    return [Annotated[each, *notes] if notes and each in (int, float) else each for each in members]


def bare(hint: Any) -> Any:
    return get_args(hint)[0] if get_origin(hint) is Annotated else hint


def layout(hint: Any) -> tuple[str, dict[str, tuple[Any, Any]]]:
    """What sort of container it is, if any, and the type and default of each part."""
    kind, arguments = get_origin(bare(hint)) or bare(hint), get_args(bare(hint))
    if not isinstance(kind, type) or section_of(hint):
        return "", {}
    if issubclass(kind, BaseModel):
        kind.model_rebuild()
        return "object", {
            info.alias or name: (
                info.rebuild_annotation(),
                REQUIRED if info.is_required() else info.get_default(call_default_factory=True),
            )
            for name, info in kind.model_fields.items()
        }
    if hasattr(kind, "__get_pydantic_core_schema__"):
        return "", {}
    if dataclasses.is_dataclass(kind):
        return "object", dict(_dataclass_parts(kind))
    if issubclass(kind, Mapping):
        return "map", {"<key>": (arguments[0], REQUIRED), "*": (arguments[1], REQUIRED)}
    if defaults := getattr(kind, "_field_defaults", None):
        named = enumerate(get_type_hints(kind, include_extras=True).items())
        return "row", {str(i): (part, defaults.get(name, REQUIRED)) for i, (name, part) in named}
    if kind is tuple and ... not in arguments:
        plain = all(each in (int, str) for each in arguments)
        return ("", {}) if plain else ("row", {str(i): (each, REQUIRED) for i, each in enumerate(arguments)})
    return ("list", {"*": (arguments[0], REQUIRED)}) if kind in (list, tuple, set, frozenset) else ("", {})


def section_of(hint: Any) -> str:
    """The content section that a `Ref` points into."""
    kind = bare(hint)
    return kind.section if kind is not hint and isinstance(kind, type) and issubclass(kind, Entry) else ""


def tag_of(hint: Any) -> str:
    part, _ = layout(hint)[1].get("kind", (None, None))
    return str(get_args(part)[0]) if get_origin(part) is Literal else ""


def leaf_types(hint: Any) -> list[str]:
    return [f"id in {section_of(hint)}"] if section_of(hint) else _named(json_schema(hint))


@cache
def json_schema(hint: Any) -> Json:
    return TypeAdapter(hint).json_schema()


def _named(schema: Json) -> list[str]:
    if "anyOf" in schema:
        return [name for each in schema["anyOf"] for name in _named(each)]
    if "enum" in schema or "const" in schema:
        return sorted(json.dumps(value) for value in schema.get("enum") or [schema["const"]])
    if "prefixItems" in schema:
        return [f"[{', '.join(_named(each)[0] for each in schema['prefixItems'])}]"]
    least = schema.get("minimum", schema.get("exclusiveMinimum", schema.get("minLength", "")))
    most = schema.get("maximum", schema.get("exclusiveMaximum", schema.get("maxLength", "")))
    return [_PLAIN.get(schema.get("type", ""), "any") + (f" {least}..{most}" if f"{least}{most}" else "")]


def _dataclass_parts(kind: Any) -> Iterator[tuple[str, tuple[Any, Any]]]:
    hints = get_type_hints(kind, include_extras=True)
    for field in dataclasses.fields(kind):
        if get_args(Unsaved)[1] not in getattr(hints[field.name], "__metadata__", ()):
            make: Any = field.default_factory
            yield field.name, (hints[field.name], field.default if make is REQUIRED else make())


def _stored_default(hint: Any, default: Any) -> str:
    """An object's own defaults are left to its own lines."""
    if type(default) is str:  # Such as an id that is yet to be looked up.
        return json.dumps(default, ensure_ascii=False)
    stored = TypeAdapter(hint).dump_python(default, mode="json", exclude_defaults=True)
    tag = isinstance(default, BaseModel) and tag_of(type(default))
    return json.dumps(stored | {"kind": tag} if tag else stored, ensure_ascii=False)
