"""The builder: the battle's terms on the left, a side on the right, and the map and the odds between."""

from __future__ import annotations

from pathlib import Path

import pygame
from pygame import Rect

from game.api import Match
from game.files.builder_files import MAP_SUFFIXES, workbench_path
from game.files.safe_write import write_yaml
from game.ui import keys
from game.ui.app import Scene
from game.ui.builder.field import BAR, Field
from game.ui.builder.odds import draw_odds, odds_height
from game.ui.builder.side import draw_side
from game.ui.builder.terms import Terms
from game.ui.builder.workshop import Workshop
from game.ui.scenes import goto
from game.ui.widgets.attention import Spot
from game.ui.widgets.canvas import Canvas

_MARGIN, _LEFT, _RIGHT = 12, 268, 344


class BuilderScene(Scene):
    def __init__(self, shop: Workshop, caption: str = "Skirmish", *, remembered: bool = False) -> None:
        """What is `remembered` comes back the next time that the builder is opened."""
        super().__init__(shop.app)
        self.caption, self.shop, self.field = caption, shop, Field(shop)
        self._terms, self._remembered = Terms(shop, caption), remembered

    def draw(self, canvas: Canvas) -> None:
        shop, whole = self.shop, canvas.rect.inflate(-2 * _MARGIN, -2 * _MARGIN)
        self.rulebook = shop.draft.rules.id
        left = Rect(whole.topleft, (_LEFT, whole.height))
        right = Rect(whole.right - _RIGHT, whole.y, _RIGHT, whole.height)
        bar = Rect(left.right + _MARGIN, whole.y, right.left - left.right - 2 * _MARGIN, BAR)
        odds = Rect(bar.x, whole.bottom - odds_height(shop), bar.width, odds_height(shop))
        self.field.draw(canvas, Rect(bar.x, bar.bottom, bar.width, odds.top - bar.bottom))
        self._terms.draw(canvas, canvas.panel(left))
        draw_side(canvas, canvas.panel(right), shop)
        draw_odds(canvas, canvas.panel(odds), shop, self._begin)
        self.field.draw_bar(canvas, bar)
        if shop.held:
            canvas.add(Spot("_put-down", Rect(), self.field.put_down, key=keys.BACK))

    def update(self, seconds: float) -> bool:
        return self.shop.update(seconds) | self.field.board.update(seconds)

    def handle(self, event: pygame.event.Event) -> None:
        if not self.field.handle(event):
            super().handle(event)

    def drop(self, path: Path) -> bool:
        if is_map := path.suffix.lower() in MAP_SUFFIXES:
            self.shop.edit(self.shop.draft.on_map(str(path.resolve())))
        return is_map

    def leave(self) -> None:
        self.shop.background_odds.close()
        if self._remembered and self.shop.history:
            self.app.attempt(lambda: write_yaml(workbench_path(), self.shop.draft.scenario()))

    def _begin(self) -> None:
        shop = self.shop
        goto.battle(self.app, Match.begin(shop.setup, shop.draft.seats, manual_dice=shop.manual_dice))
