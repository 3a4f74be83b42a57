"""Saves a battle map that is only a picture, with the terrain painted over it, as a TMX file."""

from __future__ import annotations

import math
import os
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import fields
from enum import Enum
from itertools import count, groupby
from pathlib import Path
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from game.core.map.board import Board
from game.core.map.grid import Border, Cell, HexGrid
from game.core.map.terrain import DOOR, OPEN, OPEN_DOOR, Terrain
from game.files.errors import BadFile
from game.files.safe_write import write_safely
from game.files.tiled import limits
from game.files.tiled.geometry import Geometry, Hexagonal, Orthogonal, Point
from game.files.tiled.pictures import picture_size
from game.files.tiled.terrain_patches import SCENERY_ONLY

_TYPES = {bool: "bool", int: "int", float: "float"}


def regular_geometry(board: Board, cell_size: int) -> Geometry:
    """Squares, or hexes as near to regular as whole pixels allow, `cell_size` from one side to the other."""
    if not isinstance(board.grid, HexGrid):
        return Orthogonal(board.width, board.height, cell_size, cell_size)
    across = cell_size - cell_size % 2
    step = round(across * math.sqrt(3) / 2)
    # Versions of Tiled disagree about sides of odd length.
    slope = step - 2 * round(step / 3)
    width, height = (across, step + slope) if board.grid.axis == "y" else (step + slope, across)
    return Hexagonal(
        board.width, board.height, width, height, step - slope, board.grid.axis, board.grid.shifted
    )


def write_picture_map(path: Path, image: Path, board: Board, cell_size: int, offset: Point = (0, 0)) -> None:
    """`offset` is the point of the image where the grid's top left lies. The grid is the board's."""
    if not 4 <= cell_size <= limits.TILE_SIDE // 2:
        raise BadFile(f"{path}: a cell should be from 4 to {limits.TILE_SIDE // 2:,} pixels, not {cell_size}")
    if max(board.width, board.height) > limits.SIDE:
        raise BadFile(f"{path}: the grid has more than the limit of {limits.SIDE} cells a side")
    width, height = picture_size(image)
    backdrop = _set(Element("imagelayer"), name="Picture", offsetx=-offset[0], offsety=-offset[1], locked=1)
    _child(backdrop, "image", source=_relative(image, path.parent), width=width, height=height)
    root = map_element(path, board, regular_geometry(board, cell_size), {}, backdrop)
    indent(root, " ")
    write_safely(path, tostring(root, encoding="UTF-8", xml_declaration=True) + b"\n")


def map_element(
    path: Path, board: Board, geometry: Geometry, properties: Mapping[str, object], *below: Element
) -> Element:
    """The board's terrain, walls and zones as objects, over the layers `below`."""
    root = _header(geometry)
    _set_properties(root, {"metres_per_cell": float(board.metres_per_cell), **properties})
    root.extend(below)
    painted: dict[Terrain, list[Cell]] = {}
    for cell, terrain in board.terrain.items():
        painted.setdefault(terrain, []).append(cell)
    painted.pop(OPEN, None)
    for terrain, cells in painted.items():
        layer = _child(root, "objectgroup", name=terrain.name.capitalize())
        _set_properties(layer, _facts(terrain))
        _cover(layer, geometry, cells)
    _draw_walls(root, geometry, board)
    zones = _child(root, "objectgroup", name="Zones")
    for name, zone in board.zones.items():
        _cover(zones, geometry, zone, name=name, type="zone")
    _number(path, root)
    return root


def _header(geometry: Geometry) -> Element:
    root = Element("map", version="1.8", orientation=geometry.orientation, infinite="0")
    _set(root, width=geometry.columns, height=geometry.rows)
    _set(root, tilewidth=geometry.tile_width, tileheight=geometry.tile_height)
    if isinstance(geometry, Hexagonal):
        _set(root, hexsidelength=geometry.side, staggeraxis=geometry.axis, staggerindex=geometry.shifted)
    return root


def _set(element: Element, **attributes: object) -> Element:
    element.attrib.update({name: str(value) for name, value in attributes.items()})
    return element


def _child(parent: Element, tag: str, **attributes: object) -> Element:
    return _set(SubElement(parent, tag), **attributes)


def _set_properties(owner: Element, values: dict[str, object]) -> None:
    group = _child(owner, "properties")
    for name, value in values.items():
        text = str(value).lower() if isinstance(value, bool) else value
        _child(group, "property", name=name, type=_TYPES.get(type(value), "string"), value=text)


def _facts(terrain: Terrain) -> dict[str, object]:
    facts: dict[str, object] = {"terrain": SCENERY_ONLY}
    for field in fields(Terrain):
        if (value := getattr(terrain, field.name)) != getattr(OPEN, field.name):
            facts[field.name] = value.name.lower() if isinstance(value, Enum) else value
    return facts


def _cover(layer: Element, geometry: Geometry, cells: Iterable[Cell], **attributes: object) -> None:
    """Rectangles that hold the centres of these cells and no others."""
    half_width, half_height = geometry.tile_width * 0.45, geometry.tile_height * 0.45
    for first, last in _runs(cells, by_columns=geometry.axis == "x"):
        (left, top), (right, bottom) = geometry.centre(first), geometry.centre(last)
        box = {
            "x": left - half_width,
            "y": top - half_height,
            "width": right - left + 2 * half_width,
            "height": bottom - top + 2 * half_height,
        }
        _child(layer, "object", **attributes, **{name: round(value, 2) for name, value in box.items()})


def _draw_walls(root: Element, geometry: Geometry, board: Board) -> None:
    for wall in dict.fromkeys(board.borders.values()):
        layer = _child(root, "objectgroup", name=f"{wall.name.capitalize()} between cells")
        is_door = wall in (DOOR, OPEN_DOOR)
        if not is_door:
            _set_properties(layer, _facts(wall))
        for between in (between for between, each in board.borders.items() if each == wall):
            line = add_line(layer, geometry, between)
            if is_door:
                bar = {"side": board.bars[between]} if between in board.bars else {}
                _set_properties(_set(line, type="door"), {"open": wall == OPEN_DOOR, **bar})


def add_line(layer: Element, geometry: Geometry, between: Border) -> Element:
    (x, y), (to_x, to_y) = geometry.edge(*between)
    line = _child(layer, "object", x=round(x, 2), y=round(y, 2))
    _child(line, "polyline", points=f"0,0 {to_x - x:g},{to_y - y:g}")
    return line


def _runs(cells: Iterable[Cell], by_columns: bool) -> Iterator[tuple[Cell, Cell]]:
    line, place = (0, 1) if by_columns else (1, 0)
    ordered = enumerate(sorted(cells, key=lambda cell: (cell[line], cell[place])))
    for _, numbered in groupby(ordered, key=lambda each: (each[1][line], each[1][place] - each[0])):
        run = [cell for _, cell in numbered]
        yield run[0], run[-1]


def _number(path: Path, root: Element) -> None:
    layers = [*root.iter("imagelayer"), *root.iter("objectgroup")]
    objects = list(root.iter("object"))
    if len(layers) > limits.LAYERS or len(objects) > limits.OBJECTS:
        most = f"{limits.OBJECTS:,} shapes or {limits.LAYERS} layers"
        raise BadFile(f"{path}: its terrain and walls are too finely divided for the limit of {most}")
    for elements in (layers, objects):
        for element, number in zip(elements, count(1)):
            _set(element, id=number)
    _set(root, nextlayerid=len(layers) + 1, nextobjectid=len(objects) + 1)


def _relative(image: Path, folder: Path) -> str:
    try:
        return Path(os.path.relpath(image.resolve(), folder.resolve())).as_posix()
    except ValueError:  # On another of Windows's drives.
        return image.resolve().as_posix()
