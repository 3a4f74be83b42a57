"""The installed game in a real window, worked with real clicks and keys."""

import os
import shlex
import shutil
import subprocess
import time
from contextlib import contextmanager

import pytest

import game
from game.core.questions import Intent
from game.ui.play.shelf import saved_battles
from tests.ui.hands import Hands

COMMAND = shlex.split(os.environ.get("SPEARWALL_COMMAND", "spearwall"))
SCREEN = (1280, 720)
PATIENCE = 120
SEED = 3

pytestmark = [
    pytest.mark.skipif(not shutil.which(program), reason=f"{program} is not on the PATH")
    for program in ("Xvfb", "xdotool", COMMAND[0])
]


@pytest.fixture(scope="module")
def display():
    """Xvfb picks a free display itself, and writes its number down the pipe."""
    reading, writing = os.pipe()
    server = subprocess.Popen(
        ["Xvfb", "-displayfd", str(writing), "-screen", "0", "{}x{}x24".format(*SCREEN), "-noreset"],
        pass_fds=[writing],
        stderr=subprocess.DEVNULL,
    )
    os.close(writing)
    try:
        with os.fdopen(reading) as pipe:
            number = pipe.readline().strip()
        assert number, "Xvfb did not start"
        yield f":{number}"
    finally:
        server.terminate()
        server.wait()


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

    def fight_to_the_end(self, suggestion):
        """Click the suggested order and skip the animations. Returns each title that the window bore."""
        titles = set()

        def play():
            titles.add(self.title.strip())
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


def test_a_solo_battle_is_fought_from_the_first_click_to_the_aftermath(display, tmp_path):
    # A headless twin of the same size says where things are.
    twin = Hands.in_battle("broken-ford", seed=SEED, size=SCREEN)
    twin.press("h")
    twin.rest()
    mover, area = twin.question.fighter, twin.battle.board.camera.area.inflate(-80, -80)
    goal, place = next(
        (option.cell, place)
        for option in reversed(twin.question.options)
        if option.intent is Intent.MOVE and option.cell
        if area.collidepoint(place := tuple(map(round, twin.battle.board.camera.point(option.cell))))
        if twin.battle.board.pick(place) == (option.cell, None)
    )

    command = ("play", "broken-ford", "--seats", "human,recruit", "--seed", str(SEED))
    with opened(display, tmp_path, *command) as window:
        window.until(lambda: "to decide" in window.title)
        window.xdotool("key", "h", "sleep", 1.5)
        window.click(place)
        window.until(saved_battles, lambda: window.xdotool("key", "f", "sleep", 0.3, "key", "F5"))
        match = game.load(saved_battles()[0])
        assert match.view(match.sides[0]).fighter(mover).cell == goal

        window.fight_to_the_end(twin.place_of("Do what is suggested"))


def test_two_named_players_go_from_the_title_through_a_hotseat_battle(display, tmp_path):
    twin = Hands.at_title(SCREEN)
    with opened(display, tmp_path) as window:

        def click(name):
            window.click(twin.place_of(name))
            twin.click(name)

        window.until(lambda: "Spearwall" in window.title)
        click("New battle")
        window.until(lambda: "New battle" in window.title)
        click("seat:1")
        click("seat:1:human")
        for side, name in enumerate(("Left", "Right")):
            click(f"name:{side}")
            window.xdotool("type", name)
        click("To battle")
        window.until(lambda: "to decide" in window.title)

        titles = window.fight_to_the_end(twin.place_of("Do what is suggested"))
        assert any("Left to decide" in title for title in titles)
        assert any("Right to decide" in title for title in titles)
