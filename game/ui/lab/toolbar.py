"""The lab's bar, the small buttons of its toolbar, and its page of help."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

from pygame import Rect

from game.core.display.editing import WeaponChoice
from game.lab.answers import about_pair
from game.lab.workspace import Workspace
from game.ui import keys, theme
from game.ui.app import App
from game.ui.board import Overlay
from game.ui.dialogs.dialog import Dialog
from game.ui.lab.export_dialog import ExportDialog
from game.ui.lab.files import LabFiles
from game.ui.lab.map_input import MapInput
from game.ui.lab.matchups import MatchupsDialog
from game.ui.lab.trial import TrialScene, play_on
from game.ui.panels.common import caption
from game.ui.panels.toolbar import Tool, draw_switches
from game.ui.widgets.buttons import PLAIN, PRIMARY, button, icon_button, key_label
from game.ui.widgets.canvas import Canvas
from game.ui.widgets.input_state import Tip

TOOLBAR_HEIGHT = 84
_ROOM_FOR_ICONS = 140
_WAYS = (
    ("Move a fighter", "Drag it", "Arrows to it, Enter, arrows, Enter"),
    ("Ask about another pair", "Point at a fighter; a click keeps it", "Arrows to it; Enter twice keeps it"),
    ("Ask about a cell", "Point at it; a click pins it", "Arrows to it; Enter pins it"),
    ("Turn a fighter", "Right-click it", "Tab to Facing"),
    ("Change gear, mount, skills", "The panel on the left", "Tab, then Enter"),
    ("Charge, set a spear, ward", "The same panel, lower down", "Tab, then Enter"),
    ("Ask who wins", "The last tab on the right", "Tab, then Enter"),
    ("Paint the ground", "The brush, then drag", "{b}, arrows, Enter"),
    ("Paint between cells", "Drag along the grid’s lines", "Enter on a cell, then on the next"),
    ("Look about", "Drag the ground; the wheel zooms", "{w} {a} {s} {d}"),
    ("Use a map of your own", "Drop a Tiled map or a picture", "{o} lists the maps"),
)
_HELP_COLUMNS, _HELP_ROW = (0, 210, 470), 28


class LabToolbar:
    def __init__(
        self,
        app: App,
        workspace: Workspace,
        map_input: MapInput,
        files: LabFiles,
        overlays: Sequence[Overlay],
    ) -> None:
        self._app, self._workspace, self._map_input, self._files = app, workspace, map_input, files
        self._overlays = overlays

    def draw_tools(self, canvas: Canvas, rect: Rect, switches: dict[str, Tool]) -> None:
        room, tools = canvas.panel(rect).inflate(8, 4), self.tools()
        step = (room.width + 3) / len(tools)
        for column, tool in enumerate(tools):
            place = Rect(room.x + round(column * step), room.y + 34, round(step) - 3, 30)
            icon_button(canvas, place, tool.icon, tool.tip, tool.action, tool.key, tool.on)
        draw_switches(canvas, Rect(room.topleft, (room.width, 30)), switches)

    def tools(self) -> list[Tool]:
        app, workspace = self._app, self._workspace
        return [
            Tool("exit-to-app", Tip("Leave the lab"), "", app.back),
            Tool("undo", Tip("Undo"), keys.UNDO, workspace.undo if workspace.undo_stack else None),
            Tool("redo", Tip("Redo"), "y", workspace.redo if workspace.redo_stack else None),
            Tool("folder-open", Tip("Open", "Another map, or a saved position."), "o", self._files.browse),
            Tool("minus", Tip("Zoom out"), keys.ZOOM_OUT, partial(self._zoom, -1)),
            Tool("plus", Tip("Zoom in"), keys.ZOOM_IN, partial(self._zoom, 1)),
            Tool("fit-to-screen", Tip("Show every fighter"), keys.WHOLE_FIELD, self._map_input.show_everyone),
            Tool("book-open-variant", Tip("Rules"), "", app.router.reference),
            Tool("help", Tip("How the lab works"), keys.HELP, self._help),
        ]

    def _help(self) -> None:
        self._app.push(LabHelpDialog(self._app))

    def draw_bar(self, canvas: Canvas, rect: Rect) -> None:
        app, workspace = self._app, self._workspace
        tools = [
            Tool("swap-horizontal", Tip("Swap", "Ask the other way round."), "x", workspace.swap),
            Tool("table", Tip("Matchups", "Every weapon against every other."), "m", self._matchups),
            Tool("export-variant", Tip("Save", "As a diagram, a scenario or a map."), "v", self._save),
            Tool(
                "sword-cross",
                Tip("Play on", "Fight it out from here against the computer."),
                "p",
                lambda: play_on(app, workspace.position),
            ),
            Tool(
                "dice-multiple",
                Tip("Try it", "Step through the exchange for both sides, with rolled or chosen dice."),
                "t",
                lambda: app.push(TrialScene(app, workspace)),
            ),
        ]
        room = canvas.panel(rect).inflate(6, 2)
        step = (room.width + 5) // len(tools)
        for column, tool in enumerate(tools):
            place = Rect(room.x + column * step, room.y, step - 5, room.height)
            style, icon = PRIMARY if tool is tools[-1] else PLAIN, tool.icon * (step >= _ROOM_FOR_ICONS)
            button(
                canvas, place, tool.tip.title, tool.action, icon=icon, key=tool.key, style=style, tip=tool.tip
            )

    def _zoom(self, steps: int) -> None:
        for pane in self._map_input.panes:
            pane.pointer.framing.zoom(steps)

    def _matchups(self) -> None:
        fighter, foe = self._workspace.fighter, self._workspace.foe

        def arm(first: WeaponChoice, second: WeaponChoice) -> None:
            self._map_input.edit(lambda position: position.armed(fighter, first.id).armed(foe, second.id))

        self._app.push(MatchupsDialog(self._app, self._workspace.position, arm))

    def _save(self) -> None:
        workspace = self._workspace
        answer = about_pair(workspace.position, workspace.fighter, workspace.foe)
        self._app.push(ExportDialog(self._app, self._files, workspace.position, answer, self._overlays))


class LabHelpDialog(Dialog):
    caption = "How the lab works"

    def draw(self, canvas: Canvas) -> None:
        room = self.open_panel(canvas, 720, (len(_WAYS) + 1) * _HELP_ROW)
        for x, heading in zip(_HELP_COLUMNS, ("To", "Mouse", "Keyboard"), strict=True):
            caption(canvas, heading, room.x + x, room.y + 10)
        named = {key: key_label(canvas, key) for key in "bowasd"}
        for row, way in enumerate(_WAYS, 1):
            for x, words in zip(_HELP_COLUMNS, way, strict=True):
                y, colour = room.y + 10 + row * _HELP_ROW, theme.DIM if x else theme.TEXT
                canvas.text(words.format_map(named), room.x + x, y, 15, colour)
