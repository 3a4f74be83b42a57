"""The one place that uses pytmx, which reads a map's tile numbers and the geometry of its objects.

It is given one cleaned map: groups flattened, chunks made into layers, templates merged in, and every value
checked against the limits. docs/credits.md says why tilesets and properties are left out of that map.
"""

from __future__ import annotations

import os
from collections.abc import Mapping, Sequence
from functools import cache, lru_cache
from importlib import import_module
from types import ModuleType
from typing import NamedTuple, Protocol
from xml.etree.ElementTree import Element, SubElement

from game.files.tiled.geometry import Point

Rows = list[list[int]]

_SHARED_GIDS = 2**16
"""Cells with the same tile share one int, which spares a large map most of its memory."""


class ParsedObject(Protocol):
    x: float
    y: float
    rotation: float
    as_points: list[Point]
    """The corners of its box, before it is rotated."""
    points: Sequence[Point]
    """Likewise its own points, which only a polygon or polyline has."""


class ParsedMap(NamedTuple):
    rows: Mapping[Element, Rows]
    objects: Mapping[Element, ParsedObject]


def parse(layers: Sequence[Element], objects: Sequence[Element]) -> ParsedMap:
    root = Element("map")
    root.extend(layers)
    SubElement(root, "objectgroup").extend(objects)
    tmx = _pytmx().TiledMap(invert_y=False)
    # Keep Tiled's own numbers and flags: pytmx would renumber the tiles, and misreads the flags of hexes.
    tmx.register_gid_check_flags = lru_cache(_SHARED_GIDS)(int)
    *tile_layers, group = tmx.parse_xml(root).layers
    return ParsedMap(
        rows={element: layer.data for element, layer in zip(layers, tile_layers, strict=True)},
        objects=dict(zip(objects, group, strict=True)),
    )


def rotated(points: Sequence[Point], origin: Point, degrees: float) -> list[Point]:
    pytmx = _pytmx()
    return list(pytmx.rotate([pytmx.Point(*point) for point in points], pytmx.Point(*origin), degrees))


@cache
def _pytmx() -> ModuleType:
    """Imported late and quietly, since it brings in pygame, which `import game` is to do without."""
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    return import_module("pytmx.pytmx")
