"""YAML files that remember their line numbers, so that a problem found later can name its place."""

from __future__ import annotations

import codecs
import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, TypeVar

import yaml
from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from game.core.content import Content, unknown
from game.files.problems import BadFile, read_bytes

M = TypeVar("M", bound=BaseModel)
Place = tuple[str | int, ...]

_LARGEST = 4 * 2**20
_WORDS = {"true": True, "false": False, "null": None, "~": None, "": None}
_Loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)


@dataclass
class Document:
    path: Path
    data: Any = None
    lines: dict[Place, int] = field(default_factory=dict)

    def problem(self, place: Place, cause: str) -> BadFile:
        while place and place not in self.lines:
            place = place[:-1]
        return BadFile(f"{self.path}:{self.lines.get(place, 1)}: {cause}")

    def validate(
        self,
        schema: type[M],
        data: object,
        place: Place = (),
        about: str = "",
        content: Content | None = None,
    ) -> M:
        """Check the part of this document that stands at `place`, reporting all of its faults."""
        try:
            return schema.model_validate(data, context=content)
        except ValidationError as error:
            prefix = f"{about}: " if about else ""
            raise BadFile.of(
                self.problem((*place, *fault["loc"]), prefix + _cause(schema, fault))
                for fault in error.errors()
            ) from None


def read_document(path: Path) -> Document:
    document = Document(path)
    try:
        root = yaml.compose(_decode(path, read_bytes(path, _LARGEST)), _Loader)
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        raise BadFile(f"{path}:{line}: this is not valid YAML: {error.problem}") from None
    except yaml.YAMLError as error:
        raise BadFile(f"{path}: this is not a YAML text file: {error}".splitlines()[0]) from None
    if not isinstance(root, yaml.MappingNode):
        raise BadFile(f'{path}:1: expected fields such as "title: ...", one to a line')
    document.data = _plain(document, root, ())
    return document


def _decode(path: Path, raw: bytes) -> str:
    try:
        return raw.decode("utf-16" if raw[:2] in (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE) else "utf-8-sig")
    except UnicodeDecodeError as error:
        line = raw.count(b"\n", 0, error.start) + 1
        raise BadFile(f"{path}:{line}: this is not UTF-8 text. Save the file as UTF-8.") from None


def _plain(document: Document, node: yaml.Node, place: Place) -> Any:
    """Only whole numbers, true, false and null are read as other than text, so a fighter can be named No."""
    document.lines.setdefault(place, node.start_mark.line + 1)
    if isinstance(node, yaml.SequenceNode):
        return [_plain(document, item, (*place, index)) for index, item in enumerate(node.value)]
    if isinstance(node, yaml.MappingNode):
        mapping: dict[str, Any] = {}
        for key_node, value in node.value:
            key, line = str(key_node.value), key_node.start_mark.line + 1
            if key in mapping:
                first = document.lines[*place, key]
                raise BadFile(f'{document.path}:{line}: "{key}" is given twice; the first is on line {first}')
            document.lines[*place, key] = line
            mapping[key] = _plain(document, value, (*place, key))
        return mapping
    if getattr(node, "style", None):
        return node.value
    if re.fullmatch(r"[+-]?[0-9]{1,18}", node.value):
        return int(node.value)
    return _WORDS.get(node.value.lower(), node.value)


def _cause(schema: type[BaseModel], fault: ErrorDetails) -> str:
    name = next((part for part in reversed(fault["loc"]) if isinstance(part, str)), "")
    if fault["type"] == "extra_forbidden":
        own = [f.alias or key for key, f in schema.model_fields.items()] if len(fault["loc"]) == 1 else []
        return unknown("field", name, own)
    if fault["type"] == "missing":
        return f'"{name}" is missing'
    if fault["type"] == "value_error":
        return fault["msg"].removeprefix("Value error, ")
    return f'{name}: {fault["msg"].replace("Input should", "should")}, not "{fault["input"]}"'
