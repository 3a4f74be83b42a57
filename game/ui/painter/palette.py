"""Colours, ramps of them, and the palettes in palettes.yaml."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Annotated

import yaml
from PIL import ImageColor
from pydantic import BaseModel, BeforeValidator, ConfigDict

Colour = tuple[float, float, float]
Ramp = Sequence[Colour]
_Written = Annotated[Colour, BeforeValidator(ImageColor.getrgb)]

SHADOW: Colour = (112, 126, 160)
"""What a full shadow multiplies the ground by. The one light is at the upper left."""
WHITE: Colour = (255, 255, 255)
FOAM: Colour = (226, 240, 230)
MOSS: Colour = (96, 126, 54)
ABYSS: Colour = (6, 8, 16)
FIRELIGHT: Colour = (255, 150, 50)
WHEAT: Ramp = ((96, 76, 34), (168, 132, 52), (222, 186, 88), (250, 228, 146))


class Palette(BaseModel):
    model_config = ConfigDict(extra="forbid")

    ground: list[_Written]
    earth: list[_Written]
    sand: list[_Written]
    water: list[_Written]
    stone: list[_Written]
    rock: list[_Written]
    wood: list[_Written]
    brush: list[_Written]
    crowns: list[list[_Written]]
    needles: list[_Written]
    flowers: list[_Written]
    bloom: float
    """How thickly flowers grow."""
    litter: list[_Written]
    """Fallen leaves."""
    conifers: float
    """The share of trees that have needles."""
    ferns: int
    """How many grow in a cell of undergrowth."""
    reeds: bool
    """Reeds and lilies grow in the water."""
    stagnant: bool
    """Lilies grow right across the water, and not only by its banks."""
    surf: bool
    snow: bool
    """It lies on the ground and on rocks, and nothing is green."""
    underground: bool
    """Walls are living rock, and no grass grows."""


@cache
def read_palette(name: str) -> Palette:
    """A map may name any palette, and gets the meadow's if there is no such."""
    palettes = yaml.safe_load(Path(__file__).with_name("palettes.yaml").read_text(encoding="utf-8"))
    return Palette.model_validate(palettes["meadow"] | palettes.get(name, {}))


def blend(a: Colour, b: Colour, share: float) -> Colour:
    return a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share, a[2] + (b[2] - a[2]) * share


def shade(colour: Colour, brightness: float) -> Colour:
    return colour[0] * brightness, colour[1] * brightness, colour[2] * brightness


def tone(ramp: Ramp, light: float) -> Colour:
    """The colour at `light`, from 0 to 1, along a ramp."""
    step, share = divmod(min(max(light, 0), 0.999) * (len(ramp) - 1), 1)
    return blend(ramp[int(step)], ramp[int(step) + 1], share)
