"""Stone that was cut and laid: walls, rubble, paving and bridges."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np
from PIL import Image, ImageDraw

from game.core.map.grid import Cell
from game.files.layouts.lattice import CELL, Point
from game.files.layouts.layout import Floor
from game.ui.painter.palette import MOSS, SHADOW, Colour, blend, shade, tone
from game.ui.painter.pen import Pen, moved
from game.ui.painter.plants import blades, ivy
from game.ui.painter.rasters import Raster, between, blur
from game.ui.painter.site import WATERS, Site

STONE_DEPTH = CELL / 5
COURSE = 6.5


class Build(NamedTuple):
    width: int
    """Of a wall that runs north to south, in pixels."""
    rows: int
    """Of stones, in a wall that runs east to west."""
    courses: int
    ruin: float
    """The share of the top course that has fallen."""
    light: float


BUILDS = {
    "low-wall": Build(width=26, rows=2, courses=2, ruin=0.4, light=0.6),
    "high-wall": Build(width=38, rows=2, courses=4, ruin=0.35, light=0.62),
    "wall": Build(width=54, rows=3, courses=5, ruin=0, light=0.68),
}


class Stone(NamedTuple):
    y: float
    course: int
    x: float
    width: float
    light: float


def paint_floors(site: Site) -> None:
    _pave(site, site.flooring, site.floored(Floor.PAVING), broken=False)
    _pave(site, site.flooring, site.floored(Floor.BROKEN_PAVING), broken=True)
    for block in site.layout.floors.get(Floor.STONE_BRIDGE, ()):
        _bridge(site, list(block.cells()))


def paint_walls(site: Site) -> None:
    chance = site.chance
    for cell in site.cells("rubble"):
        for spot in site.spots(cell, 13, 27):
            _loose_stone(site, spot, chance.uniform(6, 14))
    kinds = [kind for kind in BUILDS if kind != "wall" or not site.palette.underground]
    for cell in site.cells(*kinds):
        for spot in site.spots(cell, 3, 34):
            _loose_stone(site, spot, chance.uniform(5, 9))
        if chance.random() < 0.33 and not site.palette.snow:
            ivy(site, site.jitter(site.lattice.centre(cell), 14))
    for y, course, x, width, light in sorted(stone for kind in kinds for stone in _stones(site, kind)):
        cast = course * COURSE
        site.shadows.box((x + cast * 0.75, y + cast * 0.4), (width + 7, STONE_DEPTH + 10), SHADOW)
        cut_stone(site, site.built, (x, y - cast), (width, STONE_DEPTH), COURSE, light)


def cut_stone(site: Site, pen: Pen, corner: Point, size: Point, height: float, light: float) -> None:
    """One stone: a lit top of this size, above a dark face."""
    chance, greys = site.chance, site.palette.stone
    light += chance.uniform(-0.08, 0.08)
    outline = _chipped(site, corner, size)
    colour = _weathered(site, tone(greys, light))
    face = [outline[7], outline[2], *moved(outline[3:7], 0, height)]
    pen.polygon(face, tone(greys, light * 0.42), shade(greys[0], 0.75))
    pen.polygon(outline, colour, tone(greys, 0.16))
    pen.line(moved([outline[6], outline[7], outline[0], outline[1]], 0.7, 0.9), tone(greys, light + 0.22))
    for _ in range(2):
        spot = corner[0] + size[0] * chance.uniform(0.3, 0.7), corner[1] + size[1] * chance.uniform(0.35, 0.7)
        stain = blend(colour, chance.choice((MOSS, greys[1], greys[-1])), chance.uniform(0.12, 0.35))
        pen.oval(spot, size[0] * chance.uniform(0.08, 0.24), size[1] * chance.uniform(0.08, 0.2), stain)


def _loose_stone(site: Site, at: Point, width: float) -> None:
    site.shadows.oval((at[0] + 3, at[1] + 4), width * 0.65, width * 0.5, SHADOW)
    cut_stone(site, site.built, (at[0] - width / 2, at[1] - width / 2), (width, width * 0.7), 3, 0.56)


def _stones(site: Site, kind: str) -> Iterator[Stone]:
    build, cells = BUILDS[kind], site.cells(kind)
    if not cells:
        return
    plan, decay = _plan(site, cells, build), site.noise(30, 1)
    first_row = (CELL - build.rows * STONE_DEPTH) / 2 % STONE_DEPTH
    drop = (build.courses - 2) * COURSE / 2
    for y in np.arange(first_row, site.size[1] - STONE_DEPTH, STONE_DEPTH).tolist():
        row = int(y + STONE_DEPTH / 2)
        for course in range(build.courses):
            top = course == build.courses - 1
            for x, width in lay_row(site, plan[row], 15, 26):
                if not top or decay[row, int(x)] + 0.5 >= build.ruin or not build.ruin:
                    yield Stone(y + drop, course, x, width, build.light - (0 if top else 0.08))


def _plan(site: Site, cells: Sequence[Cell], build: Build) -> Raster:
    """The wall seen from above. It runs on to the next walls, and its ends fill their cells."""
    image = Image.new("1", site.size)
    draw = ImageDraw.Draw(image)
    across, down = build.width / 2, build.rows * STONE_DEPTH / 2
    for cell in cells:
        middle = site.lattice.centre(cell)
        for end in site.runs(cell, (*BUILDS, "planks"), stub=max(0, CELL / 2 - across - 2)):
            for step in range(17):
                x, y = between(middle, end, step / 16)
                draw.rectangle((x - across, y - down, x + across, y + down), 1)
    return np.asarray(image)


def lay_row(site: Site, row: Raster, shortest: float, longest: float) -> Iterator[tuple[float, float]]:
    """Where each stone starts and how wide it is, so as to fill the marked stretches of a row of pixels."""
    edges = np.flatnonzero(np.diff(row.astype(np.int8), prepend=0, append=0)).tolist()
    for start, end in zip(edges[::2], edges[1::2], strict=True):
        x = float(start)
        while x < end:
            width = site.chance.uniform(shortest, longest)
            if end - x - width < shortest * 0.55:
                width = end - x
            yield x, width
            x += width + 0.01


def _pave(site: Site, pen: Pen, cells: Sequence[Cell], broken: bool) -> None:
    cells = [cell for cell in cells if site.layout.cells[cell] not in WATERS]
    if not cells:
        return
    chance, greys, depth = site.chance, site.palette.stone, CELL / 3
    paved = site.mask(cells)
    sound = blur(paved, 26) + site.noise(110, 3) * 1.5 - 0.06
    for y in np.arange(0, site.size[1] - depth / 2, depth).tolist():
        row = int(y + depth / 2)
        for x, width in lay_row(site, paved[row], 20, 38):
            wear = sound[row, int(x + width / 2)] + chance.uniform(-0.15, 0.15) if broken else 1.0
            if wear < 0.68:
                continue
            colour = _weathered(site, tone(greys, chance.uniform(0.37, 0.5 if broken else 0.46)))
            colour = blend(colour, site.palette.ground[-1] if site.palette.snow else MOSS, max(0, 1 - wear))
            if wear > 0.9:
                pen.box((x, y), (width, depth), blend(tone(greys, 0.27), MOSS, 0.3 * broken))
            slab = _chipped(site, (x + 0.7, y + 0.7), (width - 1.4, depth - 1.4))
            pen.polygon(slab, colour, shade(colour, 0.76))
            pen.line(moved([slab[7], slab[0], slab[1]], 0.5, 0.9), shade(colour, 1.14), 0.8)
            if chance.random() < 0.16:
                crack = [site.jitter((x + width / 2, y + down), 2.5) for down in (3, 8, 13, 18)]
                pen.line(crack, shade(colour, 0.62), 0.5)
            if broken and chance.random() < 1.15 - wear and not site.palette.snow:
                blades(site, pen, (x, y + 1), tone(site.palette.ground, 0.75), 7, 9)


def _bridge(site: Site, cells: Sequence[Cell]) -> None:
    """A paved deck that runs east to west, with kerbs too low to stop anyone falling."""
    (left, top), (right, bottom) = site.lattice.outline(cells[0])[0], site.lattice.outline(cells[-1])[2]
    courses = 3 - 2 * site.elevation(cells[0])
    pen, length = site.built, right - left
    site.shadows.box((left + 10, top), (length - 10, bottom - top + courses * COURSE + 16), SHADOW)
    for course in reversed(range(courses)):
        opening = length / 4 * 0.84 * math.sqrt(1 - (1 - course / (courses - 1)) ** 2)
        row = np.ones(int(length), bool)
        for arch in (length * 0.26, length * 0.74):
            row[int(arch - opening) : int(arch + opening)] = False
        for x, width in lay_row(site, row, 12, 20):
            cut_stone(site, pen, (left + x, bottom - 8 + course * COURSE), (width, 8), COURSE, 0.75)
    pen.box((left, top), (length, bottom - top), tone(site.palette.stone, 0.2))
    _pave(site, pen, cells, broken=False)
    for y in np.arange(top, bottom, 16).tolist():
        for x in (left - 16, right - 2):
            cut_stone(site, pen, (x, y), (18, 16), 1, 0.46)
    breaches = [site.lattice.centre(cell)[0] for cell in cells if cell in site.cells("rubble")]
    for y in (top - 5, bottom - 7):
        for x in np.arange(left - 16, right, 18).tolist():
            if all(abs(breach - x - 9) > 34 for breach in breaches):
                cut_stone(site, pen, (x, y), (18, 8), 4, 0.66)
    for breach in breaches:
        _collapse(site, (breach, top), 1)
        _collapse(site, (breach - 8, bottom + COURSE), -1)


def _collapse(site: Site, edge: Point, inward: int) -> None:
    """A bite out of a bridge's side, with the fallen stones below it."""
    bite = [(-34, -7), (-28, 6), (-14, 8), (-8, 17), (10, 15), (16, 7), (30, 5), (34, -7)]
    hole = [site.jitter((edge[0] + x, edge[1] + y * inward), 2) for x, y in bite]
    site.built.polygon(hole, shade(site.palette.water[0], 0.85))
    site.built.line(hole, site.palette.stone[0], 2.5)
    for _ in range(4):
        fallen = site.jitter((edge[0], edge[1] - inward * 18), 14)
        site.built.oval((fallen[0], fallen[1] + 2), 8, 5, site.palette.water[3])
        _loose_stone(site, fallen, site.chance.uniform(7, 12))


def _chipped(site: Site, corner: Point, size: Point) -> list[Point]:
    """A rectangle with its corners knocked off, clockwise from the top left."""
    (width, depth), chip = size, min(2.2, size[0] / 4)
    top = (chip, 0), (width - chip, 0), (width, chip)
    bottom = (width, depth - chip), (width - chip, depth), (chip, depth), (0, depth - chip)
    return [site.jitter(point, 0.7) for point in moved([*top, *bottom, (0, chip)], *corner)]


def _weathered(site: Site, colour: Colour) -> Colour:
    warmth = site.chance.uniform(-2, 5)
    return colour[0] + warmth, colour[1], colour[2] - warmth
