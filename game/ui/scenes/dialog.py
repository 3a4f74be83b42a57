"""A titled panel over another scene."""

from __future__ import annotations

from pygame import Rect

from game.ui import keys, theme
from game.ui.app import Scene
from game.ui.widgets.attention import Tip
from game.ui.widgets.buttons import icon_button
from game.ui.widgets.canvas import Canvas

HEADER = 76
"""What the title and the margins add to the height of a dialog's contents."""


class Dialog(Scene):
    see_through = True

    def open_panel(self, canvas: Canvas, width: int, height: int) -> Rect:
        """Draw the panel for contents of this size, and return the room that they get."""
        rect = Rect(0, 0, width + 40, min(height + HEADER, canvas.rect.height - 32))
        rect.center = canvas.rect.center
        room = canvas.panel(rect).inflate(-12, -4)
        canvas.text(self.caption, room.x, room.y + 15, 26, theme.GOLD, "title", room=room.width - 44)
        icon_button(
            canvas, Rect(room.right - 32, room.y, 32, 30), "close", Tip("Close"), self.app.pop, keys.BACK
        )
        canvas.rule(room.x, room.y + 38, room.width)
        return Rect(room.x, room.y + 48, room.width, room.height - 48)
