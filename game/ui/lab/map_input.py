"""What the mouse and the keyboard do on the lab's map: carry fighters, paint, and point."""

from __future__ import annotations

from collections.abc import Callable

import pygame
from pygame import Rect, Vector2

from game.core.map.grid import Border, Cell, border
from game.core.map.terrain import Terrain
from game.lab.base_map import BaseMap
from game.lab.ground import BorderBrush, Brush, LevelBrush, raised, walled
from game.lab.position import Position
from game.lab.workspace import Workspace
from game.ui.app import App
from game.ui.lab.map_view import LabMap
from game.ui.pointer import Pointer
from game.ui.widgets.canvas import Canvas

_OFF_THE_CORNERS, _ALONG_THE_LINE = 0.8, 0.55
"""How near the middle of an edge a press and a drag must come to paint it, where its ends are 1 away."""


class Pane:
    def __init__(
        self,
        app: App,
        position: Position,
        base_map: BaseMap,
        click: Callable[[], None],
        right_click: Callable[[], None],
    ) -> None:
        self._app, self.map_view = app, LabMap(position, base_map)
        self.pointer = Pointer(app, self.map_view, base_map.board.__contains__, click, right_click)
        self.window = Rect()
        """Its part of the screen, in pixels."""

    @property
    def target(self) -> tuple[Cell | None, str | None]:
        """The cell pointed at, and the fighter there if it is one that can be edited."""
        position = self.map_view.position
        cell, fighter = self.pointer.target(position.view)
        if (
            cell
            and not self.pointer.cursor
            and not self.map_view.camera.area.collidepoint(
                [axis * self._app.scale for axis in self._app.inputs.mouse]
            )
        ):
            return None, None
        return cell, fighter if fighter in position.fighters else None

    def place(self, canvas: Canvas, window: Rect, clear: Rect) -> None:
        """`clear` is the part of its window that no panel covers."""
        self.window, camera = canvas.pixels(window), self.map_view.camera
        self.map_view.scale = canvas.scale
        if camera.area != canvas.pixels(clear):
            camera.area = canvas.pixels(clear)
            self.map_view.show_everyone()


class MapInput:
    def __init__(self, app: App, workspace: Workspace) -> None:
        self._app, self._workspace = app, workspace
        self.panes: list[Pane] = []
        self.brush: Brush | None = None
        self.pinned: Cell | None = None
        """A cell that stays asked about while the pointer is elsewhere."""
        self.carried: str | None = None
        self._active = 0
        self._pressed: Cell | None = None
        """The cell where the button went down, until the mouse leaves it."""
        self._dragging = self._amending = False
        self._stroke: set[Cell | Border] = set()
        """What this drag has painted, which it paints no second time."""
        self._last_point = Vector2()
        self._first_side: Cell | None = None
        """With the keyboard, the first of the two cells to paint between."""

    @property
    def pane(self) -> Pane:
        return self.panes[min(self._active, len(self.panes) - 1)]

    @property
    def target(self) -> tuple[Cell | None, str | None]:
        return (None, None) if self.carried else self.pane.target

    @property
    def aimed_borders(self) -> list[Border]:
        """Where a brush for between cells would paint."""
        pointer, board = self.pane.pointer, self._workspace.position.setup.board
        if not isinstance(self.brush, BorderBrush):
            return []
        if pointer.mouse:
            return list(filter(None, [self.pane.map_view.border_near(pointer.mouse)]))
        first = self._first_side
        sides = [other for other in board.grid.sides(first) if other in board] if first else []
        chosen = [pointer.cursor] if pointer.cursor in sides else sides
        return [border(first, other) for other in chosen if first and other]

    def show(self, base_map: BaseMap) -> None:
        """Bring the panes up to date with the workspace."""
        positions = self._workspace.positions
        kept = [pane for pane in self.panes if pane.map_view.base_map is base_map][: len(positions)]
        fresh = (Pane(self._app, each, base_map, self._click, self._turn) for each in positions[len(kept) :])
        self.panes = [*kept, *fresh]
        for pane, position in zip(self.panes, positions, strict=True):
            pane.map_view.put(position)
        if self.pinned and self.pinned not in base_map.board:
            self.pinned = None
        if self.carried not in self._workspace.position.fighters:
            self.carried = None

    def show_everyone(self) -> None:
        for pane, position in zip(self.panes, self._workspace.positions, strict=False):
            if pane.map_view.base_map.serves(position):
                pane.map_view.put(position)
                pane.map_view.show_everyone()

    def edit(self, change: Callable[[Position], Position], *, amend: bool = False) -> bool:
        """Make an edit or say why it cannot be made, and return whether the position has changed."""
        before = self._workspace.position
        try:
            self._workspace.put(change(before), amend=amend)
        except ValueError as refusal:
            self._app.notify(str(refusal))
        return self._workspace.position is not before

    def let_go(self) -> bool:
        """Put down the fighter, the pin or the brush, and say whether there was one."""
        held = bool(self.carried or self.pinned or self.brush)
        self.carried = self.pinned = self.brush = self._first_side = None
        self._dragging = False
        return held

    def handle(self, event: pygame.event.Event) -> None:
        if event.type in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN) and not self._dragging:
            under = (index for index, pane in enumerate(self.panes) if pane.window.collidepoint(event.pos))
            if (index := next(under, self._active)) != self._active:
                self.pane.pointer.release()
                self._active = index
            self.carried = None
        left = getattr(event, "button", None) == pygame.BUTTON_LEFT
        if event.type == pygame.MOUSEBUTTONDOWN and left and self._press(event.pos):
            return
        if event.type == pygame.MOUSEBUTTONUP and left and self._dragging:
            self._dragging, self.carried = False, None
            return
        if event.type == pygame.MOUSEMOTION and self._dragging:
            self._drag(self.pane.map_view.camera.cell_at(event.pos))
            self._drag_along_borders(Vector2(event.pos))
        pointer = self.pane.pointer
        pointer.handle(event, self._workspace.position.fighters[self._workspace.chosen].cell)
        if event.type == pygame.KEYDOWN and self.carried:
            self._carry(pointer.cursor)

    def _press(self, point: tuple[int, int]) -> bool:
        """Start a drag, unless the press is for the camera."""
        map_view = self.pane.map_view
        self._pressed, self._amending = map_view.camera.cell_at(point), False
        self._stroke, self._last_point, self._first_side = set(), Vector2(point), None
        if isinstance(self.brush, BorderBrush):
            # At a corner it is the drag that will say which line is meant.
            self._paint_border(map_view.border_near(point, _OFF_THE_CORNERS))
        elif self.brush:
            self._paint(self._pressed)
        elif (fighter := map_view.pick(point)[1]) and fighter in self._workspace.position.fighters:
            self._pick_up(fighter)
        self._dragging = bool(self.brush or self.carried)
        return self._dragging

    def _drag(self, cell: Cell | None) -> None:
        if cell and cell != self._pressed:
            if self.brush:
                grid = self._workspace.position.setup.board.grid
                for each in (*(grid.lines(self._pressed, cell)[0] if self._pressed else ()), cell):
                    self._paint(each)
            self._pressed = cell
            self._carry(cell)

    def _drag_along_borders(self, point: Vector2) -> None:
        if isinstance(self.brush, BorderBrush):
            map_view, start, self._last_point = self.pane.map_view, self._last_point, point
            steps = 1 + round(start.distance_to(point) / map_view.camera.cell_pixels * 8)
            for step in range(steps):
                passed = start.lerp(point, (step + 1) / steps)
                self._paint_border(map_view.border_near(passed, _ALONG_THE_LINE))

    def _pick_up(self, fighter: str) -> None:
        self._workspace.choose(fighter)
        self.carried, self.pinned, self._amending = fighter, None, False

    def _carry(self, cell: Cell | None) -> None:
        position, fighter = self._workspace.position, self.carried
        if fighter and cell and cell != position.fighters[fighter].cell and position.has_room(fighter, cell):
            self._amending |= self.edit(lambda now: now.moved(fighter, cell), amend=self._amending)

    def _paint(self, cell: Cell | None) -> None:
        brush = self.brush
        if cell and isinstance(brush, Terrain):
            self._paint_once(cell, lambda now: now.painted(cell, brush))
        elif cell and isinstance(brush, LevelBrush):
            self._paint_once(cell, lambda now: raised(now, cell, brush.by))

    def _paint_border(self, between: Border | None) -> None:
        if between and isinstance(brush := self.brush, BorderBrush):
            self._paint_once(between, lambda now: walled(now, *between, brush.terrain))

    def _paint_once(self, place: Cell | Border, change: Callable[[Position], Position]) -> None:
        if place not in self._stroke:
            self._stroke.add(place)
            self._amending |= self.edit(change, amend=self._amending)

    def _pick_side(self, cell: Cell | None) -> None:
        """Enter on one cell and then on its neighbour paints between them."""
        first, self._first_side = self._first_side, cell
        if first and cell in self._workspace.position.setup.board.grid.sides(first):
            self._first_side = None
            self._paint_border(border(first, cell))

    def _click(self) -> None:
        """A click on bare ground, or Enter anywhere."""
        cell, fighter = self.pane.target
        if self.carried:
            self.carried = None
        elif self.brush:
            self._amending, self._stroke = False, set()
            (self._pick_side if isinstance(self.brush, BorderBrush) else self._paint)(cell)
        elif fighter:
            self._pick_up(fighter)
        else:
            self.pinned = None if cell == self.pinned else cell

    def _turn(self) -> None:
        if fighter := self.pane.target[1]:
            self._workspace.choose(fighter)
            self.edit(lambda position: position.turned(fighter, 1))
        else:
            self.let_go()
