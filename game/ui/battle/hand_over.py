"""The screen that hotseat players change places behind."""

from __future__ import annotations

from pygame import Rect

from game.ui import keys, theme
from game.ui.panels.common import side_index
from game.ui.play.controller import BattleController
from game.ui.widgets import shapes
from game.ui.widgets.buttons import PRIMARY, button
from game.ui.widgets.canvas import Canvas


def draw_hand_over(canvas: Canvas, controller: BattleController, side: str) -> None:
    canvas.veil(200)
    index, name = side_index(controller.match.setup, side), controller.player_name(side)
    rect = Rect(0, 0, 560, 260)
    rect.center = canvas.rect.center
    room = canvas.panel(rect, theme.side_colour(index))
    canvas.picture(shapes.badge(canvas.px(44), index), room.centerx, room.y + 36)
    colour = theme.side_colour(index)
    canvas.text(f"For {name} alone", room.centerx, room.y + 90, 32, colour, "title", "centre", room.width)
    canvas.text(
        "What comes next is secret. Everyone else, look away.", room.centerx, room.y + 130, 17, align="centre"
    )
    place = Rect(room.centerx - 140, room.bottom - 60, 280, 46)
    go_on = controller.finish_hand_over
    button(canvas, place, "Nobody is looking", go_on, key=keys.CONFIRM, style=PRIMARY, size=17)
