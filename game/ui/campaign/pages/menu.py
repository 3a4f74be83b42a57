"""The camp's menu."""

from __future__ import annotations

from functools import partial

from pygame import Rect

from game.ui import theme
from game.ui.campaign.pages.chronicle import ChroniclePage
from game.ui.campaign.pages.dialog import Page, open_page
from game.ui.campaign.slots import copies_folder, fresh_path
from game.ui.dialogs.settings import SettingsDialog
from game.ui.widgets.buttons import PLAIN, PRIMARY, button
from game.ui.widgets.canvas import Canvas

_ROW = 48


class MenuPage(Page):
    title, size = "The Company", (360, 7 * _ROW + 40)

    def draw(self, canvas: Canvas, room: Rect) -> None:
        app, single = self.app, self.session.run.state.single_save
        entries = (
            ("Resume", "play", self.close),
            ("Keep a copy", "content-save", None if single else self._keep_copy),
            ("The chronicle", "book-open-page-variant", partial(open_page, self.session, ChroniclePage)),
            ("Rules", "book-open-variant", app.router.reference),
            ("Settings", "cog", lambda: app.push(SettingsDialog(app))),
            ("Main menu", "home", app.router.title),
            ("Quit", "exit-to-app", app.quit),
        )
        for row, (label, icon, action) in enumerate(entries):
            place = Rect(room.x, room.y + row * _ROW, room.width, _ROW - 7)
            button(canvas, place, label, action, icon=icon, style=PLAIN if row else PRIMARY, size=17)
        note = "Saved after every choice. " + (
            "There is no going back." if single else "A copy lets you go back."
        )
        canvas.text(note, room.centerx, room.bottom - 18, 14, theme.DIM, align="centre", room=room.width)

    def _keep_copy(self) -> None:
        view = self.session.view
        path = fresh_path(copies_folder(), f"{view.name} day {view.day}")
        if self.app.attempt(partial(self.session.run.save, path)):
            self.app.notify(f"A copy of day {view.day} is kept. The Company, on the title screen, lists it.")
