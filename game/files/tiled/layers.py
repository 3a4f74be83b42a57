"""A map once it is read: flat layers in drawing order, with everything inherited already applied."""

from __future__ import annotations

from dataclasses import dataclass, field
from itertools import zip_longest
from pathlib import Path

from game.files.tiled.geometry import Geometry, Point, Slot
from game.files.tiled.gids import PlacedTile
from game.files.tiled.nodes import Colour, Node
from game.files.tiled.objects import MapObject
from game.files.tiled.pictures import Picture
from game.files.tiled.properties import Properties, read_properties
from game.files.tiled.tilesets import Tileset

WHITE = (255, 255, 255, 255)


@dataclass(frozen=True)
class Style:
    """What a layer takes from the groups round it, together with its own share."""

    names: tuple[str, ...] = ()
    """Its own name, then those of its groups from the inside out."""
    kinds: tuple[str, ...] = ()
    """The class of each of those."""
    visible: bool = True
    opacity: float = 1
    tint: Colour = WHITE
    offset: Point = (0, 0)
    blend: str = "normal"
    properties: Properties = field(default_factory=dict)

    @property
    def labels(self) -> list[str]:
        """Its names and classes together, from the inside out."""
        return [label for both in zip_longest(self.names, self.kinds) for label in both if label]

    def within(self, node: Node) -> Style:
        tints = zip(self.tint, node.colour("tintcolor") or WHITE, strict=True)
        red, green, blue, alpha = (round(outer * inner / 255) for outer, inner in tints)
        return Style(
            names=(node.get("name"), *self.names),
            kinds=(node.kind, *self.kinds),
            visible=node.boolean("visible", default=True) and self.visible,
            opacity=self.opacity * node.number("opacity", 1, least=0, most=1),
            tint=(red, green, blue, alpha),
            offset=(self.offset[0] + node.number("offsetx"), self.offset[1] + node.number("offsety")),
            blend=node.get("mode", self.blend),
            properties={**self.properties, **read_properties(node)},
        )


@dataclass(frozen=True)
class Layer:
    style: Style

    @property
    def name(self) -> str:
        return self.style.names[0]


@dataclass(frozen=True)
class TileLayer(Layer):
    rows: list[list[PlacedTile | None]]

    def __getitem__(self, slot: Slot) -> PlacedTile | None:
        return self.rows[slot[1]][slot[0]]


@dataclass(frozen=True)
class ObjectLayer(Layer):
    objects: list[MapObject]
    top_down: bool
    """Whether lower objects are drawn over higher ones, rather than later over earlier."""


@dataclass(frozen=True)
class ImageLayer(Layer):
    picture: Picture
    position: Point
    repeats: tuple[bool, bool]


@dataclass(frozen=True)
class TiledMap:
    path: Path
    geometry: Geometry
    layers: list[Layer]
    tilesets: list[Tileset]
    properties: Properties
    background: Colour | None
    origin: Slot
    """The coordinates that Tiled shows for the first slot; (0, 0) unless the map is infinite."""
    notes: list[str]
    sources: list[Path]
    """The files of its tilesets and templates."""

    @property
    def backdrop(self) -> ImageLayer | None:
        """Its picture, if one picture is all that it shows."""
        backdrops = [layer for layer in self.layers if isinstance(layer, ImageLayer)]
        return backdrops[0] if len(backdrops) == 1 and not self.tilesets else None

    @property
    def tile_layers(self) -> list[TileLayer]:
        return [layer for layer in self.layers if isinstance(layer, TileLayer)]

    @property
    def objects(self) -> list[MapObject]:
        return [each for layer in self.layers if isinstance(layer, ObjectLayer) for each in layer.objects]

    @property
    def pictures(self) -> set[Picture]:
        backdrops = {layer.picture for layer in self.layers if isinstance(layer, ImageLayer)}
        return backdrops.union(*(tileset.pictures for tileset in self.tilesets))
