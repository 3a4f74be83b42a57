"""The controls of the referee's pages, laid out from the top down."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from functools import partial
from typing import NamedTuple, TypeVar

from pygame import Rect

from game.core.amendments.table import Amendment
from game.ui import theme
from game.ui.panels.common import caption
from game.ui.referee.desk import Desk
from game.ui.widgets.buttons import CHOSEN, GILDED, QUIET, button, switch
from game.ui.widgets.canvas import Canvas
from game.ui.widgets.fields import choice_box, text_entry
from game.ui.widgets.input_state import Action, Tip
from game.ui.widgets.steppers import number_entry

T = TypeVar("T")

_ROW, _CHIP, _GAP = 32, 27, 4
_LABEL_WIDTH = 84


class Chip(NamedTuple):
    name: str
    label: str
    action: Action | None
    on: bool = False
    tip: Tip | None = None


class Form:
    def __init__(self, canvas: Canvas, desk: Desk, room: Rect) -> None:
        self._canvas, self._desk, self._room = canvas, desk, room
        self.y = room.y

    def say(self, words: str, colour: theme.Colour = theme.DIM) -> None:
        self.y = self._canvas.paragraph(words, self._room.x, self.y, self._room.width, 14, colour) + 6

    def heading(self, words: str) -> None:
        caption(self._canvas, words, self._room.x, self.y + 11, self._room.width)
        self.y += 24

    def chips(self, chips: Iterable[Chip], columns: int = 3) -> None:
        width, bottom = (self._room.width + _GAP) // columns, self.y
        for index, chip in enumerate(chips):
            row, column = divmod(index, columns)
            place = Rect(self._room.x + column * width, self.y + row * (_CHIP + 3), width - _GAP, _CHIP)
            style, bottom = CHOSEN if chip.on else QUIET, place.bottom + 6
            button(
                self._canvas,
                place,
                chip.label,
                chip.action,
                style=style,
                tip=chip.tip,
                size=14,
                name=chip.name,
            )
        self.y = bottom

    def choices(
        self, name: str, labels: Mapping[T, str], value: T, choose: Callable[[T], object], columns: int = 3
    ) -> None:
        chips = (Chip(f"{name}:{k}", label, partial(choose, k), k == value) for k, label in labels.items())
        self.chips(chips, columns)

    def chip_for(self, name: str, label: str, amendment: Amendment, *, on: bool = False) -> Chip:
        """One that makes the amendment, or is greyed and says why not."""
        why = self._desk.refusal(amendment)
        action = None if why else partial(self._desk.make, amendment)
        return Chip(name, label, action, on, Tip(label, warning=why) if why else None)

    def buttons(self, *buttons: tuple[str, str, Amendment]) -> None:
        """Side by side, each with a label, an icon and what it makes."""
        row = self._row(36)
        width = (row.width + _GAP) // len(buttons)
        for column, (label, icon, amendment) in enumerate(buttons):
            place, chip = (
                Rect(row.x + column * width, row.y, width - _GAP, 36),
                self.chip_for("", label, amendment),
            )
            name = f"amend:{amendment.change}"
            button(self._canvas, place, label, chip.action, icon=icon, style=GILDED, tip=chip.tip, name=name)

    def number(
        self, label: str, value: str, usual: str, change: Callable[[str], object], name: str = ""
    ) -> None:
        number_entry(self._canvas, name or label, self._labelled(label), value, usual, change)

    def words(
        self, label: str, value: str, change: Callable[[str], object], hint: str, name: str = ""
    ) -> None:
        text_entry(
            self._canvas, name or label, self._labelled(label), value, change, placeholder=hint, longest=40
        )

    def box(
        self, label: str, labels: Mapping[T, str], value: T, choose: Callable[[T], object], name: str = ""
    ) -> None:
        choice_box(self._canvas, name or label, self._labelled(label), labels, value, choose)

    def switch(self, label: str, on: bool, flip: Action) -> None:
        switch(self._canvas, self._row(28), label, on, flip)

    def _labelled(self, label: str) -> Rect:
        row = self._row(_ROW)
        self._canvas.text(label, row.x, row.centery, 15, theme.DIM, room=_LABEL_WIDTH - 6)
        return Rect(row.x + _LABEL_WIDTH, row.y, row.width - _LABEL_WIDTH, row.height)

    def _row(self, height: int) -> Rect:
        row = Rect(self._room.x, self.y, self._room.width, height)
        self.y = row.bottom + 5
        return row


def whole(typed: str, least: int, most: int) -> int | None:
    """The number that has been typed, brought within bounds; None if there is none."""
    figures = typed.strip().removesuffix("%")
    return min(max(int(figures), least), most) if figures.removeprefix("-").isdecimal() else None


def titled(name: str) -> str:
    return name.replace("-", " ").capitalize()
