"""Labelled rows that change one value."""

from __future__ import annotations

from collections.abc import Callable

import pygame
from pygame import Rect

from game.ui import keys, theme
from game.ui.app import App
from game.ui.dialogs.dialog import Dialog
from game.ui.widgets.buttons import PRIMARY, QUIET, button, plate
from game.ui.widgets.canvas import Canvas
from game.ui.widgets.fields import text_entry
from game.ui.widgets.input_state import Action, Spot, Tip

ROW = 29
_LABEL, _SHORT_LABEL, _ARROW = 102, 62, 28


def opener_row(label: str, value: str, open_list: Action, canvas: Canvas, rect: Rect) -> None:
    canvas.text(label, rect.x, rect.centery, 14, theme.DIM)
    place = Rect(rect.x + _SHORT_LABEL, rect.y, rect.width - _SHORT_LABEL, rect.height)
    plate(canvas, Spot(label, place, open_list))
    canvas.text(value, place.x + 9, place.centery, weight="semibold", room=place.width - 32)
    canvas.icon("menu-down", place.right - 14, place.centery, 24, theme.GOLD)


def stepper_row(
    label: str,
    value: str,
    steps: tuple[Action | None, Action | None],
    type_in: Action | None,
    canvas: Canvas,
    rect: Rect,
) -> None:
    """`steps` go down and up. `type_in` asks for the exact figure."""
    canvas.text(label, rect.x, rect.centery, 14, theme.DIM, room=_LABEL - 4)
    less = Rect(rect.x + _LABEL, rect.y, _ARROW, rect.height)
    middle = Rect(less.right + 2, rect.y, rect.width - _LABEL - 2 * _ARROW - 4, rect.height)
    _arrow(canvas, Spot(f"{label}:less", less, steps[0]), "chevron-left")
    if type_in:
        plate(canvas, Spot(label, middle, type_in, Tip(label, "Click to type a figure.")), QUIET)
    canvas.text(value, *middle.center, 15, theme.TEXT, "semibold", "centre", middle.width - 4)
    _arrow(canvas, Spot(f"{label}:more", less.move(middle.width + _ARROW + 4, 0), steps[1]), "chevron-right")


def _arrow(canvas: Canvas, spot: Spot, icon: str) -> None:
    canvas.icon(icon, *spot.rect.center, 22, plate(canvas, spot, QUIET).icon)


class NumberDialog(Dialog):
    def __init__(self, app: App, title: str, least: int, most: int, take: Callable[[int], object]) -> None:
        super().__init__(app)
        self.caption, self._allowed, self._take = title, range(least, most + 1), take
        self._typed = ""

    def handle(self, event: pygame.event.Event) -> None:
        """The entry keeps the focus."""

    def draw(self, canvas: Canvas) -> None:
        room, allowed = self.open_panel(canvas, 320, 40), self._allowed
        canvas.inputs.focused = "figure"
        entry, hint = Rect(room.x, room.y, 180, 36), f"From {allowed[0]} to {allowed[-1]}"
        text_entry(canvas, "figure", entry, self._typed, self._type, placeholder=hint, longest=5)
        figure = self._typed.strip().removesuffix("%")
        valid = figure.removeprefix("-").isdecimal() and int(figure) in allowed
        place = Rect(entry.right + 8, room.y, room.width - 188, 36)
        action = (lambda: self._set(int(figure))) if valid else None
        button(canvas, place, "Set", action, key=keys.CONFIRM, style=PRIMARY)

    def _type(self, typed: str) -> None:
        self._typed = typed

    def _set(self, figure: int) -> None:
        self.app.pop()
        self._take(figure)
