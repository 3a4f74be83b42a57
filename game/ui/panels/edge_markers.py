"""A small face at the edge of the clear map for each fighter who is off the window or under a panel."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache, partial
from itertools import product

from pygame import Rect, Surface, Vector2

from game.core.display.view import FighterView
from game.ui import theme
from game.ui.board import BoardView
from game.ui.board.clearings import clearings
from game.ui.board.tokens import Token
from game.ui.figures import portrait
from game.ui.figures.art import moved, rasterise
from game.ui.widgets import shapes
from game.ui.widgets.canvas import Canvas
from game.ui.widgets.input_state import Spot, Tip

_SIZE, _FACE = 56, 26
"""With room for the arrowhead, and without."""
_SLIDES = sorted(product(range(-6, 7), repeat=2), key=lambda slide: math.hypot(*slide))
"""In halves of a marker, the shortest first."""
_MOST_NAMED = 6


@dataclass
class EdgeMarker:
    rect: Rect
    """In pixels."""
    toward: tuple[int, int]
    tokens: list[Token]
    """Fighters of one side who lie the same way share a marker. The nearest is first."""


def edge_markers(board: BoardView, window: Rect, panels: Sequence[Rect], size: int) -> list[EdgeMarker]:
    """Each as near to its fighter as it can be without covering a panel, a fighter or another marker."""
    bodies = board.bodies()
    hidden = [
        (token, body) for token, body in bodies if not window.contains(body) or body.collidelist(panels) >= 0
    ]
    clear = [each for each in clearings(window, panels) if min(each.size) >= size] if hidden else []
    if not clear:
        return []
    wanted = [(*_nearest_place(body, clear, size), token, body) for token, body in hidden]
    taken, markers, homes = [body for _, body in bodies], list[EdgeMarker](), list[Rect]()
    for _, home, token, body in sorted(wanted, key=lambda each: each[0]):
        near = (markers[index] for index in home.collidelistall(homes))
        if shared := next((each for each in near if each.tokens[0].side == token.side), None):
            shared.tokens.append(token)
            continue
        rect = next((place for place in _places(home, clear) if place.collidelist(taken) < 0), home)
        markers.append(EdgeMarker(rect, body.center, [token]))
        homes.append(home.inflate(size, size))
        taken.append(rect)
    return markers


def _nearest_place(body: Rect, clear: Sequence[Rect], size: int) -> tuple[float, Rect]:
    """And how far that is."""
    over, middle = Rect(body.centerx - size // 2, body.centery - size // 2, size, size), Vector2(body.center)
    places = [over.clamp(each) for each in clear]
    distances = [middle.distance_to(place.center) for place in places]
    return min(distances), places[distances.index(min(distances))]


def _places(home: Rect, clear: Sequence[Rect]) -> Iterator[Rect]:
    for x, y in _SLIDES:
        place = home.move(x * home.width // 2, y * home.height // 2)
        if any(each.contains(place) for each in clear):
            yield place


def draw_edge_markers(
    canvas: Canvas, board: BoardView, panels: Sequence[Rect], look_at: Callable[[FighterView], None]
) -> list[Rect]:
    """The `panels` are in pixels, and so are the places that it gives back."""
    markers = edge_markers(board, canvas.surface.get_rect(), panels, canvas.px(_SIZE))
    for marker in markers:
        first, count = marker.tokens[0], len(marker.tokens)
        x, y = Vector2(marker.rect.center) / canvas.scale
        angle = 15 * round((Vector2(marker.toward) - marker.rect.center).as_polar()[1] / 15)
        canvas.picture(_pin(first.side, angle, canvas.scale), x, y)
        canvas.picture(portrait(first.fighter, first.side, canvas.px(_FACE)), x, y)
        canvas.picture(shapes.badge(canvas.px(11), first.side), x - _FACE / 2, y - _FACE / 2)
        if count > 1:
            canvas.picture(_number(count, canvas.scale), x + _FACE / 2 - 1, y + _FACE / 2 - 1)
        names = ", ".join([token.fighter.name for token in marker.tokens[:_MOST_NAMED]])
        more = f", and {count - _MOST_NAMED} more" * (count > _MOST_NAMED)
        place = Rect(x - _FACE / 2, y - _FACE / 2, _FACE, _FACE)
        tip = Tip(names + more, "Out of view. Click to look there.")
        canvas.add(Spot(f"_marker:{first.fighter.id}", place, partial(look_at, first.fighter), tip))
    return [marker.rect for marker in markers]


@lru_cache(maxsize=96)
def _pin(side: int, angle: int, scale: float) -> Surface:
    """A frame for the face, and an arrowhead that way."""
    paint, half = f'fill="{theme.side_colour(side)}" stroke="{theme.INK}" stroke-width="1.6"', _FACE / 2 + 2
    head = moved(f'<path d="M{_SIZE / 2 - 1} 0L10 -13V13Z" {paint}/>', f"rotate({angle})")
    frame = f'<rect x="{-half}" y="{-half}" width="{2 * half}" height="{2 * half}" rx="6" {paint}/>'
    return rasterise(head + frame, (-_SIZE / 2, -_SIZE / 2, _SIZE, _SIZE), scale)


@lru_cache(maxsize=32)
def _number(count: int, scale: float) -> Surface:
    picture = shapes.disc(round(18 * scale), theme.INK, theme.BONE).copy()
    figures = theme.text(str(count), round(12 * scale), theme.TEXT, "bold")
    picture.blit(figures, figures.get_rect(center=picture.get_rect().center))
    return picture
