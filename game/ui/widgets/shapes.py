"""The anti-aliased shapes that panels are made of. All sizes here are in pixels."""

from __future__ import annotations

import io
from functools import lru_cache

import pygame

from game.ui import theme
from game.ui.theme import Colour

Fill = Colour | tuple[Colour, Colour] | None
"""One colour, or those at the top and the bottom."""

SHADOW = 14
"""How far a panel's shadow spreads at a scale of 1."""

_SHADOW_COARSENESS = 4
_NARROWEST_PANEL = 52
"""Room for both corners, and a plain column between them."""


def _render(body: str, size: tuple[int, int], view: tuple[float, float] | None = None) -> pygame.Surface:
    width, height = max(size[0], 1), max(size[1], 1)
    across, down = view or (width, height)
    document = f'<svg width="{width}" height="{height}" viewBox="0 0 {across} {down}">{body}</svg>'
    return theme.for_the_screen(pygame.image.load_sized_svg(io.BytesIO(document.encode()), (width, height)))


@lru_cache(maxsize=256)
def box(
    size: tuple[int, int], fill: Fill, edge: Colour | None, radius: float, line: float, opacity: float = 1
) -> pygame.Surface:
    gradient, paint = "", fill or "none"
    if isinstance(fill, tuple):
        paint = "url(#fill)"
        gradient = (
            '<defs><linearGradient id="fill" x1="0%" y1="0%" x2="0%" y2="100%">'
            f'<stop offset="0" stop-color="{fill[0]}"/><stop offset="1" stop-color="{fill[1]}"/>'
            "</linearGradient></defs>"
        )
    inset = line / 2 if edge else 0
    return _render(
        f'{gradient}<rect x="{inset}" y="{inset}" width="{size[0] - 2 * inset}" '
        f'height="{size[1] - 2 * inset}" rx="{radius}" fill="{paint}" fill-opacity="{opacity}" '
        f'stroke="{edge or "none"}" stroke-width="{line}"/>',
        size,
    )


@lru_cache(maxsize=14)
def panel(size: tuple[int, int], scale: float, accent: Colour) -> pygame.Surface:
    """A dark plate with bright corners, and round it a margin of shadow."""
    narrow = min(size[0], round(_NARROWEST_PANEL * scale))
    return _widened(_plate((narrow, size[1]), scale, accent), size[0] - narrow)


def _widened(picture: pygame.Surface, extra: int) -> pygame.Surface:
    """With its middle column repeated, which is far quicker than rasterising the whole width."""
    (width, height), half = picture.size, picture.width // 2
    wide = pygame.Surface((width + extra, height), pygame.SRCALPHA, picture)
    parts = ((0, half, 0, half), (half, 1, half, extra), (half, width - half, half + extra, width - half))
    for left, columns, to, stretched in parts:
        source, place = (
            picture.subsurface(left, 0, columns, height),
            wide.subsurface(to, 0, stretched, height),
        )
        pygame.transform.scale(source, place.size, place)
    return wide


def _plate(size: tuple[int, int], scale: float, accent: Colour) -> pygame.Surface:
    margin, inset = round(SHADOW * scale), round(3 * scale)
    width, height = size
    picture = _shadow(size, margin)
    edge = theme.mix(accent, theme.INK, 0.45)
    plate = box.__wrapped__(size, (theme.PANEL_TOP, theme.PANEL_BOTTOM), edge, 9 * scale, scale, 0.98)
    picture.blit(plate, (margin, margin))
    inner = pygame.Rect(margin, margin, width, height).inflate(-2 * inset, -2 * inset)
    pygame.draw.rect(picture, theme.PANEL_LINE, inner, 1, round(7 * scale))
    arm = round(22 * scale)
    corner = _render(
        f'<path d="M.9 22V9Q.9 .9 9 .9H22" fill="none" stroke="{accent}" stroke-width="1.8"/>',
        (arm, arm),
        (22, 22),
    )
    for right in (False, True):
        for low in (False, True):
            place = (margin + right * (width - arm), margin + low * (height - arm))
            picture.blit(pygame.transform.flip(corner, right, low), place)
    return picture


def _shadow(size: tuple[int, int], margin: int) -> pygame.Surface:
    whole = (size[0] + 2 * margin, size[1] + 2 * margin)
    small = pygame.Surface([side // _SHADOW_COARSENESS for side in whole], pygame.SRCALPHA)
    spread = max(margin // _SHADOW_COARSENESS, 1)
    small.fill((0, 0, 0, 165), small.get_rect().inflate(-2 * spread, -2 * spread).move(0, 1))
    return pygame.transform.smoothscale(pygame.transform.box_blur(small, max(spread - 1, 1)), whole)


@lru_cache(maxsize=128)
def disc(size: int, fill: Colour, edge: Colour) -> pygame.Surface:
    circle = f'<circle cx="5" cy="5" r="4.3" fill="{fill}" stroke="{edge}" stroke-width="1.1"/>'
    return _render(circle, (size, size), (10, 10))


_BADGES = (
    "M1.5 7a5.5 5.5 0 1 0 11 0a5.5 5.5 0 1 0 -11 0Z",
    "M7 .6L13.4 7L7 13.4L.6 7Z",
    "M2 2H12V12H2Z",
    "M7 1L13.2 12.5H.8Z",
)


@lru_cache(maxsize=32)
def badge(size: int, side_index: int) -> pygame.Surface:
    """A side's own shape, so that colour is never the only thing that tells sides apart."""
    outline, fill = _BADGES[side_index % len(_BADGES)], theme.side_colour(side_index)
    shape = f'<path d="{outline}" fill="{fill}" stroke="{theme.INK}" stroke-width="1.3"/>'
    return _render(shape, (size, size), (14, 14))


_TEN_SIDED = ("M20 0L39 13V27L20 40L1 27V13Z", "M20 0L35 27L20 34L5 27Z")
_DICE = {
    4: ("M20 1L39 35H1Z", "M20 6L34 32H6Z"),
    6: ("M8 3H32Q37 3 37 8V32Q37 37 32 37H8Q3 37 3 32V8Q3 3 8 3Z", "M7 6H33V32H7Z"),
    8: ("M20 0L39 20L20 40L1 20Z", "M20 0L34 25H6Z"),
    12: ("M20 0L32 4L39 14V26L32 36L20 40L8 36L1 26V14L8 4Z", "M20 6L34 16L29 32H11L6 16Z"),
    20: ("M20 0L38 10V30L20 40L2 30V10Z", "M20 4L36 30H4Z"),
}


@lru_cache(maxsize=64)
def die(size: int, sides: int, face: Colour) -> pygame.Surface:
    outline, front = _DICE.get(sides, _TEN_SIDED)
    flank = theme.mix(face, theme.INK, 0.24)
    body = f'<path d="{outline}" fill="{flank}" stroke="{theme.INK}"/><path d="{front}" fill="{face}"/>'
    return _render(body, (size, size), (40, 40))
