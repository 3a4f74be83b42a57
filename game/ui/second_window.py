"""A second window beside the game's own, with a scene loop that the first one turns."""

from __future__ import annotations

from collections.abc import Callable

import pygame

from game.ui.app import App
from game.ui.router import Router
from game.ui.window import Window


class SecondApp(App):
    """It goes by the first's settings and changes none. Only F11 is its own."""

    def __init__(self, first: App, routes: Callable[[App], Router]) -> None:
        window = Window(second=True) if first.window else None
        surface = window.surface if window else pygame.Surface(first.surface.size)
        super().__init__(surface, routes, record_text=first.record_text)
        self.first, self.window, self.toast = first, window, ""
        self._full_screen = False

    def change_settings(self, **changes: object) -> None:
        if self.window and "full_screen" in changes:
            self._full_screen ^= True
            self.window.set_full_screen(self._full_screen)
            self.surface = self.window.surface

    def update(self, seconds: float) -> bool:
        if self.settings is not self.first.settings:
            self.settings, self.inputs.keymap = self.first.settings, self.first.inputs.keymap
            self._stale = True
        return super().update(seconds)

    def quit(self) -> None:
        self.first.close_second()

    def show(self) -> None:
        """Whether text is taken holds for all windows, so that is left to the first."""
        if self.window:
            self.window.show(self.title)
