"""The installed game in a real window, and a hand on its mouse and keyboard."""

import os
import shlex
import subprocess
import time
from contextlib import contextmanager

COMMAND = shlex.split(os.environ.get("SPEARWALL_COMMAND", "spearwall"))
SCREEN = (1280, 720)
PATIENCE = 120
_ROWS = {10: "1234567890-=", 24: "qwertyuiop[]", 38: "asdfghjkl;'", 52: "zxcvbnm,./"}
KEYCODES = {key: code for first, row in _ROWS.items() for code, key in enumerate(row, first)}
KEYCODES |= {"ctrl": 37, "super": 133, "space": 65, "backspace": 22}
"""X11's code for each key of a US keyboard."""


class Window:
    def __init__(self, process, environment):
        self.process, self.environment = process, environment

    def xdotool(self, *words):
        return self.run("xdotool", *map(str, words))

    def run(self, *command):
        return subprocess.run(
            command, env=self.environment, capture_output=True, text=True, timeout=20
        ).stdout

    @property
    def title(self):
        assert self.process.poll() is None, "the game has closed"
        under_mouse = self.xdotool("getmouselocation").rpartition("window:")[2].strip()
        return self.xdotool("getwindowname", under_mouse)

    def strike(self, *places):
        """Press keys by their place, whatever the layout makes of them. A + holds one down for the next."""
        self.xdotool("key", *("+".join(str(KEYCODES[key]) for key in each.split("+")) for each in places))

    def click(self, place):
        self.xdotool("mousemove", *place, "sleep", 0.05, "click", 1)

    def until(self, wanted, meanwhile=lambda: time.sleep(0.05)):
        deadline = time.monotonic() + PATIENCE
        while not wanted():
            assert time.monotonic() < deadline, f"stuck at {self.title!r}"
            meanwhile()

    def keep_the_places(self):
        """Press Enter for each side that is to deploy."""
        self.until(lambda: "to deploy" in self.title)
        deadline = time.monotonic() + PATIENCE
        while "to deploy" in (title := self.title):
            self.xdotool("key", "Return", "sleep", 0.8)  # A change of hands takes no input for a moment.
            assert time.monotonic() < deadline, f"stuck at {title!r}"
        self.until(lambda: "to decide" in self.title or "Hand over" in self.title)

    def fight_to_the_end(self):
        """Do what is suggested, and skip the animations. Returns each title that the window bore."""
        titles = set()

        def play():
            titles.add(title := self.title.strip())
            if "Hand over" in title:
                self.xdotool("key", "Return", "sleep", 0.2)
            self.xdotool("key", "--delay", 25, *["g", "f"] * 2)

        self.until(lambda: "Aftermath" in self.title, play)
        return titles


@contextmanager
def opened(display, folder, *arguments):
    environment = {**os.environ, "DISPLAY": display, "SDL_VIDEODRIVER": "x11", "SDL_AUDIODRIVER": "dummy"}
    process = subprocess.Popen([*COMMAND, *arguments], env=environment, cwd=folder)
    try:
        yield Window(process, environment)
    finally:
        process.kill()
        process.wait()
