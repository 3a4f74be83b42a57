from dataclasses import replace

import pytest
from PIL import Image

from game.core.map.grid import HexGrid, SquareGrid
from game.files.brushes import board_from_diagram, brushes
from game.files.errors import BadFile
from game.files.tiled import read_board_report, read_map, write_picture_map
from tests.files.tiled.sample_maps import needs_tiled, run_tiled

GRIDS = [SquareGrid(), *(HexGrid(axis, shifted) for axis in "xy" for shifted in ("odd", "even"))]


def painted_board(grid):
    symbols = "".join(brush.symbol for brush in brushes().values())
    board = board_from_diagram([symbols, symbols[::-1], "##" + "." * (len(symbols) - 2), symbols], grid)
    return replace(
        board, metres_per_cell=2, zones={"west": ((0, 0), (1, 0), (2, 0)), "east": ((5, 2), (7, 3))}
    )


@pytest.fixture
def picture(tmp_path):
    Image.new("RGB", (400, 300)).save(tmp_path / "crypt & co.jpg")
    return tmp_path / "crypt & co.jpg"


@pytest.mark.parametrize("grid", GRIDS, ids=repr)
def test_a_painted_picture_reads_back_as_the_same_board(tmp_path, picture, grid):
    board, path = painted_board(grid), tmp_path / "maps" / "crypt.tmx"
    write_picture_map(path, picture, board, cell_size=35, offset=(7, 3.5))
    report = read_board_report(path)
    found = report.board
    assert (found.grid, found.terrain, found.zones, found.metres_per_cell) == (
        grid,
        board.terrain,
        board.zones,
        2,
    )
    assert report.assumptions == ()
    assert read_map(path).layers[0].style.offset == (-7, -3.5)
    assert 'source="../crypt &amp; co.jpg"' in path.read_text()


@needs_tiled
def test_tiled_opens_it_and_saves_it_with_the_same_terrain(tmp_path, picture):
    board = painted_board(HexGrid())
    write_picture_map(tmp_path / "crypt.tmx", picture, board, cell_size=40)
    run_tiled("tiled", "--export-map", "tmx", tmp_path / "crypt.tmx", tmp_path / "again.tmx")
    assert read_board_report(tmp_path / "again.tmx").board.terrain == board.terrain


def test_nothing_is_written_if_the_picture_is_not_one(tmp_path):
    (tmp_path / "notes.png").write_text("words")
    with pytest.raises(BadFile, match="not a PNG"):
        write_picture_map(tmp_path / "crypt.tmx", tmp_path / "notes.png", painted_board(SquareGrid()), 40)
    assert not (tmp_path / "crypt.tmx").exists()
