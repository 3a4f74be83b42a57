"""Rebinding keys."""

import random

import pygame
import pytest

from game.files.key_bindings import USUAL_KEYS
from game.files.settings import read_settings, settings_path
from game.ui.dialogs.key_bindings import KeysDialog
from game.ui.keys import Keymap
from game.ui.play.save_slots import name_of, saved_battles
from tests.ui.hands import VOLUME_UP, Hands
from tests.ui.positions import position


def rebind(*changes):
    hands = Hands.at_title()
    hands.click("Settings")
    hands.click("Change the keys")
    for command, key in changes:
        hands.click(f"key:{command}")
        hands.press(key)
    return hands


def duel():
    hands = Hands.in_battle(position("mythwatch", "P" + "." * 14 + "p", {"P": "spear", "p": "dagger"}))
    hands.play_until(lambda: hands.controller.orders.is_turn)
    return hands


def test_a_rebound_key_works_in_the_next_window_and_the_old_one_does_not():
    rebind(("undo", "u"))
    hands = duel()
    hands.click_cell((2, 0))
    hands.press("z")
    assert hands.controller.view.fighter("pp").cell == (2, 0)
    hands.press("u")
    assert hands.controller.view.fighter("pp").cell == (0, 0)


def test_caps_tooltips_and_the_help_name_the_new_key():
    rebind(("end-turn", "f7"), ("undo", "f8"))
    hands = duel()
    assert "F7" in hands.words and "Space" not in hands.words
    hands.point(hands.place_of("Undo"))
    assert "Undo (F8)" in hands.words
    hands.press("f1")
    assert {"F7", "F8"} <= set(hands.words.split()) and "Space" not in hands.words


def test_a_key_that_is_taken_is_traded_and_the_player_is_told():
    hands = rebind(("undo", "w"))
    assert read_settings().keys == {"undo": "w", "pan-up": "z"}
    assert "Pan up had that key, and is now Z." in hands.words


@pytest.mark.parametrize("key", ["escape", "return", "tab"])
def test_the_keys_of_the_menus_cannot_be_given_away(key):
    hands = rebind(("undo", key))
    assert isinstance(hands.app.scene, KeysDialog)
    assert hands.app.settings.keys == {}


def test_the_full_screen_key_can_be_given_away_without_taking_effect():
    settings = rebind(("hint", "f11")).app.settings
    assert (settings.keys["hint"], settings.full_screen) == ("f11", False)


def test_reset_brings_back_the_usual_keys():
    hands = rebind(("undo", "w"), ("hint", "q"))
    hands.click("Use the usual keys")
    assert read_settings().keys == {}


def test_typing_goes_by_the_keys_as_they_are_marked():
    rebind(("undo", "backspace"))
    hands = Hands.at_title()
    hands.click("New battle")
    hands.click("name:0")
    hands.type("Annx")
    hands.press("backspace")
    assert "Ann" in hands.words.split()


def test_after_any_rebinding_each_key_stands_for_exactly_one_usual_key():
    rng, keymap, board = random.Random(1), Keymap(), [*USUAL_KEYS.values(), *"öuyj;"]
    for _ in range(100):
        command, key = rng.choice(list(USUAL_KEYS)), rng.choice(board)
        before, keymap = keymap, keymap.rebound(command, key)
        assert keymap.usual(key) == USUAL_KEYS[command]
        assert sorted(map(keymap.usual, board)) == sorted(board)
        assert sum(before.own(each) != keymap.own(each) for each in USUAL_KEYS.values()) <= 2


def write_keys(text):
    settings_path().parent.mkdir(parents=True)
    settings_path().write_text(f"legend: true\nkeys: {text}\n")


def test_keys_may_be_typed_into_the_settings_in_any_case():
    write_keys("{undo: U, hint: 5, skip: F3}")
    assert read_settings().keys == {"undo": "u", "hint": "5", "skip": "f3"}


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("{redo: y}", 'no command "redo"'),
        ("{undo: escape}", 'undo cannot have "escape"'),
        ("{undo: q, hint: q}", 'undo and hint both have the key "q"'),
    ],
)
def test_a_bad_key_in_the_settings_is_reported_with_its_line(text, cause):
    write_keys(text)
    toast = Hands.at_title().app.toast
    assert "settings.yaml:2" in toast and cause in toast


def test_a_save_may_have_any_letters_in_its_name_and_the_older_ones_stay():
    hands = duel()
    hands.click("Pause")
    for name in ("old", "öß"):
        hands.click("Save")
        for letter in name:
            hands.strike(letter)
        hands.strike(VOLUME_UP)
        hands.press("return")
    assert sorted(map(name_of, saved_battles())) == ["old", "öß"]


def test_letters_in_the_builders_title_are_only_text():
    hands = Hands.at_title()
    hands.click("Build a skirmish")
    builder = hands.app.scene
    hands.click("title")
    for letter in "öф zh":
        hands.strike(letter)
    assert hands.app.scene is builder and builder.editor.draft.title == "My skirmishöф zh"


def test_a_letter_outside_english_can_be_bound_and_a_nameless_key_cannot():
    hands = rebind()
    hands.click("key:hint")
    hands.strike(VOLUME_UP)
    assert "That key cannot be given to a command" in hands.words
    hands.click("key:undo")
    hands.strike("ö")
    assert read_settings().keys == {"undo": "ö"}
    hands = duel()
    hands.click_cell((2, 0))
    hands.strike("ö")
    assert hands.controller.view.fighter("pp").cell == (0, 0)


def test_with_ctrl_or_alt_held_a_key_gives_no_order_though_ctrl_z_undoes():
    hands = duel()
    hands.click_cell((2, 0))
    question = hands.question
    for key, mod in ((" ", pygame.KMOD_LALT), ("g", pygame.KMOD_LCTRL), ("z", pygame.KMOD_RALT)):
        hands.strike(key, mod)
    assert hands.question is question
    hands.strike("z", pygame.KMOD_LCTRL)
    assert hands.controller.view.fighter("pp").cell == (0, 0)


def test_the_key_that_opens_a_search_is_not_typed_into_it():
    hands = Hands.at_title()
    hands.click("Reach lab")
    hands.strike("o")
    assert "Type a name, then Enter" in hands.words
    hands.strike("o")
    assert "Type a name, then Enter" not in hands.words


def test_a_key_that_has_traded_places_with_backspace_does_not_erase():
    rebind(("help", "backspace"))
    hands = Hands.at_title()
    hands.click("Rules")
    hands.type("parry")
    hands.press("f1")
    assert hands.app.scene.query == "parry"
    hands.press("backspace")
    assert hands.app.scene.query == "parr"
