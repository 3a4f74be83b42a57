import errno
from pathlib import Path

import pygame
import pytest

import game
from game.files.folders import mods_folder
from game.files.mods import installed_mods
from game.files.scenario.parties import party_paths
from game.files.scenario.reader import scenario_paths
from game.ui.battle.scene import BattleScene
from game.ui.dropped_files import warn_of_broken_mods
from game.ui.menus.title import TitleScene
from game.ui.play.save_slots import saved_battles
from tests.files.tiled.sample_maps import write_map
from tests.ui.hands import Hands

PARTY = Path(__file__).parent.parent / "files" / "exports" / "party.json"


@pytest.fixture
def hands():
    return Hands.at_title()


def drop(hands, path, text=None):
    if text is not None:
        path.write_text(text, encoding="utf-8")
    hands.send(pygame.DROPFILE, file=str(path))
    hands.settle()


def test_a_map_is_played_at_once_and_the_game_says_what_it_assumed(hands, tmp_path):
    drop(hands, write_map(tmp_path, width=12, height=9))
    assert "The map has no zone for each side" in hands.words
    assert hands.text_faults() == []
    hands.click("Play on")
    assert hands.app.scene is hands.battle
    assert hands.battle.match.setup.board.width == 12
    assert "ford" not in (hands.battle.match.setup.title + hands.battle.match.setup.briefing).lower()


def test_a_scenario_and_a_save_open_at_once(hands, tmp_path):
    drop(hands, scenario_paths()["mirror-mythwatch"])
    assert hands.app.scene.match.setup.scenario == "mirror-mythwatch"
    game.start("broken-ford", seed=5).save(tmp_path / "kept")
    drop(hands := Hands.at_title(), tmp_path / "kept")
    assert hands.app.scene.match.runner.seed == 5


def test_an_export_lists_what_is_not_used_and_its_creatures_fight(hands):
    drop(hands, PARTY)
    assert "left to the referee: Web" in hands.words
    assert (hands.text_faults(), installed_mods().files) == ([], ())
    hands.press("return")
    assert "Sedge Spider" in [each.name for each in hands.battle.match.setup.entrants]
    assert len(installed_mods().files) == 1


def test_another_programs_character_sheet_is_called_what_it_seems_to_be(hands, tmp_path):
    drop(hands, tmp_path / "ash.json", '{"name": "Ash", "type": "character", "prototypeToken": {}}')
    assert "seems to be a Foundry VTT actor" in hands.words and "party file" in hands.words
    assert hands.text_faults() == []


def test_a_content_file_can_be_added_to_the_mods_but_never_replaces_another(hands, tmp_path):
    first, second = (f"rules: mythras\nweapons: {{dagger: {{damage: {dice}}}}}" for dice in ("1d6", "1d8"))
    for text in (first, second):
        drop(hands, tmp_path / "Sharp.yaml", text)
        hands.click("Add to my mods")
    assert (mods_folder() / "sharp.yaml").read_text() == first
    assert "another mod has this name" in hands.app.toast


def test_a_party_joins_the_users_parties(hands, tmp_path):
    drop(hands, tmp_path / "us.yaml", "party: The Few\nrules: mythras\nfighters: [{is: wolf}]")
    hands.click("Add to my parties")
    assert [path.stem for path in party_paths()] == ["the-few"]


def test_markup_in_a_name_is_drawn_as_text(hands, tmp_path):
    name = '<g id="a"/>&[b]{x}%s'
    drop(
        hands, tmp_path / "odd.yaml", f"rules: mythras\nfighters: {{odd: {{like: spearman, name: '{name}'}}}}"
    )
    hands.click("Fight them")
    hands.point(hands.place_on_map(hands.battle.match.view("challengers").fighters[-1].cell))
    assert name in hands.words


def test_a_picture_opens_the_lab(hands, tmp_path):
    pygame.image.save(pygame.Surface((640, 480)), tmp_path / "field.png")
    drop(hands, tmp_path / "field.png")
    assert type(hands.app.scene).__module__.startswith("game.ui.lab")


@pytest.mark.parametrize(
    ("name", "text", "problem"),
    [
        ("a.yaml", "rules: mythras\nwepons: {}", 'a.yaml:2: unknown section "wepons"'),
        ("a.tmx", "<map", "a.tmx:1"),
        ("a.png", "text", "not a PNG"),
        ("a.docx", "PK\3\4", "a.docx"),
        ("gone.yaml", None, "no such file"),
    ],
)
def test_a_bad_file_says_why_and_changes_nothing(hands, tmp_path, name, text, problem):
    drop(hands, tmp_path / name, text)
    assert problem in hands.words
    hands.press("escape")
    assert isinstance(hands.app.scene, TitleScene)


def test_a_battle_in_progress_is_asked_about_and_saved_before_it_is_left(tmp_path):
    hands = Hands.in_battle("broken-ford")
    hands.answer()
    battle, field = hands.battle, write_map(tmp_path, width=12, height=9)
    drop(hands, field)
    hands.click("Not now")
    assert hands.app.scene is battle
    position = battle.match.snapshot()
    drop(hands, field)
    hands.click("To battle")
    assert isinstance(hands.app.scene, BattleScene)
    assert hands.battle is not battle
    assert position in [game.Match.read(path).snapshot() for path in saved_battles()]


def test_a_battle_that_cannot_be_saved_stays_on_the_screen(monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    hands = Hands.in_battle("broken-ford")
    battle = hands.battle
    monkeypatch.setattr("os.fsync", full)
    drop(hands, scenario_paths()["mirror-mythwatch"])
    hands.click("To battle")
    assert hands.app.scene is battle
    assert "No space left" in hands.app.toast


def test_the_menu_tells_of_a_broken_mod_and_goes_on(hands):
    mods_folder().mkdir(parents=True)
    (mods_folder() / "mine.yaml").write_text("rules: mythras\nfighters: {ox: {like: wulf}}")
    warn_of_broken_mods(hands.app)
    assert 'Did you mean "wolf"?' in hands.settle().words
    assert hands.text_faults() == []
    hands.press("return")
    assert isinstance(hands.app.scene, TitleScene)
