"""How stored JSON of one format version becomes that of the next. See docs/save-format.md.

A path names fields with dots between them, and `*` stands for every item of a list or every value of a dict:
`fighters.*.items.*.loading`. Each edit names fields as the edits before it have left them.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from copy import deepcopy
from dataclasses import dataclass
from typing import Any, NamedTuple

Json = dict[str, Any]


class Fate(NamedTuple):
    """What a migration says becomes of a field."""

    path: str | None
    """Where it now is; None if it is dropped."""
    converted: bool = False


@dataclass(frozen=True)
class Edit:
    """Takes fields out of each object at `owner`, and puts others in. A field that is absent stays so."""

    owner: str
    fates: dict[str, Fate]
    """By path from the owner."""
    make: Callable[..., Any] | None = None
    """Makes one new value of all those taken. Without it, each is moved as it is."""

    def apply(self, data: Json) -> None:
        for owner in values_at(data, self.owner):
            taken = {path: value for path in self.fates for value in _take(owner, path)}
            if self.make and taken:
                taken = {next(iter(taken)): self.make(*(taken.get(path) for path in self.fates))}
            for path, value in taken.items():
                if target := self.fates[path].path:
                    _put(owner, target, value)

    def fate_of(self, path: str) -> Fate:
        for old, (new, converted) in self.fates.items():
            whole = _joined(self.owner, old)
            if path == whole or path.startswith(f"{whole}."):
                within = "" if converted else path.removeprefix(whole)
                return Fate(new and _joined(self.owner, new) + within, converted)
        return Fate(path)


class Migration:
    """A series of edits. Since it can say what becomes of each field, the tests can hold it to its word."""

    def __init__(self, *edits: Edit) -> None:
        self.edits = edits

    def __call__(self, data: Json) -> Json:
        data = deepcopy(data) if self.edits else data
        for edit in self.edits:
            edit.apply(data)
        return data

    def fate_of(self, path: str) -> Fate:
        fate = Fate(path)
        for edit in self.edits:
            if fate.path:
                now = edit.fate_of(fate.path)
                fate = Fate(now.path, fate.converted or now.converted)
        return fate


def rename(old: str, new: str) -> Edit:
    """Move a field, perhaps into or out of a nested object. Both paths are alike up to their last `*`."""
    (owner, old_name), (new_owner, new_name) = _split(old), _split(new)
    if owner != new_owner:
        raise ValueError(f'"{old}" and "{new}" differ before their last *')
    return Edit(owner, {old_name: Fate(new_name)})


def group(path: str, /, *names: str, **renamed: str) -> Edit:
    """Gather fields into a new object beside them. Give one that is also renamed as `new="old"`."""
    owner, _, name = path.rpartition(".")
    moves = {old: old for old in names} | {old: new for new, old in renamed.items()}
    return Edit(owner, {old: Fate(f"{name}.{new}") for old, new in moves.items()})


def drop(path: str) -> Edit:
    """Let go of a field that nothing needs any more."""
    owner, name = _split(path)
    return Edit(owner, {name: Fate(None)})


def convert(path: str, make: Callable[[Any], Any] = lambda value: value) -> Edit:
    """Give a field a new type or meaning. Without `make`, old values hold under its new type or default."""
    return combine(path, make, path.rpartition(".")[2])


def combine(path: str, make: Callable[..., Any], *names: str) -> Edit:
    """Replace some fields with one beside them. `make` is given their values, in that order."""
    owner, _, name = path.rpartition(".")
    return Edit(owner, dict.fromkeys(names, Fate(name, converted=True)), make)


def values_at(value: Any, path: str) -> Iterator[Any]:
    """Every value at that path, but for those under a null."""
    if not path:
        yield value
        return
    name, _, rest = path.partition(".")
    if isinstance(value, list):
        value = {str(index): item for index, item in enumerate(value)}
    if isinstance(value, dict):
        for key in value if name == "*" else value.keys() & {name}:
            yield from values_at(value[key], rest)


def _split(path: str) -> tuple[str, str]:
    owner, star, name = path.rpartition("*")
    return owner + star, name.removeprefix(".")


def _joined(owner: str, name: str) -> str:
    return f"{owner}.{name}" if owner else name


def _take(owner: Any, path: str) -> list[Any]:
    parent, _, name = path.rpartition(".")
    return [each.pop(name) for each in values_at(owner, parent) if isinstance(each, dict) and name in each]


def _put(owner: Json, path: str, value: Any) -> None:
    *parents, name = path.split(".")
    for parent in parents:
        owner = owner.setdefault(parent, {})
    owner[name] = value
