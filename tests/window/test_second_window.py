"""The players' window beside the real one. Closing a window by its frame takes a window manager."""

import os
import shutil
import subprocess

import pytest

from tests.window.virtual_display import opened


@pytest.fixture
def managed(display):
    if not shutil.which("openbox"):
        pytest.skip("openbox is not on the PATH")
    manager = subprocess.Popen(["openbox"], env={**os.environ, "DISPLAY": display}, stderr=subprocess.DEVNULL)
    yield display
    manager.terminate()
    manager.wait()


def titles(window):
    found = window.xdotool("search", "--onlyvisible", "--pid", window.process.pid).split()
    return {window.xdotool("getwindowname", each).strip(): each for each in found}


def named(window, words):
    window.until(lambda: any(words in title for title in titles(window)))
    return next(each for title, each in titles(window).items() if words in title)


def close(window, which):
    window.xdotool("windowactivate", "--sync", which, "key", "alt+F4")


def test_closing_the_players_window_leaves_the_game_running(managed, tmp_path):
    with opened(managed, tmp_path, "play", "mirror-mythwatch", "--players-window") as window:
        first = named(window, "to deploy")
        close(window, named(window, "Players"))
        window.until(lambda: len(titles(window)) == 1)
        window.xdotool("windowactivate", "--sync", first, "key", "Return")
        named(window, "to decide")
