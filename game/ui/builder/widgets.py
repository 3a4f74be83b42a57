"""The builder's own small widgets and dialogs."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from functools import partial
from typing import Generic, TypeVar

from pygame import Rect

from game.ui import keys, theme
from game.ui.app import App
from game.ui.dialogs.dialog import Popup
from game.ui.widgets.buttons import CHOSEN, GILDED, PLAIN, QUIET, button, focus_ring, plate
from game.ui.widgets.canvas import Canvas
from game.ui.widgets.fields import choice_box, scrolling, text_entry, typed_into
from game.ui.widgets.input_state import Action, Spot, Tip

T = TypeVar("T")

LABEL, CONTROL = 20, 32
_LONGEST_BOX = 14
_LONGEST_PROSE, _PROSE_LINE = 2000, 20


def labelled(canvas: Canvas, label: str, x: int, y: int, width: int, about: str = "") -> Rect:
    """Write a label, and return the place under it for its control."""
    canvas.text(label, x + 1, y + 9, 13, theme.DIM, room=width - 16 * bool(about))
    if about:
        canvas.icon("information-outline", x + width - 8, y + 9, 14, theme.FAINT)
        canvas.explain(Rect(x, y, width, LABEL), Tip(label, about))
    return Rect(x, y + LABEL, width, CONTROL)


def prose_entry(canvas: Canvas, name: str, rect: Rect, value: str, change: Callable[[str], object]) -> None:
    """Several lines of text. While it is typed into, the last of them are in sight."""
    spot = Spot(name, rect, on_typing=lambda typed: change(typed_into(value, typed, _LONGEST_PROSE)))
    canvas.box(rect, theme.INK, theme.DIM if canvas.lit(name) else theme.EDGE)
    focus_ring(canvas, spot)
    canvas.add(spot)
    focused, room = canvas.inputs.focused == name, rect.inflate(-18, -10)
    lines = canvas.wrap(value + canvas.inputs.composing * focused, room.width, 14) or ("",)
    most = room.height // _PROSE_LINE
    for row, line in enumerate(lines[-most:] if focused else lines[:most]):
        y = room.y + row * _PROSE_LINE + _PROSE_LINE // 2
        end = room.x + canvas.text(line, room.x, y, 14)
    if focused:
        canvas.box(Rect(end + 1 + 4 * value.endswith(" "), y - 8, 2, 16), theme.GOLD, radius=0)


def chooser(
    app: App,
    name: str,
    title: str,
    rect: Rect,
    labels: Mapping[T, str],
    value: T,
    choose: Callable[[T], object],
) -> None:
    """A choice box, or for a long list a button that opens a picker."""
    if len(labels) <= _LONGEST_BOX:
        choice_box(app.canvas, name, rect, labels, value, choose)
    else:
        picker = partial(ListPicker, app, title, labels, choose, value)
        opener(app.canvas, name, rect, labels[value], lambda: app.push(picker()))


def opener(canvas: Canvas, name: str, rect: Rect, label: str, action: Action, *, faint: bool = False) -> None:
    plate(canvas, Spot(name, rect, action), QUIET if faint else PLAIN)
    ink = theme.DIM if faint else theme.TEXT
    canvas.text(label, rect.x + 10, rect.centery, 15, ink, "semibold", room=rect.width - 34)
    canvas.icon("menu-down", rect.right - 14, rect.centery, 24, theme.GOLD)


class ListPicker(Popup, Generic[T]):
    """One of a list, which typing narrows."""

    _ROW = 36

    def __init__(
        self,
        app: App,
        title: str,
        labels: Mapping[T, str],
        choose: Callable[[T], object],
        value: object = (),
        offers: Mapping[str, Action] | None = None,
    ) -> None:
        """`offers` are other things to do, by their labels."""
        super().__init__(app, "search")
        self.caption, self._labels, self._choose, self._value = title, labels, choose, value
        self._sought, self._offers = "", offers or {}
        app.inputs.scrolled.pop("choices", None)

    def draw(self, canvas: Canvas) -> None:
        columns = 4 if len(self._labels) > _LONGEST_BOX else 1
        rows, foot = -(-len(self._labels) // columns), 48 * bool(self._offers)
        room = self.open_panel(canvas, max(200 * columns, 420), 46 + foot + min(rows, 14) * self._ROW)
        for index, (label, action) in enumerate(self._offers.items()):
            place = Rect(room.x + 208 * index, room.bottom - 38, 200, 36)
            button(canvas, place, label, partial(self._take_up, action), style=GILDED, size=15)
        seek = partial(setattr, self, "_sought")
        text_entry(
            canvas, "search", Rect(*room.topleft, room.width, 34), self._sought, seek, placeholder="Search"
        )
        sought = self._sought.casefold().strip()
        found = [each for each, label in self._labels.items() if sought in label.casefold()]
        found.sort(key=lambda each: not self._labels[each].casefold().startswith(sought))
        if sought and found:
            canvas.add(Spot("_first", Rect(), partial(self._pick, found[0]), key=keys.CONFIRM))
        window, width = Rect(room.x, room.y + 44, room.width, room.height - 44 - foot), room.width // columns
        with scrolling(canvas, "choices", window, -(-len(found) // columns) * self._ROW) as top:
            for index, each in enumerate(found):
                row, column = divmod(index, columns)
                place = Rect(room.x + column * width, top + row * self._ROW, width - 4, self._ROW - 4)
                style, pick = CHOSEN if each == self._value else QUIET, partial(self._pick, each)
                button(canvas, place, self._labels[each], pick, style=style, size=15, name=f"pick:{each}")

    def _take_up(self, offer: Action) -> None:
        self.close()
        offer()

    def _pick(self, chosen: T) -> None:
        self.close()
        self._choose(chosen)
