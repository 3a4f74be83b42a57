"""Engaged pairs on the map: full links with arrowheads and a badge, or thin pale ties."""

from __future__ import annotations

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import product

from pygame import Rect, Surface, Vector2

from game.core.display.overlays import Hold
from game.ui import theme
from game.ui.board.camera import Camera
from game.ui.board.drawing.badges import hold_badge
from game.ui.board.drawing.strokes import Offset, Pen, course_through, curve, inked, snapped, sprite_around
from game.ui.board.tokens import Token
from game.ui.figures.art import BlitBatch, Sprite, moved
from game.ui.scenery import Geometry
from game.ui.theme import Colour

_STEPS = 32
_BOWS = (0, 12, -12, 22, -22, 31, -31)
"""How far to one side the middle of a link may be. Lengths are in the units of the art."""
_BADGE_STEPS: tuple[int, ...] = (16, 9, 23)
"""Where along a link its badge may lie. On a one-way link it keeps away from the arrowhead."""
_RIM, _FEET = Vector2(28, 18), Vector2(11, 9)
"""A link ends at a base's rim, or between neighbours at the figure's feet."""
_ROOMY = 125
_MIDWAY = (0.42, 0.58)
_BADGE, _SMALL_BADGE, _SMALLEST_BADGE = 23, 17, 18
_HEAD, _SHAFT = 14, 5.5
_TIE = Pen(theme.TEXT, 1.2, under=0.35, opacity=0.8)


@dataclass(frozen=True)
class Arrows:
    """What a link says. Its first fighter has the better of it, unless the hold is even."""

    hold: Hold
    side: int
    forth: Colour | None
    back: Colour | None
    """The colour of whoever can strike that way, if anyone can."""


@dataclass(frozen=True)
class DrawnLink:
    arrows: Arrows
    badge: Surface
    badge_rect: Rect
    """The badge is drawn later, over all the links."""
    course: Sequence[Vector2]


def standing_between(first: Token, second: Token, tokens: Iterable[Token], geometry: Geometry) -> list[Token]:
    """Whom a straight line from one to the other passes over."""
    passed = {geometry.nearest((*first.place.lerp(second.place, share),)) for share in _MIDWAY}
    passed.difference_update(first.fighter.cells, second.fighter.cells)
    return (
        [each for each in tokens if each.fighting and not passed.isdisjoint(each.fighter.cells)]
        if passed
        else []
    )


def draw_tie(surface: BlitBatch, camera: Camera, first: Token, second: Token, hold: Hold) -> None:
    start, scale = first.foot(camera), camera.art_scale
    if any(end := snapped((second.foot(camera) - start) / scale)):
        _tie(end, hold, first.bulk, second.bulk, scale).draw(surface, start)


def draw_link(
    surface: BlitBatch,
    camera: Camera,
    first: Token,
    second: Token,
    arrows: Arrows,
    taken: Sequence[Rect],
    *,
    small: bool,
    screened: bool,
) -> DrawnLink:
    """It bows to wherever the `taken` places hide least of it.

    One that is `screened` by a bystander, who is drawn faint, runs straight with its badge before them.
    """
    start, scale = first.foot(camera), camera.art_scale
    end = snapped((second.foot(camera) - start) / scale)
    badge = hold_badge(
        arrows.hold, arrows.side, max(round((_SMALL_BADGE if small else _BADGE) * scale), _SMALLEST_BADGE)
    )
    if not any(end):
        return DrawnLink(arrows, badge, badge.get_rect(center=start), [start])

    def hidden(way: tuple[int, int]) -> float:
        bow, step = way
        course = _course(end, bow)
        rect = badge.get_rect(center=start + course[step] * scale)
        covered = sum(math.prod(rect.clip(other).size) for other in rect.collideobjectsall(list(taken)))
        buried = sum(Rect(start + point * scale, (1, 1)).collidelist(taken) >= 0 for point in course[7:26:3])
        return covered / scale**2 + 22 * buried + 1.5 * abs(bow) + 12 * abs(step - steps[0])

    apart, near = (_BADGE_STEPS, (16,)) if arrows.back else (_BADGE_STEPS[:2], (14,))
    steps = apart if math.hypot(*end) > _ROOMY else near
    bow, step = (0, _BADGE_STEPS[1]) if screened else min(product(_BOWS, steps), key=hidden)
    link_sprite(end, bow, step, arrows, (first.bulk, second.bulk), scale).draw(surface, start)
    course = [start + point * scale for point in _course(end, bow)]
    return DrawnLink(arrows, badge, badge.get_rect(center=course[step]), course)


@lru_cache(maxsize=256)
def _course(end: Offset, bow: int) -> list[Vector2]:
    way = Vector2(end)
    aside = max(way.rotate(90), way.rotate(-90), key=lambda normal: (round(normal.y), normal.x)).normalize()
    return curve(Vector2(), way / 2 + aside * 2 * bow, way, _STEPS)


def _outside(points: Sequence[Vector2], centre: Vector2, radii: Vector2) -> list[Vector2]:
    """Those of the points that are clear of an ellipse, and in any case the first two."""
    clear = (point for point in points[2:] if ((point - centre).elementwise() / radii).length() >= 1)
    return [*points[:2], *clear]


@lru_cache(maxsize=96)
def link_sprite(
    end: Offset, bow: int, step: int, arrows: Arrows, bulks: tuple[float, float], scale: float
) -> Sprite:
    """From the origin, without its badge, which belongs `step` of the way along."""
    course = _course(end, bow)
    # A half that is short runs on to the figure's feet, or the badge would hide its arrowhead.
    roomy, roomy_back = (
        math.hypot(*end) * steps / _STEPS > _ROOMY * sum(bulks) / 4 for steps in (_STEPS - step, step)
    )
    tight = _FEET if abs(end[1]) < _FEET.y and abs(bow) < _RIM.y else _RIM.lerp(_FEET, 0.4)
    forth = _outside(course[step:], course[-1], (_RIM if roomy else tight) * bulks[1])
    back = _outside(course[step::-1], course[0], (_RIM if roomy_back else tight) * bulks[0])
    inside, barrier = arrows.hold is Hold.INSIDE, ""
    if arrows.hold is Hold.KEEPS_OFF and roomy:
        forth = _outside(forth, forth[-1], Vector2(4))
        barrier = _barrier(forth[-1], forth[-1] - forth[-2], 13, Pen(theme.WHITE, 3, under=1))
        forth = _outside(forth, forth[-1], Vector2(3.5))
    plain = arrows.forth or arrows.back or theme.BONE
    halves = (
        _arrow(back, arrows.back or plain, (0.75 if inside else 1) * bool(arrows.back)),
        _arrow(forth, arrows.forth or plain, (1.25 if inside else 1) * bool(arrows.forth)),
    )
    return sprite_around(course, barrier + "".join(halves), 20, scale)


def _arrow(points: Sequence[Vector2], colour: Colour, size: float) -> str:
    """A shaft along the points, with a head of that size on the last unless it is 0."""
    tip = points[-1]
    shaft = _outside(points, tip, Vector2(0.7 * _HEAD * size)) if size else points
    markup = inked(course_through(shaft), Pen(colour, _SHAFT * (size or 0.8), under=1), 1)
    if not size:
        return markup
    head = f'<path d="M0 0L{-_HEAD} -8.5L{3 - _HEAD} 0L{-_HEAD} 8.5Z" fill="{colour}" '
    head += f'stroke="{theme.INK}" stroke-width="1.6"/>'
    angle = (tip - shaft[-1] or tip - points[0]).as_polar()[1]
    return markup + moved(head, f"translate({tip.x} {tip.y}) rotate({angle}) scale({size})")


def _barrier(at: Vector2, way: Vector2, half: float, pen: Pen) -> str:
    """An arc across the way, which cups whoever is held off."""
    arc = inked(f"M{0.45 * half} {-half}Q{-0.3 * half} 0 {0.45 * half} {half}", pen, 1)
    return moved(arc, f"translate({at.x} {at.y}) rotate({way.as_polar()[1]})")


@lru_cache(maxsize=192)
def _tie(end: Offset, hold: Hold, first_bulk: float, second_bulk: float, scale: float) -> Sprite:
    course = _course(end, 0)
    line = _outside(_outside(course, course[-1], _RIM * second_bulk)[::-1], course[0], _FEET * first_bulk)
    markup = inked(course_through([line[0], line[-1]]), _TIE, 1)
    if hold is Hold.KEEPS_OFF:
        markup += _barrier(line[0], course[-1], 7, _TIE)
    return sprite_around(course, markup, 10, scale)


def tie_sprite(end: Offset, scale: float) -> Sprite:
    return _tie(end, Hold.EVEN, 0.01, 0.01, scale)
