"""The real window: its size, its sharpness on a scaled screen, and when it takes text."""

from __future__ import annotations

import os

import pygame
from pygame import Rect

from game.ui import theme

SMALLEST = (1280, 720)
"""The least room, in interface units, that every scene is laid out for."""
USUAL = (1600, 900)

_SDL_HINTS = {
    "SDL_WINDOWS_DPI_AWARENESS": "permonitorv2",
    "SDL_WINDOWS_DPI_SCALING": "1",  # Windows then measures in points and draws in pixels, as a Mac does.
    "SDL_MAC_CTRL_CLICK_EMULATE_RIGHT_CLICK": "1",
    "SDL_IME_SHOW_UI": "1",
}
_DESKTOPS_OWN = (16, 120)
"""Points for the window's frame, and for a task bar above or below a window in the middle of the screen."""
_UNSEEN_DRIVERS = ("offscreen", "dummy")
_NO_DISPLAY = "There is no display to open a window on. list, check, render and simulate work without one."


class Window:
    def __init__(self, *, second: bool = False) -> None:
        """Open it, or raise a ValueError that says why it cannot be. A `second` takes another screen."""
        if not getattr(pygame, "IS_CE", False):
            raise ValueError(
                "Spearwall needs pygame-ce, but plain pygame has been installed over it. "
                "Run: pip uninstall pygame && pip install --force-reinstall pygame-ce"
            )
        for hint, value in _SDL_HINTS.items():
            os.environ.setdefault(hint, value)
        try:
            pygame.display.init()
            driver = pygame.display.get_driver()
            if driver in _UNSEEN_DRIVERS and os.environ.get("SDL_VIDEODRIVER") != driver:
                raise ValueError(_NO_DISPLAY)
            desktops = pygame.display.get_desktop_sizes()
            screen = len(desktops) - 1 if second else 0
            self._open(desktops[screen], screen)
        except pygame.error as error:
            raise ValueError(f"{_NO_DISPLAY} ({error})") from None
        self._entry: Rect | None = None
        self._takes_text = True

    def _open(self, desktop: tuple[int, int], screen: int) -> None:
        """How the screen is scaled shows only once there is a window on it."""
        size = opening_size(desktop, 1)
        middle = (pygame.WINDOWPOS_CENTERED | screen,) * 2
        place = middle if screen else pygame.WINDOWPOS_UNDEFINED
        self._window = pygame.Window("Spearwall", size, place, resizable=True, allow_high_dpi=True)
        self._window.set_icon(theme.icon("shield-sword", 64, theme.GOLD))
        if (fitting := opening_size(desktop, self.density)) != size:
            self._window.size, self._window.position = fitting, middle

    @property
    def surface(self) -> pygame.Surface:
        return self._window.get_surface()

    @property
    def density(self) -> float:
        """Pixels to a point of the desktop: 1.5 on a screen that is scaled to 150%."""
        return self.surface.width / self._window.size[0]

    def owns(self, event: pygame.event.Event) -> bool:
        return getattr(event, "window", None) is self._window

    def close(self) -> None:
        self._window.destroy()

    def in_pixels(self, event: pygame.event.Event) -> pygame.event.Event:
        """The mouse's position comes in points."""
        if not hasattr(event, "pos") or (density := self.density) == 1:
            return event
        return pygame.Event(event.type, {**event.dict, "pos": tuple(round(n * density) for n in event.pos)})

    def set_full_screen(self, full: bool) -> None:
        if full:
            self._window.set_fullscreen(desktop=True)
        else:
            self._window.set_windowed()

    def show(self, title: str) -> None:
        self._window.flip()
        if self._window.title != title:
            self._window.title = title

    def take_text(self, wanted: bool, entry: Rect | None) -> None:
        """While it takes text, an input method keeps letters from shortcuts. Its list opens by `entry`."""
        if wanted != self._takes_text:
            (pygame.key.start_text_input if wanted else pygame.key.stop_text_input)()
        if entry and entry != self._entry:
            pygame.key.set_text_input_rect([round(side / self.density) for side in entry])
        self._takes_text, self._entry = wanted, entry


def opening_size(desktop: tuple[int, int], density: float) -> tuple[int, int]:
    """In points: the usual size if it fits, but no fewer pixels than the smallest unless the desktop has."""
    wanted = USUAL[0] * max(desktop[1] // 1080, 1)
    across, down = (side - taken for side, taken in zip(desktop, _DESKTOPS_OWN, strict=True))
    shape = USUAL[0] / USUAL[1]
    width = max(min(wanted, across, down * shape), SMALLEST[0] / density)
    return min(round(width), desktop[0]), min(round(width / shape), desktop[1])
