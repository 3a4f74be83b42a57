"""How the lab is worked, on one page."""

from __future__ import annotations

from game.ui import theme
from game.ui.panels.marks import caption
from game.ui.scenes.dialog import Dialog
from game.ui.widgets.buttons import key_label
from game.ui.widgets.canvas import Canvas

_WAYS = (
    ("Move a fighter", "Drag it", "Arrows to it, Enter, arrows, Enter"),
    ("Ask about another pair", "Point at a fighter; a click keeps it", "Arrows to it; Enter twice keeps it"),
    ("Ask about a cell", "Point at it; a click pins it", "Arrows to it; Enter pins it"),
    ("Turn a fighter", "Right-click it", "Tab to Facing"),
    ("Change weapons and skills", "The panel on the left", "Tab, then Enter"),
    ("Paint the ground", "The brush, then drag", "{b}, arrows, Enter"),
    ("Look about", "Drag the ground; the wheel zooms", "{w} {a} {s} {d}"),
    ("Use a map of your own", "Drop a Tiled map or a picture", "{o} lists the maps"),
)
_COLUMNS, _ROW = (0, 210, 470), 28


class LabHelp(Dialog):
    caption = "How the lab works"

    def draw(self, canvas: Canvas) -> None:
        room = self.open_panel(canvas, 720, (len(_WAYS) + 1) * _ROW)
        for x, heading in zip(_COLUMNS, ("To", "Mouse", "Keyboard"), strict=True):
            caption(canvas, heading, room.x + x, room.y + 10)
        named = {key: key_label(canvas, key) for key in "bowasd"}
        for row, way in enumerate(_WAYS, 1):
            for x, words in zip(_COLUMNS, way, strict=True):
                canvas.text(
                    words.format_map(named),
                    room.x + x,
                    room.y + 10 + row * _ROW,
                    15,
                    theme.DIM if x else theme.TEXT,
                )
