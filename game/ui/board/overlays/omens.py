"""A foe's intent, in red: an arrow that ends where its run does, a line of aim, or the ground struck."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise

import pygame
from pygame import Rect, Vector2

from game.core.display.overlays import Omen
from game.ui import theme
from game.ui.board.animation.stage import Stage
from game.ui.board.camera import Camera
from game.ui.board.drawing import styles
from game.ui.board.drawing.areas import draw_area
from game.ui.board.drawing.labels import Label
from game.ui.board.drawing.strokes import (
    Offset,
    Pen,
    blit_stamps,
    course_through,
    curve,
    inked,
    snapped,
    sprite_around,
    stamps_along,
)
from game.ui.board.tokens import Token
from game.ui.figures.art import BlitBatch, Sprite, moved

_BRIGHT = "#ff6a50"
_RUN, _AIM = Pen(styles.RED, 9, under=1), Pen(_BRIGHT, 3, dashed=True, under=1)
_ROUND = Pen(_BRIGHT, 3.5, under=1)
_HALF_WIDTH, _HEAD, _TEXT, _SMALLEST_TEXT = 13, 32, 14, 14
"""In the units of the art, but the last in pixels."""
_STRAIGHT_ENOUGH = 0.6
"""How many cells a path may stray from the line between its ends, and still be drawn as that line."""
_STEEPEST_WORDS = 0.77
"""The sine of the angle."""
_RIM, _DASHES = 34, 33
_HEAD_SHAPE = (
    f'<path d="M0 0L{-_HEAD} -19L{5 - _HEAD} 0L{-_HEAD} 19Z" fill="{styles.RED}" '
    f'stroke="{theme.INK}" stroke-width="2.6"/>'
)
_BOWS, _CLEARANCE = (30, -30, 42, -42), 14


def omen_words(omen: Omen, name: str, *, likeliest: bool = False) -> str:
    return "Likeliest: " * likeliest + f"{name} {'will' if omen.under_way else 'can'} {omen.deed}"


class OmenPainter:
    """Draws omens under the figures, and gathers labels for those whose arrows have no room for words."""

    def __init__(
        self, surface: BlitBatch, camera: Camera, stage: Stage, links: Sequence[Vector2] = ()
    ) -> None:
        """`links` are points along the full links, from under which an arrow bows out."""
        self._links = links
        self.labels: list[Label] = []
        self.keep_clear: list[Rect] = []
        self._surface, self._camera, self._stage, self._tokens = surface, camera, stage, stage.tokens
        self._scale = camera.art_scale

    def draw(self, omen: Omen, *, likeliest: bool = False) -> None:
        actor, target = self._tokens.get(omen.actor), self._tokens.get(omen.target or "")
        if not actor:
            return
        camera, words = self._camera, omen_words(omen, actor.fighter.name, likeliest=likeliest)
        points = [actor.foot(camera), *(self._stage.moved(actor, cell).foot(camera) for cell in omen.path)]
        anchors = [points[0] + Vector2(0, 15 * actor.bulk * self._scale)]
        draw_area(self._surface, camera, omen.area, styles.DOOMED)
        if target and target is not actor:
            reticle(self._scale * target.bulk).draw(self._surface, target.foot(camera))
            if not omen.area:
                anchors = self._draw_aim(points[-1], target, bool(omen.path)) + anchors
        if omen.area:
            anchors = [Vector2(camera.point(cell)) for cell in omen.area]
        if points[-1] != points[0]:
            if self._draw_run(points, words):
                return
            anchors = _from_the_middle(points[1:])
        self.labels.append(Label(words, "", _BRIGHT, anchors, fill=styles.DEEP_RED))

    def _draw_aim(self, start: Vector2, target: Token, after_a_run: bool) -> list[Vector2]:
        """Chevrons from a run's end, or a dashed line. Gives back places along the line."""
        end, scale = target.foot(self._camera), self._scale
        end = end.move_towards(start, _RIM * target.bulk * scale)
        length, angle = (end - start).as_polar()
        if after_a_run and length < 2.5 * self._camera.cell_pixels:
            for along in range(14, round(length / scale) - 4, 20):
                _chevron(round(angle), scale).draw(self._surface, start.move_towards(end, along * scale))
            return []
        if length < self._camera.cell_pixels:
            return []
        if bowed := self._way_round_links(start, target.foot(self._camera)):
            rim = _RIM * target.bulk * scale
            return self._draw_bowed([point for point in bowed if point.distance_to(bowed[-1]) >= rim], _ROUND)
        steps = max(round(length / (2 * _DASHES * scale)), 1)
        points = [start.lerp(end, step / steps) for step in range(steps + 1)]
        blit_stamps(self._surface, stamps_along(points, _AIM, scale, closed=False))
        _head(round(angle), 0.55 * scale).draw(self._surface, end)
        return _from_the_middle(points[1:])

    def _draw_run(self, points: list[Vector2], words: str) -> bool:
        """Says whether the words are written on it."""
        start, end, scale = points[0], points[-1], self._scale
        way = (end - start).normalize()
        size = max(round(_TEXT * scale), _SMALLEST_TEXT)
        stray = max(abs(way.cross(point - start)) for point in points) / self._camera.cell_pixels
        if stray < _STRAIGHT_ENOUGH and (middle := self._room_for(words, size, start, end)):
            arrow = broad_arrow(snapped(end - start), words, size, round(start.distance_to(middle)), scale)
            arrow.draw(self._surface, start)
            self.keep_clear += [Rect(at, (0, 0)).inflate(60 * scale, 36 * scale) for at in points]
            return True
        if stray < _STRAIGHT_ENOUGH and (bowed := self._way_round_links(start, end)):
            self._draw_bowed(bowed, _RUN)
            return False
        if stray < _STRAIGHT_ENOUGH:
            points = [start.lerp(end, step / (len(points) - 1)) for step in range(len(points))]
        neck = end.move_towards(points[-2], 0.6 * _HEAD * scale)
        blit_stamps(self._surface, stamps_along([*points[:-1], neck], _RUN, scale, closed=False))
        _head(round((end - points[-2]).as_polar()[1]), 0.8 * scale).draw(self._surface, end)
        self.keep_clear.append(Rect(neck, (0, 0)).inflate(30 * scale, 30 * scale))
        return False

    def _way_round_links(self, start: Vector2, end: Vector2) -> list[Vector2]:
        """The clearest bow, if most of the straight line lies under a link."""

        def under_links(course: Sequence[Vector2]) -> int:
            near = _CLEARANCE * self._scale
            return sum(any(point.distance_to(each) < near for each in self._links) for point in course[4:13])

        middle = (start + end) / 2
        if not self._links or under_links(curve(start, middle, end, 16)) < 5:
            return []
        aside = (end - start).normalize().rotate(90) * 2 * self._scale
        trunks = [token.trunk(self._camera) for token in self._tokens.values() if token.fighting]
        return min(
            (curve(start, middle + aside * bow, end, 16) for bow in _BOWS),
            key=lambda course: (
                2 * under_links(course)
                + sum(Rect(point, (1, 1)).collidelist(trunks) >= 0 for point in course[3:14])
            ),
        )

    def _draw_bowed(self, points: Sequence[Vector2], pen: Pen) -> list[Vector2]:
        """Gives back places along it."""
        course = tuple(snapped((point - points[0]) / self._scale) for point in points)
        _bowed_arrow(course, pen, self._scale).draw(self._surface, points[0])
        return _from_the_middle(points[1:])

    def _room_for(self, words: str, size: int, start: Vector2, end: Vector2) -> Vector2 | None:
        """The middle of a stretch of the arrow, near its head, that is in view and behind no figure."""
        way, width = (end - start).normalize(), theme.text(words, size, theme.WHITE, "bold").width
        if abs(way.y) > _STEEPEST_WORDS:
            return None
        bodies = [t.body(self._camera).inflate(0, size) for t in self._tokens.values() if not t.doll.fallen]
        for back in range(round(_HEAD * self._scale), round(start.distance_to(end) - width), 20):
            last, first = end - way * back, end - way * (back + width)
            seen = self._camera.area.collidepoint(first) and self._camera.area.collidepoint(last)
            if seen and not any(body.clipline(first, last) for body in bodies):
                return (first + last) / 2
        return None


def _from_the_middle(points: Sequence[Vector2]) -> list[Vector2]:
    middle = (points[0] + points[-1]) / 2
    return sorted([*points, *((one + other) / 2 for one, other in pairwise(points))], key=middle.distance_to)


@lru_cache(maxsize=8)
def broad_arrow(end: Offset, words: str, size: int, words_at: int, scale: float) -> Sprite:
    """From the origin to `end`, in pixels, with the words' middle so far along it."""
    length, angle = Vector2(end).as_polar()
    half, neck = max(_HALF_WIDTH * scale, 0.75 * size), length - _HEAD * scale
    course = f"M0 {-half}H{neck}V{-1.9 * half}L{length} 0L{neck} {1.9 * half}V{half}H0Z"
    markup = (
        f'<path d="{course}" fill="{theme.INK}" stroke="{theme.INK}" stroke-width="{4.5 * scale}"/>'
        f'<path d="{course}" fill="{styles.RED}" stroke="#ffc0b0" stroke-width="{1.1 * scale}"/>'
    )
    sprite = sprite_around([Vector2(), Vector2(end)], moved(markup, f"rotate({angle})"), 2.5 * half, 1)
    text = theme.text(words, size, theme.WHITE, "bold")
    if tilt := (angle + 90) % 180 - 90:
        text = pygame.transform.rotozoom(text, -tilt, 1)
    sprite.surface.blit(text, text.get_rect(center=Vector2(end) * words_at / length - sprite.offset))
    return sprite


@lru_cache(maxsize=16)
def _bowed_arrow(course: tuple[Offset, ...], pen: Pen, scale: float) -> Sprite:
    points = [*map(Vector2, course)]
    tip = points[-1]
    shaft = [point for point in points if point.distance_to(tip) > 0.4 * _HEAD] or points[:1]
    head = moved(
        _HEAD_SHAPE, f"translate({tip.x} {tip.y}) rotate({(tip - shaft[-1]).as_polar()[1]}) scale(.6)"
    )
    return sprite_around(points, inked(course_through(shaft), pen, 1) + head, 16, scale)


@lru_cache(maxsize=32)
def _head(angle: int, scale: float) -> Sprite:
    """Its tip is at the origin."""
    return Sprite.of(moved(_HEAD_SHAPE, f"rotate({angle})"), (-40, -40, 80, 80), scale)


@lru_cache(maxsize=32)
def _chevron(angle: int, scale: float) -> Sprite:
    chevron = inked("M-4 -9L4 0L-4 9", Pen(_BRIGHT, 3.2, under=1), 1)
    return Sprite.of(moved(chevron, f"rotate({angle})"), (-14, -14, 28, 28), scale)


@lru_cache(maxsize=16)
def reticle(scale: float) -> Sprite:
    """Four arcs round the base of whoever it is meant for."""
    arcs = (
        [Vector2(_RIM, 0).rotate(start + turn) for turn in range(0, 61, 10)] for start in (15, 105, 195, 285)
    )
    course = "".join("M" + "L".join(f"{x:.1f} {0.66 * y:.1f}" for x, y in arc) for arc in arcs)
    return Sprite.of(inked(course, Pen(_BRIGHT, 3, under=1), 1), (-40, -28, 80, 56), scale)
