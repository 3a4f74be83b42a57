"""How each thing on the map is drawn. The overlays and their legends both read it here."""

from __future__ import annotations

from dataclasses import replace

import pygame

from game.core.display.view import Patch
from game.core.map.terrain import Cover
from game.ui import theme
from game.ui.board.drawing.areas import AreaStyle
from game.ui.board.drawing.strokes import Pen, Tint
from game.ui.theme import Colour

HOVER = AreaStyle(Tint(theme.WHITE, 0.14), Pen(theme.WHITE, 1.4, under=0.3), 3)
PLACE = AreaStyle(Tint(theme.GOLD, 0.25), Pen(theme.BRIGHT_GOLD, 2), 5)
OBJECTIVE = AreaStyle(Tint(theme.GOLD, 0.16), Pen(theme.GOLD, 2.6, dashed=True), 4)
FAINT_OBJECTIVE = AreaStyle(Tint(theme.GOLD, 0.1), Pen(theme.GOLD, 1.2, dashed=True, under=0.25), 4)
MARK = AreaStyle(Tint(theme.VIOLET, 0.18), Pen(theme.VIOLET, 1.6, dashed=True), 6)
RED, DEEP_RED = "#cc2e24", "#961c16"
"""A foe's intent, and nothing else."""
DOOMED = AreaStyle(Tint(RED, 0.2, hatch=0.5), Pen(RED, 2.4, under=0.9), 3)
PATCHES = {
    Patch.FIRE: AreaStyle(Tint("#5a1804", 0.55), Pen("#ff9a20", 1.6, glow="#ff5a10"), 2),
    Patch.WATER: AreaStyle(Tint("#2c86a8", 0.62), Pen("#d8f0f4", 1.8), 1),
    Patch.RUBBLE: AreaStyle(Tint("#3c3830", 0.35)),
}
PATH = Pen(theme.WHITE, 4.5, under=0.75)
COVER = {
    Cover.LOW: AreaStyle(Tint("#0c1430", 0.2)),
    Cover.HIGH: AreaStyle(Tint("#0c1430", 0.33)),
    Cover.FULL: AreaStyle(Tint("#080c1c", 0.48), Pen(theme.FAINT, 1, under=0.4), 1),
}


def _pale(colour: Colour) -> Colour:
    return theme.mix(colour, theme.WHITE, 0.45)


def _deep(side: int) -> Colour:
    """The side's colour at full saturation, which still shows when it is thin."""
    colour = pygame.Color(theme.side_colour(side))
    colour.hsva = colour.hsva[0], 90, 86, 100
    return f"#{colour.r:02x}{colour.g:02x}{colour.b:02x}"


def moves(side: int, *, faint: bool = False) -> AreaStyle:
    """It is faint while a preview or a melee has the eye."""
    colour = theme.side_colour(side)
    pen = Pen(_pale(colour), 1.4, under=0.3, opacity=0.75) if faint else Pen(_pale(colour), 2, glow=colour)
    return AreaStyle(Tint(theme.mix(colour, _deep(side), 0.5), 0.12), pen)


def reach(side: int, rank: int = 0) -> AreaStyle:
    """A faint wash. `rank` counts a fighter's weapons from the longest."""
    colour = theme.side_colour(side)
    return AreaStyle(
        Tint(colour, 0.15), Pen(_pale(colour), 0.8, dashed=bool(rank), under=0.08, opacity=0.5), 2 + 5 * rank
    )


def shot(side: int) -> Pen:
    return Pen(_pale(theme.side_colour(side)), 1.6, dashed=True, under=0.35)


def firing_range(side: int) -> AreaStyle:
    return AreaStyle(None, replace(shot(side), under=0.15, opacity=0.6), 7)


def threat(side: int) -> AreaStyle:
    colour = theme.side_colour(side)
    return AreaStyle(Tint(colour, 0.08, hatch=0.3), Pen(colour, 1.2, under=0.3), 3)


def foe_moves(side: int) -> AreaStyle:
    return AreaStyle(Tint(_deep(side), 0.16))
