"""Films one exchange of blows at the ford, with no window, as docs/pictures/exchange.gif."""

from __future__ import annotations

import argparse

import pygame
from PIL import Image

from game.ui import theme
from game.ui.app import App
from game.ui.battle.scene import BattleScene
from tools.staging import FORD, PICTURES, place_of, point, show, windowless

_WINDOW, _FILM = (1280, 720), (1024, 576)
_FRAME = 0.07
"""Seconds."""
_CUT = 10
"""Seconds that end any glide of the camera at once: each frame of one would cost a whole picture."""
_MOST_BYTES = 3_000_000
_FOE = "rook"
_CURSOR = ((0, 0), (0, 22), (6, 17), (10, 26), (14, 24), (10, 16), (17, 16))


class Film:
    def __init__(self, app: App, scene: BattleScene) -> None:
        self._app, self._scene = app, scene
        self._mouse = pygame.Vector2(_WINDOW[0] * 0.7, _WINDOW[1] * 0.72)
        self._frames: list[Image.Image] = []
        self._seconds: list[float] = []

    def shoot(self, seconds: float = _FRAME) -> None:
        """One frame, which is shown for that long."""
        self._app.update(_FRAME)
        self._app.draw()
        if self._scene.board.camera.update(_CUT):
            self._app.draw()
        picture, cursor = self._app.surface.copy(), [self._mouse + corner for corner in _CURSOR]
        pygame.draw.polygon(picture, theme.WHITE, cursor)
        pygame.draw.aalines(picture, theme.INK, True, cursor)
        frame = Image.frombytes("RGB", _WINDOW, pygame.image.tobytes(picture, "RGB"))
        self._frames.append(frame.resize(_FILM, Image.Resampling.LANCZOS))
        self._seconds.append(seconds)

    def click(self, place: tuple[int, int], after: float) -> None:
        """Move there, rest for that long, click, and watch what comes of it."""
        start = self._mouse
        for step in range(1, 7):
            self._mouse = start.smoothstep(place, step / 6)
            self.shoot()
        point(self._app, place)
        self.shoot(after)
        for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            self._app.handle(pygame.Event(kind, pos=place, button=pygame.BUTTON_LEFT))
        point(self._app, (0, 0))
        while not (self._scene.controller.asked or self.over):
            self.shoot()

    @property
    def over(self) -> bool:
        """The screen has come to the next fighter's turn."""
        return not any(
            slot.current and slot.fighter == FORD.turn for slot in self._scene.controller.view.order
        )

    def save(self) -> int:
        """With one palette and no dithering, so that what stays still costs nothing. Returns its size."""
        samples = self._frames[:: len(self._frames) // 6]
        sheet = Image.new("RGB", (_FILM[0], _FILM[1] * len(samples)))
        for row, frame in enumerate(samples):
            sheet.paste(frame, (0, row * _FILM[1]))
        palette = sheet.reduce(2).quantize(255, Image.Quantize.MAXCOVERAGE, kmeans=2)
        first, *rest = (frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in self._frames)
        path, lengths = PICTURES / "exchange.gif", [round(1000 * each) for each in self._seconds]
        first.save(path, save_all=True, append_images=rest, duration=lengths, loop=0, optimize=True)
        print(f"{path}: {path.stat().st_size:,} bytes, {sum(self._seconds):.0f} s")
        return path.stat().st_size


def main() -> None:
    argparse.ArgumentParser(description=__doc__).parse_args()
    with windowless(_WINDOW) as app:
        scene = show(app, FORD.begin(FORD.seed_that_wins_an_effect(_FOE)))
        film = Film(app, scene)
        film.shoot(2.5)
        film.click(place_of(scene, _FOE), after=2.5)
        while not film.over and (orders := scene.controller.orders):
            film.shoot(1.2)
            card = app.inputs.spot(f"option:{orders.suggestion.id}")
            assert card
            film.click(card.rect.center, after=1.2)
        film.shoot(2)
        if film.save() > _MOST_BYTES:
            raise SystemExit("That is too large for the README.")


if __name__ == "__main__":
    main()
