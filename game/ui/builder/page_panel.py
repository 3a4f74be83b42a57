"""The left panel while a page is open: its form, with the map beside it for picking places."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from pygame import Rect

from game.core.map.deployment import middle
from game.core.map.grid import Cell
from game.files.errors import BadFile
from game.skirmish.form import ON_THE_MAP, FieldKind, FormField
from game.skirmish.pages import Page, ThingPage, with_zone
from game.ui import keys, theme
from game.ui.builder.draft_editor import DraftEditor
from game.ui.builder.form_view import FormView
from game.ui.builder.picking import Picking, cells_of
from game.ui.widgets.buttons import PLAIN, PRIMARY, button
from game.ui.widgets.canvas import Canvas
from game.ui.widgets.input_state import Action, Tip

WIDTH = 240

_FOOT, _LINE = 44, 19
_UNFINISHED = Tip("Leave it", "What will not do is left out, and the rest is kept.")


class PagePanel:
    def __init__(self, editor: DraftEditor, page: Page) -> None:
        self._editor, self.page, self._problem = editor, page, ""
        self._view = FormView(editor.app, "page", self._apply, seek=self._pick, offers=self._offers)
        self._lay_out()
        if isinstance(page, ThingPage) and page.is_new(editor.draft):
            self._apply()
            if place := next((each for each in self._view.fields if each.kind in ON_THE_MAP), None):
                self._pick(place)

    @property
    def cells(self) -> list[Cell]:
        """Every place that the page names."""
        fields, zones = self._view.fields, self._editor.setup.board.zones
        places = (cells_of(each.kind, each.value) for each in fields if each.kind in ON_THE_MAP)
        named = (zones.get(each.value, ()) for each in fields if each.chooses == "zone")
        return [cell for cells in (*places, *named) for cell in cells]

    def draw(self, canvas: Canvas, room: Rect) -> None:
        editor, page = self._editor, self.page
        canvas.text(page.title, room.x, room.y + 16, 21, theme.GOLD, "semibold", room=room.width)
        problem = "" if editor.picking else self._problem
        told = _LINE * min(len(canvas.wrap(problem, WIDTH, 14)), 5) + 6 if problem else 0
        window = Rect(room.x, room.y + 38, WIDTH, room.height - 38 - _FOOT - told)
        self._view.seeking = self._view.seeking if editor.picking else ""
        self._view.draw(canvas, window)
        canvas.paragraph(problem, room.x, window.bottom + 6, WIDTH, 14, theme.BAD, most_lines=5)
        place = Rect(room.x, room.bottom - 36, WIDTH, 36)
        if isinstance(page, ThingPage):
            place.width = WIDTH // 2 - 3
            button(canvas, place, "Remove", partial(self._remove, page), icon="delete-outline", size=15)
            place = place.move(place.width + 6, 0)
        label, style, tip = ("Leave it", PLAIN, _UNFINISHED) if self._problem else ("Done", PRIMARY, None)
        button(
            canvas, place, label, editor.close_page, key=keys.BACK, style=style, tip=tip, name="Close page"
        )

    def _apply(self) -> None:
        editor = self._editor
        try:
            editor.take(self.page.applied(editor.draft), typing=f"page:{id(self.page)}")
            self._problem = ""
        except BadFile as problem:
            self._problem = problem.problems[0]
        self._lay_out()

    def _lay_out(self) -> None:
        self._view.lay_out(self.page.sections(self._editor.draft, self._editor.setup), WIDTH)

    def _pick(self, field: FormField) -> None:
        def take(place: Any) -> None:
            next((each for each in self._view.fields if each.name == field.name), field).fill(place)

        self._begin(field.label or self.page.title, field.kind, take, cells_of(field.kind, field.value))
        self._view.seeking = field.name

    def _begin(self, label: str, kind: FieldKind, take: Callable[[Any], object], now: list[Cell]) -> None:
        editor = self._editor
        cursor = middle(now or self.cells or [each.cell for each in editor.setup.entrants])
        editor.picking = Picking(label, kind, take, cursor, tuple(now) if kind is FieldKind.CELLS else ())
        editor.held = editor.app.inputs.focused = None

    def _offers(self, field: FormField) -> Mapping[str, Action]:
        def mark(area: list[int]) -> None:
            draft, zone = with_zone(self._editor.draft, area)
            self._editor.take(draft, typing=f"page:{id(self.page)}")
            field.fill(zone)

        marking = partial(self._begin, "New zone", FieldKind.AREA, mark, [])
        return {"Mark a new zone": marking} if field.chooses == "zone" else {}

    def _remove(self, page: ThingPage) -> None:
        editor = self._editor
        if page.is_new(editor.draft):
            editor.close_page()
        else:
            editor.edit(page.removed(editor.draft))
