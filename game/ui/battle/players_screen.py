"""The table's screen: whatever battle the first window has open, as the players may see it."""

from __future__ import annotations

from pathlib import Path

import pygame
from pygame import Rect

from game.api import Match
from game.core.display.view import FighterView
from game.core.events import Event, Kind
from game.match.audience import Audience, ShownVantage
from game.ui import keys, theme
from game.ui.app import App, Scene
from game.ui.board import BoardView, Overlay, OverlayData, OverlayQuery, query_overlays
from game.ui.panels.common import find
from game.ui.panels.edge_markers import draw_edge_markers
from game.ui.panels.heading import draw_heading
from game.ui.panels.layout import GAP, Layout
from game.ui.panels.log import LogPanel
from game.ui.panels.sheet import draw_sheet
from game.ui.panels.turn_strip import TurnStrip
from game.ui.play.seating import table_audience
from game.ui.pointer import Pointer
from game.ui.widgets.canvas import Canvas
from game.ui.widgets.input_state import key_name
from game.ui.widgets.kept import kept

_MOST_EVENTS_ACTED_OUT = 24
"""With more than this at once, the first window has skipped, and so does this one."""
_MOST_ANSWERS_LISTED = 16


class PlayersScene(Scene):
    caption = "Players’ view"

    def __init__(self, app: App, first: App) -> None:
        super().__init__(app)
        self._first = first
        self.battle: FollowedBattle | None = None

    def update(self, seconds: float) -> bool:
        match = next((scene.match for scene in self._first.scenes if scene.match), None)
        changed = match is not (self.battle.match if self.battle else None)
        if changed:
            self.battle = FollowedBattle(self.app, match) if match else None
        return bool(self.battle and self.battle.update(seconds)) or changed

    def handle(self, event: pygame.event.Event) -> None:
        if self.battle:
            self.battle.handle(event)

    def drop(self, path: Path) -> bool:
        return True

    def draw(self, canvas: Canvas) -> None:
        if self.battle:
            self.battle.draw(canvas)
            return
        canvas.surface.fill(theme.INK)
        x, y = canvas.rect.center
        canvas.text("Spearwall", x, y - 24, 56, theme.GOLD, "title", "centre")
        canvas.text("The next battle will show here.", x, y + 36, 19, theme.DIM, align="centre")


class FollowedBattle:
    """It only reads the match, and nothing that is done here changes it."""

    def __init__(self, app: App, match: Match) -> None:
        self._app, self.match, setup = app, match, match.setup
        self.board = BoardView(setup)
        self._pointer = Pointer(app, self.board, setup.board.__contains__, self._click, self._click)
        self._strip, self._log_panel = TurnStrip(setup, self.pin), LogPanel(setup)
        self._audience = table_audience(match)
        self.view = self._view_after = self._audience.view(match.battle)
        self.log: list[Event] = []
        self._events: list[Event] = []
        self._overlays: OverlayData | None = None
        self._seen: object = None
        self._followed: object = None
        self._pinned: str | None = None
        self._call: tuple[str, str] | None = None

    def update(self, seconds: float) -> bool:
        settings, audience = self._app.settings, table_audience(self.match)
        self.board.speed, self.board.reduced_motion = settings.speed, settings.reduced_motion
        seen, self._seen = self._seen, (self.match.revision, self.match.automatic, audience)
        if seen != self._seen:
            self._follow(audience, afresh=seen is None or audience != self._audience)
        moving = self._pointer.update(seconds) | self.board.update(seconds)
        if not self.board.busy and self.view is not self._view_after:
            self._catch_up()
            return True
        return moving or seen != self._seen

    def handle(self, event: pygame.event.Event) -> None:
        key, framing = key_name(event) if event.type == pygame.KEYDOWN else "", self._pointer.framing
        if key in (keys.ZOOM_IN, keys.ZOOM_OUT):
            framing.zoom(1 if key == keys.ZOOM_IN else -1)
        elif key == keys.WHOLE_FIELD:
            framing.show_everyone(self.view)
        else:
            self._pointer.handle(event, None)

    def draw(self, canvas: Canvas) -> None:
        setup, view, layout = self.match.setup, self.view, Layout.of(canvas.rect)
        self._pointer.fit(canvas, layout.field(layout.bar().top), view)
        self.board.draw(canvas.surface, self._overlays)
        draw_heading(canvas, layout.heading, setup, view, view.side, self.board.camera.keep_in_view)
        self._strip.draw(canvas, layout.strip, view)
        candidates = (self._pointer.target(view)[1], self._strip.hovered, self._pinned)
        if shown := next(filter(None, (find(view, each) for each in candidates)), self._acting):
            top = layout.heading.bottom + GAP
            draw_sheet(
                canvas, Rect(layout.left.x, top, layout.left.width, layout.left.bottom - top), setup, shown
            )
        self._log_panel.draw(canvas, layout.right, self.log, view, None)
        if self._call and not self.board.busy:
            _draw_call(canvas, layout, *self._call)
        panels, framing = canvas.covered(), self._pointer.framing
        if self._followed is not view and not self.board.busy:
            self._followed, acting = view, self._acting
            framing.bring_into_view(acting.cells if acting else (), view, canvas.scale, panels)
        self.board.keep_labels_off(panels + draw_edge_markers(canvas, self.board, panels, framing.look_at))

    @property
    def _acting(self) -> FighterView | None:
        return find(self.view, next((slot.fighter for slot in self.view.order if slot.current), None))

    def _follow(self, audience: Audience, *, afresh: bool) -> None:
        """Act out what is new. After an undo, or with too much to show, jump there."""
        match, before = self.match, self._events
        self._catch_up()
        self._audience, vantage = audience, ShownVantage(match.vantage(audience.viewer), audience)
        self._events, self._view_after = (
            audience.events(match.battle, match.log(audience.viewer)),
            vantage.view(),
        )
        news = self._events[len(before) :]
        if afresh or self._events[: len(before)] != before or len(news) > _MOST_EVENTS_ACTED_OUT:
            self.board.show(self._view_after)
        else:
            if news:
                self.board.skip()
            self.board.play(news, self._view_after)
        acting = next((slot.fighter for slot in self._view_after.order if slot.current), None)
        query = OverlayQuery(acting, overlays={Overlay.ENGAGEMENT})
        self._overlays, self._call = query_overlays(vantage, self._view_after, query), self._calling()

    def _catch_up(self) -> None:
        self.view, self.log = self._view_after, [event for event in self._events if event.text]

    def _calling(self) -> tuple[str, str] | None:
        """What the players are asked, and its target number or answers. Others' questions are not shown."""
        match, viewer, question = self.match, self._audience.viewer, self.match.question
        if question is None:
            return next(((e.text, e.detail) for e in reversed(self._events) if e.kind is Kind.END), None)
        if match.automatic or not (question.side and match.setup.confides(question.side, viewer)):
            return None
        question = self._audience.question(match.battle, question)
        fighter = find(self._view_after, question.fighter)
        who = f"{fighter.name} · " if fighter and fighter.name not in question.prompt else ""
        if question.rolls:
            return f"{who}Roll {question.dice} · {question.prompt}", str(question.needs or "")
        answers = () if question.turn or question.options[_MOST_ANSWERS_LISTED:] else question.options
        return who + question.prompt, " · ".join(option.label for option in answers)

    def _click(self) -> None:
        self.pin(self._pointer.target(self.view)[1])

    def pin(self, fighter: str | None) -> None:
        self._pinned = None if fighter == self._pinned else fighter


@kept
def _draw_call(canvas: Canvas, layout: Layout, words: str, more: str) -> None:
    bar = layout.bar()

    def write(canvas: Canvas, y: int = 0) -> int:
        y = canvas.paragraph(
            words, bar.centerx, y, bar.width - 28, 20, theme.TEXT, "semibold", align="centre"
        )
        return canvas.paragraph(more, bar.centerx, y, bar.width - 28, 17, theme.BRIGHT_GOLD, align="centre")

    write(canvas, canvas.panel(layout.bar(canvas.measure(write) + 22)).y)
