"""Natural stone: boulders, scree, slopes and the walls of caves."""

from __future__ import annotations

import math
from itertools import pairwise

from game.core.map.grid import Cell
from game.files.layouts.lattice import CELL, Point
from game.files.layouts.layout import Floor
from game.ui.painter.palette import MOSS, SHADOW, WHITE, blend, shade, tone
from game.ui.painter.pen import moved, toward
from game.ui.painter.rasters import between
from game.ui.painter.site import Site


def paint_rocks(site: Site) -> None:
    chance = site.chance
    for cell in site.cells("scramble"):
        _steps(site, cell)
    for cell in site.cells("crawlway"):
        _squeeze(site, cell)
    if site.palette.underground:
        _bedrock(site)
    for cell in site.cells("boulder"):
        x, y = site.lattice.centre(cell)
        rock(site, (x, y + 5), chance.uniform(27, 29), 14)
        for way in (chance.uniform(0.3, 1.1), chance.uniform(1.9, 2.8)):
            rock(site, toward((x, y + 3), way, 25), chance.uniform(5, 9), 5)


def rock(site: Site, foot: Point, radius: float, height: float, light: float = 0.6) -> None:
    """A block with a flat top and sloping facets."""
    chance, pen, greys = site.chance, site.built, site.palette.rock
    sides, turn = (8 if radius > 14 else 6), chance.uniform(0, math.tau)
    ways = [turn + (side + chance.uniform(-0.3, 0.3)) * math.tau / sides for side in range(sides)]
    reaches = [(way, radius * chance.uniform(0.88, 1.1)) for way in ways]
    base = [(foot[0] + math.cos(way) * far, foot[1] + math.sin(way) * far * 0.8) for way, far in reaches]
    peak = foot[0] - radius * 0.12, foot[1] - height
    top = [site.jitter(between(peak, (x, y - height), 0.66), radius * 0.1) for x, y in base]
    facets = list(zip(pairwise([*base, base[0]]), pairwise([*top, top[0]]), ways, strict=True))
    for reach in (0.2, 0.5, 0.8):
        site.shadows.polygon(moved(base, height * reach * 0.9, height * reach * 0.5), SHADOW)
    for (a, b), (c, d), _ in facets:
        pen.line([a, b, d, c, a], tone(greys, light * 0.12), 2)
    for (a, b), (c, d), way in sorted(facets, key=lambda facet: facet[0][0][1] + facet[0][1][1]):
        facing = way + math.pi / sides
        lit = light * (0.8 - 0.27 * math.cos(facing) - 0.17 * math.sin(facing))
        pen.polygon([a, b, d], tone(greys, lit + chance.uniform(-0.04, 0.03)))
        pen.polygon([a, d, c], tone(greys, lit + chance.uniform(0, 0.07)))
    crown = site.palette.ground[-1] if site.palette.snow else tone(greys, light * 1.17)
    pen.polygon(top, crown)
    pen.polygon(top[: sides // 2 + 1], shade(crown, 0.93))
    for a, b in pairwise([*top, top[0]]):
        if a[0] + a[1] + b[0] + b[1] < 2 * sum(peak) + radius * 0.4:
            pen.line([a, b], tone(greys, light * 1.5), 0.9)
    if radius > 12 and not (site.palette.underground or site.palette.snow):
        cushion = chance.choice(top)
        for _ in range(int(radius * 1.6)):
            spot = site.jitter(between(cushion, peak, chance.uniform(0.1, 0.5)), radius * 0.2)
            pen.oval(
                spot, chance.uniform(1, 2.6), 1.3, shade(blend(crown, MOSS, 0.75), chance.uniform(0.8, 1.15))
            )


def _steps(site: Site, cell: Cell) -> None:
    """Slabs that climb toward the highest cell beside this one: cut stairs by a wall-walk, else crags."""
    middle = site.lattice.centre(cell)
    highest = max(reversed(site.lattice.touching(cell)), key=site.elevation)
    above = site.lattice.centre(highest)
    way = math.atan2(above[1] - middle[1], above[0] - middle[0])
    treads = [(step, toward(middle, way, step * 13 - 19)) for step in range(4)]
    if highest in site.floored(Floor.PAVING):
        for step, tread in treads:
            ends = [toward(tread, way + math.pi / 2, far) for far in (-29, 29)]
            slab = [toward(ends[end], way, far) for end, far in ((0, -8), (1, -8), (1, 13), (0, 13))]
            site.shadows.polygon(moved(slab, 3, 4), SHADOW)
            for light, drop in ((0.2, 3), (0.4 + step * 0.08, -step * 1.5)):
                site.built.polygon(
                    moved(slab, 0, drop), tone(site.palette.stone, light), site.palette.stone[0]
                )
        return
    crags = [(toward(tread, way + math.pi / 2, far), step) for step, tread in treads for far in (-19, 0, 19)]
    for (x, y), step in sorted(crags, key=lambda crag: crag[0][1]):
        rock(site, site.jitter((x, y + 3), 5), site.chance.uniform(8, 14), 2 + step, 0.46 + step * 0.06)


def _squeeze(site: Site, cell: Cell) -> None:
    """Teeth of rock close in from both sides, under the shadow of a low roof."""
    x, y = site.lattice.centre(cell)
    for side in (-20, 27):
        site.shadows.oval((x, y + side * 0.6), 38, 15, SHADOW)
        for along in (-21, 0, 21):
            size = site.chance.uniform(7, 12)
            rock(site, site.jitter((x + along, y + side), 4), size, size * site.chance.uniform(0.6, 1.3), 0.5)


def _bedrock(site: Site) -> None:
    """Heaped rock that fades into the dark away from the cave's floor."""
    chance, walls = site.chance, site.cells("wall")
    for cell in walls:
        site.built.oval(site.lattice.centre(cell), 36, 36, site.palette.rock[0])
        if site.clearance(site.lattice.centre(cell)) > CELL * 1.5:
            site.built.oval(site.lattice.centre(cell), CELL, CELL, site.palette.rock[0])
        site.shadows.polygon(moved(site.lattice.outline(cell), 11, 13), SHADOW)
    corners = [(dx, dy) for dx in (-16, 16) for dy in (-10, 20)]
    feet = [site.jitter(at, 7) for cell in walls for at in moved(corners, *site.lattice.centre(cell))]
    for foot in sorted(feet, key=lambda point: point[1]):
        room = site.clearance(foot)
        if room < 100 or chance.random() < 0.6:
            radius = min(room - 22, chance.uniform(20, 36))
            light = max(0.1, 0.56 - (room - 45) / (CELL * 3.1)) * chance.uniform(0.85, 1.1)
            rock(site, foot, radius, chance.uniform(12, 22), light)
    for foot in feet:
        if 42 < site.clearance(foot) < 64 and chance.random() < 0.075:
            _crystals(site, foot)


def _crystals(site: Site, foot: Point) -> None:
    colour = site.chance.choice(site.palette.flowers)
    site.glows.append((foot, 58, shade(colour, 0.6)))
    for lean in (-0.95, 0.9, -0.45, 0.4, 0):
        way, length = (
            lean - math.pi / 2 + site.chance.gauss(0, 0.1),
            site.chance.uniform(17, 25) - abs(lean) * 9,
        )
        tip = toward(foot, way, length)
        left, right = (toward(foot, way + side, length * 0.72) for side in (-0.27, 0.27))
        site.foliage.polygon([foot, left, tip, right], shade(colour, 0.62), shade(colour, 0.25))
        site.foliage.polygon([foot, left, tip], blend(colour, WHITE, 0.2))
