"""From a land, a grid and a seed to a field that passes its checks."""

from __future__ import annotations

import re
from functools import lru_cache
from itertools import count
from random import Random
from typing import NamedTuple

from game.core.content import slug, unknown
from game.core.map.board import Board
from game.files.errors import BadInput
from game.files.fields.checks import faults
from game.files.fields.lands import LANDS
from game.files.fields.sketch import Sketch
from game.files.layouts.layout import Layout

GRIDS = ("square", "hex")
SEEDS = 100_000
"""The game draws its own seeds below this, to keep names short. Any whole number will do."""

_PREFIX = "field-"
_NAME = re.compile(rf"{_PREFIX}(.+)-([a-z]+)-(-?[0-9]{{1,100}})")


class FieldId(NamedTuple):
    land: str
    grid: str
    seed: int

    def __str__(self) -> str:
        return f"{_PREFIX}{self.land}-{self.grid}-{self.seed}"

    @classmethod
    def parse(cls, name: str) -> FieldId | None:
        """None unless the name is a field's, such as `field-ford-hex-7`."""
        found = _NAME.fullmatch(name)
        return cls(found[1], found[2], int(found[3])) if found and not _fault_in(found[1], found[2]) else None

    @classmethod
    def draw(cls, chance: Random, land: str = "", grid: str = "") -> FieldId:
        """Any field, or any of this land or grid."""
        return cls(land or chance.choice(list(LANDS)), grid or chance.choice(GRIDS), chance.randrange(SEEDS))


class Battlefield(NamedTuple):
    name: str
    """What a scenario gives as its `map`, and a `Setup` as its `scenery`."""
    title: str
    prize: str
    """What lies in the zone `centre`, such as "well". The same cells are a zone of that name."""
    board: Board
    layout: Layout


@lru_cache(maxsize=16)
def generate(land: str, grid: str = "square", seed: int = 0) -> Battlefield:
    """The same field every time. Battles on it share its board, and the paths already worked out on that."""
    if fault := _fault_in(slug(land), grid):
        raise BadInput(fault)
    name = str(FieldId(slug(land), grid, seed))
    sketches = (_sketched(slug(land), grid, name, attempt) for attempt in count())
    return next(field for field in sketches if not any(faults(field.board)))


def why_no_field(name: str) -> str:
    """What is wrong with a name that seems meant for a field's; empty for any other."""
    found = _NAME.fullmatch(name)
    if found:
        return _fault_in(found[1], found[2])
    if name.startswith(_PREFIX) and slug(name) == name:
        return f"a generated field is named {_PREFIX}LAND-GRID-SEED, such as {FieldId('ford', 'hex', 7)}"
    return ""


def _fault_in(land: str, grid: str) -> str:
    if land not in LANDS:
        return unknown("land", land, list(LANDS))
    return "" if grid in GRIDS else unknown("grid", grid, list(GRIDS))


def _sketched(land: str, grid: str, name: str, attempt: int) -> Battlefield:
    sketch = Sketch(grid == "hex", Random(f"{name}/{attempt}"))
    LANDS[land].draw(sketch)
    layout = sketch.layout()
    return Battlefield(name, layout.title, sketch.prize, layout.board(), layout)
