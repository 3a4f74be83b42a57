"""A fighter on the map: its base, figure, health bar and condition markers."""

from __future__ import annotations

import math
from copy import copy
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from functools import lru_cache

import pygame
from pygame import Rect, Vector2

from game.core.display.view import FighterView, Stance, Tone
from game.core.fighter import Status
from game.ui import theme
from game.ui.board.camera import Camera
from game.ui.board.drawing.labels import pill
from game.ui.board.drawing.strokes import Pen, course_through, inked
from game.ui.figures.art import BlitBatch, Sprite, moved
from game.ui.figures.doll import Doll, Pose
from game.ui.figures.sprites import dimmed_sprite, figure_sprite, ghost_sprite, shadow_sprite

FOOT = 17
"""How far below the middle of its cell a figure stands, in the units of the art."""
TONES = {Tone.GOOD: theme.GOOD, Tone.NEUTRAL: theme.BONE, Tone.WARNING: theme.WARNING, Tone.BAD: theme.BAD}

_BASES = (
    [Vector2(30 * math.cos(i * math.tau / 32), 17 * math.sin(i * math.tau / 32)) for i in range(32)],
    [Vector2(corner) for corner in ((-35, 0), (0, -20), (35, 0), (0, 20))],
    [Vector2(corner) for corner in ((-25, -14), (25, -14), (30, 15), (-30, 15))],
    [Vector2(corner) for corner in ((-34, 0), (-18, -16), (18, -16), (34, 0), (18, 16), (-18, 16))],
)
"""By side: round, diamond, square and hexagonal."""
_BULKS = {3: 1.5, 4: 1.75, 7: 2.3, 9: 2.6}
"""By the number of cells filled."""
_SQUASH = 0.57
_FIGURE_SCALE, _BASE_SCALE = 0.72, 0.68
_FLYING_HEIGHT = 24
_FAINT = 0.55
_MOST_MARKERS = 2
_DIMMED_BASE = 0.35


class Rim(Enum):
    """The ring round a base."""

    ACTING = auto()
    TARGET = auto()
    CHOSEN = auto()
    """The target that is pointed at."""


@dataclass
class Token:
    fighter: FighterView
    side: int
    place: Vector2
    """The middle of its cells, on the map."""
    heading: Vector2
    leftward: bool = False
    pose: Pose | None = None
    tilt: int = 0
    nudge: Vector2 = field(default_factory=Vector2)
    """How far the figure is off its base, in the units of the art."""
    flash: float = 0
    opacity: float = 1
    health: float = 1
    ghost: bool = False
    dimmed: bool = False
    """A bystander to whatever the overlays are about."""
    see_through: bool = False
    """A full link passes behind it."""
    rim: Rim | None = None
    _dressed: tuple[object, Doll] | None = field(default=None, init=False, repr=False, compare=False)

    def __post_init__(self) -> None:
        cells = len(self.fighter.cells)
        self.bulk = 1 if cells == 1 else _BULKS.get(cells, math.sqrt(cells))
        """How many times a person's size its base is."""

    @property
    def fighting(self) -> bool:
        return self.fighter.status is Status.FIGHTING

    @property
    def doll(self) -> Doll:
        """The same object for as long as it can be, since that is what finds its sprites quickest."""
        wanted = self.fighter, self.side, self.pose, self.tilt
        if not self._dressed or self._dressed[0] != wanted:
            self._dressed = wanted, self._new_doll()
        return self._dressed[1]

    def _new_doll(self) -> Doll:
        figure = self.fighter.figure
        if self.pose and self.fighting:
            return Doll(figure, self.fighter.name, self.side, self.fighter.status, self.pose, self.tilt)
        pose = Pose.GUARD if figure.stance is Stance.GUARDING else Pose.READY
        return Doll(figure, self.fighter.name, self.side, self.fighter.status, pose)

    def lit(self, rim: Rim | None, *, dimmed: bool = False) -> Token:
        twin = copy(self)
        twin.rim, twin.dimmed = rim, dimmed
        return twin

    def turn_to(self, point: Vector2) -> None:
        """Face a point of the map, and point the weapon up or down at it."""
        way = point - self.place
        if way:
            self.heading = way.normalize()
            self.leftward = way.x < 0 if abs(self.heading.x) > 0.1 else self.leftward
            self.tilt = 15 * round(min(max(math.degrees(math.atan2(way.y, abs(way.x))), -45), 45) / 15)

    def foot(self, camera: Camera) -> Vector2:
        foot = self.place * camera.zoom + camera.origin
        foot.y += FOOT * self.bulk * camera.art_scale
        return foot

    def body(self, camera: Camera) -> Rect:
        """Where the figure and its base are in the window, without its weapon."""
        scale, doll = camera.art_scale * self.bulk, self.doll
        low = doll.fallen or doll.figure.stance is Stance.PRONE
        height = (28 if doll.fallen else 18) if low else 70 if doll.figure.mount else 42 if doll.beast else 56
        width = 60 if low or doll.beast or doll.figure.mount else 44
        foot = self.foot(camera)
        top = foot.y - height * scale - self._lift * camera.art_scale
        if doll.beast and not low:
            top = figure_sprite(doll, self._scale(camera), self.leftward).rect(foot).top
            top -= self._lift * camera.art_scale
        return Rect(foot.x - width * scale / 2, top, width * scale, foot.y + 16 * scale - top)

    def trunk(self, camera: Camera) -> Rect:
        """The part of `body` that hides whatever lies behind it."""
        body = self.body(camera)
        return Rect(body.x + 0.18 * body.width, body.y, 0.64 * body.width, self.foot(camera).y - body.y)

    def is_near(self, on_map: Vector2, cell_size: float) -> bool:
        return self.place.distance_to(on_map) < 1.2 * self.bulk * cell_size

    def covers(self, camera: Camera, pos: pygame.typing.Point) -> bool:
        """Whether the figure itself is under a point of the window."""
        near = self.is_near(camera.to_map(pos), camera.geometry.cell_size)
        if not (near and self.body(camera).collidepoint(pos)):
            return False
        sprite = figure_sprite(self.doll, self._scale(camera), self.leftward)
        rect = sprite.rect(self._stand(camera))
        return (
            rect.collidepoint(pos)
            and sprite.surface.get_at((int(pos[0]) - rect.x, int(pos[1]) - rect.y)).a > 0
        )

    def draw_base(self, surface: BlitBatch, camera: Camera) -> None:
        foot, scale = self.foot(camera), camera.art_scale * self.bulk * _BASE_SCALE
        if self.fighting:
            angle = 15 * round(self.heading.as_polar()[1] / 15)
            base = base_sprite(
                self.side, scale, angle, self.ghost or self.fighter.hidden, self.rim, self.dimmed
            )
            base.draw(surface, foot, self.opacity)
        if not self.ghost and not self.doll.fallen:
            shadow_sprite(self.doll, self._scale(camera), self.leftward).draw(surface, foot, self.opacity)

    def draw_figure(self, surface: BlitBatch, camera: Camera) -> None:
        sprite = (ghost_sprite if self.ghost else dimmed_sprite if self.dimmed else figure_sprite)(
            self.doll, self._scale(camera), self.leftward
        )
        if self.flash > 0:
            lit = sprite.surface.copy()
            lit.fill(pygame.Color("black").lerp("#ff9070", self.flash), special_flags=pygame.BLEND_RGB_ADD)
            sprite = Sprite(lit, sprite.offset)
        sprite.draw(
            surface,
            self._stand(camera),
            self.opacity * (_FAINT if self.fighter.hidden or self.see_through else 1),
        )

    def draw_signs(self, surface: BlitBatch, camera: Camera) -> None:
        """Its health and its gravest conditions, of which a bystander shows one."""
        if self.ghost or self.opacity < 1:
            return
        scale, foot = camera.art_scale, self.foot(camera)
        bar = _health_bar(self.side, round(self.health, 2), scale * _BASE_SCALE, self.bulk)
        bar.draw(surface, foot + Vector2(0, 11 * self.bulk * scale))
        markers = [(condition.icon, TONES[condition.tone]) for condition in self.fighter.sheet.conditions]
        if self.fighter.hidden:
            markers.insert(0, ("eye-off", theme.BONE))
        if not markers:
            return
        behind = (19 if self.leftward else -19) * self.bulk * scale
        shoulder = Vector2(foot.x + behind, min(self.body(camera).top + 12 * scale, foot.y - 26 * scale))
        for place, (icon, colour) in enumerate(markers[: 1 if self.dimmed else _MOST_MARKERS]):
            badge = pill("", icon, colour, max(0.62 * scale, 0.58))
            surface.blit(badge, badge.get_rect(center=shoulder + Vector2(0, place * badge.height)).topleft)

    def draw_dying(self, surface: BlitBatch, camera: Camera, *, beneath: bool) -> None:
        """A heart on a fallen body. It is smaller and off to the side if the body lies `beneath` someone."""
        conditions = self.fighter.sheet.conditions if self.fighter.status is Status.DOWN else ()
        if any(condition.id == "dying" for condition in conditions):
            scale = camera.art_scale
            aside = Vector2(28, -10) if beneath else Vector2(0, -22)
            badge = dying_badge(max((0.5 if beneath else 0.75) * scale, 0.6))
            badge.draw(surface, self.foot(camera) + aside * self.bulk * scale)

    @property
    def _lift(self) -> float:
        return _FLYING_HEIGHT if self.fighter.figure.stance is Stance.FLYING and self.fighting else 0

    def _scale(self, camera: Camera) -> float:
        return _FIGURE_SCALE * camera.art_scale * self.bulk ** (0.85 if self.fighter.figure.mount else 1)

    def _stand(self, camera: Camera) -> Vector2:
        return self.foot(camera) + (self.nudge - Vector2(0, self._lift)) * camera.art_scale


@lru_cache(maxsize=256)
def base_sprite(
    side: int, scale: float, angle: int, dashed: bool = False, rim: Rim | None = None, dimmed: bool = False
) -> Sprite:
    """The side's shape, with a notch that shows the facing."""
    corners = _BASES[side % len(_BASES)]
    ring = [*corners, corners[0]]
    colour, course = (
        theme.mix(theme.side_colour(side), theme.INK, _DIMMED_BASE * dimmed),
        course_through(ring),
    )
    markup = ""
    if rim is Rim.ACTING:
        markup += "".join(
            f'<ellipse rx="{across}" ry="{0.66 * across}" fill="{theme.BRIGHT_GOLD}" fill-opacity=".09"/>'
            for across in range(42, 64, 4)
        )
    if rim:
        around = course_through([corner * (1 + 7.5 / corner.length()) for corner in ring]) + "Z"
        pen = Pen(theme.BRIGHT_GOLD if rim is Rim.ACTING else theme.WHITE, 4.4, under=1)
        markup += inked(around, replace(pen, width=6, glow=theme.WHITE) if rim is Rim.CHOSEN else pen, 1)
    markup += f'<path d="{course}Z" fill="{theme.side_shade(side)}" fill-opacity="{0.3 if dashed else 0.9}"/>'
    if dashed:
        markup += inked(course_through(ring, 10), Pen(theme.WHITE, 2), 1)
    else:
        markup += inked(course + "Z", Pen(colour, 3, under=1), 1)
        markup += moved(
            f'<path d="M19 -8L29 0L19 8Z" fill="{colour}"/>', f"scale(1 {_SQUASH}) rotate({angle})"
        )
    return Sprite.of(markup, (-64, -44, 128, 88), scale).cropped()


@lru_cache(maxsize=16)
def dying_badge(scale: float) -> Sprite:
    """A pale heart with a failing pulse, which stands out from a grey body."""
    heart = "M0 10C-16 -1 -10 -14 0 -6C10 -14 16 -1 0 10Z"
    markup = inked(heart, Pen(theme.WHITE, 2.4, under=1), 1) + f'<path d="{heart}" fill="{theme.BAD}"/>'
    markup += f'<path d="M-8 -1H-4L-2 -4L1 4L3 -1H8" fill="none" stroke="{theme.INK}" stroke-width="1.7"/>'
    return Sprite.of(markup, (-15, -14, 30, 28), scale)


@lru_cache(maxsize=256)
def _health_bar(side: int, health: float, scale: float, bulk: float) -> Sprite:
    half = 18 * bulk
    colour = theme.side_colour(side)
    filled = 2 * half * min(max(health, 0), 1)
    markup = (
        f'<rect x="{-half - 1.5}" y="-3.8" width="{2 * half + 3}" height="7.6" rx="3.8" fill="{theme.INK}"/>'
        f'<rect x="{-half}" y="-2.3" width="{2 * half}" height="4.6" rx="2.3" fill="#5c2428"/>'
        f'<rect x="{-half}" y="-2.3" width="{filled}" height="4.6" rx="2.3" fill="{colour}"/>'
    )
    return Sprite.of(markup, (-half - 2, -4, 2 * half + 4, 8), scale)
