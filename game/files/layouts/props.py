"""The props that stand in for an obstacle. Any other lies flat, and changes only the picture."""

from __future__ import annotations

from typing import NamedTuple


class SolidProp(NamedTuple):
    brush: str
    """What it is to the rules."""
    width: int = 1


SOLID_PROPS = {
    "altar": SolidProp("low-wall"),
    "boat": SolidProp("fence", 3),
    "cart": SolidProp("fence", 2),
    "crates": SolidProp("fence"),
    "hay": SolidProp("fence"),
    "log": SolidProp("fence", 2),
    "menhir": SolidProp("boulder"),
    "pillar": SolidProp("boulder"),
    "tent": SolidProp("planks", 2),
    "well": SolidProp("low-wall"),
}
