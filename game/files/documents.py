"""YAML files that remember their line numbers, so that a problem found later can name its place."""

from __future__ import annotations

import math
import re
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, TypeVar

import yaml
from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from game.core.content import Content, unknown
from game.files.problems import CONTROL_CHARACTERS, BadFile, read_text
from game.files.spelling import Place, Speller, field_in, gist

__all__ = ["Document", "Place", "read_document", "read_thoroughly"]

M = TypeVar("M", bound=BaseModel)
T = TypeVar("T")

LARGEST_DOCUMENT = 4 * 2**20
DEEPEST = 32
MOST_VALUES = 100_000
LARGEST_FIGURE = 1000
"""For any number in a weapon, a fighter or other content."""

_WORDS = {"true": True, "false": False, "null": None, "~": None, "": None}
_PLAIN_TAGS = {f"tag:yaml.org,2002:{name}" for name in ("str", "seq", "map", "int", "bool", "float", "null")}
_Loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)


@dataclass
class Document:
    path: Path
    data: Any = None
    lines: dict[Place, int] = field(default_factory=dict)
    slips: list[BadFile] | None = None
    """While it is read thoroughly: the faults that reading can go on past."""

    def get(self, name: str) -> Any:
        """A field at the top, however its name is spelled."""
        return self.data.get(field_in(self.data, name))

    def line_of(self, place: Place) -> int:
        place = _gist_of(place)
        while place and place not in self.lines:
            place = place[:-1]
        return self.lines.get(place, 1)

    def problem(self, place: Place, cause: str) -> BadFile:
        return BadFile(f"{self.path}:{self.line_of(place)}: {cause}")

    def validate(
        self,
        schema: type[M],
        data: object,
        place: Place = (),
        about: str = "",
        content: Content | None = None,
    ) -> M:
        """Check the part of this document that stands at `place`, reporting all of its faults."""
        prefix = f"{about}: " if about else ""
        speller = Speller(LARGEST_FIGURE if content else math.inf)
        data = speller.respell(schema, data)
        slips = [self.problem((*place, *where), prefix + cause) for where, cause in speller.slips]
        try:
            valid = schema.model_validate(data, context=content)
        except ValidationError as error:
            faults = (self.problem((*place, *f["loc"]), prefix + _cause(f)) for f in error.errors())
            raise BadFile.of([*slips, *faults]) from None
        if self.slips is not None:
            self.slips += slips
        elif slips:
            raise BadFile.of(slips)
        return valid


def read_document(path: Path) -> Document:
    return read_thoroughly(path, lambda document: document)


def read_thoroughly(path: Path, read: Callable[[Document], T]) -> T:
    """Read a file with `read`, going on past tabs, repeated keys and unknown fields to report all at once."""
    slips: list[BadFile] = []
    document = Document(path, slips=slips)
    try:
        root = _compose(path, read_text(path, LARGEST_DOCUMENT), slips)
        if not isinstance(root, yaml.MappingNode):
            raise BadFile(f'{path}:1: expected fields such as "title: ...", one to a line')
        document.data = _Unpacker(document, slips).plain(root, ())
        result = read(document)
    except BadFile as fault:
        raise BadFile.of([*slips, fault]) from None
    finally:
        document.slips = None
    if slips:
        raise BadFile.of(slips)
    return result


def _compose(path: Path, text: str, slips: list[BadFile]) -> yaml.Node | None:
    # Text copied from a web page is often indented with spaces that do not break.
    text = text.replace("\N{NO-BREAK SPACE}", " ")
    try:
        _check_depth(path, text)
        root: yaml.Node | None = yaml.compose(text, _Loader)
    except yaml.MarkedYAMLError as error:
        lines = text.split("\n")
        if tabbed := [number for number, line in enumerate(lines, 1) if re.match(r" *\t", line)]:
            slips += [BadFile(f"{path}:{line}: a tab indents this line. Use spaces.") for line in tabbed]
            return _compose(path, text.replace("\t", "  "), slips)
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        cause = ", ".join(filter(None, (error.context, error.problem)))
        advice = ' Check the indent, and put "quotes" round text with a colon.' * ("mapping values" in cause)
        raise BadFile(f"{path}:{line}: this is not valid YAML: {cause}.{advice}") from None
    except yaml.YAMLError as error:
        raise BadFile(f"{path}: this is not a YAML text file: {error}".splitlines()[0]) from None
    return root


def _check_depth(path: Path, text: str) -> None:
    """Composing recurses, so the size of the tree is measured before it is built."""
    depth = 0
    for count, event in enumerate(yaml.parse(text, _Loader)):
        depth += isinstance(event, yaml.CollectionStartEvent) - isinstance(event, yaml.CollectionEndEvent)
        if depth > DEEPEST:
            raise BadFile(f"{path}:{event.start_mark.line + 1}: nested past the limit of {DEEPEST} levels")
        if count > 3 * MOST_VALUES:
            raise BadFile(f"{path}: the file is past the limit of {MOST_VALUES:,} values")


@dataclass
class _Unpacker:
    """Turns nodes into plain values, counting what aliases repeat."""

    document: Document
    slips: list[BadFile]
    values: int = 0
    letters: int = 0

    def plain(self, node: yaml.Node, place: Place) -> Any:
        self.document.lines.setdefault(place, node.start_mark.line + 1)
        self.values += 1
        if len(place) > DEEPEST:
            raise self._fault(node, f"aliases nest past the limit of {DEEPEST} levels")
        if self.values > MOST_VALUES or self.letters > LARGEST_DOCUMENT:
            raise self._fault(node, f"with its aliases, the file is past the limit of {MOST_VALUES:,} values")
        if node.tag not in _PLAIN_TAGS:
            raise self._fault(
                node, f'tags such as "{node.tag}" are not read. Quote text that starts with "!".'
            )
        if isinstance(node, yaml.SequenceNode):
            return [self.plain(item, (*place, index)) for index, item in enumerate(node.value)]
        if isinstance(node, yaml.MappingNode):
            return self._mapping(node, place)
        text = self._text(node)
        if getattr(node, "style", None):
            return text
        # Only what can be written back the same is read as other than text, so a fighter can be No or 007.
        return int(text) if re.fullmatch(r"0|-?[1-9][0-9]{0,17}", text) else _WORDS.get(text, text)

    def _mapping(self, node: yaml.MappingNode, place: Place) -> dict[str, Any]:
        mapping: dict[str, Any] = {}
        inherited: dict[str, Any] = {}
        seen: dict[str, int] = {}
        for key_node, value in node.value:
            key, line = self._text(key_node), key_node.start_mark.line + 1
            word = gist(key) if key[:1].isalpha() and len(key) > 1 else key
            if word in seen:
                self.slips.append(
                    self._fault(key_node, f'"{key}" is given twice; the first is on line {seen[word]}')
                )
                continue
            seen[word] = self.document.lines[*place, gist(key)] = line
            item = self.plain(value, (*place, gist(key)))
            if key != "<<":
                mapping[key] = item
                continue
            for parent in item if isinstance(item, list) else [item]:
                if not isinstance(parent, dict):
                    raise self._fault(key_node, '"<<" should name a group of fields')
                inherited = parent | inherited
        return {key: item for key, item in inherited.items() if gist(key) not in seen} | mapping

    def _text(self, node: yaml.Node) -> str:
        if not isinstance(node.value, str):
            raise self._fault(node, "a key should be a word, not a list or a group")
        if CONTROL_CHARACTERS.search(node.value):
            raise self._fault(node, "this text has a control character. In a path, write / for a backslash.")
        self.letters += len(node.value)
        return node.value

    def _fault(self, node: yaml.Node, cause: str) -> BadFile:
        return BadFile(f"{self.document.path}:{node.start_mark.line + 1}: {cause}")


def _gist_of(place: Place) -> Place:
    return tuple(gist(part) if isinstance(part, str) else part for part in place)


def _cause(fault: ErrorDetails) -> str:
    name = next((part for part in reversed(fault["loc"]) if isinstance(part, str)), "")
    given = str(fault["input"])[:60]
    if fault["type"] == "extra_forbidden":
        return unknown("field", name, [])
    if fault["type"] == "missing":
        return f'"{name}" is missing' if name == fault["loc"][-1] else f'"{name}" has too few values'
    if fault["type"] == "value_error":
        return fault["msg"].removeprefix("Value error, ")
    if fault["type"] in ("enum", "literal_error") and (
        words := re.findall(r"'(.+?)'", fault["ctx"]["expected"])
    ):
        return unknown("name" if name == "[key]" else name, given, words)
    if fault["type"] in ("model_type", "dict_type"):
        return f'{name}: expected a group of fields, not "{given}"'
    return f'{name}: {fault["msg"].replace("Input should", "should")}, not "{given}"'
