"""Ready-made situations, such as night or an ambush, fitted to a skirmish's sides and map."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any

from game.core.ruleset import Ruleset
from game.files.folders import ASSETS
from game.files.yaml_reader.documents import read_document

_MIDFIELD = (3, 3)
"""How many cells it reaches each way from the middle of the map."""


@cache
def situations_of(rules: Ruleset[Any, Any]) -> Mapping[str, Any]:
    """By name."""
    return read_document(ASSETS / "skirmish" / "conditions.yaml").get(rules.id) or {}


def fitted(situation: Mapping[str, Any], first: str, enemies: Sequence[str], size: tuple[int, int]) -> Any:
    x, y, (across, down) = size[0] // 2, size[1] // 2, _MIDFIELD
    placeholders = {
        "$first": first,
        "$enemy": enemies[0],
        "$enemies": list(enemies),
        "$midfield": [[x - across, y - down], [x + across - 1, y + down]],
    }

    def fill(value: Any) -> Any:
        if isinstance(value, dict):
            return {fill(key): fill(item) for key, item in value.items()}
        return [*map(fill, value)] if isinstance(value, list) else placeholders.get(value, value)

    return fill(situation)


def combined(situation: Mapping[str, Any], more: Mapping[str, Any]) -> dict[str, Any]:
    """Lists and groups are joined, and any other field is replaced."""
    joined = dict(situation)
    for key, value in more.items():
        if isinstance(value, list):
            value = [*joined.get(key, ()), *(each for each in value if each not in joined.get(key, ()))]
        joined[key] = {**joined.get(key, {}), **value} if isinstance(value, dict) else value
    return joined
