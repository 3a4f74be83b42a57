"""The dialog that takes a position to the table: as a diagram, a scenario or a map."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from pygame import Rect

from game.lab import user_files
from game.lab.answers import LabAnswer
from game.lab.position import Position
from game.ui import theme
from game.ui.app import App
from game.ui.board import Overlay
from game.ui.dialogs.dialog import Dialog
from game.ui.lab.diagram import diagram
from game.ui.lab.files import LabFiles
from game.ui.lab.picker import weapon_name
from game.ui.png import write_png
from game.ui.widgets.buttons import button
from game.ui.widgets.canvas import Canvas
from game.ui.widgets.fields import text_entry

_ROW = 54


class ExportDialog(Dialog):
    caption = "Take it to the table"

    def __init__(
        self, app: App, files: LabFiles, position: Position, answer: LabAnswer, overlays: Sequence[Overlay]
    ) -> None:
        super().__init__(app)
        self._position, self._answer, self._overlays, self._files = position, answer, overlays, files
        mine, theirs = (weapon_name(position, each) for each in (answer.fighter, answer.foe) if each)
        self._usual, self._typed = f"{mine} against {theirs.lower()}", ""
        self._ways: list[tuple[str, str, str, Callable[[], Path]]] = [
            (
                "Export a diagram",
                "image",
                "A PNG of the map, its legend, the reasons and the odds.",
                self._export,
            ),
            (
                "Save as a scenario",
                "content-save",
                "It joins the list of scenarios, painted terrain and all.",
                lambda: files.save_scenario(self._title),
            ),
        ]
        if files.base_map.picture_grid:
            about = "The picture and its painted terrain, as a TMX file for Tiled."
            self._ways.append(("Save the map", "map", about, files.save_map))

    @property
    def _title(self) -> str:
        return self._typed.strip() or self._usual

    def draw(self, canvas: Canvas) -> None:
        room = self.open_panel(canvas, 620, 48 + len(self._ways) * _ROW)
        canvas.text("Title", room.x, room.y + 18, 15, theme.DIM)
        entry = Rect(room.x + 48, room.y, room.width - 48, 36)
        text_entry(canvas, "Title", entry, self._typed, self._type, placeholder=self._usual, longest=60)
        for row, (label, icon, about, write) in enumerate(self._ways):
            place = Rect(room.x, room.y + 52 + row * _ROW, 210, _ROW - 10)
            button(canvas, place, label, partial(self.app.attempt, partial(self._save, write)), icon=icon)
            canvas.text(about, place.right + 14, place.centery, 15, theme.DIM, room=room.width - 224)

    def _type(self, typed: str) -> None:
        self._typed = typed

    def _export(self) -> Path:
        path = user_files.fresh_path("diagrams", self._title, ".png")
        write_png(
            path, diagram(self._position, self._files.base_map, self._answer, self._overlays, self._title)
        )
        return path

    def _save(self, write: Callable[[], Path]) -> None:
        path = write()
        self.app.pop()
        self.app.notify(f"Saved as {path.name} in\n{path.parent}")
