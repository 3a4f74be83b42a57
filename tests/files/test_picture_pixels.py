import random

import pygame
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image, ImageOps

from game.files import picture_pixels
from game.files.errors import BadFile
from game.files.picture_pixels import decoded
from game.files.tiled import limits, read_map
from game.files.tiled.pictures import open_picture, picture_size
from game.lab.picture_grid import PictureGrid, picture_grid_of
from game.ui.figures.pictures import own_picture
from game.ui.png import load_picture
from game.ui.scenery import scenery, scenery_of
from tests.files.tiled.importers.plans import CASES, in_base64, write_uvtt
from tests.files.tiled.sample_maps import element, tileset, write_map


def photo(path, turn):
    """Red in the top left as it is stored."""
    image, exif = Image.new("RGB", (64, 32), "blue"), Image.Exif()
    image.paste("red", (0, 0, 32, 16))
    exif[274] = turn
    image.save(path, exif=exif)
    return path


def chequers(columns, rows, size):
    board = Image.new("L", (columns, rows))
    board.putdata([255 * ((x + y) % 2) for y in range(rows) for x in range(columns)])
    return board.resize(size, Image.Resampling.NEAREST)


def assert_cells_are_chequers(drawn):
    """Just inside each corner of each cell."""
    for x, y in drawn.geometry.slots():
        centre = drawn.geometry.centre((x, y))
        for corner in drawn.geometry.corners((x, y)):
            shade = drawn.picture.get_at(pygame.Vector2(corner).lerp(centre, 0.25)).r
            assert (shade > 127) == bool((x + y) % 2), (x, y)


def test_a_phones_photo_is_measured_the_right_way_up():
    assert picture_size(CASES / "phone-photo.jpg") == (80, 160)


@pytest.mark.parametrize("suffix", ["jpg", "png", "webp"])
@pytest.mark.parametrize("turn", range(1, 9))
def test_every_turn_is_shown_as_pillow_shows_it(tmp_path, suffix, turn):
    path = photo(tmp_path / f"a.{suffix}", turn)
    with Image.open(path) as stored:
        upright, shown = ImageOps.exif_transpose(stored), load_picture(open_picture(path))
    assert shown.size == upright.size
    for corner in ((x, y) for x in (2, shown.width - 3) for y in (2, shown.height - 3)):
        assert (shown.get_at(corner).r > 127) == (upright.getpixel(corner)[0] > 127)


def test_a_fighters_photo_is_the_right_way_up(tmp_path):
    face = own_picture(str(photo(tmp_path / "ann.jpg", 6)))
    assert (face.get_at((240, 20)).r > 200, face.get_at((15, 20)).b > 200) == (True, True)


@pytest.mark.parametrize(("said", "size"), [({"width": 64, "height": 32}, (64, 32)), ({}, (32, 64))])
def test_a_map_that_was_made_on_a_sideways_photo_keeps_it_so(tmp_path, said, size):
    photo(tmp_path / "a.jpg", 6)
    path = write_map(tmp_path, element("imagelayer", element("image", source="a.jpg", **said)))
    assert load_picture(read_map(path).backdrop.picture).size == size


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("pictures")


@settings(max_examples=40)
@given(st.sampled_from(["RGB", "RGBA", "L", "LA", "P", "1"]), *[st.integers(1, 12)] * 2, st.integers(1, 4))
def test_a_png_read_in_strips_is_the_same_as_one_read_whole(folder, mode, width, height, factor):
    size = width * factor, height * factor
    noise = Image.frombytes("RGBA", size, random.Random(width).randbytes(4 * size[0] * size[1]))
    noise.convert(mode).save(path := folder / "noise.png")
    with pytest.MonkeyPatch.context() as patch, Image.open(path) as whole:
        patch.setattr(picture_pixels, "_STRIP_PIXELS", 20)
        small = decoded(open_picture(path), (width, height))
        assert small.tobytes() == whole.convert(small.mode).reduce(factor).tobytes()


@pytest.mark.parametrize("suffix", ["png", "jpg", "webp"])
def test_a_picture_that_is_cut_short_is_called_damaged(tmp_path, suffix):
    Image.frombytes("L", (99, 99), random.Random(1).randbytes(99 * 99)).save(path := tmp_path / f"a.{suffix}")
    path.write_bytes(path.read_bytes()[:2000])
    with pytest.raises(BadFile, match="the image is damaged"):
        decoded(open_picture(path), (20, 20))


def test_a_picture_of_85_million_pixels_has_its_grid_and_is_saved_at_half_size():
    lineup = PictureGrid.guessed(CASES / "48x27-at-256.png")
    assert (lineup.geometry.board_size, lineup.cell, lineup.saved_cell) == ((48, 27), 256, 128)


@pytest.mark.parametrize("kind", ["png", "jpeg", "webp"])
def test_a_large_map_is_drawn_and_saved_smaller_with_its_grid_intact(tmp_path, monkeypatch, kind):
    monkeypatch.setattr(limits, "DRAWN_PIXELS", 200 * 200)
    monkeypatch.setattr(scenery, "LARGEST_PICTURE", 200 * 200)
    path = write_uvtt(tmp_path, pixels=50, image=in_base64(chequers(12, 8, (600, 400)), kind))
    lineup = picture_grid_of(path)
    lineup.write(tmp_path / "saved.tmx", lineup.board)
    for drawn in (scenery_of(path), scenery_of(tmp_path / "saved.tmx")):
        assert (drawn.geometry.board_size, drawn.picture.width <= 204) == ((12, 8), True)
        assert_cells_are_chequers(drawn)


def test_a_large_image_layer_among_tiles_is_halved_though_its_sides_are_odd(tmp_path, monkeypatch):
    monkeypatch.setattr(scenery, "LARGEST_PICTURE", 400 * 400)
    chequers(11, 7, (11 * 51, 7 * 51)).save(tmp_path / "a.png")
    backdrop = element("imagelayer", element("image", source="a.png"))
    drawn = scenery_of(
        write_map(tmp_path, tileset(), backdrop, width=11, height=7, tilewidth=51, tileheight=51)
    )
    assert drawn.picture.size == (281, 179)
    assert_cells_are_chequers(drawn)


def test_cells_need_not_be_whole_pixels(tmp_path):
    chequers(30, 10, (616, 205)).save(image := tmp_path / "mill.png")
    before, lineup = image.read_bytes(), PictureGrid.guessed(image).with_columns(30)
    assert (round(lineup.cell, 2), lineup.geometry.board_size) == (20.53, (30, 10))
    lineup.write(tmp_path / "mill.tmx", lineup.board)
    assert_cells_are_chequers(scenery_of(tmp_path / "mill.tmx"))
    assert image.read_bytes() == before


def test_a_count_of_cells_in_the_name_is_believed_if_it_fits(tmp_path):
    for name, cells in {"Mill [30x10].png": (30, 10), "Mill 30x30.png": (25, 8)}.items():
        Image.new("L", (616, 205)).save(tmp_path / name)
        assert PictureGrid.guessed(tmp_path / name).geometry.board_size == cells


def test_the_lab_saves_a_photo_upright_for_tiled(tmp_path):
    lineup = PictureGrid.guessed(photo(tmp_path / "a.jpg", 6)).with_cell(16)
    lineup.write(path := tmp_path / "maps" / "a.tmx", lineup.board)
    with Image.open(path.with_suffix(".jpg")) as saved:
        assert (saved.size, dict(saved.getexif())) == ((32, 64), {})
    assert scenery_of(path).picture.get_at((28, 4)).r > 200
