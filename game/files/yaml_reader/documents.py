"""YAML files that remember their line numbers, so that a problem found later can name its place."""

from __future__ import annotations

import math
import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, TypeVar

import yaml
from pydantic import BaseModel, ValidationError

from game.core.content import Content, field_in, normalized
from game.files.errors import (
    CONTROL_CHARACTERS,
    DEEPEST,
    MOST_PROBLEMS,
    BadFile,
    printable,
    read_text,
    without_code_fence,
)
from game.files.other_programs import refuse_other_programs
from game.files.yaml_reader.annotations import Place
from game.files.yaml_reader.messages import faults_in
from game.files.yaml_reader.spelling import Speller

__all__ = ["Document", "Place", "read_checked", "read_document", "read_unchecked", "speller_for"]

M = TypeVar("M", bound=BaseModel)
T = TypeVar("T")

LARGEST_DOCUMENT = 4 * 2**20
MOST_VALUES = 100_000
LARGEST_FIGURE = 1000
"""For any number in a weapon, a fighter or other content."""
LONGEST_LIST = 100
"""Likewise, for a list or a group of fields."""

_LONGEST_OTHER_LIST = 10_000
_LONGEST_NOTE = 400
_UNKNOWN = re.compile(r'unknown (?!field)[\w ]+ "(.*?)"\.')
_TAB_WIDTHS = (2, 4, 8)
_WORDS = {"true": True, "false": False, "null": None, "~": None, "": None}
_PLAIN_TAGS = {f"tag:yaml.org,2002:{name}" for name in ("str", "seq", "map", "int", "bool", "float", "null")}
_Loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)


@dataclass
class Document:
    path: Path
    data: Any = None
    lines: dict[Place, int] = field(default_factory=dict)
    minor_faults: list[BadFile] | None = None
    """Within `read_checked` or `gathering`: the faults that reading can go on past."""
    notes: list[str] = field(default_factory=list)
    """What plays no part or had to be assumed, each with its place."""
    moved: dict[Place, Place] = field(default_factory=dict)
    """Where a field or an item was typed, if not where the schema has it."""
    guessed: set[str] = field(default_factory=set)
    """The normalized names that the content lacks, and that were read all the same."""
    unread: set[str] = field(default_factory=set)
    """The normalized names of what could not be read, which are then not reported as unknown."""
    given_up: set[Place] = field(default_factory=set)

    def get(self, name: str) -> Any:
        """A field at the top, however its name is spelled."""
        return self.data.get(field_in(self.data, name))

    def has(self, *names: str) -> bool:
        """Whether any of these stands at the top, even with no value."""
        return any(field_in(self.data, name) for name in names)

    def line_of(self, place: Place) -> int:
        place = self._as_typed(place)
        while place and place not in self.lines:
            place = place[:-1]
        return self.lines.get(place, 1)

    def _as_typed(self, place: Place) -> Place:
        typed: Place = ()
        for step in _normalized_place(place):
            typed = self.moved.get((*typed, step), (*typed, step))
        return typed

    def move(self, now: Place, was: Place) -> None:
        """From here on, whatever is said of one place is said of the other."""
        self.moved.update([self._movement(now, was)])

    def _movement(self, now: Place, was: Place) -> tuple[Place, Place]:
        return (*self._as_typed(now[:-1]), *_normalized_place(now[-1:])), self._as_typed(was)

    def _was_typed(self, place: Place) -> bool:
        return self._as_typed(place) in self.lines

    def give_up(self, place: Place) -> None:
        """A fault here has been reported, so what holds this place is not blamed for lacking it."""
        typed = self._as_typed(place)
        self.given_up |= {typed[:end] for end in range(1, len(typed) + 1)}

    def problem(self, place: Place, cause: str) -> BadFile:
        """It has no words if it only follows from a fault that has been reported."""
        named = _UNKNOWN.search(cause) if self.unread else None
        if (named and normalized(named[1]) in self.unread) or self._as_typed(place) in self.given_up:
            return BadFile()
        return BadFile(f"{self.path}:{self.line_of(place)}: {cause}")

    def note(self, place: Place, words: str) -> None:
        note = printable(f"{self.path.name}:{self.line_of(place)}: {words}"[:_LONGEST_NOTE])
        if len(self.notes) < MOST_PROBLEMS and note not in self.notes:
            self.notes.append(note)

    def report(self, *faults: BadFile) -> None:
        """Faults that reading can go on past, if someone is gathering them."""
        if self.minor_faults is not None:
            self.minor_faults += faults
        elif faults:
            raise BadFile.of(faults)

    @contextmanager
    def going_on(self) -> Iterator[None]:
        """Report a fault in this part, and go on with what follows it."""
        try:
            yield
        except BadFile as fault:
            self.report(fault)

    @contextmanager
    def blaming(self, place: Place, about: str = "") -> Iterator[None]:
        """As `going_on`, and a ValueError is a fault at this place."""
        try:
            with self.going_on():
                yield
        except BadFile:
            raise
        except ValueError as error:
            self.report(self.problem(place, f"{about}: {error}" if about else str(error)))

    @contextmanager
    def gathering(self) -> Iterator[None]:
        """Raises all that is reported meanwhile, at the end."""
        outer, faults = self.minor_faults, list[BadFile]()
        self.minor_faults = faults
        try:
            with self.going_on():
                yield
        finally:
            self.minor_faults = outer
        if faults:
            raise BadFile.of(faults)

    def refuse_newer_than(self, version: int) -> None:
        if isinstance(own := self.get("version"), int) and own > version:
            cause = f"written for a newer Spearwall (format {own}; this one reads {version})"
            raise self.problem(("version",), cause)

    def validate(
        self,
        schema: type[M],
        data: object,
        place: Place = (),
        about: str = "",
        content: Content | None = None,
    ) -> M:
        """Check the part of this document that stands at `place`, reporting all of its faults."""
        prefix, speller = f"{about}: " if about else "", speller_for(content)
        data = speller.respell(schema, data)
        for first, second in speller.repeats:
            if all(self._was_typed((*place, *each)) for each in (first, second)):
                speller.minor_faults.append((second, f'"{second[-1]}" and "{first[-1]}" are the same field'))
        faults = [self.problem((*place, *where), prefix + cause) for where, cause in speller.minor_faults]
        for where, words in speller.notes:
            self.note((*place, *where), prefix + words)
        self.guessed |= speller.guessed
        self.moved |= dict(
            self._movement((*place, *now), (*place, *was)) for now, was in speller.moved.items()
        )
        try:
            valid = schema.model_validate(data, context=content)
        except ValidationError as error:
            causes = faults_in(schema, error, content)
            faults += [self.problem((*place, *where), prefix + cause) for where, cause in causes]
            raise BadFile.of(faults) from None
        self.report(*faults)
        return valid

    def drop_item(self, place: Place, length: int) -> None:
        """Keep the lines of a list of that length right, now that this item has been taken out of it."""
        for index in range(int(place[-1]), min(length, MOST_PROBLEMS * 10)):
            self.move((*place[:-1], index), (*place[:-1], index + 1))


def speller_for(content: Content | None) -> Speller:
    """With `content`, what it reads is held to the limits of an entry."""
    return Speller(LARGEST_FIGURE, LONGEST_LIST, content) if content else Speller(longest=_LONGEST_OTHER_LIST)


def read_document(path: Path) -> Document:
    return read_checked(path, lambda document: document)


def read_unchecked(path: Path) -> Document:
    """Its fields, whatever minor faults it has. They are reported when it is read."""
    document = Document(path)
    _fill(document, [])
    return document


def read_checked(path: Path, read: Callable[[Document], T]) -> T:
    """Read a file with `read`, going on past tabs, repeated keys and unknown fields to report all at once."""
    minor_faults: list[BadFile] = []
    document = Document(path, minor_faults=minor_faults)
    try:
        _fill(document, minor_faults)
        result = read(document)
    except BadFile as fault:
        raise _by_line(path, [*minor_faults, fault]) from None
    finally:
        document.minor_faults = None
    if minor_faults:
        raise _by_line(path, minor_faults)
    return result


def _fill(document: Document, minor_faults: list[BadFile]) -> None:
    try:
        refuse_other_programs(document.path)
        text = read_text(document.path, LARGEST_DOCUMENT, document.notes)
        root = _compose(document.path, without_code_fence(text), minor_faults)
        if not isinstance(root, yaml.MappingNode):
            raise BadFile(f'{document.path}:1: expected fields such as "title: ...", one to a line')
        document.data = _Unpacker(document, minor_faults).plain(root, ())
    except BadFile as fault:
        raise BadFile.of([*minor_faults, fault]) from None


def _compose(path: Path, text: str, minor_faults: list[BadFile]) -> yaml.Node | None:
    # Text copied from a web page is often indented with spaces that do not break.
    text = text.replace("\N{NO-BREAK SPACE}", " ")
    try:
        _check_depth(path, text)
        roots: list[yaml.Node] = [root for root in yaml.compose_all(text, _Loader) if root.value]
    except yaml.MarkedYAMLError as error:
        lines = text.split("\n")
        if tabbed := [number for number, line in enumerate(lines, 1) if re.match(r" *\t", line)]:
            minor_faults += [
                BadFile(f"{path}:{line}: a tab indents this line. Use spaces.")
                for line in tabbed[:MOST_PROBLEMS]
            ]
            for width in _TAB_WIDTHS:
                with suppress(BadFile):
                    return _compose(path, text.expandtabs(width), minor_faults)
            raise BadFile() from None
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        cause = ", ".join(filter(None, (error.context, error.problem)))
        advice = ' Check the indent, and put "quotes" round text with a colon.' * ("mapping values" in cause)
        raise BadFile(f"{path}:{line}: this is not valid YAML: {cause}.{advice}") from None
    except yaml.YAMLError as error:
        raise BadFile(f"{path}: this is not a YAML text file: {error}".splitlines()[0]) from None
    if roots[1:]:
        raise BadFile(f'{path}:{roots[1].start_mark.line + 1}: what follows "---" needs a file of its own')
    return roots[0] if roots else None


def _check_depth(path: Path, text: str) -> None:
    """Composing recurses, so the size of the tree is measured before it is built."""
    depth = 0
    for count, event in enumerate(yaml.parse(text, _Loader)):
        depth += isinstance(event, yaml.CollectionStartEvent) - isinstance(event, yaml.CollectionEndEvent)
        if depth > DEEPEST:
            line = event.start_mark.line + 1 if event.start_mark else 1
            raise BadFile(f"{path}:{line}: nested past the limit of {DEEPEST} levels")
        if count > 3 * MOST_VALUES:
            raise BadFile(f"{path}: the file is past the limit of {MOST_VALUES:,} values")


@dataclass
class _Unpacker:
    """Turns nodes into plain values, counting what aliases repeat."""

    document: Document
    minor_faults: list[BadFile]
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
        for key_node, value in map(_unstuck, node.value) if node.flow_style else node.value:
            key, line = self._text(key_node), key_node.start_mark.line + 1
            word = normalized(key) if key[:1].isalpha() and len(key) > 1 else key
            if word in seen:
                self.minor_faults.append(
                    self._fault(key_node, f'"{key}" is given twice; the first is on line {seen[word]}')
                )
                continue
            seen[word] = self.document.lines[*place, normalized(key)] = line
            item = self.plain(value, (*place, normalized(key)))
            if key != "<<" or key_node.style:
                mapping[key] = item
                continue
            for parent in item if isinstance(item, list) else [item]:
                if not isinstance(parent, dict):
                    raise self._fault(key_node, '"<<" should name a group of fields')
                inherited = parent | inherited
        return {key: item for key, item in inherited.items() if normalized(key) not in seen} | mapping

    def _text(self, node: yaml.Node) -> str:
        if not isinstance(node.value, str):
            raise self._fault(node, "a key should be a word, not a list or a group")
        if CONTROL_CHARACTERS.search(node.value):
            raise self._fault(node, "this text has a control character. In a path, write / for a backslash.")
        self.letters += len(node.value)
        return node.value

    def _fault(self, node: yaml.Node, cause: str) -> BadFile:
        return BadFile(f"{self.document.path}:{node.start_mark.line + 1}: {cause}")


def _unstuck(pair: tuple[Any, Any]) -> tuple[Any, Any]:
    """YAML takes {evade:65}, with no space after the colon, for one key without a value."""
    key, value = pair
    if (
        value.value != ""
        or value.style
        or not isinstance(key.value, str)
        or key.style
        or ":" not in key.value
    ):
        return pair
    name, text = (yaml.ScalarNode(key.tag, part, key.start_mark) for part in key.value.split(":", 1))
    return name, text


def _by_line(path: Path, faults: list[BadFile]) -> BadFile:
    def line(problem: str) -> float:
        found = re.match(r":([0-9]+):", problem.removeprefix(str(path)))
        return int(found[1]) if found else math.inf

    return BadFile(*sorted(BadFile.of(faults).problems, key=line))


def _normalized_place(place: Place) -> Place:
    return tuple(normalized(part) if isinstance(part, str) else part for part in place)
