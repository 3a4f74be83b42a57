"""The colours, fonts and icons that everything on screen shares."""

from functools import lru_cache
from pathlib import Path

import pygame
from fonticon_mdi7 import MDI7

from game.ui import lettering
from game.ui.lettering import drawn_line, load_font

Colour = str
"""`#rrggbb`: pygame and SVG both read it, and it can be a cache key."""

Weight = lettering.Weight

INK = "#10141b"
TEXT = "#f1ead8"
DIM = "#a9b0bc"
FAINT = "#747c8a"
WHITE = "#ffffff"
GOLD = "#e2c27c"
BRIGHT_GOLD = "#ffe9a8"
OLD_GOLD = "#7d6a44"
BLUE = "#6cb8ff"
ORANGE = "#ffa040"
VIOLET = "#d29bff"
TEAL = "#5fe0c0"
GOOD = "#8fdc8a"
WARNING = "#ffd076"
BAD = "#ff7a66"
BONE = "#d9d2bd"
RULE = "#394050"
PANEL_TOP = "#252c39"
PANEL_BOTTOM = "#12161e"
PANEL_LINE = "#323846"
RAISED = "#2b3342"
EDGE = "#525c6e"

SIDE_COLOURS = (BLUE, ORANGE, VIOLET, TEAL)
SIDE_SHADES = ("#143a70", "#5a2608", "#40205e", "#0e4a40")

_UNKNOWN_ICON = "rhombus_medium"


def side_colour(side_index: int) -> Colour:
    return SIDE_COLOURS[side_index % len(SIDE_COLOURS)]


def side_shade(side_index: int) -> Colour:
    """The dark partner of a side's colour, for backgrounds."""
    return SIDE_SHADES[side_index % len(SIDE_SHADES)]


@lru_cache(maxsize=1024)
def mix(first: Colour, second: Colour, share_of_second: float) -> Colour:
    blend = pygame.Color(first).lerp(second, share_of_second)
    return f"#{blend.r:02x}{blend.g:02x}{blend.b:02x}"


@lru_cache(maxsize=1024)
def text(words: str, size: int, colour: Colour = TEXT, weight: Weight = "regular") -> pygame.Surface:
    """One line of text. The surface is shared: copy it before changing it.

    The title serif's 1 looks like I, so keep figures out of it.
    """
    return drawn_line(words, size, colour, weight)


def has_icon(name: str) -> bool:
    return name.replace("-", "_") in MDI7.__dict__


@lru_cache(maxsize=1024)
def icon(name: str, size: int, colour: Colour = TEXT) -> pygame.Surface:
    """A Material Design icon, cropped to its ink. A name that the font lacks gives a plain lozenge."""
    glyph = getattr(MDI7, name.replace("-", "_") if has_icon(name) else _UNKNOWN_ICON)[-1]
    picture = load_font(Path(MDI7.__font_file__), size).render(glyph, True, colour)
    return picture.subsurface(picture.get_bounding_rect()).copy()


def for_the_screen(picture: pygame.Surface) -> pygame.Surface:
    """The SVG loader's byte order is not the screen's, and would make every blit several times slower."""
    return picture.convert(pygame.Surface((1, 1), pygame.SRCALPHA))
