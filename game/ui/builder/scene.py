"""The builder: the battle's terms on the left, a side on the right, and the map and the odds between."""

from __future__ import annotations

from pathlib import Path

import pygame
from pygame import Rect

from game.api import Match
from game.files.builder_files import last_draft_path
from game.files.file_kinds import FileKind, file_kind
from game.files.map_names import map_name
from game.files.safe_write import write_yaml
from game.ui import keys
from game.ui.app import Scene
from game.ui.builder.battle_panel import BattlePanel
from game.ui.builder.deployment_map import BAR, DeploymentMap
from game.ui.builder.draft_editor import DraftEditor
from game.ui.builder.odds import draw_odds, odds_height
from game.ui.builder.page_panel import PagePanel
from game.ui.builder.side_panel import draw_side
from game.ui.play.seating import deployment_for, dice_for
from game.ui.widgets.canvas import Canvas
from game.ui.widgets.input_state import Spot

_MARGIN, _LEFT, _RIGHT = 12, 268, 344


class BuilderScene(Scene):
    caption = "Skirmish"

    def __init__(self, editor: DraftEditor, *, remembered: bool = False) -> None:
        """What is `remembered` comes back the next time that the builder is opened."""
        super().__init__(editor.app)
        self.editor, self.map = editor, DeploymentMap(editor)
        self._battle_panel, self._remembered = BattlePanel(editor, self.caption), remembered
        self._page: PagePanel | None = None

    def draw(self, canvas: Canvas) -> None:
        editor, whole = self.editor, canvas.rect.inflate(-2 * _MARGIN, -2 * _MARGIN)
        self.rulebook = editor.draft.rules.id
        left = Rect(whole.topleft, (_LEFT, whole.height))
        right = Rect(whole.right - _RIGHT, whole.y, _RIGHT, whole.height)
        bar = Rect(left.right + _MARGIN, whole.y, right.left - left.right - 2 * _MARGIN, BAR)
        odds = Rect(bar.x, whole.bottom - odds_height(editor), bar.width, odds_height(editor))
        page = self._page_panel()
        self.map.draw(
            canvas, Rect(bar.x, bar.bottom, bar.width, odds.top - bar.bottom), page.cells if page else ()
        )
        (page or self._battle_panel).draw(canvas, canvas.panel(left))
        draw_side(canvas, canvas.panel(right), editor)
        draw_odds(canvas, canvas.panel(odds), editor, self._begin)
        self.map.draw_bar(canvas, bar)
        if editor.held:
            canvas.add(Spot("_put-down", Rect(), self.map.put_down, key=keys.BACK))

    def _page_panel(self) -> PagePanel | None:
        if self.editor.page is not (self._page and self._page.page):
            self._page = PagePanel(self.editor, self.editor.page) if self.editor.page else None
            if self._page and self._page.cells:
                self.map.board.camera.keep_in_view(self._page.cells)
        return self._page

    def update(self, seconds: float) -> bool:
        return self.editor.update(seconds) | self.map.board.update(seconds)

    def handle(self, event: pygame.event.Event) -> None:
        if not self.map.handle(event):
            super().handle(event)

    def drop(self, path: Path) -> bool:
        if (kind := file_kind(path)) is FileKind.TILED:
            self._battle_panel.change_map(map_name(path))
        elif kind is FileKind.SCENARIO:
            self._battle_panel.open(path)
        else:
            return False
        return True

    def leave(self) -> None:
        self.editor.background_odds.close()
        if self._remembered and self.editor.history:
            self.app.attempt(lambda: write_yaml(last_draft_path(), self.editor.draft.scenario()))

    def _begin(self) -> None:
        editor = self.editor
        setup, seats = editor.setup, editor.draft.seats
        deployment = deployment_for(setup, seats, editor.in_secret and not editor.refereed)
        match = Match.begin(setup, seats, deployment=deployment)
        match.seat_referee(editor.refereed)
        match.real_dice = dice_for(match, editor.dice)
        self.app.router.battle(match)
