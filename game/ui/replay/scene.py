"""The replay on the screen: the battle's own map and panels, with its controls in place of the action bar."""

from __future__ import annotations

from functools import partial
from pathlib import Path

import pygame
from pygame import Rect

from game.api import Match
from game.core.events import Kind
from game.core.setup import Setup
from game.files.saves.records import blaming
from game.match.record import Record
from game.ui import keys, theme
from game.ui.app import App, Scene
from game.ui.board import BoardView, OverlayData, OverlayQuery
from game.ui.panels.common import find
from game.ui.panels.edge_markers import draw_edge_markers
from game.ui.panels.heading import draw_heading
from game.ui.panels.layout import GAP, Layout
from game.ui.panels.log import LogPanel
from game.ui.panels.sheet import draw_sheet
from game.ui.panels.toolbar import draw_switches, overlay_switches, shown_overlays, toggle_overlay
from game.ui.panels.turn_strip import TurnStrip
from game.ui.pointer import Pointer
from game.ui.replay.controls import HEIGHT, draw_controls
from game.ui.replay.overlays import ReplayOverlays
from game.ui.replay.playback import Playback
from game.ui.replay.take_over import TakeOverDialog
from game.ui.widgets.buttons import icon_button
from game.ui.widgets.canvas import Canvas
from game.ui.widgets.input_state import Action, Tip, key_name


class ReplayScene(Scene):
    def __init__(self, app: App, record: Record, setup: Setup, path: Path) -> None:
        """`path` is what to blame if the record cannot be played on from."""
        super().__init__(app)
        self.caption, self.rulebook = f"Replay of {setup.title}", setup.rules.id
        self._record, self._setup, self._path = record, setup, path
        self.board = BoardView(setup, app.speaker)
        self.playback = Playback(record, setup, self.board)
        self._overlays = ReplayOverlays(record, setup)
        self._pointer = Pointer(app, self.board, setup.board.__contains__, self._click, self._click)
        self._strip, self._log = TurnStrip(setup, self._pin), LogPanel(setup)
        self._ended = any(event.kind is Kind.END for step in record.steps[-2:] for event in step.events)
        self._pinned: str | None = None
        self._followed = 0

    def update(self, seconds: float) -> bool:
        settings = self.app.settings
        self.board.speed, self.board.reduced_motion = settings.speed, settings.reduced_motion
        moving = self._pointer.update(seconds) | self.board.update(seconds)
        moving |= self.playback.update(seconds * settings.speed)
        return self._overlays.update(self.playback.step) | moving

    def handle(self, event: pygame.event.Event) -> None:
        if event.type == pygame.KEYDOWN and key_name(event) == keys.NEXT_TARGET:
            present = [fighter.id for fighter in self.playback.view.fighters if fighter.cell]
            after = present.index(self._pinned) + 1 if self._pinned in present else 0
            self._pin(present[after] if after < len(present) else None)
        else:
            self._pointer.handle(event, None)

    def draw(self, canvas: Canvas) -> None:
        playback, setup, layout = self.playback, self._setup, Layout.of(canvas.rect)
        view, bar = playback.view, layout.bar(HEIGHT)
        self._pointer.fit(canvas, layout.field(bar.top), view)
        current = next((slot.fighter for slot in view.order if slot.current), None)
        self.board.draw(canvas.surface, self._overlay_data(current))
        take_over = None if self._ended and playback.stop == playback.last else self._take_over
        draw_controls(canvas, bar, self.app, playback, take_over)
        tools = layout.heading.move(0, layout.heading.height + 8)
        tools.height = 54
        self._draw_tools(canvas, tools)
        candidates = (self._pointer.target(view)[1], self._strip.hovered, self._pinned, current)
        shown = next(filter(None, (find(view, fighter) for fighter in candidates)), None)
        draw_heading(
            canvas, layout.heading, setup, view, shown.side if shown else None, self.board.camera.keep_in_view
        )
        self._strip.draw(canvas, layout.strip, view)
        if shown:
            top = tools.bottom + 8
            draw_sheet(canvas, Rect(tools.x, top, tools.width, layout.left.bottom - top), setup, shown)
        switches = layout.switches.move_to(bottom=layout.right.bottom)
        self._log.draw(canvas, layout.right.move_to(height=switches.y - 2 * GAP), playback.log, view, None)
        legend, toggle = setup.rules.overlays.legend, partial(toggle_overlay, self.app)
        draw_switches(canvas, switches, overlay_switches(legend, shown_overlays(self.app), toggle))
        panels, framing = canvas.covered(), self._pointer.framing
        if self._followed != playback.stop and not self.board.busy and not framing.steered:
            self._followed, acting = playback.stop, find(view, current)
            framing.bring_into_view(acting.cells if acting else (), view, canvas.scale, panels)
        self.board.keep_labels_off(panels + draw_edge_markers(canvas, self.board, panels, framing.look_at))
        if self.app.scene is not self:
            self._pointer.release()

    def _overlay_data(self, current: str | None) -> OverlayData | None:
        """About whoever is pinned, or else whoever is to act."""
        playback = self.playback
        if self.board.busy:
            return None
        query = OverlayQuery(
            fighter=self._pinned or current,
            hover_fighter=self._pointer.target(playback.view)[1] or self._strip.hovered,
            overlays=set(shown_overlays(self.app)),
            everything=self._pointer.holds(keys.ALL_LINKS),
        )
        return self._overlays.data(playback.step, playback.view, query)

    def _draw_tools(self, canvas: Canvas, rect: Rect) -> None:
        room, framing = canvas.panel(rect), self._pointer.framing
        canvas.text("Replay", room.x, room.centery, 18, theme.GOLD, "title")
        everyone = partial(framing.show_everyone, self.playback.view)
        tools: list[tuple[str, str, str, Action]] = [
            ("minus", "Zoom out", keys.ZOOM_OUT, partial(framing.zoom, -1)),
            ("plus", "Zoom in", keys.ZOOM_IN, partial(framing.zoom, 1)),
            ("fit-to-screen", "Show every fighter", keys.WHOLE_FIELD, everyone),
            ("close", "Close", keys.BACK, self.app.back),
        ]
        for column, (icon, label, key, action) in enumerate(tools, -len(tools)):
            icon_button(
                canvas, Rect(room.right + column * 36 + 4, room.y, 32, 30), icon, Tip(label), action, key
            )

    def _click(self) -> None:
        self._pin(self._pointer.target(self.playback.view)[1])

    def _pin(self, fighter: str | None) -> None:
        self._pinned = None if fighter == self._pinned else fighter
        if pinned := find(self.playback.view, self._pinned):
            self.board.camera.follow(pinned.cells)

    def _take_over(self) -> None:
        def offer() -> None:
            with blaming(self._path):
                match = Match.resumed(self._record, self.playback.step)
            self.app.push(TakeOverDialog(self.app, match))

        self.playback.scrub(self.playback.stop)
        self.app.attempt(offer)
