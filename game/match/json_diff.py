"""The difference between two JSON values, so that a record holds each view without repeating it."""

from __future__ import annotations

from typing import Any

from pydantic_core import to_json

Change = tuple[list[str | int], Any]
"""A path of keys and indexes, and the value that now stands there."""


def changes(old: Any, new: Any, path: tuple[str | int, ...] = ()) -> list[Change]:
    # The order of keys counts, since rules go through their dicts in it.
    if old is new or (old == new and to_json(old) == to_json(new)):
        return []
    if isinstance(old, dict) and isinstance(new, dict) and list(old) == list(new):
        return [change for key in new for change in changes(old[key], new[key], (*path, key))]
    if isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        return [change for i, item in enumerate(new) for change in changes(old[i], item, (*path, i))]
    return [(list(path), new)]


def changed(value: Any, path: list[str | int], new: Any) -> Any:
    """`value` with one change made. Whatever the change does not touch is shared, not copied."""
    if not path:
        return new
    copy = value.copy()
    copy[path[0]] = changed(value[path[0]], path[1:], new)
    return copy
