"""What the autosave takes from the frames of a crowded battle."""

from __future__ import annotations

import gc
import threading
import time
from collections.abc import Iterator
from functools import partial
from statistics import median
from typing import NamedTuple

import pygame

from game.api import Match
from game.files.saves import writer
from game.ui.app import App
from game.ui.battle.scene import BattleScene
from game.ui.play.autosave import Autosave
from game.ui.play.save_slots import SaveKind, save_times
from game.ui.routes import Routes
from tools.benchmark.baseline import Pace, random_chess_game
from tools.benchmark.fields import crowded_ford
from tools.benchmark.figures import Figure, percentile

_FIGHTERS = 40
_WINDOW = (1920, 1080)
_FRAMES_A_SECOND = 60
_FASTEST = 8
_WATCHED_FRAMES = 600
_CHESS_GAMES = 20
_MOST_MOVES = 110
"""What a whole frame may cost at the median."""


class _TimedAutosave(Autosave):
    seconds = 0.0

    def update(self) -> None:
        began = time.thread_time()
        super().update()
        self.seconds += time.thread_time() - began


class _Frame(NamedTuple):
    drawing: float
    """The drawing thread's CPU time."""
    saving: float
    """The part of that which went on the autosave, and all that the autosave's thread used meanwhile."""
    collected: bool
    """Whether Python made a full garbage collection, which falls to whichever thread is running."""


def autosave() -> Iterator[Figure]:
    """The computer fights a whole battle at 60 frames a second: at the fastest animation, then skipping."""
    pygame.display.init()
    app, chess = App(pygame.display.set_mode(_WINDOW), Routes), Pace(random_chess_game)
    app.change_settings(speed=_FASTEST)
    setup = crowded_ford(_FIGHTERS)
    app.router.battle(Match.begin(setup, dict.fromkeys(setup.camps, "recruit"), seed=1))
    writer_time = partial(
        time.clock_gettime, time.pthread_getcpuclockid(writer.THREAD.submit(threading.get_ident).result())
    )
    chess.lap(range(_CHESS_GAMES))
    scene, clock = app.scene, pygame.Clock()
    frames: list[_Frame] = []
    assert isinstance(scene, BattleScene)
    timed = scene.autosave = _TimedAutosave(app, scene.controller)
    scene.controller.begun = True
    while app.scene is scene:
        clock.tick(_FRAMES_A_SECOND)
        if len(frames) >= _WATCHED_FRAMES:
            scene.controller.skip()
        drawing, saving = time.thread_time(), timed.seconds + writer_time()
        collections = _full_collections()
        app.update(1 / _FRAMES_A_SECOND)
        app.draw()
        drawing, saving = time.thread_time() - drawing, timed.seconds + writer_time() - saving
        frames.append(_Frame(drawing, saving, _full_collections() > collections))
    app.quit()
    chess.lap(range(_CHESS_GAMES))
    yield from _figures(frames, writer_time() + timed.seconds, chess.rate)


def _full_collections() -> int:
    return int(gc.get_stats()[-1]["collections"])


def _figures(frames: list[_Frame], saving: float, moves_a_second: float) -> Iterator[Figure]:
    (path,) = save_times((SaveKind.FINISHED,))
    began = time.process_time()
    actions = len(Match.read(path).record().steps)
    loading = time.process_time() - began
    costs, frame = [each.saving for each in frames], median(each.drawing for each in frames)
    whole = (
        f"{1000 * saving / actions:.1f} ms an action in all; {actions} actions in {len(frames):,} frames",
        f"{1000 * max(each.saving for each in frames if not each.collected):.1f} ms in frames with no full "
        f"garbage collection. The record ends at {path.stat().st_size / 1e6:.1f} MB, "
        f"and loads in {loading:.2f} s",
    )
    for name, cost, more in zip(
        ("99th percentile", "worst"), (percentile(costs, 0.99), max(costs)), whole, strict=True
    ):
        yield Figure(
            f"The autosave's part of a frame, {_FIGHTERS} fighters, {name}",
            cost * moves_a_second,
            "python-chess moves",
            _MOST_MOVES,
            f"{1000 * cost:.1f} ms, against {1000 * frame:.1f} ms for the median frame; {more}",
        )
