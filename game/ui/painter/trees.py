"""Tree crowns, grown as large as they can be without hiding a cell where someone can stand."""

from __future__ import annotations

import math
from functools import partial
from typing import NamedTuple

from game.files.layouts.lattice import CELL, Point
from game.ui.painter.palette import SHADOW, Ramp, tone
from game.ui.painter.pen import Pen, coloured, grey, moved, toward
from game.ui.painter.site import Site

KEEP_CLEAR = 26
"""No crown comes nearer than this to the middle of a cell that is not a tree."""
LARGEST = 78


class Crown(NamedTuple):
    at: Point
    radius: float


def paint_trees(site: Site) -> None:
    trunks = [site.lattice.centre(cell) for cell in site.cells("tree")]
    for crown in sorted(_crowns(site), key=lambda crown: (crown.radius > 26, crown.at[1])):
        _cast_shadow(site, crown)
        if site.palette.snow:
            _conifer(site, crown)
        elif crown.radius > 26 and sum(math.dist(crown.at, at) < CELL * 1.2 for at in trunks) == 1:
            _broadleaf(site, _on_a_trunk(site, crown), site.chance.choice(site.palette.crowns))
        elif crown.radius > 26 and site.chance.random() < site.palette.conifers:
            _conifer(site, crown)
        else:
            _broadleaf(site, crown, site.chance.choice(site.palette.crowns))


def _crowns(site: Site) -> list[Crown]:
    def grown(at: Point, limit: float) -> Crown:
        return Crown(at, min(limit, site.room_to_grow(at) - KEEP_CLEAR))

    crowns: list[Crown] = []
    wood = dict.fromkeys(site.cells("tree"))
    trees, bushes = [], []
    for cell in wood:
        middle, limit = site.lattice.centre(cell), site.chance.uniform(0.6, 1) * LARGEST * site.patchiness
        places = (site.jitter(middle, 16), site.jitter(middle, 16), site.jitter(middle, 2))
        trees.append(max((grown(at, max(limit, 37)) for at in places), key=lambda crown: crown.radius))
        if any(other in wood for other in site.lattice.touching(cell)):
            bushes += [grown(at, site.chance.uniform(16, 25)) for at in site.spots(cell, 5, 36)]
    for crown in sorted(trees, key=lambda crown: -crown.radius) + bushes:
        if crown.radius > 11 and all(math.dist(crown.at, other.at) > other.radius * 0.95 for other in crowns):
            crowns.append(crown)
    return crowns


def _on_a_trunk(site: Site, crown: Crown) -> Crown:
    """Where a tree stands in the open, its trunk tells it from a bush."""
    (x, y), wood = crown.at, site.palette.wood
    flare = [(-8, 4), (-8, 23), (-18, 31), (-6, 30), (-1, 35), (5, 30), (18, 32), (8, 23), (8, 4)]
    site.foliage.polygon(moved(flare, x, y), tone(wood, 0.36), wood[0])
    site.foliage.line(moved([(-4, 8), (-4, 23), (-11, 29)], x, y), tone(wood, 0.66), 3)
    return Crown((x, y - 11), crown.radius * 0.88)


def _cast_shadow(site: Site, crown: Crown) -> None:
    (x, y), radius = crown.at, _nearest(crown.radius, 4)

    def dapple(pen: Pen, at: Point) -> None:
        for _ in range(40):
            way, far = site.chance.uniform(0, math.tau), radius * site.chance.uniform(0, 0.9)
            size = radius * site.chance.uniform(0.12, 0.28)
            pen.oval(toward(at, way, far), size, size, SHADOW)

    site.shadows.stamp(
        site.sprite(("shade", radius), radius * 1.2, dapple, 3), (x + radius * 0.36, y + radius * 0.42)
    )


def _broadleaf(site: Site, crown: Crown, leaves: Ramp) -> None:
    """Clumps of leaves, the outer ones first."""
    chance, pen, (at, radius) = site.chance, site.foliage, crown
    pen.oval((at[0] + 2, at[1] + 3), radius * 0.85, radius * 0.85, leaves[0])
    count, turn = int(4 + radius * 0.27), chance.uniform(0, math.tau)
    for number in reversed(range(count)):
        far, way = math.sqrt((number + 0.5) / count) * 0.8, turn + number * 2.4
        size = _nearest(max(7, radius * chance.uniform(0.24, 0.34)), 2)
        light = 0.55 - far * (_away_from_sun(way) * 0.2 + 0.16) + chance.uniform(-0.06, 0.06)
        clump = site.sprite(("clump", size), size + 5, partial(_clump, site, size), 4)
        pen.stamp(coloured(clump, leaves, light), toward(at, way, far * radius))


def _clump(site: Site, size: float, pen: Pen, at: Point) -> None:
    chance = site.chance
    pen.oval((at[0] + 2.5, at[1] + 3.5), size, size, grey(-0.32))
    for _ in range(int(size * size * 0.7)):
        way, far = chance.uniform(0, math.tau), math.sqrt(chance.random())
        light = -far * _away_from_sun(way) * 0.22 + chance.gauss(0.04, 0.055)
        length, width = chance.uniform(2.2, 4.2), chance.uniform(1.3, 2.2)
        pen.dab(toward(at, way, far * size), length, width, way + chance.gauss(0, 0.6), grey(light))


def _conifer(site: Site, crown: Crown) -> None:
    radius = _nearest(crown.radius - 2, 8)
    tree = site.sprite(
        ("conifer", radius), radius * 1.1 + 4, partial(_whorls, site, radius), 1 + (radius < 45)
    )
    site.foliage.stamp(coloured(tree, site.palette.needles, site.chance.uniform(-0.06, 0.08)), crown.at)


def _whorls(site: Site, radius: float, pen: Pen, at: Point) -> None:
    """Of boughs, each smaller, higher and lighter than the last."""
    chance, (x, y) = site.chance, at
    whorls = int(2.6 + radius / 24)
    for whorl in range(whorls):
        height = whorl / whorls
        trunk, span = (x, y + radius * (0.04 - height * 0.34)), radius * (1 - height * 0.94)
        pen.oval((trunk[0] + 2, trunk[1] + 4), span * 0.82, span * 0.82, grey(height * 0.2))
        boughs, turn = int(7 + span / 5), chance.uniform(0, math.tau)
        for bough in range(boughs):
            way = turn + (bough + chance.uniform(-0.2, 0.2)) * math.tau / boughs
            length = span * chance.uniform(0.85, 1.05)
            light = 0.24 + height * 0.5 - _away_from_sun(way) * 0.17
            pen.dab(
                toward(trunk, way, length * 0.55),
                length * 0.45,
                2 + length / 11,
                way,
                grey(light - 0.12),
            )
            for _ in range(int(length * 0.9)):
                far, side = chance.uniform(0.25, 0.95), chance.uniform(-1, 1)
                spray = toward(trunk, way + side * (1 - far) * 0.4, far * length)
                colour = grey(light + far * 0.24 + chance.gauss(-0.04, 0.05))
                pen.dab(spray, chance.uniform(2.5, 4.6), 0.8, way + side * 0.8, colour)


def _away_from_sun(angle: float) -> float:
    return math.cos(angle) + math.sin(angle)


def _nearest(size: float, step: int) -> int:
    """Sizes go in steps, so that few sprites serve a whole wood."""
    return round(size / step) * step
