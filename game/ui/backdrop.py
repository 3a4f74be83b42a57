"""Still pictures of a battlefield, for behind the menus and for a scenario's preview."""

from __future__ import annotations

from dataclasses import replace
from functools import lru_cache

import pygame

from game.api import Match
from game.core.display.view import View
from game.core.setup import Setup
from game.ui.board import BoardView
from game.ui.scenery import scenery_for
from game.ui.scenery.paintings import QUEUE
from game.ui.widgets.canvas import Canvas

_BLUR_COARSENESS = 8
_DUSK = (92, 100, 122)


@lru_cache(maxsize=1)
def opening_view(setup: Setup) -> View:
    return replace(Match.begin(setup, {}, seed=0).vantage(None).view(), order=())


def field_picture(setup: Setup, size: tuple[int, int]) -> pygame.Surface:
    """The whole map with everybody where they start, as an onlooker would see it."""
    return _field_picture(setup, size, QUEUE.finished)


@lru_cache(maxsize=3)
def _field_picture(setup: Setup, size: tuple[int, int], _paintings: int) -> pygame.Surface:
    picture, board = pygame.Surface(size), BoardView(setup)
    board.camera.area = board.camera.window = picture.get_rect()
    board.show(opening_view(setup))
    board.camera.frame(())
    board.draw(picture, None)
    return picture


@lru_cache(maxsize=2)
def _dusk(setup: Setup, size: tuple[int, int], _paintings: int) -> pygame.Surface:
    ground = scenery_for(setup).picture
    crop = pygame.Rect((0, 0), size).fit(ground.get_rect())
    small = pygame.transform.smoothscale(ground.subsurface(crop), [n // _BLUR_COARSENESS + 1 for n in size])
    picture = pygame.transform.smoothscale(pygame.transform.box_blur(small, 1), size)
    picture.fill(_DUSK, special_flags=pygame.BLEND_RGB_MULT)
    return picture


def draw_backdrop(canvas: Canvas, setup: Setup) -> None:
    """A battlefield at dusk and out of focus."""
    canvas.surface.blit(_dusk(setup, canvas.surface.size, QUEUE.finished), (0, 0))
