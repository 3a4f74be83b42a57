"""The left panel while it lists what the scenario lays on its map."""

from __future__ import annotations

from functools import partial

from pygame import Rect

from game.skirmish.pages import THINGS, ThingPage
from game.ui import keys, theme
from game.ui.builder.draft_editor import DraftEditor
from game.ui.builder.widgets import ListPicker
from game.ui.panels.common import caption
from game.ui.widgets.buttons import QUIET, button, plate
from game.ui.widgets.canvas import Canvas
from game.ui.widgets.fields import scrolling
from game.ui.widgets.input_state import Action, Spot, Tip
from game.ui.widgets.steppers import tool

TITLE = "On the map"

_HEADING, _ROW = 44, 32


def draw_things(canvas: Canvas, room: Rect, editor: DraftEditor, close: Action) -> None:
    canvas.text(TITLE, room.x, room.y + 16, 21, theme.GOLD, "semibold")
    listed = {page: page.listed(editor.draft) for page in THINGS}
    window = Rect(room.x, room.y + 38, room.width, room.height - 82)
    height = sum(_HEADING + _ROW * len(things) for things in listed.values())
    with scrolling(canvas, "things", window, height) as y:
        for page, things in listed.items():
            canvas.rule(room.x, y, room.width)
            caption(canvas, page.heading, room.x, y + 20)
            add = partial(_add, editor, page)
            tool(canvas, f"add:{page.key}", Rect(room.right - 32, y + 6, 32, 28), "plus", Tip("Add"), add)
            for index, thing in enumerate(things):
                row = Rect(room.x, y + 38 + index * _ROW, room.width, _ROW - 3)
                plate(canvas, Spot(f"{page.key}:{index}", row, partial(_open, editor, page, index)), QUIET)
                what, where = page.describe(thing)
                taken = canvas.text(where, row.right - 8, row.centery, 13, theme.DIM, align="right")
                canvas.text(what, row.x + 10, row.centery, 15, weight="semibold", room=row.width - taken - 26)
            y += _HEADING + _ROW * len(things)
    button(canvas, Rect(room.x, room.bottom - 36, room.width, 36), "Back", close, key=keys.BACK)


def _open(editor: DraftEditor, page: type[ThingPage], index: int) -> None:
    editor.open_page(page(editor.draft, index))


def _add(editor: DraftEditor, page: type[ThingPage]) -> None:
    def start(name: str) -> None:
        editor.open_page(page(editor.draft, len(page.listed(editor.draft)), page.starts[name]))

    if len(page.starts) == 1:
        start(*page.starts)
    else:
        editor.app.push(ListPicker(editor.app, page.heading, {name: name for name in page.starts}, start))
