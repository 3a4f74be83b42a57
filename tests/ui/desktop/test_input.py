"""Other keyboards, input methods, trackpads and scaled screens, by the events that SDL sends for them."""

import pygame
import pytest

from game.files.key_bindings import USUAL_KEYS
from game.ui import keys
from game.ui.app import App
from game.ui.keyboard_layout import KeyboardLayout
from game.ui.keys import Keymap
from game.ui.routes import Routes
from game.ui.window import Window, opening_size
from tests.ui.hands import Hands
from tests.ui.positions import position

PLACES = "1234567890-=qwertyuiop[]asdfghjkl;'zxcvbnm,./"


def layout(printed):
    return KeyboardLayout({place: each for place, each in zip(PLACES, printed, strict=True) if each != " "})


GERMAN = layout("1234567890ß qwertzuiopü+asdfghjklöäyxcvbnm,.-")
AZERTY = layout("&é\"'(§è!çà)=azertyuiop $qsdfghjklmùwxcvbn,;:!")
RUSSIAN = layout("1234567890-=йцукенгшщзхъфывапролджэячсмитьбю.")
HEBREW = layout("1234567890-=/'קראטוןםפ][שדגכעיחלךף,זסבהנמצתץ.")
SCANCODES = {"1": 30, "0": 39, "-": 45, "]": 48, ";": 51, "/": 56} | {chr(97 + n): 4 + n for n in range(26)}


def command_at(keymap, place):
    press = pygame.Event(pygame.KEYDOWN, key=ord(keymap.layout.printed[place]), scancode=SCANCODES[place])
    return keymap.command_on(keymap.layout.name_of(press))


@pytest.fixture(autouse=True)
def video():
    pygame.display.init()


@pytest.mark.parametrize(
    ("keyboard", "place", "command", "label"),
    [
        (GERMAN, "y", "undo", "Z"),
        (GERMAN, "]", "zoom-in", "+"),
        (GERMAN, "/", "zoom-out", "-"),
        (AZERTY, "w", "pan-up", "Z"),
        (AZERTY, "a", "pan-left", "Q"),
        (AZERTY, "z", "undo", "W"),
        (AZERTY, ";", "more", "M"),
        (AZERTY, "1", "option-1", "1"),
        (AZERTY, "-", "zoom-out", ")"),
        (RUSSIAN, "g", "suggested", "G"),
        (RUSSIAN, "z", "undo", "Z"),
        (HEBREW, "w", "pan-up", "W"),
    ],
)
def test_a_command_is_on_the_key_that_is_shown_for_it(keyboard, place, command, label):
    keymap = Keymap({}, keyboard)
    assert (command_at(keymap, place), keymap.label(USUAL_KEYS[command])) == (command, label)
    assert keymap.chosen == {}


def test_a_key_chosen_by_its_cyrillic_letter_works_and_leaves_no_command_without_one():
    keymap = Keymap({"undo": "ф"}, RUSSIAN)
    assert (command_at(keymap, "a"), command_at(keymap, "z")) == ("undo", "pan-left")


def test_keys_chosen_on_azerty_come_first_and_outlast_another_choice():
    own = {"pan-up": "z", "undo": "u"}
    assert Keymap(own, AZERTY).rebound("hint", "j").chosen == own | {"hint": "j"}
    back = Keymap({}, AZERTY).rebound("undo", "z")
    assert command_at(Keymap(back.chosen, AZERTY), "w") == "undo"


def duel():
    hands = Hands.in_battle(position("mythwatch", "P" + "." * 30 + "p", {"P": "spear", "p": "dagger"}))
    hands.play_until(lambda: hands.controller.orders.is_turn)
    hands.rest()
    return hands


def test_space_ends_the_turn_only_without_ctrl_or_cmd():
    hands = duel()
    question = hands.question
    for mod in (pygame.KMOD_LCTRL, pygame.KMOD_LGUI):
        hands.press(keys.END_TURN, mod)
    assert hands.question is question
    hands.press(keys.END_TURN)
    assert hands.question is not question


def test_a_swipe_moves_the_map_and_with_ctrl_zooms_by_fractions():
    hands = duel()
    camera = hands.battle.board.camera
    hands.point(camera.area.center)
    hands.wheel(30)
    (x, _), zoom = camera.origin, camera.zoom
    for _ in range(10):
        hands.send(pygame.MOUSEWHEEL, y=0, precise_x=0.1, precise_y=0)
    assert (camera.origin[0], camera.zoom) == (x - 40, zoom)

    hands.send(pygame.KEYDOWN, key=pygame.K_LCTRL, mod=pygame.KMOD_LCTRL)
    for _ in range(10):
        hands.send(pygame.MOUSEWHEEL, y=0, precise_x=0, precise_y=-0.1)
    assert camera.zoom == pytest.approx(zoom / 1.2, abs=1 / 32)

    hands.send(pygame.KEYUP, key=pygame.K_LCTRL, mod=0)
    hands.app.change_settings(scrolling="zoom")
    hands.send(pygame.MOUSEWHEEL, y=0, precise_x=0.2, precise_y=1.5)
    assert camera.zoom == zoom


@pytest.fixture
def search():
    hands = Hands.at_title()
    hands.click("Rules")
    return hands


def test_every_part_of_a_swipe_scrolls_a_list(search):
    search.point(search.place_of("finds"))
    for _ in range(4):
        search.send(pygame.MOUSEWHEEL, y=0, precise_x=0, precise_y=-0.25)
    swiped = search.app.inputs.scrolled["finds"]
    search.wheel(-1)
    assert search.app.inputs.scrolled["finds"] == 2 * swiped > 0


def test_a_held_backspace_repeats_after_a_pause_until_it_is_let_go(search):
    def wait(frames):
        for _ in range(frames):
            search.app.update(0.05)
            search.app.draw()

    search.send(pygame.TEXTINPUT, text="abcdefgh")
    search.hold("backspace")
    wait(3)
    assert search.app.scene.query == "abcdefg"
    wait(9)
    search.send(pygame.KEYUP, key=pygame.K_BACKSPACE, mod=0)
    left = search.app.scene.query
    wait(2)
    assert search.app.scene.query == left and 0 < len(left) < 6


def test_a_paste_is_one_clean_line_and_altgr_does_not_paste(search, monkeypatch):
    monkeypatch.setattr(pygame.scrap, "get_text", lambda: " Rene\u0301\r\n\x07می\u200cخ\n")
    search.press("v", pygame.KMOD_LCTRL | pygame.KMOD_RALT)
    search.press("v", pygame.KMOD_LGUI)
    assert search.app.scene.query == "René می\u200cخ"


def test_text_being_composed_is_shown_and_keeps_the_keys_until_it_is_handed_over(search):
    scene = search.app.scene
    search.send(pygame.TEXTEDITING, text="むさし")
    search.press("escape")
    assert search.app.scene is scene and scene.query == "" and "むさし" in search.words
    search.type("武蔵")
    assert scene.query == "武蔵" and "むさし" not in search.words


@pytest.mark.parametrize(
    ("desktop", "density", "pixels"),
    [
        ((1920, 1080), 1, (1600, 900)),
        ((1280, 720), 1.5, (1600, 900)),
        ((1280, 720), 1, (1280, 720)),
        ((1440, 900), 2, (2774, 1560)),
        ((3840, 2160), 1, (3200, 1800)),
    ],
)
def test_the_window_opens_within_the_desktop(desktop, density, pixels):
    assert [side * density for side in opening_size(desktop, density)] == pytest.approx(pixels, abs=1)


def test_on_a_scaled_screen_the_interface_grows_and_a_click_in_points_finds_its_button(monkeypatch):
    monkeypatch.setattr(Window, "density", 1.25)
    hands, window = Hands(), Window()
    hands.app = App(pygame.Surface((1600, 900)), Routes, window=window)
    hands.app.router.title()
    hands.settle()
    assert hands.app.scale == 1.25
    points = hands.app.inputs.spot("Settings").rect.center
    for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
        hands.app.handle(window.in_pixels(pygame.Event(kind, pos=points, button=pygame.BUTTON_LEFT)))
    assert hands.app.scene.caption == "Settings"
