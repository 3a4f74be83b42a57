"""What the names in a map made for some other game probably mean."""

from __future__ import annotations

import re
from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple

from game.files.brushes import brushes
from game.files.tiled.properties import Properties


class Role(Enum):
    UNKNOWN = auto()
    TERRAIN = auto()
    """One of the brushes."""
    COLLISION = auto()
    """It is there to say where nobody can pass."""
    WALKABLE = auto()
    """It is there to say where one can."""
    FLOOR = auto()
    CROSSING = auto()
    """A way over whatever lies below, however little of that it hides."""
    DECORATION = auto()
    OVERHEAD = auto()
    """Drawn above people's heads, so that nothing on it is in their way."""
    MARKER = auto()
    """Notes for the other game's own use."""
    BLANK = auto()


class Suggestion(NamedTuple):
    role: Role = Role.UNKNOWN
    brush: str = ""


def _set(words: str) -> frozenset[str]:
    return frozenset(words.split())


_COLLISION = _set(
    "collision collider collide collidable solid blocked blocker blocking impassable unpassable unwalkable "
    "nonwalkable nowalk"
)
_MEANINGS = {
    "wall": "wall obstacle block barrier building house cliff",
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
_PLACES = _set("building house")
"""These name a wall only for want of any other word: "floor_house" is a floor."""
_GROUND = _set("grass ground floor flooring road path dirt plain")
_FLOOR = _GROUND | _set("land island beach shore background carpet rug pavement street interior")
_CROSSING = _set("pier dock jetty boardwalk stair staircase ladder ramp")
_WALKABLE = _set("walkable passable walk navmesh")
_NEGATIONS = _set("no non not")
_OVERHEAD = _set("above over overhead roof rooftop canopy ceiling treetop")
_DECORATION = _set(
    "shadow behind top decor decoration deco detail fringe overlay wave foam ripple reflection"
)
_MARKER = _set("marker meta debug trigger sensor spawn spawner waypoint region warp teleport")
_FITTINGS = _set("door entrance exit portal sign sound")
_BLANK = _set("void empty blank nothing none air")
_WARES = _set("item shop loot pickup store merchant entity npc unit enemy")

_SOLID = _COLLISION | _set("wall obstacle block")
_PREFIXES = _set("is can has ge")
"""As in "isSolid" and "canWalk". The Grid Engine plugin writes "ge_collide"."""
_NO = _set("false f no n 0 0.0 none off")
_KIND_PROPERTIES = _set("type kind class tiletype")


@lru_cache(maxsize=1024)
def suggested_by(name: str) -> Suggestion:
    """For a layer, group or class of this name."""
    words = _words(name)
    has = frozenset(words).intersection
    if has(_NEGATIONS):
        return Suggestion(Role.COLLISION if has(_WALKABLE) else Role.OVERHEAD)
    if has(_COLLISION):
        return Suggestion(Role.COLLISION, _brush_in(words))
    for role, signs in (
        (Role.OVERHEAD, _OVERHEAD),
        (Role.DECORATION, _DECORATION),
        (Role.MARKER, _MARKER),
        (Role.WALKABLE, _WALKABLE),
    ):
        if has(signs):
            return Suggestion(role)
    if words and has(_BLANK) == set(words) - {"tile"} != set():
        return Suggestion(Role.BLANK)
    return _by_last_word(words)


def _by_last_word(words: list[str]) -> Suggestion:
    """A forest floor is a floor, a ground floor's walls are walls, and a river bridge is a bridge."""
    backwards = words[::-1]
    for word in sorted(backwards, key=_PLACES.__contains__):
        if word in _FLOOR:
            return Suggestion(Role.FLOOR)
        if word in _CROSSING or word == "bridge":
            return Suggestion(Role.CROSSING, _BRUSHES.get(word, ""))
        if word in _FITTINGS and "and" not in words:
            return Suggestion(Role.DECORATION)
        if word in _BRUSHES:
            return Suggestion(Role.TERRAIN, _brush_in([each for each in words if each != "bridge"]))
    brush = _brush_in(words)
    return Suggestion(Role.TERRAIN if brush else Role.UNKNOWN, brush)


def _brush_in(words: list[str]) -> str:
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
    if word in _COLLISION:
        return "wall"
    return "open" if word in _GROUND else plurals.get(word) or _BRUSHES.get(word, "")


def says_solid(name: str) -> bool:
    """Whether a name is just one of the words for what nobody can pass."""
    return "".join(_words(name)) in _SOLID


def names_obstacles(name: str) -> bool:
    """Some games put the obstacles' art on such a layer, and some only markers."""
    return "obstacle" in _words(name)


def names_wares(name: str) -> bool:
    """Whether the `cost` of what goes by this name would be a price."""
    return not _WARES.isdisjoint(_words(name))


def solidity(properties: Properties) -> tuple[str, bool] | None:
    """The property by which another game says whether this is in the way, and what it says.

    Some games only ask whether the property is there, so an empty one is true.
    """
    for name, (value, _) in properties.items():
        word = "".join(word for word in _words(name) if word not in _PREFIXES)
        if (word in _SOLID or word in _WALKABLE) and isinstance(value, str | int | float):
            return name, (str(value).strip().lower() not in _NO) == (word in _SOLID)
    return None


def kind_property(properties: Properties) -> str:
    """Tiles had no class before Tiled 1.0, and many maps still give it as a property."""
    given = (each.value for name, each in properties.items() if "".join(_words(name)) in _KIND_PROPERTIES)
    return next((value for value in given if isinstance(value, str)), "")


def _words(name: str) -> list[str]:
    """In the singular, from "Stone walls 2" and "StoneWalls" alike."""
    words = re.findall(r"[^\W\d_]+", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name[:200]).lower())
    return [word if word in _PREFIXES else _singular(word) for word in words]


def _singular(word: str) -> str:
    return re.sub(r"(?<=sh)es$|(?<!s)s$", "", re.sub(r"(?<=[^aeiou])ies$", "y", word))
