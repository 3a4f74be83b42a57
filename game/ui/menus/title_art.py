"""The title's picture: two lines of fighters about to meet."""

from __future__ import annotations

from functools import lru_cache
from math import ceil
from typing import NamedTuple

import pygame

from game.core.content import Look
from game.core.display.view import Figure
from game.files.folders import ASSETS
from game.ui.figures.doll import Doll, Pose
from game.ui.figures.sprites import figure_sprite, shadow_sprite
from game.ui.theme import for_the_screen
from game.ui.widgets.canvas import Canvas

Light = tuple[int, int, int]


class TitleFigure(NamedTuple):
    figure: Figure
    pose: Pose
    inward: int
    """From its own side's edge of the landscape."""
    down: int
    """Where its feet are. The lower it stands, the larger it is."""


def _spearman(look: Look) -> Figure:
    return Figure(look, ("spear", "round-shield"))


_LINES = (
    (
        TitleFigure(
            Figure(Look(garb="leather", head="long-hair", hair="blond"), ("bow",)), Pose.STRIKE, 90, 690
        ),
        TitleFigure(_spearman(Look(garb="mail", head="kettle")), Pose.READY, 365, 700),
        TitleFigure(_spearman(Look(garb="plate", head="great-helm")), Pose.READY, 190, 800),
        TitleFigure(_spearman(Look(garb="mail", head="nasal")), Pose.GUARD, 340, 858),
    ),
    (
        TitleFigure(Figure(Look(creature="ogre", garb="furs"), ("greatclub",)), Pose.READY, 240, 690),
        TitleFigure(Figure(Look(garb="leather", head="hood"), ("dagger",)), Pose.READY, 420, 720),
        TitleFigure(
            Figure(Look(garb="furs", head="horned", hair="red"), ("greataxe",)), Pose.READY, 100, 840
        ),
        TitleFigure(Figure(Look(creature="wolf")), Pose.READY, 340, 858),
    ),
)
_LANDSCAPE = ASSETS / "ui" / "title.svg"
_WIDTH, _HEIGHT = 1600, 900
_VANISHING_HEIGHT, _DEPTH_PER_SCALE = 250, 235
_FAR_RANK = range(20, 600, 24)
_FAR_FEET, _FAR_SCALE = 578, 0.8
_EVENING, _SILHOUETTE = (255, 232, 208), (26, 28, 42)


def _stand(picture: pygame.Surface, doll: Doll, inward: int, down: int, size: float, light: Light) -> None:
    zoom = picture.width / _WIDTH
    feet = (abs(doll.side * _WIDTH - inward) * zoom, down * zoom)
    shadow_sprite(doll, size * zoom, bool(doll.side)).draw(picture, feet)
    figure = figure_sprite(doll, size * zoom, bool(doll.side))
    lit = figure.surface.copy()
    lit.fill(light, special_flags=pygame.BLEND_RGB_MULT)
    picture.blit(lit, figure.rect(feet))


@lru_cache(maxsize=1)
def _picture(size: tuple[int, int]) -> pygame.Surface:
    """It covers a window of this size, and may overhang it."""
    zoom = max(size[0] / _WIDTH, size[1] / _HEIGHT)
    picture = pygame.image.load_sized_svg(_LANDSCAPE, (ceil(_WIDTH * zoom) + 2, ceil(_HEIGHT * zoom) + 2))
    for side, line in enumerate(_LINES):
        soldier = Doll(Figure(Look(garb="mail"), ("longspear", "round-shield")), "", side)
        for inward in _FAR_RANK:
            _stand(picture, soldier, inward, _FAR_FEET + inward % 5, _FAR_SCALE, _SILHOUETTE)
        for place, extra in enumerate(line):
            doll = Doll(extra.figure, f"extra {side}{place}", side, pose=extra.pose)
            nearness = (extra.down - _VANISHING_HEIGHT) / _DEPTH_PER_SCALE
            _stand(picture, doll, extra.inward, extra.down, nearness, _EVENING)
    return for_the_screen(picture)


def draw_title_art(canvas: Canvas) -> None:
    picture = _picture(canvas.surface.size)
    canvas.surface.blit(picture, picture.get_rect(midbottom=canvas.surface.get_rect().move(0, 1).midbottom))
