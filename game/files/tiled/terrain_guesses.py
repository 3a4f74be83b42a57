"""What the names in a map made for some other game probably mean."""

from __future__ import annotations

import re

from game.files.brushes import brushes
from game.files.tiled.properties import Properties

_MEANINGS = {
    "wall": "wall collision collider collide collidable solid obstacle blocked blocker blocking impassable "
    "unwalkable building house cliff",
    "deep-water": "water river lake sea ocean pond",
    "shallows": "shallow ford stream swamp marsh",
    "tree": "tree",
    "undergrowth": "bush shrub forest thicket",
    "boulder": "rock boulder",
    "fence": "fence",
    "chasm": "pit hole",
    "fire": "lava",
    "rise": "hill",
    "open": "bridge",
}
_BRUSHES = {word: brush for brush, words in _MEANINGS.items() for word in words.split()}
_GROUND = {"grass", "ground", "floor", "road", "path", "dirt", "plain"}
# "Wall shadows" and "above trees" are decoration, and "no collision" says so itself.
_DECORATION = {"no", "non", "not", "shadow", "above", "over", "behind", "top", "decor", "decoration", "deco"}
_SOLID = {"collides", "collide", "collision", "collidable", "solid", "blocked", "impassable"}
_WALKABLE = {"walkable", "passable"}


def brush_suggested_by(name: str) -> str:
    """The brush for a layer or class of this name, or "" if it suggests none."""
    words = _words(name)
    if _DECORATION.intersection(words):
        return ""
    named = [
        brush
        for brush in brushes()
        if brush != "open" and f"-{'-'.join(_words(brush))}-" in f"-{'-'.join(words)}-"
    ]
    meant = [_BRUSHES[word] for word in words if word in _BRUSHES]
    return max(named, key=len) if named else next(iter(meant), "")


def brush_meant_by(value: str) -> str:
    """The brush for a `terrain` property that names none of ours, or ""."""
    word = "-".join(_words(value))
    plurals = {"-".join(_words(brush)): brush for brush in brushes()}
    return "open" if word in _GROUND else plurals.get(word) or _BRUSHES.get(word, "")


def solid_property(properties: Properties) -> str:
    """The name of a property by which other games say that nobody can pass, or ""."""
    for name, (value, _) in properties.items():
        if name.lower() in {"true": _SOLID, "false": _WALKABLE}.get(str(value).lower(), ()):
            return name
    return ""


def _words(name: str) -> list[str]:
    """In the singular, from "Stone walls 2" and "StoneWalls" alike."""
    words = re.findall(r"[^\W\d_]+", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name[:200]).lower())
    return [re.sub(r"(?<=sh)es$|(?<!s)s$", "", word) for word in words]
