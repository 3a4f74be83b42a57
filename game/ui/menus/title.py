"""The first screen."""

from __future__ import annotations

from functools import partial

from pygame import Rect

from game.ui import keys, theme
from game.ui.app import App, Scene
from game.ui.dialogs.help import HelpDialog
from game.ui.dialogs.saves import SavesDialog
from game.ui.dialogs.settings import SettingsDialog
from game.ui.menus.title_art import draw_title_art
from game.ui.play.save_slots import saved_battles
from game.ui.widgets.buttons import PLAIN, PRIMARY, button
from game.ui.widgets.canvas import Canvas
from game.ui.widgets.input_state import Action, Spot

UNOFFICIAL = "Spearwall is unofficial. The publishers of the games whose rules it plays have not endorsed it."
_MENU_WIDTH, _ROW = 460, 54
_Entry = tuple[str, str, Action | None]


class TitleScene(Scene):
    is_menu = True

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._latest = next(iter(saved_battles()), None)

    def _rows(self) -> list[list[_Entry]]:
        """The first entry is the one that Enter takes."""
        app = self.app
        resume = partial(app.router.saved_battle, self._latest) if self._latest else None
        return [
            [("The Company", "flag-variant", app.router.companies)],
            [
                ("New battle", "sword-cross", app.router.scenarios),
                ("Versus", "account-switch", app.router.versus),
            ],
            [("Continue", "play", resume), ("Load", "folder-open", lambda: app.push(SavesDialog(app)))],
            [
                ("Quick Skirmish", "dice-multiple", app.router.quick_skirmish),
                ("Build a skirmish", "account-group", app.router.builder),
            ],
            [
                ("Lessons", "school", app.router.lessons),
                ("Reach lab", "flask", app.router.lab),
            ],
            [
                ("How to play", "help-circle-outline", lambda: app.push(HelpDialog(app))),
                ("Rules", "book-open-variant", app.router.reference),
            ],
            [("Settings", "cog", lambda: app.push(SettingsDialog(app))), ("Quit", "exit-to-app", app.quit)],
        ]

    def draw(self, canvas: Canvas) -> None:
        draw_title_art(canvas)
        window, rows = canvas.rect, self._rows()
        canvas.frame(window)
        x, y = window.centerx, round(window.height * 0.17)
        canvas.text("Spearwall", x, y, 104, theme.GOLD, "title", "centre")
        for side in (-1, 1):
            canvas.box(Rect(x - 130 + side * 156, y + 62, 260, 2), theme.OLD_GOLD, radius=1)
        canvas.icon("shield-sword", x, y + 63, 28, theme.GOLD)
        motto = "Five tabletop combat systems, played by the book"
        canvas.text(motto, x, y + 98, 21, theme.TEXT, align="centre")
        for row, entries in enumerate(rows):
            width = _MENU_WIDTH // len(entries)
            for column, (label, icon, action) in enumerate(entries):
                place = Rect(x - _MENU_WIDTH // 2 + column * width, y + 140 + row * _ROW, width, _ROW)
                style = PLAIN if row else PRIMARY
                button(canvas, place.inflate(-10, -10), label, action, icon=icon, style=style, size=18)
        canvas.add(Spot("_first", Rect(), rows[0][0][2], key=keys.CONFIRM))
        canvas.text(UNOFFICIAL, x, window.bottom - 20, 14, theme.DIM, align="centre")
