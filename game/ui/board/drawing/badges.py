"""One shape for each state of an engagement, shared by the map, the legend and the panels."""

from __future__ import annotations

from functools import lru_cache

from pygame import Surface, Vector2

from game.core.display.overlays import Hold
from game.ui import theme
from game.ui.board.drawing.strokes import course_through
from game.ui.figures.art import rasterise

_BOX = (-16, -16, 32, 32)
_ICONS = {Hold.EVEN: "sword-cross", Hold.KEEPS_OFF: "hand-back-right", Hold.INSIDE: "knife-military"}
_OUTLINES = {
    Hold.EVEN: [Vector2(13.2, 0).rotate(10 * step) for step in range(36)],
    Hold.KEEPS_OFF: [Vector2(14.4, 0).rotate(22.5 + 45 * step) for step in range(8)],
    Hold.INSIDE: [Vector2(11.4 if step % 2 else 14.6, 0).rotate(18 * step) for step in range(20)],
}
"""A disc, a stop sign and a burst."""


@lru_cache(maxsize=128)
def hold_badge(hold: Hold, side: int, size: int) -> Surface:
    """A shared picture, `size` pixels square. `side` is the index of the side that has the better of it."""
    even = hold is Hold.EVEN
    course = course_through(_OUTLINES[hold]) + "Z"
    picture = rasterise(
        f'<path d="{course}" fill="{theme.INK}" stroke="{theme.INK}" stroke-width="2.8"/>'
        f'<path d="{course}" transform="scale(.94)" fill="{theme.INK if even else theme.side_colour(side)}" '
        f'stroke="{theme.TEXT}" stroke-width="1.4"/>',
        _BOX,
        size / _BOX[2],
    )
    glyph = theme.icon(_ICONS[hold], round(size * 0.58), theme.TEXT if even else theme.INK)
    picture.blit(glyph, glyph.get_rect(center=picture.get_rect().center))
    return picture
