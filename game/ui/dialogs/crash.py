"""Tells the player that the game has gone wrong, and where the battle and the report are."""

from __future__ import annotations

import sys
from contextlib import suppress

from pygame import Rect

from game.files.errors import printable
from game.ui import keys
from game.ui.app import App
from game.ui.crash_report import write_crash_report
from game.ui.dialogs.dialog import Dialog
from game.ui.widgets.buttons import PRIMARY, button
from game.ui.widgets.canvas import Canvas

_WIDTH = 760


class CrashDialog(Dialog):
    caption = "Something went wrong"

    def __init__(self, app: App, words: str) -> None:
        super().__init__(app)
        self._words = printable(words)

    def draw(self, canvas: Canvas) -> None:
        height = canvas.measure(lambda trial: trial.paragraph(self._words, 0, 0, _WIDTH, 16))
        room = self.open_panel(canvas, _WIDTH, height + 62)
        canvas.paragraph(self._words, room.x, room.y, room.width, 16)
        place = Rect(room.centerx - 110, room.bottom - 42, 220, 42)
        button(canvas, place, "Main menu", self.app.pop, key=keys.CONFIRM, style=PRIMARY)


def report_crash(app: App, error: Exception) -> None:
    """Report an error and go to the title. If it was the telling that failed, the error is raised again."""
    if any(isinstance(scene, CrashDialog) for scene in app.scenes):
        raise error
    words = write_crash_report(error, next((s.match for s in reversed(app.scenes) if s.match), None))
    print(words, file=sys.stderr)
    while app.scenes:
        app.scene.abandon()
        with suppress(Exception):  # A scene keeps what it still can.
            app.pop()
    app.router.title()
    app.push(CrashDialog(app, words))
