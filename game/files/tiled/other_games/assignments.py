"""What a scenario's `terrain`, or the user's corrections, say that a map's layers, classes and tiles are."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping
from typing import NamedTuple

from game.core.content import slug, unknown
from game.files.errors import BadFile
from game.files.tiled.layers import Layer, TiledMap
from game.files.tiled.terrain_patches import brush_patch

WALKABLE = "walkable"
"""In place of a brush: the layer shows where one can walk, and all else is wall."""
HIDDEN, SHOWN = "hidden", "shown"


class Assignment(NamedTuple):
    """Written as a brush, as "hidden" or "shown", or as both: "hidden wall"."""

    brush: str = ""
    drawn: bool | None = None

    @classmethod
    def parse(cls, words: str) -> Assignment:
        first, _, rest = slug(words).partition("-")
        assignment = cls(rest, first == SHOWN) if first in (HIDDEN, SHOWN) else cls(words)
        if slug(assignment.brush) == WALKABLE:
            return assignment._replace(brush=WALKABLE)
        if assignment.brush or assignment.drawn is None:
            brush_patch(assignment.brush)
        return assignment

    def __str__(self) -> str:
        return f"{'' if self.drawn is None else SHOWN if self.drawn else HIDDEN} {self.brush}".strip()


def layer_keys(tiled: TiledMap) -> list[str]:
    """For each layer, a name that means it alone: its own, or "Walls #2" for the second of that name."""
    uses = Counter(slug(layer.name) for layer in tiled.layers)
    uses.update(set(map(slug, _other_names(tiled))))
    seen: Counter[str] = Counter()
    keys = []
    for layer in tiled.layers:
        seen[name := slug(layer.name)] += 1
        keys.append(layer.name if name and uses[name] == 1 else f"{layer.name} #{seen[name]}".strip())
    return keys


def _other_names(tiled: TiledMap) -> list[str]:
    names = [name for layer in tiled.layers for name in (*layer.style.names[1:], *layer.style.kinds)]
    names += [thing.kind for thing in tiled.objects]
    return names + [tile.kind for tileset in tiled.tilesets for tile in tileset.tiles.values()]


class Assignments:
    def __init__(self, tiled: TiledMap, assign: Mapping[str, str], corrections: Mapping[str, str]) -> None:
        """What is in `assign` must fit the map. A correction that no longer does is dropped."""
        self._tiled, self.keys = tiled, layer_keys(tiled)
        names = (*(layer.name for layer in tiled.layers), *_other_names(tiled))
        self._known = dict.fromkeys(filter(None, map(slug, names)))
        self._by_name: dict[str, Assignment] = {}
        self._by_key: dict[str, Assignment] = {}
        self.written: dict[str, str] = {}
        self.corrected: list[str] = []
        self.dropped: list[str] = []
        overruled = set(map(slug, assign))
        for name, words in corrections.items():
            try:
                if slug(name) not in overruled:
                    self._add(name, words)
                    self.corrected.append(name)
            except ValueError:
                self.dropped.append(name)
        for name, words in assign.items():
            try:
                self._add(name, words)
            except ValueError as error:
                raise BadFile(f'{tiled.path}: cannot assign terrain to "{name}": {error}') from None

    def _add(self, name: str, words: str) -> None:
        owner, _, number = name.rpartition(":")
        tilesets = [tileset for tileset in self._tiled.tilesets if slug(tileset.name) == slug(owner)]
        is_tile = number.strip().isdecimal() and any(tileset.tile(int(number)) for tileset in tilesets)
        if "#" in name and name in self.keys:
            self._by_key[name] = Assignment.parse(words)
        elif is_tile or slug(name) in self._known:
            self._by_name[slug(name)] = Assignment.parse(words)
        else:
            raise ValueError(unknown("layer, class or tile", name, list(self._known)))
        self.written[name] = words

    def brush_for(self, *names: str) -> str:
        """For the first of these tiles or classes that is given one."""
        given = (self._by_name.get(slug(name)) for name in names) if self._by_name else ()
        return next((each.brush for each in given if each and each.brush), "")

    def of_layer(self, layer: Layer, key: str) -> Assignment:
        given = [self._by_key.get(key), *(self._by_name.get(slug(name)) for name in layer.style.labels)]
        return Assignment(
            next((each.brush for each in given if each and each.brush), ""),
            next((each.drawn for each in given if each and each.drawn is not None), None),
        )
