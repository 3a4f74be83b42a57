"""What flies, flashes and floats over the figures while events play."""

from __future__ import annotations

import math
from dataclasses import dataclass
from functools import lru_cache

import pygame
from pygame import Rect, Surface, Vector2

from game.core.display.view import Patch
from game.ui import theme
from game.ui.board.camera import Camera
from game.ui.board.drawing import signs
from game.ui.board.tokens import FOOT, Token
from game.ui.figures.art import Sprite
from game.ui.figures.sprites import thing_sprite
from game.ui.theme import Colour

_FADE = 0.25
_DARKEST = 150


@dataclass
class Burst:
    place: Vector2
    """On the map."""
    colour: Colour
    age: float = 0
    life: float = 0.28

    def draw(self, surface: Surface, camera: Camera) -> None:
        share = self.age / self.life
        star = signs.burst(self.colour, round(camera.art_scale * (0.7 + share), 1) or 0.1)
        star.draw(surface, camera.to_window(self.place), 2 - 2 * share)


@dataclass
class Callout:
    token: Token
    words: str
    colour: Colour
    size: int = 20
    rises: bool = True
    age: float = 0
    life: float = 1.25

    def draw(self, surface: Surface, camera: Camera, scale: float, taken: list[Rect]) -> None:
        """Goes above those already `taken`, so that the newest is drawn first and lowest."""
        sprite = _outlined(self.words, round(self.size * scale), self.colour)
        risen = 10 * scale * (1 - (1 - min(self.age / 0.35, 1)) ** 2) if self.rises else 0
        rect = sprite.surface.get_rect(center=self.token.body(camera).midtop - Vector2(0, risen))
        if camera.window.colliderect(rect):
            rect.clamp_ip(camera.area)
        while (hit := rect.collidelist(taken)) >= 0:
            rect.bottom = taken[hit].top
        taken.append(rect)
        sprite.draw(surface, rect.topleft, (self.life - self.age) / _FADE)


@dataclass
class Missile:
    art: str
    """A piece of weapons.svg, or nothing for a spell."""
    place: Vector2
    angle: float = 0

    def draw(self, surface: Surface, camera: Camera) -> None:
        if self.art:
            sprite = thing_sprite("weapons", self.art, camera.art_scale, 6 * round(self.angle / 6))
        else:
            sprite = signs.burst(theme.VIOLET, camera.art_scale * 0.8)
        sprite.draw(surface, camera.to_window(self.place))


@dataclass
class Banner:
    """News of the whole field, such as a new round or a rockslide."""

    words: str
    colour: Colour
    age: float = 0
    life: float = 1.6

    def draw(self, surface: Surface, camera: Camera, scale: float, taken: list[Rect]) -> None:
        sprite = _outlined(self.words, round(28 * scale), self.colour)
        rect = sprite.surface.get_rect(midtop=camera.area.midtop + Vector2(0, 14 * scale))
        while (hit := rect.collidelist(taken)) >= 0:
            rect.top = taken[hit].bottom
        taken.append(rect)
        sprite.draw(surface, rect.topleft, (self.life - self.age) / _FADE)


@dataclass
class Spotlight:
    """The rest of the field darkens round a moment."""

    middle: Vector2
    radius: float
    """Both on the map."""
    age: float = 0
    life: float = 1.3

    def draw(self, surface: Surface, camera: Camera) -> None:
        depth = round(_DARKEST * min(self.age / _FADE, (self.life - self.age) / _FADE, 1))
        hole = _pool_of_light(round(min(self.radius * camera.zoom, max(surface.size) / 3)))
        lit = hole.get_rect(center=camera.to_window(self.middle))
        shade = Surface(surface.size, pygame.SRCALPHA)
        shade.fill((0, 0, 0, depth))
        shade.blit(hole, lit, special_flags=pygame.BLEND_RGBA_MULT)
        surface.blit(shade, (0, 0))


@dataclass
class Flame:
    place: Vector2
    """On the map."""
    size: float = 1
    age: float = 0
    life: float = 1.1

    def draw(self, surface: Surface, camera: Camera) -> None:
        share = self.age / self.life
        size = round(self.size * (0.6 + 0.5 * math.sin(share * math.pi)), 1) * camera.art_scale
        foot = camera.to_window(self.place) + Vector2(0, (FOOT + 8) * camera.art_scale)
        thing_sprite("props", Patch.FIRE, size).draw(surface, foot, 3 - 3 * share)


Effect = Burst | Callout | Banner | Spotlight | Flame


@lru_cache(maxsize=2)
def _pool_of_light(radius: int) -> Surface:
    """Clear within the radius, and opaque from half as far again."""
    small = Surface((48, 48), pygame.SRCALPHA)
    small.fill((255, 255, 255, 255))
    for ring in range(8):
        pygame.draw.circle(small, (255, 255, 255, 32 * (7 - ring)), (24, 24), 23 - ring)
    return pygame.transform.smoothscale(small, (3 * radius, 3 * radius))


@lru_cache(maxsize=128)
def _outlined(words: str, size: int, colour: Colour) -> Sprite:
    dark, edge = theme.text(words, size, theme.INK, "bold"), max(size // 9, 2)
    picture = Surface((dark.width + 2 * edge, dark.height + 2 * edge), pygame.SRCALPHA)
    picture.fblits([(dark, Vector2(edge + 0.5, 0).rotate(30 * i) + Vector2(edge + 0.5)) for i in range(12)])
    picture.blit(theme.text(words, size, colour, "bold"), (edge, edge))
    return Sprite(Sprite(picture, (0, 0)).cropped().surface, (0, 0))
