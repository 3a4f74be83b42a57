"""Props, which are drawn in sprites/ at the size at which they lie on the map."""

from __future__ import annotations

from functools import cache
from pathlib import Path

import pygame
from PIL import Image

from game.files.layouts.lattice import Point
from game.files.layouts.layout import Block
from game.ui.painter.palette import FIRELIGHT
from game.ui.painter.pen import SCALE
from game.ui.painter.rasters import between
from game.ui.painter.rocks import rock
from game.ui.painter.site import Site

PROPS = Path(__file__).parent / "sprites"


def paint_props(site: Site) -> None:
    for name, block in site.layout.placed_props() + [
        ("campfire", Block(*cell)) for cell in site.cells("fire")
    ]:
        cells = list(block.cells())
        x, y = between(site.lattice.centre(cells[0]), site.lattice.centre(cells[-1]), 0.5)
        if name == "menhir":
            _menhir(site, (x, y))
        elif cells[0] in site.blocked:
            site.built.stamp(_sprite(name), (x, y))
            for reach in (3, 7, 11):
                site.shadows.stamp(_sprite(name), (x + reach, y + reach * 0.7))
        elif site.layout.cells[cells[0]] == "fire":
            site.foliage.stamp(_sprite(name), (x, y))
            site.glows.append(((x, y), 62 * max(0.4, site.patchiness), FIRELIGHT))
        else:
            turn = site.chance.uniform(-50, 50) if len(cells) == 1 else 0
            site.flooring.stamp(_sprite(name).rotate(turn, Image.Resampling.BICUBIC), (x, y))


def _menhir(site: Site, middle: Point) -> None:
    x, y = middle
    rock(site, (x, y + 14), site.chance.uniform(21, 25), site.chance.uniform(32, 42), 0.66)
    rock(site, (x + site.chance.choice((-18, 18)), y + 24), 7, 5)


@cache
def _sprite(name: str) -> Image.Image:
    path = PROPS / f"{name}.svg"
    width, height = pygame.image.load(path).get_size()
    surface = pygame.image.load_sized_svg(path, (width * SCALE, height * SCALE))
    return Image.frombytes("RGBA", surface.get_size(), pygame.image.tobytes(surface, "RGBA")).convert("RGBa")
