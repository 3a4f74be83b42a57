import math
from itertools import pairwise

import pytest

from game.files.tiled.geometry import Hexagonal, Isometric, Orthogonal, Staggered

STAGGERS = [(axis, shifted) for axis in "xy" for shifted in ("odd", "even")]
GEOMETRIES = [
    Orthogonal(5, 4, 32, 24),
    Orthogonal(5, 4, 32, 24, scale=0.5),
    Isometric(5, 4, 64, 32),
    *(Hexagonal(5, 4, 32, 28, 12, *stagger) for stagger in STAGGERS),
    *(Staggered(5, 4, 64, 32, 0, *stagger) for stagger in STAGGERS),
]
each_geometry = pytest.mark.parametrize("geometry", GEOMETRIES, ids=repr)


def cells_of(geometry):
    return [geometry.cell_of(slot) for slot in geometry.slots()]


@each_geometry
def test_a_cell_is_found_at_its_centre_and_just_inside_each_corner(geometry):
    for cell in cells_of(geometry):
        x, y = geometry.centre(cell)
        inside = [(x + (cx - x) * 0.95, y + (cy - y) * 0.95) for cx, cy in geometry.corners(cell)]
        assert {geometry.cell_at(point) for point in [(x, y), *inside]} == {cell}


@each_geometry
def test_cells_are_neighbours_exactly_when_they_touch_in_the_picture(geometry):
    cells = cells_of(geometry)
    for cell in cells:
        touching = {other for other in cells if set(geometry.corners(other)) & set(geometry.corners(cell))}
        assert touching - {cell} == set(geometry.grid.neighbours(cell)) & set(cells)


@each_geometry
def test_the_picture_just_holds_every_cell_and_the_board_has_them_all(geometry):
    cells = cells_of(geometry)
    xs, ys = zip(*(corner for cell in cells for corner in geometry.corners(cell)), strict=True)
    assert (min(xs), min(ys), math.ceil(max(xs)), math.ceil(max(ys))) == (0, 0, *geometry.size)
    assert geometry.cell_at((-1, -1)) is None
    width, height = geometry.board_size
    assert {(x, y) for x in range(width) for y in range(height) if (x, y) in geometry} == set(cells)
    assert len(set(cells)) == 20


@each_geometry
def test_corners_run_clockwise(geometry):
    corners = geometry.corners(geometry.cell_of((1, 1)))
    assert sum(ax * by - bx * ay for (ax, ay), (bx, by) in pairwise([*corners, corners[0]])) > 0
