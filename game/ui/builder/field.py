"""The map behind the builder's panels, on which fighters are picked up and put down."""

from __future__ import annotations

from dataclasses import replace

import pygame
from pygame import Rect

from game.core.map.grid import Cell
from game.core.setup import Setup
from game.ui import keys, theme
from game.ui.board import BoardView
from game.ui.board.stage import Stage
from game.ui.board.surveying import Focus, Survey
from game.ui.builder.workshop import Post, Workshop
from game.ui.scenes.framing import ZOOM_STEP
from game.ui.widgets.attention import Tip, key_name
from game.ui.widgets.buttons import button, icon_button
from game.ui.widgets.canvas import Canvas

BAR = 44


class Field:
    def __init__(self, shop: Workshop) -> None:
        self._shop = shop
        self._shown: Setup | None = None
        self._framed: tuple[object, ...] = ()
        self._mouse = (-1, -1)
        self._dragging = self._panning = False
        self.board = BoardView(shop.setup)

    def draw(self, canvas: Canvas, area: Rect) -> None:
        shop = self._shop
        if self._shown is not shop.setup:
            self._show(shop.setup)
        board, framing = self.board, (shop.draft.map, len(shop.draft.teams), canvas.pixels(area))
        board.scale, board.camera.area, board.camera.window = (
            canvas.scale,
            framing[2],
            canvas.surface.get_rect(),
        )
        if framing != self._framed:
            self._framed = framing
            self._show_everyone()
        board.draw(canvas.surface, self._survey())

    def draw_bar(self, canvas: Canvas, rect: Rect) -> None:
        shop, zoom = self._shop, self.board.camera.zoom_by
        canvas.panel(rect)
        place = Rect(rect.right - 40, rect.y + 7, 30, 30)
        if shop.held:
            place = Rect(rect.right - 130, rect.y + 7, 120, 30)
            button(canvas, place, "Done", self.put_down, key=keys.CONFIRM, size=15)
            words = f"Place {shop.fighters[shop.held].name}: click a cell, or use the arrow keys."
        else:
            words = "Drag a fighter, or click one and then a cell, to deploy it."
            for icon, title, action, key in (
                ("fit-to-screen", "Show everyone", self._show_everyone, keys.WHOLE_FIELD),
                ("plus", "Zoom in", lambda: zoom(ZOOM_STEP), keys.ZOOM_IN),
                ("minus", "Zoom out", lambda: zoom(1 / ZOOM_STEP), keys.ZOOM_OUT),
            ):
                icon_button(canvas, place, icon, Tip(title), action, key)
                place = place.move(-34, 0)
            place = place.move(34, 0)
        ink = theme.BRIGHT_GOLD if shop.held else theme.TEXT
        canvas.text(words, rect.x + 14, rect.centery, 15, ink, room=place.x - rect.x - 22)

    def put_down(self) -> None:
        shop = self._shop
        if shop.held:
            shop.app.attention.focused, shop.held = f"fighter:{shop.held.place}", None

    def handle(self, event: pygame.event.Event) -> bool:
        """Say whether the event was for the map."""
        shop, camera = self._shop, self.board.camera
        if event.type == pygame.KEYDOWN:
            return self._key(key_name(event))
        if event.type == pygame.MOUSEWHEEL:
            camera.zoom_by(ZOOM_STEP**event.y, self._mouse)
        elif event.type == pygame.MOUSEMOTION:
            if self._panning:
                camera.pan(event.pos[0] - self._mouse[0], event.pos[1] - self._mouse[1])
            self._mouse = event.pos
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button <= pygame.BUTTON_RIGHT:
            self._mouse = event.pos
            self._press(left=event.button == pygame.BUTTON_LEFT)
        elif event.type == pygame.MOUSEBUTTONUP:
            dragged = self._dragging and not shop.app.attention.hovered
            if dragged and self._under(event.pos) != shop.held and (cell := camera.cell_at(event.pos)):
                self._drop(cell)
            self._dragging = self._panning = False
        return False

    def _press(self, *, left: bool) -> None:
        shop, post = self._shop, self._under(self._mouse)
        if left and post:
            shop.held, shop.side, self._dragging = post, post.side, True
        elif left and shop.held and (cell := self.board.camera.cell_at(self._mouse)):
            self._drop(cell)
        else:
            shop.held, self._panning = None, True

    def _key(self, key: str) -> bool:
        shop, camera = self._shop, self.board.camera
        if shop.held and key in keys.CURSOR and not shop.app.attention.focused:
            (x, y), (dx, dy) = shop.fighters[shop.held].cell or (0, 0), keys.CURSOR[key]
            ahead = (
                (x + dx * n, y + dy * n) for n in range(1, shop.setup.board.width + shop.setup.board.height)
            )
            if cell := next(filter(self._room_at, ahead), None):
                shop.edit(shop.draft.moved(*shop.held, cell), typing=f"walking:{shop.held}")
                camera.follow([cell])
        elif key in keys.PAN:
            camera.pan(*(-2 * camera.cell_pixels * way for way in keys.PAN[key]))
        else:
            return False
        return True

    def _drop(self, cell: Cell) -> None:
        shop = self._shop
        if shop.held and shop.edit(shop.draft.moved(*shop.held, cell)):
            shop.held = None

    def _under(self, position: tuple[int, int]) -> Post | None:
        _, fighter = self.board.pick(position)
        return next((post for post, each in self._shop.fighters.items() if each.id == fighter), None)

    def _room_at(self, cell: Cell) -> tuple[Cell, ...]:
        """The cells that the held fighter would fill there; none if it cannot stand there."""
        shop, board = self._shop, self._shop.setup.board
        assert shop.held
        recruit = shop.team.recruits[shop.held.place]
        size = (recruit.mount or recruit.profile).cells
        taken = {each for post, other in shop.fighters.items() if post != shop.held for each in other.cells}
        cells = tuple(board.footprint(cell, size))
        return cells if board.fits(cell, size) and taken.isdisjoint(cells) else ()

    def _survey(self) -> Survey:
        shop = self._shop
        cell = None if shop.app.attention.hovered else self.board.camera.cell_at(self._mouse)
        focus = Focus(hover_cell=cell)
        if not shop.held:
            return Survey(focus)
        places = frozenset(self._room_at(cell) if cell else ())
        return Survey(replace(focus, fighter=shop.fighters[shop.held].id), places=places)

    def _show(self, setup: Setup) -> None:
        if setup.scenery != self.board.stage.setup.scenery:
            self.board = BoardView(setup)
        self.board.stage, self._shown = Stage(setup, self.board.camera.geometry), setup
        self.board.show(self._shop.view)

    def _show_everyone(self) -> None:
        board, shop = self._shop.setup.board, self._shop
        cells = [
            cell for each in shop.setup.entrants for cell in board.footprint(each.cell, each.profile.cells)
        ]
        self.board.camera.frame(cells)
