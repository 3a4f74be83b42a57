"""The map behind the builder's panels, on which fighters are picked up and put down."""

from __future__ import annotations

from collections.abc import Collection
from dataclasses import replace
from functools import partial

import pygame
from pygame import Rect

from game.core.map.grid import Cell
from game.core.setup import Setup
from game.skirmish.form import FieldKind
from game.ui import keys, theme
from game.ui.board import BoardView
from game.ui.board.animation.stage import Stage
from game.ui.board.overlays.query import OverlayData, OverlayQuery
from game.ui.builder.draft_editor import DraftEditor, FighterRef
from game.ui.builder.map_notes import draw_notes
from game.ui.builder.picking import Picking
from game.ui.pointer import ZOOM_STEP, Framing
from game.ui.widgets.buttons import button, icon_button
from game.ui.widgets.canvas import Canvas
from game.ui.widgets.input_state import Tip, key_name

BAR = 44


class DeploymentMap:
    def __init__(self, editor: DraftEditor) -> None:
        self._editor = editor
        self._shown: Setup | None = None
        self._framed: tuple[object, ...] = ()
        self._mouse = (-1, -1)
        self._dragging = self._panning = False
        self.board = BoardView(editor.setup)

    def draw(self, canvas: Canvas, area: Rect, in_hand: Collection[Cell] = ()) -> None:
        editor = self._editor
        if self._shown is not editor.setup:
            self._show(editor.setup)
        board, framing = self.board, (editor.draft.map, len(editor.draft.teams), canvas.pixels(area))
        board.scale, board.camera.window = canvas.scale, canvas.surface.get_rect()
        board.camera.area = canvas.pixels(area)
        if framing != self._framed:
            self._framed = framing
            self._show_everyone()
        board.draw(canvas.surface, self._overlay_data())
        draw_notes(canvas, board.camera, editor, in_hand)

    def draw_bar(self, canvas: Canvas, rect: Rect) -> None:
        editor, zoom = self._editor, self.board.camera.zoom_by
        canvas.panel(rect)
        place = Rect(rect.right - 40, rect.y + 7, 30, 30)
        if editor.picking:
            place, words = Rect(rect.right - 130, rect.y + 7, 120, 30), editor.picking.advice
            label = "Done" if editor.picking.kind is FieldKind.CELLS else "Cancel"
            button(canvas, place, label, partial(setattr, editor, "picking", None), key=keys.BACK, size=15)
        elif editor.held:
            place = Rect(rect.right - 130, rect.y + 7, 120, 30)
            button(canvas, place, "Done", self.put_down, key=keys.CONFIRM, size=15)
            words = f"Place {editor.fighters[editor.held].name}: click a cell, or use the arrow keys."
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
        ink = theme.BRIGHT_GOLD if editor.held or editor.picking else theme.TEXT
        canvas.text(words, rect.x + 14, rect.centery, 15, ink, room=place.x - rect.x - 22)

    def put_down(self) -> None:
        editor = self._editor
        if editor.held:
            editor.app.inputs.focused, editor.held = f"fighter:{editor.held.place}", None

    def handle(self, event: pygame.event.Event) -> bool:
        """Say whether the event was for the map."""
        editor, camera = self._editor, self.board.camera
        if editor.picking and self._pick(editor.picking, event):
            return True
        if event.type == pygame.KEYDOWN:
            return self._key(key_name(event))
        if event.type == pygame.MOUSEWHEEL:
            Framing(camera).scroll(event.scroll, self._mouse)
        elif event.type == pygame.MOUSEMOTION:
            if self._panning:
                camera.pan(event.pos[0] - self._mouse[0], event.pos[1] - self._mouse[1])
            self._mouse = event.pos
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button <= pygame.BUTTON_RIGHT:
            self._mouse = event.pos
            self._press(left=event.button == pygame.BUTTON_LEFT)
        elif event.type == pygame.MOUSEBUTTONUP:
            dragged = self._dragging and not editor.app.inputs.hovered
            if dragged and self._under(event.pos) != editor.held and (cell := camera.cell_at(event.pos)):
                self._drop(cell)
            self._dragging = self._panning = False
        return False

    def _pick(self, picking: Picking, event: pygame.event.Event) -> bool:
        """By a click, a drag, or the arrow keys and Enter. Say whether the event was for that alone."""
        camera, key = self.board.camera, key_name(event) if event.type == pygame.KEYDOWN else ""
        if key in keys.CURSOR:
            (x, y), (dx, dy) = picking.cursor, keys.CURSOR[key]
            picking.cursor = (x + dx, y + dy) if (x + dx, y + dy) in self._editor.setup.board else (x, y)
            camera.follow([picking.cursor])
            return True
        cell = camera.cell_at(event.pos) if hasattr(event, "pos") else None
        picking.cursor = cell or picking.cursor
        left = cell and getattr(event, "button", None) == pygame.BUTTON_LEFT
        dragged = picking.kind is not FieldKind.CELLS and picking.chosen not in ((), (cell,))
        if key != keys.CONFIRM and not (left and (event.type == pygame.MOUSEBUTTONDOWN or dragged)):
            return False
        if (place := picking.pick()) is not None:
            self._editor.picking = picking if picking.kind is FieldKind.CELLS else None
            picking.take(place or None)
        return True

    def _press(self, *, left: bool) -> None:
        editor, ref = self._editor, self._under(self._mouse)
        if left and ref:
            editor.held, editor.side, self._dragging = ref, ref.side, True
        elif left and editor.held and (cell := self.board.camera.cell_at(self._mouse)):
            self._drop(cell)
        else:
            editor.held, self._panning = None, True

    def _key(self, key: str) -> bool:
        editor, camera = self._editor, self.board.camera
        if editor.held and key in keys.CURSOR and not editor.app.inputs.focused:
            (x, y), (dx, dy) = editor.fighters[editor.held].cell or (0, 0), keys.CURSOR[key]
            farthest = editor.setup.board.width + editor.setup.board.height
            ahead = ((x + dx * n, y + dy * n) for n in range(1, farthest))
            if cell := next(filter(self._room_at, ahead), None):
                editor.move(editor.held, cell, typing=f"walking:{editor.held}")
                camera.follow([cell])
        elif key in keys.PAN:
            camera.pan(*(-2 * camera.cell_pixels * way for way in keys.PAN[key]))
        else:
            return False
        return True

    def _drop(self, cell: Cell) -> None:
        editor = self._editor
        if editor.held and editor.move(editor.held, cell):
            editor.held = None

    def _under(self, position: tuple[int, int]) -> FighterRef | None:
        _, fighter = self.board.pick(position)
        return next((ref for ref, each in self._editor.fighters.items() if each.id == fighter), None)

    def _room_at(self, cell: Cell) -> tuple[Cell, ...]:
        """The cells that the held fighter would fill there; none if it cannot stand there."""
        editor, board = self._editor, self._editor.setup.board
        assert editor.held
        member = editor.team.fighters[editor.held.place]
        size = (member.mount or member.profile).cells
        taken = {each for ref, other in editor.fighters.items() if ref != editor.held for each in other.cells}
        cells = tuple(board.footprint(cell, size))
        return cells if board.fits(cell, size) and taken.isdisjoint(cells) else ()

    def _overlay_data(self) -> OverlayData:
        editor = self._editor
        cell = None if editor.app.inputs.hovered else self.board.camera.cell_at(self._mouse)
        query = OverlayQuery(hover_cell=cell)
        if not editor.held:
            return OverlayData(query)
        places = frozenset(self._room_at(cell) if cell else ())
        return OverlayData(replace(query, fighter=editor.fighters[editor.held].id), places=places)

    def _show(self, setup: Setup) -> None:
        before = self.board
        if _ground_of(setup) != _ground_of(before.stage.setup):
            self.board = BoardView(setup)
            if self.board.camera.geometry == before.camera.geometry:
                self.board.camera = before.camera
            else:
                self._framed = ()
        self.board.stage, self._shown = Stage(setup, self.board.camera.geometry), setup
        self.board.show(self._editor.view)

    def _show_everyone(self) -> None:
        board, editor = self._editor.setup.board, self._editor
        cells = [
            cell for each in editor.setup.entrants for cell in board.footprint(each.cell, each.profile.cells)
        ]
        self.board.camera.frame(cells)


def _ground_of(setup: Setup) -> tuple[object, ...]:
    return setup.scenery, setup.assigned, dict(setup.board.terrain), dict(setup.board.borders)
