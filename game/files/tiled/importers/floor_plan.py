"""What other programs' maps have in common. Lengths are in cells, from the top left corner of the first."""

from __future__ import annotations

import math
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from game.core.map.board import Board
from game.core.map.grid import Cell
from game.core.map.terrain import WALL, Terrain
from game.files.errors import BadFile
from game.files.tiled import limits
from game.files.tiled.geometry import Point
from game.files.tiled.pictures import Picture


class Barrier(NamedTuple):
    """A wall or a door, of no thickness."""

    points: tuple[Point, ...]
    terrain: Terrain = WALL


class Light(NamedTuple):
    position: Point
    radius: float
    shadows: bool = True


class Backdrop(NamedTuple):
    picture: Picture
    corner: Point
    size: Point
    pixels_a_cell: float


@dataclass(frozen=True)
class FloorPlan:
    path: Path
    width: int
    height: int
    barriers: tuple[Barrier, ...] = ()
    solids: tuple[tuple[Point, ...], ...] = ()
    """The outlines of things such as pillars."""
    ground: tuple[tuple[Cell, Terrain], ...] = ()
    """The cells that are not open ground."""
    lights: tuple[Light, ...] = ()
    backdrop: Backdrop | None = None
    palette: str = "meadow"
    """For painting it, if it has no backdrop."""
    floor: str = "open"
    """The brush whose tiles stand for open ground, where it is too large to paint."""
    metres_per_cell: float = Board.metres_per_cell
    notes: tuple[str, ...] = ()


class Frame(NamedTuple):
    """The cells whose centres lie on a picture, among all of those that its program numbers."""

    first: Cell
    width: int
    height: int

    @classmethod
    def round(cls, path: Path, corner: Point, size: Point) -> Frame:
        left, top = (math.ceil(corner[axis] - 0.5) for axis in (0, 1))
        right, bottom = (math.ceil(corner[axis] + size[axis] - 0.5) for axis in (0, 1))
        if cause := limits.misfit(right - left, bottom - top):
            raise BadFile(f"{path}: {cause}")
        return cls((left, top), right - left, bottom - top)

    def place(self, point: Point) -> Point:
        return point[0] - self.first[0], point[1] - self.first[1]


class Effort:
    """Counts steps of work, so that no small file can keep the reader busy for long."""

    def __init__(self, path: Path) -> None:
        self._path, self._spent = path, 0

    def spend(self, steps: int) -> None:
        self._spent += steps
        if self._spent > limits.PLAN_WORK:
            raise BadFile(
                f"{self._path}: its walls and lights take more than the limit of {limits.PLAN_WORK:,} steps "
                "to lay on the grid. Export a part of the map."
            )


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'s' * (number != 1)}"
