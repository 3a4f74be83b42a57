"""Picks one of many named things, by a click or by typing part of its name."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

import pygame
from pygame import Rect

from game.ui import keys, theme
from game.ui.app import App
from game.ui.panels.marks import caption
from game.ui.scenes.dialog import Dialog
from game.ui.widgets.attention import key_name
from game.ui.widgets.buttons import CHOSEN, GILDED, QUIET, button
from game.ui.widgets.canvas import Canvas
from game.ui.widgets.fields import scrolling, text_entry

_WIDTH, _COLUMNS, _ROW, _HEADING = 940, 5, 34, 26
_SEARCH = "search"


@dataclass(frozen=True)
class Choice:
    label: str
    group: str
    take: Callable[[], object]
    current: bool = False


class Picker(Dialog):
    def __init__(self, app: App, title: str, choices: Sequence[Choice], note: str = "") -> None:
        super().__init__(app)
        self.caption, self._choices, self._note = title, choices, note
        self._typed = ""
        self._fresh = True

    @property
    def _found(self) -> list[Choice]:
        """Those whose name begins so come first."""
        typed = self._typed.casefold().replace(" ", "")
        places = ((each.label.casefold().replace(" ", "").find(typed), each) for each in self._choices)
        return [each for place, each in sorted(places, key=lambda pair: pair[0] > 0) if place >= 0]

    def handle(self, event: pygame.event.Event) -> None:
        if event.type == pygame.KEYDOWN and key_name(event) == keys.CONFIRM and self._typed and self._found:
            self._take(self._found[0])
        else:
            super().handle(event)

    def draw(self, canvas: Canvas) -> None:
        if self._fresh:
            self._fresh, canvas.attention.focused = False, _SEARCH
        whole = canvas.measure(lambda c: self._list(c, Rect(0, 0, _WIDTH, 0), self._choices))
        room = self.open_panel(canvas, _WIDTH, whole + 44)
        entry = Rect(room.x, room.y, 260, 32)
        text_entry(canvas, _SEARCH, entry, self._typed, self._type, placeholder="Type a name, then Enter")
        note = self._note if self._found else "Nothing has that name."
        canvas.text(note, entry.right + 16, entry.centery, 15, theme.DIM, room=room.width - 280)
        window = Rect(room.x, room.y + 38, room.width, room.height - 38)
        height = canvas.measure(lambda c: self._list(c, Rect(0, 0, room.width, 0), self._found))
        with scrolling(canvas, f"picker:{self.caption}", window, height) as top:
            self._list(canvas, Rect(room.x, top, room.width, 0), self._found)

    def _list(self, canvas: Canvas, room: Rect, choices: Sequence[Choice]) -> int:
        y, step = room.y, (room.width + 4) // _COLUMNS
        for group in dict.fromkeys(each.group for each in choices):
            members = [each for each in choices if each.group == group]
            caption(canvas, group, room.x, y + 14)
            for index, each in enumerate(members):
                row, column = divmod(index, _COLUMNS)
                place = Rect(room.x + column * step, y + _HEADING + row * _ROW, step - 4, _ROW - 4)
                style = GILDED if self._typed and each is choices[0] else CHOSEN if each.current else QUIET
                name = f"{group}:{each.label}"
                button(canvas, place, each.label, partial(self._take, each), style=style, size=15, name=name)
            y += _HEADING + -(-len(members) // _COLUMNS) * _ROW
        return y

    def _type(self, typed: str) -> None:
        self._typed = typed

    def _take(self, choice: Choice) -> None:
        self.app.pop()
        choice.take()
