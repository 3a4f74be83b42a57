"""Other programs' maps, and pictures, wherever the game takes a map."""

import json
import shutil

import pygame
import pytest

from game.api import Match
from game.cli import main
from game.files.folders import user_folder
from game.files.map_names import named_maps
from game.files.scenario.reader import load_scenario
from game.files.tiled import read_board
from game.ui.scenery import scenery_for, scenery_of
from tests.files.tiled.importers.plans import CASES, write_uvtt
from tests.ui.hands import Hands
from tests.ui.lab.lab_hands import LabHands

ROOMS = CASES / "two-rooms.dd2vtt"
SIZES = {ROOMS.name: (12, 8), "foundry-scene.json": (12, 8), "watabou.json": (11, 6), "donjon.json": (14, 8)}


@pytest.mark.parametrize("name", SIZES)
def test_the_commands_check_render_and_fight_on_it(tmp_path, capsys, name):
    path = str(CASES / name)
    assert main(["check", path, "--json"]) == 0
    (report,) = json.loads(capsys.readouterr().out)
    assert (report["kind"], report["width"], report["height"]) == ("map", *SIZES[name])
    assert main(["render", path, "-o", str(tmp_path / "out.png")]) == 0
    assert len(load_scenario("broken-ford", other_map=CASES / name).entrants) == 10
    assert main(["play", path]) == 2
    assert "--map" in capsys.readouterr().err


def test_dropped_on_the_window_it_is_a_fight_with_a_door():
    hands = Hands.at_title()
    hands.send(pygame.DROPFILE, file=str(ROOMS))
    hands.settle().click("Play on")
    assert [each.border for each in hands.battle.match.setup.features] == [((5, 3), (6, 3))]


def test_a_scenario_names_it_in_the_users_folder_and_its_save_outlives_it(tmp_path):
    (user_folder() / "maps").mkdir(parents=True)
    shutil.copy(ROOMS, own := user_folder() / "maps" / "Two Rooms.dd2vtt")
    assert named_maps()["two-rooms"] == own
    sides = "[{name: A, fighters: [archer]}, {name: B, fighters: [wolf]}]"
    (tmp_path / "a.yaml").write_text(f"title: Rooms\nrules: mythras\nmap: two-rooms\nsides: {sides}")
    match = Match.begin(load_scenario(tmp_path / "a.yaml"), {}, seed=1)
    match.save(tmp_path / "save.json")
    assert scenery_for(Match.read(tmp_path / "save.json").setup).picture.size == (192, 128)
    own.unlink()
    opened = Match.read(tmp_path / "save.json").setup
    assert (opened.board.borders, opened.features) == (match.setup.board.borders, match.setup.features)
    assert (opened.board[2, 2].lit, scenery_for(opened).geometry.board_size) == (True, (12, 8))


def test_the_lab_saves_it_as_tmx_that_reads_back_the_same():
    hands = LabHands.in_lab(map_path=ROOMS)
    hands.click("Save")
    hands.click("Save the map")
    saved = user_folder() / "maps" / "two-rooms.tmx"
    before, after = read_board(ROOMS), read_board(saved)
    assert (after.terrain, after.borders) == (before.terrain, before.borders)
    assert {name: set(zone) for name, zone in after.zones.items()} == {
        name: set(zone) for name, zone in before.zones.items()
    }
    assert len({pygame.image.tobytes(scenery_of(path).picture, "RGBA") for path in (ROOMS, saved)}) == 1


def test_the_labs_pair_stands_in_the_dungeon(tmp_path):
    path = write_uvtt(tmp_path, [(3, 3), (12, 3), (12, 10), (3, 10), (3, 3)], size=(20, 20))
    cells = [each.cell for each in LabHands.in_lab(map_path=path).position.fighters.values()]
    assert all(3 <= x < 12 and 3 <= y < 10 for x, y in cells)


@pytest.mark.parametrize(
    "command",
    [
        "play",
        "play --map",
        "simulate broken-ford --map",
        "render -o a.png",
        "replay",
        "log",
        "import",
        "check",
    ],
)
def test_a_command_that_is_given_a_picture_points_to_the_lab(capsys, command):
    assert main([*command.split(), str(CASES / "phone-photo.jpg")]) == (0 if command == "check" else 2)
    assert "give it to spearwall lab with --map" in "".join(capsys.readouterr())


def test_the_lab_lines_up_a_photo_the_right_way_up_with_cells_of_any_size():
    hands = LabHands.in_lab()
    hands.drop(CASES / "phone-photo.jpg")
    hands.click("Cells across")
    hands.type("3")
    hands.press("return")
    assert "26.67" in hands.words
    assert "3 by 6 cells" in hands.words
