"""People's own maps and pictures in the lab."""

import os

import pygame
import pytest

from game.cli import main
from game.core.map.grid import HexGrid
from game.files.folders import MAPS, user_folder
from game.files.scenario.parties import Party, write_party
from game.files.scenario.reader import load_scenario
from game.files.tiled import read_board
from game.lab.picture_grid import PictureGrid, picture_grid_of
from game.rules import ruleset
from tests.files.tiled.sample_maps import layer, tile, tileset, write_map
from tests.lab.positions import terrain
from tests.skirmish.drafts import member
from tests.ui.lab.lab_hands import LabHands


def picture(path, size=(840, 560)):
    surface = pygame.Surface(size)
    surface.fill("#406030")
    pygame.image.save(surface, path)
    return path


@pytest.fixture
def hands():
    return LabHands.in_lab()


def test_a_dropped_map_takes_the_same_pair(hands):
    hands.drop(MAPS / "cave.tmx")
    assert hands.position.setup.board.terrain == read_board(MAPS / "cave.tmx").terrain
    assert list(hands.position.fighters) == ["vesk", "aldric"]


def test_the_map_is_read_again_when_saved_and_a_broken_save_changes_nothing(tmp_path):
    lineup, path = PictureGrid.guessed(picture(tmp_path / "yard.png")), tmp_path / "yard.tmx"
    lineup.write(path, lineup.board)
    hands = LabHands.in_lab(map_path=path)
    lineup.write(path, lineup.board.altered({(0, 0): terrain("wall")}))
    hands.rest()
    assert hands.position.setup.board[0, 0].blocks_sight
    good = path.read_text()
    path.write_text(good[:200])
    hands.app.update(0.1)
    assert "yard.tmx" in hands.app.toast
    assert hands.position.setup.board[0, 0].blocks_sight
    lineup.write(path, lineup.board)
    os.utime(path, ns=(1, 1))
    hands.rest()
    assert not hands.position.setup.board[0, 0].blocks_sight


def test_a_saved_tileset_is_read_again_even_after_a_broken_save(tmp_path):
    def save(text, at):
        (tmp_path / "set.tsx").write_text(text)
        os.utime(tmp_path / "set.tsx", ns=(at, at))

    save(tileset(tile(0, terrain="open")), at=1)
    outside = '<tileset firstgid="1" source="set.tsx"/>'
    hands = LabHands.in_lab(map_path=write_map(tmp_path, outside, layer([[1] * 6] * 6), width=6, height=6))
    save("<tileset", at=2)
    hands.app.update(0.1)
    assert "set.tsx" in hands.app.toast
    save(tileset(tile(0, terrain="rubble")), at=3)
    hands.rest()
    assert hands.position.setup.board[0, 0] == terrain("rubble")


def test_the_terrain_that_a_scenario_assigns_outlasts_reading_the_map_again_and_saving(hands, tmp_path):
    path = write_map(tmp_path, tileset(), layer([[1] * 6] * 6), width=6, height=6)
    sides = "[{name: A, fighters: [archer]}, {name: B, fighters: [wolf]}]"
    text = f"title: Yard\nrules: mythras\nmap: map.tmx\nterrain: {{'sheet:0': rubble}}\nsides: {sides}"
    (tmp_path / "yard.yaml").write_text(text)
    hands.drop(tmp_path / "yard.yaml")
    os.utime(path, ns=(1, 1))
    hands.rest()
    assert "read again" in hands.app.toast
    saved = load_scenario(hands.lab.files.save_scenario("Yard"))
    assert (saved.board[0, 0], saved.assigned) == (terrain("rubble"), (("sheet:0", "rubble"),))


@pytest.mark.parametrize(("name", "grid"), [("Old Mill.PNG", "Squares"), ("mill.jpg", "Hex columns")])
def test_a_picture_is_lined_up_painted_and_saved_as_tmx(hands, tmp_path, name, grid):
    hands.drop(picture(tmp_path / name))
    assert "12 by 8 cells" in hands.words
    assert hands.text_faults() == []
    hands.click(f"grid:{grid}")
    hands.click("Cell, in pixels")
    hands.type("60")
    hands.press("return")
    for key in ("right", "right", "down", "return"):
        hands.press(key)
    x, y = hands.cell_of("vesk")
    hands.click("brush:shallows")
    hands.drag((x, y - 1))
    hands.click("Save")
    hands.click("Save the map")
    (saved,) = (user_folder() / "maps").glob("*.tmx")
    (tmp_path / name).unlink()
    board, lineup = read_board(saved), picture_grid_of(saved)
    assert {cell: each for cell, each in board.terrain.items() if each.cost > 1} == {
        (x, y - 1): terrain("shallows")
    }
    assert (lineup.cell, lineup.offset, isinstance(board.grid, HexGrid)) == (60, (2, 1), grid != "Squares")


def test_a_map_from_elsewhere_is_saved_as_a_copy(hands, tmp_path):
    lineup, path = PictureGrid.guessed(picture(tmp_path / "yard.png")), tmp_path / "yard.tmx"
    lineup.write(path, lineup.board)
    before = path.read_bytes()
    hands.drop(path)
    hands.click("Ground")
    x, y = hands.cell_of("vesk")
    hands.drag((x, y - 1))
    hands.click("Save")
    hands.click("Save the map")
    assert path.read_bytes() == before
    assert read_board(user_folder() / "maps" / "yard.tmx")[x, y - 1].blocks_sight


@pytest.mark.parametrize("name", ["words.png", "words.tmx"])
def test_a_bad_file_is_named_and_the_position_stays(hands, tmp_path, name, capsys):
    (path := tmp_path / name).write_text("not what it says")
    before = hands.position
    hands.drop(path)
    assert name in hands.app.toast
    assert (hands.app.scene, hands.position) == (hands.lab, before)
    assert main(["lab", "--map", str(path)]) == 2
    assert name in capsys.readouterr().err


def test_a_kept_party_lends_a_member_and_takes_a_side():
    ann, bo = member("mythras", "archer", name="Ann"), member("mythras", "hoplite", name="Bo")
    path = write_party(Party("Tuesday", ruleset("mythras"), (ann, bo)))
    hands = LabHands.in_lab()
    hands.click("Fighter")
    hands.type("bo")
    hands.press("return")
    assert hands.position.fighters[hands.position.opening.turn].name == "Bo"
    hands.drop(path)
    assert [each.name for each in hands.position.setup.entrants[:2]] == ["Ann", "Bo"]
