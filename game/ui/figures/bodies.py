"""Body diagrams: each part's injury by colour and by shape, with wards and cover."""

from __future__ import annotations

from collections.abc import Collection
from dataclasses import dataclass
from functools import lru_cache

import pygame

from game.core.display.view import Injury, Part, Sheet
from game.ui import theme
from game.ui.figures.art import Paint, Piece, moved, painted, pieces, rasterise, shape

_PAINTS: dict[str, Paint] = {
    Injury.NONE: ("#a9bcd6", "#56688a"),
    Injury.LIGHT: ("#ffe49a", "#d8a040"),
    Injury.SERIOUS: ("#ff9a60", "#c8402c"),
    Injury.RUINED: ("#7a2c34", "#38141c"),
    "covered": ("#4c5462", "#343a46"),
}
_SCARS = {
    Injury.LIGHT: ("ink", "M-4 5L4 -5"),
    Injury.SERIOUS: ("ink", "M-6 3L1 -6M-1 6L6 -3"),
    Injury.RUINED: ("white", "M-5 -5L5 5M-5 5L5 -5"),
}
_SHIELD = "M0 -7L6 -5Q6.5 4 0 8Q-6.5 4 -6 -5Z"
_BRICKS = "M-7 -5H7V5H-7ZM-7 0H7M0 -5V0M-3.5 0V5M3.5 0V5"
_CANVAS = 200


@dataclass(frozen=True)
class BodyPicture:
    surface: pygame.Surface
    anchors: dict[str, tuple[int, int]]
    """For each part, the point on the surface that its label should lead to."""


def body_diagram(sheet: Sheet, size: tuple[int, int], covered: Collection[str] = ()) -> BodyPicture:
    """The body, as large as fits in `size` and centred there. The picture is shared."""
    if not sheet.parts:
        return _silhouette(sheet.body, round(sheet.health, 2), (size[0], size[1]))
    return _diagram(sheet.body, sheet.parts, (size[0], size[1]), frozenset(covered))


def _plan(body: str) -> dict[str, Piece]:
    """The shapes of a body such as "winged-quadruped", by part. An unknown body is taken for a person's."""
    shapes = pieces("bodies")
    kind = body.rpartition("-")[2]
    kind = kind if any(name.startswith(f"{kind}/") for name in shapes) else "humanoid"
    return {name.partition("/")[2]: piece for name, piece in shapes.items() if name.startswith(f"{kind}/")}


def _shapes(body: str, parts: Collection[str]) -> dict[str, Piece]:
    """The shapes to draw. If the body has no place for one of the parts, all become beads on a string."""
    plan = _plan(body)
    if all(part in plan for part in parts):
        return {
            name: piece
            for name, piece in plan.items()
            if name in parts or "extra" not in piece.facts or (not parts and piece.facts["extra"] in body)
        }
    step = (_CANVAS - 8) / len(parts)
    beads = {}
    for place, part in enumerate(parts):
        y = 4 + step * (place + 0.5)
        bead = shape("ellipse", {"cx": 100, "cy": y, "rx": 26, "ry": step / 2})
        beads[part] = Piece(bead, {"at": f"100 {y}"})
    return beads


def _filled(piece: Piece, paint: str, edge: str = "var(--ink)", width: float = 1.6) -> str:
    return piece.markup.replace("/>", f' fill="url(#{paint})" stroke="{edge}" stroke-width="{width}"/>')


@lru_cache(maxsize=16)
def _diagram(
    body: str, parts: tuple[Part, ...], size: tuple[int, int], covered: frozenset[str]
) -> BodyPicture:
    known = {part.id: part for part in parts}
    shapes = _shapes(body, known)
    flesh = marks = ""
    for name, piece in shapes.items():
        part = known.get(name, Part(name, name, 1, 1))
        paint = "covered" if name in covered and part.injury is Injury.NONE else part.injury
        flesh += _filled(piece, paint, theme.BLUE, 3) if part.warded else _filled(piece, paint)
        signs = _signs(part, name in covered)
        x, y = piece.numbers("at")
        for place, sign in enumerate(signs):
            marks += moved(sign, f"translate({x} {y + 14 * place - 7 * (len(signs) - 1)})")
    surface, scale, (left, top) = _fitted(flesh + marks, size)
    points = {name: shapes[name].numbers("at") for name in known}
    return BodyPicture(
        surface,
        {name: (round((x - left) * scale), round((y - top) * scale)) for name, (x, y) in points.items()},
    )


def _signs(part: Part, covered: bool) -> list[str]:
    signs = []
    if part.injury in _SCARS:
        colour, course = _SCARS[part.injury]
        signs.append(shape("path", {"class": f"line {colour}", "stroke-width": 2.4, "d": course}))
    if part.warded:
        signs.append(shape("path", {"class": "steel", "d": _SHIELD}))
    if covered:
        signs.append(shape("path", {"class": "linen", "d": _BRICKS}))
    return signs


@lru_cache(maxsize=32)
def _silhouette(body: str, health: float, size: tuple[int, int]) -> BodyPicture:
    """A body that empties from the head down."""
    shapes = _shapes(body, ()).values()
    injury = Injury.NONE if health > 2 / 3 else Injury.LIGHT if health > 1 / 3 else Injury.SERIOUS
    empty = _fitted("".join(_filled(piece, "covered") for piece in shapes), size)[0]
    full = _fitted("".join(_filled(piece, injury) for piece in shapes), size)[0]
    ink = full.get_bounding_rect()
    level = ink.bottom - round(ink.height * min(max(health, 0), 1))
    empty.blit(full, (0, level), (0, level, *size))
    return BodyPicture(empty, {})


def _fitted(markup: str, size: tuple[int, int]) -> tuple[pygame.Surface, float, tuple[float, float]]:
    """A picture of `size`, with its scale and the point of the drawing that lies at its top left."""
    drawing = painted(markup, _PAINTS)
    ink = rasterise(drawing, (0, 0, _CANVAS, _CANVAS), 1).get_bounding_rect().inflate(4, 4)
    scale = max(min(size[0] / ink.width, size[1] / ink.height), 0.01)
    width, height = size[0] / scale, size[1] / scale
    left, top = ink.centerx - width / 2, ink.centery - height / 2
    return rasterise(drawing, (left, top, width, height), scale), scale, (left, top)
