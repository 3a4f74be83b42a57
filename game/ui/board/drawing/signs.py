"""Small drawn signs: pointers, arrowheads, bursts and cover badges."""

from __future__ import annotations

from functools import lru_cache

from pygame import Vector2

from game.core.map.terrain import Cover
from game.ui import theme
from game.ui.figures.art import Sprite, moved, painted, pieces
from game.ui.theme import Colour


def _solid(course: str, colour: Colour) -> str:
    return f'<path d="{course}" fill="{colour}" stroke="{theme.INK}" stroke-width="1.6"/>'


@lru_cache(maxsize=16)
def pointer(scale: float) -> Sprite:
    """Hangs over the head of whoever acts."""
    return Sprite.of(_solid("M-10 -17H10L0 -3Z", theme.BRIGHT_GOLD), (-12, -19, 24, 19), scale)


@lru_cache(maxsize=64)
def arrowhead(angle: int, scale: float) -> Sprite:
    head = moved(_solid("M8 0L-10 -10L-6 0L-10 10Z", theme.WHITE), f"rotate({angle})")
    return Sprite.of(head, (-17, -17, 34, 34), scale)


@lru_cache(maxsize=16)
def waypoint(scale: float) -> Sprite:
    return Sprite.of(_solid("M-5 0a5 5 0 1 0 10 0a5 5 0 1 0 -10 0Z", theme.WHITE), (-7, -7, 14, 14), scale)


@lru_cache(maxsize=32)
def cover_badge(cover: Cover, scale: float, faint: bool = False) -> Sprite:
    """A shield, filled as high as the cover goes."""
    props = pieces("props")
    shield = props["cover"].markup + props[f"cover-{cover.name.lower()}"].markup
    return Sprite.of(
        painted(shield, {"white": (theme.FAINT, theme.FAINT)} if faint else None), (-14, -15, 28, 31), scale
    )


@lru_cache(maxsize=64)
def burst(colour: Colour, scale: float) -> Sprite:
    """The star where a blow lands."""
    points = (Vector2((20, 7, 13, 7)[i % 4], 0).rotate(i * 22.5 + 10) for i in range(16))
    star = "M" + "L".join(f"{x:.1f} {y:.1f}" for x, y in points) + "Z"
    core = moved(f'<path d="{star}" fill="{theme.WHITE}"/>', "scale(.5)")
    return Sprite.of(f'<path d="{star}" fill="{colour}"/>{core}', (-21, -21, 42, 42), scale)
