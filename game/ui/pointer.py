"""The mouse and the arrow keys on the map: what they point at, and keeping the fight in sight."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable, Sequence

import pygame
from pygame import Rect, Vector2

from game.core.display.view import FighterView, View
from game.core.fighter import Status
from game.core.map.grid import Cell
from game.ui import keys
from game.ui.app import App
from game.ui.board import BoardView
from game.ui.board.camera import Camera
from game.ui.board.clearings import clearings
from game.ui.widgets.canvas import Canvas
from game.ui.widgets.input_state import Action, key_name
from game.ui.widgets.wheel import Scroll

_LEAST_DRAG = 8
_PAN_SPEED = 900
"""Interface units a second."""
_REPEAT_AFTER, _REPEAT_EVERY = 0.35, 0.07
ZOOM_STEP = 1.2
_SMALLEST_CELLS, _SMALLEST_CELLS_IN_MELEE = (42, 42), (80, 92)
"""In interface units: how far the camera pulls back to show all the bystanders, and to show more of them."""
_TINIEST_CELL = 22
"""Nor does it go beyond this for anyone, such as the farthest whom an archer could shoot."""
_MELEE_CELLS = 7


class Framing:
    def __init__(self, camera: Camera) -> None:
        self.camera = camera
        self.steered = False
        """The player has moved the camera, which now moves only when it must."""
        self._zoomed = False

    def pan(self, dx: float, dy: float) -> None:
        self.steered = True
        self.camera.pan(dx, dy)

    def zoom(self, steps: float, about: tuple[int, int] | None = None) -> None:
        self.steered = self._zoomed = True
        self.camera.zoom_by(ZOOM_STEP**steps, about)

    def look_at(self, fighter: FighterView) -> None:
        self.camera.follow(fighter.cells)

    def scroll(self, scroll: Scroll, mouse: tuple[int, int]) -> None:
        if scroll.zoom:
            self.zoom(scroll.zoom, mouse)
        elif any(scroll.pan):
            self.pan(*scroll.pan)

    def show_everyone(self, view: View, ground: Iterable[Cell] = ()) -> None:
        """And every place that an objective marks, and this ground."""
        self.steered = self._zoomed = False
        self.camera.frame(
            [*_standing(view), *ground, *(cell for goal in view.objectives for cell in goal.cells)]
        )

    def bring_into_view(
        self,
        needed: Sequence[Cell],
        view: View,
        scale: float,
        panels: Iterable[Rect],
        first: Collection[str] = (),
    ) -> None:
        """Bring these cells into sight, and clear of the `panels` as many fighters as fit.

        Those named as `first` come before the nearest. A zoom that the player has set is kept, even if it
        leaves room for the last cell only.
        """
        camera, cells = self.camera, self._that_fit(needed, _TINIEST_CELL * scale)
        camera.clear = clearings(camera.window, panels)
        inner = camera.area.inflate(-2 * camera.cell_pixels, -2 * camera.cell_pixels)
        if not cells or (self.steered and all(inner.collidepoint(camera.point(c)) for c in cells)):
            return
        if self.steered:
            (camera.follow if self._zoomed else camera.keep_in_view)(cells)
            return
        centre, span = camera.geometry.centre, self._span(cells)
        middle = sum(map(Vector2, map(centre, cells)), Vector2()) / len(cells)
        others = sorted(
            (f for f in view.fighters if f.cell and not _fallen(f)),
            key=lambda f: (f.id not in first, middle.distance_to(centre(f.cells[0]))),
        )
        melee = len(set(cells)) > 1 and max(span.size) <= _MELEE_CELLS * camera.geometry.cell_size
        for_all, for_some = _SMALLEST_CELLS_IN_MELEE if melee else _SMALLEST_CELLS
        camera.keep_company_in_view(
            cells,
            (fighter.cells for fighter in others),
            (for_all * scale, for_some * scale),
        )

    def _that_fit(self, cells: Sequence[Cell], pixels: float) -> list[Cell]:
        """The last cell, and of those nearest to it as many as the free area holds at that size."""
        geometry, kept = self.camera.geometry, list(cells[-1:])
        room = Rect((0, 0), Vector2(self.camera.area.size) / pixels * geometry.cell_size)
        for cell in sorted(cells[:-1], key=lambda cell: geometry.grid.span(cell, cells[-1])):
            if room.contains((0, 0), self._span([cell, *kept]).size):
                kept.insert(0, cell)
        return kept

    def _span(self, cells: Sequence[Cell]) -> Rect:
        geometry = self.camera.geometry
        size = (2 * geometry.cell_size, 2 * geometry.cell_size)
        first, *others = (Rect(geometry.centre(cell), size) for cell in cells)
        return first.unionall(others)


def _standing(view: View) -> list[Cell]:
    return [cell for fighter in view.fighters if fighter.status is Status.FIGHTING for cell in fighter.cells]


class Pointer:
    def __init__(
        self, app: App, board: BoardView, cells: Callable[[Cell], bool], click: Action, right_click: Action
    ) -> None:
        self._app, self._board, self._on_board = app, board, cells
        self.framing = Framing(board.camera)
        self._click, self._right_click = click, right_click
        self._mouse: tuple[int, int] | None = None
        self._pressed_at: tuple[int, int] | None = None
        self._fitted_to: object = None
        self._dragging = False
        self._held: set[str] = set()
        self._until_repeat = 0.0
        self.cursor: Cell | None = None
        """Where the keyboard points. It gives way once the mouse moves."""

    def fit(self, canvas: Canvas, field: Rect, view: View) -> None:
        """In a window that is new or has changed, start from everyone in that `field`."""
        if self._fitted_to != (canvas.surface.size, canvas.scale):
            self._fitted_to, camera = (canvas.surface.size, canvas.scale), self._board.camera
            self._board.scale, camera.window = canvas.scale, canvas.surface.get_rect()
            camera.area = canvas.pixels(field)
            self.framing.show_everyone(view)

    def target(self, view: View) -> tuple[Cell | None, str | None]:
        """The cell and the fighter pointed at."""
        if self.cursor:
            there = sorted((f for f in view.fighters if self.cursor in f.cells), key=_fallen)
            return self.cursor, there[0].id if there else None
        return self._board.pick(self.mouse) if self.mouse else (None, None)

    @property
    def mouse(self) -> tuple[int, int] | None:
        """Where it is, if it is the mouse that points at the map."""
        return None if self.cursor or self._dragging or self._app.inputs.hovered else self._mouse

    @property
    def door(self) -> str | None:
        """The door between cells that the mouse points at."""
        return self._board.door_at(self.mouse) if self.mouse else None

    def point_at(self, cell: Cell) -> None:
        self.cursor, self._app.inputs.focused = cell, None
        self._board.camera.follow([cell])

    def holds(self, key: str) -> bool:
        return key in self._held

    def release(self) -> None:
        """Forget held keys and buttons, whose release another scene may get."""
        self._held.clear()
        self._pressed_at, self._dragging = None, False

    def update(self, seconds: float) -> bool:
        distance = _PAN_SPEED * self._app.scale * seconds
        for key in self._held & keys.PAN.keys():
            self.framing.pan(-keys.PAN[key][0] * distance, -keys.PAN[key][1] * distance)
        self._until_repeat -= seconds
        if self._until_repeat <= 0 and self.cursor:
            self._until_repeat = _REPEAT_EVERY
            for key in self._held & keys.CURSOR.keys():
                self._step(self.cursor, key)
        return bool(self._held)

    def handle(self, event: pygame.event.Event, home: Cell | None) -> None:
        """The arrow keys start from `home`."""
        if event.type == pygame.MOUSEMOTION:
            self._move(event.pos)
        elif event.type == pygame.MOUSEWHEEL and self._mouse:
            self.framing.scroll(event.scroll, self._mouse)
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button <= pygame.BUTTON_RIGHT:
            self._mouse = self._pressed_at = event.pos
            self.cursor, self._dragging = None, False
        elif event.type == pygame.MOUSEBUTTONUP and self._pressed_at:
            clicked = not self._dragging
            self._pressed_at, self._dragging = None, False
            if clicked and event.button == pygame.BUTTON_LEFT:
                self._click()
            elif clicked and event.button == pygame.BUTTON_RIGHT:
                self._right_click()
        elif event.type == pygame.KEYUP:
            self._held.discard(key_name(event))
        elif event.type == pygame.KEYDOWN:
            self._key(key_name(event), home)

    def _move(self, to: tuple[int, int]) -> None:
        before, self._mouse, self.cursor = self._mouse, to, None
        if self._pressed_at and before:
            self._dragging |= pygame.Vector2(to).distance_to(self._pressed_at) > _LEAST_DRAG * self._app.scale
            if self._dragging:
                self.framing.pan(to[0] - before[0], to[1] - before[1])

    def _key(self, key: str, home: Cell | None) -> None:
        start = self.cursor or home
        if key in keys.PAN or key == keys.ALL_LINKS:
            self._held.add(key)
        elif key in keys.CURSOR and start:
            self._held.add(key)
            self._until_repeat = _REPEAT_AFTER
            self._step(start, key)
        elif key == keys.CONFIRM and self.cursor:
            self._click()

    def _step(self, start: Cell, key: str) -> None:
        cell = (start[0] + keys.CURSOR[key][0], start[1] + keys.CURSOR[key][1])
        self.point_at(cell if self._on_board(cell) else start)


def _fallen(fighter: FighterView) -> bool:
    return fighter.status is not Status.FIGHTING
