"""Keeps a draft's terms sound when a fighter, a zone or the map that they name is changed or gone."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from typing import Any

from game.core.content import slug

Terms = Mapping[str, Any]

NAMING_FIGHTERS = ("target", "guards", "carrier", "turn", "fighter", "toward")
NAMING_ZONES = ("zone", "deploy")


def renamed(value: Any, keys: Collection[str], old: str, new: str | None) -> Any:
    """With `new`, or nothing, wherever one of these fields names `old`."""
    if isinstance(value, list):
        return [renamed(item, keys, old, new) for item in value]
    if not isinstance(value, Mapping):
        return value

    def name(item: Any) -> Any:
        if isinstance(item, list):
            return [each for each in map(name, item) if each] or None
        return new if isinstance(item, str) and slug(item) == slug(old) else item

    fields = {k: name(item) if k in keys else renamed(item, keys, old, new) for k, item in value.items()}
    return {key: item for key, item in fields.items() if item is not None or key not in keys}


def mentions(value: Any, name: str) -> bool:
    if isinstance(value, Mapping):
        return mentions([*value, *value.values()], name)
    if isinstance(value, list):
        return any(mentions(item, name) for item in value)
    return isinstance(value, str) and slug(value) == name


def has_cells(value: Any) -> bool:
    if isinstance(value, Mapping):
        return any(map(has_cells, value.values()))
    return isinstance(value, list) and any(isinstance(item, int) or has_cells(item) for item in value)


def placeless_terms(terms: Terms) -> Terms:
    """Of all that a scenario lays on its map, only the events that are messages need none."""
    messages = [event for event in terms.get("events", ()) if not event.get("zone")]
    return {"events": messages} if messages else {}


def placeless_side(terms: Terms) -> Terms:
    side = dict(placeless(terms))
    if isinstance(side.get("objective"), Mapping):
        side["objective"] = placeless(side["objective"])
    if side.get("alarm", {}).get("zone"):
        side["alarm"] = {key: value for key, value in side["alarm"].items() if key == "delay"}
    return side


def placeless(terms: Terms) -> Terms:
    return {k: v for k, v in terms.items() if k not in (*NAMING_ZONES, "faces") or isinstance(v, bool)}


def without_the_absent(scenario: Terms, fighters: Collection[str]) -> dict[str, Any]:
    """A scenario's fields, less whatever is about a fighter or an object that it does not have."""
    known = {slug(name) for each in fighters for name in (each, each.rstrip("0123456789"))}
    features = [each for each in scenario.get("features", ()) if _all_known(each, known)]
    for number, feature in enumerate(features, 1):
        known |= {slug(feature.get("name") or feature["kind"]), f"{feature['kind']}-{number}"}
    fields = {**scenario, "features": features, "sides": [_side(each, known) for each in scenario["sides"]]}
    if opening := fields.pop("opening", None):
        settings = [each for each in opening.get("settings", ()) if _all_known(each, known)]
        if _all_known(opening, known):
            fields["opening"] = {**opening, "settings": settings} if "settings" in opening else opening
    return fields


def _side(side: Terms, known: Collection[str]) -> Terms:
    fields = dict(side)
    if isinstance(side.get("objective"), Mapping):
        fields["objective"] = _only_known(side["objective"], known)
    if "bonus" in side:
        goals = ((goal, _only_known(goal, known)) for goal in side["bonus"])
        fields["bonus"] = [kept for goal, kept in goals if kept.keys() == goal.keys()]
    if "fighters" in side:
        fields["fighters"] = [_only_known(each, known) for each in side["fighters"]]
    if "members" in side:
        fields["members"] = {name: _only_known(each, known) for name, each in side["members"].items()}
    return fields


def _only_known(terms: Terms, known: Collection[str]) -> Terms:
    for key in NAMING_FIGHTERS:
        names = terms.get(key) or []
        for name in names if isinstance(names, list) else [names]:
            if slug(name) not in known:
                terms = renamed(terms, [key], name, None)
    return terms


def _all_known(terms: Terms, known: Collection[str]) -> bool:
    return all(not terms.get(key) or slug(terms[key]) in known for key in NAMING_FIGHTERS)
