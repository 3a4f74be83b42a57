"""The title, the choice of a battle, the dialogs and the settings."""

import pytest

from game.files.settings import read_settings, settings_path
from game.rules import SYSTEMS, ruleset
from game.ui.menus.title import TitleScene
from game.ui.play.save_slots import saves_folder
from tests.ui.hands import Hands


def test_the_title_says_that_the_game_is_unofficial():
    assert "unofficial" in Hands.at_title().words


@pytest.mark.parametrize("size", [(1280, 720), (2560, 1440)])
def test_every_menu_has_its_text_in_place(size):
    hands = Hands.at_title(size)
    assert hands.text_faults() == []
    for entry in ("New battle", "How to play", "Settings"):
        hands.click(entry)
        assert hands.text_faults() == []
        hands.press("escape")
        assert isinstance(hands.app.scene, TitleScene)


def test_seats_names_and_table_rules_reach_the_battle():
    hands = Hands.at_title()
    hands.click("New battle")
    hands.click("seat:1")
    hands.click("seat:1:human")
    hands.click("name:1")
    hands.type("Rightt")
    hands.press("backspace")
    usual = hands.app.scene._setup.table_rules
    name, field = next(iter(type(usual).model_fields.items()))
    hands.click(field.title)
    hands.click("To battle")

    match = hands.battle.match
    assert list(match.seats.values()) == ["human", "human"]
    assert match.names == {match.sides[1]: "Right"}
    assert getattr(match.setup.table_rules, name) is not getattr(usual, name)


@pytest.mark.parametrize("system", SYSTEMS)
def test_each_system_s_battles_are_one_click_away_in_the_smallest_window(system):
    hands = Hands.at_title()
    hands.click("New battle")
    hands.click(f"system:{ruleset(system).title}")
    listed = {spot.name for spot in hands.app.inputs.spots}
    assert {each for each in SYSTEMS if f"scenario:mirror-{each}" in listed} == {system}
    assert hands.text_faults() == []
    hands.click("To battle")
    assert hands.battle.match.setup.rules.id == system


def test_the_menus_can_be_worked_with_tab_and_enter():
    hands = Hands.at_title()
    hands.press("tab")
    hands.press("tab")
    hands.press("return")
    assert hands.app.scene.caption == "New battle"


def test_a_damaged_save_is_reported_and_the_menu_stays():
    saves_folder().mkdir(parents=True)
    (saves_folder() / "torn.json").write_text('{"format": "spearwall-record", ')
    hands = Hands.at_title()
    hands.click("Continue")
    assert "torn.json:1: the save is damaged" in hands.app.toast
    assert isinstance(hands.app.scene, TitleScene)


def test_settings_outlast_the_window():
    hands = Hands.at_title((1920, 1080))
    hands.click("Settings")
    hands.click("interface_scale:125")
    assert read_settings().interface_scale == 125
    assert Hands((1920, 1080)).app.scale == pytest.approx(1.25)


def test_settings_say_when_the_window_has_no_room_for_the_interface_size():
    hands = Hands.at_title((1920, 1080))
    hands.click("Settings")
    hands.click("interface_scale:200")
    assert "Held at 150%, since 200% needs a window of 2560 × 1440." in hands.words


def test_a_bad_settings_file_is_reported_and_left_as_it_is():
    settings_path().parent.mkdir(parents=True)
    settings_path().write_text("legend: true\nspeed: fast\n")
    hands = Hands.at_title()
    assert "settings.yaml:2: speed" in hands.app.toast
    hands.click("Settings")
    hands.click("speed:2")
    assert hands.app.settings.speed == 2
    assert settings_path().read_text() == "legend: true\nspeed: fast\n"
