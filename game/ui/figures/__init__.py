"""Pictures of fighters: figures for the map, portraits and body diagrams."""

from game.ui.figures.bodies import BodyPicture, body_diagram
from game.ui.figures.sprites import portrait

__all__ = ["BodyPicture", "body_diagram", "portrait"]
