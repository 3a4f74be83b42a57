"""A value in a JSON file, which can say where it is and what it should have been."""

from __future__ import annotations

import json
import math
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from game.files.errors import BadFile, read_bytes, read_json
from game.files.tiled import limits
from game.files.tiled.geometry import Point
from game.files.tiled.nodes import excerpt


class JsonValue(NamedTuple):
    raw: object
    """None if it is missing."""
    path: Path
    place: str = ""

    @classmethod
    def read(cls, path: Path) -> JsonValue:
        _check_count(path)
        return cls(read_json(path, limits.PLAN_BYTES), path)

    def problem(self, cause: str) -> BadFile:
        return BadFile(f"{self.path}: {self.place or 'the file'} {cause}")

    def at(self, key: str, *older_keys: str) -> JsonValue:
        fields = {} if self.raw is None else self.raw
        if not isinstance(fields, dict):
            raise self._not(f'an object such as {{"{key}": ...}}')
        key = next((each for each in (key, *older_keys) if each in fields), key)
        return JsonValue(fields.get(key), self.path, f"{self.place}.{key}".lstrip("."))

    def items(self) -> Iterator[JsonValue]:
        listed = [] if self.raw is None else self.raw
        if not isinstance(listed, list):
            raise self._not("a list")
        return (JsonValue(item, self.path, f"{self.place}[{index}]") for index, item in enumerate(listed))

    def number(
        self, default: float | None = None, least: float = -limits.COORDINATE, most: float = limits.COORDINATE
    ) -> float:
        if self.raw is None and default is not None:
            return default
        number = math.nan
        if isinstance(self.raw, int | float | str):
            with suppress(ValueError, OverflowError):
                number = float(self.raw)
        if not least <= number <= most:
            raise self._not("a number" if math.isnan(number) else f"a number from {least:,} to {most:,}")
        return number

    def point(self, default: float | None = None) -> Point:
        return self.at("x").number(default), self.at("y").number(default)

    def flag(self, default: bool) -> bool:
        word = str(default if self.raw is None else self.raw).strip().lower()
        if word not in ("true", "false", "1", "0"):
            raise self._not("true or false")
        return word in ("true", "1")

    def text(self) -> str:
        if not isinstance(self.raw, str | None):
            raise self._not("text")
        return self.raw or ""

    def _not(self, wanted: str) -> BadFile:
        if self.raw is None:
            return self.problem("is missing")
        shown = self.raw[:100] if isinstance(self.raw, str) else self.raw
        return self.problem(f"should be {wanted}, not {excerpt(json.dumps(shown, ensure_ascii=False))}")


def _check_count(path: Path) -> None:
    """Before parsing, when a value of two bytes would grow to a hundred."""
    source = read_bytes(path, limits.PLAN_BYTES)
    if source.count(b"{") + source.count(b"[") > limits.ELEMENTS:
        raise BadFile(f"{path}: the file has more than the limit of {limits.ELEMENTS:,} elements")
    if source.count(b",") > limits.PLAN_VALUES:
        raise BadFile(f"{path}: the file has more than the limit of {limits.PLAN_VALUES:,} values")
