"""Straight lines in the plane."""

from __future__ import annotations

import math
from itertools import pairwise

from game.files.tiled.geometry import Point

NUDGE = (1e-3, 1e-3 / math.pi)
"""Moves a line off the centres that it runs exactly through, so that each falls to one side of it."""


def crossing(a: Point, b: Point, start: Point, end: Point) -> float | None:
    """How far from `a` to `b` the other line crosses, as a share of the way; None if it does not."""
    first, second = side_of(start, end, a), side_of(start, end, b)
    if (first > 0) == (second > 0) or (side_of(a, b, start) > 0) == (side_of(a, b, end) > 0):
        return None
    return first / (first - second)


def side_of(start: Point, end: Point, point: Point) -> float:
    return (end[0] - start[0]) * (point[1] - start[1]) - (end[1] - start[1]) * (point[0] - start[0])


def level_crossings(outline: list[Point], y: float) -> list[float]:
    """Where the edges cross a level line, from left to right."""
    edges = pairwise([*outline, outline[0]])
    return sorted(
        ax + (bx - ax) * (y - ay) / (by - ay) for (ax, ay), (bx, by) in edges if (ay > y) != (by > y)
    )


def partway(start: Point, end: Point, share: float = 0.5) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def nearest_on(start: Point, end: Point, point: Point) -> Point:
    dx, dy = end[0] - start[0], end[1] - start[1]
    share = ((point[0] - start[0]) * dx + (point[1] - start[1]) * dy) / (dx * dx + dy * dy)
    return partway(start, end, min(max(share, 0), 1))


def clipped(start: Point, end: Point, low: Point, high: Point) -> tuple[Point, Point] | None:
    """The part of a line that lies in a box. An end inside it stays exactly where it is."""
    first, last = 0.0, 1.0
    for axis in (0, 1):
        if run := end[axis] - start[axis]:
            enters, leaves = sorted((edge[axis] - start[axis]) / run for edge in (low, high))
            first, last = max(first, enters), min(last, leaves)
        elif not low[axis] <= start[axis] <= high[axis]:
            return None
    if first >= last:
        return None
    return partway(start, end, first), end if last == 1 else partway(start, end, last)
