"""The one place that uses pytmx.

pytmx misreads groups, templates, chunks, properties and some tilesets, and has no limits. So it is handed
layers and objects that are already flat, checked and bare.
"""

from __future__ import annotations

import sys
from collections.abc import Mapping, Sequence
from functools import cache
from importlib import import_module
from types import ModuleType
from typing import Any, NamedTuple
from xml.etree.ElementTree import Element, SubElement

from game.files.tiled.geometry import Point
from game.files.tiled.stamps import Flip

_FLAGS = (Flip.HORIZONTAL, Flip.VERTICAL, Flip.DIAGONAL)
_NEED_PYGAME = ("pygame", "pytmx.util_pygame")


class Indexed(NamedTuple):
    rows: list[list[int]]
    gids: dict[int, int]
    """What each index in the rows stands for, flags included."""


def parse_cells(gids: Sequence[int], width: int, height: int) -> Indexed:
    """A layer as rows of indexes into its distinct tiles, so that each of those is looked up only once."""
    size = {"width": str(width), "height": str(height)}
    root = Element("map", size)
    SubElement(SubElement(root, "layer", size), "data", encoding="csv").text = ",".join(map(str, gids))
    parsed = _parse(root)
    found = {0: 0}
    for number, uses in parsed.gidmap.items():
        for index, flags in uses:
            found[index] = number | sum(flip for flip, is_set in zip(_FLAGS, flags, strict=True) if is_set)
    return Indexed(parsed.layers[0].data, found)


def parse_outline(box: Mapping[str, float], points: str | None) -> list[Point]:
    """An object's corners or points, before it is rotated."""
    root = Element("map")
    shape = SubElement(SubElement(root, "objectgroup"), "object", {key: str(box[key]) for key in box})
    if points:
        SubElement(shape, "polygon", points=points)
    (parsed,) = _parse(root).objects
    return [(x, y) for x, y in (parsed.points if points else parsed.as_points)]


def rotated(points: Sequence[Point], origin: Point, degrees: float) -> list[Point]:
    library = _pytmx().pytmx
    turned = library.rotate([library.Point(*point) for point in points], library.Point(*origin), degrees)
    return [(x, y) for x, y in turned]


def _parse(root: Element) -> Any:
    return _pytmx().TiledMap(invert_y=False).parse_xml(root)


@cache
def _pytmx() -> ModuleType:
    """pytmx imports pygame if it can, and a program that only plays battles should not pay for that."""
    if "pygame" in sys.modules or "pytmx" in sys.modules:
        return import_module("pytmx")
    modules: dict[str, Any] = sys.modules
    modules.update(dict.fromkeys(_NEED_PYGAME))
    try:
        return import_module("pytmx")
    finally:
        # Whoever imports pytmx next gets a whole one.
        for name in (*_NEED_PYGAME, "pytmx", "pytmx.pytmx"):
            modules.pop(name, None)
