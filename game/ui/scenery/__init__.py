"""The ground that a battle is fought on, as one picture. Nothing here needs a display."""

from game.files.tiled.geometry import Geometry
from game.ui.scenery.scenery import (
    Scenery,
    looks_alike,
    scenery_for,
    scenery_from_board,
    scenery_of,
    scenery_of_field,
)

__all__ = [
    "Geometry",
    "Scenery",
    "looks_alike",
    "scenery_for",
    "scenery_from_board",
    "scenery_of",
    "scenery_of_field",
]
