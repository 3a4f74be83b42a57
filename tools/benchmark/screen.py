"""The cost of a frame, of an idle window and of starting, and the memory that battles leave behind."""

from __future__ import annotations

import gc
import math
import subprocess
import sys
import time
from collections.abc import Iterator
from pathlib import Path
from statistics import median

import pygame

from game.api import Match
from game.files.scenario.reader import load_scenario, scenario_paths
from game.ui.app import App
from game.ui.battle.scene import BattleScene
from game.ui.board import Overlay
from game.ui.routes import Routes
from tools.benchmark.baseline import Pace, random_chess_game
from tools.benchmark.fields import crowded_ford
from tools.benchmark.figures import Figure, percentile

_WINDOW = (1920, 1080)
_FRAMES = 900
_FRAMES_A_CHESS_GAME = 10
_IDLE_SECONDS = 5
_BATTLES_IN_A_ROW = 20
_LAUNCH = """
import os
from game.cli import main
from game.ui.window import Window
Window.show = lambda *_: os._exit(0)
main(["play", "broken-ford", "--seed", "1"])
"""


def _app() -> App:
    pygame.display.init()
    app = App(pygame.display.set_mode(_WINDOW), Routes)
    app.change_settings(overlays=[overlay.value for overlay in Overlay])
    return app


def _waiting_battle(app: App, match: Match) -> BattleScene:
    """Open the battle, and let it run until a person has to decide."""
    app.router.battle(match)
    scene = next(scene for scene in app.scenes if isinstance(scene, BattleScene))
    while not scene.controller.asked and not scene.controller.finished:
        scene.controller.skip()
        app.update(0.1)
    app.draw()
    return scene


def frames() -> Iterator[Figure]:
    """The camera circles while the mouse sweeps the field, entering a new cell about every fifth frame.

    A game of random chess is played after every few frames, so that a busy machine slows both alike.
    """
    app = _app()
    camera = _waiting_battle(app, Match.begin(crowded_ford(40), {}, seed=1)).board.camera
    costs, chess = [], Pace(random_chess_game)
    for frame in range(_FRAMES):
        turn, area = frame / 60, camera.area
        mouse = (
            area.centerx + 0.45 * area.width * math.sin(1.3 * turn),
            area.centery + 0.45 * area.height * math.sin(2.1 * turn),
        )
        began = time.process_time()
        camera.pan(4 * math.cos(turn), 4 * math.sin(turn))
        app.handle(pygame.Event(pygame.MOUSEMOTION, pos=mouse, rel=(0, 0), buttons=(0, 0, 0)))
        app.update(1 / 60)
        app.draw()
        costs.append(time.process_time() - began)
        if frame % _FRAMES_A_CHESS_GAME == 0:
            chess.lap([frame])
    app.quit()
    for name, cost, target in (
        ("median", median(costs), 110),
        ("99th percentile", percentile(costs, 0.99), 270),
    ):
        method = f"{cost * 1000:.1f} ms against {chess.rate:,.0f} chess moves a second"
        yield Figure(f"A frame, {name}", cost * chess.rate, "python-chess moves", target, method)


def idling() -> Iterator[Figure]:
    app = _app()
    _waiting_battle(app, Match.begin(load_scenario("broken-ford"), {}, seed=1))
    while app.update(0.1):
        app.draw()
    pygame.time.set_timer(pygame.QUIT, 1000 * _IDLE_SECONDS, loops=1)
    began = time.process_time()
    app.run()
    used = time.process_time() - began
    yield Figure(
        "An idle window",
        100 * used / _IDLE_SECONDS,
        "% of a core",
        5,
        f"{used:.2f} s of CPU in {_IDLE_SECONDS} s",
    )


def launch() -> Iterator[Figure]:
    def seconds(program: str) -> float:
        began = time.perf_counter()
        subprocess.run([sys.executable, "-c", program], check=True)
        return time.perf_counter() - began

    ours, bare = (median(seconds(program) for _ in range(5)) for program in (_LAUNCH, "import pygame"))
    yield Figure(
        "From launch to a drawn battle", ours, "s", 2, f"Python with pygame alone takes {bare:.2f} s"
    )


def memory() -> Iterator[Figure]:
    """The same five battles four times over, each drawn at every tenth question."""
    app, sizes = _app(), []
    scenarios = [name for name in scenario_paths() if name.startswith("mirror-")]
    for number in range(_BATTLES_IN_A_ROW):
        setup = load_scenario(scenarios[number % len(scenarios)])
        scene = _waiting_battle(app, Match.begin(setup, {setup.sides[1].id: "recruit"}, seed=number))
        while not scene.controller.finished:
            if orders := scene.controller.orders:
                if scene.match.runner.timeline.answered % 10 == 0:
                    app.draw()
                scene.controller.give(orders.plan_for(orders.suggestion), with_details=False)
            scene.controller.skip()
            app.update(0.1)
        app.draw()
        gc.collect()
        sizes.append(_resident_megabytes())
    app.quit()
    half = sizes[_BATTLES_IN_A_ROW // 2 - 1]
    method = f"{sizes[0]:.0f} MB after the first, {half:.0f} after ten, {sizes[-1]:.0f} after twenty"
    yield Figure("Memory over 20 battles", max(sizes), "MB", 400, method)


def _resident_megabytes() -> float:
    """Linux only."""
    line = next(
        line for line in Path("/proc/self/status").read_text().splitlines() if line.startswith("VmRSS")
    )
    return int(line.split()[1]) / 1024
