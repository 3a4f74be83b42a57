"""Other keyboards in a real window. Keys are struck by their place, as fingers do."""

import subprocess

import pytest

import game
from game.files.settings import read_settings
from game.ui.play.save_slots import SaveKind, name_of, save_times
from tests.ui.hands import Hands
from tests.window.virtual_display import SCREEN, opened


def named_saves():
    return {name_of(path): path for path in save_times((SaveKind.NAMED,))}


@pytest.mark.parametrize(
    ("layout", "spelling", "name"),
    [("de", ["=", "e", ";", "-", "y"], "éößz"), ("ru", list(",hjl"), "брод")],
)
def test_shortcuts_and_typing_under_another_layout(display, use_layout, tmp_path, layout, spelling, name):
    twin = Hands.in_battle("broken-ford", seed=3, size=SCREEN)
    twin.click("Pause")
    use_layout(layout)
    with opened(
        display, tmp_path, "play", "broken-ford", "--seats", "human,recruit", "--seed", "3"
    ) as window:

        def arrive(words):
            window.until(lambda: words in window.title)

        window.keep_the_places()
        window.strike("ctrl+space", "super+space", "x")
        window.until(lambda: read_settings().speed == 2)

        window.xdotool("key", "Escape")
        arrive("Paused")
        window.click(twin.place_of("Save"))
        arrive("Save the battle")
        clipboard = ["xclip", "-selection", "clipboard", "-quiet"]
        quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
        with subprocess.Popen(clipboard, env=window.environment, stdin=subprocess.PIPE, **quiet) as owner:
            try:
                owner.stdin.write("武蔵\n".encode())
                owner.stdin.close()
                window.until(lambda: window.run("xclip", "-selection", "clipboard", "-o"))
                window.strike(*spelling, "a", "backspace", "ctrl+v")
                window.xdotool("key", "Return")
                arrive("Paused")
            finally:
                owner.kill()
        assert [*named_saves()] == [f"{name}武蔵"]
        assert game.load(named_saves()[f"{name}武蔵"]).question == twin.battle.match.question


def test_a_change_of_layout_in_mid_game_is_followed(display, use_layout, tmp_path):
    with opened(display, tmp_path, "lab") as window:
        window.until(lambda: "Reach lab" in window.title)
        for layout, place in (("ru", "v"), ("us(dvorak)", "."), ("fr", "v")):
            use_layout(layout)
            window.strike(place)
            window.until(lambda: "Take it to the table" in window.title)
            window.xdotool("key", "Escape")
            window.until(lambda: "Reach lab" in window.title)
