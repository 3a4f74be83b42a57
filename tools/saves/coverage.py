"""Whether some saves use every field of their format."""

from __future__ import annotations

import json
import re
from collections import defaultdict
from typing import Any

from game.core.migration import Json, values_at
from game.match.json_diff import changed
from tools.saves.fields import Fields

_FIXED = re.compile(r"format|.*>\.kind|setup\.content\..*|.*<key>")
"""Fields that have only one value, and those that the lists of fields alone hold still."""


def unfolded(record: Json) -> Json:
    """A record's JSON with each step's whole view in place of its differences."""
    steps, view = [], None
    for step in record["steps"]:
        for path, value in step["view"]:
            view = changed(view, path, value)
        steps.append(step | {"view": view})
    return record | {"steps": steps}


def values_of(records: list[Json], path: str) -> list[Any]:
    """Every value of a field in these unfolded records."""
    found: list[Any] = records
    for name in re.sub(r"^state\b", "steps.*.state", path).split("."):
        if name.startswith("<"):
            found = [each for each in found if f"<{each['kind']}>" == name]
        else:
            found = list(values_at(found, f"*.{name}"))
    return found


def unused(fields: Fields, records: list[Json]) -> list[str]:
    """The fields that are absent, null or at their default wherever they occur."""
    return [
        path
        for path, field in fields.items()
        if not _FIXED.fullmatch(path)
        and all(json.dumps(each) in ("null", field.default) for each in values_of(records, path))
    ]


def alike(fields: Fields, records: list[Json]) -> list[list[str]]:
    """Sets of the state's fields that could be swapped without changing these saves."""
    by_values = defaultdict(list)
    for path in fields:
        if path.startswith("state.") and not _FIXED.fullmatch(path):
            by_values[json.dumps(values_of(records, path))].append(path)
    return [paths for paths in by_values.values() if len(paths) > 1]
