"""The reach lab: it joins the bench to its maps and panels."""

from __future__ import annotations

from functools import partial
from pathlib import Path

import pygame
from pygame import Rect

from game.core.map.grid import Grid
from game.lab.answers import Answer, about_cell, about_pair
from game.lab.position import Position
from game.lab.starting_positions import on_grid
from game.lab.workspace import Workspace
from game.ui import keys, theme
from game.ui.app import App, Scene
from game.ui.board import Overlay
from game.ui.lab.answer import Page, draw_answer, draw_verdict
from game.ui.lab.controls import Controls
from game.ui.lab.desk import Desk
from game.ui.lab.editor import Editor
from game.ui.lab.handling import Handling
from game.ui.lab.heading import HEADING_HEIGHT, draw_heading
from game.ui.lab.layout import lay_out
from game.ui.panels.layout import Layout
from game.ui.panels.marks import side_index
from game.ui.panels.toolbar import TOOLBAR_HEIGHT, draw_legend, draw_toolbar
from game.ui.widgets.attention import key_name
from game.ui.widgets.canvas import Canvas


class LabScene(Scene):
    def __init__(self, app: App, position: Position) -> None:
        super().__init__(app)
        self.workspace = Workspace(position)
        self.handling = Handling(app, self.workspace)
        self.desk = Desk(app, self.workspace, self.handling)
        self.overlays = [Overlay.REACH, Overlay.ENGAGEMENT]
        self.page, self.rulebook = Page.WHY, position.rules.id
        self._editor = Editor(app, self.workspace, self.handling)
        self._controls = Controls(app, self.workspace, self.handling, self.desk, self.overlays)
        self.handling.show(self.desk.base_map)

    @property
    def caption(self) -> str:  # type: ignore[override]
        workspace = self.workspace
        return f"Reach lab · {about_pair(workspace.position, workspace.fighter, workspace.foe).verdict}"

    def update(self, seconds: float) -> bool:
        moving = self.desk.watch_map()
        for pane in self.handling.panes:
            pane.field.reduced_motion = self.app.settings.reduced_motion
            moving |= pane.pointer.update(seconds) | pane.field.update(seconds)
        return moving

    def handle(self, event: pygame.event.Event) -> None:
        if event.type == pygame.KEYDOWN and key_name(event) == keys.BACK:
            if not self.handling.let_go():
                self._controls.leave()
        else:
            self.handling.handle(event)

    def drop(self, path: Path) -> bool:
        return self.desk.open(path)

    def leave(self) -> None:
        self.desk.keep_last_position()

    def draw(self, canvas: Canvas) -> None:
        handling = self.handling
        handling.show(self.desk.base_map)
        self.rulebook = self.workspace.position.rules.id
        bays, bar = lay_out(canvas.rect, len(handling.panes))
        shown = [
            (pane, bay, *self._answers(pane.field.position))
            for pane, bay in zip(handling.panes, bays, strict=True)
        ]
        pointed = handling.target[0] if handling.brush else None
        for pane, bay, _, answer in shown:
            pane.place(canvas, bay.window, bay.clear)
            with canvas.clipped(bay.window):
                pane.field.draw_answer(canvas.surface, answer, self.overlays, answer.cell or pointed)
            if self.app.scene is not self:
                pane.pointer.release()
        for bay in bays[1:]:
            canvas.box(Rect(bay.window.x - 2, 0, 4, canvas.rect.height), theme.INK, radius=0)
        self._left_column(canvas, Layout.of(canvas.rect).left)
        self._controls.draw_bar(canvas, bar)
        for pane, bay, pair, answer in shown:
            position = pane.field.position
            title = position.rules.title if len(bays) > 1 else ""
            draw_verdict(canvas, bay.verdict, position, pair)
            draw_answer(
                canvas, bay.answer, position, answer, self.page, partial(setattr, self, "page"), title
            )

    def _answers(self, position: Position) -> tuple[Answer, Answer]:
        """About the pair, and about whatever is pointed at."""
        workspace, handling = self.workspace, self.handling
        cell, fighter = (None, None) if handling.brush else handling.target
        one, other = workspace.pair_with(fighter) if fighter else (workspace.fighter, workspace.foe)
        pair = about_pair(position, one, other)
        cell = None if fighter else handling.pinned or cell
        return pair, about_cell(position, one, cell, other) if cell else pair

    def _left_column(self, canvas: Canvas, column: Rect) -> None:
        position = self.workspace.position
        heading = Rect(column.topleft, (column.width, HEADING_HEIGHT))
        toolbar = Rect(column.x, heading.bottom + 8, column.width, TOOLBAR_HEIGHT)
        space = Rect(column.x, toolbar.bottom + 8, column.width, column.bottom - toolbar.bottom - 8)
        top = self._editor.draw(canvas, space).bottom + 8
        draw_heading(canvas, heading, self.workspace, self._regrid)
        draw_toolbar(
            canvas, toolbar, position.rules.legend, self.overlays, self._toggle, self._controls.tools()
        )
        side = side_index(position.setup, position.fighters[self.workspace.fighter].side)
        spare = Rect(column.x, top, column.width, column.bottom - top)
        draw_legend(canvas, spare, position.rules.legend, self.overlays, side)

    def _regrid(self, grid: Grid) -> None:
        self.handling.edit(lambda position: on_grid(position, grid))

    def _toggle(self, overlay: Overlay) -> None:
        if overlay in self.overlays:
            self.overlays.remove(overlay)
        else:
            self.overlays.append(overlay)
