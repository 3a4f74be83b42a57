"""Where the player gives commands other keys."""

from __future__ import annotations

from functools import partial

from pygame import Rect

from game.files.key_bindings import USUAL_KEYS, can_bind
from game.ui import keys, theme
from game.ui.app import App
from game.ui.dialogs.dialog import Dialog
from game.ui.widgets.buttons import CHOSEN, GILDED, QUIET, button, keycap, plate
from game.ui.widgets.canvas import Canvas
from game.ui.widgets.input_state import Spot

_NAMES = {
    "more": "More actions",
    "details": "Choose details",
    "suggested": "Do what is suggested",
    "referee": "The referee’s panel",
    "next-target": "Point at the next target",
    "pin": "Keep a fighter on the card",
    "explain": "Explain the next mark",
    "log": "Pin the log open",
    "legend": "Pin the legend open",
    "sheet": "Pin the sheet open",
    "help": "How to play",
    "look-up": "Look up a rule",
    "all-links": "Hold to show every link",
    "show-everyone": "Show every fighter",
}
_ROWS, _ROW, _COLUMN = 11, 38, 250
_FOOTER = 56
_AT_FIRST = "Pick a command, then press its new key. Esc, Enter and Tab stay as they are."


class KeysDialog(Dialog):
    caption = "Keys"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._waiting: str | None = None
        self._news = _AT_FIRST

    def draw(self, canvas: Canvas) -> None:
        columns = -(-len(USUAL_KEYS) // _ROWS)
        room = self.open_panel(canvas, columns * _COLUMN, _ROWS * _ROW + _FOOTER)
        for index, command in enumerate(USUAL_KEYS):
            column, row = divmod(index, _ROWS)
            place = Rect(room.x + column * _COLUMN, room.y + row * _ROW, _COLUMN - 8, _ROW - 5)
            self._command(canvas, place, command)
        foot = Rect(room.x, room.bottom - 42, room.width - 8, 40)
        news = f"Press the new key for {_name(self._waiting)}, or Esc." if self._waiting else self._news
        canvas.text(news, foot.x, foot.centery, 16, theme.WARNING, room=foot.width - 250)
        reset = self._reset if self.app.settings.keys else None
        button(canvas, Rect(foot.right - 242, foot.y, 242, 40), "Use the usual keys", reset, icon="restore")
        if self._waiting:
            canvas.add(Spot("_listening", canvas.rect, partial(self._wait_for, None), on_key=self._bind))

    def _command(self, canvas: Canvas, rect: Rect, command: str) -> None:
        waiting, changed = command == self._waiting, command in self.app.settings.keys
        spot = Spot(f"key:{command}", rect, partial(self._wait_for, command))
        style = plate(canvas, spot, CHOSEN if waiting else GILDED if changed else QUIET)
        canvas.text(_name(command), rect.x + 10, rect.centery, 15, style.text, room=rect.width - 70)
        if waiting:
            canvas.icon("keyboard", rect.right - 18, rect.centery, 20, style.icon)
        else:
            keycap(canvas, USUAL_KEYS[command], rect.right - 8, rect.centery, right=True)

    def _wait_for(self, command: str | None) -> None:
        self._waiting, self._news = command, _AT_FIRST

    def _bind(self, pressed: str) -> None:
        command, before = self._waiting, self.app.inputs.keymap
        self._wait_for(None)
        if command is None or pressed == keys.BACK:
            return
        if not can_bind(pressed):
            self._news = f"{_key_title(pressed)} cannot be given to a command. Nothing has changed."
            return
        after = before.rebound(command, pressed)
        self.app.change_settings(keys=after.chosen)
        self._news = f"{_name(command)} is now {after.label(USUAL_KEYS[command])}."
        if (rival := before.command_on(pressed)) and rival != command:
            self._news += f" {_name(rival)} had that key, and is now {after.label(USUAL_KEYS[rival])}."

    def _reset(self) -> None:
        self.app.change_settings(keys={})
        self._news = "Every command has its usual key."


def _name(command: str) -> str:
    return _NAMES.get(command, command.replace("-", " ").capitalize())


def _key_title(pressed: str) -> str:
    return "That key" if pressed == keys.NO_COMMAND else keys.Keymap().label(pressed)
