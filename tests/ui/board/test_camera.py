import pytest
from pygame import Rect

from game.files.tiled.geometry import Hexagonal, Isometric, Orthogonal
from game.ui.board.camera import Camera
from game.ui.board.drawing.areas import borders

SQUARE, HEX = Orthogonal(40, 30, 64, 64), Hexagonal(40, 30, 64, 74, 38)
GEOMETRIES = [SQUARE, HEX, Isometric(40, 30, 64, 32), Orthogonal(40, 30, 16, 16)]


def camera_on(geometry):
    camera = Camera(geometry)
    camera.window, camera.area = Rect(0, 0, 1600, 900), Rect(320, 100, 900, 680)
    camera.frame([(20, 15)])
    return camera


def settle(camera):
    return next(frame for frame in range(300) if not camera.update(1 / 60))


@pytest.mark.parametrize("geometry", GEOMETRIES)
def test_the_cell_under_a_cells_point_is_that_cell_at_any_zoom(geometry):
    camera = camera_on(geometry)
    for factor in (1, 0.4, 3):
        camera.zoom_by(factor, (500, 300))
        camera.pan(37, -11)
        assert all(camera.cell_at(camera.point(cell)) == cell for cell in [(0, 0), (7, 3), (8, 4), (39, 29)])


def test_zooming_keeps_the_point_under_the_mouse():
    camera = camera_on(SQUARE)
    mouse = camera.point((18, 13))
    camera.zoom_by(1.4, mouse)
    assert camera.point((18, 13)) == pytest.approx(mouse, abs=1)


@pytest.mark.parametrize("geometry", GEOMETRIES)
@pytest.mark.parametrize("cells", [[(0, 0)], [(39, 29)], [(0, 29), (39, 0)]])
def test_the_camera_glides_until_the_cells_are_clear_of_the_panels_and_then_rests(geometry, cells):
    camera = camera_on(geometry)
    camera.keep_in_view(cells)
    assert settle(camera) > 5
    assert all(camera.area.collidepoint(camera.point(cell)) for cell in cells)
    camera.keep_in_view(cells)
    assert settle(camera) == 0


def test_the_map_cannot_be_dragged_out_of_sight():
    camera = camera_on(SQUARE)
    camera.pan(10**6, 10**6)
    assert camera.area.collidepoint(camera.point((0, 0)))


def test_a_ring_of_squares_has_an_outer_and_an_inner_border():
    ring = set(SQUARE.grid.neighbours((5, 5)))
    assert sorted(map(len, borders(ring, SQUARE))) == [4, 12]


def test_squares_that_touch_at_a_corner_have_a_border_each():
    assert list(map(len, borders({(1, 1), (2, 2), (3, 1)}, SQUARE))) == [4, 4, 4]


def test_a_hex_and_its_neighbours_have_one_border_of_eighteen_edges():
    assert list(map(len, borders({(5, 5), *HEX.grid.neighbours((5, 5))}, HEX))) == [18]


def test_a_blow_beside_the_free_area_moves_the_camera_only_if_a_panel_is_there():
    camera = camera_on(SQUARE)
    beside = camera.cell_at((200, 450))
    camera.clear = [Rect(0, 200, 1220, 500)]
    camera.follow([beside])
    assert settle(camera) == 0
    camera.clear = [camera.area]
    camera.follow([beside])
    assert settle(camera) and camera.area.collidepoint(camera.point(beside))
