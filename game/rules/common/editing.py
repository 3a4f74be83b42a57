"""What the systems' posers share."""

from __future__ import annotations

from collections.abc import Callable

from game.core.display.editing import Knob

_POSTURES = ("Standing", "Prone")


def posture_knob(prone: bool, lie: Callable[[bool], None]) -> Knob:
    return Knob("posture", "Posture", _POSTURES[prone], _POSTURES, lambda index: lie(bool(index)))
