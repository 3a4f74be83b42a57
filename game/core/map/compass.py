"""Where one cell lies from another, in words. North is the top of the map."""

from __future__ import annotations

import math

from game.core.map.grid import Cell, Grid

_POINTS = ("east", "south-east", "south", "south-west", "west", "north-west", "north", "north-east")


def compass_point(grid: Grid, start: Cell, end: Cell) -> str:
    (x, y), (to_x, to_y) = grid.centre(start), grid.centre(end)
    return _POINTS[round(math.atan2(to_y - y, to_x - x) / math.tau * len(_POINTS)) % len(_POINTS)]


def way_to(grid: Grid, start: Cell, end: Cell) -> str:
    """Such as "3 cells north-east"."""
    steps = grid.distance(start, end)
    return f"{steps} cell{'s' * (steps > 1)} {compass_point(grid, start, end)}" if steps else "on the spot"


def place_of(grid: Grid, start: Cell, end: Cell) -> str:
    """The same with the cell's column and row, which tell apart two that lie the same way."""
    return f"{way_to(grid, start, end)} ({end[0]}, {end[1]})"
