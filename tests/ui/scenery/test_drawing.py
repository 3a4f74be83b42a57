import pygame
import pytest
from PIL import Image

from game.files.errors import BadFile
from game.ui.scenery import scenery_of
from tests.files.tiled.sample_maps import (
    BLUE,
    DIAGONAL,
    FLIP_X,
    FLIP_Y,
    GREEN,
    RED,
    TURN_120,
    WHITE,
    YELLOW,
    element,
    layer,
    objects,
    thing,
    tileset,
    write_map,
)

CLEAR = (0, 0, 0, 0)


def drawn(folder, *children, **attributes):
    return scenery_of(write_map(folder, *children, **attributes))


def colour(image, x, y):
    return tuple(image.get_at((x, y)))[:3]


def white_mark(image):
    (mark,) = pygame.mask.from_threshold(image, WHITE, (1, 1, 1, 255)).get_bounding_rects()
    return tuple(mark)


@pytest.mark.parametrize(
    ("flags", "mark"),
    [
        (0, (0, 0, 4, 2)),
        (FLIP_X, (12, 0, 4, 2)),
        (FLIP_Y, (0, 14, 4, 2)),
        (DIAGONAL, (0, 0, 2, 4)),
        (DIAGONAL | FLIP_X, (14, 0, 2, 4)),
    ],
)
def test_a_tile_swaps_its_axes_before_it_flips(tmp_path, flags, mark):
    assert white_mark(drawn(tmp_path, tileset(), layer([[1 | flags]])).picture) == mark


def test_on_hexes_the_turns_add_up_and_come_after_the_flips(tmp_path):
    half_turn = layer([[1 | DIAGONAL | TURN_120 | FLIP_X]])
    scenery = drawn(tmp_path, tileset(), half_turn, orientation="hexagonal", hexsidelength=8)
    assert white_mark(scenery.picture) == (0, 14, 4, 2)


def test_a_large_tile_sticks_up_and_right_and_offsets_add_up(tmp_path):
    tiles = tileset(element("tileoffset", x=1, y=2), tilewidth=32, tileheight=32)
    group = element("group", layer([[0], [1]], offsetx=2), offsetx=4, offsety=1)
    assert drawn(tmp_path, tiles, group).picture.get_bounding_rect() == (7, 3, 32, 29)


def test_a_tileset_can_ask_for_its_tiles_to_fill_the_cell(tmp_path):
    tiles = tileset(tilewidth=32, tileheight=32, tilerendersize="grid")
    assert drawn(tmp_path, tiles, layer([[0], [1]])).picture.get_bounding_rect() == (0, 16, 16, 16)


def test_tint_and_opacity_multiply_and_hidden_layers_are_left_out(tmp_path):
    hidden = element("group", layer([[1, 1]]), visible=0)
    picture = drawn(tmp_path, tileset(), layer([[4]], tintcolor="#ff00ff", opacity=0.5), hidden).picture
    assert tuple(picture.get_at((8, 8))) == pytest.approx((200, 0, 0, 128), abs=1)
    assert picture.get_at((24, 8)) == CLEAR


def test_a_layer_in_the_mode_add_brightens_what_is_below(tmp_path):
    assert colour(drawn(tmp_path, tileset(), layer([[1]]), layer([[2]], mode="add")).picture, 8, 8) == YELLOW


def test_a_colour_key_clears_its_colour_and_leaves_clear_pixels_clear(tmp_path):
    image = Image.new("RGBA", (3, 1))
    image.putdata([(255, 0, 255, 255), (9, 9, 9, 0), (*RED, 255)])
    image.save(tmp_path / "keyed.png")
    backdrop = element("imagelayer", element("image", source="keyed.png", trans="ff00ff"), repeatx=1)
    picture = drawn(tmp_path, backdrop, backgroundcolor="#0000c8").picture
    assert [colour(picture, x, 0) for x in (0, 1, 2, 47)] == [BLUE, BLUE, RED, RED]


def test_a_tile_object_is_stretched_and_turned_about_its_anchor(tmp_path):
    things = objects(
        thing(gid=1, x=16, y=0, width=32, height=16, rotation=90), thing(x=0, y=0, width=9, height=9)
    )
    picture = drawn(tmp_path, tileset(), things).picture
    assert picture.get_bounding_rect() == (16, 0, 16, 32)
    assert white_mark(picture) == (30, 0, 2, 8)


@pytest.mark.parametrize(("order", "on_top"), [("topdown", RED), ("index", GREEN)])
def test_objects_overlap_in_their_layers_order(tmp_path, order, on_top):
    things = objects(thing(gid=1, x=0, y=20), thing(gid=2, x=0, y=16), draworder=order)
    assert colour(drawn(tmp_path, tileset(), things).picture, 8, 10) == on_top


def test_an_animated_cell_keeps_its_flip_and_whatever_lies_over_it(tmp_path):
    frames = element("frame", tileid=1, duration=100), element("frame", tileid=2, duration=300)
    tiles = tileset(element("tile", element("animation", *frames), id=0))
    scenery = drawn(tmp_path, tiles, layer([[4, 1 | FLIP_X]]), layer([[0, 4]], offsety=12))
    for time, shown in [(0, GREEN), (99, GREEN), (100, BLUE), (400, GREEN)]:
        ((image, rect),) = scenery.frames(time)
        assert rect == (16, 0, 16, 16)
        assert [colour(image, *point) for point in [(8, 8), (15, 0), (8, 15)]] == [shown, WHITE, YELLOW]
    assert scenery.frames(0, within=pygame.Rect(0, 0, 16, 16)) == []


def test_a_map_too_large_to_hold_is_shrunk_with_its_geometry(tmp_path):
    things = objects(thing(gid=2, x=511 * 64, y=64, width=64, height=64))
    scenery = drawn(tmp_path, tileset(), things, width=512, height=1, tilewidth=64, tileheight=64)
    assert (scenery.picture.size, scenery.geometry.cell_size) == ((16_384, 32), 32)
    assert colour(scenery.picture, *map(int, scenery.geometry.centre((511, 0)))) == GREEN


def test_a_damaged_image_is_named(tmp_path):
    path = write_map(tmp_path, tileset(), layer([[1]]))
    (tmp_path / "sheet.png").write_bytes((tmp_path / "sheet.png").read_bytes()[:50])
    with pytest.raises(BadFile, match=r"sheet\.png: the image is damaged"):
        scenery_of(path)
