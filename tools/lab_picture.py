"""Writes the lab's picture in docs/pictures/."""

from __future__ import annotations

import os
import tempfile

import pygame

from game.ui.app import App
from game.ui.lab import open_lab
from game.ui.routes import Routes
from game.ui.window import USUAL
from tools.screenshots import keep, settle


def main() -> None:
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    pygame.display.init()
    app = App(pygame.display.set_mode(USUAL), Routes)
    open_lab(app)
    settle(app)
    keep(app, "lab")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ["SPEARWALL_HOME"] = home
        main()
