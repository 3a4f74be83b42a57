"""Tilesets: sheets and collections of images, inside the map or in files of their own."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from game.files.tiled import limits
from game.files.tiled.nodes import MissingFile, Node
from game.files.tiled.pictures import Picture, read_picture
from game.files.tiled.properties import Properties, read_properties
from game.files.tiled.tree_reader import read_tree

Area = tuple[int, int, int, int]
LARGEST_GID = 0x0FFFFFFF
FULL_GID = 0xFFFFFFFF
"""The largest with all its flags set."""

_MOST_CORNERS = 3
_ANCHORS = {
    "unspecified": None,
    "topleft": (0, 0), "top": (0.5, 0), "topright": (1, 0),
    "left": (0, 0.5), "center": (0.5, 0.5), "right": (1, 0.5),
    "bottomleft": (0, 1), "bottom": (0.5, 1), "bottomright": (1, 1),
}  # fmt: skip


class Frame(NamedTuple):
    tile: Tile
    milliseconds: int


@dataclass(eq=False)
class Tile:
    tileset: Tileset = field(repr=False)
    id: int
    picture: Picture
    area: Area
    kind: str = ""
    properties: Properties = field(default_factory=dict)
    probability: float = 1
    """How often Tiled's random mode picks it."""
    frames: tuple[Frame, ...] = field(default=(), repr=False)
    collision: Node | None = field(default=None, repr=False)
    """The group of shapes that the collision editor gave it."""
    terrain_name: str = ""
    """What it mostly shows, by the tileset's terrain sets."""


class Tileset:
    def __init__(self, node: Node) -> None:
        if "source" in node.attributes:
            raise node.problem("a tileset file cannot point to another tileset")
        self.name = node.get("name")
        self.properties = read_properties(node)
        offset = node.first("tileoffset")
        self.offset = (offset.number("x"), offset.number("y")) if offset else (0, 0)
        self.anchor = _ANCHORS[node.choice("objectalignment", *_ANCHORS)]
        """The point of a tile object that its position gives, in fractions of its size."""
        self.fills_cell = node.choice("tilerendersize", "tile", "grid") == "grid"
        self.keeps_shape = node.choice("fillmode", "stretch", "preserve-aspect-fit") != "stretch"
        self.notes: list[str] = []
        image = node.first("image")
        self._sheet = _Sheet(node, image, self.notes) if image else None
        self.tiles: dict[int, Tile] = {}
        """The tiles that the file describes, and any others that have been asked for."""
        self.missing: dict[int, MissingFile] = {}
        """The tiles of a collection whose images cannot be found."""
        described = [(each, self._describe(each)) for each in node.all("tile")]
        for each, tile in described:
            if tile and (animation := each.first("animation")):
                tile.frames = tuple(map(self._frame, animation.all("frame")))
        for number, name in _terrain_names(node):
            if tile := self.tile(number):
                tile.terrain_name = name

    @property
    def pictures(self) -> set[Picture]:
        return {self._sheet.picture} if self._sheet else {tile.picture for tile in self.tiles.values()}

    def tile(self, number: int) -> Tile | None:
        if number not in self.tiles and self._sheet and (area := self._sheet.area(number)):
            self.tiles[number] = Tile(self, number, self._sheet.picture, area)
        return self.tiles.get(number)

    def _describe(self, node: Node) -> Tile | None:
        number = node.integer("id", None, most=LARGEST_GID)
        if image := node.first("image"):
            try:
                picture = read_picture(image)
            except MissingFile as error:
                self.missing[number] = error
                return None
            width, height = picture.size
            x, y = node.integer("x", most=width - 1), node.integer("y", most=height - 1)
            size = (
                node.integer("width", width - x, 1, width - x),
                node.integer("height", height - y, 1, height - y),
            )
            self.tiles[number] = Tile(self, number, picture, (x, y, *size))
        if tile := self.tile(number):
            tile.kind, tile.properties = node.kind, read_properties(node)
            tile.probability = node.number("probability", 1, least=0)
            tile.collision = node.first("objectgroup")
        return tile

    def _frame(self, node: Node) -> Frame:
        number = node.integer("tileid", None, most=LARGEST_GID)
        if (tile := self.tile(number)) is None:
            raise self.missing.get(number) or node.problem(
                f'tileset "{self.name}" has no tile {node.get("tileid")}'
            )
        return Frame(tile, max(1, node.integer("duration")))


class _Sheet:
    """An image cut into tiles, by its real size rather than the one declared."""

    def __init__(self, tileset: Node, image: Node, notes: list[str]) -> None:
        self.picture = read_picture(image)
        self.width = tileset.integer("tilewidth", None, 1, limits.PICTURE_SIDE)
        self.height = tileset.integer("tileheight", None, 1, limits.PICTURE_SIDE)
        self.margin, self.spacing = tileset.integer("margin"), tileset.integer("spacing")
        across, down = self.picture.size
        self.columns = max(0, (across - self.margin + self.spacing) // (self.width + self.spacing))
        self.rows = max(0, (down - self.margin + self.spacing) // (self.height + self.spacing))
        declared = image.integer("width") or across, image.integer("height") or down
        if declared != self.picture.size:
            notes.append(
                f"{self.picture.path.name} is {across} by {down} pixels, though its {tileset.title} says "
                f"{declared[0]} by {declared[1]}. The real size is used."
            )

    def area(self, number: int) -> Area | None:
        if number >= self.columns * self.rows:
            return None
        row, column = divmod(number, self.columns)
        x = self.margin + column * (self.width + self.spacing)
        return x, self.margin + row * (self.height + self.spacing), self.width, self.height


def _terrain_names(tileset: Node) -> Iterator[tuple[int, str]]:
    """Each tile's colour: that of three corners or, as in a set of fences, of the most edges.

    They are only hints, so what cannot be read is passed over.
    """
    for terrain_set in (each for sets in tileset.all("wangsets") for each in sets.all("wangset")):
        colours = enumerate(terrain_set.all("wangcolor"), 1)
        names = {str(number): colour.get("name") or terrain_set.get("name") for number, colour in colours}
        for each in terrain_set.all("wangtile"):
            marks = [names.get(mark.strip(), "") for mark in each.get("wangid").split(",")]
            corners, edges = Counter(filter(None, marks[1::2])), Counter(filter(None, marks[::2]))
            number = each.get("tileid")[:10]
            for name, count in (corners or edges).most_common(1):
                if number.isdecimal() and (count >= _MOST_CORNERS or not corners):
                    yield int(number), name


def read_tileset(path: Path) -> Tileset:
    return Tileset(read_tree(path, "tileset"))
