"""The whole picture of a layout: its layers in order, then the light."""

from __future__ import annotations

from itertools import pairwise

import numpy as np
from PIL import Image

from game.files.brushes import brushes
from game.files.layouts.layout import Floor
from game.ui.painter.ground import paint_ground
from game.ui.painter.masonry import paint_floors, paint_walls
from game.ui.painter.palette import ABYSS, FIRELIGHT, SHADOW, Colour, Ramp
from game.ui.painter.pen import Pen
from game.ui.painter.plants import paint_plants
from game.ui.painter.props import paint_props
from game.ui.painter.rasters import (
    Raster,
    blur,
    brighten,
    channels,
    coordinates,
    overlay,
    smoothstep,
    tones,
    wash,
)
from game.ui.painter.relief import paint_ledges, paint_relief
from game.ui.painter.rocks import paint_rocks
from game.ui.painter.site import Site
from game.ui.painter.timber import paint_boards, paint_timber
from game.ui.painter.trees import paint_trees

DAYLIGHT: Ramp = ((0.52, 0.6, 0.7), (0.84, 0.88, 0.91), (1.14, 1.09, 0.98))
"""What colours are multiplied by, from the cool edges of a map to its warm middle."""
SNOWLIGHT: Ramp = ((0.58, 0.65, 0.78), (0.88, 0.91, 0.96), (1.1, 1.08, 1.04))
GRID_STRENGTH = 0.15

_PAINTERS = (
    paint_floors,
    paint_boards,
    paint_plants,
    paint_ledges,
    paint_rocks,
    paint_timber,
    paint_walls,
    paint_props,
    paint_trees,
)


def paint(site: Site, grid: bool = True) -> Image.Image:
    picture = paint_ground(site)
    for painter in _PAINTERS:
        painter(site)
    weathering = site.noise(3, 2) * 0.14 + site.noise(40) * 0.22
    overlay(picture, site.flooring.finished(), weathering)
    paint_relief(site, picture)
    _cast_shadows(site, picture)
    overlay(picture, site.built.finished(), weathering)
    if grid:
        _rule_grid(site, picture)
    overlay(picture, site.foliage.finished())
    _light(site, picture)
    return Image.merge("RGB", [Image.fromarray(np.clip(each, 0, 255).astype(np.uint8)) for each in picture])


def _cast_shadows(site: Site, picture: Raster) -> None:
    shadows, (red, green, blue) = site.shadows.opacity(), (value / 255 - 1 for value in SHADOW)
    brighten(picture, blur(shadows, 3) * 0.8 + blur(shadows, 12) * 0.2, tint=(red, green, blue))


def _rule_grid(site: Site, picture: Raster) -> None:
    pen = Pen(site.size)
    for cell in site.layout.cells.keys() - site.blocked:
        corners = site.lattice.outline(cell)
        for side in pairwise([*corners, corners[0]]):
            pen.line(side, ABYSS)
    jointed = site.mask(
        site.floored(Floor.PAVING, Floor.BROKEN_PAVING, Floor.STONE_BRIDGE, Floor.BOARDS, Floor.PLANKING)
    )
    wash(picture, ABYSS, pen.opacity() * (jointed + np.float32(1)) * GRID_STRENGTH)


def _light(site: Site, picture: Raster) -> None:
    width, height = site.size
    y, x = coordinates((height, width))
    outward = (x / width * 2 - 1) ** 2 * 0.4 + (y / height * 2 - 1) ** 2 * 0.34
    gloom = (outward - site.noise(300, 2) * 0.36) * site.patchiness**2
    picture *= tones(SNOWLIGHT if site.palette.snow else DAYLIGHT, 0.84 + 0.16 * site.patchiness - gloom)
    lit = [cell for cell, name in site.layout.cells.items() if brushes()[name].terrain.lit]
    if lit:
        _glow(
            picture,
            FIRELIGHT,
            smoothstep(0, 1, blur(site.mask(lit), 22)) * (0.05 if site.palette.snow else 0.2),
        )
    for (glow_x, glow_y), radius, colour in site.glows:
        columns, rows = (slice(max(0, int(at - 3 * radius)), int(at + 3 * radius)) for at in (glow_x, glow_y))
        away = (x[:, columns] - glow_x) ** 2 + (y[rows] - glow_y) ** 2
        _glow(
            picture[:, rows, columns],
            colour,
            np.exp(-away / radius**2) * (0.1 if site.palette.snow else 0.38),
        )


def _glow(picture: Raster, colour: Colour, strength: Raster) -> None:
    rows = np.flatnonzero(strength.any(axis=1))
    picture[:, rows] += (picture[:, rows] * 0.6 + 50) * (channels(colour) / 255) * strength[rows]
