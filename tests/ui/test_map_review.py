"""The look at another game's map before a fight."""

import os
import shutil

import pygame
import pytest

from game.cli import main
from game.files.folders import MAPS
from game.files.tiled import read_board
from game.ui.map_review.scene import MapReviewScene
from game.ui.menus.title import TitleScene
from tests.files.tiled.sample_maps import tile
from tests.files.tiled.sketches import CASES, POST, STONE, drawn, sketch
from tests.ui.hands import Hands


@pytest.fixture
def path(tmp_path):
    shutil.copy(CASES / "t.png", tmp_path)
    return shutil.copy(CASES / "layer-class.tmx", tmp_path / "post.tmx")


def dropped(path, hands=None):
    hands = hands or Hands.at_title()
    hands.send(pygame.DROPFILE, file=str(path))
    return hands.settle()


def names(board):
    return {board[cell].name for cell in POST}


def test_one_click_corrects_a_layer_for_this_fight_and_the_next_and_leaves_the_file_alone(path):
    before, hands = path.read_bytes(), dropped(path)
    assert "Wall (3 cells), by its class." in hands.words and hands.text_faults() == []
    hands.click("layer:1:deep-water")
    assert "Deep water (3 cells), as chosen." in hands.words
    hands.press("return")
    assert names(hands.battle.match.setup.board) == names(read_board(path)) == {"deep water"}
    assert path.read_bytes() == before

    hands = dropped(path)
    hands.click("layer:1:guess")
    hands.press("escape")
    assert isinstance(hands.app.scene, TitleScene) and names(read_board(path)) == {"wall"}


def test_the_overlay_follows_a_correction_and_names_what_is_pointed_at(path):
    hands = dropped(path)
    hands.click("layer:1:drawn")
    hands.point(post := (360, 290))
    assert '(5, 3): wall, from "Layer 2"' in hands.words
    tinted = hands.app.surface.get_at(post)
    hands.click("layer:1:none")
    hands.point(post)
    assert tinted != hands.app.surface.get_at(post) == hands.app.surface.get_at((100, 290))


def test_a_map_of_solid_wall_cannot_be_fought_on_until_it_is_corrected(tmp_path, monkeypatch):
    rows = "/".join(["s" * 12] * 8)
    path = sketch(tmp_path, drawn("World", rows), tiles=[tile(STONE, solid=True)], size=(12, 8))
    hands = Hands()
    monkeypatch.setattr("game.cli.play.open_window", lambda: hands.app)
    monkeypatch.setattr(hands.app, "run", hands.settle)
    assert main(["play", "--map", str(path), "--seed", "4"]) == 0
    hands.press("return")
    assert isinstance(hands.app.scene, MapReviewScene) and "nobody can stand" in hands.words
    hands.click("layer:0:open")
    hands.press("return")
    assert (hands.battle.match.runner.seed, hands.battle.match.setup.board.width) == (4, 12)


def test_play_refuses_a_bad_flag_before_any_window_opens(path, capsys):
    assert main(["play", "--map", str(path), "--seats", "human"]) == 2
    assert "--seats names 1" in capsys.readouterr().err


def test_the_lab_takes_a_correction_and_writes_it_in_its_scenario(path):
    hands = Hands.at_title()
    hands.app.router.lab(map_path=path)
    hands.settle().click("layer:1:other")
    hands.click("layer:1:other:fence")
    hands.click("Use this map")
    lab = hands.app.scene
    assert names(lab.workspace.position.setup.board) == {"fence"}
    assert "terrain: {Layer 2: fence}" in lab.files.save_scenario("Post").read_text()


def test_the_builder_takes_a_correction_to_a_new_map_and_to_the_one_that_it_has(path):
    hands = Hands.at_title()
    hands.app.router.builder()
    builder = hands.app.scene
    for brush, name in (("none", "open ground"), ("wall", "wall")):
        dropped(path, hands).click(f"layer:1:{brush}")
        hands.click("Use this map")
        assert hands.app.scene is builder and names(builder.editor.setup.board) == {name}
    hands.app.quit()


def test_it_follows_the_file_as_tiled_saves_it(path):
    hands = dropped(path)
    path.write_text(path.read_text().replace('class="wall"', 'class="fence"'))
    os.utime(path, ns=(1, 1))
    hands.rest()
    assert "Fence (3 cells)" in hands.words


def test_a_map_made_for_this_game_goes_straight_to_battle():
    assert dropped(MAPS / "duelling-ring.tmx").app.scene.match.setup.scenery == "duelling-ring"
