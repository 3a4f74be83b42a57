"""Objects, with their templates merged in and their outlines in map pixels."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from enum import StrEnum
from pathlib import Path
from typing import NamedTuple
from xml.etree.ElementTree import Element, SubElement

from game.files.tiled import limits
from game.files.tiled.geometry import Point
from game.files.tiled.gids import GidTable, PlacedTile, TilesetCache
from game.files.tiled.nodes import Node, excerpt
from game.files.tiled.properties import Properties, read_properties
from game.files.tiled.pytmx_parser import ParsedObject, rotated
from game.files.tiled.tilesets import FULL_GID, LARGEST_GID, Tile
from game.files.tiled.tree_reader import read_tree

_GEOMETRY = ("width", "height", "x", "y", "rotation")
_ROUND_CORNER = 8
"""Straight pieces to a quarter of an ellipse."""


class Shape(StrEnum):
    RECTANGLE = "rectangle"
    ELLIPSE = "ellipse"
    CAPSULE = "capsule"
    POINT = "point"
    POLYGON = "polygon"
    POLYLINE = "polyline"
    TEXT = "text"
    TILE = "tile"


_ROUND = (Shape.ELLIPSE, Shape.CAPSULE)


@dataclass(frozen=True)
class MapObject:
    node: Node
    name: str
    kind: str
    shape: Shape
    position: Point
    size: Point
    rotation: float
    outline: list[Point]
    visible: bool
    opacity: float
    properties: Properties
    placed: PlacedTile | None = None
    text: str = ""

    @property
    def centre(self) -> Point:
        xs, ys = zip(*self.outline, strict=True)
        return (min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2


class CleanObject(NamedTuple):
    """One with its template merged in and its figures checked."""

    node: Node
    shape: Shape
    gid: int
    """Its own. Its template's belongs to another numbering."""
    inherited: PlacedTile | None
    text: str
    xml: Element
    """Its geometry, for pytmx."""


class ObjectCleaner:
    def __init__(self, cache: TilesetCache) -> None:
        self._cache = cache
        self.templates: dict[Path, tuple[Node, PlacedTile | None]] = {}
        self._count = self._points = 0

    def clean(self, node: Node) -> CleanObject:
        self._count += 1
        if self._count > limits.OBJECTS:
            raise node.problem(f"the map has more than the limit of {limits.OBJECTS:,} objects")
        gid, inherited = node.integer("gid", most=FULL_GID), None
        if node.get("template"):
            template, inherited = self._template(node)
            attributes = template.attributes | node.attributes
            node = replace(node, attributes=attributes, children=template.children + node.children)
        drawn = next((child for child in reversed(node.children) if child.tag in tuple(Shape)), node)
        shape = Shape.RECTANGLE if drawn is node or drawn.tag == Shape.TILE else Shape(drawn.tag)
        text = drawn.text if shape is Shape.TEXT else ""
        shape = Shape.TILE if gid & LARGEST_GID or inherited else shape
        for name in _GEOMETRY:
            node.number(name)
        xml = Element("object", {name: node.get(name, "0") for name in _GEOMETRY})
        points = _checked_points(node, drawn) if shape in (Shape.POLYGON, Shape.POLYLINE) else []
        if points:
            SubElement(xml, shape, points=" ".join(points))
        corners = 4 * (_ROUND_CORNER + 1) if shape in _ROUND else 4
        self._points += (len(points) or corners) + sum(len(child.children) for child in node.children)
        if self._points > 4 * limits.ELEMENTS:
            raise node.problem(
                f"objects have more than the limit of {4 * limits.ELEMENTS:,} points and properties"
            )
        return CleanObject(node, shape, gid, inherited, text, xml)

    def _template(self, node: Node) -> tuple[Node, PlacedTile | None]:
        path = node.file("template")
        key = path.resolve()
        if key not in self.templates:
            root = read_tree(path, "template")
            self.templates[key] = read_template(root, self._cache)
        return self.templates[key]


def map_object(
    clean: CleanObject,
    parsed: ParsedObject,
    gid_table: GidTable,
    project: Callable[[Point], Point],
    anchor: Point,
) -> MapObject:
    """`anchor` is where tile objects are held unless their tileset says otherwise."""
    node, shape = clean.node, clean.shape
    placed = _placed_tile(node, clean.gid, gid_table) or clean.inherited
    natural = placed.tile.area[2:] if placed else (0, 0)
    size = node.number("width") or natural[0], node.number("height") or natural[1]
    position = project((parsed.x, parsed.y))
    if placed:
        outline = _tile_outline(placed.tile, position, size, anchor)
    elif shape in _ROUND:
        outline = [project((parsed.x + x, parsed.y + y)) for x, y in _rounded(shape, size)]
    else:
        outline = [project(point) for point in getattr(parsed, "points", parsed.as_points)]
    return MapObject(
        node=node,
        name=node.get("name"),
        kind=node.kind or (placed.tile.kind if placed else ""),
        shape=shape,
        position=position,
        size=size,
        rotation=parsed.rotation,
        outline=rotated(outline, position, parsed.rotation) if parsed.rotation else outline,
        visible=node.boolean("visible", default=True),
        opacity=node.number("opacity", 1, least=0, most=1),
        properties=read_properties(node),
        placed=placed,
        text=clean.text,
    )


def _tile_outline(tile: Tile, position: Point, size: Point, usual_anchor: Point) -> list[Point]:
    anchor, offset, (width, height) = tile.tileset.anchor or usual_anchor, tile.tileset.offset, size
    x = position[0] + (offset[0] / tile.area[2] - anchor[0]) * width
    y = position[1] + (offset[1] / tile.area[3] - anchor[1]) * height
    return [(x, y), (x, y + height), (x + width, y + height), (x + width, y)]


def read_template(root: Node, cache: TilesetCache) -> tuple[Node, PlacedTile | None]:
    template = root.first("object")
    if template is None:
        raise root.problem("it holds no object")
    if template.get("template"):
        raise template.problem("a template cannot itself use a template, which could go round in a circle")
    return template, _placed_tile(template, template.integer("gid", most=FULL_GID), GidTable(root, cache))


def _placed_tile(node: Node, gid: int, gid_table: GidTable) -> PlacedTile | None:
    try:
        return gid_table.placed(gid)
    except LookupError as error:
        raise node.problem(str(error)) from None


def _checked_points(node: Node, drawn: Node) -> list[str]:
    pairs = drawn.get("points").split(maxsplit=limits.ELEMENTS)
    for pair in pairs:
        try:
            x, y = map(float, pair.split(","))
        except ValueError:
            x = y = math.nan
        if not (abs(x) <= limits.COORDINATE and abs(y) <= limits.COORDINATE):
            raise node.problem(f'"{excerpt(pair)}" is not a point such as 12,34')
    return pairs


def _rounded(shape: Shape, size: Point) -> Iterator[Point]:
    radii = (size[0] / 2, size[1] / 2) if shape is Shape.ELLIPSE else (min(size) / 2, min(size) / 2)
    for quarter, (right, low) in enumerate([(1, 1), (0, 1), (0, 0), (1, 0)]):
        x = size[0] - radii[0] if right else radii[0]
        y = size[1] - radii[1] if low else radii[1]
        for step in range(_ROUND_CORNER + 1):
            angle = (quarter + step / _ROUND_CORNER) * math.pi / 2
            yield x + radii[0] * math.cos(angle), y + radii[1] * math.sin(angle)
