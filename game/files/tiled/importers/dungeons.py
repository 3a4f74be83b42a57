"""The JSON of two dungeon generators, Watabou's One Page Dungeon and donjon's. Neither holds a picture."""

from __future__ import annotations

import math
from collections.abc import Collection, Iterator, Mapping
from functools import reduce
from itertools import product
from operator import or_
from pathlib import Path

from game.core.map.grid import Cell, SquareGrid
from game.core.map.terrain import DOOR, OPEN, WALL, Terrain
from game.files.brushes import brushes
from game.files.errors import BadFile
from game.files.tiled import limits
from game.files.tiled.importers.floor_plan import Barrier, Effort, FloorPlan, Frame
from game.files.tiled.importers.json_values import JsonValue

_WATABOU_DOORS = (1, 4, 5, 6, 7)
"""Plain, portcullis, locked, secret and barred. Its other types are openings and stairs."""
_DONJON_FLOORS = {"room": 2, "corridor": 4, "arch": 1 << 16, "stair_down": 1 << 22, "stair_up": 1 << 23}
_DONJON_DOORS = {
    "door": 1 << 17,
    "locked": 1 << 18,
    "trapped": 1 << 19,
    "secret": 1 << 20,
    "portcullis": 1 << 21,
}
_DONJON_SCALE = 2
_ALL_BITS = 2**32


def read_watabou(root: JsonValue) -> FloorPlan:
    floor: dict[Cell, Terrain] = {}
    effort = Effort(root.path)
    for room in root.at("rects").items():
        size = room.at("w").number(), room.at("h").number()
        frame = Frame.round(root.path, room.point(), size)
        effort.spend(16 * frame.width * frame.height)
        floor |= dict.fromkeys(_cells_of(frame, is_round=room.at("rotunda").flag(default=False)), OPEN)
    pools = floor.keys() & map(_cell, root.at("water").items())
    floor |= dict.fromkeys(pools, brushes()["shallows"].terrain)
    doors = [_cell(door) for door in root.at("doors").items() if door.at("type").number(1) in _WATABOU_DOORS]
    return _dungeon(root.path, floor, doors, "Its notes, stairs and columns", scale=1)


def read_donjon(root: JsonValue) -> FloorPlan:
    floor_bits, door_bits = (_mask(root.at("cell_bit"), usual) for usual in (_DONJON_FLOORS, _DONJON_DOORS))
    floor, doors = dict[Cell, Terrain](), list[Cell]()
    for y, row in enumerate(root.at("cells").items()):
        if len(floor) * _DONJON_SCALE**2 > limits.SIDE**2:
            raise BadFile(f"{root.path}: it has more than the limit of {limits.SIDE} by {limits.SIDE} cells")
        for x, cell in enumerate(row.items()):
            bits = int(cell.number(0, -_ALL_BITS, _ALL_BITS))
            if bits & (floor_bits | door_bits):
                floor[x, y] = OPEN
            if bits & door_bits:
                doors.append((x, y))
    return _dungeon(root.path, floor, doors, "Its monsters, traps and stairs", _DONJON_SCALE)


def _mask(given: JsonValue, usual: Mapping[str, int]) -> int:
    return reduce(or_, (int(given.at(name).number(bit, 0, _ALL_BITS)) for name, bit in usual.items()))


def _cell(value: JsonValue) -> Cell:
    x, y = value.point()
    return round(x), round(y)


def _cells_of(room: Frame, *, is_round: bool) -> Iterator[Cell]:
    for x, y in product(range(room.width), range(room.height)):
        if not is_round or math.hypot((2 * x + 1) / room.width - 1, (2 * y + 1) / room.height - 1) <= 1:
            yield room.first[0] + x, room.first[1] + y


def _dungeon(
    path: Path, floor: Mapping[Cell, Terrain], doors: Collection[Cell], left_out: str, scale: int
) -> FloorPlan:
    """With a square of rock round it, each square `scale` cells across. A door hangs at a side of its own."""
    if not floor:
        raise BadFile(f"{path}: the dungeon has no rooms")
    if len(doors) * scale > limits.OBJECTS:
        raise BadFile(f"{path}: it has {len(doors):,} doors; the limit is {limits.OBJECTS // scale:,}")
    (left, right), (top, bottom) = ((min(axis) - 1, max(axis) + 2) for axis in zip(*floor, strict=True))
    _, width, height = Frame.round(path, (0, 0), ((right - left) * scale, (bottom - top) * scale))
    barriers = []
    for x, y in filter(floor.__contains__, doors):
        for to_x, to_y in sorted(filter(floor.__contains__, SquareGrid().sides((x, y))))[:1]:
            ends = (max(x, to_x), max(y, to_y)), (min(x, to_x) + 1, min(y, to_y) + 1)
            barriers.append(Barrier(tuple(((a - left) * scale, (b - top) * scale) for a, b in ends), DOOR))
    cells = product(range(width), range(height))
    notes = [f"{left_out} are left out, and every kind of door is a plain one."]
    notes += [f"Each square of ten feet is {scale} by {scale} cells."] * (scale > 1)
    return FloorPlan(
        path,
        width,
        height,
        barriers=tuple(barriers),
        ground=tuple(((x, y), floor.get((left + x // scale, top + y // scale), WALL)) for x, y in cells),
        palette="cave",
        floor="sand",
        notes=tuple(notes),
    )
