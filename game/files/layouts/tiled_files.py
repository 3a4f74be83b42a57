"""The files that Tiled opens: maps, tilesets and the project."""

from __future__ import annotations

import json
from collections.abc import Mapping, Sequence
from itertools import combinations, count
from pathlib import Path
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from game.core.map.grid import Cell
from game.core.map.terrain import OPEN_DOOR, Cover, Footing, Water
from game.files.brushes import brushes
from game.files.folders import MAPS
from game.files.layouts.lattice import CELL, HEX_SIDE, Lattice
from game.files.layouts.layout import DOORS, Block, Layout
from game.files.safe_write import write_safely
from game.files.tiled.writing import add_line

VARIANTS = 4
"""A tileset has a row for each brush, and this many tiles in a row."""
JOINED = ("wall", "high-wall", "low-wall", "planks", "fence")
JOINTS = [sides for arms in range(5) for sides in combinations(range(4), arms)]
"""Each way that a square can join its neighbours, which count clockwise from the east."""


def tileset_name(lattice: Lattice) -> str:
    return "terrain-hex" if lattice.hexagonal else "terrain"


def write_tileset(folder: Path, lattice: Lattice, name: str) -> None:
    _write(folder / f"{name}.tsx", _tileset(name, lattice, list(brushes()), VARIANTS))


def write_wall_tileset(folder: Path) -> None:
    """Each row is a terrain set, so that Tiled's terrain brush picks the ends, corners and crossings."""
    tileset = _tileset("walls", Lattice(False, 1, 1), JOINED, len(JOINTS))
    sets = _child(tileset, "wangsets")
    for row, brush in enumerate(JOINED):
        first = row * len(JOINTS)
        icon = first + JOINTS.index((0, 2))
        wang_set = _child(sets, "wangset", name=brush, type="edge", tile=icon)
        _child(wang_set, "wangcolor", name=brush, color="#e0b050", tile=icon, probability=1)
        for column, sides in enumerate(JOINTS):
            if sides:
                from_north = ",".join(f"{int(side in sides)},0" for side in (3, 0, 1, 2))
                _child(wang_set, "wangtile", tileid=first + column, wangid=from_north)
    _write(folder / "walls.tsx", tileset)


def write_portable_map(path: Path, layout: Layout, picture: str | None) -> None:
    """With a copy of the brushes beside it, under a name that no tileset of the user's own will have."""
    shipped = tileset_name(layout.lattice)
    copy = f"spearwall-{shipped}"
    _write_if_changed(path.with_name(f"{copy}.png"), (MAPS / f"{shipped}.png").read_bytes())
    write_tileset(path.parent, layout.lattice, copy)
    write_map(path, layout, picture, copy, {"palette": layout.palette})


def write_map(
    path: Path,
    layout: Layout,
    picture: str | None,
    tileset: str = "",
    properties: Mapping[str, str] | None = None,
) -> None:
    """The rules read the tile layers. The picture, if there is one, is shown in their place."""
    lattice = layout.lattice
    root = Element("map", _text(version=1.8, orientation="orthogonal", renderorder="right-down"))
    root.attrib |= _text(width=lattice.columns, height=lattice.rows, **_tile_size(lattice), infinite=0)
    if lattice.hexagonal:
        root.attrib |= _text(
            orientation="hexagonal", hexsidelength=HEX_SIDE, staggeraxis="y", staggerindex="odd"
        )
    _add_properties(root, {"title": layout.title, **(properties or {})})
    _child(root, "tileset", firstgid=1, source=f"{tileset or tileset_name(lattice)}.tsx")
    if picture:
        width, height = lattice.size
        _child(_layer(root, "imagelayer", "picture"), "image", source=picture, width=width, height=height)
    level = {cell: brush for cell, brush in layout.cells.items() if cell not in layout.levels}
    _add_tiles(_layer(root, "layer", "terrain", visible=not picture), lattice, level)
    for elevation in dict.fromkeys(layout.levels.values()):
        cells = {cell: layout.cells[cell] for cell, each in layout.levels.items() if each == elevation}
        brush, *others = dict.fromkeys(cells.values())
        name = f"{'obstacles' if others else brush} at {elevation}"
        layer = _layer(root, "layer", name, visible=not picture)
        _add_properties(layer, {"elevation": elevation})
        _add_tiles(layer, lattice, cells)
    _add_objects(root, layout)
    _write(path, root)


def write_project(folder: Path) -> None:
    choices = {
        "terrain": list(brushes()),
        "cover": [cover.name.lower() for cover in Cover],
        "water": list(Water),
        "footing": list(Footing),
    }
    types: list[dict[str, object]] = [
        {"name": name, "type": "enum", "storageType": "string", "values": values, "valuesAsFlags": False}
        for name, values in choices.items()
    ]
    types.append({"name": "zone", "type": "class", "color": "#ff4f9dde", "members": [], "useAs": ["object"]})
    ajar = [{"name": "open", "type": "bool", "value": False}]
    types.append(
        {"name": "door", "type": "class", "color": "#ffc0903a", "members": ajar, "useAs": ["object"]}
    )
    project = {"folders": ["."], "propertyTypes": [{"id": n, **kind} for n, kind in enumerate(types, 1)]}
    write_safely(folder / "spearwall.tiled-project", json.dumps(project, indent=2).encode() + b"\n")


def _tileset(name: str, lattice: Lattice, rows: Sequence[str], columns: int) -> Element:
    tileset = Element("tileset", _text(version=1.8, name=name, **_tile_size(lattice)))
    tileset.attrib |= _text(tilecount=len(rows) * columns, columns=columns)
    _child(
        tileset, "image", source=f"{name}.png", width=columns * CELL, height=len(rows) * lattice.tile_height
    )
    for number in range(len(rows) * columns):
        _add_properties(_child(tileset, "tile", id=number), {"terrain": rows[number // columns]})
    return tileset


def _add_objects(root: Element, layout: Layout) -> None:
    """Zones, and the names of the props that stand in for a brush, so that a cart is not called a fence."""
    props, zones = (_layer(root, "objectgroup", name, visible=False) for name in ("props", "zones"))
    numbers = count(1)
    for name, block in layout.zones.items():
        _child(zones, "object", id=next(numbers), name=name, type="zone", **_rectangle(layout.lattice, block))
    for name, block in layout.solid_props():
        prop = _child(props, "object", id=next(numbers), name=name, **_rectangle(layout.lattice, block))
        _add_properties(prop, {"terrain": layout.cells[block.column, block.row], "name": name})
    for kind, borders in layout.walls.items():
        lines = _layer(root, "objectgroup", f"{kind} between cells")
        if kind not in DOORS:
            _add_properties(lines, {"terrain": kind})
        for between in borders:
            line = add_line(lines, layout.lattice.geometry, between)
            line.set("id", str(next(numbers)))
            if kind in DOORS:
                line.set("type", "door")
                _add_properties(line, {"open": DOORS[kind] == OPEN_DOOR})
    root.attrib |= _text(nextlayerid=len(root.findall("*[@id]")) + 1, nextobjectid=next(numbers))


def _add_tiles(layer: Element, lattice: Lattice, cells: Mapping[Cell, str]) -> None:
    first_tiles = {brush: 1 + row * VARIANTS for row, brush in enumerate(brushes())}

    def tile(x: int, y: int) -> int:
        return first_tiles[cells[x, y]] + (x * x + 3 * y + x * y // 3) % VARIANTS if (x, y) in cells else 0

    rows = (",".join(str(tile(x, y)) for x in range(lattice.columns)) for y in range(lattice.rows))
    layer.attrib |= _text(width=lattice.columns, height=lattice.rows)
    _child(layer, "data", encoding="csv").text = "\n" + ",\n".join(rows) + "\n"


def _rectangle(lattice: Lattice, block: Block) -> dict[str, int]:
    """The rectangle that holds the middles of just these cells."""
    x, y = lattice.point((block.column - 0.5, block.row - 0.5))
    return {"x": int(x), "y": int(y), "width": block.columns * CELL, "height": block.rows * lattice.row_step}


def _tile_size(lattice: Lattice) -> dict[str, int]:
    return {"tilewidth": CELL, "tileheight": lattice.tile_height}


def _layer(root: Element, tag: str, name: str, visible: bool = True) -> Element:
    layer = _child(root, tag, id=len(root.findall("*[@id]")) + 1, name=name)
    if not visible:
        layer.set("visible", "0")
    return layer


def _add_properties(owner: Element, values: Mapping[str, str | int]) -> None:
    properties = _child(owner, "properties")
    for name, value in values.items():
        if isinstance(value, str):
            _child(properties, "property", name=name, value=value)
        else:
            _child(properties, "property", name=name, type=type(value).__name__, value=str(value).lower())


def _child(parent: Element, tag: str, **attributes: object) -> Element:
    return SubElement(parent, tag, _text(**attributes))


def _text(**attributes: object) -> dict[str, str]:
    return {name: str(value) for name, value in attributes.items()}


def _write(path: Path, root: Element) -> None:
    indent(root, " ")
    _write_if_changed(path, tostring(root, encoding="UTF-8", xml_declaration=True) + b"\n")


def _write_if_changed(path: Path, data: bytes) -> None:
    """The lab reads a map again whenever one of its files is written."""
    if not path.is_file() or path.read_bytes() != data:
        write_safely(path, data)
