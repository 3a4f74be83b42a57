"""What a tile, layer or object says about terrain: the fields that it changes in whatever lies below."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, fields, replace
from difflib import get_close_matches
from enum import Enum
from functools import lru_cache, partial
from typing import Any

from game.core.content import slug, unknown
from game.core.map.terrain import OPEN, Cover, Footing, Terrain, Water
from game.files.brushes import brushes
from game.files.tiled.nodes import excerpt
from game.files.tiled.properties import Properties, Property
from game.files.tiled.terrain_guesses import brush_meant_by

SCENERY_ONLY = "none"
_NEAR = 0.85
_BOOLEANS = {"true": True, "yes": True, "1": True, "false": False, "no": False, "0": False, "": False}


@dataclass(frozen=True)
class TerrainPatch:
    changes: tuple[tuple[str, Any], ...] = ()

    def __add__(self, later: TerrainPatch) -> TerrainPatch:
        return TerrainPatch(tuple(dict(self.changes + later.changes).items()))

    def over(self, ground: Terrain) -> Terrain:
        return _painted(self, ground)

    @property
    def clears_the_way(self) -> bool:
        return ("blocks_movement", False) in self.changes


@lru_cache(maxsize=4096)
def _painted(patch: TerrainPatch, ground: Terrain) -> Terrain:
    terrain = replace(ground, **dict(patch.changes))
    if terrain.name == OPEN.name and terrain.blocks_movement:
        return replace(terrain, name="obstacle")
    return terrain


def brush_patch(name: str) -> TerrainPatch:
    """A brush adds only what sets it apart from open ground, and open ground clears everything."""
    if slug(name) == SCENERY_ONLY:
        return TerrainPatch()
    brush = brushes().get(slug(name)) or brushes().get(brush_meant_by(name))
    if brush is None:
        raise ValueError(
            f"{unknown('terrain', excerpt(name), list(brushes()))} The brushes: {', '.join(brushes())}."
        )
    values = [(field.name, getattr(brush.terrain, field.name)) for field in fields(Terrain)]
    return TerrainPatch(
        tuple((key, value) for key, value in values if brush.terrain == OPEN or value != getattr(OPEN, key))
    )


def read_patch(
    properties: Properties,
    assume: Callable[[str], object],
    pass_over: Callable[[Property, str], object] | None = None,
) -> TerrainPatch | None:
    """None if the properties say nothing of terrain. `assume` is told of whatever is ignored.

    A wrong value is refused, unless there is a `pass_over` to give it to.
    """
    given = {field_name(name): each for name, each in properties.items() if each.value not in ("", None)}
    for name in properties:
        if meant := _misspelt(name):
            assume(f'The property "{excerpt(name)}" is ignored. Did you mean "{meant}"?')
    if "terrain" in given and _is_foreign(given["terrain"].value):
        assume(f'There is no brush "{excerpt(str(given.pop("terrain").value))}", so that terrain is ignored.')
    patches = {}
    for name in filter(given.__contains__, ("terrain", *_READERS)):
        try:
            patches[name] = _patch(name, given[name].value)
        except ValueError as error:
            if not pass_over:
                raise given[name].node.problem(str(error)) from None
            pass_over(given[name], f"here it {error}" if name != "terrain" else "it names no brush")
    return sum(patches.values(), TerrainPatch()) if patches.keys() & _TERRAIN_KEYS else None


def is_our_terrain(terrain: object) -> bool:
    """A brush by its own name, or a slip in typing one. "Grass" and "water" are any game's words."""
    word = slug(str(terrain))
    return word in brushes() or not (_is_foreign(terrain) or brush_meant_by(word))


def _is_foreign(terrain: object) -> bool:
    """Another game's kind of ground, rather than one of ours or a slip in typing one."""
    if isinstance(terrain, dict) or brush_meant_by(str(terrain)):
        return False
    return not get_close_matches(slug(excerpt(str(terrain))), [*brushes(), SCENERY_ONLY], cutoff=_NEAR)


def _misspelt(name: str) -> str | None:
    """The terrain property that an unknown one was probably meant to be."""
    if field_name(name) in _TERRAIN_KEYS:
        return None
    return next(iter(get_close_matches(field_name(name), _TERRAIN_KEYS, n=1, cutoff=_NEAR)), None)


def field_name(name: str) -> str:
    """ "Blocks movement" and "blocksMovement" both mean blocks_movement."""
    return _SPELLINGS.get(slug(name).replace("-", ""), slug(name).replace("-", "_"))


def _patch(name: str, value: object) -> TerrainPatch:
    if name != "terrain":
        return TerrainPatch(((name, _READERS[name](value)),))
    if not isinstance(value, dict):
        return brush_patch(str(value))
    members = {field_name(key): member for key, member in value.items()}
    return sum(
        (_patch(key, members[key]) for key in ("terrain", *_READERS) if key in members), TerrainPatch()
    )


def _boolean(value: object) -> bool:
    word = str(value).strip().lower()
    if word not in _BOOLEANS:
        raise ValueError(f'should be true or false, not "{excerpt(str(value))}"')
    return _BOOLEANS[word]


def _integer(least: int, most: int, value: object) -> int:
    try:
        number = float(str(value))
        if least <= number <= most and number.is_integer():
            return int(number)
    except ValueError:
        pass
    raise ValueError(f'should be a whole number from {least} to {most}, not "{excerpt(str(value))}"')


def _member(kind: type[Enum], value: object) -> Enum:
    """By name, or by position for an enum that Tiled saves as a number."""
    word = "0" if value is False else str(value).strip().upper()
    for position, member in enumerate(kind):
        if word in (member.name, str(position)):
            return member
    choices = ", ".join(member.name.lower() for member in kind)
    raise ValueError(f'should be one of {choices}, not "{excerpt(str(value))}"')


def _water(value: object) -> Enum:
    return Water.DEEP if value is True else _member(Water, value)


def _hazard(value: object) -> str:
    word = excerpt(str(value)).strip().lower()
    return {"true": "hazard", "false": "", "none": ""}.get(word, word)


_READERS: dict[str, Callable[[object], object]] = {
    "name": lambda value: excerpt(str(value)),
    "blocks_movement": _boolean,
    "blocks_sight": _boolean,
    "cost": partial(_integer, 1, 99),
    "cover": partial(_member, Cover),
    "toughness": partial(_integer, 0, 999),
    "concealment": _boolean,
    "elevation": partial(_integer, -99, 99),
    "hazard": _hazard,
    "water": _water,
    "footing": partial(_member, Footing),
    "lit": _boolean,
}
# Other games' maps give all sorts of things a "name", so it counts only beside another terrain property.
_TERRAIN_KEYS = ("terrain", *(name for name in _READERS if name != "name"))
_SPELLINGS = {name.replace("_", ""): name for name in _TERRAIN_KEYS}
