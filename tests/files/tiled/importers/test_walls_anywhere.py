"""Walls at any angle neither leak nor close a way that is there."""

import math

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.core.map.sight import sight
from tests.files.tiled.importers.plans import board_of, door, reached

SIDE = 16
CELLS = [(x, y) for x in range(SIDE) for y in range(SIDE)]
nudges = st.one_of(st.sampled_from([0, 0.5]), st.floats(0, 1))
angles = st.one_of(st.sampled_from([0, 45, 90, 135]), st.floats(0, 180)).map(math.radians)


@pytest.fixture(scope="module")
def lay(tmp_path_factory):
    folder = tmp_path_factory.mktemp("walls")
    return lambda *walls, **more: board_of(folder, *walls, size=(SIDE, SIDE), pixels=1, **more)


def circle(x, y, radius):
    turns = (math.tau * (step % 48) / 48 for step in range(49))
    return [(x + radius * math.cos(turn), y + radius * math.sin(turn)) for turn in turns]


def assert_parted(board, inside, outside):
    """Half a cell from a wall, no cell's side is in doubt."""
    assert set(inside) <= (area := reached(board, inside[0]))
    assert area.isdisjoint(outside)
    assert not any(sight(board, inside[len(inside) // 2], cell).clear for cell in outside[::5])


@settings(max_examples=20)
@given(angles, nudges, nudges, st.floats(0.75, 1.5))
def test_a_straight_corridor_stays_open_and_closed_in(lay, angle, dx, dy, width):
    cos, sin = math.cos(angle), math.sin(angle)

    def at(along, across):
        return 7.5 + dx + along * cos - across * sin, 7.5 + dy + along * sin + across * cos

    half = [(-3, width / 2), (3, width / 2), (3, 1.5), (6, 1.5), (6, -1.5), (3, -1.5), (3, -width / 2)]
    outline = [*half, *((-along, -across) for along, across in half[1:])]
    board = lay([at(*point) for point in (*outline, outline[1])])
    rooms = [tuple(map(math.floor, at(along, 0))) for along in (-4.5, 4.5)]
    far = [(x, y) for x, y in CELLS if abs((y - 7 - dy) * cos - (x - 7 - dx) * sin) > 2]
    assert_parted(board, rooms, far)


@settings(max_examples=15)
@given(nudges, nudges, st.floats(2.5, 5), st.floats(0.9, 1.5))
def test_a_curved_corridor_stays_open_and_closed_in(lay, dx, dy, radius, width):
    board = lay(circle(7.5 + dx, 7.5 + dy, radius), circle(7.5 + dx, 7.5 + dy, radius + width))
    depth = {(x, y): math.dist((x, y), (7 + dx, 7 + dy)) - radius for x, y in CELLS}
    inside = [cell for cell in CELLS if 0.37 < depth[cell] < width - 0.37]
    assert_parted(board, inside, [cell for cell in CELLS if not -0.5 < depth[cell] < width + 0.5])


@settings(max_examples=20)
@given(angles, nudges, nudges, st.floats(0.4, 2))
def test_a_door_in_a_wall_at_any_angle_is_the_only_way_through(lay, angle, dx, dy, width):
    cos, sin = math.cos(angle), math.sin(angle)
    a, b, c, d = ((7.5 + dx + far * cos, 7.5 + dy + far * sin) for far in (-20, -width / 2, width / 2, 20))
    board = lay([a, b], [c, d], portals=[door(b, c)])
    depth = {(x, y): (y - 7 - dy) * cos - (x - 7 - dx) * sin for x, y in CELLS}
    one, other = ([cell for cell in CELLS if sign * depth[cell] > 0.5] for sign in (1, -1))
    assert_parted(board, one, other)
    assert set(other) <= reached(board, one[0], through_doors=True)
