"""Fences, plank walls and boards."""

from __future__ import annotations

import math
from collections.abc import Collection

import numpy as np

from game.core.map.grid import Cell
from game.files.layouts.lattice import CELL, Point
from game.files.layouts.layout import Block, Floor
from game.ui.painter.masonry import lay_row
from game.ui.painter.palette import SHADOW, tone
from game.ui.painter.pen import moved
from game.ui.painter.rasters import between
from game.ui.painter.site import Site

BOARD = CELL / 6
PLANK = 8
PLANK_HEIGHT = 34


def paint_boards(site: Site) -> None:
    for block in site.layout.floors.get(Floor.BOARDS, ()):
        _floorboards(site, block)
    if rooms := site.floored(Floor.PLANKING):
        inside = site.mask(rooms)
        for y in np.arange(0, site.size[1] - BOARD / 2, BOARD).tolist():
            for x, length in lay_row(site, inside[int(y + BOARD / 2)], 50, 120):
                _board(site, (x, y), length)
    _boardwalk(site, site.floored(Floor.BOARDWALK))


def paint_timber(site: Site) -> None:
    posts: set[Point] = set()
    for cell in site.cells("fence"):
        middle = site.lattice.centre(cell)
        ends = site.runs(cell, ["fence"], stub=26)
        for end in ends:
            _rails(site, middle, end)
        posts |= {middle, *ends}
    for post in sorted(posts):
        _post(site, (post[0], post[1] + 10), 7, 24, girth=5)
    stakes = {
        between(site.lattice.centre(cell), end, step / 4)
        for cell in site.cells("planks")
        for end in site.runs(cell, ["planks", "wall"], stub=CELL / 2)
        for step in range(5)
    }
    for x, y in sorted(stakes, key=lambda stake: stake[::-1]):
        upright = (x, y + PLANK) in stakes or (x, y - PLANK) in stakes
        if upright and not site.lattice.hexagonal and _near_an_end(stakes, (x, y)):
            continue
        for side in (-6, 6):
            foot = (x + side, y + 18) if upright else (x, y + 18 + side * 0.7)
            _post(site, foot, 12 if upright else 9, PLANK_HEIGHT + site.chance.uniform(-2, 2), girth=9)


def _near_an_end(stakes: Collection[Point], stake: Point) -> bool:
    """Whether a stake is among the last of its wall, so that its height would hide a doorway."""
    x, y = stake
    in_a_row = any(
        (x + aside, y + along) in stakes for aside in (-PLANK, PLANK) for along in (-PLANK, 0, PLANK)
    )
    return not in_a_row and not {(x, y - 2 * PLANK), (x, y + 2 * PLANK)} <= set(stakes)


def _rails(site: Site, start: Point, end: Point) -> None:
    wood = site.palette.wood
    site.shadows.line(moved([start, end], 8, 14), SHADOW, 6)
    lean = 2.5 * abs(math.sin(math.atan2(end[1] - start[1], end[0] - start[0])))
    for aside, drop in ((lean, 3), (-lean, -7)):
        rail = [site.jitter(point, 0.8) for point in moved([start, end], aside, drop)]
        site.built.line(rail, wood[0], 6)
        site.built.line(rail, tone(wood, site.chance.uniform(0.6, 0.75)), 4)
        site.built.line(moved(rail, -0.8, -1), wood[-1], 1)


def _post(site: Site, foot: Point, width: float, height: float, girth: float) -> None:
    (x, y), wood, pen = foot, site.palette.wood, site.built
    light = site.chance.uniform(0.38, 0.56)
    site.shadows.line([(x, y - 3), (x + height * 0.65, y + height * 0.25)], SHADOW, width + 2)
    pen.box((x - width / 2, y - height), (width, height), tone(wood, light), wood[0])
    pen.box((x - width / 2 + 1, y - height), (width * 0.25, height - 1), tone(wood, light + 0.16))
    pen.line([(x - width / 2, y - height * 0.3), (x + width / 2, y - height * 0.3)], tone(wood, 0.15), 1.5)
    pen.oval((x, y - height), width / 2 + 0.3, girth / 2, tone(wood, light + 0.42), wood[0])


def _floorboards(site: Site, block: Block) -> None:
    left, top = site.lattice.point((block.column - 0.5, block.row - 0.5))
    left, top, right = left - CELL / 2, top - CELL / 2, left + (block.columns + 0.5) * CELL
    for row in range((block.rows + 1) * 6):
        x = left
        while x < right:
            length = min(site.chance.uniform(50, 120), right - x + 0.1)
            _board(site, (x, top + row * BOARD), length)
            x += length


def _board(site: Site, corner: Point, length: float) -> None:
    chance, wood, (x, y) = site.chance, site.palette.wood, corner
    light = chance.uniform(0.5, 0.66)
    site.flooring.box(corner, (length, BOARD), tone(wood, light), tone(wood, 0.2))
    for _ in range(3):
        grain = x + length * chance.uniform(0.3, 0.7), y + chance.uniform(2, BOARD - 2)
        site.flooring.dab(grain, length * 0.25, 0.3, 0, tone(wood, light + chance.uniform(-0.12, 0.1)))


def _boardwalk(site: Site, cells: Collection[Cell]) -> None:
    """Uneven planks laid north to south, on piles."""
    if not cells:
        return
    chance, wood, decked = site.chance, site.palette.wood, site.mask(cells)
    for number, x in enumerate(np.arange(0, site.size[0] - BOARD / 2, BOARD).tolist()):
        for y, length in lay_row(site, decked[:, int(x + BOARD / 2)], 130, 200):
            top, light = y + chance.uniform(0, 6), chance.uniform(0.5, 0.8)
            length = max(y + length - top - chance.uniform(2, 8), 4)
            site.shadows.box((x + 4, top + 8), (BOARD, length), SHADOW)
            site.built.box((x, top + 3), (BOARD - 1, length), wood[0])
            site.built.box((x, top), (BOARD - 1, length), tone(wood, light), tone(wood, 0.15))
            site.built.line([(x + 2, top + 1), (x + 2, top + length - 1)], tone(wood, light + 0.12))
            if number % 6 == 2:
                for end in (top + 6, top + length + 4):
                    _post(site, (x, end), 8, 11, girth=6)
