"""Dolls as pictures, rasterised once for each size."""

from __future__ import annotations

from functools import lru_cache

import pygame

from game.core.display.view import FighterView, Figure
from game.core.fighter import Status
from game.ui import theme
from game.ui.figures.art import Sprite, moved, painted, pieces, rasterise
from game.ui.figures.doll import Doll, side_paints
from game.ui.figures.pictures import round_picture

_ROOM = (-140, -150, 280, 200)
"""Holds the tallest figure with the longest weapon, facing either way."""
_RIM = (255, 244, 220, 120)
_SHADOW = (8, 12, 24, 84)
_DIMMED = (190, 190, 198)
_GREYS = {Status.DEAD: (170, 8), Status.DOWN: (225, 14), Status.SURRENDERED: (255, 22)}
"""How much of its light a figure keeps, and how much is added to its shadows, out of 255."""
_SHADOW_SCALE = 0.3
"""A shadow is drawn small and enlarged, which blurs it for nothing."""


@lru_cache(maxsize=256)
def figure_sprite(doll: Doll, scale: float, leftward: bool = False) -> Sprite:
    drawing = moved(doll.drawing(), "scale(-1 1)") if leftward else doll.drawing()
    sprite = Sprite.of(drawing, _ROOM, scale).cropped()
    if doll.picture:
        x, y, radius = (measure * scale for measure in doll.medallion)
        disc, middle = round_picture(doll.picture, round(2 * radius)), (-x if leftward else x, y)
        sprite.surface.blit(disc, disc.get_frect(center=pygame.Vector2(middle) - sprite.offset))
    if doll.status not in _GREYS:
        return _rimmed(sprite)
    grey = _greyed(sprite.surface, *_GREYS[doll.status])
    if doll.fallen:
        drop = round(3 * scale)
        picture = pygame.Surface((grey.width + drop, grey.height + drop), pygame.SRCALPHA)
        picture.fblits([(_silhouette(grey, _SHADOW), (drop, drop)), (grey, (0, 0))])
        return Sprite(picture, sprite.offset)
    flag = Sprite.of(moved(doll.white_flag(), f"scale({-1 if leftward else 1} 1)"), _ROOM, scale)
    flag.surface.blit(grey, pygame.Vector2(sprite.offset) - flag.offset)
    return flag.cropped()


@lru_cache(maxsize=128)
def dimmed_sprite(doll: Doll, scale: float, leftward: bool = False) -> Sprite:
    """The figure as a bystander."""
    sprite = figure_sprite(doll, scale, leftward)
    picture = sprite.surface.copy()
    picture.fill(_DIMMED, special_flags=pygame.BLEND_RGB_MULT)
    return Sprite(picture, sprite.offset)


@lru_cache(maxsize=256)
def shadow_sprite(doll: Doll, scale: float, leftward: bool = False) -> Sprite:
    """The figure's shadow in a light from the upper left, with its feet at the origin."""
    small, factor = _small_shadow(doll, leftward), scale / _SHADOW_SCALE
    left, top = (round((measure - 0.5) * factor) for measure in small.offset)
    return Sprite(pygame.transform.smoothscale_by(small.surface, factor), (left, top))


@lru_cache(maxsize=256)
def _small_shadow(doll: Doll, leftward: bool) -> Sprite:
    cast = f"matrix({-1 if leftward else 1} 0 -.5 -.26 0 0)"
    small = Sprite.of(moved(doll.drawing(), cast), (-150, -20, 330, 70), _SHADOW_SCALE).cropped()
    padded = pygame.Surface((small.surface.width + 2, small.surface.height + 2), pygame.SRCALPHA)
    padded.blit(small.surface, (1, 1))
    return Sprite(_silhouette(padded, _SHADOW), (small.offset[0] - 1, small.offset[1] - 1))


@lru_cache(maxsize=32)
def ghost_sprite(doll: Doll, scale: float, leftward: bool = False) -> Sprite:
    """The figure as it would stand somewhere else."""
    sprite = figure_sprite(doll, scale, leftward)
    pale = sprite.surface.copy()
    colour = theme.side_colour(doll.side)
    pale.fill(theme.mix(colour, "#d0d0d0", 0.7), special_flags=pygame.BLEND_RGB_MULT)
    pale.fill(theme.mix(colour, "#000000", 0.76), special_flags=pygame.BLEND_RGB_ADD)
    return Sprite(pale, sprite.offset)


@lru_cache(maxsize=256)
def thing_sprite(file: str, name: str, scale: float, angle: int = 0) -> Sprite:
    """A weapon that nobody holds, or a prop."""
    plain = dict.fromkeys(side_paints(0), (theme.BONE, theme.OLD_GOLD))
    drawing = painted(moved(pieces(file)[name].markup, f"rotate({angle})"), plain)
    return _rimmed(Sprite.of(drawing, (-110, -110, 220, 220), scale).cropped())


def portrait(fighter: FighterView, side_index: int, size: int) -> pygame.Surface:
    """Head and shoulders on the side's colour, grey once out of the fight. The surface is shared."""
    out = fighter.status not in (Status.FIGHTING, Status.AWAITED)
    return doll_portrait(Doll(Figure(fighter.figure.look), fighter.name, side_index), size, out)


@lru_cache(maxsize=256)
def doll_portrait(doll: Doll, size: int, out: bool) -> pygame.Surface:
    card = '<rect width="40" height="40" rx="4" fill="url(#side-dark)"/>'
    picture = rasterise(painted(card, side_paints(doll.side)), (0, 0, 40, 40), size / 40)
    corners = _silhouette(picture, (255, 255, 255, 255))
    if doll.picture:
        picture.blit(pygame.transform.smoothscale(doll.picture, picture.size), (0, 0))
    else:
        drawing, (left, top, width) = doll.bust()
        picture.blit(rasterise(drawing, (left, top, width, width), size / width), (0, 0))
    picture.blit(corners, (0, 0), special_flags=pygame.BLEND_RGBA_MULT)
    return _greyed(picture, 185, 0) if out else picture


def _silhouette(picture: pygame.Surface, colour: tuple[int, int, int, int]) -> pygame.Surface:
    plain = picture.copy()
    coat = pygame.Surface(picture.size, pygame.SRCALPHA)
    coat.fill((255, 255, 255, 0))
    plain.blit(coat, (0, 0), special_flags=pygame.BLEND_RGBA_MAX)
    coat.fill(colour)
    plain.blit(coat, (0, 0), special_flags=pygame.BLEND_RGBA_MULT)
    return plain


def _rimmed(sprite: Sprite) -> Sprite:
    """A pale rim keeps a figure readable on any ground."""
    rim = _silhouette(sprite.surface, _RIM)
    picture = pygame.Surface((rim.width + 2, rim.height + 2), pygame.SRCALPHA)
    picture.fblits([(rim, (0, 1)), (rim, (2, 1)), (rim, (1, 0)), (rim, (1, 2)), (sprite.surface, (1, 1))])
    return Sprite(picture, (sprite.offset[0] - 1, sprite.offset[1] - 1))


def _greyed(picture: pygame.Surface, light: int, haze: int) -> pygame.Surface:
    grey = pygame.transform.grayscale(picture)
    grey.fill((light, light, light), special_flags=pygame.BLEND_RGB_MULT)
    grey.fill((haze, haze, haze), special_flags=pygame.BLEND_RGB_ADD)
    return grey
