"""A titled panel over another scene."""

from __future__ import annotations

from pygame import Rect

from game.ui import keys, theme
from game.ui.app import App, Scene
from game.ui.widgets.buttons import PRIMARY, button, icon_button
from game.ui.widgets.canvas import Canvas
from game.ui.widgets.input_state import Action, Tip

HEADER = 76
"""What the title and the margins add to the height of a dialog's contents."""


class Dialog(Scene):
    see_through = is_menu = True
    opening_focus = ""
    """The widget that has the keyboard at first."""

    def open_panel(self, canvas: Canvas, width: int, height: int) -> Rect:
        """Draw the panel for contents of this size, and return the room that they get."""
        if self.opening_focus:
            canvas.inputs.focused, self.opening_focus = self.opening_focus, ""
        rect = Rect(0, 0, width + 40, min(height + HEADER, canvas.rect.height - 32))
        rect.center = canvas.rect.center
        room = canvas.panel(rect).inflate(-12, -4)
        canvas.text(self.caption, room.x, room.y + 15, 26, theme.GOLD, "title", room=room.width - 44)
        icon_button(
            canvas, Rect(room.right - 32, room.y, 32, 30), "close", Tip("Close"), self.dismiss, keys.BACK
        )
        canvas.rule(room.x, room.y + 38, room.width)
        return Rect(room.x, room.y + 48, room.width, room.height - 48)

    def dismiss(self) -> None:
        """What Esc and the cross do."""
        self.close()

    def close(self) -> None:
        self.app.pop()


class Popup(Dialog):
    """A dialog that gives the keyboard back to the widget that opened it."""

    def __init__(self, app: App, first: str = "") -> None:
        super().__init__(app)
        self._opened_by, self.opening_focus = app.inputs.focused, first

    def close(self) -> None:
        self.app.pop()
        self.app.inputs.focused = self._opened_by


class Confirmation(Popup):
    def __init__(self, app: App, verb: str, words: str, action: Action, refusal: str = "Cancel") -> None:
        super().__init__(app)
        self.caption, self._verb, self._words, self._action = f"{verb}?", verb, words, action
        self._refusal = refusal

    def draw(self, canvas: Canvas) -> None:
        height = canvas.measure(lambda dry_run: dry_run.paragraph(self._words, 0, 0, 440, 16))
        room = self.open_panel(canvas, 440, height + 62)
        canvas.paragraph(self._words, room.x, room.y, room.width, 16)
        place = Rect(room.x, room.bottom - 42, room.width // 2 - 5, 40)
        button(canvas, place, self._refusal, self.close)
        button(canvas, place.move(place.width + 10, 0), self._verb, self._confirm, style=PRIMARY)

    def _confirm(self) -> None:
        self.close()
        self._action()
