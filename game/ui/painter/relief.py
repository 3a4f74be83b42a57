"""Heights and drops: lighter ground above, a rock face below each ledge, and its shadow."""

from __future__ import annotations

import math
from functools import reduce

import numpy as np

from game.core.map.grid import Cell
from game.files.layouts.layout import Floor
from game.ui.painter.masonry import cut_stone
from game.ui.painter.palette import ABYSS
from game.ui.painter.pen import toward
from game.ui.painter.rasters import (
    Raster,
    band,
    between,
    blur,
    brighten,
    coordinates,
    shifted,
    smoothstep,
    tones,
    wash,
)
from game.ui.painter.rocks import rock
from game.ui.painter.site import WATERS, Site

FACE = 18
"""How many pixels of a south face show for each level. Less shows of the other faces."""
SUNLIT = (0.15, 0.13, 0.1)
"""How much redder, greener and bluer the ground grows with each level."""
_VIEWS = ((0, 1), (0.62, 0.55), (-0.58, 0.55), (0.5, -0.1), (-0.48, -0.1), (0, -0.2))


def paint_relief(site: Site, picture: Raster) -> None:
    paved = site.floored(Floor.PAVING)
    if not any(map(site.elevation, site.layout.cells)):
        return
    heights, palette = _heights(site), site.palette
    wash(picture, palette.ground[-1], ((heights > 0) & ~site.mask(paved)) * np.float32(0.2))
    brighten(picture, np.clip(heights, 0, 2) * np.float32(0.3 if palette.snow else 1), tint=SUNLIT)
    pit = heights <= -3
    if heights.min() < 0:
        brighten(picture, np.clip(heights, -2, 0) * np.float32(0.08))
        wash(picture, ABYSS, pit)
        wash(picture, palette.water[0], pit * smoothstep(-0.1, 0.4, site.noise(50)) * 0.3)
    descent = _descent(heights)
    face = blur(descent <= 1, 0.7) * (1 - _weirs(site))
    built = blur(site.mask(cell for cell in paved if site.elevation(cell)), 14) > 0.03
    cliff = tones(palette.rock, 0.62 - np.minimum(descent, 1) * 0.42 + _texture(site, built))
    wash(cliff, palette.earth[0], ~(built | pit) * np.float32(0.2))
    if pit.any():
        wash(cliff, ABYSS, pit * smoothstep(0.05, 1, descent))
    shadow = np.zeros_like(pit)
    for reach in range(1, 4):
        shadow |= shifted(heights, reach * 12, reach * 20) - heights >= reach
    ground = np.clip(heights, -3, 3) * np.float32(1 / 6) + 0.5
    overhung = np.maximum(0, blur(ground, 18) - ground) * 6
    brighten(picture, -np.minimum(0.55, 0.32 * blur(shadow, 5) + overhung))
    wash(picture, cliff, face)
    lip = blur((heights > shifted(heights, 0, -2)) | (heights > shifted(heights, 2, 2)), 0.8)
    brighten(picture, lip * (0.15 if palette.snow else 0.45))


def paint_ledges(site: Site) -> None:
    """Coping stones along built ledges, and loose rock along natural ones."""
    paved = site.floored(Floor.PAVING)
    for cell in site.layout.cells:
        for below in site.lattice.touching(cell):
            dry = site.layout.cells[cell] not in WATERS and cell not in site.blocked
            if dry and below in site.layout.cells and site.elevation(below) < site.elevation(cell):
                if cell in paved:
                    _cope(site, cell, below)
                elif below not in site.floored(Floor.STONE_BRIDGE) and site.layout.cells[below] != "scramble":
                    _crumble(site, cell, below)


def _cope(site: Site, cell: Cell, below: Cell) -> None:
    if below in site.blocked or site.layout.cells[below] == "scramble":
        return
    x, y = between(site.lattice.centre(cell), site.lattice.centre(below), 0.43)
    if site.lattice.hexagonal and cell[1] != below[1]:
        slope = math.copysign(0.56, (below[1] - cell[1]) * (site.lattice.centre(cell)[0] - x))
        for along in (-10, 0, 10):
            cut_stone(site, site.built, (x + along - 6, y + along * slope - 5), (12, 10), 2, 0.74)
        return
    for along in (-16, 0) if site.lattice.hexagonal else (-32, -16, 0, 16):
        if cell[1] == below[1]:
            cut_stone(site, site.built, (x - 5, y + along), (10, 16), 2, 0.74)
        else:
            cut_stone(site, site.built, (x + along, y - 5), (16, 10), 2, 0.74)


def _crumble(site: Site, cell: Cell, below: Cell) -> None:
    top, foot = site.lattice.centre(cell), site.lattice.centre(below)
    way = math.atan2(foot[1] - top[1], foot[0] - top[0])
    drop = site.elevation(cell) - site.elevation(below)
    # Stones all round a low rise would make it look like a walled pen.
    for _ in range(drop + 1 if site.elevation(below) < 0 else int(math.sin(way) > 0.5)):
        if site.chance.random() < 0.6:
            lip = between(top, foot, site.chance.uniform(0.5, 0.6) + 0.1 * max(0, math.sin(way)))
            size = site.chance.uniform(4, 7 + drop * 2)
            rock(site, toward(lip, way + math.pi / 2, site.chance.uniform(-24, 24)), size, size * 0.6, 0.55)


def _weirs(site: Site) -> Raster:
    """1 in mid-stream, where water pours over a ledge and hides it."""
    return smoothstep(0.86, 0.97, blur(site.mask(site.lying_on(*WATERS)), 17))


def _heights(site: Site) -> Raster:
    """The level of each pixel. Natural ledges wander a little; paved ones keep to their cells."""
    levels = {cell: site.elevation(cell) for cell in site.layout.cells}
    paved = {cell for cell in site.floored(Floor.PAVING) if levels[cell] > 0}
    lowest = min(levels.values())
    heights = np.full(site.size[::-1], lowest, np.int8)
    crags = site.noise(11, 2) * 0.3
    last: set[Cell] = set()
    for level in range(lowest + 1, max(levels.values()) + 1):
        reaching = {cell for cell in levels if levels[cell] >= level}
        if reaching != last:
            last, above = (
                reaching,
                (site.patch(reaching - paved, 9, 0.45) + crags > 0.5) | site.mask(reaching & paved),
            )
        heights += above
    return heights


def _descent(heights: Raster) -> Raster:
    """How far down a face each pixel lies, from 0 at the lip to 1 at the foot; more where there is none."""
    descent = np.full(heights.shape, 2, np.float32)
    tallest = min(3, int(heights.max() - heights.min()))
    for far in range(1, FACE * tallest + 1, 2):
        seen = (shifted(heights, round(far * right), round(far * down)) for right, down in _VIEWS)
        drop = (reduce(np.maximum, seen) - heights).ravel()
        below = np.flatnonzero(drop >= math.ceil(far / FACE))
        descent.ravel()[below] = np.minimum(descent.ravel()[below], far / (drop[below] * np.float32(FACE)))
    return descent


def _texture(site: Site, built: Raster) -> Raster:
    """Fissured rock, or courses of masonry where the ledge was built."""
    columns = site.noise(13, 2, stretch=2.4)
    natural = (columns - shifted(columns, 2, 1)) * 1.1 + np.round(columns * 5) * 0.06
    natural -= band(columns, 0, 0.022) * 0.24 + band(site.noise(40, 2, stretch=0.25), 0, 0.03) * 0.1
    if not built.any():
        return np.asarray(natural)
    y, x = (each.astype(np.int16) for each in coordinates(built.shape))
    joints = (y % 7 == 0) | ((x + y // 7 * 9) % 18 == 0)
    return np.asarray(np.where(built, site.noise(14, 2) * 0.2 - joints * np.float32(0.22), natural))
