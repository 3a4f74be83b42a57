"""What grows low enough to walk through."""

from __future__ import annotations

import math
from functools import partial
from itertools import pairwise

from game.core.map.grid import Cell
from game.files.layouts.lattice import Point
from game.files.layouts.layout import Floor
from game.ui.painter.palette import SHADOW, WHEAT, WHITE, Colour, blend, shade, tone
from game.ui.painter.pen import Pen, moved, toward
from game.ui.painter.rasters import rounded
from game.ui.painter.site import Site


def paint_plants(site: Site) -> None:
    for cell in site.cells("roots"):
        _roots(site, cell)
    sown = site.floored(Floor.WHEAT)
    for cell in site.cells("undergrowth"):
        if cell in sown:
            _wheat(site, cell)
        else:
            _thicket(site, cell)


def blades(site: Site, pen: Pen, foot: Point, colour: Colour, count: int, height: float) -> None:
    chance, (x, y) = site.chance, foot
    for _ in range(count):
        lean = chance.gauss(0, 2.2)
        tip = x + lean * 2.1 + 1, y - height * chance.uniform(0.5, 1)
        pen.polygon([(x + lean - 0.8, y), (x + lean + 0.8, y), tip], shade(colour, chance.uniform(0.85, 1.3)))


def lily_pad(site: Site, at: Point) -> None:
    size, notch = site.chance.uniform(4.5, 7.5), site.chance.uniform(0, math.tau)
    rim = [toward(at, notch + step * 0.48, size) for step in range(13)]
    site.foliage.polygon([at, *rim], tone(site.palette.brush, 0.72), site.palette.brush[1])
    if site.chance.random() < 0.3:
        for petal in range(3):
            site.foliage.dab(at, 3.4, 1.2, petal * math.pi / 3, blend(WHITE, site.palette.flowers[-1], 0.25))


def ivy(site: Site, at: Point) -> None:
    chance = site.chance
    for _ in range(38):
        leaf = chance.gauss(at[0], 6.5), chance.gauss(at[1], 5.5)
        colour = tone(site.palette.brush, chance.uniform(0.25, 0.85))
        site.foliage.oval(
            leaf, chance.uniform(1.8, 2.8), chance.uniform(1.4, 2.1), colour, site.palette.brush[0]
        )


def _thicket(site: Site, cell: Cell) -> None:
    """Long grass right across the cell, and ferns among it."""
    site.foliage.stamp(
        site.sprite("long grass", 48, partial(_long_grass, site), 5), site.lattice.centre(cell)
    )
    for x, y in site.spots(cell, site.palette.ferns, 26):
        site.shadows.oval((x + 3, y + 4), 11, 9, SHADOW)
        site.foliage.stamp(site.sprite("fern", 22, partial(_fern, site), 10), (x, y))


def _long_grass(site: Site, pen: Pen, at: Point) -> None:
    """Where there are no ferns it grows taller, and has heads like bulrushes."""
    chance, palette = site.chance, site.palette
    feet = [site.jitter((at[0], at[1] + 6), 27) for _ in range(44)]
    for x, y in sorted(feet, key=lambda point: point[1]):
        light, height = (chance.uniform(0.3, 0.62), 16) if palette.ferns else (chance.uniform(0.4, 0.9), 24)
        blades(site, pen, (x, y), tone(palette.brush, light), 5, height)
        if not palette.ferns and chance.random() < 0.3:
            pen.dab((x + 1, y - 19), 4, 1.5, -1.45, tone(palette.wood, 0.3))


def _fern(site: Site, pen: Pen, at: Point) -> None:
    chance, greens = site.chance, site.palette.brush
    turn, vigour = chance.uniform(0, math.tau), chance.uniform(-0.1, 0.12)
    for frond in range(7):
        way, length = turn + frond * math.tau / 7 + chance.gauss(0, 0.15), chance.uniform(11, 17)
        light = 0.55 + vigour - 0.13 * (math.cos(way) + math.sin(way))
        pen.dab(toward(at, way, length / 2 + 1), length / 2, 3.2, way, greens[0])
        for pair in range(1, 7):
            stem = toward(at, way + pair * 0.04, length * pair / 6)
            size = 2.9 - pair * 0.3
            for side in (-1, 1):
                leaflet = toward(stem, way + side, size * 0.8)
                pen.dab(leaflet, size, 0.8, way + side, tone(greens, light + pair * 0.045))


def _wheat(site: Site, cell: Cell) -> None:
    x, y = site.lattice.centre(cell)
    for furrow in (-16, 0, 16, 32):
        site.shadows.box((x - 32, y + furrow - 6), (64, 9), SHADOW)
        for _ in range(46):
            foot = x + site.chance.uniform(-32, 32), y + furrow - site.chance.uniform(0, 4)
            ear, light = site.jitter((foot[0] + 2, foot[1] - 11), 2.5), site.chance.uniform(0.5, 1)
            site.foliage.line([foot, ear], tone(WHEAT, light - 0.35), 0.8)
            site.foliage.dab(ear, 3.2, 1.2, -1.2, tone(WHEAT, light))


def _roots(site: Site, cell: Cell) -> None:
    """They wind out from a tree beside the cell, if there is one, and dive under the ground."""
    chance, middle = site.chance, site.lattice.centre(cell)
    trees = [other for other in site.lattice.grid.neighbours(cell) if site.layout.cells.get(other) == "tree"]
    source = site.lattice.centre(trees[0]) if trees else site.jitter(middle, 1)
    way = math.atan2(middle[1] - source[1], middle[0] - source[0])
    for aside, girth in ((-19, 4.5), (19, 4.5), (chance.uniform(-8, 8), 8.5)):
        start = toward(toward(middle, way, -38 if trees and girth > 5 else -22), way + math.pi / 2, aside)
        sway = chance.choice((-1, 1))
        path = _winding(site, start, way + sway * 0.25, 62 if girth > 5 else 44)
        if girth > 5:
            for fork, turn in ((12, -sway), (22, sway * 0.8)):
                _root(site, _winding(site, path[fork], way + turn, 30), girth * 0.55)
        _root(site, path, girth)


def _winding(site: Site, start: Point, way: float, length: float) -> list[Point]:
    path, bend = [start], site.chance.choice((-1, 1))
    for step in range(4):
        path.append(
            toward(path[-1], way + bend * (-1) ** step * site.chance.uniform(0.3, 0.95), length / 3.6)
        )
    return rounded(path)


def _root(site: Site, path: list[Point], girth: float) -> None:
    site.shadows.line(moved(path, 1, 2), SHADOW, girth * 0.7)
    for light, share, lift in ((0.05, 1.2, 0), (0.32, 0.9, 0.3), (0.55, 0.35, 1)):
        colour = blend(tone(site.palette.wood, light), site.palette.ground[0], 0.15)
        for step, piece in enumerate(pairwise(moved(path, -lift, -lift))):
            width = girth * share * (1 - 0.8 * step / len(path))
            site.built.line(piece, colour, width)
            site.built.oval(piece[0], width * 0.42, width * 0.42, colour)
