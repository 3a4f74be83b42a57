"""A form on the screen: its blanks flow like words, in a window that scrolls."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from pathlib import PurePath
from typing import Any

from pygame import Rect

from game.skirmish.form import BASICS, ON_THE_MAP, FieldKind, FormField, FormSection, label_of
from game.ui import theme
from game.ui.app import App
from game.ui.builder.widgets import CONTROL, LABEL, ListPicker, labelled, opener, prose_entry
from game.ui.panels.common import caption
from game.ui.widgets.buttons import CHOSEN, PLAIN, QUIET, button, focus_ring
from game.ui.widgets.canvas import Canvas
from game.ui.widgets.fields import scrolling, text_entry
from game.ui.widgets.input_state import Action, Spot, Tip
from game.ui.widgets.steppers import number_entry, tool

_GAP, _SMALL, _LARGE, _PROSE, _NARROW = 8, 116, 166, 252, 300
_SMALL_KINDS = (FieldKind.NUMBER, FieldKind.FLAG, FieldKind.BUTTON, FieldKind.CELL)
_LONGEST_TEXT, _LONGEST_SMALL_LABEL = 240, 16


class FormView:
    def __init__(
        self,
        app: App,
        name: str,
        changed: Action,
        *,
        seek: Callable[[FormField], object] = lambda _: None,
        offers: Callable[[FormField], Mapping[str, Action]] = lambda _: {},
    ) -> None:
        """`seek` finds a field's place or picture, and `offers` are what a choice has besides its list."""
        self._app, self._name, self._changed, self._seek, self._offers = app, name, changed, seek, offers
        self.derived: Mapping[str, str] = {}
        """What is worked out for fields that are left empty, by their names."""
        self.seeking = ""
        self.fields: list[FormField] = []
        self._typing = ""
        app.inputs.scrolled.pop(name, None)

    def lay_out(self, sections: Sequence[FormSection], width: int) -> None:
        self._headings: dict[int, FormSection] = {}
        self._places: list[Rect] = []
        self.fields = [replace(f, fill=partial(self._fill, f.fill)) for each in sections for f in each.fields]
        y = 0
        for section in sections:
            if section.heading != BASICS or width > _NARROW:
                self._headings[y], y = section, y + 30
            lines: list[list[tuple[FormField, Rect]]] = [[]]
            x = 0
            for field in section.fields:
                place = Rect(
                    x, 0, _width_of(field, width), _PROSE if field.kind is FieldKind.PROSE else CONTROL
                )
                if place.right > width:
                    place.x = 0
                    lines.append([])
                lines[-1].append((field, place))
                x = width if field.kind is FieldKind.BUTTON else place.right + _GAP
            for line in lines:
                y += LABEL * any(_is_labelled(field) for field, _ in line)
                self._places += [place.move(0, y) for _, place in line]
                y += max(place.height for _, place in line) + 4
            y += 8
        self.height = y

    def draw(self, canvas: Canvas, window: Rect) -> None:
        if canvas.inputs.focused != self._typing:
            self._typing = ""
        with scrolling(canvas, self._name, window, self.height) as top:
            for y, (heading, about, _) in self._headings.items():
                canvas.rule(window.x, top + y, window.width)
                x = window.x + caption(canvas, heading, window.x, top + y + 16) + 12
                if canvas.width_of(about, 13) <= window.right - x:
                    canvas.text(about, x, top + y + 16, 13, theme.DIM)
                else:
                    canvas.icon("information-outline", window.right - 8, top + y + 16, 14, theme.FAINT)
                    canvas.explain(Rect(window.x, top + y, window.width, 28), Tip(heading, about))
            for field, place in zip(self.fields, self._places, strict=True):
                self._field(canvas, place.move(window.x, top), field)

    def _field(self, canvas: Canvas, place: Rect, field: FormField) -> None:
        name, text = f"blank:{field.name}", "" if field.value is None else str(field.value)
        usual = field.usual or self.derived.get(field.name, "–")
        if _is_labelled(field):
            labelled(canvas, field.label, place.x, place.y - LABEL, place.width, field.help)
        match field.kind:
            case FieldKind.BUTTON:
                button(
                    canvas,
                    place,
                    field.label,
                    partial(field.fill, field.value),
                    style=QUIET,
                    size=15,
                    name=name,
                )
            case FieldKind.ITEM:
                canvas.text(field.label, place.x, place.centery, 15, theme.GOLD, "semibold")
                _eraser(canvas, name, place, "Remove", field)
            case FieldKind.NUMBER:
                number_entry(canvas, name, place, text, usual, partial(self._type, name, text, field.fill))
            case FieldKind.TEXT:
                text_entry(canvas, name, place, text, field.fill, placeholder=usual, longest=_LONGEST_TEXT)
            case FieldKind.PROSE:
                prose_entry(canvas, name, place, text, field.fill)
            case FieldKind.CHOICE:
                opener(
                    canvas, name, place, field.shown, partial(self._choose, field), faint=field.value is None
                )
            case FieldKind.FLAG:
                _flag(canvas, Spot(name, place, partial(field.fill, not field.value)), on=bool(field.value))
            case _:
                self._sought(canvas, name, place, field)

    def _sought(self, canvas: Canvas, name: str, place: Rect, field: FormField) -> None:
        if field.value:
            place = _eraser(canvas, f"{name}:clear", place, "Clear", field)
        style = CHOSEN if field.name == self.seeking else PLAIN if field.value else QUIET
        icon = "" if field.value else "map-marker" if field.kind in ON_THE_MAP else "image"
        button(
            canvas,
            place,
            _sought_words(field),
            partial(self._seek, field),
            icon=icon,
            style=style,
            size=15,
            name=name,
        )

    def _choose(self, field: FormField) -> None:
        title = field.label or label_of(field.name.partition(".")[0])
        self._app.push(
            ListPicker(self._app, title, field.choices, field.fill, field.value, self._offers(field))
        )

    def _type(self, name: str, old: str, fill: Callable[[Any], object], new: str) -> None:
        """The first figure typed into a field replaces what was there, as in a spreadsheet."""
        if self._app.inputs.focused == name and self._typing != name:
            self._typing, new = name, new.removeprefix(old) if len(new) > len(old) else new
        fill(new.strip())

    def _fill(self, put: Callable[[Any], object], value: Any) -> None:
        put(value)
        self._changed()


def _width_of(field: FormField, room: int) -> int:
    if field.kind in _SMALL_KINDS and (room > _NARROW or len(field.label) <= _LONGEST_SMALL_LABEL):
        return _SMALL
    return room if room <= _NARROW or field.kind in (FieldKind.ITEM, FieldKind.PROSE) else _LARGE


def _is_labelled(field: FormField) -> bool:
    return bool(field.label) and field.kind not in (FieldKind.BUTTON, FieldKind.ITEM)


def _eraser(canvas: Canvas, name: str, place: Rect, title: str, field: FormField) -> Rect:
    """Returns the room that it leaves."""
    tool(
        canvas,
        name,
        Rect(place.right - 26, place.y, 26, place.height),
        "close",
        Tip(title),
        partial(field.fill, None),
    )
    return Rect(place.topleft, (place.width - 28, place.height))


def _flag(canvas: Canvas, spot: Spot, *, on: bool) -> None:
    canvas.add(spot)
    focus_ring(canvas, spot)
    mark, ink = ("checkbox-marked", theme.GOLD) if on else ("checkbox-blank-outline", theme.DIM)
    canvas.icon(mark, spot.rect.x + 14, spot.rect.centery, 21, ink)
    canvas.text("Yes" if on else "No", spot.rect.x + 32, spot.rect.centery)


def _sought_words(field: FormField) -> str:
    match field.kind, field.value:
        case FieldKind.PICTURE, picture:
            return PurePath(picture).name if picture else "Choose"
        case _, None | []:
            return "Pick"
        case FieldKind.CELL, (x, y):
            return f"{x}, {y}"
        case FieldKind.AREA, (x, y, columns, rows):
            return f"{columns} by {rows} from {x}, {y}"
        case FieldKind.PAIR, ((x, y), (other_x, other_y)):
            return f"{x}, {y} and {other_x}, {other_y}"
        case _, cells:
            return f"{len(cells)} cell{'s' * (len(cells) > 1)}"
