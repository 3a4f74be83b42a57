"""Custom properties, of every type that Tiled has."""

from __future__ import annotations

from collections.abc import Mapping
from typing import NamedTuple

from game.files.tiled.nodes import Node

_ANY = 10**18


class Property(NamedTuple):
    value: object
    node: Node
    """Where it was written."""


Properties = Mapping[str, Property]


def read_properties(owner: Node) -> dict[str, Property]:
    nodes = (node for group in owner.all("properties") for node in group.all("property"))
    return {node.get("name"): Property(_value(node), node) for node in nodes}


def _value(node: Node) -> object:
    """An object is its id, an enum its text or number, a class a dict, and a file a path."""
    text = node.get("value", node.text)
    match node.get("type"):
        case "int" | "object":
            return node.integer("value", least=-_ANY, most=_ANY) if text.strip() else 0
        case "float":
            return node.number("value", least=float("-inf"), most=float("inf")) if text.strip() else 0.0
        case "bool":
            return bool(text.strip()) and node.boolean("value", default=False)
        case "color":
            return node.colour("value")
        case "file":
            return node.path.parent / text.replace("\\", "/") if text else None
        case "class":
            return {name: member.value for name, member in read_properties(node).items()}
        case "list":
            return [_value(item) for item in node.all("item")]
    return text
