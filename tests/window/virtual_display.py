"""The installed game in a real window, and a hand on its mouse and keyboard."""

import os
import shlex
import subprocess
import time
from contextlib import contextmanager

COMMAND = shlex.split(os.environ.get("SPEARWALL_COMMAND", "spearwall"))
SCREEN = (1280, 720)
PATIENCE = 120


class Window:
    def __init__(self, process, environment):
        self.process, self.environment = process, environment

    def xdotool(self, *words):
        command = ["xdotool", *map(str, words)]
        return subprocess.run(
            command, env=self.environment, capture_output=True, text=True, timeout=20
        ).stdout

    @property
    def title(self):
        assert self.process.poll() is None, "the game has closed"
        under_mouse = self.xdotool("getmouselocation").rpartition("window:")[2].strip()
        return self.xdotool("getwindowname", under_mouse)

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
        while "to deploy" in (title := self.title):
            self.xdotool("key", "Return")
            self.until(lambda before=title: self.title != before)
        self.until(lambda: "to decide" in self.title or "Hand over" in self.title)

    def fight_to_the_end(self, suggestion):
        """Click the suggested order and skip the animations. Returns each title that the window bore."""
        titles = set()

        def play():
            titles.add(title := self.title.strip())
            if "Hand over" in title:
                self.xdotool("key", "Return", "sleep", 0.2)
            self.xdotool(
                "mousemove", *suggestion, *["click", "--delay", 25, 1, "key", "--delay", 25, "f"] * 2
            )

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
