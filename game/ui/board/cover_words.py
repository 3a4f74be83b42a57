"""Cover, put into the few words of a label."""

from __future__ import annotations

from game.core.map.terrain import Cover
from game.core.overlays import Shelter
from game.core.view import FighterView

_MOST_NAMED_PARTS = 4


def describe(shelter: Shelter, fighter: FighterView | None) -> str:
    """The cover's label with the parts that it hides, a pair of limbs as one word."""
    names = {part.id: part.name.lower() for part in fighter.sheet.parts} if fighter else {}
    words = []
    for part in shelter.parts:
        hand, _, limb = part.partition("-")
        paired = {f"left-{limb}", f"right-{limb}"} <= set(shelter.parts) and hand in ("left", "right")
        words.append(f"{limb}s".replace("-", " ") if paired else names.get(part, part.replace("-", " ")))
    words = list(dict.fromkeys(words))
    if not words or shelter.cover is Cover.FULL or all(word in shelter.label.lower() for word in words):
        return shelter.label
    hidden = ", ".join(words) if len(words) <= _MOST_NAMED_PARTS else f"{len(shelter.parts)} parts"
    return f"{shelter.label} · {hidden}"
