"""The title's picture: two lines of fighters about to meet."""

from __future__ import annotations

from functools import lru_cache
from typing import NamedTuple

import pygame

from game.core.content import Look
from game.core.view import Figure
from game.ui.figures.doll import Doll, Pose
from game.ui.figures.sprites import figure_sprite, shadow_sprite
from game.ui.widgets.canvas import Canvas


class Extra(NamedTuple):
    figure: Figure
    pose: Pose
    inward: float
    """From its own edge of the window, as a share of the width."""
    down: float
    """Where its feet are, as a share of the height. The lower it stands, the larger it is."""


def _spearman(look: Look) -> Figure:
    return Figure(look, ("spear", "round-shield"))


_LINES = (
    (
        Extra(Figure(Look(garb="leather", head="long-hair", hair="blond"), ("bow",)), Pose.STRIKE, 0.07, 0.6),
        Extra(_spearman(Look(garb="mail", head="kettle")), Pose.READY, 0.21, 0.66),
        Extra(Figure(Look(garb="plate", head="great-helm"), ("longspear",)), Pose.READY, 0.06, 0.84),
        Extra(_spearman(Look(garb="mail", head="nasal")), Pose.GUARD, 0.19, 0.91),
    ),
    (
        Extra(Figure(Look(creature="ogre", garb="furs"), ("greatclub",)), Pose.READY, 0.09, 0.62),
        Extra(Figure(Look(garb="leather", head="hood"), ("dagger",)), Pose.READY, 0.23, 0.68),
        Extra(Figure(Look(garb="furs", head="horned", hair="red"), ("greataxe",)), Pose.READY, 0.08, 0.88),
        Extra(Figure(Look(creature="wolf")), Pose.READY, 0.25, 0.92),
    ),
)
_FIGURE_SCALE = 1 / 400
"""Per pixel of the window's width, for a figure at its foot."""


@lru_cache(maxsize=1)
def _lines(size: tuple[int, int]) -> pygame.Surface:
    picture = pygame.Surface(size, pygame.SRCALPHA)
    width, height = size
    for side, line in enumerate(_LINES):
        for place, extra in enumerate(line):
            doll = Doll(extra.figure, f"extra {side}{place}", side, pose=extra.pose)
            scale = min(width, height * 16 / 9) * _FIGURE_SCALE * extra.down
            feet = (width * abs(side - extra.inward), height * extra.down)
            for sprite in (shadow_sprite, figure_sprite):
                sprite(doll, scale, leftward=bool(side)).draw(picture, feet)
    return picture


def draw_title_art(canvas: Canvas) -> None:
    canvas.surface.blit(_lines(canvas.surface.size), (0, 0))
