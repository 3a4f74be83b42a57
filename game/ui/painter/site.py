"""A map while it is being painted: what lies where, the layers to draw on, and seeded chance."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Collection, Iterable, Iterator
from functools import cached_property
from random import Random

import numpy as np
from PIL import Image, ImageDraw

from game.core.map.grid import Cell
from game.files.brushes import brushes
from game.files.layouts.lattice import CELL, Point
from game.files.layouts.layout import Floor, Layout
from game.ui.painter.palette import Colour, read_palette
from game.ui.painter.pen import Pen
from game.ui.painter.rasters import Raster, between, blur, distance_to, rounded

WATERS = ("shallows", "deep-water")


class Site:
    def __init__(self, layout: Layout, patchiness: float = 1) -> None:
        """Tiles must match whatever lies beside them, so they are painted with little `patchiness`."""
        self.layout, self.lattice, self.patchiness = layout, layout.lattice, patchiness
        self.palette = read_palette(layout.palette)
        self.size = self.lattice.size
        self.chance = Random(layout.title)
        self._noise = np.random.default_rng(self.chance.getrandbits(32))
        self.dabs, self.flooring, self.shadows, self.built, self.foliage = (Pen(self.size) for _ in range(5))
        self.glows: list[tuple[Point, float, Colour]] = []
        self.blocked = {
            cell for cell, name in layout.cells.items() if brushes()[name].terrain.blocks_movement
        }
        self._dressed = {cell for _, block in layout.placed_props() for cell in block.cells()}

    def cells(self, *names: str) -> list[Cell]:
        """The cells to paint with these brushes. Those that a prop stands on are left out."""
        return [
            cell for cell, name in self.layout.cells.items() if name in names and cell not in self._dressed
        ]

    def floored(self, *floors: Floor) -> list[Cell]:
        blocks = (block for floor in floors for block in self.layout.floors.get(floor, ()))
        return [cell for block in blocks for cell in block.cells()]

    def lying_on(self, *names: str) -> list[Cell]:
        return [cell for cell, name in self.beneath.items() if name in names]

    @cached_property
    def beneath(self) -> dict[Cell, str]:
        """The ground of each cell. An obstacle stands on what surrounds it, and a bridge spans water."""
        cells = self.layout.cells
        ground = dict(cells)
        for cell in self.blocked:
            around = (other for other in self.lattice.touching(cell) if other in cells)
            common = Counter(cells[other] for other in around if other not in self.blocked).most_common(1)
            ground[cell] = common[0][0] if common and common[0][1] > 1 else "open"
        return ground | dict.fromkeys(self.floored(Floor.STONE_BRIDGE), "deep-water")

    def elevation(self, cell: Cell) -> int:
        name = self.beneath.get(cell, "open")
        return self.layout.elevations.get(name, brushes()[name].terrain.elevation)

    def noise(self, grain: float, octaves: int = 4, stretch: float = 1) -> Raster:
        """Clouds about `grain` pixels across and `stretch` times as tall, mostly within 0.3 of zero."""
        width, height = self.size
        total = np.zeros((height, width), np.float32)
        weights = [0.55**octave for octave in range(octaves)]
        for octave, weight in enumerate(weights):
            step = grain / 2**octave
            seeds = self._noise.random((int(height / step / stretch) + 2, int(width / step) + 2), np.float32)
            total += weight * np.asarray(Image.fromarray(seeds).resize(self.size, Image.Resampling.BICUBIC))
        return total / sum(weights) - 0.5

    def mask(self, cells: Iterable[Cell]) -> Raster:
        chosen = np.zeros((self.lattice.rows, self.lattice.columns), np.float32)
        for column, row in cells:
            chosen[row, column] = 1
        return chosen.ravel()[self._owners]

    def patch(self, cells: Iterable[Cell], softness: float = 12, ragged: float = 0.6) -> Raster:
        """The cells as a natural shape, whose edge is where the raster passes a half."""
        soft = blur(self.mask(cells), softness)
        return np.asarray(soft + self._raggedness * ragged * 4 * soft * (1 - soft))

    @cached_property
    def road(self) -> Raster:
        """The distance to the middle of the nearest road."""
        paths = [rounded([self.lattice.point(place) for place in road]) for road in self.layout.roads]
        return distance_to(paths, self.size)

    def anywhere(self, per_cell: float) -> Iterator[tuple[int, int]]:
        width, height = self.size
        for _ in range(int(per_cell * len(self.layout.cells))):
            yield self.chance.randrange(width), self.chance.randrange(height)

    def spots(self, cell: Cell, count: int, spread: float = 24) -> list[Point]:
        """Points spread evenly but not regularly over a cell, from the back to the front."""
        (x, y), turn = self.lattice.centre(cell), self.chance.uniform(0, math.tau)
        rays = ((spread * math.sqrt((n + 0.5) / count), turn + n * 2.4) for n in range(count))
        points = (self.jitter((x + far * math.cos(way), y + far * math.sin(way)), 3) for far, way in rays)
        return sorted(points, key=lambda point: point[1])

    def jitter(self, point: Point, most: float) -> Point:
        return point[0] + self.chance.uniform(-most, most), point[1] + self.chance.uniform(-most, most)

    def runs(self, cell: Cell, joins: Collection[str], stub: float) -> list[Point]:
        """Where a wall or fence runs to from the middle of a cell. A free end juts out by `stub`."""
        middle = self.lattice.centre(cell)
        joined = [other for other in self.lattice.touching(cell) if other in self.cells(*joins)]
        ends = [between(middle, self.lattice.centre(other), 0.5) for other in joined]
        if not ends:
            return [(middle[0] - stub, middle[1]), (middle[0] + stub, middle[1])]
        return ends if len(ends) > 1 else [*ends, between(middle, ends[0], -stub / (CELL / 2))]

    def clearance(self, point: Point) -> float:
        """The distance to the middle of the nearest cell where someone can stand."""
        return _distance(point, self._standing_places)

    def room_to_grow(self, point: Point) -> float:
        """The distance to the middle of the nearest cell that is not a tree."""
        return _distance(point, self._treeless_places)

    @cached_property
    def _standing_places(self) -> Raster:
        return self._middles(self.layout.cells.keys() - self.blocked)

    @cached_property
    def _treeless_places(self) -> Raster:
        return self._middles(self.layout.cells.keys() - set(self.cells("tree")))

    def _middles(self, cells: Iterable[Cell]) -> Raster:
        return np.array([self.lattice.centre(cell) for cell in cells]).reshape(-1, 2)

    @cached_property
    def _raggedness(self) -> Raster:
        return self.noise(56, 3)

    @cached_property
    def _owners(self) -> Raster:
        """The number of each pixel's cell. The notches round a hex map go to the cell beside them."""
        columns, rows = self.lattice.columns, self.lattice.rows
        image = Image.new("I", self.size)
        draw = ImageDraw.Draw(image)
        for row in range(-1, rows + 1):
            for column in range(-1, columns + 1):
                number = min(max(row, 0), rows - 1) * columns + min(max(column, 0), columns - 1)
                draw.polygon(self.lattice.outline((column, row)), number)
        return np.asarray(image)


def _distance(point: Point, places: Raster) -> float:
    return float(np.hypot(*(places - point).T).min(initial=8 * CELL))
