"""Turns Tiled's JSON into the tree that the same file would have as XML."""

from __future__ import annotations

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from game.files.errors import BadFile
from game.files.tiled import limits
from game.files.tiled.nodes import Node, excerpt

Fields = dict[str, Any]
OTHER_JSON = "some other JSON"

_LAYER_TAGS = {
    "tilelayer": "layer",
    "objectgroup": "objectgroup",
    "imagelayer": "imagelayer",
    "group": "group",
}
_LISTS = {"tilesets": "tileset", "tiles": "tile", "objects": "object"}
_PROPERTY_TYPES = {bool: "bool", int: "int", float: "float", dict: "class", list: "list"}


def tree_from_json(path: Path, source: bytes) -> Node:
    if source.count(b"{") + source.count(b"[") > limits.ELEMENTS:
        raise BadFile(f"{path}: the file has more than the limit of {limits.ELEMENTS:,} elements")
    if source.count(b",") > limits.LAYER_CELLS + 10 * limits.ELEMENTS:
        raise BadFile(f"{path}: the layers hold more than the limit of {limits.LAYER_CELLS:,} cells")
    try:
        fields = json.loads(source.decode())
    except json.JSONDecodeError as error:
        cause = f"this is not valid JSON: {error.msg} at column {error.colno}"
        raise BadFile(f"{path}:{error.lineno}: {cause}") from None
    except UnicodeDecodeError as error:
        line = source.count(b"\n", 0, error.start) + 1
        raise BadFile(f"{path}:{line}: this is not UTF-8 text. Save the file as UTF-8.") from None
    except RecursionError:
        raise BadFile(f"{path}: values are nested deeper than the limit of {limits.NESTING}") from None
    except ValueError:
        raise BadFile(f"{path}: a number has far too many digits") from None
    return _element(_root_tag(fields), fields, path, "")


def _root_tag(fields: Fields) -> str:
    """Files from before Tiled 1.0 do not say what they are."""
    signs = {"layers": "map", "object": "template", "tilewidth": "tileset"}
    return str(fields.get("type") or next((signs[key] for key in signs if key in fields), OTHER_JSON))


def _node(tag: str, fields: Fields, path: Path, place: str) -> Node:
    if place.count(".") >= limits.NESTING:
        raise BadFile(
            f"{path}: {excerpt(place)}: values are nested deeper than the limit of {limits.NESTING}"
        )
    plain = {key: str(value) for key, value in fields.items() if isinstance(value, str | int | float)}
    return Node(tag, plain, path, place)


def _inside(node: Node, key: str) -> str:
    return f"{node.place}.{key}" if node.place else key


def _items(node: Node, fields: Fields, key: str) -> Iterator[tuple[Fields, str]]:
    items = _tiles(fields) if key == "tiles" else fields.get(key) or []
    if not isinstance(items, list) or not all(isinstance(item, dict) for item in items):
        raise node.problem(f'"{key}" should be a list of objects')
    return ((item, _inside(node, f"{key}[{index}]")) for index, item in enumerate(items))


def _tiles(tileset: Fields) -> Any:
    """Before Tiled 1.2 they were listed by their numbers, and their properties in a list apart."""
    tiles, properties = tileset.get("tiles") or {}, tileset.get("tileproperties")
    if not isinstance(tiles, dict):
        return tiles
    own = (
        {number: {"properties": each} for number, each in properties.items()}
        if isinstance(properties, dict)
        else {}
    )
    return [
        {"id": number, **tile, **own.get(number, {})} if isinstance(tile, dict) else tile
        for number, tile in (own | tiles).items()
    ]


def _element(tag: str, fields: Fields, path: Path, place: str) -> Node:
    node = _node(tag, fields, path, place)
    if tag not in ("object", "tile"):
        node.attributes.pop("type", None)
    for key, child_tag in _LISTS.items():
        node.children += [_element(child_tag, item, path, at) for item, at in _items(node, fields, key)]
    for layer, at in _items(node, fields, "layers"):
        kind = _node("layer", layer, path, at).choice("type", *_LAYER_TAGS)
        node.children.append(_element(_LAYER_TAGS[kind], layer, path, at))
    for key in ("tileoffset", "tileset", "object", "objectgroup", "text"):
        if isinstance(fields.get(key), dict):
            node.children.append(_element(key, fields[key], path, _inside(node, key)))
    if tag == "text":
        node.text = node.get("text")
    if tag == "layer":
        node.children.append(_data(node, fields))
    if fields.get("image"):
        names = {
            "source": "image",
            "width": "imagewidth",
            "height": "imageheight",
            "trans": "transparentcolor",
        }
        node.children.append(
            _node("image", {new: fields.get(old) for new, old in names.items()}, path, place)
        )
    if frames := [_node("frame", frame, path, at) for frame, at in _items(node, fields, "animation")]:
        node.children.append(Node("animation", {}, path, place, frames))
    if sets := [_terrain_set(each, path, at) for each, at in _items(node, fields, "wangsets")]:
        node.children.append(Node("wangsets", {}, path, place, sets))
    node.children += [*_shapes(node, fields), _properties(node, fields)]
    return node


def _terrain_set(fields: Fields, path: Path, place: str) -> Node:
    node = _node("wangset", fields, path, place)
    node.children += [_node("wangcolor", colour, path, at) for colour, at in _items(node, fields, "colors")]
    node.children += [
        _node("wangtile", tile | {"wangid": _cells(tile.get("wangid"))}, path, at)
        for tile, at in _items(node, fields, "wangtiles")
    ]
    return node


def _data(layer: Node, fields: Fields) -> Node:
    data = _node(
        "data", {key: fields.get(key) for key in ("encoding", "compression")}, layer.path, str(layer.place)
    )
    data.text = _cells(fields.get("data", ""))
    for chunk, place in _items(layer, fields, "chunks"):
        data.children.append(_node("chunk", chunk, layer.path, place))
        data.children[-1].text = _cells(chunk.get("data", ""))
    return data


def _cells(data: object) -> str:
    return json.dumps(data)[1:-1] if isinstance(data, list) else str(data)


def _shapes(node: Node, fields: Fields) -> Iterator[Node]:
    for shape in ("ellipse", "point", "capsule"):
        if fields.get(shape):
            yield Node(shape, {}, node.path, node.place)
    for shape in ("polygon", "polyline"):
        if shape in fields:
            points = " ".join(
                f"{point.get('x')},{point.get('y')}" for point, _ in _items(node, fields, shape)
            )
            yield Node(shape, {"points": points}, node.path, node.place)


def _properties(node: Node, fields: Fields) -> Node:
    if isinstance(fields.get("properties"), dict):
        return _members(node, fields["properties"])
    listed = [_value("property", item, node.path, at) for item, at in _items(node, fields, "properties")]
    return Node("properties", {}, node.path, node.place, listed)


def _members(node: Node, values: Fields) -> Node:
    """Bare values by name: the members of a class, or any properties from before Tiled 1.2."""
    members = [
        _value("property", {"name": name, "value": value}, node.path, _inside(node, excerpt(name)))
        for name, value in values.items()
    ]
    return Node("properties", {}, node.path, node.place, members)


def _value(tag: str, fields: Fields, path: Path, place: str) -> Node:
    value = fields.get("value")
    node = _node(tag, {"type": _PROPERTY_TYPES.get(type(value), "string"), **fields}, path, place)
    if isinstance(value, dict):
        node.children.append(_members(node, value))
    elif isinstance(value, list):
        items = (item if isinstance(item, dict) else {"value": item} for item in value)
        node.children += [_value("item", item, path, _inside(node, str(i))) for i, item in enumerate(items)]
    return node
