"""One view of the position: a field, and the mouse and arrow keys on it."""

from __future__ import annotations

from collections.abc import Callable

from pygame import Rect

from game.core.map.grid import Cell
from game.lab.base_map import BaseMap
from game.lab.position import Position
from game.ui.app import App
from game.ui.lab.field import Field
from game.ui.scenes.pointer import Pointer
from game.ui.widgets.canvas import Canvas


class Pane:
    def __init__(
        self,
        app: App,
        position: Position,
        base_map: BaseMap,
        click: Callable[[], None],
        right_click: Callable[[], None],
    ) -> None:
        self._app, self.field = app, Field(position, base_map)
        self.pointer = Pointer(app, self.field, base_map.board.__contains__, click, right_click)
        self.window = Rect()
        """Its part of the screen, in pixels."""

    @property
    def target(self) -> tuple[Cell | None, str | None]:
        """The cell pointed at, and the fighter there if it is one that can be edited."""
        position = self.field.position
        cell, fighter = self.pointer.target(position.view)
        if (
            cell
            and not self.pointer.cursor
            and not self.field.camera.area.collidepoint(
                [axis * self._app.scale for axis in self._app.attention.mouse]
            )
        ):
            return None, None
        return cell, fighter if fighter in position.fighters else None

    def place(self, canvas: Canvas, window: Rect, clear: Rect) -> None:
        """`clear` is the part of its window that no panel covers."""
        self.window, camera = canvas.pixels(window), self.field.camera
        self.field.scale = canvas.scale
        if camera.area != canvas.pixels(clear):
            camera.area = canvas.pixels(clear)
            self.field.show_everyone()
