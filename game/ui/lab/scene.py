"""The reach lab: it joins the workspace to its maps and panels."""

from __future__ import annotations

from functools import partial
from itertools import zip_longest
from pathlib import Path

import pygame
from pygame import Rect

from game.core.map.grid import Grid
from game.lab.answers import LabAnswer, about_cell, about_pair
from game.lab.position import Position
from game.lab.starting_positions import on_grid
from game.lab.workspace import Workspace
from game.ui import keys, theme
from game.ui.app import App, Scene
from game.ui.board import Overlay
from game.ui.lab.answer import AnswerTab, draw_answer, draw_verdict
from game.ui.lab.duel import Duel
from game.ui.lab.editor import EditorPanel
from game.ui.lab.files import LabFiles
from game.ui.lab.heading import HEADING_HEIGHT, draw_heading
from game.ui.lab.layout import lay_out
from game.ui.lab.map_input import MapInput
from game.ui.lab.toolbar import TOOLBAR_HEIGHT, LabToolbar
from game.ui.panels.common import side_index
from game.ui.panels.layout import Layout
from game.ui.panels.toolbar import draw_legend, overlay_switches
from game.ui.widgets.canvas import Canvas
from game.ui.widgets.input_state import key_name


class LabScene(Scene):
    def __init__(self, app: App, position: Position) -> None:
        super().__init__(app)
        self.workspace = Workspace(position)
        self.map_input = MapInput(app, self.workspace)
        self.files = LabFiles(app, self.workspace, self.map_input)
        self.overlays = [Overlay.REACH, Overlay.ENGAGEMENT]
        self.page, self.rulebook = AnswerTab.WHY, position.rules.id
        self.duels = Duel(), Duel()
        """One for each system that may be shown."""
        self._editor = EditorPanel(app, self.workspace, self.map_input)
        self._toolbar = LabToolbar(app, self.workspace, self.map_input, self.files, self.overlays)
        self.map_input.show(self.files.base_map)

    @property
    def caption(self) -> str:  # type: ignore[override]
        workspace = self.workspace
        return f"Reach lab · {about_pair(workspace.position, workspace.fighter, workspace.foe).verdict}"

    def update(self, seconds: float) -> bool:
        moving = self.files.watch_map()
        for pane in self.map_input.panes:
            pane.map_view.reduced_motion = self.app.settings.reduced_motion
            moving |= pane.pointer.update(seconds) | pane.map_view.update(seconds)
        asked = self.workspace.positions if self.page is AnswerTab.DUEL else ()
        for duel, position in zip_longest(self.duels, asked):
            moving |= duel.update(seconds, position)
        return moving

    def handle(self, event: pygame.event.Event) -> None:
        if event.type == pygame.KEYDOWN and key_name(event) == keys.BACK:
            if not self.map_input.let_go():
                self.app.back()
        else:
            self.map_input.handle(event)

    def drop(self, path: Path) -> bool:
        return self.files.open(path)

    def leave(self) -> None:
        self.abandon()
        self.files.keep_last_position()

    def abandon(self) -> None:
        for duel in self.duels:
            duel.odds.close()

    def draw(self, canvas: Canvas) -> None:
        map_input = self.map_input
        map_input.show(self.files.base_map)
        self.rulebook = self.workspace.position.rules.id
        areas, bar = lay_out(canvas.rect, len(map_input.panes))
        shown = [
            (pane, area, *self._answers(pane.map_view.position))
            for pane, area in zip(map_input.panes, areas, strict=True)
        ]
        aimed = map_input.aimed_borders
        pointed = map_input.target[0] if map_input.brush and len(aimed) != 1 else None
        for pane, area, _, answer in shown:
            pane.place(canvas, area.window, area.clear)
            with canvas.clipped(area.window):
                pane.map_view.draw_answer(canvas.surface, answer, self.overlays, answer.cell or pointed)
                pane.map_view.mark_borders(canvas.surface, aimed)
            if self.app.scene is not self:
                pane.pointer.release()
        for area in areas[1:]:
            canvas.box(Rect(area.window.x - 2, 0, 4, canvas.rect.height), theme.INK, radius=0)
        self._left_column(canvas, Layout.of(canvas.rect).left, areas[0].legend)
        self._toolbar.draw_bar(canvas, bar)
        for (pane, area, pair, answer), duel in zip(shown, self.duels, strict=False):
            position = pane.map_view.position
            title = position.rules.title if len(areas) > 1 else ""
            draw_verdict(canvas, area.verdict, position, pair)
            draw_answer(
                canvas, area.answer, position, answer, self.page, partial(setattr, self, "page"), duel, title
            )

    def _answers(self, position: Position) -> tuple[LabAnswer, LabAnswer]:
        """About the pair, and about whatever is pointed at."""
        workspace, map_input = self.workspace, self.map_input
        cell, fighter = (None, None) if map_input.brush else map_input.target
        one, other = workspace.pair_with(fighter) if fighter else (workspace.fighter, workspace.foe)
        pair = about_pair(position, one, other)
        cell = None if fighter else map_input.pinned or cell
        return pair, about_cell(position, one, cell, other) if cell else pair

    def _left_column(self, canvas: Canvas, column: Rect, legend_place: Rect | None) -> None:
        """With no place of its own, the legend has what is left of the column."""
        position = self.workspace.position
        heading = Rect(column.topleft, (column.width, HEADING_HEIGHT))
        toolbar = Rect(column.x, heading.bottom + 8, column.width, TOOLBAR_HEIGHT)
        space = Rect(column.x, toolbar.bottom + 8, column.width, column.bottom - toolbar.bottom - 8)
        top = self._editor.draw(canvas, space).bottom + 8
        draw_heading(canvas, heading, self.workspace, self._regrid)
        legend = position.rules.overlays.legend
        self._toolbar.draw_tools(canvas, toolbar, overlay_switches(legend, self.overlays, self._toggle))
        side = side_index(position.setup, position.fighters[self.workspace.fighter].side)
        spare = Rect(column.x, top, column.width, column.bottom - top)
        draw_legend(canvas, legend_place or spare, legend, self.overlays, side)

    def _regrid(self, grid: Grid) -> None:
        self.map_input.edit(lambda position: on_grid(position, grid))

    def _toggle(self, overlay: Overlay) -> None:
        if overlay in self.overlays:
            self.overlays.remove(overlay)
        else:
            self.overlays.append(overlay)
