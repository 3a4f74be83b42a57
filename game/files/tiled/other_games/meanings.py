"""What each tile or object of a layer is taken for, and why."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import Enum, IntEnum, auto
from itertools import zip_longest

from game.core.map.terrain import OPEN, Terrain, Water
from game.files.tiled.layers import Layer
from game.files.tiled.nodes import excerpt
from game.files.tiled.objects import MapObject, Shape
from game.files.tiled.other_games.assignments import WALKABLE, Assignments
from game.files.tiled.other_games.declarations import Declarations
from game.files.tiled.other_games.tile_shapes import TileShapes
from game.files.tiled.properties import Properties
from game.files.tiled.terrain_guesses import (
    Role,
    Suggestion,
    kind_property,
    says_solid,
    solidity,
    suggested_by,
)
from game.files.tiled.terrain_patches import TerrainPatch, brush_patch
from game.files.tiled.tilesets import Tile

_NOT_IN_THE_WAY = (Role.FLOOR, Role.CROSSING, Role.WALKABLE, Role.MARKER, Role.BLANK, Role.OVERHEAD)
_OF_TERRAIN_SETS = ("deep-water", "shallows", "wall", "fence", "chasm", "fire")


class Basis(Enum):
    NAME = auto()
    """A guess from a name or a class, or from the lack of one."""
    MARK = auto()
    """The other game's own word for what is in the way, or is not."""
    SHAPES = auto()
    COLLISION_LAYER = auto()
    PROPERTIES = auto()
    ASSIGNED = auto()


STATED = (Basis.PROPERTIES, Basis.ASSIGNED)
"""In this game's own terms, and so no guess."""


class Hold(IntEnum):
    """How much it takes to clear something away."""

    LIQUID = 1
    """Anything that is drawn over it."""
    DRAWN = 2
    """A floor that is drawn over it."""
    STATED = 3
    """A bridge."""
    COLLISION = 4
    """Only `open` terrain."""


@dataclass(frozen=True)
class Meaning:
    basis: Basis
    why: str
    role: Role = Role.UNKNOWN
    patch: TerrainPatch | None = None
    """If it is `solid`, this only tells what kind of obstacle it is."""
    solid: bool = False
    stated: TerrainPatch | None = None
    """What properties add to a solid thing, or to the ground round its shapes."""
    is_own: bool = False
    """Whether it is said of the tile or object itself, rather than of its layer."""

    @property
    def terrain(self) -> Terrain:
        return self.patch.over(OPEN) if self.patch else OPEN

    @property
    def bars_the_way(self) -> bool:
        return self.solid or self.terrain.blocks_movement or self.terrain.elevation < -1

    @property
    def is_liquid(self) -> bool:
        return (
            self.terrain.water is not Water.NONE or bool(self.terrain.hazard) or self.terrain.elevation < -1
        )


class LayerMeanings:
    """An assignment outranks this game's properties, those the other game's marks, and those any name."""

    def __init__(
        self, layer: Layer, key: str, assignments: Assignments, declarations: Declarations, shapes: TileShapes
    ) -> None:
        self.layer, self.key, self.assigned = layer, key, assignments.of_layer(layer, key)
        self._assignments, self._declarations, self._shapes = assignments, declarations, shapes
        self.named, self.why = _layer_suggestion(layer)
        self._of_tiles: dict[Tile, Meaning] = {}

    def of_tile(self, tile: Tile) -> Meaning:
        if tile not in self._of_tiles:
            self._of_tiles[tile] = self._meaning(tile, None)
        return self._of_tiles[tile]

    def of_object(self, thing: MapObject) -> Meaning:
        return self._meaning(thing.placed.tile if thing.placed else None, thing)

    def _meaning(self, tile: Tile | None, thing: MapObject | None) -> Meaning:
        kind = thing.kind if thing else tile.kind if tile else ""
        own = (f"{tile.tileset.name}:{tile.id}", tile.kind, kind) if tile else (kind,)
        if brush := self._assignments.brush_for(*own):
            return replace(_assigned(brush), is_own=True)
        if self.assigned.brush:
            return _assigned(self.assigned.brush)
        owners = [*self._owners(tile, thing)]
        patches = [patch for patch in map(self._declarations.read, owners) if patch]
        stated = sum(patches, TerrainPatch()) if patches else None
        declared = Meaning(Basis.PROPERTIES, "by its properties", patch=stated)
        if stated and (self._declarations.ours or declared.bars_the_way):
            return declared
        kind = kind or next(filter(None, map(kind_property, reversed(owners))), "")
        guess = self._guess(tile, thing, kind)
        if stated and guess.solid:
            return replace(guess, patch=stated if declared.is_liquid else guess.patch, stated=stated)
        return declared if stated else guess

    def _owners(self, tile: Tile | None, thing: MapObject | None) -> Iterator[Properties]:
        """The later outranks the earlier."""
        if tile:
            yield tile.tileset.properties
            yield self._priceless(tile.properties, thing)
        yield self.layer.style.properties
        if thing:
            yield self._priceless(thing.properties, thing)

    def _priceless(self, properties: Properties, thing: MapObject | None) -> Properties:
        return self._declarations.without_price(properties, thing, self.layer) if thing else properties

    def _guess(self, tile: Tile | None, thing: MapObject | None, kind: str) -> Meaning:
        own, named = suggested_by(kind), self.named
        if own.role is Role.UNKNOWN and thing and says_solid(thing.name):
            own, why = suggested_by(thing.name), f'by the name "{excerpt(thing.name)}"'
        else:
            why = f'by the class "{excerpt(kind)}"'
        if tile and own.role is Role.UNKNOWN and self._goes_by_terrain_set(tile):
            own, why = suggested_by(tile.terrain_name), f'by the terrain "{excerpt(tile.terrain_name)}"'
        if named.role is Role.OVERHEAD and not own.brush and own.role is not Role.COLLISION:
            return Meaning(Basis.NAME, self.why, named.role)
        brush = own.brush or (named.brush if own.role in (Role.UNKNOWN, Role.COLLISION) else "")
        role = named.role if own.role is Role.UNKNOWN else own.role
        is_own = own.role is not Role.UNKNOWN
        by_name = Meaning(Basis.NAME, why if is_own else self.why, role, _patch(brush), is_own=is_own)
        firm = Basis.COLLISION_LAYER if named.role is Role.COLLISION else Basis.MARK

        marks = [thing.properties] if thing else []
        marks += [tile.properties, tile.tileset.properties] if tile else []
        if mark := next(filter(None, map(solidity, marks)), None):
            why = f'by the property "{excerpt(mark[0])}"'
            if mark[1]:
                return replace(by_name, basis=firm, why=why, solid=True, is_own=True)
            if by_name.patch and not by_name.bars_the_way and by_name.terrain.water is not Water.DEEP:
                return by_name
            return Meaning(Basis.MARK, why, role if role in (Role.CROSSING, Role.WALKABLE) else Role.FLOOR)
        passes = own.role in _NOT_IN_THE_WAY or (thing and own.role is Role.DECORATION)
        is_label = thing is not None and thing.shape is Shape.TEXT
        if (
            tile
            and not self._declarations.has_brush_tiles
            and role is not Role.BLANK
            and self._shapes.of(tile)
        ):
            return replace(by_name, basis=Basis.SHAPES, why="by its tiles’ collision shapes", solid=True)
        if named.role is Role.COLLISION and not passes and not is_label:
            return replace(by_name, basis=firm, why=self.why, solid=True)
        if own.role is Role.COLLISION:
            return replace(by_name, basis=firm, solid=True)
        return Meaning(Basis.NAME, self.why) if is_label else by_name

    def _goes_by_terrain_set(self, tile: Tile) -> bool:
        """Only where nothing else speaks. A set's "Rock" or "Forest" is as often the floor."""
        unspoken = self.named.role in (Role.UNKNOWN, Role.FLOOR) and not self._declarations.ours
        return unspoken and suggested_by(tile.terrain_name).brush in _OF_TERRAIN_SETS


def _assigned(brush: str) -> Meaning:
    if brush == WALKABLE:
        return Meaning(Basis.ASSIGNED, "as chosen", Role.WALKABLE)
    return Meaning(Basis.ASSIGNED, "as chosen", Role.TERRAIN, brush_patch(brush))


def _patch(brush: str) -> TerrainPatch | None:
    return brush_patch(brush) if brush else None


def _layer_suggestion(layer: Layer) -> tuple[Suggestion, str]:
    """From its own class and name, and then from those of its groups."""
    style, found, why = layer.style, Suggestion(), "as nothing says otherwise"
    for depth, (name, kind) in enumerate(zip_longest(style.names, style.kinds, fillvalue="")):
        for label, what in ((kind, "class"), (name, "name")):
            suggestion = suggested_by(label)
            by = f'by the group "{excerpt(label)}"' if depth else f"by its {what}"
            if found.role is Role.UNKNOWN and suggestion.role is not Role.UNKNOWN:
                found, why = suggestion, by
            elif found.role is Role.TERRAIN and suggestion.role is Role.COLLISION:
                found, why = Suggestion(Role.COLLISION, found.brush), by
            elif found.role is Role.TERRAIN and suggestion.role is Role.OVERHEAD:
                found, why = suggestion, by
    if mark := solidity(style.properties):
        why = f'by its property "{excerpt(mark[0])}"'
        if mark[1]:
            return Suggestion(Role.COLLISION, found.brush), why
        if found.role in (Role.TERRAIN, Role.COLLISION, Role.UNKNOWN):
            return Suggestion(Role.DECORATION), why
    return found, why
