"""Grass, earth, sand and water, and the small things scattered over them."""

from __future__ import annotations

import math
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

import numpy as np

from game.files.layouts.lattice import Point
from game.files.layouts.layout import Floor
from game.ui.painter.palette import FOAM, WHITE, Colour, blend, shade, tone
from game.ui.painter.pen import Pen
from game.ui.painter.plants import blades, lily_pad
from game.ui.painter.rasters import (
    Raster,
    band,
    blur,
    brighten,
    coordinates,
    overlay,
    shifted,
    smoothstep,
    stamp,
    tones,
    wash,
)
from game.ui.painter.site import WATERS, Site

ROAD_HALF_WIDTH = 38
_MARKS = 16
"""How many different strokes or tufts are drawn, to be repeated all over."""


class Ground(NamedTuple):
    colours: Raster
    bare: Raster
    """1 where no grass grows."""
    wet: Raster
    """Over a half in water."""
    deep: Raster

    def colour(self, x: int, y: int) -> Colour:
        red, green, blue = self.colours[:, y, x].tolist()
        return red, green, blue


def paint_ground(site: Site) -> Raster:
    palette = site.palette
    light = 0.55 + site.noise(240, 5) * 1.6 * site.patchiness + site.noise(24, 3) * 0.2
    colours = tones(palette.ground, light)
    wash(colours, palette.earth[0], smoothstep(0.1, 0.26, site.noise(110, 5)) * 0.55 * site.patchiness)
    if palette.snow:
        _drift_snow(site, colours)
    bare = _lay_earth(site, colours)
    if site.lying_on("sand"):
        bare = np.maximum(bare, _lay_sand(site, colours))
    if thickets := site.cells("undergrowth"):
        wash(colours, palette.brush[0], smoothstep(0.2, 0.9, site.patch(thickets)) * 0.6)
    if trees := site.cells("tree"):
        wash(colours, palette.crowns[0][0], smoothstep(0.25, 1, site.patch(trees, 20)) * 0.85)
    wet = _wetness(site)
    deep = site.patch(site.lying_on("deep-water"), 22, 0.6)
    ground = Ground(colours, np.maximum(bare, smoothstep(0.2, 0.3, wet)), wet, deep)
    if wet.any():
        _pour_water(site, ground)
        _dress_water(site, ground)
    brighten(colours, site.noise(4, 2) * (0.04 if palette.snow else 0.1))
    _brushwork(site, ground)
    _scatter_pebbles(site, ground)
    if palette.underground:
        _age_cave_floor(site, ground)
    elif not palette.snow:
        _grow_grass(site, ground)
        _scatter_flowers(site, ground)
        _scatter_leaves(site, ground)
    overlay(colours, site.dabs.finished())
    return colours


def _drift_snow(site: Site, colours: Raster) -> None:
    """Long, low ridges, lit from above."""
    drifts = site.noise(150, 3, stretch=0.4)
    brighten(colours, (drifts - shifted(drifts, 2, 4)) * 1.5, tint=(1, 0.9, 0.6))


def _wetness(site: Site) -> Raster:
    """Sunken water begins at the foot of its cliffs, so none shows on the bank above."""
    water = site.lying_on(*WATERS)
    if any(site.elevation(cell) for cell in water):
        return site.patch(water, 14, 0.45) ** 2.4
    return site.patch(water, 19, 0.6)


def _lay_earth(site: Site, colours: Raster) -> Raster:
    trodden = site.cells("fire", "rubble", "scramble", "crawlway")
    edge = site.noise(46, 5)
    road = smoothstep(ROAD_HALF_WIDTH * 2, 0, site.road + edge * 48)
    worn = np.maximum(road, site.patch(trodden, 18, 0.9) + edge * 0.15)
    if tilled := site.floored(Floor.EARTH, Floor.WHEAT):
        worn = np.maximum(worn, site.patch(tilled, 30, 0.9) + edge * 0.2)
    if scuffed := site.cells("roots", "firelight"):
        worn = np.maximum(worn, site.patch(scuffed, 14) * (0.48 + edge * 0.4))
    earth = tones(site.palette.earth, 0.55 + site.noise(60, 5) * 1.5 * math.sqrt(site.patchiness))
    if site.layout.roads:
        brighten(earth, -0.22 * band(site.road, 15, 4.5) * smoothstep(-0.25, 0.1, site.noise(70)))
    wash(
        colours,
        blend(site.palette.ground[-1], site.palette.earth[0], 0.4),
        smoothstep(0.08, 0.5, worn) * 0.45,
    )
    bare = smoothstep(0.4, 0.58, worn)
    wash(colours, earth, bare)
    return bare


def _lay_sand(site: Site, colours: Raster) -> Raster:
    sandy = site.lying_on("sand")
    strewn = site.lying_on(*WATERS) + site.cells("rubble", "firelight", "boulder", "low-wall")
    lapping = [cell for cell in strewn if set(site.lattice.touching(cell)) & set(sandy)]
    drift = site.patch(sandy + lapping, 20, 0.9)
    sand = tones(site.palette.sand, 0.6 + site.noise(130, 5) * 1.3 * site.patchiness)
    rows, columns = coordinates(drift.shape)
    ripples = np.sin(columns * 0.42 + rows * 0.2 + site.noise(70, 2) * 26)
    brighten(sand, ripples * 0.04 * smoothstep(-0.1, 0.2, site.noise(120, 2)))
    bare = smoothstep(0.3, 0.62, drift + site.noise(9, 2) * 0.4 * (drift > 0.05) * (drift < 0.9))
    wash(colours, sand, np.maximum(bare, smoothstep(0.05, 0.5, drift) * 0.4))
    return bare


def _pour_water(site: Site, ground: Ground) -> None:
    colours, _, wet, deep = ground
    palette = site.palette
    brighten(colours, -0.4 * smoothstep(0, 0.6, blur(wet, 22)))
    wash(colours, palette.sand[0], smoothstep(0.18, 0.3, wet) * 0.85)
    wash(colours, shade(palette.sand[0], 0.55), smoothstep(0.3, 0.52, wet) * 0.8)
    depth = smoothstep(0.45, 1, wet) * 0.22 + smoothstep(0.3, 0.7, deep) * 0.36 + blur(deep, 40) ** 3 * 0.34
    water = tones(palette.water, 0.98 - depth + site.noise(34) * 0.3)
    glints = band(site.noise(22, 2, stretch=0.7), 0, 0.022) + band(site.noise(34, 2, stretch=0.6), 0, 0.014)
    wash(water, FOAM, np.minimum(glints, 1) * (0.2 - depth * 0.14))
    wash(colours, water, smoothstep(0.47, 0.53, wet) * (0.66 + 0.34 * smoothstep(0.5, 1.3, wet + deep)))
    broken = smoothstep(-0.2, 0.15, site.noise(26))
    wash(colours, FOAM, band(wet, 0.53, 0.03) * (0.25 + 0.6 * broken))
    wash(colours, FOAM, band(wet + site.noise(30) * 0.15, 0.76, 0.025) * (1 - broken) * 0.45)
    if palette.surf:
        _break_waves(site, ground)
    if site.layout.elevations:
        churn = smoothstep(-0.1, 0.25, site.noise(5, 2, stretch=3.5))
        wash(colours, FOAM, band(deep, 0.55, 0.17) * smoothstep(0.8, 1, wet) * churn * 0.6)


def _break_waves(site: Site, ground: Ground) -> None:
    offshore = blur(ground.wet > 0.5, 95)
    offshore += site.noise(90, 3) * 0.7 * (1 - offshore)
    lace = smoothstep(-0.2, 0.12, site.noise(6, 2))
    for crest in (0.66, 0.8, 0.9):
        width = (1 - crest) * 0.1
        spray = smoothstep(crest + width * 3, crest, offshore) * (offshore > crest) * lace * 0.4
        strength = (band(offshore, crest, width * 0.3) * 0.7 + spray) * smoothstep(
            -0.16, 0.1, site.noise(130, 2)
        )
        wash(ground.colours, FOAM, np.minimum(strength, 1) * (ground.wet > 0.6) * site.patchiness)


def _dress_water(site: Site, ground: Ground) -> None:
    chance, pen = site.chance, site.dabs
    fresh = site.palette.reeds and not site.layout.elevations

    clumps = site.noise(70, 2)
    for x, y in site.anywhere(70, ground.wet > 0.3).tolist():
        wet, deep, here = ground.wet[y, x], ground.deep[y, x], ground.colour(x, y)
        if wet > 0.6 and deep < 0.35 and chance.random() < (0.06 if site.palette.surf else 0.3):
            size = chance.uniform(1.5, 4.2)
            pen.oval((x + 0.8, y + 1), size, size * 0.7, shade(here, 0.74))
            pen.oval((x, y), size, size * 0.7, blend(here, site.palette.sand[-1], chance.uniform(0.05, 0.4)))
        elif wet > 0.8 and chance.random() < 0.05:
            pen.dab((x, y), chance.uniform(3, 9), 0.5, chance.gauss(0, 0.08), blend(here, FOAM, 0.3))
        elif fresh and clumps[y, x] > 0.06 and site.road[y, x] > 100:
            if 0.3 < wet < 0.58:
                blades(site, site.foliage, (x, y), tone(site.palette.brush, chance.uniform(0.4, 0.7)), 5, 20)
            elif (0.65 < wet < 0.9 and deep > 0.4 and chance.random() < 0.16) or (
                site.palette.stagnant and clumps[y, x] > 0.2 and chance.random() < 0.1
            ):
                lily_pad(site, (x, y))


def _brushwork(site: Site, ground: Ground) -> None:
    """Strokes a little lighter or darker than the ground: slanting in grass, level and fainter elsewhere."""
    chance, palette, light = site.chance, site.palette, np.zeros_like(ground.wet)
    dry, grassy = ground.wet < 0.3, (ground.bare <= 0.5) & (not palette.underground and not palette.snow)

    def stroke(slant: float, spread: float, pen: Pen, at: Point) -> None:
        pen.dab(at, chance.uniform(3, 7), chance.uniform(0.8, 2), chance.gauss(slant, spread), WHITE)

    for where, slant, spread, variety in ((dry & grassy, -0.5, 0.35, 0.04), (dry & ~grassy, 0, 0.2, 0.018)):
        every = site.anywhere(15 if palette.underground else 50 if palette.snow else 150, where)
        for spots in np.array_split(every, _MARKS):
            stamp(light, _mark(partial(stroke, slant, spread)), spots, site.variation(len(spots), variety))
    brighten(ground.colours, light)


def _mark(draw: Callable[[Pen, Point], None]) -> Raster:
    pen = Pen((24, 24))
    draw(pen, (12, 12))
    return pen.opacity()


def _scatter_pebbles(site: Site, ground: Ground) -> None:
    chance, wet = site.chance, ground.wet
    stony = ((ground.bare > 0.5) | site.palette.underground) * site.noise(60, 2) * 2
    for x, y in site.anywhere(26, (wet < 0.5) * np.maximum(stony, wet > 0.25)).tolist():
        size = chance.uniform(1.2, 3.2)
        site.dabs.dab((x + 1, y + 1), size * 1.1, size * 0.8, 0, shade(ground.colour(x, y), 0.62))
        colour = tone(site.palette.rock, chance.uniform(0.55, 0.85))
        site.dabs.dab((x, y), size, size * 0.75, chance.uniform(-0.4, 0.4), colour)


def _age_cave_floor(site: Site, ground: Ground) -> None:
    """Cracks in the open, and moss and pale mushrooms along the walls."""
    cracks = site.noise(85, 4)
    weathered = smoothstep(-0.05, 0.12, site.noise(150, 2)) * (ground.wet < 0.3)
    brighten(ground.colours, (band(cracks, 0.012, 0.006) * 0.2 - band(cracks, 0, 0.006) * 0.4) * weathered)
    damp = blur(site.mask(site.cells("wall")), 30) + site.noise(70)
    mossy = smoothstep(0.25, 0.5, damp) * (ground.wet < 0.3)
    wash(ground.colours, site.palette.brush[1], mossy * 0.6)
    for x, y in site.anywhere(3).tolist():
        if mossy[y, x] > 0.7:
            for _ in range(3):
                (foot_x, foot_y), size = site.jitter((x, y), 7), site.chance.uniform(1.8, 3.6)
                site.flooring.line([(foot_x, foot_y), (foot_x, foot_y - 4)], site.palette.rock[-1], 1.4)
                site.flooring.oval((foot_x, foot_y - 5), size, size * 0.6, site.palette.brush[-1])


def _grow_grass(site: Site, ground: Ground) -> None:
    thickness = (site.noise(60) * site.patchiness + 0.08) * 3 * (ground.bare < 0.6)
    light, foot = np.zeros_like(ground.wet), _mark(lambda pen, at: pen.dab(at, 5, 1.5, 0, WHITE))
    for spots in np.array_split(site.anywhere(42, thickness), _MARKS):
        tuft = _mark(lambda pen, at: blades(site, pen, at, WHITE, 5, 8.5))
        stamp(light, tuft - foot * (1 - tuft) * 0.85, spots, 0.23 + site.variation(len(spots), 0.07))
    brighten(ground.colours, np.clip(light, -0.22, 0.4), tint=(0.95, 1, 0.6))


def _scatter_flowers(site: Site, ground: Ground) -> None:
    chance = site.chance
    for middle in site.anywhere(0.26 * site.palette.bloom * site.patchiness).tolist():
        petals = chance.choice(site.palette.flowers)
        for _ in range(13):
            x, y = _pixel(site, (chance.gauss(middle[0], 14), chance.gauss(middle[1], 9)))
            if ground.bare[y, x] < 0.1:
                size = chance.uniform(1, 1.7)
                site.dabs.oval((x + 0.5, y + 1.5), 1.5, 1.5, shade(ground.colour(x, y), 0.7))
                site.dabs.oval((x, y), size, size, petals)


def _scatter_leaves(site: Site, ground: Ground) -> None:
    if not site.palette.litter:
        return
    chance, wooded = site.chance, blur(site.mask(site.cells("tree")), 55)
    for x, y in site.anywhere(70, (ground.wet < 0.5) * (wooded * 1.3 + 0.015) * (wooded < 0.75)).tolist():
        colour = shade(chance.choice(site.palette.litter), chance.uniform(0.75, 1.1))
        site.dabs.dab((x, y), chance.uniform(2, 3.4), 1.5, chance.uniform(0, math.pi), colour)


def _pixel(site: Site, point: Point) -> tuple[int, int]:
    return int(point[0]) % site.size[0], int(point[1]) % site.size[1]
