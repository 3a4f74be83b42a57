"""Hands at the lab."""

import pygame

from game.ui.lab import open_lab
from game.ui.lab.scene import LabScene
from tests.ui.hands import Hands


class LabHands(Hands):
    @classmethod
    def in_lab(cls, size=(1280, 720), **how):
        hands = cls(size)
        open_lab(hands.app, **how)
        return hands.settle()

    @property
    def lab(self):
        return next(scene for scene in self.app.scenes if isinstance(scene, LabScene))

    @property
    def position(self):
        return self.lab.workspace.position

    def cell_of(self, fighter):
        return self.position.fighters[fighter].cell

    def spot_on(self, cell, pane=0):
        return self.lab.map_input.panes[pane].map_view.camera.point(cell)

    def drag(self, *cells, pane=0):
        first, *others = (self.spot_on(cell, pane) for cell in cells)
        self.point(first)
        self.send(pygame.MOUSEBUTTONDOWN, pos=first, button=pygame.BUTTON_LEFT)
        for place in others:
            self.point(place)
        self.send(pygame.MOUSEBUTTONUP, pos=(first, *others)[-1], button=pygame.BUTTON_LEFT)
        self.settle()

    def choose(self, box, value):
        self.click(box)
        self.click(f"{box}:{value}")

    def drop(self, path):
        self.send(pygame.DROPFILE, file=str(path))
        self.settle()
