"""The first screen."""

from __future__ import annotations

from functools import partial

from pygame import Rect

from game.ui import keys, theme
from game.ui.app import App, Scene
from game.ui.play.shelf import saved_battles
from game.ui.scenes import goto
from game.ui.scenes.help import HelpDialog
from game.ui.scenes.saves import SavesDialog
from game.ui.scenes.scenarios import ScenariosScene
from game.ui.scenes.settings import SettingsDialog
from game.ui.scenes.title_art import draw_title_art
from game.ui.widgets.attention import Action, Spot
from game.ui.widgets.buttons import PLAIN, PRIMARY, button
from game.ui.widgets.canvas import Canvas

UNOFFICIAL = "Spearwall is unofficial. The publishers of the games whose rules it plays have not endorsed it."
_BUTTON = (280, 44)


class TitleScene(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._latest = next(iter(saved_battles()), None)

    def entries(self) -> list[tuple[str, str, Action | None]]:
        """Each button's label, icon and action. The first is the one that Enter takes."""
        app = self.app
        resume = partial(goto.saved_battle, app, self._latest) if self._latest else None
        return [
            ("New battle", "sword-cross", lambda: app.push(ScenariosScene(app))),
            ("Continue", "play", resume),
            ("Load", "folder-open", lambda: app.push(SavesDialog(app))),
            ("How to play", "help-circle-outline", lambda: app.push(HelpDialog(app))),
            ("Settings", "cog", lambda: app.push(SettingsDialog(app))),
            ("Quit", "exit-to-app", app.quit),
        ]

    def draw(self, canvas: Canvas) -> None:
        draw_title_art(canvas)
        window, entries = canvas.rect, self.entries()
        canvas.frame(window)
        x, y = window.centerx, round(window.height * 0.17)
        canvas.text("Spearwall", x, y, 104, theme.GOLD, "title", "centre")
        for side in (-1, 1):
            canvas.box(Rect(x - 130 + side * 156, y + 62, 260, 2), theme.OLD_GOLD, radius=1)
        canvas.icon("shield-sword", x, y + 63, 28, theme.GOLD)
        motto = "Five tabletop combat systems, played by the book"
        canvas.text(motto, x, y + 98, 21, theme.TEXT, align="centre")
        step = min(_BUTTON[1] + 10, (window.height - y - 200) // len(entries))
        for row, (label, icon, action) in enumerate(entries):
            place = Rect(x - _BUTTON[0] // 2, y + 146 + row * step, _BUTTON[0], step - 10)
            button(canvas, place, label, action, icon=icon, style=PLAIN if row else PRIMARY, size=18)
        canvas.add(Spot("_first", Rect(), entries[0][2], key=keys.CONFIRM))
        canvas.text(UNOFFICIAL, x, window.bottom - 20, 14, theme.DIM, align="centre")
