"""What stands on the map at this instant of the animation."""

from __future__ import annotations

from dataclasses import replace

from pygame import Rect, Surface, Vector2

from game.core.display.view import FighterView, View
from game.core.features import furnished
from game.core.map.grid import Cell
from game.core.setup import Setup
from game.core.timed_events import with_border_changes
from game.ui.board.animation.effects import Burst, Effect, Flame, Missile, Spotlight
from game.ui.board.camera import Camera
from game.ui.board.terrain.walls import Walls
from game.ui.board.tokens import Token
from game.ui.scenery import Geometry


class Stage:
    def __init__(self, setup: Setup, geometry: Geometry) -> None:
        self.setup, self.geometry = setup, geometry
        self.walls = Walls(setup.board, geometry)
        self.board = setup.board
        """With its doors and the referee's changes as they stand now."""
        self.view: View | None = None
        self.tokens: dict[str, Token] = {}
        self.effects: list[Effect] = []
        self.missile: Missile | None = None
        self._sides = {side.id: index for index, side in enumerate(self.setup.sides)}

    def show(self, view: View) -> None:
        board = with_border_changes(self.setup.board.altered(view.new_ground), view.new_walls)
        if view.new_walls != (self.view.new_walls if self.view else ()):
            self.walls = Walls(board, self.geometry)
        self.view, self.missile = view, None
        self.board = furnished(board, [each for each in view.features if each.border])
        self.tokens = {fighter.id: self.token_for(fighter) for fighter in view.fighters if fighter.cell}

    def draw_effects(self, surface: Surface, camera: Camera, scale: float) -> None:
        if self.missile:
            self.missile.draw(surface, camera)
        taken: list[Rect] = []
        shades = [effect for effect in self.effects if isinstance(effect, Spotlight)]
        for effect in (*shades, *(each for each in reversed(self.effects) if each not in shades)):
            if isinstance(effect, Burst | Flame | Spotlight):
                effect.draw(surface, camera)
            else:
                effect.draw(surface, camera, scale, taken)

    def token_for(self, fighter: FighterView) -> Token:
        cell, grid = fighter.cells[0], self.setup.board.grid
        token = Token(fighter, self._sides[fighter.side], self._middle(fighter.cells), Vector2(1, 0))
        token.health = fighter.sheet.health
        earlier = self.tokens.get(fighter.id)
        token.leftward = earlier.leftward if earlier else token.place.x > self.geometry.size[0] / 2
        ahead = grid.neighbours(cell)[fighter.facing % grid.directions]
        token.turn_to(token.place + self.geometry.centre(ahead) - self.geometry.centre(cell))
        return token

    def moved(self, token: Token, anchor: Cell) -> Token:
        """A copy of the token that stands on another cell."""
        cells = self.setup.board.footprint(anchor, self._size(token.fighter))
        return replace(
            token, fighter=replace(token.fighter, cell=anchor, cells=cells), place=self._middle(cells)
        )

    def _size(self, fighter: FighterView) -> int:
        board = self.setup.board
        return next((n for n in (1, 2) if len(board.footprint(fighter.cells[0], n)) == len(fighter.cells)), 3)

    def _middle(self, cells: tuple[Cell, ...]) -> Vector2:
        return sum((Vector2(self.geometry.centre(cell)) for cell in cells), Vector2()) / len(cells)
