"""The kinds of country, each with the function that draws a field of it.

Users' scenarios name fields by land and seed, so a released land must go on drawing what it drew: a test
holds that. Add another rather than change one.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from game.files.fields.lands import built, forts, rocky, watery, wild
from game.files.fields.sketch import Sketch


class Land(NamedTuple):
    title: str
    about: str
    """How a fight goes there."""
    draw: Callable[[Sketch], None]


LANDS = {
    "ford": Land("Ford", "A deep river, with a slow ford and a narrow bridge.", watery.ford),
    "forest": Land("Forest", "Glades and trails, with short sight and thickets to hide in.", wild.forest),
    "marsh": Land("Marsh", "Islands and boardwalks, with bad footing everywhere else.", watery.marsh),
    "snowy-pass": Land("Snowy pass", "A narrow way between a ledge and a drop.", rocky.snowy_pass),
    "village": Land("Village", "Streets, fences and houses with doors.", built.village),
    "ruin": Land("Ruin", "A raised hall of broken walls and pillars.", built.ruin),
    "cave": Land("Cave", "Chambers joined by tunnels and crawlways, with pits.", rocky.cave),
    "shore": Land("Shore", "Open sand between the sea and the dunes.", watery.shore),
    "moor": Land("Moor", "Room to ride and shoot, round a hill with standing stones.", wild.moor),
    "castle": Land("Castle", "Stone walls above a drop, with two gates and a postern.", forts.castle),
    "stockade": Land("Stockade", "A palisade on the beach, with two gates and a postern.", forts.stockade),
}
