"""A map while it is being painted: what lies where, the layers to draw on, and seeded chance."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Callable, Collection, Iterable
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
from game.ui.painter.rasters import Raster, between, blur, distance_to, resized, rounded

WATERS = ("shallows", "deep-water")
_GRAINS_TO_A_REPEAT = 28


class Site:
    def __init__(self, layout: Layout, patchiness: float = 1) -> None:
        """Tiles must match whatever lies beside them, so they are painted with little `patchiness`."""
        self.layout, self.lattice, self.patchiness = layout, layout.lattice, patchiness
        self.palette = read_palette(layout.palette)
        self.size = self.lattice.size
        self.chance = Random(layout.title + layout.diagram)
        self._noise = np.random.default_rng(self.chance.getrandbits(32))
        self.dabs, self.flooring, self.shadows, self.built, self.foliage = (Pen(self.size) for _ in range(5))
        self.glows: list[tuple[Point, float, Colour]] = []
        self.blocked = {
            cell for cell, name in layout.cells.items() if brushes()[name].terrain.blocks_movement
        }
        self._sprites: dict[object, Image.Image] = {}
        self._levels = {cell: level for level, cells in layout.heights.items() for cell in cells}
        self._dressed = {cell for _, block in layout.placed_props() for cell in block.cells()}

    def cells(self, *names: str) -> list[Cell]:
        """The cells to paint with these brushes. Those that a prop stands on are left out."""
        return [
            cell for cell, name in self.layout.cells.items() if name in names and cell not in self._dressed
        ]

    def floored(self, *floors: Floor) -> list[Cell]:
        blocks = (block for floor in floors for block in self.layout.floors.get(floor, ()))
        return [cell for block in blocks for cell in block.cells()]

    def sprite(
        self, kind: object, radius: float, draw: Callable[[Pen, Point], object], variants: int
    ) -> Image.Image:
        """One of a few drawings of this kind of thing, each of which is made only once."""
        key = kind, self.chance.randrange(variants)
        if key not in self._sprites:
            self._sprites[key] = Pen.sprite(radius, draw)
        return self._sprites[key]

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
        for cell in self.floored(Floor.BOARDWALK):
            deep = sum(cells.get(other) == "deep-water" for other in self.lattice.touching(cell))
            ground[cell] = "deep-water" if deep > 1 else "shallows"
        return ground | dict.fromkeys(self.floored(Floor.STONE_BRIDGE), "deep-water")

    def elevation(self, cell: Cell) -> int:
        if cell in self._levels:
            return self._levels[cell]
        name = self.beneath.get(cell, "open")
        return self.layout.elevations.get(name, brushes()[name].terrain.elevation)

    def noise(self, grain: float, octaves: int = 4, stretch: float = 1) -> Raster:
        """Clouds about `grain` pixels across and `stretch` times as tall, mostly within 0.3 of zero."""
        steps = [grain / 2**octave for octave in range(octaves)]
        # Fine noise is made for one corner and repeated, and coarse noise is made small and enlarged.
        width, height = (min(side, int(grain * _GRAINS_TO_A_REPEAT)) for side in self.size)
        shrink = min(max(steps[-1] / 1.5, 1 if grain < 12 else 2.5), 8)
        small = math.ceil(width / shrink), math.ceil(height / shrink)
        weights = [0.55**octave for octave in range(octaves)]
        total = np.full(small[::-1], -0.5, np.float32)
        for step, weight in zip(steps, weights, strict=True):
            seeds = self._noise.random((int(height / step / stretch) + 2, int(width / step) + 2), np.float32)
            total += resized(seeds * (weight / sum(weights)), small)
        corner = resized(total, (width, height), smooth=False)
        return np.pad(corner, ((0, self.size[1] - height), (0, self.size[0] - width)), "symmetric")

    def mask(self, cells: Iterable[Cell]) -> Raster:
        chosen = np.zeros((self.lattice.rows, self.lattice.columns), bool)
        for column, row in cells:
            chosen[row, column] = True
        return chosen.ravel().take(self._owners, mode="clip")

    def patch(self, cells: Iterable[Cell], softness: float = 12, ragged: float = 0.6) -> Raster:
        """The cells as a natural shape, whose edge is where the raster passes a half."""
        soft = blur(self.mask(cells), softness)
        return np.asarray(soft + self._raggedness * (ragged * 4) * soft * (1 - soft))

    @cached_property
    def road(self) -> Raster:
        """The distance to the middle of the nearest road."""
        paths = [rounded([self.lattice.point(place) for place in road]) for road in self.layout.roads]
        return distance_to(paths, self.size)

    def anywhere(self, per_cell: float, where: Raster | None = None) -> Raster:
        """Pixels as columns and rows, so many to a cell. `where` is the chance that each is kept."""
        spots = self._noise.integers(0, self.size, (int(per_cell * len(self.layout.cells)), 2))
        if where is None:
            return spots
        return np.asarray(spots[self._noise.random(len(spots)) < where[spots[:, 1], spots[:, 0]]])

    def variation(self, count: int, spread: float) -> Raster:
        return self._noise.normal(0, spread, count).astype(np.float32)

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
        joined = [
            other
            for other in self.lattice.touching(cell)
            if self.layout.cells.get(other) in joins and other not in self._dressed
        ]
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
        return np.asarray(image).astype(np.intp)


def _distance(point: Point, places: Raster) -> float:
    return float(np.hypot(*(places - point).T).min(initial=8 * CELL))
