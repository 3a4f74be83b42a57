"""One tree for XML and JSON files alike, whose every node can say where it came from."""

from __future__ import annotations

import math
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import TypeVar
from unicodedata import normalize

from game.files.errors import BadFile
from game.files.tiled import limits

Word = TypeVar("Word", bound=str)
Colour = tuple[int, int, int, int]

_BOOLEANS = {"1": True, "true": True, "0": False, "false": False}
_NOUNS = {"objectgroup": "layer", "imagelayer": "layer"}


class MissingFile(BadFile):
    """No reason to refuse a map that makes no use of it."""


@dataclass(slots=True, eq=False)
class Node:
    tag: str
    attributes: dict[str, str]
    path: Path
    place: int | str
    """A line of XML, or the way to a JSON value, such as "layers[2]"."""
    children: list[Node] = field(default_factory=list)
    text: str = ""

    @property
    def where(self) -> str:
        if isinstance(self.place, int):
            return f"{self.path}:{self.place}"
        return f"{self.path}: {self.place}" if self.place else str(self.path)

    @property
    def title(self) -> str:
        noun = _NOUNS.get(self.tag, self.tag)
        return (
            f'{noun} "{excerpt(self.get("name"))}"'
            if self.get("name")
            else f"{noun} {self.get('id')}".strip()
        )

    @property
    def kind(self) -> str:
        """Its class, which most versions of Tiled write as "type"."""
        return self.get("class") or self.get("type")

    def problem(self, cause: str) -> BadFile:
        return BadFile(f"{self.where}: {self.title}: {cause}")

    def all(self, tag: str) -> Iterator[Node]:
        return (child for child in self.children if child.tag == tag)

    def first(self, tag: str) -> Node | None:
        return next(self.all(tag), None)

    def get(self, name: str, default: str = "") -> str:
        return self.attributes.get(name, default)

    def number(
        self,
        name: str,
        default: float | None = 0,
        least: float = -limits.COORDINATE,
        most: float = limits.COORDINATE,
    ) -> float:
        """A `default` of None makes the attribute compulsory."""
        if name not in self.attributes:
            if default is None:
                raise self.problem(f'"{name}" is missing')
            return default
        try:
            value = float(self.get(name))
        except ValueError:
            value = math.nan
        if math.isnan(value):
            raise self.problem(f'{name} should be a number, not "{excerpt(self.get(name))}"')
        if not least <= value <= most:
            raise self.problem(f"{name} should be from {least:,} to {most:,}, not {excerpt(self.get(name))}")
        return value

    def integer(
        self, name: str, default: int | None = 0, least: int = 0, most: int = limits.COORDINATE
    ) -> int:
        value = self.number(name, default, least, most)
        if value != int(value):
            raise self.problem(f"{name} should be a whole number, not {excerpt(self.get(name))}")
        return int(value)

    def boolean(self, name: str, default: bool) -> bool:
        value = _BOOLEANS.get(self.get(name, str(default)).strip().lower())
        if value is None:
            raise self.problem(f'{name} should be true or false, not "{excerpt(self.get(name))}"')
        return value

    def choice(self, name: str, *choices: Word) -> Word:
        """One of `choices`, and the first if the attribute is absent."""
        word = self.get(name).strip().lower() or choices[0]
        if word not in choices:
            known = ", ".join(filter(None, choices))
            raise self.problem(
                f'the {name} "{excerpt(self.get(name))}" is not supported; use one of: {known}'
            )
        return choices[choices.index(word)]

    def colour(self, name: str) -> Colour | None:
        """Red, green, blue and alpha, from Tiled's #RRGGBB or #AARRGGBB."""
        digits = self.get(name).strip().removeprefix("#")
        if not digits:
            return None
        try:
            alpha, red, green, blue = bytes.fromhex(f"ff{digits}" if len(digits) == 6 else digits)
        except ValueError:
            raise self.problem(
                f'{name} should be a colour such as #80c0ff, not "{excerpt(digits)}"'
            ) from None
        return red, green, blue, alpha

    def file(self, name: str) -> Path:
        """The file that an attribute names, though it be written with Windows's slashes or letter case."""
        written = self.get(name).replace("\\", "/")
        try:
            path = in_any_case(self.path.parent / written)
            if path.is_file():
                return path
        except (OSError, ValueError):
            pass
        cause = f'cannot find the file "{excerpt(written, 200)}", looking from {self.path.parent}'
        raise MissingFile(*self.problem(cause).problems)


def excerpt(text: str, length: int = 60) -> str:
    """Text from a file, made fit for a one-line message."""
    shown = "".join(letter if letter.isprintable() else " " for letter in text[:length])
    return shown if len(text) <= length else f"{shown}…"


def _folded(name: str) -> str:
    """macOS stores an accent apart from its letter."""
    return normalize("NFC", name).casefold()


def in_any_case(path: Path) -> Path:
    if path.exists():
        return path
    found = Path(path.anchor)
    for part in path.parts[bool(path.anchor) :]:
        if not (found / part).exists():
            alike = (each.name for each in sorted(found.iterdir()) if _folded(each.name) == _folded(part))
            part = next(alike, part)
        found /= part
    return found
