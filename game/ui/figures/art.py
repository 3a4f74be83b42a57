"""Reads the shapes in assets/art, fills in their named colours and rasterises them."""

from __future__ import annotations

import io
import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cache
from xml.etree import ElementTree

import pygame
import yaml

from game.files.folders import ASSETS
from game.ui.theme import Colour, for_the_screen, mix

ART = ASSETS / "art"
CELL = 76
"""The width of a cell in the units of the art."""

Paint = tuple[Colour, Colour]
"""A colour where it is lit and where it is shaded."""
Box = tuple[float, float, float, float]

_OUTLINE = 1.2
_NAMED = re.compile(r"(url\(#|var\(--)([\w-]+)\)")


@dataclass(frozen=True)
class Piece:
    """One top-level group of an SVG file, with its data- attributes."""

    markup: str
    facts: Mapping[str, str]

    def number(self, fact: str, default: float) -> float:
        return float(self.facts.get(fact, default))

    def numbers(self, fact: str) -> list[float]:
        return [float(word) for word in self.facts[fact].split()]


@cache
def palette() -> dict[str, Paint]:
    colours = yaml.safe_load((ART / "palette.yaml").read_text(encoding="utf-8"))
    return {name: (lit, shaded) for name, (lit, shaded) in colours.items()}


@cache
def pieces(file: str) -> dict[str, Piece]:
    return {
        group.attrib["id"]: Piece(
            "".join(shape(part.tag.rpartition("}")[2], part.attrib) for part in group),
            {name.removeprefix("data-"): value for name, value in group.items()},
        )
        for group in ElementTree.parse(ART / f"{file}.svg").getroot()
    }


def shape(tag: str, attributes: Mapping[str, object]) -> str:
    """An element whose class, as palette.yaml explains it, is spelt out as fill and stroke."""
    plain = dict(attributes)
    manner, _, colour = str(plain.pop("class", "")).rpartition(" ")
    width = float(str(plain.pop("stroke-width", 1 if manner else _OUTLINE)))
    start = f"<{tag} " + " ".join(f'{name}="{value}"' for name, value in plain.items())

    def coat(fill: str, stroke: str, width: float) -> str:
        return f'{start} fill="{fill}" stroke="{stroke}" stroke-width="{width}"/>'

    if not colour:
        return f"{start}/>"
    if manner == "flat":
        return coat(f"url(#{colour})", "none", 0)
    if manner == "line":
        return coat("none", f"var(--{colour})", width)
    if manner == "tube":
        return coat("none", "var(--ink)", width + 2 * _OUTLINE) + coat("none", f"var(--{colour})", width)
    return coat(f"url(#{colour})", "var(--ink)", width)


def moved(markup: str, transform: str) -> str:
    return f'<g transform="{transform}">{markup}</g>'


def painted(markup: str, own: Mapping[str, Paint] | None = None) -> str:
    """Markup with its named colours resolved, `own` before the palette's."""
    paints = palette() | dict(own or {})
    gradients: dict[str, str] = {}

    def resolve(named: re.Match[str]) -> str:
        lit, shaded = paints[named[2]]
        if named[1].startswith("var"):
            return mix(lit, shaded, 0.4)
        gradients[named[2]] = (
            f'<linearGradient id="{named[2]}" x1="0%" y1="0%" x2="100%" y2="90%">'
            f'<stop offset="0" stop-color="{lit}"/><stop offset="1" stop-color="{shaded}"/></linearGradient>'
        )
        return named[0]

    body = _NAMED.sub(resolve, markup)
    return f"<defs>{''.join(gradients.values())}</defs>{body}"


def rasterise(markup: str, box: Box, scale: float) -> pygame.Surface:
    """The part of a drawing that lies in `box`, at `scale` pixels to the unit."""
    left, top, width, height = box
    document = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{max(1, round(width * scale))}" '
        f'height="{max(1, round(height * scale))}"><g stroke-linejoin="round" stroke-linecap="round" '
        f'transform="scale({scale}) translate({-left} {-top})">{markup}</g></svg>'
    )
    return for_the_screen(pygame.image.load(io.BytesIO(document.encode()), "art.svg"))


class BlitBatch:
    """Takes pictures as a surface does, and keeps them to be pasted again wherever the map has moved to."""

    def __init__(self) -> None:
        self._stamps: list[tuple[pygame.Surface, pygame.typing.Point]] = []

    def blit(self, picture: pygame.Surface, at: pygame.typing.Point) -> None:
        self._stamps.append((picture, at))

    def fblits(self, stamps: Iterable[tuple[pygame.Surface, pygame.typing.Point]]) -> None:
        self._stamps += stamps

    def paste(self, surface: pygame.Surface, dx: int, dy: int) -> None:
        surface.fblits([(picture, (at[0] + dx, at[1] + dy)) for picture, at in self._stamps])


@dataclass(frozen=True)
class Sprite:
    """A picture, and where its top left lies from the point that it is drawn at."""

    surface: pygame.Surface
    offset: tuple[int, int]

    @classmethod
    def of(cls, markup: str, box: Box, scale: float) -> Sprite:
        left, top = int(box[0] * scale) - 1, int(box[1] * scale) - 1
        whole = (left / scale, top / scale, box[2] + 3 / scale, box[3] + 3 / scale)
        return cls(rasterise(markup, whole, scale), (left, top))

    def cropped(self) -> Sprite:
        ink = self.surface.get_bounding_rect()
        return Sprite(self.surface.subsurface(ink).copy(), (self.offset[0] + ink.x, self.offset[1] + ink.y))

    def rect(self, at: pygame.typing.Point) -> pygame.Rect:
        return self.surface.get_rect(topleft=(round(at[0]) + self.offset[0], round(at[1]) + self.offset[1]))

    def draw(self, surface: pygame.Surface | BlitBatch, at: pygame.typing.Point, opacity: float = 1) -> None:
        picture = self.surface
        if opacity < 1:
            picture = picture.copy()
            picture.set_alpha(round(255 * max(opacity, 0)))
        surface.blit(picture, (round(at[0]) + self.offset[0], round(at[1]) + self.offset[1]))
