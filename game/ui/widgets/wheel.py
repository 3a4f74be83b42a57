"""A wheel or a trackpad: how far it has turned, and whether that moves a map or zooms it."""

from __future__ import annotations

import time
from dataclasses import dataclass

import pygame

from game.files.settings import Scrolling

_PAN_STEP = 40
"""Interface units to a step."""
_SWIPE_SECONDS = 0.5
"""A swipe may chance on a whole step, which must not zoom in the middle of it."""


@dataclass(frozen=True, slots=True)
class Scroll:
    zoom: float = 0
    """In steps."""
    pan: tuple[float, float] = (0, 0)
    """How far the map is dragged, in pixels."""


def steps_of(event: pygame.event.Event) -> tuple[float, float]:
    """Right and up, with their fractions."""
    return getattr(event, "precise_x", 0), getattr(event, "precise_y", event.y)


class Wheel:
    """No system says which of the two it is, but only a trackpad goes sideways or by parts of a step."""

    def __init__(self) -> None:
        self._swiping_until = 0.0

    def read(self, event: pygame.event.Event, scrolling: Scrolling, scale: float, ctrl_held: bool) -> Scroll:
        """Windows sends a pinch as the wheel with Ctrl held."""
        (right, up), now = steps_of(event), time.monotonic()
        if right or up % 1 or now < self._swiping_until:
            self._swiping_until = now + _SWIPE_SECONDS
        pans = scrolling == "pan" or (scrolling == "auto" and now < self._swiping_until)
        if ctrl_held or not pans:
            return Scroll(zoom=up)
        return Scroll(pan=(-right * _PAN_STEP * scale, up * _PAN_STEP * scale))
