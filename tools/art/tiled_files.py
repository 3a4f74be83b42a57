"""The files that Tiled opens: maps, tilesets and the project."""

from __future__ import annotations

import json
from collections.abc import Mapping
from pathlib import Path
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from game.core.grid import Cell
from game.core.terrain import Cover, Footing, Water
from game.files.brushes import brushes
from tools.art.lattice import CELL, HEX_SIDE, Lattice
from tools.art.layout import Block, Layout

VARIANTS = 4
"""A tileset has a row for each brush, and this many tiles in a row."""


def tileset_name(lattice: Lattice) -> str:
    return "terrain-hex" if lattice.hexagonal else "terrain"


def write_tileset(folder: Path, lattice: Lattice) -> None:
    name, count = tileset_name(lattice), len(brushes())
    tileset = Element("tileset", _text(version=1.8, name=name, **_tile_size(lattice)))
    tileset.attrib |= _text(tilecount=count * VARIANTS, columns=VARIANTS)
    _child(tileset, "image", source=f"{name}.png", width=VARIANTS * CELL, height=count * lattice.tile_height)
    for row, brush in enumerate(brushes()):
        for variant in range(VARIANTS):
            _add_properties(_child(tileset, "tile", id=row * VARIANTS + variant), {"terrain": brush})
    _write(folder / f"{name}.tsx", tileset)


def write_map(path: Path, layout: Layout, picture: str | None) -> None:
    """The rules read the tile layers. The picture, if there is one, is shown in their place."""
    lattice = layout.lattice
    root = Element("map", _text(version=1.8, orientation="orthogonal", renderorder="right-down"))
    root.attrib |= _text(width=lattice.columns, height=lattice.rows, **_tile_size(lattice), infinite=0)
    if lattice.hexagonal:
        root.attrib |= _text(
            orientation="hexagonal", hexsidelength=HEX_SIDE, staggeraxis="y", staggerindex="odd"
        )
    _add_properties(root, {"title": layout.title})
    _child(root, "tileset", firstgid=1, source=f"{tileset_name(lattice)}.tsx")
    if picture:
        width, height = lattice.size
        _child(_layer(root, "imagelayer", "picture"), "image", source=picture, width=width, height=height)
    level = {cell: brush for cell, brush in layout.cells.items() if brush not in layout.elevations}
    _add_tiles(_layer(root, "layer", "terrain", visible=not picture), lattice, level)
    for brush, elevation in layout.elevations.items():
        layer = _layer(root, "layer", f"{brush} at {elevation}", visible=not picture)
        _add_properties(layer, {"elevation": elevation})
        _add_tiles(layer, lattice, {cell: brush for cell in layout.cells if layout.cells[cell] == brush})
    zones = _layer(root, "objectgroup", "zones", visible=False)
    for number, (name, block) in enumerate(layout.zones.items(), 1):
        _child(zones, "object", id=number, name=name, type="zone", **_rectangle(lattice, block))
    root.attrib |= _text(nextlayerid=len(root.findall("*[@id]")) + 1, nextobjectid=len(zones) + 1)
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
    project = {"folders": ["."], "propertyTypes": [{"id": n, **kind} for n, kind in enumerate(types, 1)]}
    (folder / "spearwall.tiled-project").write_text(json.dumps(project, indent=2) + "\n", encoding="utf-8")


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
        kind = {"type": "int"} if isinstance(value, int) else {}
        _child(properties, "property", name=name, **kind, value=value)


def _child(parent: Element, tag: str, **attributes: object) -> Element:
    return SubElement(parent, tag, _text(**attributes))


def _text(**attributes: object) -> dict[str, str]:
    return {name: str(value) for name, value in attributes.items()}


def _write(path: Path, root: Element) -> None:
    indent(root, " ")
    path.write_bytes(tostring(root, encoding="UTF-8", xml_declaration=True) + b"\n")
