"""What is painted in the background, and how the picture takes the place of the plain tiles."""

import shutil
from dataclasses import replace
from pathlib import Path
from types import SimpleNamespace

import pygame
import pytest

from game.core.map.grid import HexGrid, SquareGrid
from game.core.map.terrain import WALL
from game.files.brushes import board_from_diagram
from game.files.fields import FieldId, generate
from game.files.folders import MAPS
from game.files.layouts.layout import Block, Layout
from game.files.layouts.tiled_files import write_portable_map
from game.files.map_names import find_map
from game.files.scenario.reader import load_scenario
from game.files.tiled import read_board, read_map
from game.ui.backdrop import field_picture
from game.ui.board import BoardView
from game.ui.scenery import paintings, scenery_for
from game.ui.scenery.board_layouts import is_drawn_with_brushes, layout_of, layout_of_field
from game.ui.scenery.paintings import Painting, PaintingQueue

SMALL = Layout(title="Small", palette="snow", diagram="....\n.&..\n....")
MAGENTA = (255, 0, 255)


class Painter:
    """In place of the process. It paints when a test says so."""

    def __init__(self, command, **_):
        self.path, self.status = command[-1], None

    def finish(self):
        picture = pygame.Surface((8, 8))
        picture.fill(MAGENTA)
        Path(self.path).parent.mkdir(parents=True, exist_ok=True)
        pygame.image.save(picture, self.path)
        self.status = 0

    def kill(self):
        self.status = -9

    def poll(self):
        return self.status

    wait = poll


@pytest.fixture
def queue(monkeypatch):
    queue = PaintingQueue(clock=lambda: queue.now)
    queue.enabled, queue.now = True, 0
    monkeypatch.setattr("game.ui.scenery.scenery.QUEUE", queue)
    yield queue
    queue.stop()


@pytest.fixture
def painters(monkeypatch):
    started = []

    def start(command, **options):
        started.append(Painter(command, **options))
        return started[-1]

    monkeypatch.setattr(paintings.subprocess, "Popen", start)
    return started


def shown(board, scenery):
    return scenery_for(SimpleNamespace(board=board, scenery=str(scenery), assigned=()))


def is_magenta(colour):
    return colour.r > colour.g + 100 and colour.b > colour.g + 100


def test_a_users_map_of_our_brushes_is_painted_in_its_palette_and_then_comes_from_the_cache(queue, tmp_path):
    write_portable_map(path := tmp_path / "mine.tmx", SMALL, None)
    scenery = shown(read_board(path), path)
    grass = scenery.picture.get_at((200, 160))
    assert grass.g > grass.b and scenery.refresh(wait=True)
    snow = scenery.picture.get_at((200, 160))
    assert snow.b > snow.r > 100
    assert shown(read_board(path), path).picture.get_at((200, 160)) == snow


def test_the_board_shows_plain_tiles_until_the_picture_is_ready(queue, painters):
    view = BoardView(load_scenario("mirror-mythras", other_map=find_map("field-ford-hex-1")))
    window = pygame.Surface((200, 200))
    view.update(0)
    view.draw(window)
    assert not view.update(0) and not is_magenta(window.get_at((100, 100)))
    (painter,) = painters
    painter.finish()
    assert view.update(0)
    view.draw(window)
    assert is_magenta(window.get_at((100, 100)))


def test_a_menus_preview_is_drawn_again_when_its_picture_is_ready(queue, painters, monkeypatch):
    monkeypatch.setattr("game.ui.backdrop.QUEUE", queue)
    setup = load_scenario("mirror-mythras", other_map=find_map("field-ford-hex-1"))
    assert not is_magenta(field_picture(setup, (200, 200)).get_at((100, 100))) and not queue.update()
    painters[0].finish()
    assert queue.update() and not queue.update()
    assert is_magenta(field_picture(setup, (200, 200)).get_at((100, 100)))


def test_a_picture_that_nobody_asks_for_any_more_gives_way(queue, painters):
    first, second = Painting(SMALL), Painting(SMALL.model_copy(update={"palette": "cave"}))
    assert not queue.is_ready(first) and not queue.is_ready(second)
    assert [each.status for each in painters] == [None]
    queue.now = 1
    queue.update()
    assert [(each.path, each.status) for each in painters] == [
        (str(first.path), -9),
        (str(second.path), None),
    ]


def test_a_painting_that_fails_is_not_tried_again(queue, painters):
    queue.is_ready(Painting(SMALL))
    painters[0].status = 1
    assert not queue.is_ready(Painting(SMALL)) and len(painters) == 1


def test_a_damaged_picture_is_painted_again(queue, painters):
    board = SMALL.board()
    damaged = Painting(layout_of(board)).path
    damaged.parent.mkdir(parents=True)
    damaged.write_bytes(b"not a picture")
    scenery = shown(board, "")
    assert not scenery.refresh()
    painters[0].finish()
    assert scenery.refresh()


def test_nothing_is_painted_without_a_window(painters):
    assert not shown(generate("ford", "hex", 1).board, "field-ford-hex-1").refresh() and not painters


def test_other_art_is_never_painted_over(tmp_path):
    write_portable_map(path := tmp_path / "mine.tmx", SMALL, None)
    assert is_drawn_with_brushes(read_map(path))
    shutil.copy(MAPS / "terrain-hex.png", tmp_path / "spearwall-terrain.png")
    with (tmp_path / "spearwall-terrain.png").open("ab") as sheet:
        sheet.write(b"retouched")
    assert not is_drawn_with_brushes(read_map(path))
    assert not is_drawn_with_brushes(read_map(MAPS / "village.tmx"))


def test_a_field_that_a_save_holds_otherwise_is_painted_from_the_saves_own_terrain():
    name, saved = FieldId("snowy-pass", "square", 1), generate("village", "square", 1).board
    layout = layout_of_field(name, saved)
    assert (layout.palette, layout.roads) == ("snow", [])
    assert layout.board().terrain == saved.terrain


def test_a_field_with_a_wall_added_keeps_its_roads():
    field = generate("ford", "square", 1)
    layout = layout_of_field(FieldId.parse(field.name), field.board.altered({(4, 9): WALL}))
    assert layout.cells[4, 9] == "wall" and layout.roads == field.layout.roads != []


def test_an_obstacle_called_a_cart_is_painted_as_one_if_it_is_as_wide():
    board = board_from_diagram(["--.-"], SquareGrid())
    cart = replace(board[0, 0], name="cart")
    assert layout_of(board.altered(dict.fromkeys([(0, 0), (1, 0), (3, 0)], cart))).props == {
        "cart": [Block(0, 0, 2)]
    }


def test_a_board_too_large_or_of_other_hexes_keeps_its_tiles():
    assert layout_of(board_from_diagram(["." * 60] * 31, SquareGrid())) is None
    assert layout_of(board_from_diagram([".."], HexGrid("x"))) is None
