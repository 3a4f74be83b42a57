"""What the lab's bar and the small buttons of its toolbar do."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

from pygame import Rect

from game.core.editing import Arm
from game.lab.answers import about_pair
from game.lab.workspace import Workspace
from game.ui import keys
from game.ui.app import App
from game.ui.board import Overlay
from game.ui.lab.desk import Desk
from game.ui.lab.handling import Handling
from game.ui.lab.help import LabHelp
from game.ui.lab.matchups import MatchupsDialog
from game.ui.lab.saving import SaveDialog
from game.ui.lab.trial import TrialScene, play_on
from game.ui.panels.toolbar import Tool
from game.ui.scenes import goto
from game.ui.widgets.attention import Tip
from game.ui.widgets.buttons import PLAIN, PRIMARY, button
from game.ui.widgets.canvas import Canvas

_ROOM_FOR_ICONS = 140


class Controls:
    def __init__(
        self, app: App, workspace: Workspace, handling: Handling, desk: Desk, overlays: Sequence[Overlay]
    ) -> None:
        self._app, self._bench, self._handling, self._desk = app, workspace, handling, desk
        self._overlays = overlays

    def tools(self) -> list[Tool]:
        app, workspace = self._app, self._bench
        return [
            Tool("exit-to-app", Tip("Leave the lab"), "", self.leave),
            Tool("undo", Tip("Undo"), keys.UNDO, workspace.undo if workspace.earlier else None),
            Tool("redo", Tip("Redo"), "y", workspace.redo if workspace.later else None),
            Tool("folder-open", Tip("Open", "Another map, or a saved position."), "o", self._desk.browse),
            Tool("minus", Tip("Zoom out"), keys.ZOOM_OUT, partial(self._zoom, -1)),
            Tool("plus", Tip("Zoom in"), keys.ZOOM_IN, partial(self._zoom, 1)),
            Tool("fit-to-screen", Tip("Show every fighter"), keys.WHOLE_FIELD, self._handling.show_everyone),
            Tool("book-open-variant", Tip("Rules"), "", app.look_up),
            Tool("help", Tip("How the lab works"), keys.HELP, lambda: app.push(LabHelp(app))),
        ]

    def draw_bar(self, canvas: Canvas, rect: Rect) -> None:
        app, workspace = self._app, self._bench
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

    def leave(self) -> None:
        self._app.pop()
        if not self._app.scenes:
            goto.title(self._app)

    def _zoom(self, steps: int) -> None:
        for pane in self._handling.panes:
            pane.pointer.framing.zoom(steps)

    def _matchups(self) -> None:
        fighter, foe = self._bench.fighter, self._bench.foe

        def arm(first: Arm, second: Arm) -> None:
            self._handling.edit(lambda position: position.armed(fighter, first.id).armed(foe, second.id))

        self._app.push(MatchupsDialog(self._app, self._bench.position, arm))

    def _save(self) -> None:
        workspace = self._bench
        answer = about_pair(workspace.position, workspace.fighter, workspace.foe)
        self._app.push(SaveDialog(self._app, self._desk, workspace.position, answer, self._overlays))
