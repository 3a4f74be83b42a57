"""The parts of the window that panels leave clear, and where something can be put in them."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from functools import lru_cache

from pygame import FRect, Rect, Vector2
from pygame.typing import Point

_NARROWEST = 24
"""In pixels: the gaps between panels do not count."""


def clearings(window: Rect, panels: Iterable[Rect]) -> tuple[Rect, ...]:
    """The largest rectangles that no panel touches. They overlap one another."""
    return _clearings((*window,), tuple(map(tuple, panels)))


@lru_cache(maxsize=16)
def _clearings(window: tuple[int, ...], panels: tuple[tuple[int, ...], ...]) -> tuple[Rect, ...]:
    found = [Rect(window)]
    for panel in map(Rect, panels):
        if panel.collidelist(found) >= 0:
            parts = [part for each in found for part in _around(panel, each) if min(part.size) >= _NARROWEST]
            parts.sort(key=lambda part: -part.width * part.height)
            found = [part for i, part in enumerate(parts) if not any(big.contains(part) for big in parts[:i])]
    return tuple(found)


def _around(panel: Rect, clear: Rect) -> list[Rect]:
    if not clear.colliderect(panel):
        return [clear]
    return [
        Rect(clear.x, clear.y, panel.x - clear.x, clear.height),
        Rect(panel.right, clear.y, clear.right - panel.right, clear.height),
        Rect(clear.x, clear.y, clear.width, panel.y - clear.y),
        Rect(clear.x, panel.bottom, clear.width, clear.bottom - panel.bottom),
    ]


def shifts_into(clear: Iterable[Rect], box: FRect) -> list[FRect]:
    """Every shift that puts the box inside one of the clearings, as rectangles of such shifts."""
    return [
        FRect(each.x - box.x, each.y - box.y, each.width - box.width + 1, each.height - box.height + 1)
        for each in clear
        if each.width >= box.width and each.height >= box.height
    ]


def shifts_in_common(some: Sequence[FRect], others: Sequence[FRect]) -> list[FRect]:
    found: list[FRect] = []
    overlaps = (one.clip(others[index]) for one in some for index in one.collidelistall(others))
    for overlap in sorted(overlaps, key=lambda each: -each.width * each.height):
        if not any(larger.contains(overlap) for larger in found):
            found.append(overlap)
    return found


def nearest_shift(shifts: Iterable[FRect], wanted: Point) -> Vector2:
    return min(
        (Vector2(FRect(wanted, (1, 1)).clamp(each).topleft) for each in shifts),
        key=Vector2(wanted).distance_to,
    )
