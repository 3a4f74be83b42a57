"""Objects, with their templates merged in and their outlines in map pixels."""

from __future__ import annotations

import math
from collections.abc import Callable
from dataclasses import dataclass, replace
from enum import StrEnum
from pathlib import Path

from game.files.tiled import limits
from game.files.tiled.geometry import Point
from game.files.tiled.markup import read_tree
from game.files.tiled.nodes import Node, brief
from game.files.tiled.parsing import parse_outline, rotated
from game.files.tiled.properties import Properties, read_properties
from game.files.tiled.stamps import Numbering, Shelf, Stamp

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
    stamp: Stamp | None = None
    text: str = ""

    @property
    def centre(self) -> Point:
        xs, ys = zip(*self.outline, strict=True)
        return (min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2


class ObjectReader:
    def __init__(self, shelf: Shelf, numbering: Numbering, project: Callable[[Point], Point], anchor: Point):
        """`anchor` is where tile objects are held unless their tileset says otherwise."""
        self._shelf, self._numbering, self._project, self._anchor = shelf, numbering, project, anchor
        self.templates: dict[Path, tuple[Node, Stamp | None]] = {}
        self._count = self._points = 0

    def read(self, node: Node) -> MapObject:
        self._count += 1
        if self._count > limits.OBJECTS:
            raise node.problem(f"the map has more than the limit of {limits.OBJECTS:,} objects")
        stamp = _stamp(node, self._numbering)
        if node.get("template"):
            template, its_stamp = self._template(node)
            stamp = stamp or its_stamp
            attributes = template.attributes | node.attributes
            node = replace(node, attributes=attributes, children=template.children + node.children)
        drawn = next((child for child in reversed(node.children) if child.tag in tuple(Shape)), None)
        shape = Shape(drawn.tag) if drawn and drawn.tag != Shape.TILE else Shape.RECTANGLE
        natural = stamp.tile.area[2:] if stamp else (0, 0)
        size = node.number("width") or natural[0], node.number("height") or natural[1]
        position = self._project((node.number("x"), node.number("y")))
        outline = (
            self._tile_outline(stamp, position, size) if stamp else self._outline(node, drawn, shape, size)
        )
        self._points += len(outline) + sum(len(child.children) for child in node.children)
        if self._points > 4 * limits.ELEMENTS:
            raise node.problem(
                f"objects have more than the limit of {4 * limits.ELEMENTS:,} points and properties"
            )
        rotation = node.number("rotation")
        return MapObject(
            node=node,
            name=node.get("name"),
            kind=node.kind or (stamp.tile.kind if stamp else ""),
            shape=Shape.TILE if stamp else shape,
            position=position,
            size=size,
            rotation=rotation,
            outline=rotated(outline, position, rotation) if rotation else outline,
            visible=node.switch("visible", default=True),
            opacity=node.number("opacity", 1, least=0, most=1),
            properties=read_properties(node),
            stamp=stamp,
            text=drawn.text if drawn and shape is Shape.TEXT else "",
        )

    def _template(self, node: Node) -> tuple[Node, Stamp | None]:
        path = node.file("template")
        key = path.resolve()
        if key not in self.templates:
            root = read_tree(path, "template")
            self.templates[key] = read_template(root, self._shelf)
        return self.templates[key]

    def _tile_outline(self, stamp: Stamp, position: Point, size: Point) -> list[Point]:
        tile, (width, height) = stamp.tile, size
        anchor, offset = tile.tileset.anchor or self._anchor, tile.tileset.offset
        x = position[0] + (offset[0] / tile.area[2] - anchor[0]) * width
        y = position[1] + (offset[1] / tile.area[3] - anchor[1]) * height
        return parse_outline({"x": x, "y": y, "width": width, "height": height}, None)

    def _outline(self, node: Node, drawn: Node | None, shape: Shape, size: Point) -> list[Point]:
        box = {"x": node.number("x"), "y": node.number("y"), "width": size[0], "height": size[1]}
        points = None
        if drawn and shape in (Shape.POLYGON, Shape.POLYLINE):
            points = _checked_points(node, drawn.get("points"))
        elif shape in (Shape.ELLIPSE, Shape.CAPSULE):
            radii = (size[0] / 2, size[1] / 2) if shape is Shape.ELLIPSE else (min(size) / 2, min(size) / 2)
            points = _rounded(size, radii)
        return [self._project(point) for point in parse_outline(box, points)]


def read_template(root: Node, shelf: Shelf) -> tuple[Node, Stamp | None]:
    template = root.first("object")
    if template is None:
        raise root.problem("it holds no object")
    if template.get("template"):
        raise template.problem("a template cannot itself use a template, which could go round in a circle")
    return template, _stamp(template, Numbering(root, shelf))


def _stamp(node: Node, numbering: Numbering) -> Stamp | None:
    try:
        return numbering.stamp(node.whole("gid", most=0xFFFFFFFF))
    except LookupError as error:
        raise node.problem(str(error)) from None


def _checked_points(node: Node, points: str) -> str:
    pairs = points.split(maxsplit=limits.ELEMENTS)
    for pair in pairs:
        try:
            x, y = map(float, pair.split(","))
        except ValueError:
            x = y = math.nan
        if not (abs(x) <= limits.COORDINATE and abs(y) <= limits.COORDINATE):
            raise node.problem(f'"{brief(pair)}" is not a point such as 12,34')
    return " ".join(pairs)


def _rounded(size: Point, radii: Point) -> str:
    points = []
    for quarter, (right, low) in enumerate([(1, 1), (0, 1), (0, 0), (1, 0)]):
        x = size[0] - radii[0] if right else radii[0]
        y = size[1] - radii[1] if low else radii[1]
        for step in range(_ROUND_CORNER + 1):
            angle = (quarter + step / _ROUND_CORNER) * math.pi / 2
            points.append(f"{x + radii[0] * math.cos(angle)},{y + radii[1] * math.sin(angle)}")
    return " ".join(points)
