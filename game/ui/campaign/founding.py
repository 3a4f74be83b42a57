"""The way in: go on with a company, or raise a new one."""

from __future__ import annotations

from datetime import datetime
from functools import partial
from pathlib import Path

from pygame import Rect

from game.campaign.run import campaign
from game.campaign.state import SecondPlayer
from game.files.campaign_content import Difficulty
from game.files.folders import file_version
from game.ui import keys, theme
from game.ui.app import App
from game.ui.campaign.pages.names import BANNER_EDITOR, draw_banner_editor
from game.ui.campaign.scene import CampScene
from game.ui.campaign.session import Session
from game.ui.campaign.slots import battle_path, copies_folder, saved_campaigns
from game.ui.dialogs.dialog import Confirmation, Dialog
from game.ui.panels.common import caption
from game.ui.widgets.buttons import GILDED, PLAIN, PRIMARY, QUIET, button, keycap, plate, switch
from game.ui.widgets.canvas import Canvas
from game.ui.widgets.fields import choice_row, scrolling
from game.ui.widgets.input_state import Spot, Tip

_FORM, _LIST, _ROW = 600, 340, 58
_SECOND_PLAYER = {
    SecondPlayer.NONE: Tip("Nobody", "You lead the company, and the computer its enemies."),
    SecondPlayer.SHARES: Tip(
        "Shares the company", "Each has half of the fighters, and you take turns to lead in camp."
    ),
    SecondPlayer.ENEMY: Tip("Plays the enemy", "The second person commands the foe in every battle."),
}
_SINGLE_SAVE = Tip("A single save, with no going back", "No copies can be kept, so every death stands.")


def open_campaign(app: App, path: Path) -> None:
    app.switch(CampScene(Session.resume(app, path)))


class CompaniesDialog(Dialog):
    caption = "The Company"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._saves, drawn = saved_campaigns(), campaign().state
        self.seed, self.name, self.banner = drawn.seed, drawn.name, drawn.banner
        self._difficulties = {
            key: Tip(each.name, each.about) for key, each in drawn.content.all(Difficulty).items()
        }
        self.difficulty, self.second_player, self.single_save = drawn.difficulty.id, SecondPlayer.NONE, False

    def draw(self, canvas: Canvas) -> None:
        room = self.open_panel(canvas, _FORM + (_LIST + 40) * bool(self._saves), 490)
        if self._saves:
            self._list(canvas, Rect(room.topleft, (_LIST, room.height)))
            canvas.rule(room.x + _LIST + 20, room.y, 1, room.height)
        self._form(canvas, Rect(room.right - _FORM, room.y, _FORM, room.height))

    def _list(self, canvas: Canvas, room: Rect) -> None:
        caption(canvas, "Continue", room.x, room.y + 8)
        window = Rect(room.x, room.y + 24, room.width, room.height - 24)
        with scrolling(canvas, "companies", window, len(self._saves) * _ROW) as top:
            for place, path in enumerate(self._saves):
                row, key = (
                    Rect(room.x, top + place * _ROW, room.width - 38, _ROW - 6),
                    "" if place else keys.CONFIRM,
                )
                key = "" if canvas.inputs.focused == "name" else key
                spot = Spot(f"company:{place}", row, partial(self.app.router.campaign, path), key=key)
                style = plate(canvas, spot, PLAIN if place else PRIMARY)
                name = path.stem.replace("-", " ").title()
                canvas.text(name, row.x + 12, row.y + 17, 18, style.text, "semibold", room=row.width - 70)
                canvas.text(_when(path), row.x + 12, row.y + 37, 14, theme.DIM if place else style.text)
                if key:
                    keycap(canvas, key, row.right - 8, row.centery, right=True)
                bin_ = Rect(row.right + 4, row.y, 34, row.height)
                plate(
                    canvas,
                    Spot(f"delete:{place}", bin_, partial(self._ask_to_delete, path), Tip("Delete")),
                    QUIET,
                )
                canvas.icon("delete-outline", *bin_.center, 18, theme.DIM)

    def _form(self, canvas: Canvas, room: Rect) -> None:
        caption(canvas, "A new company", room.x, room.y + 8)
        rename, choose = partial(setattr, self, "name"), partial(setattr, self, "banner")
        draw_banner_editor(canvas, room.move(0, 24), self.name, rename, self.banner, choose)
        y = room.y + BANNER_EDITOR + 36
        for title, field, choices in (
            ("Difficulty", "difficulty", self._difficulties),
            (
                "A second person at this screen",
                "second_player",
                {str(k): v for k, v in _SECOND_PLAYER.items()},
            ),
        ):
            value, place = getattr(self, field), Rect(room.x, y + 14, room.width + 3, 36)
            caption(canvas, title, room.x, y)
            choice_row(
                canvas,
                field,
                place,
                {k: Tip(v.title) for k, v in choices.items()},
                value,
                partial(setattr, self, field),
            )
            canvas.paragraph(choices[value].body, room.x, y + 54, room.width, 14, theme.DIM)
            y += 104
        flip = partial(setattr, self, "single_save", not self.single_save)
        switch(
            canvas,
            Rect(room.x, room.bottom - 44, 290, 36),
            _SINGLE_SAVE.title,
            self.single_save,
            flip,
            _SINGLE_SAVE,
        )
        first = not self._saves or canvas.inputs.focused == "name"
        place, style = Rect(room.right - 260, room.bottom - 52, 260, 50), GILDED if self._saves else PRIMARY
        button(
            canvas,
            place,
            "Set out",
            self._set_out,
            icon="flag-variant",
            key=keys.CONFIRM * first,
            style=style,
            size=20,
        )

    def _set_out(self) -> None:
        run = campaign(
            self.seed,
            self.difficulty,
            second_player=self.second_player,
            single_save=self.single_save,
            deploy=True,
        )
        try:
            run.rename(self.name)
        except ValueError as refusal:
            self.app.notify(f"{str(refusal).capitalize()}.")
            return
        run.set_banner(self.banner.emblem, self.banner.colour)
        self.app.switch(CampScene(Session.begin(self.app, run)))

    def _ask_to_delete(self, path: Path) -> None:
        words = f"{path.name} will be gone for good, with its chronicle and replays."
        self.app.push(Confirmation(self.app, "Delete", words, partial(self._delete, path)))

    def _delete(self, path: Path) -> None:
        for file in (path, battle_path(path)):
            self.app.attempt(partial(file.unlink, missing_ok=True))
        self._saves = saved_campaigns()


def _when(path: Path) -> str:
    written = datetime.fromtimestamp((file_version(path) or (0, 0))[0] / 1e9).astimezone()
    return f"{'A copy, kept' if path.parent == copies_folder() else 'Last played'} {written:%d %b %Y, %H:%M}"
